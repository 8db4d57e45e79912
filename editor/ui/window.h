/* The editor's window, which holds one game. */
#pragma once

#include "document.h"

#include <adwaita.h>

#define SORTIE_TYPE_WINDOW (sortie_window_get_type())
G_DECLARE_FINAL_TYPE(SortieWindow, sortie_window, SORTIE, WINDOW, AdwApplicationWindow)

/* Takes the document; with NULL it opens on the welcome page. */
SortieWindow *sortie_window_new(GtkApplication *application, Document *document);

/* Shows the file: in the window that has it already, or in `asker` if that is blank, or else in a
 * new one. A Tiled map is imported. If it is no game, a dialog says why. `asker` may be NULL. */
void sortie_window_open_file(GtkApplication *application, SortieWindow *asker, GFile *file);

/* Offers back the work that an editor left behind, and returns whether there is any. */
bool sortie_window_offer_drafts(SortieWindow *self);

/* For when the editor must end without asking. */
void sortie_window_write_draft(SortieWindow *self);
