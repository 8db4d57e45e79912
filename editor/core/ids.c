#include "ids.h"

enum { PAGE_BYTES = IDS_PER_PAGE / 8 };

IdSet *ids_new(void)
{
    return g_atomic_rc_box_new0(IdSet);
}

IdSet *ids_ref(IdSet *ids)
{
    return g_atomic_rc_box_acquire(ids);
}

static void free_pages(gpointer data)
{
    IdSet *ids = data;
    for (int i = 0; i < ids->pages.count; i++)
        g_free(ids->pages.items[i]);
    free(ids->pages.items);
}

void ids_unref(IdSet *ids)
{
    g_atomic_rc_box_release_full(ids, free_pages);
}

static void flip(IdSet *ids, RecordId id)
{
    int index = (int)(id / IDS_PER_PAGE);
    while (ids->pages.count <= index)
        ARRAY_PUSH(ids->pages, NULL);
    if (!ids->pages.items[index])
        ids->pages.items[index] = g_malloc0(PAGE_BYTES);
    ids->pages.items[index][id % IDS_PER_PAGE / 8] ^= (uint8_t)(1 << id % 8);
}

void ids_add(IdSet *ids, RecordId id)
{
    if (ids_has(ids, id))
        return;
    flip(ids, id);
    ids->count++;
}

void ids_remove(IdSet *ids, RecordId id)
{
    if (!ids_has(ids, id))
        return;
    flip(ids, id);
    ids->count--;
}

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

IdSet *ids_copy(const IdSet *ids)
{
    IdSet *copy = ids_new();
    copy->count = ids->count;
    for (int i = 0; i < ids->pages.count; i++)
        ARRAY_PUSH(copy->pages, g_memdup2(ids->pages.items[i], PAGE_BYTES));
    return copy;
}
