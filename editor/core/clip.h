/* Copying and pasting. A clip is a small game: its one level holds the copied objects, and the game
 * all that they need. Copied shapes are the look of its one type. */
#pragma once

#include "sheet.h"

/* The note of a clip's level whose waves are pasted as they are, and join no others. */
#define CLIP_WHOLE_WAVES "whole waves"

/* Of the selected objects, or else of the wave that is being inspected. */
GameRecord *clip_copy(const Document *document);

/* What a clip has as its note: the same for every state of one open game, and for no other game in
 * any process. Free it. */
char *clip_origin(const Document *document);

/* Pastes the first level of any game, or shapes into the look that is being drawn, and selects the
 * result. It lands about `at`, moved by whole steps of `grid`; or in place, if `at` is NAN. Fails
 * with a message if nothing in it fits here. It reads only what lasts of the sheet. */
bool edit_paste(const Sheet *sheet, const GameRecord *clip, Vec at, double grid, GError **error);
