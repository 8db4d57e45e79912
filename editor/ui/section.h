/* A part of a form that folds: a record within the form's own, or a list of them. */
#pragma once

#include "field.h"

/* Its widget owns it. */
typedef struct Section Section;

/* `owners` has the records that have the row. */
Section *section_new(SortieSession *session, const Row *row, const Scope *owners);
void section_show(Section *section, const Scope *owners);
GtkWidget *section_widget(const Section *section);
