/* The background, the field's edge, walls and tracks. */
#include "hash.h"
#include "rig.h"

TEST(the_background_is_a_gradient)
{
    g_autoptr(Rig) rig = rig_new(10, 255);
    rig->stage->background.colors.items[0] = RED;
    ARRAY_PUSH(rig->stage->background.colors, BLACK);
    ARRAY_PUSH(rig->stage->background.colors, BLUE);
    rig_draw(rig);
    assert_pixel(rig, 0, 0, 0xfe0000ff);
    assert_pixel(rig, 9, 127, BLACK);
    assert_pixel(rig, 5, 200, 0x000092ff); /* 2 × (200 − 127) */
}

TEST(the_field_clips_unless_asked)
{
    g_autoptr(Rig) rig = rig_new(50, 50);
    rig_square(rig, 5, RED);
    rig_actor(rig, 0, 25);
    rig_resize(rig, 200, 100);
    rig->view = view_fit(rig->stage, 200, 100);
    rig->view.surround = BLUE;
    rig_draw(rig);
    assert_pixel(rig, 49, 50, BLUE);
    assert_pixel(rig, 50, 50, RED);
    assert_pixel(rig, 149, 99, BLACK);
    assert_pixel(rig, 150, 0, BLUE);
    rig->view.beyond = true;
    rig_draw(rig);
    assert_pixel(rig, 40, 50, RED);
    assert_pixel(rig, 39, 50, BLUE);
}

TEST(a_backdrop_scrolls_and_tiles)
{
    g_autoptr(Rig) rig = rig_new(600, 40);
    const char *image = rig_image(rig, 1, 2, (Color[]){RED, BLUE});
    ARRAY_PUSH(rig->stage->background.images, (Backdrop){image, 60, 1, 10, true});
    rig->world.state.tick = 20 * 1000000 + 3; /* a pixel a tick, and 20 to a copy */
    rig_draw(rig);
    for (int x = 0; x < 600; x += 599) {
        assert_pixel(rig, x, 2, BLUE);
        assert_pixel(rig, x, 3, RED);
        assert_pixel(rig, x, 32, RED);
        assert_pixel(rig, x, 33, BLUE);
    }
}

TEST(stars_drift_smoothly)
{
    g_autoptr(Rig) rig = rig_new(200, 200);
    rig->stage->forward = 90;
    ARRAY_PUSH(rig->stage->background.stars, (Stars){15, 1, 1, 3, WHITE});
    rig_draw(rig);
    Vec start = rig_ink(rig).centre;
    for (int tick = 1; tick < 8; tick++) {
        rig->world.state.tick++;
        rig_draw(rig);
        g_assert_cmpfloat_with_epsilon(rig_ink(rig).centre.x, start.x - tick * 0.25, 0.1);
        g_assert_cmpfloat_with_epsilon(rig_ink(rig).centre.y, start.y, 0.1);
    }
}

TEST(walls_ride_the_ground)
{
    g_autoptr(Rig) rig = rig_new(100, 100);
    rig->stage->scroll = vec(0, 6); /* 10 pixels by tick 100 */
    rig_wall(rig, (Vec[]){{10, 20}, {90, 20}, {90, 70}}, 3)->fill = BLUE;
    rig_draw(rig);
    assert_pixel(rig, 50, 29, RED);
    assert_pixel(rig, 50, 30, RED);
    assert_color(pixel_at(rig->frame, 50, 27), >, BLACK);
    assert_color(pixel_at(rig->frame, 50, 27), <, RED / 2);
    assert_pixel(rig, 72, 48, BLUE);
    assert_pixel(rig, 30, 70, BLACK);
}

TEST(a_track_has_a_surface)
{
    g_autoptr(Rig) rig = rig_new(100, 100);
    Polyline line = line_flatten(&(Line){(Vec[]){{0, 50}, {100, 50}}, 2, false, false});
    ARRAY_PUSH(rig->stage->paths, (Path){line, .width = 20, .fill = GREEN});
    rig_draw(rig);
    assert_pixel(rig, 50, 39, BLACK);
    assert_pixel(rig, 50, 40, GREEN);
    assert_pixel(rig, 50, 59, GREEN);
    assert_pixel(rig, 50, 60, BLACK);
}

/* At this zoom the corners lie far past what cairo's coordinates hold. */
TEST(far_coordinates_are_drawn_true)
{
    g_autoptr(Rig) rig = rig_new(400, 400);
    rig_wall(rig, (Vec[]){{-1e6, -1e6}, {1e6, 1e6}, {1e6, -1e6}}, 3)->fill = BLUE;
    rig->view = (View){.scale = 16, .origin = {-1000, -1000}};
    rig_draw(rig);
    assert_pixel(rig, 0, 0, RED);
    assert_pixel(rig, 399, 399, RED);
    assert_pixel(rig, 399, 0, BLUE);
    assert_pixel(rig, 0, 399, BLACK);
}

/* Whether a point is within a polygon, by its winding number; or NONE if it is near an edge. */
static int is_within(const Vec *points, int count, Vec point)
{
    int winding = 0;
    for (int i = 0; i < count; i++) {
        Segment edge = {points[i], points[(i + 1) % count]};
        if (vec_distance(segment_nearest(edge, point), point) < 20)
            return NONE;
        bool falls = edge.b.y > point.y;
        if ((edge.a.y > point.y) != falls &&
            (vec_cross(vec_sub(edge.b, edge.a), vec_sub(point, edge.a)) > 0) == falls)
            winding += falls ? 1 : -1;
    }
    return winding != 0;
}

/* Open outlines that run far outside each tile, as walls and as looks. */
TEST(cut_fills_stay_true)
{
    enum { CORNERS = 7, SIDE = 600 };
    for (int run = 0; run < 20; run++) {
        g_autoptr(Rig) rig = rig_new(SIDE, SIDE);
        Vec points[CORNERS];
        for (int i = 0; i < CORNERS; i++)
            points[i] = vec(300 + 900 * random_signed((uint64_t)run, i),
                            300 + 900 * random_signed((uint64_t)run, -1 - i));
        if (run % 2 == 0) {
            rig_wall(rig, points, CORNERS)->fill = BLUE;
        } else {
            ActorType *type = rig_type(rig, ROLE_ENEMY, 1);
            rig_shape(rig, type, points, CORNERS, BLUE, RED);
            type->look.shapes.items[0].line.closed = false;
            rig_actor(rig, 0, 0);
        }
        rig_draw(rig);
        for (int i = 0; i < SIDE * SIDE; i += 997) {
            int x = i % SIDE, y = i / SIDE, within = is_within(points, CORNERS, vec(x, y));
            if (within != NONE)
                assert_pixel(rig, x, y, within ? BLUE : BLACK);
        }
    }
}

/* A straight wall's glow is the same all along it, through every join. */
TEST(tiles_have_no_seams)
{
    g_autoptr(Rig) rig = rig_new(400, 400);
    rig_wall(rig, (Vec[]){{-500, 84}, {900, 84}}, 2);
    rig_wall(rig, (Vec[]){{380, 150}, {380, 900}}, 2);
    rig_resize(rig, 1200, 1200);
    rig->view = view_fit(rig->stage, 1200, 1200);
    rig_draw(rig);
    for (int off = -30; off < 30; off++) {
        assert_color(pixel_at(rig->frame, 0, 252 + off / 2), !=, BLACK);
        for (int along = 0; along < 600; along++) {
            assert_pixel(rig, along, 252 + off, pixel_at(rig->frame, 0, 252 + off));
            assert_pixel(rig, 1140 + off, 600 + along, pixel_at(rig->frame, 1140 + off, 600));
        }
    }
}
