/* A game being played or watched, from its title through to its end, with no toolkit and no clock
 * of its own. Every run is recorded. The first has seed 0, so it is the one that the editor and
 * `sortie run` show; each further run has the next. */
#pragma once

#include "audio.h"
#include "controls.h"
#include "game.h"
#include "replay.h"

typedef enum {
    SCREEN_NONE, /* in play, or just after a level's end */
    SCREEN_TITLE,
    SCREEN_PAUSED,
    SCREEN_CLEARED,
    SCREEN_GAME_OVER,
    SCREEN_VICTORY,
    SCREEN_REPLAY_OVER,
} Screen;

typedef enum { MODE_TITLE, MODE_RUN, MODE_REPLAY } Mode;

/* In ticks after a level's end. */
enum {
    /* The last explosion is seen, and a thumb still on the fire button dismisses nothing. */
    END_SCREEN_TICKS = 75,
    NEXT_LEVEL_TICKS = 240,
};

typedef struct Play Play;

/* At the title, behind which the first level runs by itself. It holds a reference to the game,
 * which must have no errors, and borrows `controls` and `audio`. `audio` may be NULL. */
Play *play_new(const GameRecord *game, Controls *controls, Audio *audio);
void play_free(Play *play);

/* Each of these four ends whatever went before, and unpauses. */

void play_show_title(Play *play);

/* A run from that level, counted from 0. */
void play_start(Play *play, int level);

/* A run from a copy of a world of this game, which `options` and `tape` led to. Either may be NULL.
 * The recording is that tape up to the world's tick, and then what is played. */
void play_start_from(Play *play, const World *world, const WorldOptions *options, const Tape *tape);

/* Takes the replay, which must suit the game. */
void play_watch(Play *play, Replay *replay);

/* Starts the run or the replay again from where it began. */
void play_restart(Play *play);

/* Does what the screen offers: starts, resumes, goes on to the next level, or restarts. */
void play_proceed(Play *play);

/* Steps to a frame at that time, in microseconds. */
void play_advance(Play *play, int64_t now);

void play_set_paused(Play *play, bool paused);
bool play_is_paused(const Play *play);

/* Whether the last life, the last level or the end of the replay has gone. */
bool play_is_over(const Play *play);

Mode play_mode(const Play *play);
Screen play_screen(const Play *play);
const GameRecord *play_game(const Play *play);

/* These last until the next call that changes the play. The recording is NULL except in a run, and
 * its last leg is the present one. */
const World *play_world(const Play *play);
const Replay *play_recording(const Play *play);

/* For View.offset. */
double play_offset(const Play *play);

/* The best score of the runs before this one, or the one that it was given if that is more. */
int64_t play_best(const Play *play);
void play_raise_best(Play *play, int64_t best);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Play, play_free)
