#include "layout.h"

#include "placement.h"
#include "renderer.h"
#include "tree.h"
#include "world.h"

/* A formation of thousands is marked by its first members, which keeps a layout small. */
enum { MOST_MARKERS_PER_SPAWN = 256, SECONDS_AFTER_LAST_SPAWN = 10, UNKNOWN = -1 };

static Vec extent_to(Vec extent, Vec point, bool turns)
{
    double reach = greater(fabs(point.x), fabs(point.y));
    Vec corner = turns ? vec(reach, reach) : vec(fabs(point.x), fabs(point.y));
    return vec(greater(extent.x, corner.x), greater(extent.y, corner.y));
}

/* Half the size of a box that holds the type's hit shape, its drawn shapes and its image. */
static Vec type_extent(const ActorType *type, Renderer *renderer)
{
    Vec extent = hit_extent(hit_shape(type, 0));
    EACH (const Shape, shape, type->look.shapes)
        for (int i = 0; i < shape->line.count; i++)
            extent = extent_to(extent, shape->line.points[i], type->look.rotate);
    if (renderer && type->used && type->look.sprite.image)
        extent = extent_to(extent, renderer_look_bounds(renderer, type).max, type->look.rotate);
    return extent;
}

static void add_markers(Layout *layout, int index)
{
    const Spawn *spawn = &layout->stage->spawns.items[index];
    int places = spawn->formation.kind == FORMATION_NONE ? 1 : spawn->count;
    int members = MIN(spawn_members(spawn, places), MOST_MARKERS_PER_SPAWN);
    for (int i = 0; i < members; i++) {
        Placement place = spawn_place(layout->stage, spawn, spawn_member(spawn, i, 0));
        ARRAY_PUSH(layout->markers, (Marker){place.at, place.direction, index, spawn->type,
                                             spawn->source, spawn_mirror(spawn, i)});
    }
    ARRAY_PUSH(layout->sources, spawn->source);
}

void traces_add(Traces *traces, const GPtrArray *lines, IdSet *only)
{
    for (guint i = 0; i < lines->len; i++) {
        const LineRecord *record = lines->pdata[i];
        if (only && !ids_has(only, record->record.id))
            continue;
        Line line = line_of(&record->line);
        Polyline flat = line_flatten(&line);
        ARRAY_PUSH(*traces, (Trace){record, flat, polyline_bounds(&flat)});
    }
}

void traces_clear(Traces *traces)
{
    EACH (Trace, trace, *traces)
        free(trace->line.items);
    free(traces->items);
    *traces = (Traces){0};
}

static void note_paths(const Stage *stage, int index, IdSet *paths)
{
    const Motion *motion = &stage->motions.items[index];
    bool swarm = motion->kind == MOTION_SWARM;
    if ((swarm || motion->kind == MOTION_PATH) && motion->path != NONE)
        ids_add(paths, stage->paths.items[motion->path].source);
    if (swarm && motion->dive != NONE)
        ids_add(paths, stage->paths.items[motion->dive].source);
}

static IdSet *used_paths(const Stage *stage)
{
    IdSet *paths = ids_new();
    EACH (const Spawn, spawn, stage->spawns)
        note_paths(stage, spawn->motion, paths);
    EACH (const ActorType, type, stage->types)
        if (type->used)
            note_paths(stage, type->motion, paths);
    return paths;
}

static int wave_length(const Stage *stage, const Wave *wave)
{
    int length = 0;
    for (int i = 0; i < wave->spawn_count; i++) {
        const Spawn *spawn = &stage->spawns.items[wave->first_spawn + i];
        int last = spawn_member_delay(spawn, spawn_members(spawn, spawn->count) - 1);
        int passes = spawn->times == NO_LIMIT || !isfinite(spawn->every)
                         ? 0
                         : ticks_of(greater(spawn->every, seconds_of(last)) * (spawn->times - 1));
        length = MAX(length, ticks_add(last, passes));
    }
    return length;
}

static int find_start(Layout *layout, WaveSpan *span)
{
    if (span->start != UNKNOWN)
        return span->start;
    span->start = NEVER; /* which is the answer for waves that wait in a ring */
    int from = 0;
    if (span->wave->after > ACTORS_WAVE) {
        WaveSpan *awaited = &layout->waves.items[span->wave->after - 1];
        from = ticks_add(ticks_add(find_start(layout, awaited), awaited->length),
                         PREVIEW_CLEAR_SECONDS * TICKS_PER_SECOND);
    }
    span->start = ticks_add(from, ticks_of(span->wave->start));
    return span->start;
}

static void add_waves(Layout *layout, const LevelRecord *level)
{
    for (guint i = 0; i < level->waves->len; i++) {
        const Wave *wave = &layout->stage->waves.items[ACTORS_WAVE + 1 + i];
        ARRAY_PUSH(layout->waves, (WaveSpan){level->waves->pdata[i], wave, UNKNOWN,
                                             wave_length(layout->stage, wave)});
    }
    int last = 0;
    EACH (WaveSpan, span, layout->waves) {
        int start = find_start(layout, span);
        int end = ticks_add(start, span->length);
        if (start < NEVER)
            last = MAX(last, end < NEVER ? end : start);
    }
    layout->length = ticks_add(last, SECONDS_AFTER_LAST_SPAWN * TICKS_PER_SECOND);
}

Layout *layout_new(const GameRecord *game, int level, Renderer *renderer)
{
    const LevelRecord *record = game->levels->pdata[level];
    Layout *layout = g_new0(Layout, 1);
    layout->stage = game_compile(game, level, NULL);
    EACH (const ActorType, type, layout->stage->types)
        ARRAY_PUSH(layout->extents, type_extent(type, renderer));
    ARRAY_RESERVE(layout->markers, layout->stage->spawns.count);
    for (int i = 0; i < layout->stage->spawns.count; i++)
        add_markers(layout, i);
    g_autoptr(IdSet) used = used_paths(layout->stage);
    traces_add(&layout->traces, record->tracks, NULL);
    traces_add(&layout->traces, record->walls, NULL);
    traces_add(&layout->traces, game->paths, used);
    traces_add(&layout->traces, record->paths, NULL);
    add_waves(layout, record);
    return layout;
}

void layout_free(Layout *layout)
{
    traces_clear(&layout->traces);
    free(layout->markers.items);
    free(layout->sources.items);
    free(layout->waves.items);
    free(layout->extents.items);
    stage_unref(layout->stage);
    g_free(layout);
}

const ActorType *layout_type(const Layout *layout, RecordId type)
{
    EACH (const ActorType, each, layout->stage->types)
        if (each->source == type)
            return each;
    return NULL;
}
