#include "ids.h"

IdSet *ids_one(RecordId id)
{
    IdSet *ids = ids_new();
    ids_add(ids, id);
    return ids;
}

IdSet *ids_of(const GPtrArray *records)
{
    IdSet *ids = ids_new();
    for (guint i = 0; i < records->len; i++)
        ids_add(ids, ((const Record *)records->pdata[i])->id);
    return ids;
}

IdSet *ids_copy(IdSet *ids)
{
    IdSet *copy = ids_new();
    GHashTableIter iter;
    gpointer id = NULL;
    for (g_hash_table_iter_init(&iter, ids); g_hash_table_iter_next(&iter, &id, NULL);)
        g_hash_table_add(copy, id);
    return copy;
}
