#include "pick.h"

#include "tree.h"

typedef void (*SpawnVisitor)(const Spawn *spawn, Box box, void *data);

static void visit_spawns(Preview *preview, SpawnVisitor visit, void *data)
{
    const World *world = preview_world(preview);
    const Layout *layout = preview_layout(preview);
    Vec ground = preview_ground(preview);
    EACH (const Marker, marker, layout->markers)
        visit(marker_spawn(layout, marker), marker_box(layout, marker, ground), data);
    if (world->stage != layout->stage)
        return;
    EACH (const Actor, actor, world->actors)
        visit(&world->stage->spawns.items[actor->spawn],
              box_around(actor->at, layout->extents.items[actor->type]), data);
}

typedef struct {
    Vec point;
    double reach, distance;
    Pick pick;
} Nearest;

static void try_spawn(const Spawn *spawn, Box box, void *data)
{
    Nearest *nearest = data;
    if (!box_contains(box_grow(box, vec(nearest->reach, nearest->reach)), nearest->point))
        return;
    double distance = vec_distance(box_centre(box), nearest->point);
    if (distance > nearest->distance)
        return;
    nearest->distance = distance;
    nearest->pick = (Pick){spawn->source, isnan(spawn->at.x) ? vec(0, 0) : spawn->at};
}

static double trace_distance(const Trace *trace, Vec point)
{
    double distance = polyline_distance(&trace->line, point);
    /* A track is picked by its two walls as well as by its centre line. */
    if (trace->record->record.table == &track_table)
        distance = lesser(distance, fabs(distance - trace->record->width / 2));
    return distance;
}

Pick pick_at(Preview *preview, Vec point, double reach)
{
    Nearest nearest = {point, reach, INFINITY, {0}};
    visit_spawns(preview, try_spawn, &nearest);
    if (nearest.pick.id)
        return nearest.pick;
    Vec ground = preview_ground(preview);
    const Layout *layout = preview_layout(preview);
    EACH (const Trace, trace, layout->traces) {
        double distance = trace_distance(trace, vec_sub(point, trace_shift(trace, ground)));
        if (distance <= reach) {
            reach = distance;
            nearest.pick = (Pick){trace->record->record.id, trace->line.items[0]};
        }
    }
    return nearest.pick;
}

typedef struct {
    Box box;
    IdSet *ids;
} Band;

static void try_band(const Spawn *spawn, Box box, void *data)
{
    const Band *band = data;
    if (box_overlaps(box, band->box))
        ids_add(band->ids, spawn->source);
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

void pick_within(Preview *preview, Box box, IdSet *ids)
{
    visit_spawns(preview, try_band, &(Band){box, ids});
    Vec ground = preview_ground(preview);
    const Layout *layout = preview_layout(preview);
    EACH (const Trace, trace, layout->traces) {
        Vec shift = trace_shift(trace, ground);
        Box local = {vec_sub(box.min, shift), vec_sub(box.max, shift)};
        for (int i = 1; i < trace->line.count; i++)
            if (segment_touches(trace->line.items[i - 1], trace->line.items[i], local))
                ids_add(ids, trace->record->record.id);
    }
}

IdSet *pick_all(Preview *preview, const LevelRecord *level)
{
    IdSet *ids = ids_of(level->actors);
    for (guint i = 0; i < level->waves->len; i++) {
        const GPtrArray *spawns = ((const WaveRecord *)level->waves->pdata[i])->spawns;
        for (guint j = 0; j < spawns->len; j++)
            ids_add(ids, ((const Record *)spawns->pdata[j])->id);
    }
    const Layout *layout = preview_layout(preview);
    EACH (const Trace, trace, layout->traces)
        ids_add(ids, trace->record->record.id);
    return ids;
}
