/* A dialog of another game's types. The one that is picked is copied in, ready to be placed. */
#pragma once

#include "session.h"

void type_picker_show_stock(gpointer window, SortieSession *session);

/* Asks for the game first. */
void type_picker_choose_game(gpointer window, SortieSession *session);
