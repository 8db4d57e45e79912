/* What all records share. A record is a counted struct that begins with a Record. Once anything
 * else can see it, it never changes, and nor do its arrays: to edit, copy it and each record above
 * it, and give the copy new arrays. So threads may share a game, and undo is a swap of roots. */
#pragma once

#include "table.h"

#include <stdint.h>

/* Unique in the process and never 0. Copies keep it, so it names one thing through all edits. */
typedef uint32_t RecordId;

typedef struct {
    const Table *table;
    gatomicrefcount references;
    RecordId id;
    GRefString *name; /* its key in a map, or its `name`; or NULL */
    GRefString *note;
} Record;

/* These take and give `void *` so that any record's own type will do, as with GObject. */

/* With every default and a new id. For a choice, the first variant. */
void *record_new(const Table *table);

/* To edit: the same id, sharing its texts, arrays and children. */
void *record_copy(const void *record);

/* An equal record with new ids all through. */
void *record_duplicate(const void *record);

void *record_ref(const void *record);

/* NULL is ignored. */
void record_unref(void *record);

/* The row's member, whose type RowKind gives. */
static inline void *record_member(const void *record, const Row *row)
{
    return (char *)record + row->offset;
}

/* Whether the key is left out of a saved file, unless it is required. */
bool record_is_default(const void *record, const Row *row);

/* Sets the key of an unshared record back to its default. */
void record_reset(void *record, const Row *row);

/* Sets a text of an unshared record to a copy of `text`, which may be NULL. */
void record_set_text(GRefString **member, const char *text);

/* A list for a ROW_LIST or ROW_MAP, holding its own references to the records of `from`, which may
 * be NULL. */
GPtrArray *record_list_new(const GPtrArray *from);

/* The first record of that name in the list, or NULL. */
void *record_list_find(const GPtrArray *list, const char *name);

/* How many records the row holds, and each of them. */
guint record_child_count(const void *record, const Row *row);
void *record_child(const void *record, const Row *row, guint index);

/* Calls `visit` on the record and then on all within it, in saved order. */
void record_walk(const void *record, void (*visit)(const Record *record, void *data), void *data);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Record, record_unref)
