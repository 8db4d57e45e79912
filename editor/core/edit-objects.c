#include "edit-objects.h"

#include "edit-keys.h"
#include "objects.h"
#include "stock.h"
#include "value.h"

#include <glib/gi18n.h>

typedef struct {
    IdSet *originals, *copies;
    Directory directory;
    GHashTable *names; /* of the copied paths, by those of their originals */
    Vec by;
} Copying;

/* A spawn flies the copy of its own path, if that is copied too. */
static void copy_flight(SpawnRecord *copy, const SpawnRecord *original, const Copying *copying)
{
    const Table *table = copy->motion ? copy->motion->record.table : NULL;
    bool carried = false;
    for (int i = 0; table && i < table->row_count; i++) {
        const Row *row = &table->rows[i];
        GRefString **name = row->target == TARGET_PATH ? record_member(copy->motion, row) : NULL;
        const char *new = name &&*name ? g_hash_table_lookup(copying->names, *name) : NULL;
        if (new)
            record_set_text(name, new);
        carried |= new != NULL;
    }
    if (!carried)
        spawn_offset_from_path(copy, &copying->directory, original, copying->by);
}

static Record *copy_object(const Record *original, Copying *copying)
{
    Record *copy = record_duplicate(original);
    object_move(copy, copying->by);
    if (is_spawn(copy))
        copy_flight((SpawnRecord *)copy, (const SpawnRecord *)original, copying);
    else if (reference_target(copy) == TARGET_PATH)
        record_set_text(&copy->name, g_hash_table_lookup(copying->names, original->name));
    ids_add(copying->copies, copy->id);
    return copy;
}

static const void *add_copies(const Record *record, void *data)
{
    Copying *copying = data;
    Record *parent = NULL;
    EACH_ROW (row, record->table) {
        GPtrArray *list = NULL;
        for (guint j = 0; row_is_list(row) && j < record_child_count(record, row); j++) {
            const Record *child = record_child(record, row, j);
            if (!ids_has(copying->originals, child->id))
                continue;
            if (!parent)
                parent = record_copy(record);
            if (!list)
                list = tree_own_list(record_member(parent, row));
            g_ptr_array_add(list, copy_object(child, copying));
        }
    }
    return parent ? parent : record;
}

void edit_duplicate(Document *document, Vec by)
{
    g_autoptr(Namer) namer = namer_for(document, TARGET_PATH);
    g_autoptr(GPtrArray) objects = document_objects(document);
    g_autoptr(GHashTable) names = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free);
    g_auto(Directory) directory = directory_of(document);
    for (guint i = 0; i < objects->len; i++) {
        const Record *object = objects->pdata[i];
        if (reference_target(object) == TARGET_PATH)
            g_hash_table_insert(names, object->name, g_strdup(namer_take(namer, object->name)));
    }
    Copying copying = {document_selection(document)->objects, ids_new(), directory, names, by};
    document_begin(document, _("Duplicate"));
    document_write(document, tree_rewrite(document_game(document), add_copies, &copying));
    document_select_objects(document, copying.copies);
    document_commit(document);
}

bool edit_can_delete(const Document *document)
{
    const Selection *selection = document_selection(document);
    return ids_count(selection->objects) > 0 ||
           (selection->subject == SUBJECT_WAVE && document_wave(document));
}

/* Those that waited for it wait for what it did, if anything. */
static void remove_wave(void *record, void *data)
{
    LevelRecord *level = record;
    const WaveRecord *wave = data;
    GPtrArray *waves = tree_own_list(&level->waves);
    g_ptr_array_remove(waves, data);
    for (guint i = 0; i < waves->len; i++) {
        void *old = waves->pdata[i];
        waves->pdata[i] = references_replace(old, TARGET_WAVE, wave->record.name, wave->after);
        record_unref(old);
    }
}

void edit_delete(Document *document)
{
    if (!edit_can_delete(document))
        return;
    IdSet *objects = document_selection(document)->objects;
    document_begin(document, _("Delete"));
    if (ids_count(objects) > 0)
        document_write(document, tree_remove(document_game(document), objects));
    else
        edit_record(document, document_level(document)->record.id, remove_wave,
                    (void *)document_wave(document));
    document_select_objects(document, ids_new());
    document_commit(document);
}

/* The shortest decimal that is sure to round back to the same tick. */
static double seconds_for(int ticks)
{
    return round_to(seconds_of(ticks), 0.01);
}

static void add_object(Document *document, RecordId parent, const char *key, void *object)
{
    RecordId id = ((Record *)object)->id;
    edit_append(document, parent, key, object);
    document_select_objects(document, ids_one(id));
}

bool type_joins_actors(const TypeRecord *type)
{
    Role role = type->values.role;
    return role_is_friendly(role) || role == ROLE_OBSTACLE || type->values.grounded;
}

void edit_place(Document *document, const TypeRecord *type, Vec at, int tick, int wave_start)
{
    g_autofree char *name = g_strdup_printf(_("Place %s"), type->record.name);
    SpawnRecord *spawn = record_new(&spawn_table);
    record_set_text(&spawn->type, type->record.name);
    spawn->at = point_limit(at);
    spawn->motion = stock_turn_motion(type, document_level(document)->forward);
    document_begin(document, name);
    if (type_joins_actors(type)) {
        add_object(document, document_level(document)->record.id, "actors", spawn);
    } else {
        if (wave_start > tick)
            edit_add_wave(document, tick);
        else
            spawn->delay = seconds_for(tick - wave_start);
        add_object(document, document_selection(document)->wave, "spawns", spawn);
    }
    document_commit(document);
}

void edit_add_wave(Document *document, int tick)
{
    g_autoptr(Namer) namer = namer_for(document, TARGET_WAVE);
    WaveRecord *wave = record_new(&wave_table);
    RecordId id = wave->record.id;
    record_set_text(&wave->record.name, namer_take(namer, _("Wave 1")));
    wave->values.start = seconds_for(tick);
    document_begin(document, _("Add Wave"));
    edit_append(document, document_level(document)->record.id, "waves", wave);
    document_select_wave(document, id);
    document_commit(document);
}

static void set_start(void *wave, void *seconds)
{
    value_set_key(wave, "start", 0, *(double *)seconds);
}

void edit_wave_start(Document *document, RecordId wave, double seconds)
{
    document_begin(document, _("Retime Wave"));
    edit_record(document, wave, set_start, &seconds);
    document_commit(document);
}

/* A spawn's other keys may name the paths of its own level. */
static void carry_ships(const Document *document, LevelRecord *level)
{
    const GPtrArray *actors = document_level(document)->actors;
    GPtrArray *ships = tree_own_list(&level->actors);
    g_auto(Directory) directory = directory_of(document);
    for (guint i = 0; i < actors->len; i++) {
        const SpawnRecord *old = actors->pdata[i];
        const TypeRecord *type = directory_type(&directory, old);
        if (!type || type->values.role != ROLE_PLAYER || isnan(old->at.x) || type->motion->path)
            continue;
        SpawnRecord *ship = record_new(&spawn_table);
        record_set_text(&ship->type, old->type);
        ship->at = old->at;
        ship->direction = old->direction;
        g_ptr_array_add(ships, ship);
    }
}

void edit_add_level(Document *document)
{
    const LevelRecord *model = document_level(document);
    LevelRecord *level = record_new(&level_table);
    RecordId id = level->record.id;
    record_unref(level->field);
    record_unref(level->background);
    level->field = record_duplicate(model->field);
    level->background = record_duplicate(model->background);
    level->forward = model->forward;
    carry_ships(document, level);
    document_begin(document, _("Add Level"));
    edit_append(document, document_game(document)->record.id, "levels", level);
    document_select_level(document, id);
    document_commit(document);
}
