/* That speed costs nothing: caches and threads change no pixel, and exports show the same scene. */
#include "blend.h"
#include "hash.h"
#include "rig.h"
#include "stamps.h"
#include "tint.h"
#include "trig.h"

#include <pixman.h>

static Rig *busy_rig(void)
{
    Rig *rig = rig_new(320, 320);
    rig->view.hud = true;
    ARRAY_PUSH(rig->stage->background.stars, (Stars){20, 0.8, 50, 1.5, WHITE});
    rig_wall(rig, (Vec[]){{10, 300}, {150, 200}, {310, 290}}, 3)->fill = 0x203040c0;
    rig_wall(rig, (Vec[]){{10, 10}, {60, 40}}, 2);
    int draws = 0;
    for (Role role = 0; role < ROLE_COUNT; role++) {
        rig_type(rig, role, role == ROLE_OBSTACLE ? 200 : 9)->look.glow = 6;
        for (int i = 0; i < (role == ROLE_OBSTACLE ? 1 : 15); i++) {
            double x = 320 * random_share(1, draws++);
            Actor *actor = rig_actor(rig, x, 320 * random_share(1, draws++));
            actor->direction = 360 * random_share(1, draws++);
            actor->from = vec_along(actor->at, heading_of(actor->direction), -i / 4.0);
        }
    }
    rig_square(rig, 8, GREEN);
    rig_event(rig, EVENT_DEATH, 4, vec(100, 100))->points = 100;
    return rig;
}

static void assert_as_afresh(Rig *rig, int threads)
{
    rig_draw(rig);
    g_autoptr(cairo_surface_t) fresh = rig_draw_afresh(rig, threads);
    g_assert_cmpint(surface_difference(fresh, rig->frame), ==, 0);
}

TEST(history_changes_nothing)
{
    g_autoptr(Rig) rig = busy_rig();
    for (int i = 0; i < 12; i++) {
        rig->view.scale = i % 3 == 2 ? 1.7 : 1;
        rig->view.origin = vec(40 * random_signed(2, i), 40 * random_signed(3, i));
        rig->view.offset = -random_share(4, i);
        rig->view.beyond = i % 2;
        assert_as_afresh(rig, 1);
    }
}

TEST(edits_reach_the_picture)
{
    g_autoptr(Rig) rig = busy_rig();
    rig_draw(rig);
    size_t warm = renderer_cache_size(rig->renderer);
    rig_edit(rig);
    rig_draw(rig);
    g_assert_cmpuint(renderer_cache_size(rig->renderer), ==, warm);

    rig->stage->walls.items[0].line.items[1].y += 1;
    rig_edit(rig);
    assert_as_afresh(rig, 1);
    rig->stage->walls.items[1].stroke = BLUE;
    rig_edit(rig);
    assert_as_afresh(rig, 1);
}

TEST(long_wall_edit_is_local)
{
    g_autoptr(Rig) rig = rig_new(2000, 200);
    Vec points[2001];
    for (int i = 0; i <= 2000; i++)
        points[i] = vec(i, 100 + 40 * sine_of(i * 3));
    Wall *wall = rig_wall(rig, points, 2001);
    wall->fill = BLUE;
    rig_draw(rig);
    /* The fill closes from (2000, 65) to (0, 100), and the wave is at 140 here. */
    assert_pixel(rig, 1830, 90, BLUE);
    assert_pixel(rig, 1830, 40, BLACK);
    wall->fill = COLOR_UNSET;
    renderer_free(rig->renderer);
    rig->renderer = renderer_new(NULL);
    rig_draw(rig);
    size_t before = renderer_cache_size(rig->renderer);
    wall->line.items[900].y += 5;
    rig_edit(rig);
    assert_as_afresh(rig, 1);
    g_assert_cmpuint(renderer_cache_size(rig->renderer) - before, <, before / 4);
}

TEST(threads_change_nothing)
{
    g_autoptr(Rig) rig = busy_rig();
    rig_resize(rig, 700, 701);
    rig->view = view_fit(rig->stage, 700, 701);
    renderer_set_threads(rig->renderer, 1);
    assert_as_afresh(rig, 2);
    assert_as_afresh(rig, 7);
}

TEST(blend_equals_pixman)
{
    enum { SIDE = 40, AREA = SIDE * SIDE };
    Blend blend = blend_widest();
    if (!blend) {
        g_test_skip("this processor uses pixman alone");
        return;
    }
    uint32_t above[AREA], ours[AREA], theirs[AREA];
    pixman_image_t *source = pixman_image_create_bits(PIXMAN_a8r8g8b8, SIDE, SIDE, above, SIDE * 4);
    pixman_image_t *target =
        pixman_image_create_bits(PIXMAN_a8r8g8b8, SIDE, SIDE, theirs, SIDE * 4);
    for (int width = 1; width < SIDE - 3; width++) {
        for (int i = 0; i < AREA; i++) {
            uint64_t bits = hash_int((uint64_t)width, i);
            above[i] = tint_pixel((Color)(bits >> 32));
            ours[i] = theirs[i] = tint_pixel((uint32_t)bits);
        }
        blend(ours + 3, SIDE, above + 1, SIDE, width, SIDE - 1);
        pixman_image_composite32(PIXMAN_OP_OVER, source, NULL, target, 1, 0, 0, 0, 3, 0, width,
                                 SIDE - 1);
        g_assert_cmpint(memcmp(ours, theirs, sizeof ours), ==, 0);
    }
    pixman_image_unref(source);
    pixman_image_unref(target);
}

TEST(bound_holds_through_zooming)
{
    g_autoptr(Rig) rig = busy_rig();
    const size_t limit = 2 << 20;
    renderer_set_cache_limit(rig->renderer, limit);
    size_t most = 0;
    for (int i = -12; i <= 24; i++) {
        rig->view.scale = pow(1.4, i);
        rig->view.origin = vec_along(vec(160, 160), vec(100, 100), -rig->view.scale);
        assert_as_afresh(rig, 2);
        most = MAX(most, renderer_cache_size(rig->renderer));
    }
    g_assert_cmpuint(most, <=, limit);
    g_assert_cmpuint(most, >, limit / 4);
}

TEST(bound_holds_through_resizing)
{
    g_autoptr(Rig) rig = busy_rig();
    const size_t limit = 2 << 20;
    renderer_set_cache_limit(rig->renderer, limit);
    size_t most = 0;
    for (int i = 0; i < 10; i++) {
        int width = 1 + 67 * i, height = 1 + 290 * (i % 3);
        rig_resize(rig, width, height);
        rig->view = view_fit(rig->stage, width, height);
        rig->view.hud = true;
        assert_as_afresh(rig, 2);
        most = MAX(most, renderer_cache_size(rig->renderer));
    }
    g_assert_cmpuint(most, <=, limit);
    g_assert_cmpuint(most, >, limit / 4);
}

/* How many of the stamps from `first` on had to be made, in a frame of `count` with room for 100.
 */
static int stamps_made(Stamps *stamps, int first, int count)
{
    g_autoptr(cairo_surface_t) blank = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, 1, 1);
    int made = 0;
    stamps_begin_frame(stamps);
    for (int i = first; i < first + count; i++) {
        if (stamps_find(stamps, hash_int(0, i) | 1))
            continue;
        stamps_add(stamps, hash_int(0, i) | 1, blank, 0, 0);
        stamps_trim(stamps, 100 * (stamps->bytes / stamps->count));
        made++;
    }
    g_assert_cmpuint(stamps->count, <=, 100);
    return made;
}

TEST(overflow_costs_only_the_excess)
{
    Stamps stamps = {0};
    stamps_made(&stamps, 0, 110);
    for (int frame = 0; frame < 5; frame++)
        g_assert_cmpint(stamps_made(&stamps, 0, 110), <=, 20);
    /* What is no longer drawn gives way. */
    for (int frame = 0; frame < 3; frame++)
        stamps_made(&stamps, 1000, 90);
    g_assert_cmpint(stamps_made(&stamps, 1000, 90), ==, 0);
    stamps_clear(&stamps);
}

TEST(unused_stamps_go)
{
    Stamps stamps = {0};
    stamps_made(&stamps, 0, 50);
    for (int frame = 0; frame < 4000; frame++)
        g_assert_cmpint(stamps_made(&stamps, 0, 5), ==, 0);
    g_assert_cmpuint(stamps.count, ==, 5);
    stamps_clear(&stamps);
}

/* A dot at the tip of an unseen arm shows the error where it is greatest. */
static Rig *arm_rig(void)
{
    Rig *rig = rig_new(100, 100);
    ActorType *type = rig_type(rig, ROLE_ENEMY, 5);
    rig_shape(rig, type, (Vec[]){{-1, -41}, {1, -41}, {1, -39}, {-1, -39}}, 4, WHITE, COLOR_UNSET);
    type->look.rotate = true;
    rig_actor(rig, 0, 0);
    return rig;
}

TEST(stamps_land_within_a_pixel)
{
    g_autoptr(Rig) rig = arm_rig();
    Actor *actor = rig->world.actors.items;
    rig_resize(rig, 300, 300);
    rig->view.beyond = true;
    for (int i = 0; i < 100; i++) {
        rig->view.scale = 1 + i % 3;
        actor->at = vec(50 + random_share(5, i), 50 + random_share(6, i));
        actor->from = i % 2 ? actor->at : vec(0, 0);
        actor->direction = 720 * random_signed(7, i);
        rig_draw(rig);
        Vec exact = vec_along(actor->at, heading_of(actor->direction), 40);
        g_assert_cmpfloat(vec_distance(rig_ink(rig).centre, vec_scale(exact, rig->view.scale)), <,
                          1);
    }
}

/* From frame to frame the tip, which goes a tenth of a pixel, never leaps and never turns back. */
static void assert_creeps(double stride, double turn)
{
    g_autoptr(Rig) rig = arm_rig();
    Actor *actor = rig->world.actors.items;
    double first = NAN, last = NAN;
    for (int i = 0; i <= 60; i++) {
        actor->at = vec(50 + i * stride, 50);
        actor->from = vec(actor->at.x - stride, 50);
        actor->direction = i * turn;
        rig_draw(rig);
        double x = rig_ink(rig).centre.x;
        if (i == 0)
            first = last = x;
        g_assert_cmpfloat(x, >=, last);
        g_assert_cmpfloat(x, <, last + 0.65);
        last = x;
    }
    g_assert_cmpfloat_with_epsilon(last - first, 6, 0.35);
}

TEST(slow_motion_is_smooth)
{
    assert_creeps(0.1, 0);
}

TEST(slow_turns_are_smooth)
{
    assert_creeps(0, 0.1 / 40 * 180 / G_PI);
}

static cairo_status_t take(void *source, unsigned char *data, unsigned length)
{
    const unsigned char **next = source;
    memcpy(data, *next, length);
    *next += length;
    return CAIRO_STATUS_SUCCESS;
}

static GBytes *export_as(Rig *rig, PictureFormat format)
{
    g_autoptr(GError) error = NULL;
    GBytes *bytes =
        renderer_export(rig->renderer, &rig->world, &rig->view, 320, 320, format, &error);
    g_assert_no_error(error);
    return bytes;
}

static bool contains(GBytes *bytes, const char *text)
{
    size_t size, length = strlen(text);
    const char *data = g_bytes_get_data(bytes, &size);
    for (size_t i = 0; i + length <= size; i++)
        if (memcmp(data + i, text, length) == 0)
            return true;
    return false;
}

static void assert_png_is_the_frame(Rig *rig)
{
    g_autoptr(GBytes) png = export_as(rig, PICTURE_PNG);
    const unsigned char *next = g_bytes_get_data(png, NULL);
    g_autoptr(cairo_surface_t) read = cairo_image_surface_create_from_png_stream(take, &next);
    rig_draw(rig);
    g_assert_cmpint(surface_difference(rig->frame, read), ==, 0);
}

TEST(a_png_is_the_frame)
{
    g_autoptr(Rig) rig = busy_rig();
    rig->view.origin = vec(20, 20);
    rig->view.surround = 0;
    assert_png_is_the_frame(rig);
    rig->view.surround = BLUE;
    assert_png_is_the_frame(rig);

    g_autoptr(GError) error = NULL;
    g_assert_null(
        renderer_export(rig->renderer, &rig->world, &rig->view, 30000, 30000, PICTURE_PNG, &error));
    g_assert_nonnull(strstr(error->message, "limit"));
}

TEST(svg_and_pdf_hold_vectors)
{
    g_autoptr(Rig) rig = busy_rig();
    rig_actor(rig, 200, 50);
    g_autoptr(GBytes) svg = export_as(rig, PICTURE_SVG);
    g_assert_true(contains(svg, "width=\"320px\""));
    g_assert_true(contains(svg, "M 192 42 L 208 42 L 208 58 L 192 58 "));
    g_assert_false(contains(svg, "<image"));
    g_autoptr(GBytes) pdf = export_as(rig, PICTURE_PDF);
    g_assert_true(contains(pdf, "%PDF-"));
    g_assert_true(contains(pdf, "/MediaBox [ 0 0 320 320 ]"));
    g_assert_false(contains(pdf, "/Subtype /Image"));
}

static double extreme(uint64_t seed, int *draws, double least, double most)
{
    const double values[] = {least, most, 1, 20};
    return values[hash_int(seed, (*draws)++) % G_N_ELEMENTS(values)];
}

static void add_extremes(Rig *rig, uint64_t seed)
{
    int draws = 0;
    const char *image = rig_image(rig, 2, 2, (Color[]){RED, GREEN, BLUE, 0});
    ARRAY_PUSH(rig->stage->background.images,
               (Backdrop){image, 1e6, 0.5, extreme(seed, &draws, 0.01, 100), false});
    ARRAY_PUSH(rig->stage->background.stars,
               (Stars){-1e6, 1, 3, extreme(seed, &draws, 0.1, 64), WHITE});
    for (int i = 0; i < 3; i++) {
        ActorType *type = rig_type(rig, ROLE_SHOT, extreme(seed, &draws, 0, 1e6));
        type->grow = extreme(seed, &draws, -1e6, 1e6);
        type->look.glow = extreme(seed, &draws, 0, 64);
        type->look.spin = 1e6;
        type->look.flame = (Flame){{0, 0}, extreme(seed, &draws, 0, 1000), RED};
        type->look.explosion.size = extreme(seed, &draws, 1e-9, 1000);
        double far = extreme(seed, &draws, 0, 1e6);
        if (i == 1)
            rig_shape(rig, type, (Vec[]){{far, 0}, {-far, 0}, {0, far}}, 1 + (int)(seed % 3), RED,
                      BLUE);
        if (i == 2)
            type->look.sprite = (Sprite){
                image, {far / 50, 0}, {NAN, NAN}, 1000, 60, extreme(seed, &draws, 0.01, 100),
                false};
        Actor *actor = rig_actor(rig, 30, 30);
        actor->age = (int)extreme(seed, &draws, 0, NEVER);
        actor->flags = ACTOR_THRUSTING;
        actor->shield = 1;
        actor->hurt_at = 100;
        rig_event(rig, EVENT_DEATH, 3, vec(30, 30))->points = INT64_MAX;
    }
}

/* One bad number would put cairo in error, and blank all that follows. */
TEST(extremes_spoil_nothing)
{
    for (uint64_t seed = 0; seed < 40; seed++) {
        g_autoptr(Rig) rig = rig_new(64, 64);
        add_extremes(rig, seed);
        int draws = 100;
        rig->view.scale = extreme(seed, &draws, 0.001, 1000);
        rig->view.origin = vec_along(vec(30, 30), vec(30, 30), -rig->view.scale);
        rig->view.hud = rig->view.beyond = true;
        assert_as_afresh(rig, 1);
        g_bytes_unref(export_as(rig, seed % 2 ? PICTURE_SVG : PICTURE_PDF));
    }
}

TEST(a_look_can_be_painted_alone)
{
    g_autoptr(Rig) rig = rig_new(60, 60);
    ActorType *type = rig_type(rig, ROLE_ENEMY, 5);
    rig_shape(rig, type, (Vec[]){{-2, -20}, {2, -20}, {2, 0}, {-2, 0}}, 4, RED, COLOR_UNSET);
    type->look.rotate = true;
    rig_draw(rig);
    cairo_t *cr = cairo_create(rig->frame);
    cairo_translate(cr, 30, 30);
    renderer_paint_look(rig->renderer, cr, type, 90, 1);
    cairo_destroy(cr);
    assert_pixel(rig, 49, 28, RED);
    g_assert_cmpint(rig_ink(rig).count, ==, 80);
}

TEST(look_alone_glows_as_in_a_frame)
{
    g_autoptr(Rig) rig = rig_new(60, 60);
    ActorType *type = rig_square(rig, 5, RED);
    type->look.glow = 8;
    rig_actor(rig, 10, 30);
    g_autoptr(cairo_surface_t) played = rig_draw_afresh(rig, 1);
    rig->world.actors.count = 0;
    rig_draw(rig);
    cairo_t *cr = cairo_create(rig->frame);
    cairo_translate(cr, 10, 30);
    renderer_paint_look(rig->renderer, cr, type, 0, 1);
    cairo_destroy(cr);
    assert_color(pixel_at(rig->frame, 17, 30), !=, BLACK);
    /* A stamp leaves out the faintest fringe. */
    g_assert_cmpint(surface_difference(rig->frame, played), <=, 1);
}
