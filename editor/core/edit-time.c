#include "edit-time.h"

#include "edit-keys.h"
#include "references.h"
#include "value.h"

#include <glib/gi18n.h>

static void stretch(void *record, void *data)
{
    SpawnRecord *spawn = record;
    double factor = *(double *)data;
    value_set_seconds(spawn, "delay", spawn->delay * factor);
    value_set_seconds(spawn, "gap", spawn->gap * factor);
    if (isfinite(spawn->every))
        value_set_seconds(spawn, "every", spawn->every * factor);
}

static void spread(void *record, void *seconds)
{
    SpawnRecord *spawn = record;
    if (spawn->count > 1)
        value_set_seconds(spawn, "gap", *(double *)seconds / (spawn->count - 1));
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
    value_set_seconds(copy, "start", wave->values.start + seconds);
    document_begin(document, _("Duplicate Wave"));
    edit_record(document, document_level(document)->record.id, insert_copy,
                &(WaveCopy){wave, copy});
    document_select_wave(document, copy->record.id);
    document_commit(document);
}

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
