/* The player's window, which shows the list of games, a game in play, or why a file cannot be
 * played. */
#pragma once

#include <adwaita.h>

#define SORTIE_TYPE_PLAYER_WINDOW (sortie_player_window_get_type())
G_DECLARE_FINAL_TYPE(SortiePlayerWindow, sortie_player_window, SORTIE, PLAYER_WINDOW,
                     AdwApplicationWindow)

/* The application owns it. Give it something to show, and then present it. */
SortiePlayerWindow *sortie_player_window_new(GtkApplication *application);

void sortie_player_window_show_games(SortiePlayerWindow *self);

/* Plays the file at once, or shows what is wrong with it. */
void sortie_player_window_open(SortiePlayerWindow *self, GFile *file);
