/* Message dialogs. Their texts are plain, never markup. */
#pragma once

#include "problems.h"

#include <adwaita.h>

/* It is shown over the widget's window, and has one response, "close". */
AdwMessageDialog *alert_show(gpointer widget, const char *heading, const char *body);

/* Not shown yet, for one that must grow before it is placed. */
AdwMessageDialog *alert_new(gpointer widget, const char *heading, const char *body);

/* As alert_show(), with the file's name in place of the "%s" in `heading`. */
AdwMessageDialog *alert_about(gpointer widget, const char *heading, const char *path,
                              const char *body);

/* As alert_show(), with the first few of some lines above the remark, and "close" as Cancel. */
AdwMessageDialog *alert_confirm(gpointer widget, const char *heading, const GPtrArray *lines,
                                const char *remark);

/* Adds the response that Enter gives. */
void alert_suggest(AdwMessageDialog *dialog, const char *response, const char *label);

/* For an alert's body: a file's first few problems, and why one was not written. Free them. */
char *describe_faults(const Problems *problems, const char *path);
char *describe_write_error(const GError *error);

/* Says why the file is no game. */
void alert_unreadable(gpointer widget, const char *path, const Problems *problems);
