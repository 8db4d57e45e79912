/* Finds the players, bases and enemies that weapons aim at and chasers make for. */
#include "step.h"

#include "sweep.h"

static const Role roles[TARGETS_COUNT] = {ROLE_PLAYER, ROLE_BASE, ROLE_ENEMY};

void targets_forget(World *world)
{
    for (int i = 0; i < TARGETS_COUNT; i++)
        world->step->targets[i].gathered = false;
}

/* While actors move, all are taken as at the tick's start, so that their order does not matter. */
static Vec place_of(const World *world, int index)
{
    const Actor *actor = &world->actors.items[index];
    return index < world->step->moved ? actor->from : actor->at;
}

static const Targets *gather(World *world, TargetsKind kind)
{
    Targets *targets = &world->step->targets[kind];
    if (targets->gathered)
        return targets;
    targets->gathered = true;
    targets->actors.count = targets->grid.boxes.count = 0;
    for (int i = 0; i < world->actors.count; i++) {
        const Actor *actor = &world->actors.items[i];
        const ActorType *type = world_type(world, actor);
        if (type->role != roles[kind] || actor->fate != FATE_ALIVE)
            continue;
        Box box = box_around(place_of(world, i), hit_extent(hit_shape(type, actor->age)));
        if (kind != TARGETS_ENEMIES || box_overlaps(world->stage->field, box)) {
            ARRAY_PUSH(targets->actors, i);
            ARRAY_PUSH(targets->grid.boxes, box);
        }
    }
    grid_build(&targets->grid, world->stage->margin, targets->actors.count);
    return targets;
}

Vec targets_nearest(World *world, TargetsKind kind, Vec from)
{
    const Targets *targets = gather(world, kind);
    Step *step = world->step;
    int item =
        step->effort < MOST_EFFORT ? grid_nearest(&targets->grid, from, &step->effort) : NONE;
    return item == NONE ? vec(NAN, NAN) : place_of(world, targets->actors.items[item]);
}

/* Whether the line from `from` meets a target. With `viewer`, only its comrades ahead count. */
static bool meets_any(World *world, TargetsKind kind, Vec from, Vec line, const Actor *viewer)
{
    const Targets *targets = gather(world, kind);
    if (world->step->effort >= MOST_EFFORT)
        return true;
    GridSearch search = grid_search(&targets->grid, box_between(from, vec_add(from, line)));
    bool met = false;
    for (int item; !met && (item = grid_next(&search)) >= 0;) {
        const Actor *other = &world->actors.items[targets->actors.items[item]];
        HitShape shape = hit_shape(world_type(world, other), other->age);
        Vec offset = vec_sub(from, other->at);
        met = (!viewer || (other->wave == viewer->wave && vec_dot(offset, line) < 0)) &&
              sweep_rounded_box(offset, line, shape.half, shape.radius) <= 1;
    }
    world->step->effort += search.effort;
    return met;
}

bool targets_base_under(World *world, Vec point)
{
    return !isnan(point.x) && meets_any(world, TARGETS_BASES, point, vec(0, 0), NULL);
}

bool targets_comrade_ahead(World *world, const Actor *actor, Vec heading)
{
    Vec line = vec_scale(heading, vec_length(world->stage->field.max));
    return meets_any(world, TARGETS_ENEMIES, actor->at, line, actor);
}
