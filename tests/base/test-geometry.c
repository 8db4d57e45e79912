#include "support.h"

#include "sieve.h"
#include "sweep.h"
#include "trig.h"

TEST(headings_are_exact_at_right_angles)
{
    const Vec expected[] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};
    for (int quarter = -8; quarter < 8; quarter++) {
        g_assert_true(vec_equal(heading_of(90.0 * quarter), expected[(quarter + 8) % 4]));
        g_assert_cmpfloat(angle_of(expected[(quarter + 8) % 4]), ==, 90 * ((quarter + 8) % 4));
    }
    g_assert_cmpfloat(angle_of(vec(3, 3)), ==, 135);
    g_assert_cmpfloat(angle_of(vec(0, 0)), ==, 0);
}

TEST(trigonometry_agrees_with_libm)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    for (int i = 0; i < 20000; i++) {
        double degrees = g_rand_double_range(rand, -720, 720);
        Vec heading = heading_of(degrees);
        g_assert_cmpfloat_with_epsilon(heading.x, sin(degrees * G_PI / 180), 4e-15);
        g_assert_cmpfloat_with_epsilon(heading.y, -cos(degrees * G_PI / 180), 4e-15);
        g_assert_cmpfloat_with_epsilon(angle_between(degrees, angle_of(heading)), 0, 1e-12);
    }
}

TEST(angles_wrap_below_a_full_turn)
{
    g_assert_cmpfloat(angle_wrap(-90), ==, 270);
    g_assert_cmpfloat(angle_wrap(720), ==, 0);
    g_assert_cmpfloat(angle_wrap(-1e-20), ==, 0);
    g_assert_cmpfloat(angle_between(350, 10), ==, 20);
    g_assert_cmpfloat(angle_between(10, 350), ==, -20);
}

TEST(a_smooth_line_is_centripetal)
{
    /* Spans of 100 have knots 10 apart, so the tangents are half the neighbours' difference, and a
     * span's middle lies an eighth of their difference off its chord. */
    const Vec points[] = {{0, 0}, {100, 0}, {100, 100}, {0, 100}};
    Polyline flat = line_flatten(&(Line){points, 4, true, true});
    g_assert_cmpint(flat.count, ==, 4 * 64 + 1);
    assert_vec(flat.items[32], 50, -12.5);
    assert_vec(flat.items[64], 100, 0);
    assert_vec(flat.items[256], 0, 0);
    free(flat.items);
}

TEST(a_point_drawn_twice_leaves_a_curve_finite)
{
    const Vec points[] = {{0, 0}, {0, 0}, {50, 0}, {50, 0}, {50, 80}};
    Polyline flat = line_flatten(&(Line){points, 5, false, true});
    Box bounds = polyline_bounds(&flat);
    assert_vec(bounds.min, 0, 0);
    assert_vec(bounds.max, 50, 80);
    free(flat.items);
}

TEST(sweeps_find_the_first_touch)
{
    assert_near(sweep_rounded_box(vec(-100, 3), vec(200, 0), vec(0, 0), 5), 96.0 / 200);
    assert_near(sweep_rounded_box(vec(-100, 0), vec(200, 0), vec(10, 20), 5), 85.0 / 200);
    assert_near(sweep_rounded_box(vec(-100, 23), vec(200, 0), vec(10, 20), 5), 86.0 / 200);
    assert_near(sweep_rounded_box(vec(1, 1), vec(0, 0), vec(10, 20), 0), 0);
    g_assert_true(isinf(sweep_rounded_box(vec(-15, -24), vec(1, -1), vec(10, 20), 5)));
    assert_near(sweep_capsule(vec(50, -20), vec(0, 40), (Segment){{0, 0}, {100, 0}}, 4), 0.4);
    g_assert_true(isinf(sweep_capsule(vec(105, -20), vec(0, 40), (Segment){{0, 0}, {100, 0}}, 4)));
}

static Box random_box(GRand *rand)
{
    double x = g_rand_double_range(rand, -300, 1300);
    double y = g_rand_double_range(rand, -300, 1300);
    double size = pow(10, g_rand_double_range(rand, -1, 2.8));
    return box_around(vec(x, y), vec(size, size * g_rand_double(rand)));
}

static void assert_search_is_complete(const Grid *grid, Box box)
{
    int found[300] = {0};
    GridSearch search = grid_search(grid, box);
    for (int item; (item = grid_next(&search)) >= 0;)
        found[item]++;
    int64_t effort = 0;
    Vec nearest = box_centre(grid->boxes.items[grid_nearest(grid, box.min, &effort)]);
    for (int i = 0; i < grid->boxes.count; i++) {
        g_assert_cmpint(found[i], ==, box_overlaps(box, grid->boxes.items[i]));
        g_assert_cmpfloat(vec_distance(box.min, nearest), <=,
                          vec_distance(box.min, box_centre(grid->boxes.items[i])));
    }
}

TEST(the_grid_finds_what_looking_at_everything_finds)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(2);
    for (int count = 1; count <= 300; count += 23) {
        Grid grid = {0};
        for (int i = 0; i < count; i++)
            ARRAY_PUSH(grid.boxes, random_box(rand));
        grid_build(&grid, (Box){{0, 0}, {1000, 1000}}, count * 4);
        for (int i = 0; i < 100; i++)
            assert_search_is_complete(&grid, random_box(rand));
        grid_clear(&grid);
    }
}

TEST(a_sieve_catches_whatever_touches_a_mark_and_little_else)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(3);
    Sieve sieve = {0};
    int clear = 0, caught_in_vain = 0;
    for (int round = 0; round < 100; round++) {
        Box mark = random_box(rand);
        Segment segment = {random_box(rand).min, random_box(rand).max};
        sieve_start(&sieve, (Box){{0, 0}, {1000, round % 10 ? 1000 : 0}});
        sieve_mark_box(&sieve, mark);
        sieve_mark_segment(&sieve, segment);
        for (int i = 0; i < 500; i++) {
            Box box = random_box(rand);
            Vec centre = box_centre(box), half = vec_sub(box.max, centre);
            if (box_overlaps(box, mark) ||
                sweep_rounded_box(vec_sub(segment.a, centre), vec_sub(segment.b, segment.a), half,
                                  0) <= 1) {
                g_assert_true(sieve_catches(&sieve, box));
            } else if (round % 10 && half.x < 10 && box_contains(sieve.area, centre)) {
                clear++;
                caught_in_vain += sieve_catches(&sieve, box);
            }
            Vec on_it = vec_mix(segment.a, segment.b, i / 499.0);
            g_assert_true(sieve_catches(&sieve, (Box){on_it, on_it}));
        }
    }
    g_assert_cmpint(caught_in_vain, <, clear / 20);
    sieve_clear(&sieve);
}
