/* Checks the schedule: waves that never start, levels that never end, and crowds past the limit. */
#include "placement.h"
#include "review-private.h"

#include <glib/gi18n.h>

static void report_cycle(Review *review, int first)
{
    const Wave *waves = review->stage->waves.items;
    int wave = first;
    do {
        const WaveRecord *record = review_wave_record(review, wave);
        review->waves[wave].blocked = true;
        if (waves[wave].after == wave)
            WARN(review, "wave-cycle", record, _("this wave waits for itself, so it never starts"));
        else
            WARN(review, "wave-cycle", record,
                 _("this wave and \"%s\" wait for each other, so neither starts"), record->after);
        wave = waves[wave].after;
    } while (wave != first);
}

/* Only the cause is reported, and not each wave that waits behind it. */
static void judge_wait(Review *review, int index)
{
    const Wave *wave = &review->stage->waves.items[index];
    if (wave->after == NONE)
        return;
    const WaveVerdict *awaited = &review->waves[wave->after];
    review->waves[index].blocked = awaited->blocked || awaited->stuck > wave->remaining;
    if (review->waves[index].blocked && !awaited->blocked)
        WARN(review, "wave-blocked", review_wave_record(review, index),
             _("this wave never starts, because \"%s\" has enemies that nothing can reach"),
             review_wave_record(review, index)->after);
}

/* Follows each wave back to one that is settled, and settles those on the way, earliest first. */
static void find_blocked(Review *review)
{
    const Stage *stage = review->stage;
    int *walker = allocate(stage->waves.count, sizeof *walker);
    ARRAY(int) way = {0};
    for (int first = ACTORS_WAVE + 1; first < stage->waves.count; first++) {
        int wave = first;
        for (; wave != NONE && walker[wave] == 0; wave = stage->waves.items[wave].after) {
            walker[wave] = first;
            ARRAY_PUSH(way, wave);
        }
        if (wave != NONE && walker[wave] == first)
            report_cycle(review, wave);
        while (way.count > 0)
            judge_wait(review, way.items[--way.count]);
    }
    free(way.items);
    free(walker);
}

/* A level with no vital enemy is not meant to end. */
static bool has_goal(Review *review, int first_wave)
{
    EACH (const Spawn, spawn, review->stage->spawns) {
        if (spawn->wave >= first_wave && review_traits(review, spawn) & TRAIT_VITAL)
            return review_spend(review, 0);
    }
    return false;
}

void review_waves(Review *review)
{
    find_blocked(review);
    bool endless = review->stage->endless.peak > 0;
    int first = endless ? ACTORS_WAVE + 1 : ACTORS_WAVE;
    bool stuck = false;
    bool blocked = false;
    for (int i = first; i < review->stage->waves.count; i++) {
        stuck |= review->waves[i].stuck_vital && !review->waves[i].blocked;
        blocked |= review->waves[i].blocked;
    }
    if (stuck)
        WARN(review, "cannot-end", review->level, "%s",
             endless ? _("the first round cannot be cleared: nothing can reach a vital enemy")
                     : _("the level cannot be won: nothing can reach a vital enemy"));
    else if (blocked && has_goal(review, first))
        WARN(review, "cannot-end", review->level, "%s",
             endless ? _("the first round cannot be cleared: a wave never starts")
                     : _("the level cannot be won: a wave never starts"));
}

/* Members that arrive in one tick. */
typedef struct {
    int clock; /* the wave whose start `tick` counts from, or NONE for the level's */
    int64_t tick;
    const Spawn *spawn;
} Burst;

static int compare_bursts(const void *one, const void *other)
{
    const Burst *a = one;
    const Burst *b = other;
    if (a->clock != b->clock)
        return COMPARE(a->clock, b->clock);
    return a->tick != b->tick ? COMPARE(a->tick, b->tick) : COMPARE(a->spawn, b->spawn);
}

static Burst burst_of(const Stage *stage, const Spawn *spawn)
{
    const Wave *wave = &stage->waves.items[spawn->wave];
    return (Burst){wave->after == NONE ? NONE : spawn->wave,
                   (int64_t)ticks_of(wave->start) + spawn_member_delay(spawn, 0), spawn};
}

/* Nothing touches a decoration, so one that neither ages nor leaves takes up room for good. */
static bool is_permanent(const Review *review, const Spawn *spawn)
{
    const ActorType *type = type_of(review, spawn);
    return type->role == ROLE_DECORATION && type_lasts(type) && review_is_motionless(review, spawn);
}

/* The spawn with which the limit is passed, or NULL. */
static const Spawn *find_overflow(const Review *review, const Burst *bursts, int count)
{
    int64_t permanent = 0; /* from earlier ticks of the same clock, as well as this one */
    int64_t passing = 0;
    for (int i = 0; i < count; i++) {
        const Spawn *spawn = bursts[i].spawn;
        if (i > 0 && bursts[i].clock != bursts[i - 1].clock)
            permanent = passing = 0;
        if (i > 0 && bursts[i].tick != bursts[i - 1].tick)
            passing = 0;
        int64_t members = spawn_members(spawn, spawn->gap == 0 ? spawn->count : 1);
        bool stays = is_permanent(review, spawn);
        permanent += stays ? members : 0;
        passing += members * (type_of(review, spawn)->parts.count + !stays);
        if (permanent + passing > MOST_ACTORS)
            return spawn;
    }
    return NULL;
}

void review_crowds(Review *review)
{
    ARRAY(Burst) bursts = {0};
    EACH (const Spawn, spawn, review->stage->spawns) {
        if (!review->waves[spawn->wave].blocked)
            ARRAY_PUSH(bursts, burst_of(review->stage, spawn));
    }
    ARRAY_SORT(bursts, compare_bursts);
    const Spawn *spawn = find_overflow(review, bursts.items, bursts.count);
    if (spawn)
        WARN(review, "crowd", review_spawn_record(review, spawn),
             _("this passes the limit of %d actors at once, so some are not spawned"), MOST_ACTORS);
    free(bursts.items);
}
