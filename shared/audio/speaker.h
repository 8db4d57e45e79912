/* The process's one sound device, and all use of SDL2_mixer. It sounds one mix at a time. Any call
 * may be slow, and only one thread at a time may make them. With no device they all do nothing. */
#pragma once

#include "mix.h"

/* Counted: the device stays open until each opening has been closed. */
void speaker_open(void);
void speaker_close(void);

/* The clip in a sound file, or NULL if it does not decode. With no device it is empty. */
GBytes *speaker_decode(GBytes *file);

/* False if the file is known not to decode. */
bool speaker_takes_music(GBytes *file);

/* Whether the file decodes as recorded sound. This one needs no device, and no opening. */
bool speaker_knows(GBytes *file);

/* Sounds this mix from now on, with the music file, which may be NULL, in a loop. Music that is
 * playing already goes on from where it is. */
void speaker_attach(Mix *mix, GBytes *music);

/* Each of these does nothing unless that mix is the one attached. */
void speaker_pause_music(const Mix *mix);
void speaker_detach(const Mix *mix);
