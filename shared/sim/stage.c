#include "stage.h"

/* Walls are few beside actors, so their cells are fine enough that most actors find theirs empty.
 */
enum { LEAST_WALL_CELLS = 1 << 14, MOST_WALL_CELLS = 1 << 22 };

Stage *stage_new(void)
{
    Stage *stage = allocate(1, sizeof *stage);
    atomic_init(&stage->references, 1);
    return stage;
}

static void index_walls(Stage *stage)
{
    Box bounds = box_empty();
    for (int wall = 0; wall < stage->walls.count; wall++) {
        const Polyline *line = &stage->walls.items[wall].line;
        bounds = box_join(bounds, stage->walls.items[wall].bounds);
        for (int i = 1; i < line->count; i++) {
            Segment segment = {line->items[i - 1], line->items[i]};
            ARRAY_PUSH(stage->segments, (WallSegment){segment, wall});
            ARRAY_PUSH(stage->segment_grid.boxes, box_between(segment.a, segment.b));
        }
    }
    grid_build(&stage->segment_grid, bounds,
               (int)clamp(2.0 * stage->segments.count, LEAST_WALL_CELLS, MOST_WALL_CELLS));
    if (stage->segments.count == 0)
        return;
    sieve_start(&stage->segment_sieve, stage->segment_grid.bounds);
    EACH (const WallSegment, piece, stage->segments)
        sieve_mark_segment(&stage->segment_sieve, piece->segment);
}

void stage_seal(Stage *stage)
{
    index_walls(stage);
    EACH (const Motion, motion, stage->motions)
        stage->has_squadrons |= motion->kind == MOTION_MARCH || motion->kind == MOTION_SWARM;
    EACH (const Weapon, weapon, stage->weapons)
        stage->has_limits |= weapon->limit != NO_LIMIT;
}

const Stage *stage_ref(const Stage *stage)
{
    ((Stage *)stage)->references++;
    return stage;
}

static void free_contents(Stage *stage)
{
    EACH (ActorType, type, stage->types) {
        free(type->parts.items);
        free(type->look.shapes.items);
    }
    EACH (Motion, motion, stage->motions)
        free(motion->pauses.items);
    EACH (Path, path, stage->paths) {
        free(path->line.items);
        free(path->distances);
    }
    EACH (Wall, wall, stage->walls)
        free(wall->line.items);
    void *arrays[] = {
        stage->background.colors.items,
        stage->background.images.items,
        stage->background.stars.items,
        stage->types.items,
        stage->motions.items,
        stage->weapons.items,
        stage->sounds.items,
        stage->paths.items,
        stage->walls.items,
        stage->waves.items,
        stage->spawns.items,
        stage->segments.items,
    };
    for (size_t i = 0; i < sizeof arrays / sizeof *arrays; i++)
        free(arrays[i]);
    grid_clear(&stage->segment_grid);
    sieve_clear(&stage->segment_sieve);
}

void stage_unref(const Stage *stage)
{
    Stage *own = (Stage *)stage;
    if (!own || --own->references > 0)
        return;
    free_contents(own);
    if (own->release_owner)
        own->release_owner(own->owner);
    free(own);
}
