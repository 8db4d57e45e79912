/* Two ways to find a command: a search by name, and a list of every shortcut. */
#pragma once

#include "window.h"

void command_search_show(SortieWindow *window);
void command_shortcuts_show(SortieWindow *window);
