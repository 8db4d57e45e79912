/* One line of the outline, with its switches. It can be dragged onto another to rearrange. */
#pragma once

#include "outline-model.h"

GtkWidget *outline_row_new(SortieSession *session, SortieOutlineModel *model, GtkListItem *item);

/* Shows what its item now stands for. */
void outline_row_show(GtkWidget *widget);

guint outline_row_position(GtkWidget *widget);
