#include "support.h"
#include "touch.h"

static Controls controls;
static World *world;

/* A ship in the middle of an 800 × 600 field, with a weapon on each trigger. */
static void begin(const char *motion, const char *aim)
{
    g_autofree char *types = g_strdup_printf("'bolt': {'role': 'shot'}, 'spare': {'role': 'base', "
                                             "'weapons': [{'fires': 'bolt', 'aim': 'pointer'}]},"
                                             "'ship': {'role': 'player', 'motion': {'kind': %s}, "
                                             "'weapons': [{'fires': 'bolt', 'aim': '%s'},"
                                             " {'fires': 'bolt', 'trigger': 'fire2'}]}",
                                             motion, aim);
    g_clear_pointer(&world, world_free);
    world = test_world(types, "'actors': [{'type': 'ship', 'at': [400, 300]}]");
    controls = (Controls){.bindings = DEFAULT_BINDINGS};
    controls_begin(&controls, scheme_of(world->stage), world->stage->field);
}

static Input step(int ticks)
{
    Input input = {0};
    for (int i = 0; i < ticks; i++) {
        input = controls_take(&controls, world);
        world_step(world, &input);
    }
    return input;
}

TEST(a_control_is_held_until_both_its_keys_are_up)
{
    begin("'slide'", "facing");
    g_assert_true(controls_press_key(&controls, KEY_LEFT));
    g_assert_false(controls_press_key(&controls, KEY_LEFT));
    g_assert_false(controls_press_key(&controls, 700));
    controls_press_key(&controls, KEY_A);
    controls_press_key(&controls, KEY_X);
    g_assert_cmphex(step(1).buttons, ==, BUTTON_LEFT | BUTTON_FIRE2);
    controls_release_key(&controls, KEY_LEFT);
    controls_release_key(&controls, KEY_X);
    controls_release_key(&controls, 700);
    g_assert_cmphex(step(1).buttons, ==, BUTTON_LEFT);
    controls_press_pointer(&controls, BUTTON_FIRE, vec(1, 2));
    controls_set_grip(&controls, DEVICE_TOUCH, (Grip){.buttons = BUTTON_UP});
    controls_release_all(&controls);
    g_assert_cmphex(step(1).buttons, ==, 0);
}

TEST(a_tap_shorter_than_a_tick_counts)
{
    begin("'slide'", "facing");
    controls_press_key(&controls, KEY_SPACE);
    controls_release_key(&controls, KEY_SPACE);
    controls_set_grip(&controls, DEVICE_GAMEPAD, (Grip){.buttons = BUTTON_FIRE2});
    controls_set_grip(&controls, DEVICE_GAMEPAD, (Grip){.left = {0.5, -0.25}});
    g_assert_cmphex(step(1).buttons, ==, BUTTON_FIRE | BUTTON_FIRE2);
    Input input = step(1);
    g_assert_cmphex(input.buttons, ==, 0);
    g_assert_true(input.move.x == 50 && input.move.y == -25);
}

TEST(a_key_that_is_taken_is_swapped)
{
    begin("'slide'", "facing");
    bindings_set(&controls.bindings, CONTROL_FIRE, 0, KEY_A);
    g_assert_cmpuint(controls.bindings.keys[CONTROL_LEFT][1], ==, KEY_SPACE);
    g_assert_false(bindings_use(&controls.bindings, KEY_NONE));
    controls_press_key(&controls, KEY_A);
    g_assert_cmphex(step(1).buttons, ==, BUTTON_FIRE);
}

TEST(the_second_keys_spin_a_drifting_ship)
{
    begin("'drift'", "facing");
    controls_press_key(&controls, KEY_D);
    controls_press_key(&controls, KEY_UP);
    g_assert_cmphex(step(1).buttons, ==, BUTTON_SPIN_RIGHT | BUTTON_UP);
}

TEST(a_twin_stick_ship_faces_the_pointer_until_keys_aim)
{
    begin("'twin_stick'", "facing");
    controls_move_pointer(&controls, vec(5, 5));
    g_assert_true(step(2).has_pointer);
    controls_press_key(&controls, KEY_D);
    controls_press_key(&controls, KEY_UP);
    Input input = step(1);
    g_assert_cmphex(input.buttons, ==, BUTTON_RIGHT | BUTTON_FIRE);
    g_assert_true(input.aim.x == 0 && input.aim.y == -STICK_FULL);
    controls_release_key(&controls, KEY_UP);
    g_assert_false(step(1).has_pointer);
}

TEST(a_stick_aims_a_twin_stick_ships_pointer_weapon)
{
    begin("'twin_stick'", "pointer");
    controls_set_grip(&controls, DEVICE_GAMEPAD, (Grip){.right = {-0.5, 0}});
    assert_vec(step(1).pointer, 200, 300);
}

TEST(keys_lead_a_following_ship_and_it_stops_with_them)
{
    begin("'follow', 'speed': 120", "facing");
    controls_press_key(&controls, KEY_LEFT);
    step(30);
    controls_release_key(&controls, KEY_LEFT);
    step(30);
    assert_vec(test_actor(world, "ship", 0)->at, 340, 300);
}

TEST(a_stick_sweeps_the_crosshair_to_the_edge)
{
    begin("'still'", "pointer");
    assert_vec(step(1).pointer, 400, 300);
    g_assert_false(step(1).has_pointer);
    controls_set_grip(&controls, DEVICE_GAMEPAD, (Grip){.left = {1, 0}});
    g_assert_cmpfloat_with_epsilon(step(1).pointer.x, 401, 0.5);
    step(60);
    assert_vec(world->state.pointer, 800, 300);
}

TEST(a_shot_goes_to_the_click)
{
    begin("'still'", "pointer");
    controls_press_pointer(&controls, BUTTON_FIRE, vec(10, 20));
    controls_release_pointer(&controls, BUTTON_FIRE);
    controls_move_pointer(&controls, vec(90, 20));
    Input first = step(1), second = step(1);
    g_assert_true(first.buttons == BUTTON_FIRE && second.buttons == 0);
    assert_vec(first.pointer, 10, 20);
    assert_vec(second.pointer, 90, 20);
}

TEST(fire_at_a_crosshair_is_one_shot_until_held)
{
    for (int kind = 0; kind < 4; kind++) {
        bool targets = kind & 1;
        begin("'still'", targets ? "pointer" : "facing");
        if (kind & 2)
            controls_press_key(&controls, KEY_SPACE);
        else
            controls_press_pointer(&controls, BUTTON_FIRE, vec(10, 20));
        for (int tick = 0; tick < 60; tick++)
            g_assert_cmphex(step(1).buttons, ==,
                            !targets || tick == 0 || tick >= 20 ? BUTTON_FIRE : 0);
    }
}

TEST(fingers_slide_between_buttons_and_work_together)
{
    begin("'slide', 'axes': 'x'", "facing");
    Touch touch = {0};
    touch_lay_out(&touch, controls.scheme, vec(390, 700));
    touch_feel(&touch, "a", TOUCH_BEGIN, vec(40, 660));
    const void *first = touch.fingers[0].id;
    touch_feel(&touch, &touch, TOUCH_BEGIN, vec(340, 650));
    g_assert_cmphex(touch_grip(&touch).buttons, ==, BUTTON_LEFT | BUTTON_FIRE);
    touch_feel(&touch, first, TOUCH_MOVE, vec(110, 660));
    touch_feel(&touch, &touch, TOUCH_END, vec(340, 650));
    g_assert_cmphex(touch_grip(&touch).buttons, ==, BUTTON_RIGHT);
    g_assert_cmpint(touch_feel(&touch, &touch, TOUCH_BEGIN, vec(200, 300)), ==, TOUCHED_FIELD);
}

TEST(touch_zones_fit_the_smallest_window_without_overlapping)
{
    const char *motions[] = {"'still'",  "'slide', 'axes': 'y'", "'drift'",
                             "'thrust'", "'twin_stick'",         "'follow'"};
    for (gsize i = 0; i < G_N_ELEMENTS(motions); i++) {
        begin(motions[i], "facing");
        Touch touch = {0};
        touch_lay_out(&touch, controls.scheme, vec(350, 300));
        g_assert_cmpint(touch.zone_count, >=, 2);
        for (const Zone *a = touch.zones; a < touch.zones + touch.zone_count; a++) {
            g_assert_true(box_contains(
                box_grow((Box){{0, 0}, {350, 300}}, vec(-a->radius, -a->radius)), a->centre));
            for (const Zone *b = touch.zones; b < a; b++)
                g_assert_cmpfloat(vec_distance(a->centre, b->centre), >, a->radius + b->radius);
        }
    }
}

TEST(a_ship_has_the_controls_of_what_it_becomes_but_not_of_what_it_fires)
{
    g_autoptr(World) growing =
        test_world("'cart': {'role': 'player', 'motion': {'kind': 'slide', 'axes': 'x'},"
                   " 'become': {'type': 'tank', 'age': 9}, 'weapons': [{'fires': 'guided'}]},"
                   "'tank': {'role': 'player', 'motion': {'kind': 'twin_stick'}},"
                   "'guided': {'role': 'shot', 'motion': {'kind': 'follow'}}",
                   "'actors': [{'type': 'cart', 'at': [400, 300]}]");
    Scheme scheme = scheme_of(growing->stage);
    g_assert_cmpint(scheme.motion, ==, MOTION_TWIN_STICK);
    g_assert_cmpint(scheme.axes, ==, AXES_BOTH);
}
