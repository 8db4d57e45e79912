/* Edits to when things happen. Each is a transaction. */
#pragma once

#include "document.h"
#include "layout.h"

/* Multiplies the delays, gaps and repeats of the wave's spawns. */
void edit_stretch_wave(Document *document, RecordId wave, double factor);

/* For a wave whose members all come at once: spreads those of each spawn over that long. */
void edit_spread_wave(Document *document, RecordId wave, double seconds);

/* Copies the selected wave, to start that much later, and selects the copy. */
void edit_copy_wave(Document *document, double seconds);

typedef struct {
    int moved;
    int walled; /* left where they are, since a wall lies across their way in */
} Entrance;

/* Moves each selected flier back along its flight until it is off the field, and earlier by as
 * much, as far as the level's start allows. */
Entrance edit_enter_from_edge(Document *document, const Layout *layout);

/* Muting a wave hides it, and a solo hides all the others. Each of these switches on or off. */
void mute_wave(Document *document, RecordId wave);
void solo_toggle(Document *document, RecordId wave);

/* The one wave of several that is not hidden, or 0. */
RecordId solo_wave(const Document *document);
