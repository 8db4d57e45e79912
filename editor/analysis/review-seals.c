/* Finds enemies that walls seal away from everything that could hurt them.
 *
 * Walls that close on themselves, alone or end to end, are loops. What heeds walls never crosses
 * one, so it keeps for life the set of loops that it is inside, which is its room. */
#include "hash.h"
#include "review-private.h"

#include <glib/gi18n.h>

/* In pixels. What starts nearer a wall than this might end up on either side. */
static const double spare = 0.005;

typedef struct {
    Vec at;
    int wall;
} WallEnd;

/* Walls that are joined end to end form a tree, whose root speaks for them. */
typedef struct {
    int parent;
    bool open; /* some end meets no other */
} Chain;

typedef struct {
    Review *review;
    Chain *chains;         /* for each wall */
    ARRAY(uint64_t) rooms; /* that hold a threat, in order */
    double reach, berth;   /* as in Kin, of all the threats */
} Seals;

static int root_of(Chain *chains, int wall)
{
    while (chains[wall].parent != wall)
        wall = chains[wall].parent = chains[chains[wall].parent].parent;
    return wall;
}

static int compare_ends(const void *one, const void *other)
{
    Vec a = ((const WallEnd *)one)->at;
    Vec b = ((const WallEnd *)other)->at;
    return a.x != b.x ? COMPARE(a.x, b.x) : COMPARE(a.y, b.y);
}

static void link_chains(Chain *chains, int one, int other)
{
    int from = root_of(chains, one);
    int to = root_of(chains, other);
    chains[to].open |= chains[from].open;
    chains[from].parent = to;
}

/* Whether there is any loop. */
static bool find_loops(const Stage *stage, Chain *chains)
{
    ARRAY(WallEnd) ends = {0};
    for (int i = 0; i < stage->walls.count; i++) {
        const Polyline *line = &stage->walls.items[i].line;
        chains[i].parent = i;
        if (vec_equal(line->items[0], line->items[line->count - 1]))
            continue;
        ARRAY_PUSH(ends, (WallEnd){line->items[0], i});
        ARRAY_PUSH(ends, (WallEnd){line->items[line->count - 1], i});
    }
    ARRAY_SORT(ends, compare_ends);
    for (int i = 0; i < ends.count; i++) {
        const WallEnd *end = &ends.items[i];
        if (i + 1 < ends.count && vec_equal(end->at, end[1].at))
            link_chains(chains, end->wall, ends.items[++i].wall);
        else
            chains[root_of(chains, end->wall)].open = true;
    }
    free(ends.items);
    bool any = false;
    for (int i = 0; i < stage->walls.count; i++)
        any |= !chains[root_of(chains, i)].open;
    return any;
}

/* A hash of the loops that a ray from the point crosses an odd number of times. */
static uint64_t room_of(Seals *seals, Vec point)
{
    const Stage *stage = seals->review->stage;
    Box ray = {point, {greater(point.x, stage->segment_grid.bounds.max.x), point.y}};
    GridSearch search = grid_search(&stage->segment_grid, ray);
    uint64_t room = 0;
    for (int i; (i = grid_next(&search)) >= 0;) {
        Segment segment = stage->segments.items[i].segment;
        int loop = root_of(seals->chains, stage->segments.items[i].wall);
        bool falls = segment.b.y > point.y;
        double side = vec_cross(vec_sub(segment.b, segment.a), vec_sub(point, segment.a));
        if (!seals->chains[loop].open && falls != (segment.a.y > point.y) && falls == (side > 0))
            room ^= hash_int(1, loop);
    }
    review_spend(seals->review, search.effort);
    return room;
}

static int compare_rooms(const void *one, const void *other)
{
    return COMPARE(*(const uint64_t *)one, *(const uint64_t *)other);
}

/* False if there is no telling where the spawn's threats may get to. */
static bool add_threat(Seals *seals, const Spawn *spawn)
{
    Review *review = seals->review;
    Kin kin = review_kin(review, spawn->type);
    bool spreads = review->stage->endless.peak > 0 && spawn->wave != ACTORS_WAVE &&
                   spawn->formation.kind != FORMATION_NONE;
    if (spreads || review_traits(review, spawn) & TRAIT_LEAKS || isinf(kin.reach))
        return false;
    seals->reach = greater(seals->reach, kin.reach);
    Spot spot;
    for (int i = 0; i < spot_count(spawn); i++) {
        if (!review_spot(review, spawn, i, &spot))
            return false;
        double clear = review_clearance(review, spot.at, kin.reach + spot.doubt + 1) - spot.doubt;
        if (isnan(clear) || clear < spare)
            return false;
        seals->berth = lesser(seals->berth, lesser(kin.berth, clear));
        ARRAY_PUSH(seals->rooms, room_of(seals, spot.at));
    }
    return true;
}

static bool find_threats(Seals *seals)
{
    EACH (const Spawn, spawn, seals->review->stage->spawns) {
        if (review_traits(seals->review, spawn) & TRAIT_THREAT && !add_threat(seals, spawn))
            return false;
    }
    ARRAY_SORT(seals->rooms, compare_rooms);
    return seals->rooms.count > 0;
}

/* Hit shapes meet through a wall if they reach across it. */
static bool is_sealed(Seals *seals, const ActorType *type, const Spot *spot)
{
    uint64_t room = room_of(seals, spot->at);
    double needed = type_reach(type) + spot->doubt + seals->reach - seals->berth + 2 * spare;
    return !bsearch(&room, seals->rooms.items, (size_t)seals->rooms.count, sizeof room,
                    compare_rooms) &&
           review_clearance(seals->review, spot->at, needed) >= needed;
}

/* One that moves may come up against the wall, where a shot on the other side just touches it. */
static void check_spawn(Seals *seals, const Spawn *spawn)
{
    Review *review = seals->review;
    const ActorType *type = type_of(review, spawn);
    if (type->role != ROLE_ENEMY || !type_lasts(type) || !review_is_motionless(review, spawn))
        return;
    bool sealed = false;
    Spot spot;
    for (int i = 0; i < spot_count(spawn) && review_spot(review, spawn, i, &spot); i++) {
        /* Those outside the field have been counted already. */
        Box inner = box_grow(review->stage->field, vec(-spot.doubt, -spot.doubt));
        if (box_contains(inner, spot.at) && is_sealed(seals, type, &spot)) {
            sealed = true;
            review_stick(review, spawn, &spot);
        }
    }
    /* One that need not be destroyed is a hazard, and may be sealed on purpose. */
    bool stays_anyway = review->stage->endless.peak > 0 && spawn->wave == ACTORS_WAVE;
    if (sealed && type->vital && !stays_anyway)
        WARN(review, "sealed", review_spawn_record(review, spawn),
             _("walls seal \"%s\" away from every shot; open a gap, or make it not vital"),
             type->name);
}

void review_seals(Review *review)
{
    /* Where the ground moves, a player comes back to life in another room. */
    const Stage *stage = review->stage;
    if (!vec_is_zero(stage->scroll))
        return;
    Seals seals = {review, allocate(stage->walls.count, sizeof(Chain)), .berth = INFINITY};
    if (find_loops(stage, seals.chains) && find_threats(&seals)) {
        EACH (const Spawn, spawn, stage->spawns)
            check_spawn(&seals, spawn);
    }
    free(seals.chains);
    free(seals.rooms.items);
}
