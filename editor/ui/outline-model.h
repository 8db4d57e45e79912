/* A level's waves and objects as one flat list, whose selection is the document's. Items are made
 * only when they are shown, so it costs little however large the level is. */
#pragma once

#include "session.h"

/* A GtkSelectionModel of GtkStringObjects. */
#define SORTIE_TYPE_OUTLINE_MODEL (sortie_outline_model_get_type())
G_DECLARE_FINAL_TYPE(SortieOutlineModel, sortie_outline_model, SORTIE, OUTLINE_MODEL, GObject)

SortieOutlineModel *sortie_outline_model_new(SortieSession *session);

/* Catches up with the document. */
void sortie_outline_model_update(SortieOutlineModel *self);

/* A folded wave's spawns are left out, from the next update on. */
bool sortie_outline_model_is_folded(SortieOutlineModel *self, RecordId wave);
void sortie_outline_model_toggle_fold(SortieOutlineModel *self, RecordId wave);

/* GTK_INVALID_LIST_POSITION if there is none. */
guint sortie_outline_model_first_selected(SortieOutlineModel *self);

/* The record that an item stands for, or NULL for a heading. */
const Record *outline_item_record(GObject *item);
