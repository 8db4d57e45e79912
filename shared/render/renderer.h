/* Draws a world, for every program alike. A picture depends only on the world and the view; the
 * renderer itself holds nothing but caches, which outlast edits and are bounded. One thread at a
 * time may use it. */
#pragma once

#include "assets.h"
#include "world.h"

#include <cairo.h>

typedef struct Renderer Renderer;

typedef struct {
    double scale; /* device pixels to a field pixel */
    Vec origin;   /* where the field's top left lies, in device pixels */
    /* Ticks after the world's own to show, from -1 (the tick before) to 0. More than 0 leaves the
     * actors still and lets effects and stars run on, as after a level's end. */
    double offset;
    bool beyond;    /* also draw what lies outside the field, as an editor does */
    bool calm;      /* no shaking or flashing */
    bool hud;       /* score, lives, level, ammunition, boss health and banners */
    int64_t best;   /* the best score, for the HUD; 0 shows none */
    Color surround; /* outside the field */
} View;

typedef enum { PICTURE_PNG, PICTURE_SVG, PICTURE_PDF } PictureFormat;

Renderer *renderer_new(Assets *assets);
void renderer_free(Renderer *renderer);

/* Neither changes a pixel. By default there is a thread for each processor, which 0 restores, and
 * the sprite cache holds at most 96 MiB. Its limit cannot be less than 2 MiB. */
void renderer_set_threads(Renderer *renderer, int threads);
void renderer_set_cache_limit(Renderer *renderer, size_t bytes);

/* The bytes that the sprite cache holds now. */
size_t renderer_cache_size(const Renderer *renderer);

/* The whole field, as large as fits and centred, in a picture of that many device pixels. */
View view_fit(const Stage *stage, int width, int height);

/* Paints every pixel of `frame`, an image surface in ARGB32 or RGB24. */
void renderer_draw(Renderer *renderer, cairo_surface_t *frame, const World *world,
                   const View *view);

/* The type's look about the origin, turned to `facing` if it rotates, at its size in the field.
 * `cr` must be upright, with `density` pixels to its device unit. */
void renderer_paint_look(Renderer *renderer, cairo_t *cr, const ActorType *type, double facing,
                         int density);

/* The box about the origin that the look covers when it points up, less its glow. */
Box renderer_look_bounds(Renderer *renderer, const ActorType *type);

/* Whether it points the way that its actor faces, as a plain ship does unasked. */
bool renderer_look_turns(Renderer *renderer, const ActorType *type);

/* The colour that stands for the type in a timeline or an explosion. */
Color renderer_look_color(Renderer *renderer, const ActorType *type);

/* The bytes of a picture file of that size, or NULL with an error. */
GBytes *renderer_export(Renderer *renderer, const World *world, const View *view, int width,
                        int height, PictureFormat format, GError **error);

/* Adds a warning's text for each image of the stage that does not load or decode, and which is
 * therefore drawn as a stand-in. The array frees its items with g_free(). */
void renderer_check_images(Renderer *renderer, const Stage *stage, GPtrArray *messages);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Renderer, renderer_free)
