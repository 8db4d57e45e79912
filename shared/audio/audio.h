/* The sound of a game in play. Opening the device and loading happen on another thread, so no call
 * but audio_free() waits. With no device it is silent, and a file that does not load is a blip. Of
 * several in one process, the one that was last given a stage or resumed is heard. */
#pragma once

#include "assets.h"
#include "world.h"

typedef struct Audio Audio;

/* Each runs from 0 to 1. */
typedef struct {
    double effects, music;
    bool muted;
} Volumes;

#define DEFAULT_VOLUMES ((Volumes){.effects = 0.7, .music = 0.5})

/* Holds a reference to `assets`. */
Audio *audio_new(Assets *assets);
void audio_free(Audio *audio);

/* Ends the sounds so far, loads the stage's, and loops its music. If that is the music of the stage
 * before, it goes on unbroken. */
void audio_set_stage(Audio *audio, const Stage *stage);

/* Starts the sounds of the last step of a world on that stage. Call it once for each step. */
void audio_hear(Audio *audio, const World *world);

/* Holds sounds and music where they are, or lets them go on. */
void audio_set_paused(Audio *audio, bool paused);

void audio_set_volumes(Audio *audio, Volumes volumes);

/* The next message about a file that did not load, or NULL. Free it. */
char *audio_take_trouble(Audio *audio);

/* Whether a file's bytes decode as recorded sound, with a device or without. It waits for the
 * answer. */
bool sound_decodes(GBytes *file);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Audio, audio_free)
