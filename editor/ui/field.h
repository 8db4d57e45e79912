/* One line of the inspector: a key's label and its editor, for any number of records at once. */
#pragma once

#include "session.h"

/* What a part of the inspector shows. */
typedef struct {
    GPtrArray *records;
    GPtrArray *heirs; /* spawns that need a motion of their own before it is edited; or NULL */
    bool inherited;   /* whether all of the records are only the types' */
    bool terse;       /* the form around it is folded, so an empty note needs no fold here */
    unsigned roles;   /* as in key-sense.h */
} Scope;

/* Takes its own references. `from` may be all zeros to release `to`. */
void scope_assign(Scope *to, const Scope *from);

typedef struct Field Field;

/* Its widget owns it. */
struct Field {
    SortieSession *session;
    const Row *row;
    Scope scope;      /* its records are never empty once shown */
    bool mixed;       /* the records differ in this key; for a ROW_RECORD, in its kind */
    bool unset;       /* every record leaves the key out */
    const char *hint; /* what leaving it out comes to, if the field cannot tell; or NULL */
    GtkWidget *widget, *heading, *reset;
    GtkWidget *editors[2];
    GtkWidget *below; /* for an editor that needs more room; or NULL */
    void (*show)(Field *field);
    Vec scrubbed; /* the steps that a drag of its label has made so far */
};

/* For a ROW_RECORD, it chooses the kind, or whether there is one. Not for lists. */
Field *field_new(SortieSession *session, const Row *row);
void field_show(Field *field, const Scope *scope);

/* The rest is for the editors. Each of these makes one, and sets the field's `show`. */
GtkWidget *number_editor_new(Field *field);
GtkWidget *text_editor_new(Field *field);
GtkWidget *block_editor_new(Field *field);
GtkWidget *file_editor_new(Field *field);
GtkWidget *choice_editor_new(Field *field);
GtkWidget *sound_editor_new(Field *field);
GtkWidget *switch_editor_new(Field *field);
GtkWidget *words_editor_new(Field *field);
GtkWidget *color_editor_new(Field *field);
GtkWidget *colors_editor_new(Field *field);

/* The `show` of a text editor and of a choice editor, for those that build on them. */
void text_editor_show(Field *field);
void choice_editor_show(Field *field);

/* Edits, as in edit-keys.h. What is inherited is overridden in the same step. */
void field_set(Field *field, const void *value);
void field_set_number(Field *field, int axis, double number);
void field_step(Field *field, int axis, double steps);
void field_set_child(Field *field, const Table *table);
void field_reset(Field *field);

/* As key_by_role(). */
double field_by_role(const Field *field);

static inline const Record *field_record(const Field *field)
{
    return field->scope.records->pdata[0];
}

/* The first record's member. */
static inline const void *field_value(const Field *field)
{
    return record_member(field_record(field), field->row);
}

static inline Document *field_document(const Field *field)
{
    return session_document(field->session);
}
