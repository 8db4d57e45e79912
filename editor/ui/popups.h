/* Dialogs and popovers that several panels show. Their texts are plain, never markup. */
#pragma once

#include "problems.h"
#include "records.h"

#include <adwaita.h>

/* It is shown over the widget's window, and has one response, "close". */
AdwMessageDialog *alert_show(gpointer widget, const char *heading, const char *body);

/* Not shown yet, for one that must grow before it is placed. */
AdwMessageDialog *alert_new(gpointer widget, const char *heading, const char *body);

/* As alert_show(), with the file's name in place of the "%s" in `heading`. */
AdwMessageDialog *alert_about(gpointer widget, const char *heading, const char *path,
                              const char *body);

/* Adds the response that Enter gives. */
void alert_suggest(AdwMessageDialog *dialog, const char *response, const char *label);

/* For an alert's body: a file's first few problems, and why one was not written. Free them. */
char *describe_faults(const Problems *problems, const char *path);
char *describe_write_error(const GError *error);

/* Says why the file is no game. */
void alert_unreadable(gpointer widget, const char *path, const Problems *problems);

/* A modal window, not shown yet, that scrolls its content and that Escape closes. `header`, which
 * may be NULL, stands in place of the title. */
GtkWindow *dialog_new(gpointer widget, const char *title, GtkWidget *header, GtkWidget *content);

/* Shows a menu that points at a place in the widget. */
void menu_show_at(gpointer widget, GMenuModel *menu, Vec at);

/* Calls `handler(data, x, y, gesture)` for a secondary click or a long press on the widget. */
void on_context_click(gpointer widget, GCallback handler, gpointer data);

/* False, with a message, if the name cannot be used. */
typedef bool (*Renamer)(gpointer data, RecordId id, const char *name, GError **error);

/* Asks for the record's new name, in a popover on the widget. */
void rename_show(gpointer widget, const Record *record, Renamer renamer, gpointer data);
