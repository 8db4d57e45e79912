/* Makes new trees of records from old ones, sharing all that stays the same. Each function takes
 * one pass, however many records it changes, and returns a new reference. */
#pragma once

#include "ids.h"

/* Gives the record itself to keep it, a new record to replace it, or NULL to remove it. */
typedef const void *(*Rewriter)(const Record *record, void *data);

/* Alters an unshared copy. */
typedef void (*Change)(void *record, void *data);

/* Offers each record to the rewriter, after those within it. */
void *tree_rewrite(const void *root, Rewriter rewriter, void *data);

void *tree_change(const void *root, IdSet *ids, Change change, void *data);
void *tree_remove(const void *root, IdSet *ids);

/* Whether two records, which may be NULL, would be saved alike. Ids do not count. */
bool tree_equal(const void *a, const void *b);

/* The same for one key of two records. */
bool tree_key_equal(const void *a, const void *b, const Row *row);

/* Roughly the bytes of `tree` that it does not share with `other`, which may be NULL. */
size_t tree_weight(const void *tree, const void *other);

/* Gives an unshared record a list of its own in place of that member, and returns it. */
GPtrArray *tree_own_list(GPtrArray **member);

/* The record of the list with that id, or NULL. `index` may be NULL. */
const void *tree_list_find(const GPtrArray *list, RecordId id, guint *index);

/* The records from the root down to the one with that id, borrowed; none if it is not there. */
GPtrArray *tree_chain(const void *root, RecordId id);

/* The table that all of the records have; NULL if they differ, or there are none. */
const Table *record_list_table(const GPtrArray *records);

/* A new list of the one record. */
static inline GPtrArray *record_list_of(const void *record)
{
    GPtrArray *list = record_list_new(NULL);
    g_ptr_array_add(list, record_ref(record));
    return list;
}

static inline bool row_is_list(const Row *row)
{
    return row->kind == ROW_LIST || row->kind == ROW_MAP;
}

static inline bool row_has_records(const Row *row)
{
    return row->kind == ROW_RECORD || row_is_list(row);
}
