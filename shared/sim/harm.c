/* What a contact does to the two actors in it. */
#include "step.h"

enum {
    HURT_SAFE_TICKS = TICKS_PER_SECOND / 2,
    MOST_WOUNDS = 4000000,
    MOST_POWER_HELD = 1000, /* more than any weapon can ask for */
};

static int compare_wounds(const void *one, const void *other)
{
    const Wound *a = one;
    const Wound *b = other;
    return a->shot != b->shot ? COMPARE(a->shot, b->shot) : COMPARE(a->victim, b->victim);
}

static bool pierces(const ActorType *type)
{
    return type->role == ROLE_SHOT && type->pierce;
}

static bool has_wounded(const World *world, const Actor *shot, const Actor *victim)
{
    if (!pierces(world_type(world, shot)) || world->wounds.count == 0)
        return false;
    /* With no room to remember another, it hurts no other: once is a promise. */
    return world->wounds.count >= MOST_WOUNDS ||
           bsearch(&(Wound){shot->id, victim->id}, world->wounds.items, (size_t)world->wounds.count,
                   sizeof(Wound), compare_wounds);
}

bool harm_is_repeat(const World *world, const Actor *one, const Actor *other)
{
    return has_wounded(world, one, other) || has_wounded(world, other, one);
}

static bool is_alive(const World *world, uint64_t id)
{
    const Actor *actor = world_find(world, id);
    return actor && actor->fate == FATE_ALIVE;
}

void harm_settle_wounds(World *world)
{
    Step *step = world->step;
    ARRAY_SORT(step->wounds, compare_wounds);
    int old = world->wounds.count;
    ARRAY_RESERVE(world->wounds, old + step->wounds.count);
    world->wounds.count += step->wounds.count;
    Wound *all = world->wounds.items;
    for (int place = world->wounds.count - 1; step->wounds.count > 0; place--) {
        const Wound *fresh = &step->wounds.items[step->wounds.count - 1];
        if (old > 0 && compare_wounds(&all[old - 1], fresh) > 0)
            all[place] = all[--old];
        else
            all[place] = step->wounds.items[--step->wounds.count];
    }
    if (step->dead.count == 0)
        return;
    int kept = 0;
    EACH (const Wound, wound, world->wounds) {
        if (is_alive(world, wound->shot) && is_alive(world, wound->victim))
            all[kept++] = *wound;
    }
    world->wounds.count = kept;
}

static bool is_safe(const World *world, const Actor *actor)
{
    Role role = world_type(world, actor)->role;
    return world->state.tick < actor->safe_until || (world->preview && role == ROLE_PLAYER) ||
           (world->invulnerable && role_is_friendly(role));
}

void harm_hurt(World *world, Actor *victim, double damage, bool by_friend)
{
    if (damage == 0 || is_safe(world, victim))
        return;
    const ActorType *type = world_type(world, victim);
    double absorbed = lesser(victim->shield, damage);
    victim->shield -= absorbed;
    victim->health -= damage - absorbed;
    /* Ten blows of 0.1 must fell a health of 1, though rounding leaves a crumb of it. */
    double rounded = rint(victim->health * 1e6) / 1e6;
    if (fabs(victim->health - rounded) < 1e-9)
        victim->health = rounded;
    victim->hurt_at = world->state.tick;
    if (type->role == ROLE_PLAYER)
        victim->safe_until = world->state.tick + HURT_SAFE_TICKS;
    if (victim->health > 0 || victim->health <= type->become.health)
        event_add(world, EVENT_HIT, victim, NONE, type->sounds.hit, 0);
    else
        death_of(world, victim, by_friend ? FATE_KILLED : FATE_DESTROYED);
}

static void collect(World *world, Actor *player, Actor *pickup)
{
    const Gift *gift = &world_type(world, pickup)->gives;
    player->power = (int)lesser(player->power + gift->power, MOST_POWER_HELD);
    player->shield += gift->shield;
    player->pace = greater(player->pace, lesser(player->pace + gift->speed, 2));
    player->health = lesser(player->health + gift->health, world_type(world, player)->health);
    if (gift->ammo)
        weapons_refill(world, player);
    rules_give_lives(world, gift->lives);
    death_of(world, pickup, FATE_KILLED);
}

/* One side of a contact. */
static void suffer(World *world, Actor *victim, const Actor *attacker)
{
    const ActorType *type = world_type(world, victim);
    const ActorType *attack = world_type(world, attacker);
    if (type->role == ROLE_SHOT && !(type->shootable && attack->role == ROLE_SHOT)) {
        if (!type->pierce)
            death_of(world, victim, FATE_EXPIRED);
        return;
    }
    if (pierces(attack) && !is_safe(world, victim))
        ARRAY_PUSH(world->step->wounds, (Wound){attacker->id, victim->id});
    harm_hurt(world, victim, attack->damage, attacker->flags & ACTOR_FRIENDLY);
}

void harm_touch(World *world, Actor *one, Actor *other)
{
    if (world_type(world, one)->role == ROLE_PICKUP) {
        collect(world, other, one);
    } else if (world_type(world, other)->role == ROLE_PICKUP) {
        collect(world, one, other);
    } else {
        suffer(world, one, other);
        suffer(world, other, one);
    }
}
