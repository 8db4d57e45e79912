/* The panel of values. It shows the selected objects and their type; or else the selected wave or
 * library type; or else the level and the game. */
#pragma once

#include "session.h"

#define SORTIE_TYPE_INSPECTOR (sortie_inspector_get_type())
G_DECLARE_FINAL_TYPE(SortieInspector, sortie_inspector, SORTIE, INSPECTOR, AdwBin)

void sortie_inspector_bind(SortieInspector *self, SortieSession *session);
