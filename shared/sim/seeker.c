#include "seeker.h"

struct Seeker {
    ARRAY(World *) snapshots; /* the one at index i is of tick i × spacing */
    int spacing;
    size_t budget, used;
    Course course;
    World *scout;
    World *world; /* behind the scout, or NULL */
};

Seeker *seeker_new(const Stage *stage, const Course *course, size_t budget)
{
    Seeker *seeker = allocate(1, sizeof *seeker);
    seeker->spacing = TICKS_PER_SECOND;
    seeker->budget = budget;
    seeker->scout = world_new(stage, &course->start);
    course_assign(&seeker->course, course);
    return seeker;
}

void seeker_free(Seeker *seeker)
{
    if (!seeker)
        return;
    for (int i = 0; i < seeker->snapshots.count; i++)
        world_free(seeker->snapshots.items[i]);
    free(seeker->snapshots.items);
    world_free(seeker->world);
    world_free(seeker->scout);
    course_clear(&seeker->course);
    free(seeker);
}

static void thin_out(Seeker *seeker)
{
    for (int i = 0; i < seeker->snapshots.count; i++) {
        World *snapshot = seeker->snapshots.items[i];
        if (i % 2 == 0) {
            seeker->snapshots.items[i / 2] = snapshot;
        } else {
            seeker->used -= world_size(snapshot);
            world_free(snapshot);
        }
    }
    seeker->snapshots.count = (seeker->snapshots.count + 1) / 2;
    seeker->spacing *= 2;
}

const World *seeker_scout(const Seeker *seeker)
{
    return seeker->scout;
}

bool seeker_explore(Seeker *seeker)
{
    World *scout = seeker->scout;
    if (scout->state.status != STATUS_PLAYING)
        return false;
    /* A snapshot is taken on leaving its tick, so showing tick 0 after an edit copies nothing. */
    while (seeker->used + world_size(scout) > seeker->budget && seeker->snapshots.count > 1 &&
           scout->state.tick == seeker->snapshots.count * seeker->spacing)
        thin_out(seeker);
    if (scout->state.tick == seeker->snapshots.count * seeker->spacing) {
        ARRAY_PUSH(seeker->snapshots, world_copy(scout));
        seeker->used += world_size(scout);
    }
    course_step(&seeker->course, scout);
    return true;
}

const World *seeker_seek(Seeker *seeker, int tick, int most_steps)
{
    if (tick >= seeker->scout->state.tick)
        return seeker->scout;
    const World *nearest = seeker->snapshots.items[tick / seeker->spacing];
    if (!seeker->world)
        seeker->world = world_copy(nearest);
    World *world = seeker->world;
    if (world->state.tick > tick || world->state.tick < nearest->state.tick)
        world_assign(world, nearest);
    while (world->state.tick < tick && most_steps-- > 0)
        course_step(&seeker->course, world);
    return world;
}

size_t seeker_size(const Seeker *seeker)
{
    return seeker->used;
}
