/* Finds where the ship should be to hit or collect each quarry, and which to go for first. */
#include "bot-private.h"

enum {
    RAYS = 12,        /* ways from which a turning ship may come at a quarry */
    ENOUGH_FOUND = 6, /* quarries with a station, after which costly searches stop */
};

/* A way to get a quarry: be at `station` in time to meet it `offset` away. */
typedef struct {
    Vec station, offset;
    double meeting, flight;
    int cannon;
} Approach;

static double liked_range(const Bot *bot)
{
    Vec size = bot->stage->field.max;
    double range = clamp(lesser(size.x, size.y) * (bot->kit.turns ? 0.35 : 0.5), 60, 260);
    return bot->whim ? range * (0.3 + random_share(bot->whim, 0)) : range;
}

static double range_cost(const Bot *bot, const Quarry *quarry, const Approach *approach)
{
    if (quarry->pickup || bot->kit.axes != AXES_BOTH)
        return 0;
    double range = vec_length(approach->offset) - quarry->radius;
    double liked = liked_range(bot);
    return fabs(range - liked) * (range < liked ? 0.4 : 0.1) + greater(50 - range, 0) * 3;
}

static void consider(const Bot *bot, Quarry *quarry, Approach approach, double extra)
{
    const Kit *kit = &bot->kit;
    const Stage *stage = bot->stage;
    Vec inside =
        box_clamp(box_grow(stage->field, vec(-kit->radius, -kit->radius)), approach.station);
    if (vec_distance(inside, approach.station) >
        quarry->radius + (quarry->pickup ? kit->radius : 0))
        return;
    double travel = map_distance(&bot->map, kit, inside);
    double late =
        greater(travel - quarry->radius / 2, 0) / kit->speed + approach.flight - approach.meeting;
    double cost = approach.meeting + greater(late, 0) * 4 + travel / kit->speed * 0.2 + extra +
                  range_cost(bot, quarry, &approach);
    if (cost >= quarry->cost || (late > 10 && quarry->ends))
        return;
    Vec met = vec_add(approach.station, approach.offset);
    if (approach.cannon != NONE) {
        const Cannon *cannon = &kit->cannons[approach.cannon];
        Vec near_side = vec_along(met, vec_unit(approach.offset), -quarry->radius * 0.8);
        if (stage->types.items[cannon->weapon->fires].on_wall != ON_WALL_PASS &&
            !way_is_clear(stage, bot->present->state.tick + approach.meeting - approach.flight / 2,
                          inside, near_side, cannon->girth + 1))
            return;
    }
    quarry->cost = cost;
    quarry->station = inside;
    quarry->offset = approach.offset;
    quarry->meeting = approach.meeting;
    quarry->flight = approach.flight;
    quarry->cannon = approach.cannon;
}

/* How far the point lies to one side of the line that a ship with one axis is held to. */
static double off_rail(const Kit *kit, Vec point)
{
    if (kit->axes == AXES_BOTH)
        return 0;
    return kit->axes == AXES_X ? point.y - kit->ship.at.y : point.x - kit->ship.at.x;
}

/* Goes back along the flight of a shot that meets the quarry at that time. */
static void trace_back(const Bot *bot, Quarry *quarry, int index, Vec heading, double meeting)
{
    const Kit *kit = &bot->kit;
    const Cannon *cannon = &kit->cannons[index];
    Vec met = quarry_at(quarry, meeting);
    Vec before = cannon_offset(cannon, heading, 0);
    double extra = cannon->weapon->ammo == NO_LIMIT ? 0 : 60;
    for (int i = 1; i <= cannon->samples; i++) {
        Vec offset = cannon_offset(cannon, heading, i);
        double near = off_rail(kit, vec_sub(met, before));
        double far = off_rail(kit, vec_sub(met, offset));
        if (near * far <= 0) {
            double share = near == far ? 1 : near / (near - far);
            Vec exact = vec_mix(before, offset, share);
            double flight = (i - 1 + share) * SAMPLE_TICKS;
            consider(bot, quarry, (Approach){vec_sub(met, exact), exact, meeting, flight, index},
                     extra);
        }
        if (!box_contains(bot->stage->margin, vec_sub(met, offset)))
            break;
        before = offset;
    }
}

static void try_from_here(const Bot *bot, Quarry *quarry, int index)
{
    const Kit *kit = &bot->kit;
    const Cannon *cannon = &kit->cannons[index];
    double meeting = quarry_meeting(quarry, cannon, kit->ship.at, 0);
    if (isinf(meeting) || !box_contains(bot->stage->field, quarry_at(quarry, meeting)))
        return;
    Vec offset = vec_sub(quarry_at(quarry, meeting), kit->ship.at);
    bool instant = cannon->pointing == POINTING_FREE || kit->motion->kind == MOTION_TWIN_STICK;
    double turn = instant ? 0 : fabs(angle_between(kit->facing, angle_of(offset))) / 4;
    /* What is close is pressing, however little the range is liked. */
    Approach approach = {kit->ship.at, offset, meeting, meeting, index};
    consider(bot, quarry, approach, turn - range_cost(bot, quarry, &approach) - 20);
}

static void try_time(const Bot *bot, Quarry *quarry, int sample)
{
    const Kit *kit = &bot->kit;
    double time = sample * SAMPLE_TICKS;
    Vec at = quarry_at(quarry, time);
    if (!box_contains(bot->stage->field, at))
        return;
    if (quarry->pickup) {
        if (fabs(off_rail(kit, at)) < quarry->radius + kit->radius)
            consider(bot, quarry, (Approach){at, vec(0, 0), time, 0, NONE}, 0);
        return;
    }
    bool rayed = false;
    for (int i = 0; i < kit->cannon_count; i++) {
        const Cannon *cannon = &kit->cannons[i];
        if (cannon->pointing == POINTING_FIXED) {
            trace_back(bot, quarry, i, heading_of(kit->facing + cannon->angle), time);
        } else if (!rayed && sample % 6 == 0 && vec_equal(cannon->from, kit->ship.at)) {
            rayed = true;
            for (int ray = 0; ray < RAYS; ray++)
                trace_back(bot, quarry, i, heading_of(ray * 360.0 / RAYS), time);
        }
    }
}

static void find_station(const Bot *bot, Quarry *quarry)
{
    const Kit *kit = &bot->kit;
    for (int i = 0; !quarry->pickup && !bot->whim && i < kit->cannon_count; i++) {
        if (kit->cannons[i].pointing != POINTING_FIXED &&
            vec_equal(kit->cannons[i].from, kit->ship.at))
            try_from_here(bot, quarry, i);
    }
    for (int i = 0; i < quarry->samples && i * SAMPLE_TICKS < quarry->cost; i++)
        try_time(bot, quarry, i);
}

static int compare_costs(const void *one, const void *other)
{
    const Quarry *a = one;
    const Quarry *b = other;
    return a->cost != b->cost ? COMPARE(a->cost, b->cost) : COMPARE(a->id, b->id);
}

static void rank(Bot *bot)
{
    qsort(bot->quarries, (size_t)bot->quarry_count, sizeof(Quarry), compare_costs);
}

static void find_route(Bot *bot)
{
    const Kit *kit = &bot->kit;
    bool hunts = bot->quarry_count > 0 && !isinf(bot->quarries[0].cost);
    bot->hunted = hunts ? bot->quarries[0].id : 0;
    Vec home = kit->turns && vec_is_zero(bot->stage->scroll) ? kit->ship.at : bot->home;
    bot->rest = map_way_on(&bot->map, bot->stage, kit, home);
    map_route(&bot->map, hunts ? bot->quarries[0].station : bot->rest, &bot->route);
}

void stations_choose(Bot *bot)
{
    rank(bot);
    if (!bot->kit.has_ship)
        return;
    map_survey(&bot->map, bot->present, &bot->kit);
    int enough = bot->kit.axes == AXES_BOTH ? ENOUGH_FOUND : MOST_QUARRIES;
    for (int i = 0, found = 0; i < bot->quarry_count; i++) {
        Quarry *quarry = &bot->quarries[i];
        bool hunted = quarry->id == bot->hunted;
        quarry->cost = INFINITY;
        if (quarry->doomed || (found >= enough && !hunted) || bot_cancelled(bot))
            continue;
        find_station(bot, quarry);
        found += !isinf(quarry->cost);
        quarry->cost += quarry->delay - (hunted ? 15 : 0);
        if (bot->whim)
            quarry->cost += 200 * random_share(hash_word(bot->whim, quarry->id), 0);
    }
    rank(bot);
    find_route(bot);
}
