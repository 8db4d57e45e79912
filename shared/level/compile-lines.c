/* Compiles paths, tracks and walls to straight segments, and motions, which may follow them. */
#include "compiler.h"
#include "corridor.h"

#include <glib/gi18n.h>

enum { MOST_FLAT_POINTS = 2000000, MOST_TRACK_EFFORT = 100000000 };

static bool has_room(Compiler *compiler, const LineRecord *record, int points)
{
    if (compiler->flat_points + points <= MOST_FLAT_POINTS) {
        compiler->flat_points += points;
        return true;
    }
    REPORT(compiler, SEVERITY_ERROR, "limit", record, NULL,
           _("the level's lines are past the limit of %d segments; a smooth one has %d a span"),
           MOST_FLAT_POINTS, SEGMENTS_PER_SPAN);
    return false;
}

/* Empty if the line cannot be had. */
static Polyline flatten(Compiler *compiler, const LineRecord *record)
{
    Line line = line_of(&record->line);
    if (line.count < 2 || !has_room(compiler, record, line_flat_count(&line)))
        return (Polyline){0};
    return line_flatten(&line);
}

static const Path *add_path(Compiler *compiler, const LineRecord *record)
{
    Path path = {.line = flatten(compiler, record),
                 .closed = record->line.closed,
                 .width = record->width,
                 .fill = record->record.table == &track_table ? record->fill : COLOR_UNSET,
                 .name = record->record.name,
                 .source = record->record.id};
    if (path.line.count == 0)
        return NULL;
    path.distances = allocate(path.line.count, sizeof(double));
    for (int i = 1; i < path.line.count; i++) {
        path.length += vec_distance(path.line.items[i - 1], path.line.items[i]);
        path.distances[i] = path.length;
    }
    int index = ARRAY_PUSH(compiler->stage->paths, path);
    names_add(compiler->paths, path.name, index);
    g_ptr_array_add(compiler->path_records, (void *)record);
    return &compiler->stage->paths.items[index];
}

/* Takes the line. */
static void add_wall(Compiler *compiler, const LineRecord *record, Polyline line, Color fill)
{
    if (line.count > 0)
        ARRAY_PUSH(compiler->stage->walls,
                   (Wall){line, polyline_bounds(&line), record->bounce, record->damage,
                          record->stroke, fill, record->record.id});
}

static void add_track(Compiler *compiler, const LineRecord *record)
{
    if (names_find(compiler->paths, record->record.name) != NONE)
        REPORT(compiler, SEVERITY_ERROR, "duplicate", record, NULL,
               _("the level has both a path and a track named \"%s\""), record->record.name);
    const Path *centre = add_path(compiler, record);
    if (!centre)
        return;
    Polylines sides = {0};
    if (compiler->track_effort > MOST_TRACK_EFFORT)
        REPORT(compiler, SEVERITY_ERROR, "limit", compiler->level, "tracks",
               _("together, the tracks are past the limit of how many points can lie within their "
                 "widths"));
    else if (!corridor_sides(&centre->line, record->width, &sides, &compiler->track_effort))
        REPORT(compiler, SEVERITY_ERROR, "limit", record, NULL,
               _("the track is past the limit of how many points can lie within its width"));
    EACH (Polyline, side, sides) {
        if (has_room(compiler, record, side->count))
            add_wall(compiler, record, *side, COLOR_UNSET);
        else
            free(side->items);
    }
    free(sides.items);
}

void compile_lines(Compiler *compiler)
{
    const LevelRecord *level = compiler->level;
    for (guint i = 0; i < level->paths->len; i++)
        add_path(compiler, level->paths->pdata[i]);
    for (guint i = 0; i < level->tracks->len; i++)
        add_track(compiler, level->tracks->pdata[i]);
    for (guint i = 0; i < compiler->game->paths->len; i++) {
        const LineRecord *path = compiler->game->paths->pdata[i];
        if (names_find(compiler->paths, path->record.name) == NONE)
            add_path(compiler, path);
    }
    for (guint i = 0; i < level->walls->len; i++) {
        const LineRecord *wall = level->walls->pdata[i];
        add_wall(compiler, wall, flatten(compiler, wall), wall->fill);
    }
}

static Line drawn_path(const Compiler *compiler, int path)
{
    return line_of(&((const LineRecord *)compiler->path_records->pdata[path])->line);
}

static int compare_pauses(const void *one, const void *other)
{
    const Pause *a = one;
    const Pause *b = other;
    return a->distance != b->distance ? COMPARE(a->distance, b->distance)
                                      : COMPARE(a->seconds, b->seconds);
}

static void compile_pauses(const Compiler *compiler, const MotionRecord *record, Motion *motion)
{
    Line drawn = drawn_path(compiler, motion->path);
    const double *distances = compiler->stage->paths.items[motion->path].distances;
    for (guint i = 0; i < record->pauses->len; i++) {
        const PauseRecord *pause = record->pauses->pdata[i];
        if (pause->point <= drawn.count)
            ARRAY_PUSH(motion->pauses, (Pause){distances[line_flat_index(&drawn, pause->point - 1)],
                                               pause->seconds});
    }
    ARRAY_SORT(motion->pauses, compare_pauses);
}

int compile_motion(Compiler *compiler, const MotionRecord *record)
{
    Motion motion = record->values;
    motion.kind = (MotionKind)record->record.table->tag;
    motion.path = names_find(compiler->paths, record->path);
    motion.dive = names_find(compiler->paths, record->dive);
    if (motion.kind == MOTION_SINE) {
        motion.vx = record->vx->values;
        motion.vy = record->vy->values;
    }
    if (motion.kind == MOTION_MARCH && isnan(motion.max_speed))
        motion.max_speed = motion.speed;
    if (motion.kind == MOTION_PATH && motion.path == NONE)
        motion.kind = MOTION_STILL;
    if (motion.kind == MOTION_PATH)
        compile_pauses(compiler, record, &motion);
    return ARRAY_PUSH(compiler->stage->motions, motion);
}

static void check_pauses(Compiler *compiler, const MotionRecord *record, int path)
{
    int points = drawn_path(compiler, path).count;
    for (guint i = 0; i < record->pauses->len; i++) {
        const PauseRecord *pause = record->pauses->pdata[i];
        if (pause->point > points)
            REPORT(compiler, SEVERITY_ERROR, "range", pause, "point",
                   _("the path \"%s\" has only %d points"), record->path, points);
    }
}

void compile_check_motion(Compiler *compiler, const MotionRecord *record)
{
    EACH_ROW (row, record->record.table) {
        if (row->target != TARGET_PATH)
            continue;
        const char *name = *(const char **)record_member(record, row);
        int path = names_find(compiler->paths, name);
        if (!name && !row->absent)
            REPORT(compiler, SEVERITY_ERROR, "missing", record, NULL,
                   _("the key \"%s\" is missing"), row->key);
        else if (name && path == NONE)
            names_report(compiler->problems, compiler->game, record, row, compiler->paths);
        else if (record->pauses)
            check_pauses(compiler, record, path);
    }
}
