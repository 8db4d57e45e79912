/* A stage and a world that are set by hand, so that a picture's test depends on no rule of play. */
#pragma once

#include "cases.h"
#include "renderer.h"

#define BLACK ((Color)0x000000ff)
#define WHITE ((Color)0xffffffff)
#define RED ((Color)0xff0000ff)
#define GREEN ((Color)0x00ff00ff)
#define BLUE ((Color)0x0000ffff)

typedef struct {
    Stage *stage; /* change it only until the first drawing, or after rig_edit() */
    World world;
    View view;
    Renderer *renderer;
    cairo_surface_t *frame;
    GPtrArray *kept; /* points and texts that the stage borrows */
} Rig;

/* A black field that fills the frame, at scale 1 and tick 100. */
Rig *rig_new(int width, int height);
void rig_free(Rig *rig);
void rig_resize(Rig *rig, int width, int height);

/* Tells the renderer of a change to the stage, as a new stage would, and leaves its cache. */
void rig_edit(Rig *rig);

/* What these return lasts until the next of its kind is added. No look glows. */
ActorType *rig_type(Rig *rig, Role role, double radius);
ActorType *rig_square(Rig *rig, double half, Color fill);
void rig_shape(Rig *rig, ActorType *type, const Vec *points, int count, Color fill, Color stroke);
Wall *rig_wall(Rig *rig, const Vec *points, int count);

/* Of the type that was added last. */
Actor *rig_actor(Rig *rig, double x, double y);
Event *rig_event(Rig *rig, EventKind kind, int ticks_ago, Vec at);

/* A `data:` URI of an image with those pixels. */
const char *rig_image(Rig *rig, int width, int height, const Color *pixels);
const char *rig_embed(Rig *rig, const void *bytes, size_t size);

void rig_draw(Rig *rig);

/* The same picture by a new renderer. Destroy it. */
cairo_surface_t *rig_draw_afresh(const Rig *rig, int threads);

Color pixel_at(cairo_surface_t *surface, int x, int y);

/* The largest difference in any channel of any pixel. */
int surface_difference(cairo_surface_t *a, cairo_surface_t *b);

/* Of the pixels in `area` that are not black: how many, the box around them, and their centre by
 * brightness. */
typedef struct {
    int count;
    Box bounds;
    Vec centre;
} Ink;

Ink ink_within(cairo_surface_t *surface, Box area);
Ink rig_ink(const Rig *rig);

#define assert_color(a, relation, b) g_assert_cmphex((guint64)(a), relation, (guint64)(b))
#define assert_pixel(rig, x, y, color) assert_color(pixel_at((rig)->frame, x, y), ==, color)

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Rig, rig_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(cairo_surface_t, cairo_surface_destroy)
