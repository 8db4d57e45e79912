#include "cases.h"
#include "pacer.h"

static const int64_t START = 987654321;

/* On every frame, the moment that is drawn trails the clock by exactly one tick. */
static void assert_keeps_time(int rate)
{
    Pacer pacer = {0};
    int ticks = 0;
    for (int64_t frame = 0; frame <= (int64_t)600 * rate; frame++) {
        ticks += pacer_advance(&pacer, START + frame * G_USEC_PER_SEC / rate);
        double offset = pacer_offset(&pacer);
        g_assert_true(offset >= -1 && offset < 0);
        g_assert_cmpfloat_with_epsilon(ticks + offset, (double)frame * 60 / rate - 1, 1e-4);
    }
    g_assert_cmpint(ticks, ==, 36000);
}

TEST(any_display_keeps_time)
{
    assert_keeps_time(30);
    assert_keeps_time(60);
    assert_keeps_time(144);
}

TEST(a_stall_is_not_followed_by_a_leap)
{
    Pacer pacer = {0};
    g_assert_cmpint(pacer_advance(&pacer, START), ==, 0);
    g_assert_cmpint(pacer_advance(&pacer, START + 9000000), ==, MOST_TICKS_A_FRAME);
    g_assert_cmpint(pacer_advance(&pacer, START + 9020000), ==, 1);
    g_assert_cmpint(pacer_advance(&pacer, START), ==, 0);
}

TEST(a_rest_does_not_count)
{
    Pacer pacer = {0};
    pacer_advance(&pacer, START);
    g_assert_cmpint(pacer_advance(&pacer, START + 25000), ==, 1);
    pacer_rest(&pacer);
    g_assert_cmpint(pacer_advance(&pacer, START + 5000000), ==, 0);
    g_assert_cmpfloat(pacer_offset(&pacer), ==, -0.5);
}
