/* Starts a game for the benchmarks that play in its widget. */
#pragma once

#include "game-view.h"

/* Plays the first level of the game at `path`, from that tick on. */
void start_playing(GtkWidget *view, const char *path, Stakes stakes, int tick);
