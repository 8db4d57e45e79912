/* What the edits of spawns and lines share. */
#pragma once

#include "document.h"
#include "references.h"

/* The types and paths that names lead to from a level, such as the open one, until the next change.
 */
typedef struct {
    GHashTable *types, *paths;
} Directory;

Directory directory_new(const GameRecord *game, const LevelRecord *level);
Directory directory_of(const Document *document);
void directory_clear(Directory *directory);

/* Each is NULL if there is none. The motion is the spawn's own, or else its type's. */
const TypeRecord *directory_type(const Directory *directory, const SpawnRecord *spawn);
const MotionRecord *directory_motion(const Directory *directory, const SpawnRecord *spawn);
const LineRecord *directory_path(const Directory *directory, const SpawnRecord *spawn);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Directory, directory_clear)

/* An object that is no spawn is a line: it can be read as a LineRecord as far as its `line`. */
static inline bool is_spawn(const void *object)
{
    return ((const Record *)object)->table == &spawn_table;
}

static inline bool table_is_line(const Table *table)
{
    return table == &wall_table || table == &path_table || table == &track_table ||
           table == &shape_table;
}

Namer *namer_for(const Document *document, Target target);

/* Sets the line of an unshared record. */
void line_keys_set(LineKeys *keys, const Line *line);

/* The sum, free of rounding noise and within what a file may hold. */
Vec point_moved(Vec point, Vec by);

/* Moves an unshared object. A spawn with no place of its own stays as it is. */
void object_move(void *object, Vec by);

/* If the unshared copy of a spawn has no place, gives it one `by` from the start of its path. */
void spawn_offset_from_path(SpawnRecord *copy, const Directory *directory,
                            const SpawnRecord *original, Vec by);

/* A new path with the name and the line of a path or track. */
Record *path_of(const Record *line);

/* The direction of a spawn that gives none. The type may be NULL. */
double usual_direction(const LevelRecord *level, const TypeRecord *type);
