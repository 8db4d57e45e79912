/* What the actors of a wave decide together, before any of them moves: the stride of its marchers,
 * and which of its swarm dives next. */
#include "step.h"

static void count_marcher(const World *world, Squadron *squadron, const Actor *actor)
{
    Box box = hit_box(actor, world_type(world, actor));
    if (squadron->marchers++ == 0) {
        squadron->first_marcher = actor;
        squadron->left = box.min.x;
        squadron->right = box.max.x;
    }
    squadron->left = lesser(squadron->left, box.min.x);
    squadron->right = greater(squadron->right, box.max.x);
}

static void count_swarmer(const World *world, Squadron *squadron, Actor *actor)
{
    squadron->divers += actor->phase == PHASE_DIVING || actor->phase == PHASE_HOMING;
    if (actor->phase != PHASE_SEATED || motion_of(world, actor)->dive == NONE)
        return;
    double draw = random_share(hash_int(actor->seed, DRAW_DIVE), world->state.tick);
    if (!squadron->next_diver || draw < squadron->diver_draw) {
        squadron->next_diver = actor;
        squadron->diver_draw = draw;
    }
}

static void plan_march(const World *world, Squadron *squadron, WaveState *wave)
{
    const double slack = 1e-6;
    const Motion *motion = motion_of(world, squadron->first_marcher);
    double hurry = greater((double)wave->marchers / squadron->marchers, 1);
    double speed = lesser(motion->speed * hurry, motion->max_speed) * squadron->first_marcher->pace;
    wave->march_saved += speed / TICKS_PER_SECOND;
    double stride = wave->march_saved;
    if (motion->hop > slack)
        stride = floor((stride + slack) / motion->hop) * motion->hop;
    wave->march_saved -= stride;
    if (stride <= 0)
        return;
    double room =
        wave->march_way > 0 ? world->stage->field.max.x - squadron->right : squadron->left;
    squadron->stride.x = wave->march_way * clamp(room, 0, stride);
    if (room <= stride + slack) {
        squadron->stride.y = motion->drop;
        wave->march_way = -wave->march_way;
    }
}

static void plan_dive(World *world, const Squadron *squadron, WaveState *wave)
{
    Actor *diver = squadron->next_diver;
    const Motion *motion = motion_of(world, diver);
    int interval = ticks_of(motion->dive_every / diver->pace);
    /* The first interval counts from when the first of them is seated. */
    if (wave->dive_at == NONE)
        wave->dive_at = world->state.tick + interval;
    if (world->state.tick >= wave->dive_at && squadron->divers < motion->divers) {
        swarm_dive(world, diver);
        wave->dive_at = world->state.tick + interval;
    }
}

void squadrons_plan(World *world)
{
    Step *step = world->step;
    ARRAY_RESIZE(step->squadrons, world->waves.count);
    EACH (Squadron, squadron, step->squadrons)
        *squadron = (Squadron){0};
    EACH (Actor, actor, world->actors) {
        MotionKind kind =
            actor->flags & ACTOR_ATTACHED ? MOTION_STILL : motion_of(world, actor)->kind;
        if (kind == MOTION_MARCH)
            count_marcher(world, &step->squadrons.items[actor->wave], actor);
        else if (kind == MOTION_SWARM)
            count_swarmer(world, &step->squadrons.items[actor->wave], actor);
    }
    for (int i = 0; i < step->squadrons.count; i++) {
        Squadron *squadron = &step->squadrons.items[i];
        if (squadron->first_marcher)
            plan_march(world, squadron, &world->waves.items[i]);
        if (squadron->next_diver)
            plan_dive(world, squadron, &world->waves.items[i]);
    }
}
