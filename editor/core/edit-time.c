#include "edit-time.h"

#include "edit-keys.h"
#include "references.h"
#include "trig.h"
#include "value.h"

#include <glib/gi18n.h>

enum { MOST_APPROACH_TICKS = 60 * TICKS_PER_SECOND };

/* Of a time or a phase that an edit works out. */
static const double FINEST = 0.001;

static void set_seconds(void *record, const char *key, double seconds)
{
    value_set_key(record, key, 0, round_to(seconds, FINEST));
}

static void stretch(void *record, void *data)
{
    SpawnRecord *spawn = record;
    double factor = *(double *)data;
    set_seconds(spawn, "delay", spawn->delay * factor);
    set_seconds(spawn, "gap", spawn->gap * factor);
    if (isfinite(spawn->every))
        set_seconds(spawn, "every", spawn->every * factor);
}

static void spread(void *record, void *seconds)
{
    SpawnRecord *spawn = record;
    if (spawn->count > 1)
        set_seconds(spawn, "gap", *(double *)seconds / (spawn->count - 1));
}

static void change_spawns(Document *document, RecordId id, Change change, double amount)
{
    const WaveRecord *wave = tree_list_find(document_level(document)->waves, id, NULL);
    if (!wave)
        return;
    g_autoptr(IdSet) spawns = ids_of(wave->spawns);
    document_begin(document, _("Stretch Wave"));
    document_write(document, tree_change(document_game(document), spawns, change, &amount));
    document_commit(document);
}

void edit_stretch_wave(Document *document, RecordId wave, double factor)
{
    change_spawns(document, wave, stretch, factor);
}

void edit_spread_wave(Document *document, RecordId wave, double seconds)
{
    change_spawns(document, wave, spread, seconds);
}

typedef struct {
    const WaveRecord *original;
    WaveRecord *copy;
} WaveCopy;

static void insert_copy(void *record, void *data)
{
    const WaveCopy *wave = data;
    GPtrArray *waves = tree_own_list(&((LevelRecord *)record)->waves);
    guint index = 0;
    g_ptr_array_find(waves, wave->original, &index);
    g_ptr_array_insert(waves, (int)index + 1, wave->copy);
}

void edit_copy_wave(Document *document, double seconds)
{
    const WaveRecord *wave = document_wave(document);
    if (!wave)
        return;
    g_autoptr(Namer) namer = namer_new(document_level(document)->waves);
    WaveRecord *copy = record_duplicate(wave);
    if (wave->record.name)
        record_set_text(&copy->record.name, namer_take(namer, wave->record.name));
    set_seconds(copy, "start", wave->values.start + seconds);
    document_begin(document, _("Duplicate Wave"));
    edit_record(document, document_level(document)->record.id, insert_copy,
                &(WaveCopy){wave, copy});
    document_select_wave(document, copy->record.id);
    document_commit(document);
}

/* Entering from the edge */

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

static void rewind_sine(SineRecord **member, int ticks)
{
    SineRecord *sine = record_copy(*member);
    if (sine->values.amplitude != 0) {
        double phase =
            angle_wrap(sine->values.phase - 360 * seconds_of(ticks) / sine->values.period);
        sine->values.phase = round_to(phase, FINEST);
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
    spawn->delay = round_to(seconds_of(ticks_of(spawn->delay) - approach->ticks), FINEST);
    rewind_motion(spawn, approach);
    return spawn;
}

static const void *add_delay(const Record *record, void *seconds)
{
    const SpawnRecord *old = (const SpawnRecord *)record;
    if (record->table != &spawn_table || (*(double *)seconds == 0 && old->delay >= 0))
        return record;
    SpawnRecord *spawn = record_copy(old);
    set_seconds(spawn, "delay", old->delay + *(double *)seconds);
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
    set_seconds(copy, "start", wave->values.start - earlier);
    return copy;
}

static GHashTable *find_approaches(const Document *document, const Layout *layout)
{
    GHashTable *approaches = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    if (layout->markers.count == 0)
        return approaches;
    const Marker *end = layout->markers.items + layout->markers.count;
    for (const Marker *marker = layout->markers.items; marker < end;) {
        const Spawn *spawn = marker_spawn(layout, marker);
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
        if (approach.ticks > 0)
            g_hash_table_insert(approaches, GUINT_TO_POINTER(spawn->source),
                                g_memdup2(&approach, sizeof approach));
    }
    return approaches;
}

int edit_enter_from_edge(Document *document, const Layout *layout)
{
    g_autoptr(GHashTable) approaches = find_approaches(document, layout);
    g_autoptr(GameRecord) backed = tree_rewrite(document_game(document), back_off, approaches);
    g_autoptr(GameRecord) retimed = tree_rewrite(backed, start_earlier, NULL);
    double none = 0;
    document_begin(document, _("Enter from the Edge"));
    document_write(document, tree_rewrite(retimed, add_delay, &none));
    document_commit(document);
    return (int)g_hash_table_size(approaches);
}

/* Mute and solo */

void mute_wave(Document *document, RecordId wave)
{
    document_mark(document, MARK_HIDDEN, wave, !document_has_mark(document, MARK_HIDDEN, wave));
}

RecordId solo_wave(const Document *document)
{
    const GPtrArray *waves = document_level(document)->waves;
    RecordId shown = 0;
    for (guint i = 0; i < waves->len; i++) {
        RecordId id = ((const Record *)waves->pdata[i])->id;
        if (document_has_mark(document, MARK_HIDDEN, id))
            continue;
        if (shown)
            return 0;
        shown = id;
    }
    return waves->len > 1 ? shown : 0;
}

void solo_toggle(Document *document, RecordId wave)
{
    const GPtrArray *waves = document_level(document)->waves;
    bool ending = solo_wave(document) == wave;
    document_select_wave(document, wave);
    for (guint i = 0; i < waves->len; i++) {
        RecordId id = ((const Record *)waves->pdata[i])->id;
        document_mark(document, MARK_HIDDEN, id, !ending && id != wave);
    }
}
