#include "write.h"

#include "json-text.h"
#include "look.h"

/* The items between a pair of brackets: on one line, or on a line each. */
typedef struct {
    GString *out;
    int depth; /* of the line that the opening bracket is on */
    bool line_each;
    int count;
} Items;

static void write_record(GString *out, const Record *record, int depth);

static void break_line(GString *out, int depth)
{
    g_string_append_c(out, '\n');
    for (int i = 0; i < 2 * depth; i++)
        g_string_append_c(out, ' ');
}

static Items open_items(GString *out, char bracket, int depth, bool line_each)
{
    g_string_append_c(out, bracket);
    return (Items){out, depth, line_each, 0};
}

/* `key` is NULL in a list. */
static void begin_item(Items *items, const char *key)
{
    if (items->count > 0)
        g_string_append_c(items->out, ',');
    if (items->line_each)
        break_line(items->out, items->depth + 1);
    else if (items->count > 0)
        g_string_append_c(items->out, ' ');
    items->count++;
    if (key) {
        json_append_text(items->out, key);
        g_string_append(items->out, ": ");
    }
}

static void close_items(Items *items, char bracket)
{
    if (items->line_each && items->count > 0)
        break_line(items->out, items->depth);
    g_string_append_c(items->out, bracket);
}

static void write_vec(GString *out, Vec v)
{
    g_string_append_c(out, '[');
    json_append_number(out, v.x);
    g_string_append(out, ", ");
    json_append_number(out, v.y);
    g_string_append_c(out, ']');
}

static void write_color(GString *out, Color color)
{
    if ((color & 0xff) == 0xff)
        g_string_append_printf(out, "\"#%06x\"", (unsigned)(color >> 8));
    else
        g_string_append_printf(out, "\"#%08x\"", (unsigned)color);
}

static void write_words(GString *out, const Word *words, unsigned bits)
{
    Items items = open_items(out, '[', 0, false);
    for (int i = 0; words[i].word; i++) {
        if (bits >> i & 1) {
            begin_item(&items, NULL);
            json_append_text(out, words[i].word);
        }
    }
    close_items(&items, ']');
}

static void write_array(GString *out, const Row *row, const GArray *array)
{
    Items items = open_items(out, '[', 0, false);
    for (guint i = 0; i < array->len; i++) {
        begin_item(&items, NULL);
        if (row->kind == ROW_COLORS)
            write_color(out, g_array_index(array, Color, i));
        else
            write_vec(out, g_array_index(array, Vec, i));
    }
    close_items(&items, ']');
}

static void write_children(GString *out, const Row *row, const GPtrArray *list, int depth)
{
    bool named = row->kind == ROW_MAP;
    Items items = open_items(out, named ? '{' : '[', depth, row->flags & ROW_LINE_EACH);
    for (guint i = 0; i < list->len; i++) {
        const Record *child = list->pdata[i];
        begin_item(&items, named ? child->name : NULL);
        write_record(out, child, depth + 1);
    }
    close_items(&items, named ? '}' : ']');
}

static void write_member(GString *out, const Row *row, const void *member, int depth)
{
    switch (row->kind) {
    case ROW_NUMBER:
        json_append_number(out, *(const double *)member);
        break;
    case ROW_WHOLE:
        json_append_number(out, *(const int *)member);
        break;
    case ROW_BOOL:
        g_string_append(out, *(const bool *)member ? "true" : "false");
        break;
    case ROW_WORD:
        json_append_text(out, row->words[*(const int *)member].word);
        break;
    case ROW_WORDS:
        write_words(out, row->words, *(const unsigned *)member);
        break;
    case ROW_COLOR:
        write_color(out, *(const Color *)member);
        break;
    case ROW_VEC:
        write_vec(out, *(const Vec *)member);
        break;
    case ROW_TEXT:
        /* A required name that is not chosen yet must still save, and reopen. */
        json_append_text(out, *(char *const *)member ? *(char *const *)member : "");
        break;
    case ROW_COLORS:
    case ROW_POINTS:
        write_array(out, row, *(GArray *const *)member);
        break;
    case ROW_RECORD:
        write_record(out, *(Record *const *)member, depth);
        break;
    case ROW_LIST:
    case ROW_MAP:
        write_children(out, row, *(GPtrArray *const *)member, depth);
        break;
    }
}

static void write_record(GString *out, const Record *record, int depth)
{
    Items items = open_items(out, '{', depth, record->table->block);
    if (record->table->choice) {
        begin_item(&items, "kind");
        json_append_text(out, record->table->name);
    }
    EACH_ROW (row, record->table) {
        if (row->flags & ROW_REQUIRED || !record_is_default(record, row)) {
            begin_item(&items, row->key);
            write_member(out, row, record_member(record, row), depth + 1);
        }
    }
    close_items(&items, '}');
}

void record_write(GString *out, const void *record)
{
    write_record(out, record, 0);
}
