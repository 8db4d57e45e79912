/* A level being played from its file, for the commands that play one. */
#pragma once

#include "command.h"

typedef struct {
    GameRecord *game;
    Assets *assets;
    int level; /* from 0 */
    WorldOptions options;
    Replay *replay; /* or NULL */
    const Leg *leg; /* the replay's for this level, or NULL */
    World *world;
} Playback;

Exit playback_start(Playback *play, const Command *command, const char *path,
                    const PlayOptions *options);

/* That tick, or the one at which a recorded replay stops if that comes first. */
int playback_last_tick(const Playback *play, int wanted);

/* Steps once, unless the world has reached that tick or its end. */
bool playback_step(Playback *play, int last_tick);

void playback_clear(Playback *play);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Playback, playback_clear)
