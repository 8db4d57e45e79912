#include "placement.h"

#include "hash.h"
#include "trig.h"

/* Which of the spawn's `count` it is; a twin has the same rank as its original. */
static int rank_of(const Spawn *spawn, int index)
{
    return spawn->mirror == MIRROR_NONE ? index : index / 2;
}

Member spawn_member(const Spawn *spawn, int index, uint64_t world_seed)
{
    return (Member){index, spawn->count,
                    hash_int(hash_word(world_seed, spawn->seed), rank_of(spawn, index))};
}

int spawn_member_delay(const Spawn *spawn, int index)
{
    return ticks_of(spawn->delay + rank_of(spawn, index) * spawn->gap);
}

static Vec grid_offset(const Formation *grid, int rank, int count)
{
    int columns = grid->columns < count ? grid->columns : count;
    int last_row = (count - 1) / columns;
    int row = rank / columns;
    return vec((rank % columns - (columns - 1) / 2.0) * grid->spacing.x,
               (row - last_row / 2.0) * grid->spacing.y);
}

static Vec line_step(const Formation *line, double direction)
{
    const Vec abreast = {-40, 0}; /* so that a line that flies down fills from the left */
    return isnan(line->spacing.x) ? vec_turn(abreast, heading_of(direction)) : line->spacing;
}

static Vec v_offset(const Formation *v, int rank, double direction)
{
    int pair = (rank + 1) / 2;
    double side = rank % 2 ? -1 : 1;
    return vec_turn(vec(side * pair * v->spacing.x, pair * v->spacing.y), heading_of(direction));
}

static void form_up(Placement *place, const Formation *formation, int rank, Member member)
{
    double around = place->direction + 360.0 * rank / member.count;
    switch (formation->kind) {
    case FORMATION_NONE:
        break;
    case FORMATION_GRID:
        place->offset = grid_offset(formation, rank, member.count);
        break;
    case FORMATION_LINE:
        place->offset =
            vec_scale(line_step(formation, place->direction), rank - (member.count - 1) / 2.0);
        break;
    case FORMATION_V:
        place->offset = v_offset(formation, rank, place->direction);
        break;
    case FORMATION_RING:
        place->offset = vec_scale(heading_of(around), formation->radius);
        if (formation->outward)
            place->direction = around;
        break;
    case FORMATION_SCATTER:
        /* Negative counters, which no draw of the actor's own uses. */
        place->offset = vec(random_signed(member.seed, -1) * formation->size.x / 2,
                            random_signed(member.seed, -2) * formation->size.y / 2);
        place->direction += random_signed(member.seed, -3) * formation->spread;
        break;
    }
}

Vec spawn_start(const Stage *stage, const Spawn *spawn)
{
    if (!isnan(spawn->at.x))
        return spawn->at;
    const Motion *motion = &stage->motions.items[spawn->motion];
    const Polyline *line = &stage->paths.items[motion->path].line;
    return line->items[motion->backwards ? line->count - 1 : 0];
}

Placement spawn_place(const Stage *stage, const Spawn *spawn, Member member)
{
    Placement place = {.direction = spawn->direction};
    form_up(&place, &spawn->formation, rank_of(spawn, member.index), member);
    place.at = vec_add(spawn_start(stage, spawn), place.offset);
    Mirror mirror = spawn_mirror(spawn, member.index);
    if (mirror == MIRROR_X) {
        place.at.x = stage->field.max.x - place.at.x;
        place.offset.x = -place.offset.x;
        place.direction = -place.direction;
    } else if (mirror == MIRROR_Y) {
        place.at.y = stage->field.max.y - place.at.y;
        place.offset.y = -place.offset.y;
        place.direction = 180 - place.direction;
    }
    place.direction = angle_wrap(place.direction);
    return place;
}
