/* The panel that lists the level's waves, spawns, walls and paths. */
#pragma once

#include "session.h"

#define SORTIE_TYPE_OUTLINE (sortie_outline_get_type())
G_DECLARE_FINAL_TYPE(SortieOutline, sortie_outline, SORTIE, OUTLINE, AdwBin)

void sortie_outline_bind(SortieOutline *self, SortieSession *session);
