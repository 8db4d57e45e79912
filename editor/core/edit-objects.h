/* Edits to what a level holds. Each is a transaction, and selects what it adds. */
#pragma once

#include "edit-transform.h"

/* Copies the selection, `by` away from the originals. */
void edit_duplicate(Document *document, Vec by);

/* Deletes the selected objects, or else the wave that is being inspected. */
void edit_delete(Document *document);
bool edit_can_delete(const Document *document);

/* Whether a spawn of the type is there from the start, rather than part of a wave. */
bool type_joins_actors(const TypeRecord *type);

/* Adds a spawn that appears at `tick`. `wave_start` is the tick at which the selected wave begins,
 * or NEVER if none is selected; if that is later than `tick`, a new wave starts. */
void edit_place(Document *document, const TypeRecord *type, Vec at, int tick, int wave_start);

void edit_add_wave(Document *document, int tick);
void edit_wave_start(Document *document, RecordId wave, double seconds);

/* Adds a level with only the field, the background and the ships of the open one, and opens it. */
void edit_add_level(Document *document);
