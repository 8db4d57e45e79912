#include "pacer.h"

#include <glib.h>

static const int64_t START = 987654321;

/* On every frame, the moment that is drawn trails the clock by exactly one tick. */
static void test_display(const void *data)
{
    int rate = GPOINTER_TO_INT(data);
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

static void test_stall(void)
{
    Pacer pacer = {0};
    g_assert_cmpint(pacer_advance(&pacer, START), ==, 0);
    g_assert_cmpint(pacer_advance(&pacer, START + 9000000), ==, MOST_TICKS_A_FRAME);
    g_assert_cmpint(pacer_advance(&pacer, START + 9020000), ==, 1);
    g_assert_cmpint(pacer_advance(&pacer, START), ==, 0);
}

static void test_rest(void)
{
    Pacer pacer = {0};
    pacer_advance(&pacer, START);
    g_assert_cmpint(pacer_advance(&pacer, START + 25000), ==, 1);
    pacer_rest(&pacer);
    g_assert_cmpint(pacer_advance(&pacer, START + 5000000), ==, 0);
    g_assert_cmpfloat(pacer_offset(&pacer), ==, -0.5);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_data_func("/pacer/30-hz", GINT_TO_POINTER(30), test_display);
    g_test_add_data_func("/pacer/60-hz", GINT_TO_POINTER(60), test_display);
    g_test_add_data_func("/pacer/144-hz", GINT_TO_POINTER(144), test_display);
    g_test_add_func("/pacer/stall", test_stall);
    g_test_add_func("/pacer/rest", test_rest);
    return g_test_run();
}
