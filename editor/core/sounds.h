/* Designing sounds: ready-made ones, chance, and a way to hear one. */
#pragma once

#include "document.h"
#include "world.h"

typedef struct {
    const char *name; /* untranslated */
    Sound sound;
} SoundPreset;

/* Ends with an empty one. */
extern const SoundPreset sound_presets[];

/* One of the presets, well shaken, at that volume. Its numbers are short, and within range. */
Sound sound_random(GRand *rand, double volume);

/* Gives the sounds these numbers, and no file. */
void edit_sound(Document *document, const GPtrArray *sounds, const Sound *values);

/* Adds a sound to the game, and makes the records name it by `row`. */
void edit_new_sound(Document *document, const GPtrArray *records, const Row *row,
                    const SoundPreset *preset);

/* A world whose last step did nothing but start the sound. */
World *sound_audition(const SoundRecord *sound);
