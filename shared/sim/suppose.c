#include "suppose.h"

#include "step.h"

enum { AN_HOUR = 3600 * TICKS_PER_SECOND };

static Actor *own(World *world, const Actor *actor)
{
    return &world->actors.items[index_of(world, actor)];
}

void suppose_other_luck(World *world, uint64_t seed)
{
    world->state.seed = seed;
    EACH (Actor, actor, world->actors)
        actor->seed = hash_word(seed, actor->id);
}

void suppose_no_arrivals(World *world)
{
    EACH (Arrival, arrival, world->arrivals)
        arrival->tick += arrival->tick < NEVER ? AN_HOUR : 0;
}

void suppose_players_safe(World *world, int until)
{
    EACH (Actor, actor, world->actors) {
        if (world_type(world, actor)->role == ROLE_PLAYER && actor->safe_until < until)
            actor->safe_until = until;
    }
}

void suppose_still_playing(World *world)
{
    world->state.status = STATUS_PLAYING;
}

void suppose_holding_fire(World *world, const Actor *actor)
{
    const ActorType *type = world_type(world, actor);
    for (int slot = 0; slot < type->weapon_count; slot++) {
        if (world->stage->weapons.items[type->first_weapon + slot].trigger == TRIGGER_AUTO)
            world->guns.items[actor->guns + slot].ready_at = NEVER;
    }
}

void suppose_off_course(World *world, const Actor *actor, double faster, double veer)
{
    Actor *changed = own(world, actor);
    changed->pace *= faster;
    if (motion_of(world, actor)->kind == MOTION_STRAIGHT) {
        changed->direction = angle_wrap(actor->direction + veer);
        changed->velocity = vec_scale(vec_turn(actor->velocity, heading_of(veer)), faster);
    }
}

void suppose_out_of_sight(World *world, const Actor *actor)
{
    own(world, actor)->at = vec_sub(world->stage->margin.min, world->stage->field.max);
}
