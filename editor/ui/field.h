/* One line of the inspector: a key's label and its editor, for any number of records at once. */
#pragma once

#include "session.h"

typedef struct Field Field;

/* Its widget owns it. */
struct Field {
    SortieSession *session;
    const Row *row;
    GPtrArray *records; /* never empty once shown */
    GtkWidget *widget, *reset;
    GtkWidget *editors[2];
    void (*show)(Field *field);
};

/* For a ROW_RECORD, it chooses the kind, or whether there is one. Not for lists. */
Field *field_new(SortieSession *session, const Row *row);

/* Takes its own reference to the array. */
void field_show(Field *field, GPtrArray *records);

/* The rest is for the editors. Each of these makes one, and sets the field's `show`. */
GtkWidget *number_editor_new(Field *field);
GtkWidget *text_editor_new(Field *field);
GtkWidget *block_editor_new(Field *field);
GtkWidget *choice_editor_new(Field *field);
GtkWidget *switch_editor_new(Field *field);
GtkWidget *words_editor_new(Field *field);
GtkWidget *color_editor_new(Field *field);
GtkWidget *colors_editor_new(Field *field);

/* Whether the records differ in this key; for a ROW_RECORD, in the kind that it holds. */
bool field_is_mixed(const Field *field);

/* Whether every record leaves the key out. */
bool field_is_default(const Field *field);

/* The first record's member. */
static inline const void *field_value(const Field *field)
{
    return record_member(field->records->pdata[0], field->row);
}

static inline Document *field_document(const Field *field)
{
    return session_document(field->session);
}
