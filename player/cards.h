/* The player's own cards. Their buttons activate the window's actions. */
#pragma once

#include "game-view.h"
#include "scores.h"

SortieCard *title_card_new(const GameRecord *game, const char *title, const Standings *standings);
SortieCard *levels_card_new(const GameRecord *game, int reached);
SortieCard *scores_card_new(uint64_t game, const Standings *standings, int64_t marked);

/* The first `most` scores, and the run of the time `marked` wherever it lies. */
GtkWidget *scores_table_new(const Standings *standings, int most, int64_t marked);

/* Asks for the name of the score in that place. `name` is set to the card's entry. */
SortieCard *name_card_new(const Score *score, int place, bool won, GtkEditable **name);

SortieCard *settings_card_new(SortieGameView *view);
