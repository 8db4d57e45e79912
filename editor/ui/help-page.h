/* Lays out a page of the manual as widgets. */
#pragma once

#include <adwaita.h>

/* `on_link` is connected, swapped, to each label's "activate-link". */
GtkWidget *help_page_new(const GPtrArray *blocks, GCallback on_link, gpointer data);

/* The heading that has that anchor, or NULL. */
GtkWidget *help_page_find(GtkWidget *page, const char *anchor);
