#include "edit-transform.h"

#include "figures.h"
#include "objects.h"
#include "tree.h"
#include "trig.h"
#include "value.h"

#include <glib/gi18n.h>

static const double EXACT = 1e-6;

Transform transform_move(Vec by)
{
    return (Transform){.right = {1, 0}, .down = {0, 1}, .shift = by};
}

Transform transform_turn(Vec pivot, double degrees)
{
    return (Transform){pivot, heading_of(degrees + 90), heading_of(degrees + 180), {0, 0}, 0};
}

Transform transform_scale(Vec pivot, Vec factors)
{
    return (Transform){pivot, {factors.x, 0}, {0, factors.y}, {0, 0}, 0};
}

static Vec map_offset(const Transform *transform, Vec offset)
{
    return vec_along(vec_scale(transform->right, offset.x), transform->down, offset.y);
}

static bool only_moves(const Transform *transform)
{
    return vec_equal(transform->right, vec(1, 0)) && vec_equal(transform->down, vec(0, 1));
}

static Vec settle(const Transform *transform, Vec point)
{
    return point_limit(vec_round_to(point, transform->unit > 0 ? transform->unit : EXACT));
}

/* For a point that shows `shift` away from where the file has it. */
static Vec map_point(const Transform *transform, Vec point, Vec shift)
{
    if (only_moves(transform))
        return point_moved(point, transform->shift);
    Vec pivot = vec_sub(transform->pivot, shift);
    return settle(transform, vec_add(pivot, map_offset(transform, vec_sub(point, pivot))));
}

typedef struct {
    const Sheet *sheet;
    Transform transform;
    Directory directory;
    IdSet *twins;
} Mapping;

static void map_line(LineRecord *record, const Mapping *mapping)
{
    bool twin = ids_has(mapping->twins, record->record.id);
    Vec shift = line_shift(record->record.table, mapping->sheet->ground);
    Line line = line_of(&record->line);
    line_keys_set(&record->line, &line);
    for (int i = 0; i < line.count; i++) {
        Vec *point = &g_array_index(record->line.points, Vec, i);
        Vec mapped = map_point(&mapping->transform, twin ? vec_mirror(*point) : *point, shift);
        *point = twin ? vec_mirror(mapped) : mapped;
    }
}

/* Stretching is no reason to aim elsewhere, so only the turn or the flip counts. */
static void map_direction(SpawnRecord *spawn, const TypeRecord *type, const Mapping *mapping)
{
    Transform rigid = {.right = vec_unit(mapping->transform.right),
                       .down = vec_unit(mapping->transform.down)};
    double usual = usual_direction(document_level(mapping->sheet->document), type);
    double before = isnan(spawn->direction) ? usual : spawn->direction;
    double after = angle_wrap(round_to(angle_of(map_offset(&rigid, heading_of(before))), EXACT));
    if (fabs(angle_between(before, after)) > EXACT)
        spawn->direction = after == usual ? NAN : after;
}

/* Only a line with a spacing of its own has a slant that its direction does not give it. */
static void map_formation(SpawnRecord *spawn, const Transform *transform)
{
    FormationRecord *old = spawn->formation;
    if (!old || old->record.table->tag != FORMATION_LINE || isnan(old->values.spacing.x))
        return;

    Vec spacing = settle(transform, map_offset(transform, old->values.spacing));
    spawn->formation = record_copy(old);
    value_set_key(spawn->formation, "spacing", 0, spacing.x);
    value_set_key(spawn->formation, "spacing", 1, spacing.y);
    record_unref(old);
}

static void map_object(void *record, void *data)
{
    const Mapping *mapping = data;
    if (!is_spawn(record)) {
        map_line(record, mapping);
        return;
    }
    SpawnRecord *spawn = record;
    bool moves = only_moves(&mapping->transform);
    const TypeRecord *type = moves ? NULL : directory_type(&mapping->directory, spawn);
    if (!isnan(spawn->at.x))
        spawn->at = map_point(&mapping->transform, spawn->at,
                              type && type->values.grounded ? mapping->sheet->ground : vec(0, 0));
    if (type) {
        map_direction(spawn, type, mapping);
        map_formation(spawn, &mapping->transform);
    }
}

/* The path that gives the object its place, or NULL. */
static const LineRecord *carrier(const Directory *directory, const SpawnRecord *object)
{
    return is_spawn(object) && isnan(object->at.x) ? directory_path(directory, object) : NULL;
}

IdSet *mirror_twins(const Sheet *sheet)
{
    const TypeRecord *type = document_look(sheet->document);
    IdSet *selected = document_selection(sheet->document)->objects;
    IdSet *twins = ids_new();
    if (!type || !sheet->symmetric)
        return twins;
    g_autoptr(GPtrArray) objects = document_objects(sheet->document);
    for (guint i = 0; i < type->look->shapes->len; i++) {
        const ShapeRecord *shape = type->look->shapes->pdata[i];
        Line line = line_of(&shape->line);
        if (ids_has(selected, shape->record.id) || lines_mirror(&line, &line))
            continue;
        for (guint j = 0; j < objects->len; j++) {
            Line other = line_of(&((const ShapeRecord *)objects->pdata[j])->line);
            if (lines_mirror(&line, &other))
                ids_add(twins, shape->record.id);
        }
    }
    return twins;
}

void edit_transform(const Sheet *sheet, const char *name, Transform transform)
{
    Document *document = sheet->document;
    g_autoptr(GPtrArray) objects = document_objects(document);
    g_auto(Directory) directory = directory_of(document);
    g_autoptr(IdSet) twins = mirror_twins(sheet);
    g_autoptr(IdSet) ids = ids_copy(twins);
    for (guint i = 0; i < objects->len; i++) {
        const LineRecord *path = carrier(&directory, objects->pdata[i]);
        ids_add(ids, ((const Record *)objects->pdata[i])->id);
        if (path && !document_is_locked(document, path->record.id))
            ids_add(ids, path->record.id);
    }
    Mapping mapping = {sheet, transform, directory, twins};
    document_begin(document, name);
    document_write(document, tree_change(document_game(document), ids, map_object, &mapping));
    document_commit(document);
}

/* One spawn turns where it stands. With nothing to go by, any point will do. */
static Vec pivot_of(const Sheet *sheet)
{
    g_autoptr(GPtrArray) objects = document_objects(sheet->document);
    const SpawnRecord *spawn = objects->len == 1 ? objects->pdata[0] : NULL;
    if (spawn && is_spawn(spawn) && !isnan(spawn->at.x)) {
        const TypeRecord *type =
            record_list_find(document_game(sheet->document)->types, spawn->type);
        return type && type->values.grounded ? vec_add(spawn->at, sheet->ground) : spawn->at;
    }
    Extents extents = sheet_extents(sheet);
    Vec centre = extents.count > 0 ? box_centre(extents_bounds(&extents)) : vec(0, 0);
    free(extents.items);
    return vec_scale(vec_round_to(vec_scale(centre, 2), sheet->unit), 0.5);
}

void edit_turn(const Sheet *sheet, double degrees)
{
    Transform turn = transform_turn(pivot_of(sheet), degrees);
    turn.unit = fmod(degrees, 90) == 0 ? 0 : sheet->unit / 10;
    edit_transform(sheet, _("Rotate"), turn);
}

void edit_scale(const Sheet *sheet, double factor)
{
    Transform scale = transform_scale(pivot_of(sheet), vec(factor, factor));
    scale.unit = sheet->unit / 10;
    edit_transform(sheet, _("Scale"), scale);
}

void edit_flip(const Sheet *sheet, int axis)
{
    edit_transform(sheet, _("Flip"),
                   transform_scale(pivot_of(sheet), axis == 0 ? vec(-1, 1) : vec(1, -1)));
}

static double place_on(Box box, int axis, double share)
{
    Vec point = vec_mix(box.min, box.max, share);
    return axis == 0 ? point.x : point.y;
}

static const void *shift_object(const Record *record, void *shifts)
{
    const Vec *by = g_hash_table_lookup(shifts, GUINT_TO_POINTER(record->id));
    if (!by)
        return record;
    void *copy = record_copy(record);
    object_move(copy, *by);
    return copy;
}

/* Moves each of the extents' objects along the axis, until the point at `share` of its box is at
 * `first` plus `step` for each before it. */
static void line_up(const Sheet *sheet, const char *name, const Extents *extents, int axis,
                    double share, double first, double step)
{
    Document *document = sheet->document;
    g_autoptr(GPtrArray) objects = document_objects(document);
    g_auto(Directory) directory = directory_of(document);
    g_autoptr(GHashTable) shifts = g_hash_table_new(NULL, NULL);
    g_autofree Vec *all = g_new(Vec, (gsize)extents->count + 1);
    for (int i = 0; i < extents->count; i++) {
        double by =
            round_to(first + i * step - place_on(extents->items[i].box, axis, share), sheet->unit);
        all[i] = axis == 0 ? vec(by, 0) : vec(0, by);
        g_hash_table_insert(shifts, GUINT_TO_POINTER(extents->items[i].id), &all[i]);
    }
    for (guint i = 0; i < objects->len; i++) {
        const Record *object = objects->pdata[i];
        const LineRecord *path = carrier(&directory, objects->pdata[i]);
        Vec *by = g_hash_table_lookup(shifts, GUINT_TO_POINTER(object->id));
        if (path && by && !g_hash_table_contains(shifts, GUINT_TO_POINTER(path->record.id)) &&
            !document_is_locked(document, path->record.id))
            g_hash_table_insert(shifts, GUINT_TO_POINTER(path->record.id), by);
    }
    document_begin(document, name);
    document_write(document, tree_rewrite(document_game(document), shift_object, shifts));
    document_commit(document);
}

void edit_align(const Sheet *sheet, int axis, double share)
{
    Extents extents = sheet_extents(sheet);
    Box frame = sheet->look ? (Box){{0, 0}, {0, 0}} : sheet->layout->stage->field;
    if (extents.count > 1)
        frame = extents_bounds(&extents);
    line_up(sheet, _("Align"), &extents, axis, share, place_on(frame, axis, share), 0);
    free(extents.items);
}

static int compare_centres(const void *a, const void *b, void *axis)
{
    double first = place_on(((const Extent *)a)->box, *(int *)axis, 0.5);
    double second = place_on(((const Extent *)b)->box, *(int *)axis, 0.5);
    return COMPARE(first, second);
}

void edit_distribute(const Sheet *sheet, int axis)
{
    Extents extents = sheet_extents(sheet);
    if (extents.count > 2) {
        g_qsort_with_data(extents.items, extents.count, sizeof(Extent), compare_centres, &axis);
        double first = place_on(extents.items[0].box, axis, 0.5);
        double last = place_on(extents.items[extents.count - 1].box, axis, 0.5);
        line_up(sheet, _("Distribute"), &extents, axis, 0.5, first,
                (last - first) / (extents.count - 1));
    }
    free(extents.items);
}
