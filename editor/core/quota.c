#include "quota.h"

#include "files.h"
#include "json-limits.h"
#include "tree.h"
#include "value.h"

#include <glib/gi18n.h>

/* The most that a number, a word, an escape, and the punctuation and indent of an item take. */
enum { NUMBER_BYTES = 26, WORD_BYTES = 20, ESCAPE_BYTES = 6, ITEM_BYTES = 18 };

typedef struct {
    Bulk bulk;
    char *fault; /* the first */
} Count;

G_GNUC_PRINTF(2, 3)
static void complain(Count *count, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    if (!count->fault)
        count->fault = g_strdup_vprintf(format, arguments);
    va_end(arguments);
}

static void count_value(Count *count, int bytes)
{
    count->bulk.values++;
    count->bulk.bytes += bytes;
}

static void count_container(Count *count, int depth)
{
    count_value(count, ITEM_BYTES);
    count->bulk.containers++;
    if (depth > MOST_DEPTH)
        complain(count, _("a file cannot be nested more than %d deep"), MOST_DEPTH);
}

static void count_letters(Count *count, const char *text)
{
    for (const char *c = text; *c; c++)
        count->bulk.bytes += (guchar)*c < ' ' || *c == '"' || *c == '\\' ? ESCAPE_BYTES : 1;
    if (!g_utf8_validate(text, -1, NULL))
        complain(count, _("a text is not UTF-8"));
}

static void count_number(Count *count, const Row *row, double number)
{
    count_value(count, NUMBER_BYTES);
    if (!(number >= row->min && number <= row->max))
        complain(count, _("%s must be from %.12g to %.12g"), _(row->label), row->min, row->max);
}

static void count_list(Count *count, const Row *row, guint length, int depth)
{
    count_container(count, depth);
    if (length < row->min || length > row->max)
        complain(count, _("%s must have from %.0f to %.0f items"), _(row->label), row->min,
                 row->max);
}

static void count_points(Count *count, const Row *row, const GArray *points, int depth)
{
    const Row axis = {.label = row->label, .min = -MOST_COORDINATE, .max = MOST_COORDINATE};
    count_list(count, row, points->len, depth);
    for (guint i = 0; i < points->len; i++) {
        count_container(count, depth + 1);
        count_number(count, &axis, g_array_index(points, Vec, i).x);
        count_number(count, &axis, g_array_index(points, Vec, i).y);
    }
}

static void count_names(Count *count, const GPtrArray *map)
{
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < map->len; i++) {
        char *name = ((const Record *)map->pdata[i])->name;
        if (!name || !*name)
            complain(count, _("a name cannot be empty"));
        else if (!g_hash_table_add(seen, name))
            complain(count, _("the name “%s” is taken"), name);
        count_letters(count, name ? name : "");
    }
}

static bool is_written(const Record *record, const Row *row)
{
    return row->flags & ROW_REQUIRED || !record_is_default(record, row);
}

static void count_record(Count *count, const Record *record, const Record *twin, int depth);

static void count_children(Count *count, const Record *record, const Record *twin, const Row *row,
                           int depth)
{
    const void *own = *(void **)record_member(record, row);
    guint length = record_child_count(record, row);
    guint twins = twin && is_written(twin, row) ? record_child_count(twin, row) : 0;
    if (twins > 0 && own == *(void **)record_member(twin, row))
        return;
    if (row_is_list(row))
        count_list(count, row, length, depth++);
    if (row->kind == ROW_MAP)
        count_names(count, own);
    for (guint i = 0; i < length; i++)
        count_record(count, record_child(record, row, i),
                     i < twins ? record_child(twin, row, i) : NULL, depth);
}

static void count_member(Count *count, const Record *record, const Row *row, int depth)
{
    const void *member = record_member(record, row);
    switch (row->kind) {
    case ROW_NUMBER:
    case ROW_WHOLE:
        count_number(count, row, value_number(record, row, 0));
        break;
    case ROW_VEC:
        count_container(count, depth);
        count_number(count, row, value_number(record, row, 0));
        count_number(count, row, value_number(record, row, 1));
        break;
    case ROW_TEXT:
        count_value(count, 0);
        count_letters(count, *(char *const *)member ? *(char *const *)member : "");
        break;
    case ROW_WORDS:
        count_container(count, depth);
        for (unsigned bits = *(const unsigned *)member; bits; bits &= bits - 1)
            count_value(count, WORD_BYTES);
        break;
    case ROW_COLORS:
        count_list(count, row, (*(GArray *const *)member)->len, depth);
        for (guint i = 0; i < (*(GArray *const *)member)->len; i++)
            count_value(count, WORD_BYTES);
        break;
    case ROW_POINTS:
        count_points(count, row, *(GArray *const *)member, depth);
        break;
    default:
        count_value(count, WORD_BYTES);
    }
}

/* Counts all of the record but what it shares, in the same place, with `twin`, which may be NULL.
 */
static void count_record(Count *count, const Record *record, const Record *twin, int depth)
{
    if (record == twin)
        return;
    if (twin && twin->table != record->table)
        twin = NULL;
    count_container(count, depth);
    if (record->table->choice)
        count_value(count, ITEM_BYTES + WORD_BYTES);
    EACH_ROW (row, record->table) {
        if (!is_written(record, row))
            continue;
        count->bulk.bytes += ITEM_BYTES + (int64_t)strlen(row->key);
        if (row_has_records(row))
            count_children(count, record, twin, row, depth + 1);
        else
            count_member(count, record, row, depth + 1);
    }
}

/* Returns the first fault in what is new. */
static char *follow(Quota *quota, const GameRecord *game)
{
    Count added = {0};
    Count removed = {0};
    count_record(&added, (const Record *)game, (const Record *)quota->game, 1);
    if (quota->game)
        count_record(&removed, (const Record *)quota->game, (const Record *)game, 1);
    quota->bulk.bytes += added.bulk.bytes - removed.bulk.bytes;
    quota->bulk.containers += added.bulk.containers - removed.bulk.containers;
    quota->bulk.values += added.bulk.values - removed.bulk.values;
    GameRecord *old = quota->game;
    quota->game = record_ref(game);
    record_unref(old);
    g_free(removed.fault);
    return added.fault;
}

char *quota_check(Quota *quota, const GameRecord *before, const GameRecord *after)
{
    g_free(follow(quota, before));
    Bulk old = quota->bulk;
    char *fault = follow(quota, after);
    if (fault)
        return fault;
    if (quota->bulk.containers > MAX(old.containers, MOST_CONTAINERS))
        return g_strdup_printf(_("a file holds at most %d objects and arrays"), MOST_CONTAINERS);
    if (quota->bulk.values > MAX(old.values, MOST_VALUES))
        return g_strdup_printf(_("a file holds at most %d values"), MOST_VALUES);
    if (quota->bulk.bytes > MAX(old.bytes, MOST_FILE_BYTES))
        return g_strdup_printf(_("a file holds at most %d MiB"), MOST_FILE_BYTES >> 20);
    return NULL;
}

void quota_clear(Quota *quota)
{
    record_unref(quota->game);
    *quota = (Quota){0};
}
