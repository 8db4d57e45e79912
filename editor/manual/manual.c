#include "manual.h"

#include "write.h"

static void gather(GPtrArray *tables, const Table *table)
{
    if (!table || g_ptr_array_find(tables, table, NULL))
        return;
    g_ptr_array_add(tables, (void *)table);
    if (!table->variants) {
        EACH_ROW (row, table)
            gather(tables, row->table);
        return;
    }
    for (const Table *const *variant = table->variants; *variant; variant++)
        gather(tables, *variant);
}

/* Variants stay together, ahead of the tables that they hold. */
static void close_ranks(GPtrArray *tables)
{
    for (guint i = 1; i < tables->len; i++) {
        const Table *table = tables->pdata[i];
        for (guint place = i; table->choice; place--) {
            const Table *before = tables->pdata[place - 1];
            if (before == table->choice || before->choice == table->choice)
                break;
            tables->pdata[place] = (void *)before;
            tables->pdata[place - 1] = (void *)table;
        }
    }
}

GPtrArray *manual_tables(void)
{
    GPtrArray *tables = g_ptr_array_new();
    gather(tables, &game_table);
    close_ranks(tables);
    return tables;
}

char *manual_anchor(const Table *table)
{
    char *name = table->choice ? g_strjoin(" ", table->choice->name, table->name, NULL)
                               : g_strdup(table->name);
    return g_strdelimit(name, " ", '-');
}

char *manual_default(const Row *row)
{
    if (row->absent || row->flags & ROW_REQUIRED || row->kind >= ROW_TEXT)
        return NULL;
    /* The writer spells it, from a record that has only this key and may not leave it out. */
    Row alone = *row;
    alone.offset = sizeof(Record);
    alone.flags = ROW_REQUIRED;
    Table table = {.size = sizeof(Record) + sizeof(Vec), .rows = &alone, .row_count = 1};
    g_autoptr(Record) record = record_new(&table);
    g_autoptr(GString) text = g_string_new(NULL);
    record_write(text, record);
    const char *value = strstr(text->str, ": ") + strlen(": ");
    return g_strndup(value, strlen(value) - strlen("}"));
}
