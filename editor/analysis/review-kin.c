/* What a type may do, by itself and through all that it fires, carries or becomes. */
#include "review-private.h"

typedef ARRAY(int) TypeList;

double type_reach(const ActorType *type)
{
    if (type->grow > 0 && isinf(type->lifetime))
        return INFINITY;
    HitShape shape = hit_shape(type, type->grow > 0 ? ticks_of(type->lifetime) + 1 : 0);
    return vec_length(shape.half) + shape.radius;
}

bool type_lasts(const ActorType *type)
{
    return isinf(type->lifetime) && type->grow == 0 && isinf(type->become.age) &&
           type->health > type->become.health;
}

bool review_is_motionless(const Review *review, const Spawn *spawn)
{
    const Stage *stage = review->stage;
    const ActorType *type = type_of(review, spawn);
    bool moved_by_ground =
        type->grounded || (stage->segments.count > 0 && type->on_wall != ON_WALL_PASS);
    return spawn_motion(review, spawn)->kind == MOTION_STILL &&
           (vec_is_zero(stage->scroll) || !moved_by_ground);
}

/* A player that has no spawn of its own comes back wherever it died, but within the field. */
static bool makes_player(const Stage *stage, int type)
{
    return type != NONE && stage->types.items[type].role == ROLE_PLAYER;
}

static unsigned weapon_traits(const Stage *stage, const ActorType *type)
{
    unsigned traits = 0;
    for (int i = 0; i < type->weapon_count; i++) {
        const Weapon *weapon = &stage->weapons.items[type->first_weapon + i];
        if (weapon->trigger == TRIGGER_FIRE || weapon->trigger == TRIGGER_FIRE2)
            traits |= TRAIT_CONTROLLED;
        if (weapon->friendly)
            traits |= TRAIT_THREAT;
        if (makes_player(stage, weapon->fires))
            traits |= TRAIT_LEAKS;
    }
    return traits;
}

static bool has_offspring(const ActorType *type)
{
    return type->weapon_count > 0 || type->parts.count > 0 || type->become.type != NONE;
}

static unsigned own_traits(const Stage *stage, const ActorType *type)
{
    const Motion *motion = &stage->motions.items[type->motion];
    unsigned traits = weapon_traits(stage, type);
    if (type->role == ROLE_PLAYER || (type->role == ROLE_BASE && has_offspring(type)) ||
        motion_is_piloted(motion->kind))
        traits |= TRAIT_CONTROLLED;
    if (type->role == ROLE_ENEMY && type->vital)
        traits |= TRAIT_VITAL;
    if (role_is_friendly(type->role) || (type->role == ROLE_OBSTACLE && type->damage > 0))
        traits |= TRAIT_THREAT;
    if (type->on_wall == ON_WALL_PASS || type->on_edge == ON_EDGE_WRAP || type->parts.count > 0 ||
        ignores_walls(motion) ||
        (type->role != ROLE_PLAYER && makes_player(stage, type->become.type)))
        traits |= TRAIT_LEAKS;
    return traits;
}

static void take_in(Kin *kin, const Stage *stage, const ActorType *type)
{
    unsigned traits = own_traits(stage, type);
    if ((type->role == ROLE_DECORATION || type->role == ROLE_PICKUP) && !has_offspring(type)) {
        kin->traits |= traits & ~(unsigned)TRAIT_LEAKS; /* it is harmless wherever it gets to */
        return;
    }
    kin->traits |= traits;
    kin->reach = greater(kin->reach, type_reach(type));
    kin->berth = lesser(kin->berth, type->grow < 0 ? 0 : wall_radius(type, 0));
}

static void visit(Review *review, TypeList *waiting, int root, int type)
{
    if (type != NONE && review->visitor[type] != root + 1) {
        review->visitor[type] = root + 1;
        ARRAY_PUSH(*waiting, type);
    }
}

Kin review_kin(Review *review, int type)
{
    const Stage *stage = review->stage;
    Kin *kin = &review->kin[type];
    if (kin->known)
        return *kin;
    *kin = (Kin){.known = true, .berth = INFINITY};
    TypeList waiting = {0};
    visit(review, &waiting, type, type);
    while (waiting.count > 0) {
        const ActorType *next = &stage->types.items[waiting.items[--waiting.count]];
        if (!review_spend(review, 10 + next->weapon_count + next->parts.count)) {
            kin->traits = ~0U;
            break;
        }
        take_in(kin, stage, next);
        for (int i = 0; i < next->weapon_count; i++)
            visit(review, &waiting, type, stage->weapons.items[next->first_weapon + i].fires);
        EACH (const Part, part, next->parts)
            visit(review, &waiting, type, part->type);
        visit(review, &waiting, type, next->become.type);
    }
    free(waiting.items);
    return *kin;
}

unsigned review_traits(Review *review, const Spawn *spawn)
{
    const Motion *motion = spawn_motion(review, spawn);
    unsigned traits = review_kin(review, spawn->type).traits;
    if (motion_is_piloted(motion->kind))
        traits |= TRAIT_CONTROLLED;
    if (ignores_walls(motion))
        traits |= TRAIT_LEAKS;
    /* A drop appears wherever the last of the spawn dies. */
    if (spawn->drop != NONE)
        traits |= review_kin(review, spawn->drop).traits | TRAIT_LEAKS;
    return traits;
}
