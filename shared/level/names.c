#include "names.h"

#include "suggest.h"

#include <glib/gi18n.h>

GHashTable *names_new(const GPtrArray *records)
{
    GHashTable *names = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; records && i < records->len; i++)
        names_add(names, ((const Record *)records->pdata[i])->name, (int)i);
    return names;
}

bool names_add(GHashTable *names, const char *name, int index)
{
    return name && !g_hash_table_contains(names, name) &&
           g_hash_table_insert(names, (char *)name, GINT_TO_POINTER(index + 1));
}

int names_find(GHashTable *names, const char *name)
{
    return name ? GPOINTER_TO_INT(g_hash_table_lookup(names, name)) - 1 : NONE;
}

static void offer(void *name, void *index, void *suggestion)
{
    suggestion_offer(suggestion, name);
}

static char *describe_absence(Target target, const char *name)
{
    if (target == TARGET_TYPE)
        return g_strdup_printf(_("there is no type \"%s\""), name);
    if (target == TARGET_PATH)
        return g_strdup_printf(_("there is no path \"%s\""), name);
    if (target == TARGET_WAVE)
        return g_strdup_printf(_("there is no wave \"%s\""), name);
    return g_strdup_printf(_("there is no sound \"%s\""), name);
}

void names_report(Problems *problems, const GameRecord *game, const void *record, const Row *row,
                  GHashTable *names)
{
    if (!problems || problems_overflow(problems, SEVERITY_ERROR))
        return;
    const char *name = *(const char **)record_member(record, row);
    Suggestion suggestion = {.typed = name ? name : ""};
    g_hash_table_foreach(names, offer, &suggestion);
    g_autofree char *message =
        suggestion_append(&suggestion, describe_absence(row->target, suggestion.typed));
    problems_report(problems, SEVERITY_ERROR, "reference", game, record, row->key, "%s", message);
}
