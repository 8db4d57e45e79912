/* A sprite's image with its frames marked. A drag picks the first frame, and a click the last. */
#pragma once

#include "session.h"

GtkWidget *sheet_picker_new(SortieSession *session);

/* The records are looks or death sprites with one image. It takes its own reference. */
void sheet_picker_show(GtkWidget *widget, GPtrArray *records);
