/* A level's waves and objects as one flat list, whose selection is the document's. Items are made
 * only when they are shown, so it costs little however large the level is. */
#pragma once

#include "session.h"

typedef struct {
    const Record *record; /* or NULL for a heading */
    const char *heading;
    RecordId id; /* the record's, or 0 */
    int wave;    /* its index, if the record is one */
} OutlineEntry;

/* A GtkSelectionModel whose items are blank: a row asks what now stands at its position. */
#define SORTIE_TYPE_OUTLINE_MODEL (sortie_outline_model_get_type())
G_DECLARE_FINAL_TYPE(SortieOutlineModel, sortie_outline_model, SORTIE, OUTLINE_MODEL, GObject)

SortieOutlineModel *sortie_outline_model_new(SortieSession *session);

/* Catches up with the document. */
void sortie_outline_model_update(SortieOutlineModel *self);

/* A list that grows from nothing does so over a few frames. This makes it reach that row now. */
void sortie_outline_model_reach(SortieOutlineModel *self, guint position);

/* A folded wave's spawns are left out, from the next update on. */
bool sortie_outline_model_is_folded(SortieOutlineModel *self, RecordId wave);
void sortie_outline_model_toggle_fold(SortieOutlineModel *self, RecordId wave);

/* GTK_INVALID_LIST_POSITION if there is none. */
guint sortie_outline_model_first_selected(SortieOutlineModel *self);

/* It lasts until the next update. All zeros past the end. */
OutlineEntry sortie_outline_model_entry(SortieOutlineModel *self, guint position);
