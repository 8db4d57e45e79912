/* The panel of the game's types. Picking one readies the Place tool. */
#pragma once

#include "session.h"

#define SORTIE_TYPE_LIBRARY (sortie_library_get_type())
G_DECLARE_FINAL_TYPE(SortieLibrary, sortie_library, SORTIE, LIBRARY, AdwBin)

void sortie_library_bind(SortieLibrary *self, SortieSession *session);
