#include "edit-lines.h"

#include "edit-keys.h"
#include "figures.h"
#include "objects.h"

#include <glib/gi18n.h>

static int compare_nodes(const void *one, const void *other)
{
    const Node *a = one;
    const Node *b = other;
    return a->line != b->line ? COMPARE(a->line, b->line) : COMPARE(a->index, b->index);
}

void nodes_sort(Nodes *nodes)
{
    ARRAY_SORT(*nodes, compare_nodes);
    int kept = 0;
    for (int i = 0; i < nodes->count; i++)
        if (kept == 0 || compare_nodes(&nodes->items[kept - 1], &nodes->items[i]) != 0)
            nodes->items[kept++] = nodes->items[i];
    nodes->count = kept;
}

bool nodes_has(const Nodes *nodes, Node node)
{
    return nodes->count > 0 &&
           bsearch(&node, nodes->items, (size_t)nodes->count, sizeof node, compare_nodes);
}

static IdSet *lines_of(const Nodes *nodes)
{
    IdSet *ids = ids_new();
    EACH (const Node, node, *nodes)
        ids_add(ids, node->line);
    return ids;
}

/* Pauses */

typedef struct {
    const GameRecord *before, *after;
    RecordId open;
    const LevelRecord *old_level, *new_level;
} Renumbering;

static const void *renumber_motion(const Record *record, void *data)
{
    const Renumbering *r = data;
    const MotionRecord *motion = (const MotionRecord *)record;
    if (record->table->choice != &motion_table || !motion->pauses || motion->pauses->len == 0)
        return record;
    const LineRecord *old = reference_follow(r->before, r->old_level, TARGET_PATH, motion->path);
    const LineRecord *new = reference_follow(r->after, r->new_level, TARGET_PATH, motion->path);
    if (!old || !new || old->line.points == new->line.points)
        return record;
    Line from = line_of(&old->line);
    Line to = line_of(&new->line);
    MotionRecord *copy = record_copy(record);
    GPtrArray *pauses = tree_own_list(&copy->pauses);
    for (guint i = 0; i < pauses->len; i++) {
        PauseRecord *pause = record_copy(pauses->pdata[i]);
        pause->point = line_nearest_point(&to, from.points[MIN(pause->point, from.count) - 1]) + 1;
        record_unref(pauses->pdata[i]);
        pauses->pdata[i] = pause;
    }
    return copy;
}

/* A type's paths are looked up from the open level. */
static const void *renumber_within(const Record *record, void *data)
{
    Renumbering r = *(Renumbering *)data;
    if (record->table != &level_table && record->table != &type_table)
        return record;
    RecordId level = record->table == &level_table ? record->id : r.open;
    r.old_level = tree_list_find(r.before->levels, level, NULL);
    r.new_level = tree_list_find(r.after->levels, level, NULL);
    Record *new = tree_rewrite(record, renumber_motion, &r);
    if (new == record)
        record_unref(new);
    return new;
}

/* Writes a game in which lines have gained, lost or reordered points, and takes it. */
static void write_reshaped(Document *document, GameRecord *game)
{
    Renumbering r = {document_game(document), game, document_level(document)->record.id, 0, 0};
    document_write(document, tree_rewrite(game, renumber_within, &r));
    record_unref(game);
}

/* Nodes */

/* The nodes at the mirror images of the given ones, on a symmetric sheet. Free the items. */
static Nodes images_of(const Sheet *sheet, const Nodes *nodes)
{
    const TypeRecord *type = sheet->symmetric ? document_look(sheet->document) : NULL;
    Nodes images = {0};
    for (int n = 0; type && n < nodes->count; n++) {
        const GPtrArray *shapes = type->look->shapes;
        const ShapeRecord *own = tree_list_find(shapes, nodes->items[n].line, NULL);
        if (!own)
            continue;
        Vec image = vec_mirror(line_of(&own->line).points[nodes->items[n].index]);
        for (guint i = 0; i < shapes->len && image.x != 0; i++) {
            const ShapeRecord *shape = shapes->pdata[i];
            Line line = line_of(&shape->line);
            int index = line_nearest_point(&line, image);
            if (vec_equal(line.points[index], image))
                ARRAY_PUSH(images, (Node){shape->record.id, index});
        }
    }
    nodes_sort(&images);
    return images;
}

typedef struct {
    const Nodes *nodes;
    Nodes images;
    bool symmetric;
    Vec by;
} NodeEdit;

static IdSet *lines_touched(const NodeEdit *edit)
{
    IdSet *ids = lines_of(edit->nodes);
    EACH (const Node, node, edit->images)
        ids_add(ids, node->line);
    return ids;
}

static void move_nodes(void *record, void *data)
{
    const NodeEdit *edit = data;
    LineRecord *owner = record;
    Line line = line_of(&owner->line);
    line_keys_set(&owner->line, &line);
    for (int i = 0; i < line.count; i++) {
        Vec *point = &g_array_index(owner->line.points, Vec, i);
        bool chosen = nodes_has(edit->nodes, (Node){owner->record.id, i});
        bool image = nodes_has(&edit->images, (Node){owner->record.id, i});
        Vec by = edit->by;
        if (image && (!chosen || point->x < 0))
            by = vec_mirror(by);
        if (edit->symmetric && point->x == 0)
            by.x = 0;
        if (chosen || image)
            *point = point_moved(*point, by);
    }
}

void edit_move_nodes(const Sheet *sheet, const Nodes *nodes, Vec by)
{
    Document *document = sheet->document;
    NodeEdit edit = {nodes, images_of(sheet, nodes), sheet->symmetric, by};
    g_autoptr(IdSet) ids = lines_touched(&edit);
    document_begin(document, _("Move Nodes"));
    document_write(document, tree_change(document_game(document), ids, move_nodes, &edit));
    document_commit(document);
    free(edit.images.items);
}

typedef struct {
    NodeEdit edit;
    IdSet *lines, *kept;
} Deletion;

static const void *delete_nodes(const Record *record, void *data)
{
    const Deletion *deletion = data;
    if (!ids_has(deletion->lines, record->id))
        return record;
    Line line = line_of(&((const LineRecord *)record)->line);
    Polyline left = {0};
    for (int i = 0; i < line.count; i++)
        if (!nodes_has(deletion->edit.nodes, (Node){record->id, i}) &&
            !nodes_has(&deletion->edit.images, (Node){record->id, i}))
            ARRAY_PUSH(left, line.points[i]);
    LineRecord *copy = left.count >= 2 ? record_copy(record) : NULL;
    line = line_through(&left, line.closed && left.count > 2, line.smooth);
    if (copy)
        line_keys_set(&copy->line, &line);
    else
        ids_remove(deletion->kept, record->id);
    free(left.items);
    return copy;
}

void edit_delete_nodes(const Sheet *sheet, const Nodes *nodes)
{
    Document *document = sheet->document;
    NodeEdit edit = {.nodes = nodes, .images = images_of(sheet, nodes)};
    g_autoptr(IdSet) lines = lines_touched(&edit);
    Deletion deletion = {edit, lines, ids_copy(document_selection(document)->objects)};
    document_begin(document, _("Delete Nodes"));
    write_reshaped(document, tree_rewrite(document_game(document), delete_nodes, &deletion));
    document_select_objects(document, deletion.kept);
    document_commit(document);
    free(edit.images.items);
}

typedef struct {
    int after;
    Vec at;
} Insertion;

static void insert_point(void *record, void *data)
{
    const Insertion *insertion = data;
    LineKeys *keys = &((LineRecord *)record)->line;
    Line line = line_of(keys);
    line_keys_set(keys, &line);
    g_array_insert_vals(keys->points, (guint)insertion->after + 1, &insertion->at, 1);
}

static void insert_into(Document *document, Node after, Vec at)
{
    g_autoptr(IdSet) ids = ids_one(after.line);
    write_reshaped(document, tree_change(document_game(document), ids, insert_point,
                                         &(Insertion){after.index, at}));
}

/* Between the mirror images of the new node's neighbours, wherever those follow each other. */
static void insert_image(Document *document, Node added)
{
    const GPtrArray *shapes = document_look(document)->look->shapes;
    Line own = line_of(&((const ShapeRecord *)tree_list_find(shapes, added.line, NULL))->line);
    Vec image = vec_mirror(own.points[added.index]);
    Vec a = vec_mirror(own.points[added.index - 1]);
    Vec b = vec_mirror(own.points[(added.index + 1) % own.count]);
    for (guint i = 0; i < shapes->len; i++) {
        const ShapeRecord *shape = shapes->pdata[i];
        Line line = line_of(&shape->line);
        for (int j = 0; j < line.count - !line.closed; j++) {
            Vec from = line.points[j];
            Vec to = line.points[(j + 1) % line.count];
            if ((vec_equal(from, a) && vec_equal(to, b)) ||
                (vec_equal(from, b) && vec_equal(to, a))) {
                insert_into(document, (Node){shape->record.id, j}, image);
                return;
            }
        }
    }
}

void edit_insert_node(const Sheet *sheet, Node after, Vec at)
{
    document_begin(sheet->document, _("Add Node"));
    insert_into(sheet->document, after, at);
    if (sheet->symmetric)
        insert_image(sheet->document, (Node){after.line, after.index + 1});
    document_commit(sheet->document);
}

/* Splitting and joining */

typedef struct {
    const Nodes *nodes;
    IdSet *lines, *selected;
    Namer *namer;
} Splitting;

/* The first piece keeps the line's id and name. */
static void add_piece(GPtrArray *list, const LineRecord *whole, const Polyline *points, bool first,
                      Splitting *splitting)
{
    LineRecord *piece = first ? record_copy(whole) : record_duplicate(whole);
    Line line = line_through(points, false, whole->line.smooth);
    line_keys_set(&piece->line, &line);
    if (!first && reference_target(&piece->record) == TARGET_PATH)
        record_set_text(&piece->record.name, namer_take(splitting->namer, whole->record.name));
    ids_add(splitting->selected, piece->record.id);
    g_ptr_array_add(list, piece);
}

static void add_pieces(GPtrArray *list, const LineRecord *whole, Splitting *splitting)
{
    Line line = line_of(&whole->line);
    int start = 0;
    while (line.closed && !nodes_has(splitting->nodes, (Node){whole->record.id, start}))
        start++;
    int end = line.closed ? start + line.count : line.count - 1;
    Polyline points = {0};
    bool first = true;
    for (int i = start; i <= end; i++) {
        Node node = {whole->record.id, i % line.count};
        ARRAY_PUSH(points, line.points[node.index]);
        if (points.count < 2 || (i < end && !nodes_has(splitting->nodes, node)))
            continue;
        add_piece(list, whole, &points, first, splitting);
        first = false;
        points.items[0] = line.points[node.index];
        points.count = 1;
    }
    free(points.items);
}

static const void *split_children(const Record *record, void *data)
{
    Splitting *splitting = data;
    Record *parent = NULL;
    EACH_ROW (row, record->table) {
        if (!row_is_list(row) || !table_is_line(row->table))
            continue;
        GPtrArray *list = record_list_new(NULL);
        bool changed = false;
        for (guint i = 0; i < record_child_count(record, row); i++) {
            const LineRecord *child = record_child(record, row, i);
            bool splits = ids_has(splitting->lines, child->record.id);
            if (splits)
                add_pieces(list, child, splitting);
            else
                g_ptr_array_add(list, record_ref(child));
            changed |= splits;
        }
        if (changed && !parent)
            parent = record_copy(record);
        if (changed) {
            GPtrArray **member = record_member(parent, row);
            g_ptr_array_unref(*member);
            *member = g_ptr_array_ref(list);
        }
        g_ptr_array_unref(list);
    }
    return parent ? parent : record;
}

void edit_split(Document *document, const Nodes *nodes)
{
    g_autoptr(IdSet) lines = lines_of(nodes);
    g_autoptr(Namer) namer = namer_for(document, TARGET_PATH);
    Splitting splitting = {nodes, lines, ids_copy(document_selection(document)->objects), namer};
    document_begin(document, _("Split"));
    write_reshaped(document, tree_rewrite(document_game(document), split_children, &splitting));
    document_select_objects(document, splitting.selected);
    document_commit(document);
}

bool edit_can_join(const Document *document)
{
    if (ids_count(document_selection(document)->objects) != 2)
        return false;
    g_autoptr(GPtrArray) objects = document_objects(document);
    if (objects->len != 2)
        return false;
    const LineRecord *a = objects->pdata[0];
    const LineRecord *b = objects->pdata[1];
    const GPtrArray *shared = document_game(document)->paths;
    bool same_owner =
        !tree_list_find(shared, a->record.id, NULL) == !tree_list_find(shared, b->record.id, NULL);
    return !is_spawn(a) && a->record.table == b->record.table && same_owner && !a->line.closed &&
           !b->line.closed;
}

static void append_points(Polyline *points, const Line *line, bool backwards)
{
    for (int i = 0; i < line->count; i++) {
        Vec point = line->points[backwards ? line->count - 1 - i : i];
        if (i > 0 || points->count == 0 || !vec_equal(points->items[points->count - 1], point))
            ARRAY_PUSH(*points, point);
    }
}

/* The first keeps its way round. Free the items. */
static Polyline joined(const LineRecord *first, const LineRecord *second, const Nodes *nodes)
{
    Line a = line_of(&first->line);
    Line b = line_of(&second->line);
    int best = 0;
    double least = INFINITY;
    for (int ends = 0; ends < 4; ends++) {
        Node from = {first->record.id, ends & 1 ? 0 : a.count - 1};
        Node to = {second->record.id, ends & 2 ? b.count - 1 : 0};
        double cost = vec_distance(a.points[from.index], b.points[to.index]) -
                      4.0 * MOST_COORDINATE * (nodes_has(nodes, from) + nodes_has(nodes, to));
        if (cost < least) {
            least = cost;
            best = ends;
        }
    }
    Polyline points = {0};
    if (best & 1)
        append_points(&points, &b, !(best & 2));
    append_points(&points, &a, false);
    if (!(best & 1))
        append_points(&points, &b, best & 2);
    return points;
}

static void set_line(void *record, void *line)
{
    line_keys_set(&((LineRecord *)record)->line, line);
}

/* Renaming finds the references that lead to the path, and a name of its own tells them apart. */
static void redirect(Document *document, RecordId path, const char *to)
{
    g_autofree char *unique = g_uuid_string_random();
    g_autoptr(GPtrArray) chain = tree_chain(document_game(document), path);
    edit_rename(document, chain->pdata[chain->len - 1], unique, NULL);
    document_write(document, references_replace(document_game(document), TARGET_PATH, unique, to));
}

void edit_join(Document *document, const Nodes *nodes)
{
    if (!edit_can_join(document))
        return;
    g_autoptr(GPtrArray) objects = document_objects(document);
    const LineRecord *first = objects->pdata[0];
    const LineRecord *second = objects->pdata[1];
    Polyline points = joined(first, second, nodes);
    bool ring = points.count > 3 && vec_equal(points.items[0], points.items[points.count - 1]);
    Line line = {points.items, points.count - ring, ring, first->line.smooth};
    IdSet *kept = ids_one(first->record.id);
    RecordId id = second->record.id;
    g_autoptr(IdSet) gone = ids_one(id);
    g_autofree char *name =
        reference_target(&first->record) == TARGET_PATH ? g_strdup(first->record.name) : NULL;
    document_begin(document, _("Join"));
    /* Both become the whole line for a moment, so that the pauses on each find their points. */
    write_reshaped(document, tree_change(document_game(document),
                                         document_selection(document)->objects, set_line, &line));
    if (name)
        redirect(document, id, name);
    document_write(document, tree_remove(document_game(document), gone));
    document_select_objects(document, kept);
    document_commit(document);
    free(points.items);
}

/* Whole lines */

static void close_line(void *record, void *closed)
{
    if (is_spawn(record))
        return;
    LineKeys *keys = &((LineRecord *)record)->line;
    Line line = line_of(keys);
    line.closed = *(bool *)closed;
    if (line.closed && line.count > 2 && vec_equal(line.points[0], line.points[line.count - 1]))
        line.count--;
    line_keys_set(keys, &line);
}

static void smooth_line(void *record, void *smooth)
{
    if (!is_spawn(record))
        ((LineRecord *)record)->line.smooth = *(bool *)smooth;
}

/* A closed line keeps its start. */
static void reverse_line(void *record, void *unused)
{
    if (is_spawn(record))
        return;
    LineKeys *keys = &((LineRecord *)record)->line;
    Line line = line_of(keys);
    Polyline points = {0};
    for (int i = 0; i < line.count; i++)
        ARRAY_PUSH(points, line.points[(line.count - i - !line.closed) % line.count]);
    line.points = points.items;
    line_keys_set(keys, &line);
    free(points.items);
}

static void change_lines(Document *document, const char *name, Change change, void *data)
{
    document_begin(document, name);
    write_reshaped(document, tree_change(document_game(document),
                                         document_selection(document)->objects, change, data));
    document_commit(document);
}

void edit_set_closed(Document *document, bool closed)
{
    change_lines(document, closed ? _("Close Line") : _("Open Line"), close_line, &closed);
}

void edit_set_smooth(Document *document, bool smooth)
{
    change_lines(document, smooth ? C_("undo step", "Smooth") : _("Straighten"), smooth_line,
                 &smooth);
}

void edit_reverse(Document *document)
{
    change_lines(document, _("Reverse"), reverse_line, NULL);
}
