#include "rig.h"

#include "tint.h"

Rig *rig_new(int width, int height)
{
    Rig *rig = g_new0(Rig, 1);
    rig->stage = stage_new();
    rig->stage->field = (Box){{0, 0}, {width, height}};
    ARRAY_PUSH(rig->stage->background.colors, BLACK);
    rig->world = (World){rig->stage, .state = {.tick = 100, .lives = 3, .round = 1}};
    rig->view = view_fit(rig->stage, width, height);
    rig->renderer = renderer_new(NULL);
    rig->kept = g_ptr_array_new_with_free_func(g_free);
    rig_resize(rig, width, height);
    return rig;
}

void rig_free(Rig *rig)
{
    renderer_free(rig->renderer);
    stage_unref(rig->stage);
    free(rig->world.actors.items);
    free(rig->world.events.items);
    free(rig->world.guns.items);
    cairo_surface_destroy(rig->frame);
    g_ptr_array_unref(rig->kept);
    g_free(rig);
}

void rig_resize(Rig *rig, int width, int height)
{
    cairo_surface_destroy(rig->frame);
    rig->frame = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height);
}

void rig_edit(Rig *rig)
{
    Rig *other = rig_new(1, 1);
    renderer_draw(rig->renderer, other->frame, &other->world, &other->view);
    rig_free(other);
}

static void *keep(Rig *rig, void *memory)
{
    g_ptr_array_add(rig->kept, memory);
    return memory;
}

ActorType *rig_type(Rig *rig, Role role, double radius)
{
    Sprite sprite = {.frame = {NAN, NAN}, .frames = 1, .fps = 10, .scale = 1};
    Look look = {.sprite = sprite,
                 .death = sprite,
                 .flash = true,
                 .explosion = {NAN, 14, COLOR_UNSET, 0},
                 .digest = (uint64_t)rig->stage->types.count + 1};
    int index = ARRAY_PUSH(
        rig->stage->types,
        (ActorType){.role = role, .radius = radius, .health = 4, .facing = NAN, .look = look});
    return &rig->stage->types.items[index];
}

void rig_shape(Rig *rig, ActorType *type, const Vec *points, int count, Color fill, Color stroke)
{
    Line line = {keep(rig, g_memdup2(points, (size_t)count * sizeof *points)), count, true, false};
    ARRAY_PUSH(type->look.shapes, (Shape){line, stroke, fill, 2});
}

ActorType *rig_square(Rig *rig, double half, Color fill)
{
    ActorType *type = rig_type(rig, ROLE_ENEMY, half);
    Vec corners[] = {{-half, -half}, {half, -half}, {half, half}, {-half, half}};
    rig_shape(rig, type, corners, 4, fill, COLOR_UNSET);
    return type;
}

Wall *rig_wall(Rig *rig, const Vec *points, int count)
{
    Polyline line = line_flatten(&(Line){points, count, false, false});
    int index = ARRAY_PUSH(rig->stage->walls, (Wall){line, polyline_bounds(&line), .stroke = RED,
                                                     .fill = COLOR_UNSET});
    return &rig->stage->walls.items[index];
}

Actor *rig_actor(Rig *rig, double x, double y)
{
    Actor actor = {.at = {x, y},
                   .from = {x, y},
                   .type = rig->stage->types.count - 1,
                   .id = (uint64_t)rig->world.actors.count + 1,
                   .health = 4,
                   .hurt_at = -NEVER};
    int index = ARRAY_PUSH(rig->world.actors, actor);
    return &rig->world.actors.items[index];
}

Event *rig_event(Rig *rig, EventKind kind, int ticks_ago, Vec at)
{
    Event event = {kind,
                   rig->world.state.tick - ticks_ago,
                   rig->stage->types.count - 1,
                   .index = kind == EVENT_DEATH ? FATE_KILLED : 0,
                   .at = at,
                   .seed = 7};
    int index = ARRAY_PUSH(rig->world.events, event);
    return &rig->world.events.items[index];
}

const char *rig_embed(Rig *rig, const void *bytes, size_t size)
{
    g_autofree char *encoded = g_base64_encode(bytes, size);
    return keep(rig, g_strconcat("data:image/png;base64,", encoded, NULL));
}

static cairo_status_t append(void *bytes, const unsigned char *data, unsigned length)
{
    g_byte_array_append(bytes, data, length);
    return CAIRO_STATUS_SUCCESS;
}

const char *rig_image(Rig *rig, int width, int height, const Color *pixels)
{
    g_autoptr(cairo_surface_t) image =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height);
    uint32_t *to = (uint32_t *)(void *)cairo_image_surface_get_data(image);
    for (int i = 0; pixels && i < width * height; i++)
        to[i] = tint_pixel(pixels[i]);
    cairo_surface_mark_dirty(image);
    g_autoptr(GByteArray) bytes = g_byte_array_new();
    cairo_surface_write_to_png_stream(image, append, bytes);
    return rig_embed(rig, bytes->data, bytes->len);
}

void rig_draw(Rig *rig)
{
    renderer_draw(rig->renderer, rig->frame, &rig->world, &rig->view);
}

cairo_surface_t *rig_draw_afresh(const Rig *rig, int threads)
{
    cairo_surface_t *frame =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, cairo_image_surface_get_width(rig->frame),
                                   cairo_image_surface_get_height(rig->frame));
    g_autoptr(Renderer) renderer = renderer_new(NULL);
    renderer_set_threads(renderer, threads);
    renderer_draw(renderer, frame, &rig->world, &rig->view);
    return frame;
}

Color pixel_at(cairo_surface_t *surface, int x, int y)
{
    const uint32_t *pixels = (const uint32_t *)(void *)cairo_image_surface_get_data(surface);
    uint32_t pixel = pixels[y * cairo_image_surface_get_width(surface) + x];
    bool has_alpha = cairo_image_surface_get_format(surface) == CAIRO_FORMAT_ARGB32;
    return (Color)(pixel & 0xffffff) << 8 | (has_alpha ? pixel >> 24 : 0xff);
}

int surface_difference(cairo_surface_t *a, cairo_surface_t *b)
{
    int most = 0;
    for (int y = 0; y < cairo_image_surface_get_height(a); y++) {
        for (int x = 0; x < cairo_image_surface_get_width(a); x++) {
            Color one = pixel_at(a, x, y), other = pixel_at(b, x, y);
            for (; one != other; one >>= 8, other >>= 8)
                most = MAX(most, abs((int)(one & 0xff) - (int)(other & 0xff)));
        }
    }
    return most;
}

Ink ink_within(cairo_surface_t *surface, Box area)
{
    Ink ink = {.bounds = box_empty()};
    double total = 0;
    for (int y = (int)area.min.y; y < area.max.y; y++) {
        for (int x = (int)area.min.x; x < area.max.x; x++) {
            Color color = pixel_at(surface, x, y);
            if (color == BLACK)
                continue;
            double weight = (double)((color >> 24) + (color >> 16 & 0xff) + (color >> 8 & 0xff));
            ink.count++;
            ink.bounds = box_join(ink.bounds, (Box){{x, y}, {x + 1, y + 1}});
            ink.centre = vec_along(ink.centre, vec(x + 0.5, y + 0.5), weight);
            total += weight;
        }
    }
    ink.centre = vec_scale(ink.centre, total > 0 ? 1 / total : 0);
    return ink;
}

Ink rig_ink(const Rig *rig)
{
    Vec size = {cairo_image_surface_get_width(rig->frame),
                cairo_image_surface_get_height(rig->frame)};
    return ink_within(rig->frame, (Box){{0, 0}, size});
}
