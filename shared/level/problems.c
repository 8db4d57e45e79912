#include "problems.h"

#include "json-text.h"

#include <glib/gi18n.h>

static void problem_free(void *data)
{
    Problem *problem = data;
    g_free(problem->where);
    g_free(problem->message);
    g_free(problem);
}

Problems *problems_new(void)
{
    Problems *problems = g_new0(Problems, 1);
    problems->list = g_ptr_array_new_with_free_func(problem_free);
    return problems;
}

void problems_free(Problems *problems)
{
    g_ptr_array_unref(problems->list);
    g_free(problems);
}

static int *count_of(Problems *problems, Severity severity)
{
    return severity == SEVERITY_ERROR ? &problems->errors : &problems->warnings;
}

bool problems_overflow(Problems *problems, Severity severity)
{
    int *count = count_of(problems, severity);
    if (*count < MOST_PROBLEMS)
        return false;
    ++*count;
    return true;
}

static gboolean is_same(const void *one, const void *other)
{
    const Problem *a = one;
    const Problem *b = other;
    return g_str_equal(a->where, b->where) && g_str_equal(a->message, b->message);
}

void problems_add(Problems *problems, Problem problem)
{
    Problem *kept = g_memdup2(&problem, sizeof problem);
    if (problems_overflow(problems, problem.severity) ||
        g_ptr_array_find_with_equal_func(problems->list, kept, is_same, NULL)) {
        problem_free(kept);
        return;
    }
    ++*count_of(problems, problem.severity);
    g_ptr_array_add(problems->list, kept);
}

/* Puts the steps from `from` down to `record` in front of `pointer`. */
static bool find_steps(const Record *from, const Record *record, GString *pointer)
{
    if (from == record)
        return true;
    EACH_ROW (row, from->table) {
        for (guint i = 0; i < record_child_count(from, row); i++) {
            const Record *child = record_child(from, row, i);
            if (!find_steps(child, record, pointer))
                continue;
            g_autoptr(GString) steps = g_string_new(NULL);
            json_append_step(steps, row->key);
            if (row->kind == ROW_MAP)
                json_append_step(steps, child->name);
            else if (row->kind == ROW_LIST)
                g_string_append_printf(steps, "/%u", i);
            g_string_prepend(pointer, steps->str);
            return true;
        }
    }
    return false;
}

void problems_report(Problems *problems, Severity severity, const char *code, const void *root,
                     const void *record, const char *key, const char *format, ...)
{
    if (!problems || problems_overflow(problems, severity))
        return;
    GString *where = g_string_new(NULL);
    find_steps(root, record, where);
    if (key)
        json_append_step(where, key);
    va_list arguments;
    va_start(arguments, format);
    char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    problems_add(problems, (Problem){severity, code, g_string_free(where, FALSE),
                                     .record = ((const Record *)record)->id, .message = message});
}

char *problem_describe(const Problem *problem, const char *file)
{
    GString *text = g_string_new(file);
    if (problem->line > 0)
        g_string_append_printf(text, ":%d:%d", problem->line, problem->column);
    else if (*problem->where)
        g_string_append_printf(text, ": %s", problem->where);
    if (problem->severity == SEVERITY_WARNING)
        g_string_append_printf(text, ": %s", _("warning"));
    g_string_append_printf(text, ": %s", problem->message);
    /* A name from a stranger's file must not steer the terminal that shows it. */
    char *shown = text->str;
    for (const char *c = text->str; *c; c++) {
        /* In UTF-8, the controls from U+0080 to U+009F. */
        bool is_wide_control = (guchar)c[0] == 0xc2 && ((guchar)c[1] & 0xe0) == 0x80;
        *shown++ = (char)(is_wide_control || g_ascii_iscntrl(*c) ? '?' : *c);
        c += is_wide_control;
    }
    *shown = '\0';
    return g_string_free(text, FALSE);
}

char *problems_describe(const Problems *problems, const char *file)
{
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < problems->list->len; i++) {
        g_autofree char *line = problem_describe(problems->list->pdata[i], file);
        g_string_append_printf(text, "%s%s", i > 0 ? "\n" : "", line);
    }
    int unlisted = problems->errors + problems->warnings - (int)problems->list->len;
    if (unlisted > 0) {
        g_string_append_printf(text, "\n%s: ", file);
        g_string_append_printf(
            text, ngettext("and %d more problem", "and %d more problems", (gulong)unlisted),
            unlisted);
    }
    return g_string_free(text, FALSE);
}
