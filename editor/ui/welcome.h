/* The first page: recent files, starters and examples, each with a picture. */
#pragma once

#include <adwaita.h>

#define SORTIE_TYPE_WELCOME (sortie_welcome_get_type())
G_DECLARE_FINAL_TYPE(SortieWelcome, sortie_welcome, SORTIE, WELCOME, AdwBin)
