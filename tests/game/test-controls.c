#include "controls.h"

#include <glib.h>

static unsigned buttons(Controls *controls)
{
    return controls_take(controls).buttons;
}

static void test_holding(void)
{
    Controls controls = {0};
    g_assert_true(controls_press_key(&controls, KEY_LEFT));
    g_assert_false(controls_press_key(&controls, KEY_LEFT));
    controls_press_key(&controls, KEY_A);
    controls_press_key(&controls, KEY_X);
    g_assert_cmphex(buttons(&controls), ==, BUTTON_LEFT | BUTTON_FIRE2);
    controls_release_key(&controls, KEY_LEFT);
    controls_release_key(&controls, KEY_X);
    g_assert_cmphex(buttons(&controls), ==, BUTTON_LEFT);
    controls_release_key(&controls, KEY_A);
    g_assert_cmphex(buttons(&controls), ==, 0);
}

static void test_short_tap(void)
{
    Controls controls = {0};
    controls_press_key(&controls, KEY_SPACE);
    controls_release_key(&controls, KEY_SPACE);
    g_assert_cmphex(buttons(&controls), ==, BUTTON_FIRE);
    g_assert_cmphex(buttons(&controls), ==, 0);
}

static void test_other_keys(void)
{
    Controls controls = {0};
    g_assert_true(controls_uses_key(&controls, KEY_W));
    g_assert_false(controls_uses_key(&controls, KEY_P));
    g_assert_false(controls_uses_key(&controls, 700));
    g_assert_false(controls_press_key(&controls, 700));
    controls_release_key(&controls, 700);
    g_assert_cmphex(buttons(&controls), ==, 0);
}

static void test_steering(void)
{
    Controls controls = {0};
    controls_press_key(&controls, KEY_D);
    controls_press_key(&controls, KEY_UP);
    g_assert_cmphex(buttons(&controls), ==, BUTTON_RIGHT | BUTTON_UP);
    controls_begin(&controls, (Scheme){.steering = STEERING_DRIFT});
    g_assert_cmphex(buttons(&controls), ==, BUTTON_SPIN_RIGHT | BUTTON_UP);
    controls_begin(&controls, (Scheme){.steering = STEERING_TWIN_STICK});
    Input input = controls_take(&controls);
    g_assert_cmphex(input.buttons, ==, BUTTON_RIGHT);
    g_assert_cmpint(input.aim.x, ==, 0);
    g_assert_cmpint(input.aim.y, ==, -STICK_FULL);
}

static void test_release_all(void)
{
    Controls controls = {0};
    controls_press_key(&controls, KEY_RIGHT);
    controls_press_pointer(&controls, BUTTON_FIRE, vec(1, 2));
    controls_release_all(&controls);
    g_assert_cmphex(buttons(&controls), ==, 0);
}

static void test_pointer_is_told_once(void)
{
    Controls controls = {0};
    g_assert_false(controls_take(&controls).has_pointer);
    controls_move_pointer(&controls, vec(0, 0));
    g_assert_true(controls_take(&controls).has_pointer);
    g_assert_false(controls_take(&controls).has_pointer);
    controls_begin(&controls, (Scheme){0});
    g_assert_true(controls_take(&controls).has_pointer);
}

static void test_twin_stick_keeps_facing_the_pointer(void)
{
    Controls controls = {0};
    controls_begin(&controls, (Scheme){.steering = STEERING_TWIN_STICK});
    controls_move_pointer(&controls, vec(5, 5));
    controls_take(&controls);
    g_assert_true(controls_take(&controls).has_pointer);
    controls_press_key(&controls, KEY_UP);
    controls_release_key(&controls, KEY_UP);
    controls_take(&controls);
    g_assert_false(controls_take(&controls).has_pointer);
}

static void test_shot_goes_to_the_click(void)
{
    Controls controls = {0};
    controls_press_pointer(&controls, BUTTON_FIRE, vec(10, 20));
    controls_release_pointer(&controls, BUTTON_FIRE);
    controls_move_pointer(&controls, vec(90, 20));
    Input first = controls_take(&controls);
    Input second = controls_take(&controls);
    g_assert_cmphex(first.buttons, ==, BUTTON_FIRE);
    g_assert_true(first.has_pointer && vec_equal(first.pointer, vec(10, 20)));
    g_assert_cmphex(second.buttons, ==, 0);
    g_assert_true(second.has_pointer && vec_equal(second.pointer, vec(90, 20)));
}

static void test_held_click(void)
{
    for (int targets = 0; targets <= 1; targets++) {
        Controls controls = {0};
        controls_begin(&controls, (Scheme){.targets = targets});
        controls_press_pointer(&controls, BUTTON_FIRE, vec(10, 20));
        for (int tick = 0; tick < 60; tick++) {
            bool fires = !targets || tick == 0 || tick >= 20;
            g_assert_cmphex(buttons(&controls), ==, fires ? BUTTON_FIRE : 0);
        }
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/controls/holding", test_holding);
    g_test_add_func("/controls/short-tap", test_short_tap);
    g_test_add_func("/controls/other-keys", test_other_keys);
    g_test_add_func("/controls/steering", test_steering);
    g_test_add_func("/controls/release-all", test_release_all);
    g_test_add_func("/controls/pointer-is-told-once", test_pointer_is_told_once);
    g_test_add_func("/controls/twin-stick-keeps-facing-the-pointer",
                    test_twin_stick_keeps_facing_the_pointer);
    g_test_add_func("/controls/shot-goes-to-the-click", test_shot_goes_to_the_click);
    g_test_add_func("/controls/held-click", test_held_click);
    return g_test_run();
}
