/* Windows, menus and popovers that several panels show. */
#pragma once

#include "records.h"

#include <adwaita.h>

/* A modal window, not shown yet, that scrolls its content and that Escape closes. `header`, which
 * may be NULL, stands in place of the title. */
GtkWindow *dialog_new(gpointer widget, const char *title, GtkWidget *header, GtkWidget *content);

/* Shows a menu that points at a place in the widget. */
void menu_show_at(gpointer widget, GMenuModel *menu, Vec at);

/* Calls `handler(data, x, y, gesture)` for a secondary click or a long press on the widget. */
void widget_on_context_click(gpointer widget, GCallback handler, gpointer data);

/* False, with a message, if the name cannot be used. */
typedef bool (*Renamer)(gpointer data, RecordId id, const char *name, GError **error);

/* Asks for the record's new name, in a popover on the widget. */
void rename_show(gpointer widget, const Record *record, Renamer renamer, gpointer data);
