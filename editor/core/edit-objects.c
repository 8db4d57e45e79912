#include "edit-objects.h"

#include "edit-keys.h"
#include "references.h"
#include "value.h"

#include <glib/gi18n.h>

enum { NUDGE_RUN = 1 };

static Vec moved(Vec point, Vec by)
{
    return point_limit(vec(number_add(point.x, by.x), number_add(point.y, by.y)));
}

static void move_line(LineKeys *line, Vec by)
{
    GArray *points = g_array_copy(line->points);
    for (guint i = 0; i < points->len; i++)
        g_array_index(points, Vec, i) = moved(g_array_index(points, Vec, i), by);
    g_array_unref(line->points);
    line->points = points;
}

static void move_object(void *record, void *by)
{
    SpawnRecord *spawn = record;
    if (spawn->record.table != &spawn_table)
        move_line(&((LineRecord *)record)->line, *(Vec *)by);
    else if (!isnan(spawn->at.x))
        spawn->at = moved(spawn->at, *(Vec *)by);
}

static GHashTable *index_by_name(const Document *document, Target target)
{
    g_autoptr(GPtrArray) records =
        reference_candidates(document_game(document), document_level(document), target);
    GHashTable *index = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = records->len; i-- > 0;)
        g_hash_table_insert(index, ((Record *)records->pdata[i])->name, records->pdata[i]);
    return index;
}

static const void *look_up(GHashTable *index, const char *name)
{
    return name ? g_hash_table_lookup(index, name) : NULL;
}

/* The selection, and the paths that give its spawns their positions. */
static IdSet *movers(const Document *document)
{
    g_autoptr(GPtrArray) objects = document_objects(document);
    g_autoptr(GHashTable) types = index_by_name(document, TARGET_TYPE);
    g_autoptr(GHashTable) paths = index_by_name(document, TARGET_PATH);
    IdSet *ids = ids_of(objects);
    for (guint i = 0; i < objects->len; i++) {
        const SpawnRecord *spawn = objects->pdata[i];
        if (spawn->record.table != &spawn_table || !isnan(spawn->at.x))
            continue;
        const TypeRecord *type = look_up(types, spawn->type);
        const MotionRecord *motion = spawn->motion || !type ? spawn->motion : type->motion;
        const Record *path = motion ? look_up(paths, motion->path) : NULL;
        if (path)
            ids_add(ids, path->id);
    }
    return ids;
}

void edit_move(Document *document, Vec by)
{
    g_autoptr(IdSet) ids = movers(document);
    document_begin(document, _("Move"));
    document_write(document, tree_change(document_game(document), ids, move_object, &by));
    document_commit(document);
}

void edit_nudge(Document *document, Vec by)
{
    document_begin_run(document, _("Move"), NUDGE_RUN);
    edit_move(document, by);
    document_commit(document);
}

static Namer *namer_for(const Document *document, Target target)
{
    g_autoptr(GPtrArray) taken =
        reference_candidates(document_game(document), document_level(document), target);
    return namer_new(taken);
}

typedef struct {
    IdSet *originals, *copies;
    Namer *namer;
    Vec by;
} Copying;

static Record *copy_object(const Record *original, Copying *copying)
{
    Record *copy = record_duplicate(original);
    move_object(copy, &copying->by);
    if (reference_target(copy) == TARGET_PATH)
        record_set_text(&copy->name, namer_take(copying->namer, original->name));
    ids_add(copying->copies, copy->id);
    return copy;
}

static const void *add_copies(const Record *record, void *data)
{
    Copying *copying = data;
    Record *parent = NULL;
    for (int i = 0; i < record->table->row_count; i++) {
        const Row *row = &record->table->rows[i];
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
    Copying copying = {document_selection(document)->objects, ids_new(), namer, by};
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
    return round(seconds_of(ticks) * 100) / 100;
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
    return role == ROLE_PLAYER || role == ROLE_BASE || role == ROLE_OBSTACLE ||
           type->values.grounded;
}

void edit_place(Document *document, const TypeRecord *type, Vec at, int tick, int wave_start)
{
    g_autofree char *name = g_strdup_printf(_("Place %s"), type->record.name);
    SpawnRecord *spawn = record_new(&spawn_table);
    record_set_text(&spawn->type, type->record.name);
    spawn->at = point_limit(at);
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

void edit_add_line(Document *document, const Table *table, const Line *line)
{
    bool path = table == &path_table;
    LineRecord *record = record_new(table);
    g_array_unref(record->line.points);
    record->line = (LineKeys){g_array_new(FALSE, FALSE, sizeof(Vec)), line->closed, line->smooth};
    g_array_append_vals(record->line.points, line->points, (guint)line->count);
    if (path) {
        g_autoptr(Namer) namer = namer_for(document, TARGET_PATH);
        record_set_text(&record->record.name, namer_take(namer, _("path 1")));
    }
    document_begin(document, path ? _("Draw Path") : _("Draw Wall"));
    add_object(document, document_level(document)->record.id, path ? "paths" : "walls", record);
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
    value_set_number(wave, table_row(&wave_table, "start"), 0, *(double *)seconds);
}

void edit_wave_start(Document *document, RecordId wave, double seconds)
{
    document_begin(document, _("Retime Wave"));
    edit_record(document, wave, set_start, &seconds);
    document_commit(document);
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
    document_begin(document, _("Add Level"));
    edit_append(document, document_game(document)->record.id, "levels", level);
    document_select_level(document, id);
    document_commit(document);
}
