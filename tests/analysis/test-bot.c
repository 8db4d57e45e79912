/* The bot in small levels, each of which asks one skill of it. */
#include "proof.h"
#include "random-records.h"

#define COMMON_TYPES                                                                               \
    "'bolt': {'role': 'shot', 'radius': 2, 'motion': {'kind': 'straight', 'speed': 500}},"         \
    "'spark': {'role': 'shot', 'radius': 4, 'motion': {'kind': 'straight', 'speed': 140}},"        \
    "'post': {'role': 'enemy', 'radius': 12, 'points': 10},"                                       \
    "'turret': {'role': 'enemy', 'radius': 14, 'health': 3, 'points': 10,"                         \
    "  'weapons': [{'fires': 'spark', 'aim': 'player', 'count': 3, 'spread': 20}]},"
#define SHIP_WITH(motion, weapons)                                                                 \
    "'ship': {'role': 'player', 'radius': 8, 'motion': {" motion "}, 'weapons': [" weapons "]}"
#define SHIP(motion) SHIP_WITH(motion, "{'fires': 'bolt', 'every': 0.2}")
#define SLIDE "'kind': 'slide', 'speed': 220"
#define TWIN_STICK "'kind': 'twin_stick', 'speed': 220"
#define DRIFT "'kind': 'drift', 'accel': 1760, 'drag': 1.2, 'spin_accel': 1600, 'spin_drag': 4"
#define THRUST "'kind': 'thrust', 'accel': 400, 'drag': 0.6, 'turn': 240"
#define ACTORS(others) "'actors': [{'type': 'ship', 'at': [400, 550]}, " others "]"
#define TURRETS ACTORS("{'type': 'turret', 'at': [120, 100]}, {'type': 'turret', 'at': [680, 150]}")
#define MAZE                                                                                       \
    "'walls': [{'points': [[0, 480], [700, 480]]}, {'points': [[100, 380], [800, 380]]},"          \
    "  {'points': [[0, 280], [700, 280]]}, {'points': [[300, 0], [300, 200]]}]," ACTORS(           \
        "{'type': 'post', 'at': [100, 60]}")

typedef struct {
    GameRecord *game;
    World *start;
    Playtest *playtest;
    const PlaytestRun *run; /* the best */
} Trial;

static void trial_clear(Trial *trial)
{
    playtest_free(trial->playtest);
    world_free(trial->start);
    record_unref(trial->game);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Trial, trial_clear)

/* With one life, and a minute unless the options say. */
static Trial play(const char *types, const char *level, PlaytestOptions options)
{
    g_autofree char *all_types = g_strconcat(COMMON_TYPES, types, NULL);
    g_autofree char *json = test_json(all_types, level, "'rules': {'lives': 1}");
    Trial trial = {.game = test_game(json)};
    trial.start = test_game_world(trial.game, NULL);
    options.ticks = options.ticks ? options.ticks : 60 * TICKS_PER_SECOND;
    trial.playtest = playtest_run(trial.start->stage, &options);
    if (!trial.playtest)
        return trial;
    trial.run = &trial.playtest->runs.items[trial.playtest->best];
    EACH (const PlaytestRun, run, trial.playtest->runs)
        assert_reproduces(trial.game, trial.start->stage, run);
    return trial;
}

static void assert_says(const Trial *trial, const char *pattern)
{
    g_autofree char *message = playtest_describe_run(trial->start->stage, trial->run);
    if (!g_pattern_match_simple(pattern, message))
        g_test_fail_printf("%s", message);
}

/* Gives the score. */
static int64_t assert_wins(const char *types, const char *level)
{
    g_auto(Trial) trial = play(types, level, (PlaytestOptions){0});
    assert_says(&trial, "The bot won in *");
    EACH (const Death, death, trial.run->deaths) {
        g_autofree char *message = playtest_describe_death(trial.start->stage, death);
        g_test_fail_printf("%s", message);
    }
    return trial.run->end.score;
}

TEST(it_slides)
{
    assert_wins(SHIP(SLIDE), TURRETS);
    assert_wins(SHIP(SLIDE ", 'axes': 'x'"), TURRETS);
}

TEST(it_drifts)
{
    assert_wins(SHIP(DRIFT), TURRETS);
}

TEST(it_thrusts)
{
    assert_wins(SHIP(THRUST), TURRETS);
}

TEST(it_uses_two_sticks)
{
    assert_wins(SHIP(TWIN_STICK), TURRETS);
}

TEST(it_leads_a_ship_by_the_pointer)
{
    assert_wins(SHIP("'kind': 'follow', 'speed': 300"), TURRETS);
}

TEST(it_aims_a_ship_s_gun_by_the_pointer)
{
    assert_wins(SHIP_WITH(SLIDE ", 'axes': 'x'", "{'fires': 'bolt', 'aim': 'pointer'}"), TURRETS);
}

TEST(it_presses_again_for_each_shot)
{
    assert_wins(SHIP_WITH(SLIDE, "{'fires': 'bolt', 'every': 0.2, 'once': true}"), TURRETS);
}

TEST(it_spends_its_few_rounds_on_what_threatens_a_base)
{
    assert_wins(
        "'bunker': {'role': 'base', 'radius': 20, 'weapons': [{'fires': 'flak', 'aim': 'pointer',"
        "  'detonate': true, 'every': 0.3, 'ammo': 4}]},"
        "'flak': {'role': 'shot', 'damage': 0, 'motion': {'kind': 'straight', 'speed': 400},"
        "  'weapons': [{'fires': 'blast', 'trigger': 'death'}]},"
        "'blast': {'role': 'shot', 'radius': 4, 'grow': 40, 'lifetime': 0.7, 'pierce': true},"
        "'rock': {'role': 'enemy', 'motion': {'kind': 'straight', 'speed': 110}}",
        "'actors': [{'type': 'bunker', 'at': [400, 570]}], 'waves': [{'spawns': ["
        "  {'type': 'rock', 'at': [100, 0], 'count': 2, 'gap': 2},"
        "  {'type': 'rock', 'at': [400, 0], 'count': 4, 'gap': 1}]}]");
}

TEST(it_bombs_with_the_second_button_what_its_gun_cannot_reach)
{
    assert_wins(
        "'bomb': {'role': 'shot', 'motion': {'kind': 'straight', 'speed': 60, 'gravity': [0, 300]}}"
        "," SHIP_WITH(SLIDE ", 'axes': 'x'",
                      "{'fires': 'bolt'},"
                      "{'fires': 'bomb', 'trigger': 'fire2', 'angle': 90, 'ammo': 3}"),
        "'actors': [{'type': 'ship', 'at': [100, 200]}, {'type': 'post', 'at': [500, 550]},"
        "  {'type': 'post', 'at': [250, 500]}]");
}

TEST(it_leads_a_fast_target_with_its_only_shot)
{
    g_assert_cmpint(assert_wins(SHIP_WITH(SLIDE ", 'axes': 'x'", "{'fires': 'bolt', 'ammo': 1}"),
                                ACTORS("{'type': 'post', 'at': [0, 100], 'direction': 90,"
                                       "  'motion': {'kind': 'straight', 'speed': 300}}")),
                    ==, 10);
}

TEST(it_collects_the_pickup_that_arms_it)
{
    assert_wins("'gift': {'role': 'pickup', 'gives': {'power': 1}}," SHIP_WITH(
                    SLIDE, "{'fires': 'bolt', 'power': 1}"),
                ACTORS("{'type': 'gift', 'at': [50, 300]}, {'type': 'post', 'at': [700, 100]}"));
}

TEST(it_first_shoots_what_would_invade)
{
    assert_wins(SHIP_WITH(SLIDE ", 'axes': 'x'", "{'fires': 'bolt', 'every': 2}"),
                "'invasion': 500, " ACTORS(
                    "{'type': 'post', 'at': [400, 300]}, {'type': 'post', 'at': [600, 250],"
                    "  'motion': {'kind': 'straight', 'speed': 130}}"));
}

TEST(it_threads_a_maze)
{
    assert_wins(SHIP(SLIDE), MAZE);
    assert_wins(SHIP(TWIN_STICK), MAZE);
    assert_wins(SHIP(DRIFT), MAZE);
    assert_wins(SHIP(THRUST), MAZE);
}

TEST(it_keeps_out_of_the_dead_ends_of_a_scrolling_cave)
{
    assert_wins(SHIP(SLIDE),
                "'scroll': [0, 90], 'walls': ["
                "  {'points': [[150, 300], [150, 100], [800, 100]], 'damage': 1},"
                "  {'points': [[0, -300], [650, -300], [650, -100]], 'damage': 1}],"
                "'actors': [{'type': 'ship', 'at': [400, 550]}],"
                "'waves': [{'start': 11, 'spawns': [{'type': 'post', 'at': [400, 100]}]}]");
}

TEST(it_stops_after_three_rounds)
{
    g_auto(Trial) trial = play(SHIP(SLIDE),
                               "'endless': {}, 'actors': [{'type': 'ship', 'at': [400, 550]}],"
                               "'waves': [{'spawns': [{'type': 'post', 'at': [300, 100]}]}]",
                               (PlaytestOptions){0});
    assert_says(&trial, "The bot cleared 3 rounds in *");
    g_assert_cmpint(trial.playtest->wins, ==, 1);
}

TEST(it_names_the_enemy_that_it_could_not_reach)
{
    g_auto(Trial) trial = play(
        SHIP(SLIDE),
        "'walls': [{'points': [[0, 200], [800, 200]]}]," ACTORS("{'type': 'post', 'at': [90, 80]}"),
        (PlaytestOptions){.ticks = 120});
    assert_says(&trial, "Time ran out at 2.0 s with 1 enemy left: \"post\" at (90, 80).");
    g_assert_cmpint(trial.playtest->wins, ==, 0);
}

TEST(it_says_what_destroyed_it_and_when)
{
    g_auto(Trial) trial =
        play(SHIP(SLIDE) ", 'slab': {'role': 'enemy', 'size': [900, 20], 'health': 1000,"
                         "  'motion': {'kind': 'straight', 'speed': 150}}",
             "'actors': [{'type': 'ship', 'at': [400, 550]}],"
             "'waves': [{'name': 'Lid', 'spawns': [{'type': 'slab', 'at': [400, 0]}]}]",
             (PlaytestOptions){0});
    assert_says(&trial, "The bot lost its last life at 3.* s.");
    g_assert_cmpint(trial.run->deaths.count, ==, 1);
    g_autofree char *death = playtest_describe_death(trial.start->stage, trial.run->deaths.items);
    g_assert_true(g_str_has_suffix(death, "by \"slab\" of the wave \"Lid\"."));
    g_assert_cmpint(trial.playtest->danger.count, ==, 4);
    g_assert_cmpfloat(trial.playtest->danger.items[0], ==, 0);
    g_assert_cmpfloat(trial.playtest->danger.items[3], ==, 1);
}

TEST(only_the_exact_bot_dodges_a_shot_that_is_quicker_than_a_person)
{
    const char *types =
        SHIP(SLIDE ", 'axes': 'x'") ", 'sniper': {'role': 'enemy', 'health': 25, 'weapons': ["
                                    "{'fires': 'spark', 'speed': 1800, 'aim': 'player',"
                                    "  'every': 0.5, 'chance': 0.1}]}";
    const char *level = ACTORS("{'type': 'sniper', 'at': [400, 200]}");
    assert_wins(types, level);
    PlaytestOptions slow = {.reaction = 15, .runs = 4};
    g_auto(Trial) hard = play(types, level, slow);
    g_auto(Trial) easy = play(SHIP(SLIDE), ACTORS("{'type': 'post', 'at': [100, 100]}"), slow);
    g_assert_cmpint(hard.playtest->wins, ==, 0);
    g_assert_cmpint(easy.playtest->wins, ==, 4);
}

TEST(a_seed_always_gives_the_same_run)
{
    g_auto(Trial) both = play(SHIP(DRIFT), TURRETS, (PlaytestOptions){.reaction = 15, .runs = 2});
    g_auto(Trial) second =
        play(SHIP(DRIFT), TURRETS, (PlaytestOptions){.start.seed = 1, .reaction = 15});
    const PlaytestRun *again = &both.playtest->runs.items[1];
    g_assert_cmpint(again->end.tick, ==, second.run->end.tick);
    g_assert_cmpint(again->end.tick, !=, both.playtest->runs.items[0].end.tick);
    for (int tick = 0; tick < again->end.tick; tick++)
        g_assert_cmpint(tape_input(&again->tape, tick).move.x, ==,
                        tape_input(&second.run->tape, tick).move.x);
}

typedef struct {
    atomic_bool cancelled;
    int cancel_at, last_tick;
    double share;
} Watcher;

static void watch(int run, int tick, double share, void *data)
{
    Watcher *watcher = data;
    g_assert_cmpfloat(share, >=, watcher->share);
    g_assert_cmpfloat(share, <=, 1);
    g_assert_false(watcher->cancelled);
    watcher->share = share;
    watcher->last_tick = tick;
    watcher->cancelled = tick == watcher->cancel_at;
}

static void assert_cancels(const char *level, int tick)
{
    Watcher watcher = {.cancel_at = tick};
    PlaytestOptions options = {
        .runs = 3, .cancelled = &watcher.cancelled, .progress = watch, .data = &watcher};
    g_auto(Trial) trial = play(SHIP(SLIDE), level, options);
    g_assert_null(trial.playtest);
    g_assert_cmpint(watcher.last_tick, ==, tick);
}

TEST(it_reports_progress_and_can_be_cancelled)
{
    assert_cancels(TURRETS, 120);
    assert_cancels(ACTORS("{'type': 'turret', 'at': [400, 200], 'count': 100000,"
                          "  'formation': {'kind': 'scatter', 'size': [700, 300]}}"),
                   0);
}

/* Some made-up games fill the world within a second, which takes too long to play. */
static bool stays_small(const Stage *stage)
{
    g_autoptr(World) world = world_new(stage, NULL);
    while (world->state.status == STATUS_PLAYING && world->state.tick < 250) {
        if (world->actors.count > 300)
            return false;
        test_run(world, 1, BUTTON_FIRE | BUTTON_FIRE2);
    }
    return true;
}

TEST(any_game_gives_a_run_that_reproduces)
{
    int played = 0;
    for (guint32 seed = 0; seed < 100; seed++) {
        g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
        g_autoptr(GameRecord) game = random_game(rand, seed % 3 == 0);
        const Stage *stage = game_compile(game, 0, NULL);
        if (stays_small(stage)) {
            PlaytestOptions options = {.ticks = 45, .reaction = seed % 2 ? 10 : 0};
            g_autoptr(Playtest) playtest = playtest_run(stage, &options);
            assert_reproduces(game, stage, playtest->runs.items);
            played++;
        }
        stage_unref(stage);
    }
    g_assert_cmpint(played, >, 25);
}
