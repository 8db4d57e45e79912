/* Every command of the window that has a name or a key. */
#pragma once

#include <gtk/gtk.h>

/* The keys act in the bubble phase, so that an entry keeps its letters, Delete and Ctrl+A. */
void commands_bind(GtkWidget *window);
