#include "seeker.h"

struct Seeker {
    ARRAY(World *) snapshots; /* the one at index i is of tick i × spacing */
    int spacing;
    size_t budget, used;
    World *world;
};

static void keep_snapshot(Seeker *seeker)
{
    ARRAY_PUSH(seeker->snapshots, world_copy(seeker->world));
    seeker->used += world_size(seeker->world);
}

Seeker *seeker_new(const Stage *stage, const WorldOptions *options, size_t budget)
{
    Seeker *seeker = allocate(1, sizeof *seeker);
    seeker->spacing = TICKS_PER_SECOND;
    seeker->budget = budget;
    seeker->world = world_new(stage, options);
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

const World *seeker_seek(Seeker *seeker, int tick, int most_steps)
{
    World *world = seeker->world;
    int nearest = (int)clamp(floor((double)tick / seeker->spacing), 0, seeker->snapshots.count - 1);
    if (nearest >= 0 && (world->state.tick > tick || world->state.tick < nearest * seeker->spacing))
        world_assign(world, seeker->snapshots.items[nearest]);
    /* A snapshot is taken on leaving its tick, so showing tick 0 after an edit copies nothing. */
    while (world->state.tick < tick && world->state.status == STATUS_PLAYING && most_steps-- > 0) {
        if (world->state.tick == seeker->snapshots.count * seeker->spacing)
            keep_snapshot(seeker);
        while (seeker->used > seeker->budget && seeker->snapshots.count > 1)
            thin_out(seeker);
        world_step(world, NULL);
    }
    return world;
}
