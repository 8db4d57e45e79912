/* Sets of records, by id. A set is counted, and never changes once it has been handed on. */
#pragma once

#include "array.h"
#include "record.h"

/* Ids are given out in order, so a set is a bit for each, in pages that are made as needed. */
enum { IDS_PER_PAGE = 4096 };

typedef struct {
    ARRAY(uint8_t *) pages;
    guint count;
} IdSet;

IdSet *ids_new(void);
IdSet *ids_ref(IdSet *ids);
void ids_unref(IdSet *ids);

void ids_add(IdSet *ids, RecordId id);
void ids_remove(IdSet *ids, RecordId id);

static inline bool ids_has(const IdSet *ids, RecordId id)
{
    int index = (int)(id / IDS_PER_PAGE);
    const uint8_t *page = index < ids->pages.count ? ids->pages.items[index] : NULL;
    return page && (page[id % IDS_PER_PAGE / 8] >> id % 8 & 1);
}

static inline guint ids_count(const IdSet *ids)
{
    return ids->count;
}

IdSet *ids_one(RecordId id);
IdSet *ids_of(const GPtrArray *records);
IdSet *ids_copy(const IdSet *ids);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(IdSet, ids_unref)
