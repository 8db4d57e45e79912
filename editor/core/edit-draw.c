/* The edits of edit-lines.h that add a line, and that send spawns along one. */
#include "edit-lines.h"

#include "edit-keys.h"
#include "figures.h"
#include "objects.h"
#include "plain.h"

#include <glib/gi18n.h>

enum { PLAIN_SPEED = 120, PLAIN_TRACK_WIDTH = 100, TRACKS_ACROSS_FIELD = 5 };

double track_width_for(const LevelRecord *level)
{
    if (level->tracks->len > 0)
        return ((const LineRecord *)level->tracks->pdata[level->tracks->len - 1])->width;
    double room = lesser(level->field->width, level->field->height);
    return clamp(round(room / TRACKS_ACROSS_FIELD), 1, PLAIN_TRACK_WIDTH);
}

static IdSet *passengers(const Document *document)
{
    g_autoptr(GPtrArray) objects = document_objects(document);
    g_auto(Directory) directory = directory_of(document);
    IdSet *ids = ids_new();
    for (guint i = 0; i < objects->len; i++) {
        const SpawnRecord *spawn = objects->pdata[i];
        const TypeRecord *type = is_spawn(spawn) ? directory_type(&directory, spawn) : NULL;
        if (type && !role_is_friendly(type->values.role))
            ids_add(ids, spawn->record.id);
    }
    return ids;
}

bool edit_has_passengers(const Document *document)
{
    g_autoptr(IdSet) ids = passengers(document);
    return ids_count(ids) > 0;
}

typedef struct {
    Directory directory;
    const char *path;
    bool from_start; /* and else they keep their places */
} Boarding;

static void board(void *record, void *data)
{
    const Boarding *boarding = data;
    SpawnRecord *spawn = record;
    const MotionRecord *old = directory_motion(&boarding->directory, spawn);
    int kind = old->record.table->tag;
    MotionRecord *motion = NULL;
    if (kind == MOTION_PATH || kind == MOTION_SWARM) {
        motion = record_duplicate(old);
        motion->values.relative = motion->values.backwards = false;
    } else {
        motion = record_new(motion_table.variants[MOTION_PATH]);
        motion->values.speed = old->values.speed > 0 ? old->values.speed : PLAIN_SPEED;
    }
    if (motion->pauses && g_strcmp0(motion->path, boarding->path) != 0)
        record_reset(motion, table_row(motion->record.table, "pauses"));
    record_set_text(&motion->path, boarding->path);
    record_unref(spawn->motion);
    spawn->motion = motion;
    /* In a swarm, its place is its slot. */
    if (boarding->from_start && kind != MOTION_SWARM)
        record_reset(spawn, table_row(&spawn_table, "at"));
}

/* Several keep their places, or they would all fly as one. So does one that `joins` a ring. */
static void send_along(Document *document, const char *path, bool joins)
{
    g_autoptr(IdSet) ids = passengers(document);
    g_auto(Directory) directory = directory_of(document);
    Boarding boarding = {directory, path, ids_count(ids) == 1 && !joins};
    document_write(document, tree_change(document_game(document), ids, board, &boarding));
}

static const char *only_path(const Document *document)
{
    g_autoptr(GPtrArray) objects = document_objects(document);
    const char *name = NULL;
    for (guint i = 0; i < objects->len; i++) {
        const Record *object = objects->pdata[i];
        if (reference_target(object) != TARGET_PATH)
            continue;
        if (name)
            return NULL;
        name = object->name;
    }
    return name;
}

bool edit_can_follow(const Document *document)
{
    return only_path(document) && edit_has_passengers(document);
}

void edit_follow(Document *document)
{
    if (!edit_can_follow(document))
        return;
    document_begin(document, _("Follow Path"));
    const char *name = only_path(document);
    const LineRecord *path =
        reference_follow(document_game(document), document_level(document), TARGET_PATH, name);
    send_along(document, name, path->line.closed);
    document_commit(document);
}

static RecordId add_to_level(Document *document, const Table *table, const Line *line)
{
    const LevelRecord *level = document_level(document);
    LineRecord *record = record_new(table);
    RecordId id = record->record.id;
    RecordId parent = level->record.id;
    bool track = table == &track_table;
    line_keys_set(&record->line, line);
    if (track)
        record->width = track_width_for(level);
    if (table == &wall_table) {
        edit_append(document, parent, "walls", record);
        return id;
    }
    g_autoptr(Namer) namer = namer_for(document, TARGET_PATH);
    const char *name = namer_take(namer, track ? _("Track 1") : _("Path 1"));
    record_set_text(&record->record.name, name);
    edit_append(document, parent, track ? "tracks" : "paths", record);
    send_along(document, name, false);
    return id;
}

static void turn_with_actor(void *look, void *unused)
{
    ((LookRecord *)look)->values.rotate = true;
}

/* It takes the place of the plain look, and so keeps that one's colour and its way of turning. */
static ShapeRecord *first_shape(Document *document)
{
    const TypeRecord *type = document_look(document);
    ShapeRecord *shape = record_new(&shape_table);
    shape->values.stroke = plain_color(&type->values, false);
    if (!type->look->image && plain_turns(&type->values))
        edit_record(document, type->look->record.id, turn_with_actor, NULL);
    return shape;
}

/* It takes its colours from the shape before it. */
static RecordId add_shape(Document *document, const Line *line)
{
    const LookRecord *look = document_look(document)->look;
    const GPtrArray *shapes = look->shapes;
    RecordId owner = look->record.id;
    ShapeRecord *shape =
        shapes->len > 0 ? record_duplicate(shapes->pdata[shapes->len - 1]) : first_shape(document);
    RecordId id = shape->record.id;
    line_keys_set(&shape->line, line);
    record_set_text(&shape->record.note, NULL);
    if (!line->closed && shape->values.fill != COLOR_UNSET) {
        if (shape->values.stroke == COLOR_UNSET)
            shape->values.stroke = shape->values.fill;
        shape->values.fill = COLOR_UNSET;
    }
    edit_append(document, owner, "shapes", shape);
    return id;
}

static RecordId add_symmetric(Document *document, const Line *line)
{
    Line twin;
    Polyline points = {0};
    bool whole = line_symmetrize(line, &points, &twin);
    RecordId id = add_shape(document, whole ? &twin : line);
    if (!whole)
        add_shape(document, &twin);
    free(points.items);
    return id;
}

static const char *step_name(const Table *table)
{
    if (table == &shape_table)
        return _("Draw Shape");
    if (table == &track_table)
        return _("Draw Track");
    return table == &path_table ? _("Draw Path") : _("Draw Wall");
}

void edit_add_line(const Sheet *sheet, const Table *table, const Line *line)
{
    Document *document = sheet->document;
    RecordId id = 0;
    document_begin(document, step_name(table));
    if (table != &shape_table)
        id = add_to_level(document, table, line);
    else
        id = sheet->symmetric ? add_symmetric(document, line) : add_shape(document, line);
    document_select_objects(document, ids_one(id));
    document_commit(document);
}
