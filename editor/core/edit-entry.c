/* The edit of edit-time.h that brings fliers in from the edge. */
#include "edit-time.h"

#include "actor.h"
#include "placement.h"
#include "tree.h"
#include "trig.h"
#include "value.h"
#include "way.h"

#include <glib/gi18n.h>

enum { MOST_APPROACH_TICKS = 60 * TICKS_PER_SECOND };

typedef struct {
    Vec shift;
    int ticks;
    const MotionRecord *motion; /* the type's */
} Approach;

static double sine_at(const Sine *sine, int tick)
{
    return sine->base +
           sine->amplitude * sine_of(360 * seconds_of(tick) / sine->period + sine->phase);
}

/* In the tick that ends `tick` ticks after the spawn, which is 0 or less. */
static Vec velocity_at(const Spawn *spawn, const Motion *motion, int tick)
{
    if (motion->kind == MOTION_SINE)
        return vec(sine_at(&motion->vx, tick), sine_at(&motion->vy, tick));
    return vec_scale(heading_of(spawn->direction), motion->speed);
}

static bool flies_freely(const Motion *motion)
{
    return motion->kind == MOTION_STRAIGHT || motion->kind == MOTION_SINE ||
           motion->kind == MOTION_CHASE || motion->kind == MOTION_WANDER;
}

/* No ticks if it is off the field already, or never would be. */
static Approach approach_of(const Stage *stage, const Spawn *spawn, Box box)
{
    const Motion *motion = &stage->motions.items[spawn->motion];
    Vec shift = {0, 0};
    for (int ticks = 0; flies_freely(motion) && ticks < MOST_APPROACH_TICKS; ticks++) {
        if (!box_overlaps(box_shift(box, shift), stage->field))
            return (Approach){shift, ticks, NULL};
        shift = vec_along(shift, velocity_at(spawn, motion, -ticks), -seconds_of(1));
    }
    return (Approach){0};
}

/* Whether the member would meet a wall on its way in, and so never get to its place. */
static bool is_walled_off(const Layout *layout, const Marker *marker, int ticks)
{
    const Stage *stage = layout->stage;
    const Spawn *spawn = marker_spawn(layout, marker);
    const ActorType *type = &stage->types.items[spawn->type];
    if (type->on_wall == ON_WALL_PASS || stage->segments.count == 0)
        return false;
    int start =
        spawn->wave == ACTORS_WAVE ? 0 : layout->waves.items[spawn->wave - ACTORS_WAVE - 1].start;
    double arrival = (double)start + spawn_member_delay(spawn, 0);
    Vec at = marker->at;
    for (int back = 0; back < ticks; back++) {
        Vec step = vec_scale(velocity_at(spawn, &stage->motions.items[spawn->motion], -back),
                             -seconds_of(1));
        step = vec(marker->mirror == MIRROR_X ? -step.x : step.x,
                   marker->mirror == MIRROR_Y ? -step.y : step.y);
        Vec over_ground = vec_add(step, stage_ground(stage, 1));
        if (!way_is_clear(stage, arrival - back, at, vec_add(at, over_ground),
                          wall_radius(type, 0)))
            return true;
        at = vec_add(at, step);
    }
    return false;
}

static void rewind_sine(SineRecord **member, int ticks)
{
    SineRecord *sine = record_copy(*member);
    if (sine->values.amplitude != 0) {
        double phase =
            angle_wrap(sine->values.phase - 360 * seconds_of(ticks) / sine->values.period);
        sine->values.phase = round_to(phase, 0.001);
    }
    record_unref(*member);
    *member = sine;
}

/* A swing must start as far back in its cycle, to be the same when it gets there. */
static void rewind_motion(SpawnRecord *spawn, const Approach *approach)
{
    const MotionRecord *old = spawn->motion ? spawn->motion : approach->motion;
    if (old->record.table->tag != MOTION_SINE ||
        (old->vx->values.amplitude == 0 && old->vy->values.amplitude == 0))
        return;
    MotionRecord *motion = record_duplicate(old);
    rewind_sine(&motion->vx, approach->ticks);
    rewind_sine(&motion->vy, approach->ticks);
    record_unref(spawn->motion);
    spawn->motion = motion;
}

/* Its delay may fall below 0, until its wave has made up for that. */
static const void *back_off(const Record *record, void *approaches)
{
    const Approach *approach = g_hash_table_lookup(approaches, GUINT_TO_POINTER(record->id));
    if (!approach)
        return record;
    SpawnRecord *spawn = record_copy(record);
    Vec at = vec_add(spawn->at, approach->shift);
    spawn->at = point_limit(vec_round_to(at, 0.01));
    spawn->delay = round_to(seconds_of(ticks_of(spawn->delay) - approach->ticks), 0.001);
    rewind_motion(spawn, approach);
    return spawn;
}

static const void *add_delay(const Record *record, void *seconds)
{
    const SpawnRecord *old = (const SpawnRecord *)record;
    if (record->table != &spawn_table || (*(double *)seconds == 0 && old->delay >= 0))
        return record;
    SpawnRecord *spawn = record_copy(old);
    value_set_seconds(spawn, "delay", old->delay + *(double *)seconds);
    return spawn;
}

static const void *start_earlier(const Record *record, void *data)
{
    const WaveRecord *wave = (const WaveRecord *)record;
    if (record->table != &wave_table)
        return record;
    double owed = 0;
    for (guint i = 0; i < wave->spawns->len; i++)
        owed = greater(owed, -((const SpawnRecord *)wave->spawns->pdata[i])->delay);
    if (owed == 0)
        return record;
    double earlier = lesser(owed, wave->values.start);
    WaveRecord *copy = tree_rewrite(wave, add_delay, &earlier);
    value_set_seconds(copy, "start", wave->values.start - earlier);
    return copy;
}

static GHashTable *find_approaches(const Document *document, const Layout *layout, int *walled)
{
    GHashTable *approaches = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    if (layout->markers.count == 0)
        return approaches;
    const Marker *end = layout->markers.items + layout->markers.count;
    for (const Marker *marker = layout->markers.items; marker < end;) {
        const Spawn *spawn = marker_spawn(layout, marker);
        const Marker *first = marker;
        Box box = box_empty();
        /* Twins mirror the others, and so leave the field with them. */
        for (int i = 0; marker < end && marker_spawn(layout, marker) == spawn; marker++, i++)
            if (spawn->mirror == MIRROR_NONE || i % 2 == 0)
                box = box_join(box, marker_box(layout, marker, vec(0, 0)));
        if (!ids_has(document_selection(document)->objects, spawn->source) ||
            layout->stage->types.items[spawn->type].grounded)
            continue;
        Approach approach = approach_of(layout->stage, spawn, box);
        approach.motion =
            ((const TypeRecord *)document_game(document)->types->pdata[spawn->type])->motion;
        bool blocked = false;
        for (const Marker *member = first; member < marker && !blocked; member++)
            blocked = is_walled_off(layout, member, approach.ticks);
        *walled += blocked;
        if (approach.ticks > 0 && !blocked)
            g_hash_table_insert(approaches, GUINT_TO_POINTER(spawn->source),
                                g_memdup2(&approach, sizeof approach));
    }
    return approaches;
}

Entrance edit_enter_from_edge(Document *document, const Layout *layout)
{
    int walled = 0;
    g_autoptr(GHashTable) approaches = find_approaches(document, layout, &walled);
    g_autoptr(GameRecord) backed = tree_rewrite(document_game(document), back_off, approaches);
    g_autoptr(GameRecord) retimed = tree_rewrite(backed, start_earlier, NULL);
    double none = 0;
    document_begin(document, _("Enter from the Edge"));
    document_write(document, tree_rewrite(retimed, add_delay, &none));
    document_commit(document);
    return (Entrance){(int)g_hash_table_size(approaches), walled};
}
