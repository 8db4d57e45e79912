/* The walk over a world that says what to draw and in what order, whatever the painter. */
#pragma once

#include "lettering.h"
#include "painter.h"
#include "portrait.h"
#include "renderer.h"
#include "terrain.h"

enum { LOWEST_LAYER = -9, HIGHEST_LAYER = 9, LAYER_COUNT = HIGHEST_LAYER - LOWEST_LAYER + 1 };

/* A type of the present stage, made ready when it is first drawn. */
typedef struct {
    bool ready;
    Likeness likeness;
    Portrait usual[2]; /* hostile and friendly */
} Costume;

typedef ARRAY(int) ActorList;

/* What lasts from one picture to the next. None of it changes a picture. */
typedef struct {
    Studio studio;
    Typesetter typesetter;
    ActorList layers[LAYER_COUNT];

    /* Worked out from `stage`, to which a reference is held so that its address is not reused. */
    const Stage *stage;
    Costume *costumes;
    Terrain terrain;
    ARRAY(ImageName) backdrops;
    int player_type; /* or NONE */
    bool has_gauges; /* whether any type is a boss or has limited ammunition */
    bool motley;     /* it uses so many types that only one stamp for each angle fits the cache */
} Props;

void props_init(Props *props, Assets *assets);
void props_clear(Props *props);

typedef struct {
    Painter *painter;
    Props *props;
    const World *world;
    const Stage *stage;
    const View *view;
    double time; /* in ticks, for effects and stars */
    double lag;  /* from -1 to 0: the ticks after the world's own at which actors are shown */
} Scene;

void scene_draw(Painter *painter, Props *props, const World *world, const View *view);

/* The rest is for the parts of the walk. */

void costume_prepare(Props *props, int type);

static inline const Costume *scene_costume(const Scene *scene, int type)
{
    if (!scene->props->costumes[type].ready)
        costume_prepare(scene->props, type);
    return &scene->props->costumes[type];
}

/* In seconds. An event of the world's own tick shows at once, since its actor may be gone. */
static inline double scene_since(const Scene *scene, const Event *event)
{
    return seconds_of(greater(scene->time - event->tick, 0));
}

/* Rounds a length to half a device pixel, so that a changing one takes few stamps. */
static inline double scene_round(const Scene *scene, double length)
{
    return round(length * scene->painter->scale * 2) / (scene->painter->scale * 2);
}

/* The height of the HUD's ordinary text, in field pixels. */
double scene_text_size(const Scene *scene);

/* Returns the text's width. */
double scene_write(const Scene *scene, const char *text, Style style, Vec at, double opacity);

void sky_draw(const Scene *scene);

/* Sorts the actors into layers, which cast_draw() then draws from `lowest` to `highest`. */
void cast_sort(const Scene *scene);
void cast_draw(const Scene *scene, int lowest, int highest);

/* Where the actor is drawn. */
static inline Vec scene_position(const Scene *scene, const Actor *actor)
{
    return vec_along(actor->at, vec_sub(actor->at, actor->from), scene->lag);
}

/* In field pixels. */
Vec effects_shake(const Scene *scene);
void effects_light_walls(const Scene *scene);
void effects_draw(const Scene *scene);

void hud_draw(const Scene *scene);
