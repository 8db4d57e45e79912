/* Sets of records, by id. A set is counted, and never changes once it has been handed on. */
#pragma once

#include "record.h"

typedef GHashTable IdSet;

static inline IdSet *ids_new(void)
{
    return g_hash_table_new(NULL, NULL);
}

static inline IdSet *ids_ref(IdSet *ids)
{
    return g_hash_table_ref(ids);
}

static inline void ids_unref(IdSet *ids)
{
    g_hash_table_unref(ids);
}

static inline void ids_add(IdSet *ids, RecordId id)
{
    g_hash_table_add(ids, GUINT_TO_POINTER(id));
}

static inline void ids_remove(IdSet *ids, RecordId id)
{
    g_hash_table_remove(ids, GUINT_TO_POINTER(id));
}

static inline bool ids_has(IdSet *ids, RecordId id)
{
    return g_hash_table_contains(ids, GUINT_TO_POINTER(id));
}

static inline guint ids_count(IdSet *ids)
{
    return g_hash_table_size(ids);
}

IdSet *ids_one(RecordId id);
IdSet *ids_of(const GPtrArray *records);
IdSet *ids_copy(IdSet *ids);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(IdSet, ids_unref)
