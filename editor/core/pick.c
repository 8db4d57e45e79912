#include "pick.h"

#include "figures.h"
#include "placement.h"

typedef void (*SpawnVisitor)(const Spawn *spawn, Mirror mirror, Box box, void *data);

/* Visits those that touch the area. */
static void visit_spawns(const Sheet *sheet, Box area, SpawnVisitor visit, void *data)
{
    const Layout *layout = sheet->layout;
    EACH (const Marker, marker, sheet->markers) {
        Box box = marker_box(layout, marker, sheet->ground);
        if (box_overlaps(box, area) && document_offers(sheet->document, marker->source))
            visit(marker_spawn(layout, marker), marker->mirror, box, data);
    }
    if (!sheet->world)
        return;
    EACH (const int, stray, sheet->census->strays) {
        const Actor *actor = &sheet->world->actors.items[*stray];
        Box box = box_around(actor->at, layout->extents.items[actor->type]);
        if (!box_overlaps(box, area))
            continue;
        const Spawn *spawn = &layout->stage->spawns.items[actor->spawn];
        if (document_offers(sheet->document, spawn->source))
            visit(spawn, spawn_mirror(spawn, actor->member), box, data);
    }
}

typedef enum { LAYER_SPAWN, LAYER_LINE, LAYER_FILL } Layer;

typedef struct {
    Pick pick;
    Layer layer;
    double distance;
    int order;
} Hit;

typedef struct {
    const Sheet *sheet;
    Vec point;
    ARRAY(Hit) hits;
} Search;

static void add_hit(Search *search, Pick pick, Layer layer, double distance)
{
    Hit hit = {pick, layer, distance, search->hits.count};
    ARRAY_PUSH(search->hits, hit);
}

static void hit_spawn(const Spawn *spawn, Mirror mirror, Box box, void *data)
{
    Search *search = data;
    bool rides = search->sheet->layout->stage->types.items[spawn->type].grounded;
    Pick pick = {spawn->source, spawn_start(search->sheet->layout->stage, spawn),
                 rides ? search->sheet->ground : vec(0, 0), mirror, false};
    add_hit(search, pick, LAYER_SPAWN, vec_distance(box_centre(box), search->point));
}

static double trace_half_width(const Trace *trace)
{
    return trace->record->record.table == &track_table ? trace->record->width / 2 : 0;
}

static bool encloses(const Polyline *line, Vec point)
{
    bool inside = false;
    for (int i = 1; i < line->count; i++) {
        Vec a = line->items[i - 1];
        Vec b = line->items[i];
        if ((a.y > point.y) != (b.y > point.y) &&
            point.x < a.x + (point.y - a.y) / (b.y - a.y) * (b.x - a.x))
            inside = !inside;
    }
    return inside;
}

static Vec nearest_node(const LineKeys *keys, Vec point)
{
    Line line = line_of(keys);
    return line.points[line_nearest_point(&line, point)];
}

static void hit_trace(Search *search, const Trace *trace, double reach)
{
    const LineRecord *record = trace->record;
    Vec shift = trace_shift(trace, search->sheet->ground);
    Vec point = vec_sub(search->point, shift);
    double half = trace_half_width(trace);
    if (!box_contains(box_grow(trace->bounds, vec(half + reach, half + reach)), point) ||
        !document_offers(search->sheet->document, record->record.id))
        return;
    /* A track is picked by its two walls as well as by its centre line. */
    double distance = polyline_distance(&trace->line, point);
    distance = lesser(distance, fabs(distance - half));
    Pick pick = {record->record.id, nearest_node(&record->line, point), shift, MIRROR_NONE, true};
    if (distance <= reach)
        add_hit(search, pick, LAYER_LINE, distance);
    else if (search->sheet->look && record->line.closed && encloses(&trace->line, point))
        add_hit(search, pick, LAYER_FILL, 0);
}

static int compare_hits(const void *one, const void *other)
{
    const Hit *a = one;
    const Hit *b = other;
    if (a->layer != b->layer)
        return COMPARE(a->layer, b->layer);
    return a->distance != b->distance ? COMPARE(a->distance, b->distance)
                                      : COMPARE(b->order, a->order);
}

/* With the top hit first. Free the hits. */
static Search search_at(const Sheet *sheet, Vec point, double reach)
{
    Search search = {sheet, point, {0}};
    visit_spawns(sheet, box_around(point, vec(reach, reach)), hit_spawn, &search);
    EACH (const Trace, trace, sheet->traces)
        hit_trace(&search, trace, reach);
    ARRAY_SORT(search.hits, compare_hits);
    return search;
}

Pick pick_at(const Sheet *sheet, Vec point, double reach)
{
    Search search = search_at(sheet, point, reach);
    Pick pick = search.hits.count > 0 ? search.hits.items[0].pick : (Pick){0};
    free(search.hits.items);
    return pick;
}

Pick pick_of(const Sheet *sheet, Vec point, double reach, RecordId id)
{
    Search search = search_at(sheet, point, reach);
    Pick pick = {0};
    EACH (const Hit, hit, search.hits)
        if (hit->pick.id == id && !pick.id)
            pick = hit->pick;
    free(search.hits.items);
    return pick;
}

Pick pick_beneath(const Sheet *sheet, Vec point, double reach)
{
    IdSet *selected = document_selection(sheet->document)->objects;
    g_autoptr(IdSet) seen = ids_new();
    Search search = search_at(sheet, point, reach);
    Pick top = search.hits.count > 0 ? search.hits.items[0].pick : (Pick){0};
    Pick pick = top;
    bool next = false;
    EACH (const Hit, hit, search.hits) {
        if (ids_has(seen, hit->pick.id))
            continue;
        ids_add(seen, hit->pick.id);
        if (next)
            pick = hit->pick;
        next = ids_has(selected, hit->pick.id);
    }
    free(search.hits.items);
    return next ? top : pick;
}

static void add_spawn(const Spawn *spawn, Mirror mirror, Box box, void *ids)
{
    ids_add(ids, spawn->source);
}

/* They touch unless an axis of the box, or the segment's own line, lies between them. */
static bool segment_touches(Vec a, Vec b, Box box)
{
    Vec span = vec_sub(b, a);
    Vec half = vec_sub(box.max, box_centre(box));
    return box_overlaps(box_between(a, b), box) &&
           fabs(vec_cross(span, vec_sub(box_centre(box), a))) <=
               fabs(span.x) * half.y + fabs(span.y) * half.x;
}

static bool trace_touches(const Trace *trace, Box box)
{
    for (int i = 1; i < trace->line.count && box_overlaps(trace->bounds, box); i++)
        if (segment_touches(trace->line.items[i - 1], trace->line.items[i], box))
            return true;
    return false;
}

void pick_within(const Sheet *sheet, Box box, IdSet *ids)
{
    visit_spawns(sheet, box, add_spawn, ids);
    EACH (const Trace, trace, sheet->traces) {
        Box local = box_shift(box, vec_scale(trace_shift(trace, sheet->ground), -1));
        if (trace_touches(trace, local) &&
            document_offers(sheet->document, trace->record->record.id))
            ids_add(ids, trace->record->record.id);
    }
}

static void offer(const Sheet *sheet, const Record *record, GArray *ids)
{
    if (document_offers(sheet->document, record->id))
        g_array_append_vals(ids, &record->id, 1);
}

GArray *pick_all(const Sheet *sheet)
{
    const LevelRecord *level = document_level(sheet->document);
    GArray *ids = g_array_new(FALSE, FALSE, sizeof(RecordId));
    for (guint i = 0; !sheet->look && i < level_spawn_lists(level); i++) {
        const GPtrArray *spawns = level_spawns(level, i);
        for (guint j = 0; j < spawns->len; j++)
            offer(sheet, spawns->pdata[j], ids);
    }
    EACH (const Trace, trace, sheet->traces)
        offer(sheet, &trace->record->record, ids);
    return ids;
}
