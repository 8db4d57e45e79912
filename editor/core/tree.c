#include "tree.h"

#include "value.h"

typedef struct {
    Rewriter rewriter;
    void *data;
} Pass;

static const void *rewrite(const Record *record, const Pass *pass);

/* NULL if nothing in it changed. */
static GPtrArray *rewrite_list(const GPtrArray *list, const Pass *pass)
{
    GPtrArray *changed = NULL;
    for (guint i = 0; i < list->len; i++) {
        const void *item = rewrite(list->pdata[i], pass);
        bool kept = item == list->pdata[i];
        if (!kept && !changed) {
            changed = record_list_new(NULL);
            for (guint before = 0; before < i; before++)
                g_ptr_array_add(changed, record_ref(list->pdata[before]));
        }
        if (changed && item)
            g_ptr_array_add(changed, kept ? record_ref(item) : (void *)item);
    }
    return changed;
}

/* Makes `*copy` when it is first needed. */
static void rewrite_row(const Record *record, const Row *row, Record **copy, const Pass *pass)
{
    void *old = *(void **)record_member(record, row);
    if (!old)
        return;
    void *new = row_is_list(row) ? rewrite_list(old, pass) : (void *)rewrite(old, pass);
    if (row_is_list(row) ? !new : new == old)
        return;
    if (!*copy)
        *copy = record_copy(record);
    *(void **)record_member(*copy, row) = new;
    if (row_is_list(row))
        g_ptr_array_unref(old);
    else
        record_unref(old);
}

/* Answers as a Rewriter does. */
static const void *rewrite(const Record *record, const Pass *pass)
{
    Record *copy = NULL;
    const Table *table = record->table;
    for (int i = 0; i < table->row_count; i++)
        if (row_has_records(&table->rows[i]))
            rewrite_row(record, &table->rows[i], &copy, pass);
    const void *result = pass->rewriter(copy ? copy : record, pass->data);
    if (result != copy)
        record_unref(copy);
    return result;
}

void *tree_rewrite(const void *root, Rewriter rewriter, void *data)
{
    const void *result = rewrite(root, &(Pass){rewriter, data});
    return result == root ? record_ref(root) : (void *)result;
}

typedef struct {
    IdSet *ids;
    Change change;
    void *data;
} Changing;

static const void *change_chosen(const Record *record, void *data)
{
    const Changing *changing = data;
    if (!ids_has(changing->ids, record->id))
        return record;
    void *copy = record_copy(record);
    changing->change(copy, changing->data);
    return copy;
}

void *tree_change(const void *root, IdSet *ids, Change change, void *data)
{
    return tree_rewrite(root, change_chosen, &(Changing){ids, change, data});
}

static const void *remove_chosen(const Record *record, void *ids)
{
    return ids_has(ids, record->id) ? NULL : record;
}

void *tree_remove(const void *root, IdSet *ids)
{
    return tree_rewrite(root, remove_chosen, ids);
}

bool tree_key_equal(const void *a, const void *b, const Row *row)
{
    if (!row_has_records(row))
        return value_equal(row, record_member(a, row), record_member(b, row));
    guint count = record_child_count(a, row);
    if (count != record_child_count(b, row))
        return false;
    for (guint i = 0; i < count; i++)
        if (!tree_equal(record_child(a, row, i), record_child(b, row, i)))
            return false;
    return true;
}

bool tree_equal(const void *a, const void *b)
{
    const Record *first = a;
    const Record *second = b;
    if (a == b)
        return true;
    if (!a || !b || first->table != second->table || g_strcmp0(first->name, second->name) != 0)
        return false;
    for (int i = 0; i < first->table->row_count; i++)
        if (!tree_key_equal(a, b, &first->table->rows[i]))
            return false;
    return true;
}

/* Edits keep the order of what they leave, so one walk down both lists pairs the records. */
static size_t list_weight(const GPtrArray *list, const GPtrArray *other)
{
    size_t weight = list->len * sizeof(void *);
    guint next = 0;
    for (guint i = 0; i < list->len; i++) {
        const Record *item = list->pdata[i];
        const Record *twin = NULL;
        while (other && !twin && next < other->len) {
            const Record *candidate = other->pdata[next];
            if (candidate->id == item->id)
                twin = candidate;
            else if (other->len - next <= list->len - i)
                break;
            next++;
        }
        weight += tree_weight(item, twin);
    }
    return weight;
}

static size_t key_weight(const void *record, const void *other, const Row *row)
{
    bool pointer = row_has_records(row) || row->kind == ROW_TEXT || row->kind == ROW_POINTS;
    const void *value = pointer ? *(void **)record_member(record, row) : NULL;
    const void *twin = value && other ? *(void **)record_member(other, row) : NULL;
    if (!value || value == twin)
        return 0;
    if (row->kind == ROW_TEXT)
        return strlen(value);
    if (row->kind == ROW_POINTS)
        return ((const GArray *)value)->len * sizeof(Vec);
    return row_is_list(row) ? list_weight(value, twin) : tree_weight(value, twin);
}

size_t tree_weight(const void *tree, const void *other)
{
    if (tree == other)
        return 0;
    const Table *table = ((const Record *)tree)->table;
    if (other && ((const Record *)other)->table != table)
        other = NULL;
    size_t weight = table->size;
    for (int i = 0; i < table->row_count; i++)
        weight += key_weight(tree, other, &table->rows[i]);
    return weight;
}

GPtrArray *tree_own_list(GPtrArray **member)
{
    GPtrArray *own = record_list_new(*member);
    g_ptr_array_unref(*member);
    *member = own;
    return own;
}

const void *tree_list_find(const GPtrArray *list, RecordId id, guint *index)
{
    for (guint i = 0; i < list->len; i++) {
        if (((const Record *)list->pdata[i])->id != id)
            continue;
        if (index)
            *index = i;
        return list->pdata[i];
    }
    return NULL;
}

static bool extend_chain(GPtrArray *chain, const Record *record, RecordId id)
{
    g_ptr_array_add(chain, (void *)record);
    if (record->id == id)
        return true;
    EACH_ROW (row, record->table)
        for (guint i = 0; i < record_child_count(record, row); i++)
            if (extend_chain(chain, record_child(record, row, i), id))
                return true;
    g_ptr_array_remove_index(chain, chain->len - 1);
    return false;
}

GPtrArray *tree_chain(const void *root, RecordId id)
{
    GPtrArray *chain = g_ptr_array_new();
    extend_chain(chain, root, id);
    return chain;
}

const Table *record_list_table(const GPtrArray *records)
{
    const Table *table = records->len > 0 ? ((const Record *)records->pdata[0])->table : NULL;
    for (guint i = 1; i < records->len; i++)
        if (((const Record *)records->pdata[i])->table != table)
            return NULL;
    return table;
}
