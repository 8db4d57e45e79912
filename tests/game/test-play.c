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
static Controls controls;

static Play *start(const char *text, int level)
{
    g_autoptr(GameRecord) game = test_game(text);
    controls = (Controls){.bindings = DEFAULT_BINDINGS};
    Play *play = play_new(game, &controls, NULL);
    play_start(play, level);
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
    controls_press_key(&controls, KEY_SPACE);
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

TEST(to_victory_and_again)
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

TEST(next_level_comes_by_itself)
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

TEST(game_over)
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

TEST(pause)
{
    g_autoptr(Play) play = start(WINNABLE, 1);
    pass(play, 10);
    play_set_paused(play, true);
    controls_press_key(&controls, KEY_LEFT);
    controls_release_key(&controls, KEY_LEFT);
    pass(play, 100);
    g_assert_cmpint(play_screen(play), ==, SCREEN_PAUSED);
    play_proceed(play);
    pass(play, 2);
    g_assert_cmpint(play_world(play)->state.tick, ==, 11);
    g_assert_cmpfloat(play_world(play)->actors.items[0].at.x, ==, 200);
}

TEST(same_run_on_any_display)
{
    static const int RATES[] = {30, 60, 144};
    for (gsize i = 0; i < G_N_ELEMENTS(RATES); i++) {
        g_autoptr(Play) play = start(WINNABLE, 1);
        controls_press_key(&controls, KEY_RIGHT);
        for (int64_t frame = 1; frame <= RATES[i]; frame++)
            play_advance(play, clock_time + frame * G_USEC_PER_SEC / RATES[i]);
        g_assert_cmpfloat_with_epsilon(play_world(play)->actors.items[0].at.x, 260, 1e-9);
    }
}

TEST(the_title_waits_and_records_nothing)
{
    g_autoptr(Play) play = start(HOPELESS, 1);
    play_show_title(play);
    pass(play, 60 * TICKS_PER_SECOND);
    g_assert_cmpint(play_screen(play), ==, SCREEN_TITLE);
    g_assert_null(play_recording(play));
    play_proceed(play);
    assert_state(play, 0, 0, 3);
    g_assert_false(play_world(play)->preview);
}

/* Through its file, with a key held that must count for nothing. */
static void assert_replays(Play *play)
{
    uint64_t hash = world_hash(play_world(play));
    g_autoptr(GString) text = replay_write(play_recording(play));
    g_autoptr(Problems) problems = problems_new();
    Replay *replay = replay_read(text->str, text->len, problems);
    g_assert_nonnull(replay);
    play_watch(play, replay);
    controls_press_key(&controls, KEY_LEFT);
    for (int times = 0; times < 2; times++) {
        pass(play, 2000);
        g_assert_cmpint(play_screen(play), ==, SCREEN_REPLAY_OVER);
        g_assert_cmphex(world_hash(play_world(play)), ==, hash);
        play_proceed(play);
    }
}

TEST(a_run_of_two_levels_replays)
{
    g_autoptr(Play) play = start(WINNABLE, 0);
    play_restart(play); /* so that its seed is not 0 */
    fire_until(play, SCREEN_VICTORY);
    g_assert_cmpint(play_recording(play)->legs.count, ==, 2);
    assert_replays(play);
}

TEST(a_run_from_a_world_records_on_from_its_tape)
{
    g_autoptr(Play) play = start(WINNABLE, 1);
    controls_press_key(&controls, KEY_RIGHT);
    pass(play, 30);
    g_autoptr(World) world = world_copy(play_world(play));
    pass(play, 30);
    controls_release_all(&controls);
    const Leg *leg = play_recording(play)->legs.items;
    play_start_from(play, world, &leg->options, &leg->tape);
    pass(play, 10);
    play_restart(play);
    g_assert_cmphex(world_hash(play_world(play)), ==, world_hash(world));
    pass(play, 41);
    g_assert_cmpint(play_recording(play)->legs.items[0].ticks, ==, 70);
    assert_near(play_world(play)->actors.items[0].at.x, 230);
    assert_replays(play);
}

/* The player stores a run as its last screen begins, and would store it again. */
TEST(a_last_screen_that_a_pause_brought_forward_stays)
{
    g_autoptr(Play) play = start(HOPELESS, 1);
    for (int i = 0; i < 2000 && !play_is_over(play); i++)
        pass(play, 1);
    g_assert_cmpint(play_screen(play), ==, SCREEN_NONE);
    play_set_paused(play, true);
    g_assert_cmpint(play_screen(play), ==, SCREEN_GAME_OVER);
    play_set_paused(play, false);
    g_assert_cmpint(play_screen(play), ==, SCREEN_GAME_OVER);
}
