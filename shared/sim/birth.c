/* How actors come into the world: from a spawn, from a weapon, as a part, or as a new type. */
#include "placement.h"
#include "step.h"

/* A type may list itself as its own part. */
enum { MOST_PART_DEPTH = 4 };

static Actor blank(const Stage *stage, int type, uint64_t seed)
{
    return (Actor){
        .type = type,
        .motion = stage->types.items[type].motion,
        .fuse = INFINITY,
        .seed = seed,
        .weapon = NONE,
        .guns = NONE,
        .squad = NONE,
        .hurt_at = -NEVER,
    };
}

Actor birth_from(const World *world, const Actor *parent, int type, uint64_t seed)
{
    Actor actor = blank(world->stage, type, seed);
    actor.at = parent->at;
    actor.direction = parent->direction;
    actor.flags = ACTOR_FIRED | (parent->flags & ACTOR_FRIENDLY);
    actor.parent = parent->id;
    actor.spawn = parent->spawn;
    actor.member = parent->member;
    actor.wave = parent->wave;
    actor.round = parent->round;
    return actor;
}

/* A shot keeps the side that it was given, and so does a harmless part, for the sake of its guns.
 */
static bool is_friendly(const Actor *actor, Role role)
{
    bool inherits = role == ROLE_SHOT || (role != ROLE_ENEMY && actor->flags & ACTOR_ATTACHED);
    return role_is_friendly(role) || (inherits && actor->flags & ACTOR_FRIENDLY);
}

/* Gives it what its type and its motion call for, and counts it. */
static void take_type(World *world, Actor *actor, double speed)
{
    const Stage *stage = world->stage;
    const ActorType *type = world_type(world, actor);
    const Motion *motion = motion_of(world, actor);
    set_flag(actor, ACTOR_FRIENDLY, is_friendly(actor, type->role));
    actor->health = type->health;
    actor->speed = isnan(speed) ? motion->speed : speed;
    actor->pace = 1 + motion->vary * random_signed(actor->seed, DRAW_VARY);
    if (type->role != ROLE_SHOT || !(actor->flags & ACTOR_FIRED))
        actor->pace *= round_factor(stage, stage->endless.speed, actor->round);
    census(world, actor, 1);
}

static bool has_room(World *world)
{
    if (world->step->population < MOST_ACTORS)
        return true;
    world->state.skipped++;
    return false;
}

static void add_parts(World *world, const Actor *parent, int depth);

static void admit(World *world, Actor *actor, int depth)
{
    const Stage *stage = world->stage;
    actor->id = world->state.next_id++;
    actor->from = actor->at;
    set_flag(actor, ACTOR_ENTERED, box_contains(stage->field, actor->at));
    set_flag(actor, ACTOR_SEEN,
             box_overlaps(stage->margin, hit_box(actor, world_type(world, actor))));
    world->step->population++;
    ARRAY_PUSH(world->step->born, *actor);
    add_parts(world, actor, depth);
}

static void add_parts(World *world, const Actor *parent, int depth)
{
    const ActorType *type = world_type(world, parent);
    for (int i = 0; i < type->parts.count && depth < MOST_PART_DEPTH && has_room(world); i++) {
        const Part *part = &type->parts.items[i];
        Actor actor =
            birth_from(world, parent, part->type, hash_int(hash_int(parent->seed, DRAW_PART), i));
        actor.flags |= part->rotate ? ACTOR_ATTACHED | ACTOR_SWIVELS : ACTOR_ATTACHED;
        actor.direction = actor_facing(parent, type);
        actor.safe_until = parent->safe_until;
        Vec arm = vec(part->at.x * handedness(parent), part->at.y);
        take_type(world, &actor, NAN);
        motion_start(world, &actor, arm, true);
        admit(world, &actor, depth + 1);
    }
}

bool birth_add(World *world, Actor *actor, double speed)
{
    if (!has_room(world))
        return false;
    take_type(world, actor, speed);
    motion_start(world, actor, vec(0, 0), false);
    admit(world, actor, 0);
    return true;
}

bool birth_spawn(World *world, const Arrival *arrival, int count, int safe_ticks)
{
    if (!has_room(world))
        return false;
    const Spawn *spawn = &world->stage->spawns.items[arrival->spawn];
    int round = spawn->wave == ACTORS_WAVE ? 1 : world->state.round;
    Member member = spawn_member(spawn, arrival->member, world->state.seed);
    member.count = count;
    if (round > 1 || arrival->pass > 0)
        member.seed = hash_int(hash_int(member.seed, round), arrival->pass);
    Placement place = spawn_place(world->stage, spawn, member);

    /* Twins share a seed for their place, and then go their own ways. */
    Actor actor = blank(world->stage, spawn->type, hash_int(member.seed, member.index));
    actor.at = vec_add(place.at, ground_under(world, world_type(world, &actor), world->state.tick));
    actor.direction = place.direction;
    actor.motion = spawn->motion;
    actor.spawn = arrival->spawn;
    actor.member = arrival->member;
    actor.wave = spawn->wave;
    actor.squad = arrival->squad;
    actor.round = round;
    actor.safe_until = world->state.tick + safe_ticks;
    take_type(world, &actor, NAN);
    motion_start(world, &actor, place.offset, true);
    admit(world, &actor, 0);
    return true;
}

void birth_arm(World *world, Actor *actor)
{
    const ActorType *type = world_type(world, actor);
    actor->guns = type->weapon_count > 0 ? world->guns.count : NONE;
    for (int i = 0; i < type->weapon_count; i++) {
        const Weapon *weapon = &world->stage->weapons.items[type->first_weapon + i];
        ARRAY_PUSH(world->guns, weapon_load(world, actor, weapon));
    }
}

void birth_become(World *world, Actor *actor)
{
    world->step->guns_dropped |= actor->guns != NONE;
    census(world, actor, -1);
    actor->type = world_type(world, actor)->become.type;
    actor->motion = world_type(world, actor)->motion;
    actor->age = 0;
    actor->seed = hash_int(actor->seed, DRAW_BECOME);
    double pace = actor->pace;
    take_type(world, actor, NAN);
    /* A ship keeps its pickups: speed, as well as power and shield. */
    if (world_type(world, actor)->role == ROLE_PLAYER)
        actor->pace = greater(actor->pace, pace);
    if (!(actor->flags & ACTOR_ATTACHED))
        motion_start(world, actor, vec(0, 0), false);
    birth_arm(world, actor);
    add_parts(world, actor, 0);
}
