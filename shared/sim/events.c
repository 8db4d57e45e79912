/* The world's short memory of what there is to show and sound. */
#include "step.h"

enum { MOST_OF_A_KIND = 512, MOST_KEPT = 4096 };

void events_expire(World *world)
{
    int surplus = world->events.count - MOST_KEPT;
    int kept = 0;
    for (int i = surplus > 0 ? surplus : 0; i < world->events.count; i++) {
        const Event *event = &world->events.items[i];
        if (event->kind != EVENT_FIRE && world->state.tick - event->tick <= EVENT_TICKS)
            world->events.items[kept++] = *event;
    }
    world->events.count = kept;
}

void event_add(World *world, EventKind kind, const Actor *actor, int index, int sound,
               int64_t points)
{
    bool of_player = actor && world_type(world, actor)->role == ROLE_PLAYER;
    if (world->step->events[kind]++ >= MOST_OF_A_KIND &&
        (!of_player || world->events.count >= 2 * MOST_KEPT))
        return;
    Event event = {kind, world->state.tick, NONE, index, sound, .points = points};
    event.at = box_centre(world->stage->field);
    if (actor) {
        event.type = actor->type;
        event.age = actor->age;
        event.at = actor->at;
        event.facing = actor_facing(actor, world_type(world, actor));
        event.seed = hash_int(hash_int(actor->seed, DRAW_EFFECT), actor->age);
    }
    ARRAY_PUSH(world->events, event);
}
