/* A recorded run through one or more levels, and its file. */
#pragma once

#include "problems.h"
#include "records.h"
#include "tape.h"
#include "world.h"

#define REPLAY_SUFFIX ".replay.json"

/* The part of a run that was spent in one level. */
typedef struct {
    int level; /* from 0, or NONE in a replay that has only its input, and so suits any */
    WorldOptions options;
    int ticks;         /* that it lasted, or NONE */
    int64_t end_score; /* by then */
    Tape tape;
} Leg;

typedef struct {
    uint64_t digest; /* game_digest() of the game that it was made for, or 0 for any */
    char *title;     /* of that game, or NULL */
    ARRAY(Leg) legs; /* in the order of play; one that was read has at least one */
} Replay;

/* With no legs yet. */
Replay *replay_new(const GameRecord *game);
void replay_free(Replay *replay);

/* Begins the next leg, which lasts until the one after is added. */
Leg *replay_add_leg(Replay *replay, int level, const WorldOptions *options);

/* Steps the world with that input, and notes both in the leg. */
void leg_step(Leg *leg, World *world, const Input *input);

/* False, with a message, if the replay was made for another game or another version of this one. */
bool replay_suits(const Replay *replay, const GameRecord *game, GError **error);

/* NULL with errors if it is no replay. Where spans overlap their buttons add up, and the one that
 * began last gives the sticks and the pointer. */
Replay *replay_read(const char *text, size_t size, Problems *problems);
Replay *replay_load(const char *path, Problems *problems);

/* The file's text, for a replay with at least one leg. Free it. */
GString *replay_write(const Replay *replay);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Replay, replay_free)
