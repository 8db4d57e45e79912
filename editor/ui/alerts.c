#include "alerts.h"

#include <errno.h>
#include <glib/gi18n.h>

AdwMessageDialog *alert_new(gpointer widget, const char *heading, const char *body)
{
    g_autofree char *valid = g_utf8_make_valid(body, -1);
    AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG(adw_message_dialog_new(
        GTK_WINDOW(gtk_widget_get_root(widget)), heading, g_strchomp(valid)));
    adw_message_dialog_add_response(dialog, "close", _("_Close"));
    adw_message_dialog_set_default_response(dialog, "close");
    return dialog;
}

AdwMessageDialog *alert_show(gpointer widget, const char *heading, const char *body)
{
    AdwMessageDialog *dialog = alert_new(widget, heading, body);
    gtk_window_present(GTK_WINDOW(dialog));
    return dialog;
}

AdwMessageDialog *alert_about(gpointer widget, const char *heading, const char *path,
                              const char *body)
{
    g_autofree char *name = g_filename_display_basename(path);
    g_autoptr(GString) whole = g_string_new(heading);
    g_string_replace(whole, "%s", name, 1);
    return alert_show(widget, whole->str, body);
}

AdwMessageDialog *alert_confirm(gpointer widget, const char *heading, const GPtrArray *lines,
                                const char *remark)
{
    enum { MOST_LINES = 8 };
    g_autoptr(GString) body = g_string_new(NULL);
    for (guint i = 0; i < MIN(lines->len, MOST_LINES); i++)
        g_string_append_printf(body, "%s\n", (char *)lines->pdata[i]);
    if (lines->len > MOST_LINES)
        g_string_append_printf(body,
                               ngettext("and %u more\n", "and %u more\n", lines->len - MOST_LINES),
                               lines->len - MOST_LINES);
    g_string_append_printf(body, "\n%s", remark);
    AdwMessageDialog *dialog = alert_show(widget, heading, body->str);
    adw_message_dialog_set_response_label(dialog, "close", _("_Cancel"));
    return dialog;
}

void alert_suggest(AdwMessageDialog *dialog, const char *response, const char *label)
{
    adw_message_dialog_add_response(dialog, response, label);
    adw_message_dialog_set_response_appearance(dialog, response, ADW_RESPONSE_SUGGESTED);
    adw_message_dialog_set_default_response(dialog, response);
    gtk_window_set_focus(GTK_WINDOW(dialog), gtk_window_get_default_widget(GTK_WINDOW(dialog)));
}

char *describe_faults(const Problems *problems, const char *path)
{
    const int most_lines = 8;
    g_autofree char *name = g_filename_display_basename(path);
    g_autofree char *all = problems_describe(problems, name);
    g_auto(GStrv) lines = g_strsplit(all, "\n", most_lines + 1);
    if (g_strv_length(lines) > (guint)most_lines && *lines[most_lines]) {
        g_free(lines[most_lines]);
        lines[most_lines] = g_strdup("…");
    }
    return g_strjoinv("\n", lines);
}

char *describe_write_error(const GError *error)
{
    /* By the message, since other errors share these codes and must keep their own words. */
    if (strcmp(error->message, g_strerror(ENOSPC)) == 0)
        return g_strdup(_("The disk is full."));
    if (strcmp(error->message, g_strerror(EROFS)) == 0)
        return g_strdup(_("The disk is read-only."));
    if (strcmp(error->message, g_strerror(EACCES)) == 0)
        return g_strdup(_("The file or its folder is read-only."));
    g_autofree char *cause = g_utf8_make_valid(error->message, -1);
    g_autofree char *first = g_utf8_strup(cause, *cause ? g_utf8_next_char(cause) - cause : 0);
    return g_strconcat(first, *cause ? g_utf8_next_char(cause) : "", ".", NULL);
}

void alert_unreadable(gpointer widget, const char *path, const Problems *problems)
{
    g_autofree char *body = describe_faults(problems, path);
    alert_about(widget, _("Cannot Open “%s”"), path, body);
}
