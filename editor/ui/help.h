/* The window that shows the manual. Nothing of it is read until it is asked for. */
#pragma once

#include <adwaita.h>

#define SORTIE_TYPE_HELP (sortie_help_get_type())
G_DECLARE_FINAL_TYPE(SortieHelp, sortie_help, SORTIE, HELP, AdwWindow)

/* There is one for all of the editor's windows, and it does not keep the program running. */
void help_show(void);
