/* The user's keys and volumes, which hold in the player and the editor alike. */
#pragma once

#include "audio.h"
#include "controls.h"

typedef struct {
    Bindings bindings;
    Volumes volumes;
} Settings;

/* Whatever is not stored has its default. `trouble` is as for store_read(). */
Settings settings_load(GError **trouble);

/* Each leaves the rest of the store as it finds it. */
void settings_save_bindings(const Bindings *bindings, GError **trouble);
void settings_save_volumes(Volumes volumes, GError **trouble);
