#include "record.h"

#include "look.h"

#include <stdatomic.h>

static RecordId new_id(void)
{
    static atomic_uint last;
    return ++last;
}

const Row *table_row(const Table *table, const char *key)
{
    EACH_ROW (row, table) {
        if (g_ascii_tolower(key[0]) == row->key[0] && g_ascii_strcasecmp(key, row->key) == 0)
            return row;
    }
    return NULL;
}

/* The name is released and shared with the record's head, whether or not a row leads to it. */
static bool is_name(const Row *row)
{
    return row->offset == offsetof(Record, name);
}

static bool holds_pointer(const Row *row)
{
    return row->kind >= ROW_TEXT;
}

static void release(void *member, const Row *row)
{
    if (!holds_pointer(row) || !*(void **)member)
        return;
    if (row->kind == ROW_TEXT)
        g_ref_string_release(*(GRefString **)member);
    else if (row->kind == ROW_RECORD)
        record_unref(*(Record **)member);
    else if (row->kind == ROW_LIST || row->kind == ROW_MAP)
        g_ptr_array_unref(*(GPtrArray **)member);
    else
        g_array_unref(*(GArray **)member);
}

static void acquire(void *member, const Row *row)
{
    if (!holds_pointer(row) || !*(void **)member)
        return;
    if (row->kind == ROW_TEXT)
        g_ref_string_acquire(*(GRefString **)member);
    else if (row->kind == ROW_RECORD)
        record_ref(*(Record **)member);
    else if (row->kind == ROW_LIST || row->kind == ROW_MAP)
        g_ptr_array_ref(*(GPtrArray **)member);
    else
        g_array_ref(*(GArray **)member);
}

static void set_default(void *member, const Row *row)
{
    switch (row->kind) {
    case ROW_NUMBER:
        *(double *)member = row->initial;
        break;
    case ROW_WHOLE:
    case ROW_WORD:
    case ROW_WORDS:
        *(int *)member = (int)row->initial;
        break;
    case ROW_BOOL:
        *(bool *)member = row->initial != 0;
        break;
    case ROW_COLOR:
        *(Color *)member = (Color)row->initial;
        break;
    case ROW_VEC:
        *(Vec *)member = vec(row->initial, row->initial);
        break;
    case ROW_TEXT:
        *(GRefString **)member = NULL;
        break;
    case ROW_COLORS:
    case ROW_POINTS:
        *(GArray **)member =
            g_array_new(FALSE, FALSE, row->kind == ROW_COLORS ? sizeof(Color) : sizeof(Vec));
        break;
    case ROW_RECORD:
        *(Record **)member = row->flags & ROW_OPTIONAL ? NULL : record_new(row->table);
        break;
    case ROW_LIST:
    case ROW_MAP:
        *(GPtrArray **)member = record_list_new(NULL);
        break;
    }
}

void *record_new(const Table *table)
{
    if (table->variants)
        table = table->variants[0];
    Record *record = g_malloc0(table->size);
    record->table = table;
    record->id = new_id();
    g_atomic_ref_count_init(&record->references);
    EACH_ROW (row, table)
        set_default(record_member(record, row), row);
    return record;
}

void *record_copy(const void *record)
{
    const Record *original = record;
    /* Around the count, which another thread may be changing. */
    Record *copy = g_malloc(original->table->size);
    *copy = (Record){.table = original->table, .id = original->id, .note = original->note};
    memcpy(copy + 1, original + 1, original->table->size - sizeof(Record));
    g_atomic_ref_count_init(&copy->references);
    copy->name = original->name ? g_ref_string_acquire(original->name) : NULL;
    EACH_ROW (row, copy->table) {
        if (!is_name(row))
            acquire(record_member(copy, row), row);
    }
    return copy;
}

static void duplicate_children(Record *copy, const Row *row)
{
    void *member = record_member(copy, row);
    void *fresh = NULL;
    if (row->kind == ROW_RECORD) {
        fresh = record_duplicate(*(Record **)member);
    } else {
        fresh = record_list_new(NULL);
        for (guint i = 0; i < record_child_count(copy, row); i++)
            g_ptr_array_add(fresh, record_duplicate(record_child(copy, row, i)));
    }
    release(member, row);
    *(void **)member = fresh;
}

void *record_duplicate(const void *record)
{
    Record *copy = record_copy(record);
    copy->id = new_id();
    EACH_ROW (row, copy->table) {
        if (record_child_count(record, row) > 0)
            duplicate_children(copy, row);
    }
    return copy;
}

void *record_ref(const void *record)
{
    Record *shared = (Record *)record;
    g_atomic_ref_count_inc(&shared->references);
    return shared;
}

void record_unref(void *record)
{
    Record *head = record;
    if (!head || !g_atomic_ref_count_dec(&head->references))
        return;
    record_set_text(&head->name, NULL);
    EACH_ROW (row, head->table)
        release(record_member(head, row), row);
    g_free(head);
}

static bool is_initial(double number, const Row *row)
{
    return isnan(row->initial) ? isnan(number) : number == row->initial;
}

static bool is_all_default(const Record *record)
{
    if (record->table->choice && record->table != record->table->choice->variants[0])
        return false;
    EACH_ROW (row, record->table) {
        if (!record_is_default(record, row))
            return false;
    }
    return true;
}

bool record_is_default(const void *record, const Row *row)
{
    const void *member = record_member(record, row);
    switch (row->kind) {
    case ROW_NUMBER:
        return is_initial(*(const double *)member, row);
    case ROW_WHOLE:
    case ROW_WORD:
    case ROW_WORDS:
        return *(const int *)member == (int)row->initial;
    case ROW_BOOL:
        return *(const bool *)member == (row->initial != 0);
    case ROW_COLOR:
        return *(const Color *)member == (Color)row->initial;
    case ROW_VEC:
        return is_initial(((const Vec *)member)->x, row) &&
               is_initial(((const Vec *)member)->y, row);
    case ROW_TEXT:
        return !*(GRefString *const *)member;
    case ROW_COLORS:
    case ROW_POINTS:
        return (*(GArray *const *)member)->len == 0;
    case ROW_RECORD:
        return row->flags & ROW_OPTIONAL ? !*(Record *const *)member
                                         : is_all_default(*(Record *const *)member);
    case ROW_LIST:
    case ROW_MAP:
        break;
    }
    return record_child_count(record, row) == 0;
}

void record_reset(void *record, const Row *row)
{
    release(record_member(record, row), row);
    set_default(record_member(record, row), row);
}

void record_set_text(GRefString **member, const char *text)
{
    GRefString *old = *member;
    *member = text ? g_ref_string_new(text) : NULL;
    if (old)
        g_ref_string_release(old);
}

GPtrArray *record_list_new(const GPtrArray *from)
{
    GPtrArray *list = g_ptr_array_new_full(from ? from->len : 0, record_unref);
    for (guint i = 0; from && i < from->len; i++)
        g_ptr_array_add(list, record_ref(from->pdata[i]));
    return list;
}

void *record_list_find(const GPtrArray *list, const char *name)
{
    for (guint i = 0; name && i < list->len; i++) {
        if (g_strcmp0(((Record *)list->pdata[i])->name, name) == 0)
            return list->pdata[i];
    }
    return NULL;
}

guint record_child_count(const void *record, const Row *row)
{
    if (row->kind == ROW_RECORD)
        return *(Record **)record_member(record, row) != NULL;
    if (row->kind == ROW_LIST || row->kind == ROW_MAP)
        return (*(GPtrArray **)record_member(record, row))->len;
    return 0;
}

void *record_child(const void *record, const Row *row, guint index)
{
    void *member = *(void **)record_member(record, row);
    return row->kind == ROW_RECORD ? member : ((GPtrArray *)member)->pdata[index];
}

void record_walk(const void *record, void (*visit)(const Record *record, void *data), void *data)
{
    visit(record, data);
    EACH_ROW (row, ((const Record *)record)->table) {
        guint count = record_child_count(record, row);
        for (guint i = 0; i < count; i++)
            record_walk(record_child(record, row, i), visit, data);
    }
}
