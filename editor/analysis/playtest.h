/* Lets the bot play a level, once or many times, and gathers how it fared. It touches nothing
 * shared but the stage, so any thread may run it. */
#pragma once

#include "replay.h"

enum {
    PLAYTEST_ROUNDS = 3, /* of an endless level that count as a win, unless the options say */
    PLAYTEST_TICKS = 600 * TICKS_PER_SECOND,
};

/* All zeros is one run of the exact bot. */
typedef struct {
    WorldOptions start; /* each further run takes the next seed */
    int ticks;          /* after which a run stops, or 0 for PLAYTEST_TICKS */
    int rounds;         /* or 0 for PLAYTEST_ROUNDS */
    bool plays_on;      /* after those rounds */
    int reaction;       /* ticks; see bot_new() */
    int runs;           /* 0 is 1 */

    const atomic_bool *cancelled; /* any thread may set it; or NULL */
    /* Called in the playing thread, for each second of play; or NULL. `run` is from 0, and `share`
     * is an estimate for all the runs, from 0 to 1, that never falls. */
    void (*progress)(int run, int tick, double share, void *data);
    void *data;
} PlaytestOptions;

typedef enum {
    ENDING_WON,
    ENDING_ROUNDS_CLEARED,
    ENDING_SURVIVED, /* to the end of the time, in a level with nothing vital to destroy */
    ENDING_NO_LIVES, /* from here on, the bot has failed */
    ENDING_NO_BASES,
    ENDING_INVADED,
    ENDING_OUT_OF_TIME,
} Ending;

/* An actor that is to blame for something. With none, `type` and `spawn` are NONE. */
typedef struct {
    int type, spawn; /* in the stage's; a shot has its shooter's spawn */
    Vec at;
} Culprit;

/* Of a player or a base. */
typedef struct {
    int tick, type;
    Vec at;
    Culprit culprit; /* none for a wall, or an end of its own */
} Death;

typedef struct {
    WorldOptions start;
    Tape tape;      /* from `start`, this input gives `end` */
    WorldState end; /* the last state */
    Ending ending;
    Culprit culprit;  /* the invader, or a vital enemy that was left when time ran out */
    int enemies_left; /* vital ones */
    ARRAY(Death) deaths;
} PlaytestRun;

typedef struct {
    ARRAY(PlaytestRun) runs;
    int wins;
    int best; /* the run to show: a win if there is one, and of those the highest score */
    /* For each second, from 0 to 1: bot_danger(), or 1 for a death,
     * averaged over the runs that got that far. */
    ARRAY(double) danger;
} Playtest;

/* NULL if it was cancelled. The same stage and options always give the same result. */
Playtest *playtest_run(const Stage *stage, const PlaytestOptions *options);
void playtest_free(Playtest *playtest);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Playtest, playtest_free)

/* The proof of a run, in the game that the stage was compiled from. Free it. */
Replay *playtest_replay(const GameRecord *game, const Stage *stage, const PlaytestRun *run);

static inline bool ending_is_win(Ending ending)
{
    return ending < ENDING_NO_LIVES;
}

/* Each gives a translated sentence, as plain text. Free it. */
char *playtest_describe_run(const Stage *stage, const PlaytestRun *run);
char *playtest_describe_death(const Stage *stage, const Death *death);
