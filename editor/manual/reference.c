/* The reference page: a section for each table, and a line for each key. */
#include "manual.h"

#include "json-text.h"

static const char introduction[] =
    "<!-- Generated from shared/level/tables-*.c by: " MANUAL_COMMAND " -->\n"
    "# Reference\n\n"
    "Every key of a game file, in the order that it is saved. [The file format](format.md) tells "
    "how they\nwork together.\n\n"
    "A default in italics describes what leaving the key out does; it is not a value to type. The "
    "range of\n`[x, y]` holds for each number, and that of a list is its length. Every object may "
    "also have a `note`:\ntext for you, which play ignores and saving keeps.\n\n";

static const char *const texts[] = {
    [TARGET_NOTHING] = "text",
    [TARGET_TYPE] = "name of a [type](#type)",
    [TARGET_PATH] = "name of a [path](#path) or [track](#track)",
    [TARGET_WAVE] = "name of a [wave](#wave)",
    [TARGET_SOUND] = "name of a [sound](#sound)",
    [TARGET_IMAGE_FILE] = "image file",
    [TARGET_SOUND_FILE] = "sound file",
};

static void append_link(GString *out, const char *before, const Table *table, const char *after)
{
    g_autofree char *anchor = manual_anchor(table);
    g_string_append_printf(out, "%s[%s](#%s)%s", before, table->name, anchor, after);
}

static void append_words(GString *out, const char *before, const Word *words)
{
    g_string_append(out, before);
    for (const Word *word = words; word->word; word++)
        g_string_append_printf(out, "%s`%s`", word == words ? "" : ", ", word->word);
}

static void append_kind(GString *out, const Row *row)
{
    switch (row->kind) {
    case ROW_NUMBER:
        g_string_append(out, "number");
        break;
    case ROW_WHOLE:
        g_string_append(out, "whole number");
        break;
    case ROW_BOOL:
        g_string_append(out, "`true`, `false`");
        break;
    case ROW_WORD:
        append_words(out, "", row->words);
        break;
    case ROW_WORDS:
        append_words(out, "list of ", row->words);
        break;
    case ROW_COLOR:
        g_string_append(out, "colour");
        break;
    case ROW_VEC:
        g_string_append(out, "`[x, y]`");
        break;
    case ROW_TEXT:
        g_string_append(out, texts[row->target]);
        break;
    case ROW_COLORS:
        g_string_append(out, "list of colours");
        break;
    case ROW_POINTS:
        g_string_append(out, "list of `[x, y]`");
        break;
    case ROW_RECORD:
        append_link(out, "", row->table, "");
        break;
    case ROW_LIST:
        append_link(out, "list of ", row->table, "");
        break;
    case ROW_MAP:
        append_link(out, "", row->table, " by name");
        break;
    }
}

static void append_default(GString *out, const Row *row)
{
    g_autofree char *initial = manual_default(row);
    if (row->flags & ROW_REQUIRED)
        g_string_append(out, "**Required**");
    else if (row->absent)
        g_string_append_printf(out, "*%s*", row->absent);
    else if (initial)
        g_string_append_printf(out, "`%s`", initial);
}

/* With its thousands set apart, since the limits have many zeros. */
static void append_limit(GString *out, double limit)
{
    gsize first_digit = out->len + (limit < 0);
    json_append_number(out, limit);
    gsize place = first_digit + strcspn(out->str + first_digit, ".e");
    for (; place > first_digit + 3; place -= 3)
        g_string_insert_c(out, (gssize)place - 3, ',');
}

static void append_range(GString *out, const Row *row)
{
    if (row->max == 0)
        return;
    append_limit(out, row->min);
    if (row->max > row->min) {
        g_string_append(out, " to ");
        append_limit(out, row->max);
    }
}

static void append_row(GString *out, const Row *row)
{
    g_string_append_printf(out, "| `%s` | ", row->key);
    append_kind(out, row);
    g_string_append(out, " | ");
    append_default(out, row);
    g_string_append(out, " | ");
    append_range(out, row);
    g_string_append_printf(out, " | %s | %s |\n", row->unit ? row->unit : "", row->help);
}

static void append_rows(GString *out, const Table *table)
{
    const char *head =
        "\n| Key | Holds | Default | Range | Unit | Meaning |\n|---|---|---|---|---|---|\n";
    EACH_ROW (row, table) {
        if (g_str_equal(row->key, "note"))
            continue;
        g_string_append(out, head);
        head = "";
        append_row(out, row);
    }
}

static void append_variants(GString *out, const Table *choice)
{
    append_link(out, "\nIts `kind` decides which keys it has: ", choice->variants[0],
                " (the default)");
    for (const Table *const *variant = choice->variants + 1; *variant; variant++)
        append_link(out, ", ", *variant, "");
    g_string_append(out, ".\n");
}

static void append_section(GString *out, const Table *table)
{
    const char *name = table->choice ? table->choice->name : table->name;
    g_string_append_printf(out, "\n%s %c%s", table->choice ? "###" : "##", g_ascii_toupper(*name),
                           name + 1);
    if (table->choice)
        g_string_append_printf(out, " `%s`", table->name);
    g_string_append_printf(out, "\n\n%s\n", table->help);
    if (table->variants)
        append_variants(out, table);
    else
        append_rows(out, table);
}

GString *manual_reference(void)
{
    g_autoptr(GPtrArray) tables = manual_tables();
    GString *out = g_string_new(introduction);
    for (guint i = 0; i < tables->len; i++) {
        const Table *table = tables->pdata[i];
        if (!table->choice)
            append_link(out, i > 0 ? " · " : "", table, "");
    }
    g_string_append_c(out, '\n');
    for (guint i = 0; i < tables->len; i++)
        append_section(out, tables->pdata[i]);
    return out;
}
