/* The picture that a command draws: its file and its size. Each function that fails has said why.
 */
#pragma once

#include "command.h"
#include "renderer.h"

typedef struct {
    const char *path;
    PictureFormat format;
    int width, height; /* 0 for the field's own */
} Picture;

/* From the options as they were given. `size` may be NULL, and so may `path` unless it is `needed`.
 */
Exit picture_parse(Picture *picture, const Command *command, const char *path, bool needed,
                   const char *size);

/* Gives it the field's size if it has none, and checks that against the limits. */
Exit picture_fit(Picture *picture, const Command *command, const Stage *stage);

/* A renderer for the play, having warned of the images of the game at `path` that do not load. */
Renderer *picture_renderer(const Playback *play, const char *path);

Exit picture_write(const Picture *picture, Renderer *renderer, const World *world,
                   const View *view);
