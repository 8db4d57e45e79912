/* A game being played, from level to level and through to its end, with no toolkit and no clock of
 * its own. The first run has seed 0, so it is the one that the editor and `sortie run` show; each
 * further run has the next. */
#pragma once

#include "audio.h"
#include "controls.h"
#include "game.h"

typedef enum {
    SCREEN_NONE, /* in play, or just after a level's end */
    SCREEN_PAUSED,
    SCREEN_CLEARED,
    SCREEN_GAME_OVER,
    SCREEN_VICTORY,
} Screen;

/* In ticks after a level's end. */
enum {
    /* The last explosion is seen, and a thumb still on the fire button dismisses nothing. */
    END_SCREEN_TICKS = 75,
    NEXT_LEVEL_TICKS = 240,
};

typedef struct Play Play;

/* Starts at that level, counted from 0. It holds a reference to the game, which must have no
 * errors, and borrows `audio`, which may be NULL. */
Play *play_new(const GameRecord *game, int level, Audio *audio);
void play_free(Play *play);

/* Steps to a frame at that time, in microseconds. */
void play_advance(Play *play, int64_t now);

void play_set_paused(Play *play, bool paused);
bool play_is_paused(const Play *play);

/* Does what the screen offers: resumes, goes on to the next level, or plays again. */
void play_proceed(Play *play);

/* Whether the last life or the last level has gone. */
bool play_is_over(const Play *play);

Screen play_screen(const Play *play);

/* What the devices write to. */
Controls *play_controls(Play *play);

/* It lasts until the next call that changes the play. */
const World *play_world(const Play *play);

/* For View.offset. */
double play_offset(const Play *play);

/* The best score of the runs before this one. */
int64_t play_best(const Play *play);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Play, play_free)
