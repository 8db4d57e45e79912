#include "sheet.h"

static const double LOOK_UNIT = 0.1;

void sheet_clear(Sheet *sheet)
{
    traces_clear(&sheet->shapes);
}

void sheet_update(Sheet *sheet, Document *document, Preview *preview)
{
    sheet_clear(sheet);
    *sheet = (Sheet){.document = document, .look = document_look(document), .unit = 1};
    if (sheet->look) {
        traces_add(&sheet->shapes, sheet->look->look->shapes, NULL);
        sheet->layout = preview_layout(preview);
        sheet->unit = LOOK_UNIT;
        sheet->traces.items = sheet->shapes.items;
        sheet->traces.count = sheet->shapes.count;
        return;
    }
    const World *world = preview_world(preview);
    const Layout *layout = preview_layout(preview);
    sheet->layout = layout;
    sheet->world = world->stage == layout->stage ? world : NULL;
    sheet->census = preview_census(preview);
    sheet->ground = preview_ground(preview);
    sheet->markers.items = layout->markers.items;
    sheet->markers.count = layout->markers.count;
    sheet->traces.items = layout->traces.items;
    sheet->traces.count = layout->traces.count;
}

Extents sheet_extents(const Sheet *sheet)
{
    IdSet *selected = document_selection(sheet->document)->objects;
    Extents extents = {0};
    if (ids_count(selected) == 0)
        return extents;
    EACH (const Marker, marker, sheet->markers) {
        RecordId id = marker->source;
        if (marker->mirror != MIRROR_NONE || !ids_has(selected, id))
            continue;
        if (extents.count == 0 || extents.items[extents.count - 1].id != id)
            ARRAY_PUSH(extents, (Extent){id, box_empty()});
        Box *box = &extents.items[extents.count - 1].box;
        *box = box_join(*box, marker_box(sheet->layout, marker, sheet->ground));
    }
    EACH (const Trace, trace, sheet->traces)
        if (ids_has(selected, trace->record->record.id))
            ARRAY_PUSH(extents,
                       (Extent){trace->record->record.id,
                                box_shift(trace->bounds, trace_shift(trace, sheet->ground))});
    return extents;
}

Box extents_bounds(const Extents *extents)
{
    Box bounds = box_empty();
    EACH (const Extent, extent, *extents)
        bounds = box_join(bounds, extent->box);
    return bounds;
}

/* The seconds until the field has reached the far side of a box on the ground. */
static double time_to_reach(const Stage *stage, Box box)
{
    Vec scroll = stage->scroll;
    Vec behind = vec_sub(stage->field.min, box.min);
    Vec ahead = vec_sub(stage->field.max, box.max);
    if (fabs(scroll.x) > fabs(scroll.y))
        return (scroll.x > 0 ? behind.x : ahead.x) / scroll.x;
    return (scroll.y > 0 ? behind.y : ahead.y) / scroll.y;
}

Box sheet_strip(const Sheet *sheet)
{
    const Stage *stage = sheet->layout->stage;
    if (vec_is_zero(stage->scroll))
        return stage->field;
    Box grounded = stage->field;
    EACH (const Wall, wall, stage->walls)
        grounded = box_join(grounded, wall->bounds);
    EACH (const Marker, marker, sheet->markers)
        if (stage->types.items[marker->type].grounded)
            grounded = box_join(grounded, marker_box(sheet->layout, marker, vec(0, 0)));
    double seconds = greater(seconds_of(sheet->layout->length), time_to_reach(stage, grounded));
    return box_join(stage->field, box_shift(stage->field, vec_scale(stage->scroll, -seconds)));
}

Box sheet_bounds(const Sheet *sheet)
{
    Box bounds =
        box_join(sheet->layout->stage->margin, box_shift(sheet_strip(sheet), sheet->ground));
    EACH (const Marker, marker, sheet->markers)
        bounds = box_join(bounds, marker_box(sheet->layout, marker, sheet->ground));
    EACH (const Trace, trace, sheet->traces)
        bounds = box_join(bounds, box_shift(trace->bounds, trace_shift(trace, sheet->ground)));
    return bounds;
}
