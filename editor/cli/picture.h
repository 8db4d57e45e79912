/* The picture that a command draws: its file and its size. Each function that fails has said why.
 */
#pragma once

#include "playback.h"
#include "renderer.h"

typedef struct {
    const char *path;
    PictureFormat format;
    int width, height; /* 0 for the field's own */
} Picture;

#define SIZE_OPTION(text)                                                                          \
    {                                                                                              \
        "size", 0, 0, G_OPTION_ARG_STRING, text, N_("In pixels; by default the field's own"),      \
            N_("WxH")                                                                              \
    }

/* From the options as they were given. `size` may be NULL, and so may `path` unless it is `needed`.
 */
Exit picture_parse(Picture *picture, const Command *command, const char *path, bool needed,
                   const char *size);

/* Starts the play. Gives the picture the field's size if it has none, and checks that against the
 * limits. */
Exit picture_start(Picture *picture, Playback *play, const Command *command, const char *path,
                   const PlayOptions *options);

/* A renderer for the play, having warned of the images of the game at `path` that do not load. */
Renderer *picture_renderer(const Playback *play, const char *path);

Exit picture_write(const Picture *picture, Renderer *renderer, const World *world,
                   const View *view);
