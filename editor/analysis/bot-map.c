/* Finds the ways round walls, by flooding a grid from the ship. */
#include "bot-private.h"
#include "sweep.h"

enum {
    MOST_CELLS = 9000,
    ELBOW_ROOM = 14,  /* pixels that a route keeps from walls, where it can */
    MOST_SIDE = 1000, /* cells */
    CAVE_SECONDS = 3, /* of scrolling ground that are mapped before they show */
};

static Vec centre_of(const Map *map, int cell)
{
    int row = cell / map->columns;
    return vec_along(map->area.min, vec(cell % map->columns + 0.5, row + 0.5), map->cell);
}

static CellRange cells_of(const Map *map, Box box)
{
    Vec min = vec_scale(vec_sub(box.min, map->area.min), 1 / map->cell);
    Vec max = vec_scale(vec_sub(box.max, map->area.min), 1 / map->cell);
    return (CellRange){(int)clamp(min.x, 0, map->columns - 1), (int)clamp(min.y, 0, map->rows - 1),
                       (int)clamp(max.x, 0, map->columns - 1), (int)clamp(max.y, 0, map->rows - 1)};
}

static int cell_at(const Map *map, Vec point)
{
    CellRange range = cells_of(map, (Box){point, point});
    return range.top * map->columns + range.left;
}

static void close_along(Map *map, Segment segment)
{
    Vec reach = vec(map->clearance, map->clearance);
    CellRange range = cells_of(map, box_grow(box_between(segment.a, segment.b), reach));
    for (int row = range.top; row <= range.bottom; row++) {
        for (int cell = row * map->columns + range.left; cell <= row * map->columns + range.right;
             cell++) {
            Vec centre = centre_of(map, cell);
            if (vec_distance(segment_nearest(segment, centre), centre) < map->clearance)
                map->open.items[cell] = false;
        }
    }
}

static void draw_walls(Map *map, const Stage *stage, Vec ground, double radius)
{
    Vec coming = vec_scale(stage->scroll, -CAVE_SECONDS);
    Box field = stage->field;
    map->area = box_join(field, box_shift(field, coming));
    Vec size = vec_sub(map->area.max, map->area.min);
    map->cell = greater(sqrt(size.x * size.y / MOST_CELLS), greater(size.x, size.y) / MOST_SIDE);
    map->cell = greater(map->cell, radius / 2);
    /* At over half a cell, no wall can slip between two open neighbours. */
    map->clearance = greater(radius + 1, map->cell * 0.51);
    map->columns = (int)greater(size.x / map->cell, 1);
    map->rows = (int)greater(size.y / map->cell, 1);
    map->ground = ground;
    ARRAY_RESIZE(map->open, map->columns * map->rows);
    EACH (bool, open, map->open)
        *open = true;
    Box on_ground = {vec_sub(map->area.min, ground), vec_sub(map->area.max, ground)};
    GridSearch search = grid_search(&stage->segment_grid, on_ground);
    for (int i; (i = grid_next(&search)) >= 0;) {
        Segment segment = stage->segments.items[i].segment;
        close_along(map, (Segment){vec_add(segment.a, ground), vec_add(segment.b, ground)});
    }
}

/* Each is NONE beyond the map. */
static void neighbours_of(const Map *map, int cell, int neighbours[4])
{
    int column = cell % map->columns;
    neighbours[0] = column > 0 ? cell - 1 : NONE;
    neighbours[1] = column + 1 < map->columns ? cell + 1 : NONE;
    neighbours[2] = cell >= map->columns ? cell - map->columns : NONE;
    neighbours[3] = cell + map->columns < map->open.count ? cell + map->columns : NONE;
}

static void reach_cell(Map *map, int cell, int steps)
{
    if (cell == NONE || !map->open.items[cell] || map->steps.items[cell] != NONE)
        return;
    map->steps.items[cell] = steps;
    ARRAY_PUSH(map->queue, cell);
}

/* A ship against a wall is in a closed cell, so the flood starts from those that it can see. */
static void flood(Map *map, const World *world, Vec ship)
{
    ARRAY_RESIZE(map->steps, map->open.count);
    EACH (int, steps, map->steps)
        *steps = NONE;
    map->queue.count = 0;
    CellRange near = cells_of(map, box_around(ship, vec(map->cell * 2, map->cell * 2)));
    for (int row = near.top; row <= near.bottom; row++) {
        for (int column = near.left; column <= near.right; column++) {
            int cell = row * map->columns + column;
            if (way_is_clear(world->stage, world->state.tick, ship, centre_of(map, cell), 0.1))
                reach_cell(map, cell, 0);
        }
    }
    for (int i = 0; i < map->queue.count; i++) {
        int cell = map->queue.items[i];
        int neighbours[4];
        neighbours_of(map, cell, neighbours);
        for (int side = 0; side < 4; side++)
            reach_cell(map, neighbours[side], map->steps.items[cell] + 1);
    }
}

void map_survey(Map *map, const World *world, const Kit *kit)
{
    const Stage *stage = world->stage;
    map->steps.count = 0;
    if (stage->segments.count == 0 || !kit->has_ship || kit->axes != AXES_BOTH ||
        world_type(world, &kit->ship)->on_wall == ON_WALL_PASS)
        return;
    Vec ground = stage_ground(stage, world->state.tick);
    if (map->open.count == 0 || !vec_equal(ground, map->ground))
        draw_walls(map, stage, ground, kit->radius);
    flood(map, world, kit->ship.at);
}

double map_distance(const Map *map, const Kit *kit, Vec to)
{
    double straight = vec_distance(kit->ship.at, to);
    if (map->steps.count == 0)
        return straight;
    int steps = map->steps.items[cell_at(map, to)];
    return steps == NONE ? INFINITY : greater(straight, steps * map->cell * 0.85);
}

/* One step nearer to the ship, keeping to the diagonal where there is a choice. */
static int step_back(const Map *map, int cell)
{
    int neighbours[4];
    neighbours_of(map, cell, neighbours);
    int steps = map->steps.items[cell];
    for (int i = 0; steps > 0 && i < 4; i++) {
        int next = neighbours[(i + steps % 2 * 2) % 4];
        if (next != NONE && map->steps.items[next] == steps - 1)
            return next;
    }
    return NONE;
}

/* Halfway between the walls on either side, or as near to that as `most` pixels allow. */
static Vec keep_off_walls(const Map *map, Vec point, Vec across, double most)
{
    double room[2] = {0, 0};
    for (int side = 0; side < 2; side++) {
        while (room[side] < most * 2) {
            Vec next = vec_along(point, across, side ? room[side] : -room[side]);
            if (!box_contains(map->area, next) || !map->open.items[cell_at(map, next)])
                break;
            room[side] += map->cell;
        }
    }
    return vec_along(point, across, (room[1] - room[0]) / 2);
}

void map_route(const Map *map, Vec goal, Polyline *route)
{
    route->count = 0;
    if (map->steps.count == 0 || map->steps.items[cell_at(map, goal)] == NONE)
        return;
    for (int cell = cell_at(map, goal); cell != NONE; cell = step_back(map, cell))
        ARRAY_PUSH(*route, centre_of(map, cell));
    EACH (Vec, point, *route) {
        *point = keep_off_walls(map, *point, vec(1, 0), ELBOW_ROOM);
        *point = keep_off_walls(map, *point, vec(0, 1), ELBOW_ROOM);
    }
}

/* Among equals, the one that is easiest to reach, and then the nearest to home. */
static int furthest_cell(const Map *map, Vec ahead, Vec home)
{
    int furthest = 0;
    double best = -INFINITY;
    EACH (const int, cell, map->queue) {
        Vec place = vec_sub(centre_of(map, *cell), home);
        double merit = 100 * vec_dot(place, ahead) - map->steps.items[*cell] * map->cell -
                       fabs(vec_cross(place, ahead)) / 2;
        if (merit > best) {
            best = merit;
            furthest = *cell;
        }
    }
    return furthest;
}

Vec map_way_on(const Map *map, const Stage *stage, const Kit *kit, Vec home)
{
    if (map->steps.count == 0 || map->queue.count == 0 || vec_is_zero(stage->scroll))
        return home;
    Vec ahead = vec_unit(vec_scale(stage->scroll, -1));
    int furthest = furthest_cell(map, ahead, home);
    /* The ground moves on while the ship goes sideways, so a winding way needs a head start. */
    double detour = map->steps.items[furthest] * map->cell -
                    vec_dot(vec_sub(centre_of(map, furthest), kit->ship.at), ahead);
    double head_start = 60 + seconds_of(detour / kit->speed) * vec_length(stage->scroll);
    for (int cell = furthest; cell != NONE; cell = step_back(map, cell)) {
        if (vec_dot(vec_sub(centre_of(map, cell), home), ahead) < head_start)
            return keep_off_walls(map, centre_of(map, cell), vec_right(ahead), 50);
    }
    /* It is further on than it need be, and lets the ground carry it back. */
    return keep_off_walls(map, vec_along(kit->ship.at, stage->scroll, 0.25), vec_right(ahead), 50);
}

void map_clear(Map *map)
{
    free(map->open.items);
    free(map->steps.items);
    free(map->queue.items);
}
