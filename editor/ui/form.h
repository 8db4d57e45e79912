/* The keys of some records, laid out from their field table: a card of plain keys, and a section
 * for each record or list within. What is folded away is not built until it is unfolded. */
#pragma once

#include "field.h"

/* Its widget owns it. */
typedef struct Form Form;

/* `lead`, which may be NULL, heads the card; it is for the caller to show. */
Form *form_new(SortieSession *session, Field *lead);
GtkWidget *form_widget(const Form *form);

/* Widgets last for as long as the records' table stays the same. Records of different tables, or
 * none, leave the form empty. */
void form_show(Form *form, const Scope *scope);
