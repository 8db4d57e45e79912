#include "handles.h"

#include "edit-keys.h"
#include "edit-transform.h"
#include "objects.h"
#include "placement.h"
#include "trig.h"
#include "value.h"

#include <glib/gi18n.h>

/* In screen pixels. */
enum { FRAME_GAP = 10, KNOB_GAP = 24, SIDE_GAP = 16, ARROW_GAP = 42, LEAST_SIDE = 30 };
enum { ANGLE_STEP = 15, PLAIN_SPACING = 40, MOST_IN_LINE = 500 };

static void add_frame(Box box, double pixel, Handles *handles)
{
    Vec centre = box_centre(box);
    Vec half = vec_sub(box.max, centre);
    Vec out = vec_add(half, vec(FRAME_GAP * pixel, FRAME_GAP * pixel));
    for (int x = -1; x <= 1; x++) {
        for (int y = -1; y <= 1; y++) {
            bool flat = (x && half.x == 0) || (y && half.y == 0);
            double along = x ? half.y : half.x;
            bool cramped = !(x && y) && along > 0 && along < LEAST_SIDE * pixel / 2;
            if ((x || y) && !flat && !cramped)
                ARRAY_PUSH(*handles,
                           (Handle){HANDLE_SCALE, vec_add(centre, vec(x * out.x, y * out.y)),
                                    centre, vec(x, y), box});
        }
    }
    ARRAY_PUSH(*handles, (Handle){.kind = HANDLE_ROTATE,
                                  .at = {centre.x, centre.y - out.y - KNOB_GAP * pixel},
                                  .root = centre});
}

static void add_width(const Sheet *sheet, RecordId id, Handles *handles)
{
    EACH (const Trace, trace, sheet->traces) {
        if (trace->record->record.id != id || trace->record->record.table != &track_table)
            continue;
        int middle = trace->record->line.smooth ? SEGMENTS_PER_SPAN / 2 : 0;
        Vec a = trace->line.items[middle];
        Vec b = trace->line.items[middle + 1];
        Vec root = vec_add(vec_mix(a, b, 0.5), sheet->ground);
        Vec side = vec_right(vec_unit(vec_sub(b, a)));
        ARRAY_PUSH(*handles, (Handle){.kind = HANDLE_WIDTH,
                                      .at = vec_along(root, side, trace->record->width / 2),
                                      .root = root,
                                      .side = side});
    }
}

static void add_formation(const Spawn *spawn, Box box, Vec root, double pixel, Handles *handles)
{
    FormationKind kind = spawn->formation.kind;
    Vec far = vec_add(box.max, vec(SIDE_GAP * pixel, SIDE_GAP * pixel));
    Vec centre = box_centre(box);
    if (kind == FORMATION_GRID || (kind == FORMATION_NONE && spawn->count == 1)) {
        ARRAY_PUSH(*handles, (Handle){.kind = HANDLE_COLUMNS, .at = {far.x, centre.y}, root});
        ARRAY_PUSH(*handles, (Handle){.kind = HANDLE_ROWS, .at = {centre.x, far.y}, root});
    }
    if (kind != FORMATION_NONE && spawn->count > 1)
        ARRAY_PUSH(*handles, (Handle){.kind = HANDLE_SPACING, .at = far, root});
}

static void add_spawn(const Sheet *sheet, const Spawn *spawn, Box box, double pixel,
                      Handles *handles)
{
    const Stage *stage = sheet->layout->stage;
    const ActorType *type = &stage->types.items[spawn->type];
    Vec root = vec_add(spawn_start(stage, spawn), type->grounded ? sheet->ground : vec(0, 0));
    Vec way = heading_of(spawn->direction);
    Vec edge = {(way.x > 0 ? box.max.x : box.min.x) - root.x,
                (way.y > 0 ? box.max.y : box.min.y) - root.y};
    double reach =
        lesser(way.x == 0 ? INFINITY : edge.x / way.x, way.y == 0 ? INFINITY : edge.y / way.y);
    Vec tip = vec_along(root, way, greater(reach, 0) + ARROW_GAP * pixel);
    ARRAY_PUSH(*handles, (Handle){.kind = HANDLE_DIRECTION, .at = tip, root, way});
    if (type->role != ROLE_PLAYER)
        add_formation(spawn, box, root, pixel, handles);
}

static const Spawn *find_spawn(const Sheet *sheet, RecordId id)
{
    for (int i = 0; i < sheet->layout->sources.count; i++)
        if (sheet->layout->sources.items[i] == id)
            return &sheet->layout->stage->spawns.items[i];
    return NULL;
}

Box handles_find(const Sheet *sheet, double pixel, Handles *handles)
{
    Extents extents = sheet_extents(sheet);
    Box box = extents_bounds(&extents);
    bool single =
        extents.count == 1 && ids_count(document_selection(sheet->document)->objects) == 1;
    RecordId id =
        single && document_offers(sheet->document, extents.items[0].id) ? extents.items[0].id : 0;
    const Spawn *spawn = id ? find_spawn(sheet, id) : NULL;
    free(extents.items);
    handles->count = 0;
    if (spawn)
        add_spawn(sheet, spawn, box, pixel, handles);
    if (spawn || box_is_empty(box) || (single && !id))
        return box_empty();
    add_width(sheet, id, handles);
    add_frame(box, pixel, handles);
    return box_grow(box, vec(FRAME_GAP * pixel, FRAME_GAP * pixel));
}

/* By how much one axis grows when the edge on that side is pulled. It never comes to nothing. */
static double stretch(double low, double high, double side, double travel, double grid)
{
    if (side == 0)
        return 1;
    double fixed = side > 0 ? low : high;
    double edge = side > 0 ? high : low;
    double length = round_to(edge + travel, grid) - fixed;
    return (length == 0 ? side * grid : length) / (edge - fixed);
}

static char *pull_scale(const Sheet *sheet, const Handle *handle, Pull pull)
{
    Box box = handle->box;
    Vec side = handle->side;
    Vec size = vec_sub(box.max, box.min);
    Vec factors = {stretch(box.min.x, box.max.x, side.x, pull.travel.x, pull.grid),
                   stretch(box.min.y, box.max.y, side.y, pull.travel.y, pull.grid)};
    Vec pivot = vec_along(handle->root, vec(side.x * size.x, side.y * size.y), -0.5);
    if (sheet->symmetric && box.min.x == -box.max.x) {
        factors.x = 2 * factors.x - 1;
        pivot.x = 0;
    }
    if (pull.even)
        factors.x = factors.y = fabs(factors.x - 1) > fabs(factors.y - 1) ? factors.x : factors.y;
    Transform scale = transform_scale(pivot, factors);
    scale.unit = sheet->unit;
    edit_transform(sheet, handle_step_name(handle->kind), scale);
    return g_strdup_printf(_("%.0f × %.0f px"), fabs(size.x * factors.x), fabs(size.y * factors.y));
}

static double pulled_angle(const Handle *handle, Pull pull)
{
    Vec arm = vec_sub(vec_add(handle->at, pull.travel), handle->root);
    return angle_wrap(round_to(angle_of(arm), pull.snapping ? ANGLE_STEP : 1));
}

static char *pull_rotate(const Sheet *sheet, const Handle *handle, Pull pull)
{
    double degrees = angle_between(0, pulled_angle(handle, pull));
    Transform turn = transform_turn(handle->root, degrees);
    turn.unit = sheet->unit;
    edit_transform(sheet, handle_step_name(handle->kind), turn);
    return g_strdup_printf(_("%.0f°"), degrees);
}

static void set_pair(void *record, const char *key, Vec pair)
{
    value_set_key(record, key, 0, pair.x);
    value_set_key(record, key, 1, pair.y);
}

typedef struct {
    const Handle *handle;
    Pull pull;
    double usual; /* the direction of a spawn that gives none */
    char *words;
} Pulling;

/* The columns and rows that the grid has. */
static Vec grid_size(const SpawnRecord *spawn)
{
    int columns = MIN(spawn->formation->values.columns, spawn->count);
    int rows = (spawn->count + columns - 1) / columns;
    return vec(columns, rows);
}

/* From the first member to the spawn's place. */
static Vec grid_half(const SpawnRecord *spawn)
{
    Vec size = grid_size(spawn);
    Vec spacing = spawn->formation->values.spacing;
    return vec((size.x - 1) * spacing.x / 2, (size.y - 1) * spacing.y / 2);
}

static double pulled_count(double count, double travel, double spacing)
{
    double step = spacing == 0 ? PLAIN_SPACING : fabs(spacing);
    return clamp(count + round(travel / step), 1, greater(count, MOST_IN_LINE));
}

/* A spacing that `gaps` steps of lead to the handle. Half the grid keeps it fine enough. */
static double pulled_gap(double spacing, double travel, double gaps, double grid)
{
    if (gaps <= 0)
        return spacing;
    double step = greater(round(grid / 2), 1);
    double size = greater(round_to(fabs(spacing) + travel / gaps, step), step);
    return spacing < 0 ? -size : size;
}

/* The first member stays where it is. */
static char *pull_grid(SpawnRecord *spawn, HandleKind kind, Pull pull)
{
    Formation *grid = &spawn->formation->values;
    Vec size = grid_size(spawn);
    Vec before = grid_half(spawn);
    if (kind == HANDLE_SPACING) {
        Vec spacing = {pulled_gap(grid->spacing.x, pull.travel.x, size.x - 1, pull.grid),
                       pulled_gap(grid->spacing.y, pull.travel.y, size.y - 1, pull.grid)};
        if (pull.even)
            spacing.x = spacing.y = size.x > 1 ? spacing.x : spacing.y;
        set_pair(spawn->formation, "spacing", spacing);
    } else {
        if (kind == HANDLE_COLUMNS)
            size.x = pulled_count(size.x, pull.travel.x, grid->spacing.x);
        else
            size.y = pulled_count(size.y, pull.travel.y, grid->spacing.y);
        value_set_key(spawn->formation, "columns", 0, size.x);
        value_set_key(spawn, "count", 0, size.x * size.y);
    }
    object_move(spawn, vec_sub(grid_half(spawn), before));
    return g_strdup_printf(_("%.0f × %.0f, spaced %g × %g px"), size.x, size.y, grid->spacing.x,
                           grid->spacing.y);
}

static char *pull_spread(SpawnRecord *spawn, const Pulling *pulling)
{
    FormationRecord *formation = spawn->formation;
    const Formation *values = &formation->values;
    int kind = formation->record.table->tag;
    Pull pull = pulling->pull;
    Vec travel = pull.travel;
    Vec way = heading_of(isnan(spawn->direction) ? pulling->usual : spawn->direction);
    if (kind == FORMATION_RING) {
        value_set_key(formation, "radius", 0,
                      round_to(values->radius + (travel.x + travel.y) / 2, pull.grid));
        return g_strdup_printf(_("Radius %g px"), values->radius);
    }
    if (kind == FORMATION_SCATTER) {
        set_pair(formation, "size", vec_round_to(vec_along(values->size, travel, 2), pull.grid));
        return g_strdup_printf(_("%.0f × %.0f px"), values->size.x, values->size.y);
    }
    Vec old = values->spacing;
    if (kind == FORMATION_V) {
        double pairs = floor(spawn->count / 2.0);
        if (fabs(way.x) > fabs(way.y))
            travel = vec(travel.y, travel.x);
        set_pair(formation, "spacing",
                 vec(pulled_gap(old.x, travel.x, pairs, pull.grid),
                     pulled_gap(old.y, travel.y, pairs, pull.grid)));
    } else {
        if (isnan(old.x))
            old = vec_turn(vec(-PLAIN_SPACING, 0), way);
        double ends = (old.x + old.y < 0 ? -2.0 : 2.0) / (spawn->count - 1);
        set_pair(formation, "spacing", vec_round_to(vec_along(old, travel, ends), 1));
    }
    return g_strdup_printf(_("Spaced %g × %g px"), values->spacing.x, values->spacing.y);
}

static void pull_spawn(SpawnRecord *spawn, Pulling *pulling)
{
    if (pulling->handle->kind == HANDLE_DIRECTION) {
        double degrees = pulled_angle(pulling->handle, pulling->pull);
        spawn->direction = degrees == pulling->usual ? NAN : degrees;
        pulling->words = g_strdup_printf(_("%.0f°"), degrees);
        return;
    }
    FormationRecord *old = spawn->formation;
    spawn->formation = old ? record_copy(old) : record_new(&formation_table);
    if (spawn->formation->record.table->tag == FORMATION_GRID)
        pulling->words = pull_grid(spawn, pulling->handle->kind, pulling->pull);
    else
        pulling->words = pull_spread(spawn, pulling);
    if (!old && spawn->count == 1)
        record_reset(spawn, table_row(&spawn_table, "formation"));
    record_unref(old);
}

static void pull_object(void *record, void *data)
{
    Pulling *pulling = data;
    if (is_spawn(record)) {
        pull_spawn(record, pulling);
        return;
    }
    LineRecord *track = record;
    Pull pull = pulling->pull;
    double width = track->width + 2 * vec_dot(pull.travel, pulling->handle->side);
    value_set_key(track, "width", 0, greater(round_to(width, pull.grid), pull.grid));
    pulling->words = g_strdup_printf(_("%g px wide"), track->width);
}

char *handle_pull(const Sheet *sheet, const Handle *handle, Pull pull)
{
    if (handle->kind == HANDLE_SCALE)
        return pull_scale(sheet, handle, pull);
    if (handle->kind == HANDLE_ROTATE)
        return pull_rotate(sheet, handle, pull);
    Document *document = sheet->document;
    g_autoptr(GPtrArray) objects = document_objects(document);
    const SpawnRecord *object = objects->pdata[0];
    Pulling pulling = {handle, pull, 0, NULL};
    if (is_spawn(object))
        pulling.usual =
            usual_direction(document_level(document),
                            record_list_find(document_game(document)->types, object->type));
    document_begin(document, handle_step_name(handle->kind));
    edit_record(document, object->record.id, pull_object, &pulling);
    document_commit(document);
    return pulling.words;
}

static const struct {
    const char *step, *hint;
} words[] = {
    [HANDLE_SCALE] = {N_("Scale"), N_("Drag to scale · Shift keeps the proportions")},
    [HANDLE_ROTATE] = {N_("Rotate"), N_("Drag to rotate · Ctrl inverts snapping")},
    [HANDLE_DIRECTION] = {N_("Change Direction"), N_("Drag to set the way that it heads")},
    [HANDLE_COLUMNS] = {N_("Change Columns"), N_("Drag to add or remove columns")},
    [HANDLE_ROWS] = {N_("Change Rows"), N_("Drag to add or remove rows")},
    [HANDLE_SPACING] = {N_("Change Spacing"), N_("Drag to spread the formation")},
    [HANDLE_WIDTH] = {N_("Change Width"), N_("Drag to set the width of the track")},
};

const char *handle_step_name(HandleKind kind)
{
    return _(words[kind].step);
}

const char *handle_hint(HandleKind kind)
{
    return _(words[kind].hint);
}
