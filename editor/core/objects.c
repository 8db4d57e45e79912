#include "objects.h"

#include "tree.h"
#include "trig.h"
#include "value.h"

static GHashTable *index_by_name(const GameRecord *game, const LevelRecord *level, Target target)
{
    g_autoptr(GPtrArray) records = reference_candidates(game, level, target);
    GHashTable *index = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = records->len; i-- > 0;)
        g_hash_table_replace(index, ((Record *)records->pdata[i])->name, records->pdata[i]);
    return index;
}

static const void *look_up(GHashTable *index, const char *name)
{
    return name ? g_hash_table_lookup(index, name) : NULL;
}

Directory directory_new(const GameRecord *game, const LevelRecord *level)
{
    return (Directory){index_by_name(game, level, TARGET_TYPE),
                       index_by_name(game, level, TARGET_PATH)};
}

Directory directory_of(const Document *document)
{
    return directory_new(document_game(document), document_level(document));
}

void directory_clear(Directory *directory)
{
    g_hash_table_unref(directory->types);
    g_hash_table_unref(directory->paths);
}

const TypeRecord *directory_type(const Directory *directory, const SpawnRecord *spawn)
{
    return look_up(directory->types, spawn->type);
}

const MotionRecord *directory_motion(const Directory *directory, const SpawnRecord *spawn)
{
    const TypeRecord *type = spawn->motion ? NULL : directory_type(directory, spawn);
    return type ? type->motion : spawn->motion;
}

const LineRecord *directory_path(const Directory *directory, const SpawnRecord *spawn)
{
    const MotionRecord *motion = directory_motion(directory, spawn);
    return motion ? look_up(directory->paths, motion->path) : NULL;
}

Namer *namer_for(const Document *document, Target target)
{
    g_autoptr(GPtrArray) taken =
        reference_candidates(document_game(document), document_level(document), target);
    return namer_new(taken);
}

void line_keys_set(LineKeys *keys, const Line *line)
{
    GArray *points = g_array_sized_new(FALSE, FALSE, sizeof(Vec), (guint)line->count);
    g_array_append_vals(points, line->points, (guint)line->count);
    g_array_unref(keys->points);
    *keys = (LineKeys){points, line->closed, line->smooth};
}

Vec point_moved(Vec point, Vec by)
{
    return point_limit(vec(number_add(point.x, by.x), number_add(point.y, by.y)));
}

void object_move(void *object, Vec by)
{
    if (is_spawn(object)) {
        SpawnRecord *spawn = object;
        if (!isnan(spawn->at.x))
            spawn->at = point_moved(spawn->at, by);
        return;
    }
    LineKeys *keys = &((LineRecord *)object)->line;
    Line line = line_of(keys);
    line_keys_set(keys, &line);
    for (int i = 0; i < line.count; i++)
        g_array_index(keys->points, Vec, i) = point_moved(g_array_index(keys->points, Vec, i), by);
}

void spawn_offset_from_path(SpawnRecord *copy, const Directory *directory,
                            const SpawnRecord *original, Vec by)
{
    const LineRecord *path = isnan(copy->at.x) ? directory_path(directory, original) : NULL;
    if (!path || vec_is_zero(by))
        return;
    Line line = line_of(&path->line);
    bool from_end = directory_motion(directory, original)->values.backwards && !line.closed;
    copy->at = point_moved(line.points[from_end ? line.count - 1 : 0], by);
}

Record *path_of(const Record *line)
{
    if (line->table == &path_table)
        return record_duplicate(line);
    LineRecord *path = record_new(&path_table);
    Line points = line_of(&((const LineRecord *)line)->line);
    line_keys_set(&path->line, &points);
    record_set_text(&path->record.name, line->name);
    return &path->record;
}

double usual_direction(const LevelRecord *level, const TypeRecord *type)
{
    return angle_wrap(role_direction(type ? type->values.role : ROLE_ENEMY, level->forward));
}
