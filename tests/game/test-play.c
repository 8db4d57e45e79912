#include "play.h"
#include "support.h"

/* In the first level a mine takes a life at once, and a shot at the other wins. */
#define GAME(second_level_enemy)                                                                   \
    "{'sortie': 1, 'types': {"                                                                     \
    " 'ship': {'role': 'player', 'motion': {'kind': 'slide', 'speed': 60},"                        \
    "          'weapons': [{'fires': 'bolt'}]},"                                                   \
    " 'bolt': {'role': 'shot', 'motion': {'kind': 'straight', 'speed': 600}},"                     \
    " 'mine': {'role': 'enemy', 'points': 100},"                                                   \
    " 'trap': {'role': 'enemy'},"                                                                  \
    " 'ram': {'role': 'enemy', 'health': 1000}},"                                                  \
    " 'levels': ["                                                                                 \
    " {'field': {'width': 400, 'height': 400},"                                                    \
    "  'actors': [{'type': 'ship', 'at': [200, 300]}, {'type': 'mine', 'at': [200, 100]},"         \
    "             {'type': 'trap', 'at': [200, 300]}]},"                                           \
    " {'field': {'width': 400, 'height': 400},"                                                    \
    "  'actors': [{'type': 'ship', 'at': [200, 300]}, " second_level_enemy "]}]}"

static const char WINNABLE[] = GAME("{'type': 'mine', 'at': [200, 100]}");
static const char HOPELESS[] = GAME("{'type': 'ram', 'at': [200, 300]}");

static int64_t clock_time;

static Play *start(const char *text, int level)
{
    g_autoptr(GameRecord) game = test_game(text);
    Play *play = play_new(game, level, NULL);
    play_advance(play, clock_time);
    return play;
}

/* A frame of 1/60 s, rounded up. */
static void pass(Play *play, int frames)
{
    for (int i = 0; i < frames; i++)
        play_advance(play, clock_time += 16667);
}

static void fire_until(Play *play, Screen screen)
{
    controls_press_key(play_controls(play), KEY_SPACE);
    for (int i = 0; i < 2000 && play_screen(play) != screen; i++)
        pass(play, 1);
    g_assert_cmpint(play_screen(play), ==, screen);
}

static void assert_state(const Play *play, int level, int64_t score, int lives)
{
    const World *world = play_world(play);
    g_assert_cmpint(world->stage->level, ==, level);
    g_assert_cmpint(world->state.score, ==, score);
    g_assert_cmpint(world->state.lives, ==, lives);
}

static void test_to_victory_and_again(void)
{
    g_autoptr(Play) play = start(WINNABLE, 0);
    fire_until(play, SCREEN_CLEARED);
    play_proceed(play);
    assert_state(play, 1, 100, 2);
    fire_until(play, SCREEN_VICTORY);
    pass(play, 2 * NEXT_LEVEL_TICKS);
    assert_state(play, 1, 200, 2);
    play_proceed(play);
    assert_state(play, 0, 0, 3);
    g_assert_cmpint(play_screen(play), ==, SCREEN_NONE);
    g_assert_cmpint(play_best(play), ==, 200);
}

static void test_next_level_comes_by_itself(void)
{
    g_autoptr(Play) play = start(WINNABLE, 0);
    fire_until(play, SCREEN_CLEARED);
    pass(play, NEXT_LEVEL_TICKS - END_SCREEN_TICKS - 1);
    assert_state(play, 0, 100, 2);
    g_assert_cmpfloat(play_offset(play), >=, NEXT_LEVEL_TICKS - 2);
    pass(play, 1);
    assert_state(play, 1, 100, 2);
    g_assert_cmpfloat(play_offset(play), ==, 0);
}

static void test_game_over(void)
{
    g_autoptr(Play) play = start(HOPELESS, 1);
    for (int i = 0; i < 2000 && !play_is_over(play); i++)
        pass(play, 1);
    play_proceed(play); /* too soon to count */
    assert_state(play, 1, 0, 0);
    pass(play, END_SCREEN_TICKS);
    g_assert_cmpint(play_screen(play), ==, SCREEN_GAME_OVER);
    play_proceed(play);
    assert_state(play, 1, 0, 3);
}

static void test_pause(void)
{
    g_autoptr(Play) play = start(WINNABLE, 1);
    pass(play, 10);
    play_set_paused(play, true);
    controls_press_key(play_controls(play), KEY_LEFT);
    controls_release_key(play_controls(play), KEY_LEFT);
    pass(play, 100);
    g_assert_cmpint(play_screen(play), ==, SCREEN_PAUSED);
    play_proceed(play);
    pass(play, 2);
    g_assert_cmpint(play_world(play)->state.tick, ==, 11);
    g_assert_cmpfloat(play_world(play)->actors.items[0].at.x, ==, 200);
}

static void test_same_run_on_any_display(void)
{
    static const int RATES[] = {30, 60, 144};
    for (gsize i = 0; i < G_N_ELEMENTS(RATES); i++) {
        g_autoptr(Play) play = start(WINNABLE, 1);
        controls_press_key(play_controls(play), KEY_RIGHT);
        for (int64_t frame = 1; frame <= RATES[i]; frame++)
            play_advance(play, clock_time + frame * G_USEC_PER_SEC / RATES[i]);
        g_assert_cmpfloat_with_epsilon(play_world(play)->actors.items[0].at.x, 260, 1e-9);
    }
}

static Scheme scheme_for(const char *motion, const char *aim)
{
    g_autofree char *text = g_strdup_printf(
        "{'sortie': 1, 'types': {'bolt': {'role': 'shot'},"
        " 'ship': {'role': 'player', 'weapons': [{'fires': 'bolt', 'aim': '%s'}]},"
        " 'spare': {'role': 'base', 'weapons': [{'fires': 'bolt', 'aim': 'pointer'}]}},"
        " 'levels': [{'field': {'width': 400, 'height': 400},"
        " 'actors': [{'type': 'ship', 'at': [9, 9], 'motion': {'kind': '%s'}}]}]}",
        aim, motion);
    g_autoptr(Play) play = start(text, 0);
    return play_controls(play)->scheme;
}

static void test_scheme_suits_the_level(void)
{
    g_assert_cmpint(scheme_for("slide", "facing").steering, ==, STEERING_PLAIN);
    g_assert_cmpint(scheme_for("drift", "facing").steering, ==, STEERING_DRIFT);
    g_assert_cmpint(scheme_for("twin_stick", "facing").steering, ==, STEERING_TWIN_STICK);
    g_assert_false(scheme_for("slide", "facing").targets);
    g_assert_true(scheme_for("still", "pointer").targets);
    g_assert_false(scheme_for("twin_stick", "pointer").targets);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/play/to-victory-and-again", test_to_victory_and_again);
    g_test_add_func("/play/next-level-comes-by-itself", test_next_level_comes_by_itself);
    g_test_add_func("/play/game-over", test_game_over);
    g_test_add_func("/play/pause", test_pause);
    g_test_add_func("/play/same-run-on-any-display", test_same_run_on_any_display);
    g_test_add_func("/play/scheme-suits-the-level", test_scheme_suits_the_level);
    return g_test_run();
}
