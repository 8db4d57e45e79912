/* A part of a form that folds: a record within the form's own, or a list of them. */
#pragma once

#include "session.h"

/* Its widget owns it. */
typedef struct Section Section;

Section *section_new(SortieSession *session, const Row *row);
GtkWidget *section_widget(const Section *section);

/* `owners` are the records that have the row. It takes its own reference to the array. */
void section_show(Section *section, GPtrArray *owners);
