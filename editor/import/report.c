#include "report.h"

#include "files.h"

#include <glib/gi18n.h>

enum { MOST_LISTED = 50, MOST_ITEM_BYTES = 80 };

typedef struct {
    char *text;
    GString *items;
    int count;
} Topic;

static void topic_free(void *data)
{
    Topic *topic = data;
    g_free(topic->text);
    g_string_free(topic->items, TRUE);
    g_free(topic);
}

Report report_start(Problems *problems)
{
    return (Report){problems, .topics = g_ptr_array_new_with_free_func(topic_free),
                    .by_text = g_hash_table_new(g_str_hash, g_str_equal)};
}

/* Long names have been cut, perhaps within a letter. */
static void tell(Report *report, Severity severity, const char *code, const char *message)
{
    problems_add(report->problems, (Problem){severity, code, g_strdup(""),
                                             .message = g_utf8_make_valid(message, -1)});
}

void report_finish(Report *report)
{
    for (guint i = 0; !report->failed && i < report->topics->len; i++) {
        Topic *topic = report->topics->pdata[i];
        int unlisted = topic->count - MOST_LISTED;
        if (unlisted > 0)
            g_string_append_printf(topic->items,
                                   ngettext(", and %d more", ", and %d more", (gulong)unlisted),
                                   unlisted);
        tell(report, SEVERITY_WARNING, "import", g_string_prepend(topic->items, topic->text)->str);
    }
    g_hash_table_unref(report->by_text);
    g_ptr_array_unref(report->topics);
}

bool report_fail(Report *report, const char *code, const char *format, ...)
{
    if (report->failed)
        return false;
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    tell(report, SEVERITY_ERROR, code, message);
    report->failed = true;
    return false;
}

void report_add(Report *report, const char *item, const char *topic_format, ...)
{
    va_list arguments;
    va_start(arguments, topic_format);
    g_autofree char *text = g_strdup_vprintf(topic_format, arguments);
    va_end(arguments);
    Topic *topic = g_hash_table_lookup(report->by_text, text);
    /* Past what can be listed, a few more show that there is more. */
    if (!topic && report->topics->len >= 10 * MOST_PROBLEMS)
        return;
    if (!topic) {
        topic = g_memdup2(&(Topic){g_strdup(text), g_string_new(NULL), 0}, sizeof *topic);
        g_ptr_array_add(report->topics, topic);
        g_hash_table_insert(report->by_text, topic->text, topic);
    }
    if (item && topic->count++ < MOST_LISTED)
        g_string_append_printf(topic->items, "%s%.*s", topic->count > 1 ? ", " : ": ",
                               MOST_ITEM_BYTES, item);
}

bool report_spend(Report *report, size_t bytes)
{
    report->spent += bytes;
    if (report->spent > MOST_FILE_BYTES)
        report_fail(report, "limit", _("the game would be past the limit of %d MiB"),
                    MOST_FILE_BYTES >> 20);
    return !report->failed;
}
