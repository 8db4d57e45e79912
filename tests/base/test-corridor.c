#include "support.h"

#include "corridor.h"

/* Also asserts that every point of them is half the width from the centre. */
static Polylines sides_of(Line line, double width)
{
    Polyline centre = line_flatten(&line);
    Polylines sides = {0};
    g_assert_true(corridor_sides(&centre, width, &sides, NULL));
    EACH (const Polyline, side, sides) {
        EACH (const Vec, point, *side)
            g_assert_cmpfloat_with_epsilon(polyline_distance(&centre, *point), width / 2,
                                           width * 0.0011);
    }
    free(centre.items);
    return sides;
}

static void free_sides(Polylines sides)
{
    EACH (Polyline, side, sides)
        free(side->items);
    free(sides.items);
}

static bool is_closed(const Polyline *line)
{
    return vec_equal(line->items[0], line->items[line->count - 1]);
}

TEST(a_square_has_a_sharp_inner_wall_and_a_rounded_outer_one)
{
    const Vec points[] = {{100, 100}, {500, 100}, {500, 400}, {100, 400}};
    Polylines sides = sides_of((Line){points, 4, true, false}, 80);
    g_assert_cmpint(sides.count, ==, 2);
    assert_vec(polyline_bounds(&sides.items[0]).min, 60, 60);
    assert_vec(polyline_bounds(&sides.items[0]).max, 540, 440);
    g_assert_cmpint(sides.items[1].count, ==, 5);
    assert_vec(sides.items[1].items[0], 140, 140);
    assert_vec(sides.items[1].items[2], 460, 360);
    g_assert_true(is_closed(&sides.items[0]) && is_closed(&sides.items[1]));
    free_sides(sides);
}

TEST(an_open_corridor_has_open_ends)
{
    const Vec points[] = {{0, 0}, {100, 0}};
    Polylines sides = sides_of((Line){points, 2, false, false}, 20);
    g_assert_cmpint(sides.count, ==, 2);
    assert_vec(sides.items[0].items[1], 100, -10);
    assert_vec(sides.items[1].items[0], 0, 10);
    free_sides(sides);
}

TEST(a_curve_tighter_than_the_width_leaves_no_loop)
{
    const Vec points[] = {{100, 100}, {700, 120}, {720, 160}, {400, 420}, {120, 380}};
    Polylines sides = sides_of((Line){points, 5, true, true}, 110);
    g_assert_cmpint(sides.count, ==, 2);
    g_assert_true(is_closed(&sides.items[0]) && is_closed(&sides.items[1]));
    free_sides(sides);
}

TEST(a_figure_of_eight_is_open_where_it_crosses)
{
    const Vec points[] = {{100, 100}, {700, 500}, {700, 100}, {100, 500}};
    Polylines sides = sides_of((Line){points, 4, true, false}, 60);
    g_assert_cmpint(sides.count, >, 2);
    EACH (const Polyline, side, sides)
        g_assert_cmpfloat(polyline_distance(side, vec(400, 300)), >, 30);
    free_sides(sides);
}
