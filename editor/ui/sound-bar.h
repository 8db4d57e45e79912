/* The buttons over a sound's keys: presets, chance and play. */
#pragma once

#include "session.h"

GtkWidget *sound_bar_new(SortieSession *session);

/* Takes its own reference to the array. */
void sound_bar_show(GtkWidget *bar, GPtrArray *sounds);
