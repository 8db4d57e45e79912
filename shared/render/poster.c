#include "poster.h"

#include "hash.h"
#include "renderer.h"

enum {
    LAST_TICK = 24 * TICKS_PER_SECOND,
    GLANCE_TICKS = 15,
    MOST_ACTOR_STEPS = 1000000, /* so that a vast game does not hold up the others */
};

static bool is_visible(const World *world, const Actor *actor, Role role)
{
    return world_type(world, actor)->role == role && box_contains(world->stage->field, actor->at);
}

/* Sways, and fires in bursts that leave enemies to be seen. */
static Input mime(const World *world)
{
    int tick = world->state.tick;
    Input input = {.buttons = tick % 120 >= 80 && tick % 10 < 5 ? BUTTON_FIRE : 0};
    input.move.x = ((tick + 30) / 60 % 2 ? -STICK_FULL : STICK_FULL) / 3;
    Vec field = world->stage->field.max;
    input.has_pointer = true;
    input.pointer = vec(field.x * (0.2 + 0.6 * random_share(1, tick / 30)), field.y * 0.6);
    return input;
}

static double liveliness(const World *world)
{
    double enemies = 0, shots = 0, players = 0, blasts = 0;
    EACH (const Actor, actor, world->actors) {
        enemies += is_visible(world, actor, ROLE_ENEMY);
        shots += is_visible(world, actor, ROLE_SHOT);
        players += is_visible(world, actor, ROLE_PLAYER);
    }
    EACH (const Event, event, world->events)
        blasts += event->kind == EVENT_DEATH && world->state.tick - event->tick < GLANCE_TICKS;
    return 2 * sqrt(enemies) + sqrt(shots) + lesser(blasts, 2) + 3 * lesser(players, 1);
}

static World *find_lively_moment(const Stage *stage)
{
    World *world = world_new(stage, &(WorldOptions){.lives = MOST_LIVES});
    World *best = world_copy(world);
    double most = 0;
    for (int steps = 0; steps < MOST_ACTOR_STEPS && world->state.tick < LAST_TICK &&
                        world->state.status == STATUS_PLAYING;
         steps += world->actors.count) {
        Input input = mime(world);
        world_step(world, &input);
        double now = world->state.tick % GLANCE_TICKS == 0 ? liveliness(world) : 0;
        if (now > most) {
            most = now;
            world_assign(best, world);
        }
    }
    world_free(world);
    return best;
}

/* Covers the picture with the field, and crops it about the enemies. */
static View crop(const World *world, int width, int height)
{
    Vec field = world->stage->field.max, sum = vec_scale(field, 0.5);
    int count = 1;
    EACH (const Actor, actor, world->actors) {
        if (is_visible(world, actor, ROLE_ENEMY) || is_visible(world, actor, ROLE_SHOT)) {
            sum = vec_add(sum, actor->at);
            count++;
        }
    }
    double scale = greater(width / field.x, height / field.y);
    Vec origin = vec_along(vec(width / 2.0, height / 2.0), sum, -scale / count);
    origin = box_clamp((Box){vec_along(vec(width, height), field, -scale), {0, 0}}, origin);
    return (View){scale, {round(origin.x), round(origin.y)}, .calm = true, .surround = 0xff};
}

cairo_surface_t *poster_draw(const Stage *stage, Assets *assets, int width, int height)
{
    World *world = find_lively_moment(stage);
    g_autoptr(Renderer) renderer = renderer_new(assets);
    renderer_set_threads(renderer, 1);
    cairo_surface_t *poster = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height);
    View view = crop(world, width, height);
    renderer_draw(renderer, poster, world, &view);
    world_free(world);
    return poster;
}
