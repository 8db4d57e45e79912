/* Recorded input, and its file. */
#include "support.h"

#include "replay.h"

static Replay *read_spans(const char *spans, Problems *problems)
{
    g_autofree char *text = g_strdup_printf("{'input': [%s]}", spans);
    return replay_read(text, strlen(text), problems);
}

static Replay *replay_of(const char *spans)
{
    g_autoptr(Problems) problems = problems_new();
    Replay *replay = read_spans(spans, problems);
    g_assert_nonnull(replay);
    return replay;
}

static Input replay_input(const Replay *replay, int tick)
{
    return tape_input(&replay->legs.items[0].tape, tick);
}

TEST(a_span_includes_its_first_tick_and_not_its_last)
{
    g_autoptr(Replay) replay = replay_of("{'from': 2, 'to': 4, 'hold': ['Right', 'fire']},"
                                         "{'from': 5, 'to': 5, 'hold': ['left']}");
    for (int tick = 0; tick < 7; tick++)
        g_assert_cmphex(replay_input(replay, tick).buttons, ==,
                        tick == 2 || tick == 3 ? BUTTON_RIGHT | BUTTON_FIRE : 0);
}

TEST(with_no_spans_there_is_no_input)
{
    g_autoptr(Replay) replay = replay_of("");
    g_assert_cmphex(replay_input(replay, 0).buttons, ==, 0);
    g_assert_false(replay_input(replay, 0).has_pointer);
}

TEST(each_button_has_its_name)
{
    g_autoptr(Replay) replay = replay_of(
        "{'from': 0, 'to': 1, 'hold': ['left']}, {'from': 1, 'to': 2, 'hold': ['right']},"
        "{'from': 2, 'to': 3, 'hold': ['up']}, {'from': 3, 'to': 4, 'hold': ['down']},"
        "{'from': 4, 'to': 5, 'hold': ['spin_left']}, {'from': 5, 'to': 6, 'hold': ['spin_right']},"
        "{'from': 6, 'to': 7, 'hold': ['fire']}, {'from': 7, 'to': 8, 'hold': ['fire2']}");
    const unsigned expected[] = {BUTTON_LEFT,      BUTTON_RIGHT,      BUTTON_UP,   BUTTON_DOWN,
                                 BUTTON_SPIN_LEFT, BUTTON_SPIN_RIGHT, BUTTON_FIRE, BUTTON_FIRE2};
    for (int tick = 0; tick < 8; tick++)
        g_assert_cmphex(replay_input(replay, tick).buttons, ==, expected[tick]);
}

TEST(overlapping_spans_add_up_their_buttons_in_any_order)
{
    enum { TICKS = 60 };
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    for (int round = 0; round < 50; round++) {
        unsigned expected[TICKS] = {0};
        g_autoptr(GString) spans = g_string_new(NULL);
        for (int i = 0; i < 8; i++) {
            int from = g_rand_int_range(rand, 0, TICKS - 20);
            int to = from + g_rand_int_range(rand, 0, 20);
            g_string_append_printf(spans, "{'from': %d, 'to': %d, 'hold': ['%s']},", from, to,
                                   i % 2 ? "up" : "fire");
            for (int tick = from; tick < to; tick++)
                expected[tick] |= i % 2 ? BUTTON_UP : BUTTON_FIRE;
        }
        g_autoptr(Replay) replay = replay_of(spans->str);
        for (int tick = 0; tick < TICKS; tick++)
            g_assert_cmphex(replay_input(replay, tick).buttons, ==, expected[tick]);
    }
}

TEST(the_span_that_began_last_gives_the_sticks_and_the_pointer)
{
    g_autoptr(Replay) replay =
        replay_of("{'from': 3, 'to': 5, 'move': [-100, 0], 'pointer': [7.5, 8]},"
                  "{'from': 0, 'to': 9, 'move': [50, 25], 'aim': [0, 100]}");
    g_assert_false(replay_input(replay, 2).has_pointer);
    Input both = replay_input(replay, 4);
    g_assert_true(both.move.x == -100 && both.move.y == 0 && both.aim.y == 100 && both.has_pointer);
    assert_vec(both.pointer, 7.5, 8);
    Input later = replay_input(replay, 5);
    g_assert_true(later.move.x == 50 && later.move.y == 25 && !later.has_pointer);
    g_assert_cmpint(replay_input(replay, 9).move.x, ==, 0);
}

TEST(a_bad_span_is_refused_with_its_place)
{
    static const char *const cases[][3] = {
        {"{'from': 0}", "missing", "f: /input/0: the key \"to\" is missing"},
        {"{'from': 2, 'to': 1}", "range", "f: /input/0/to: the span ends before it begins"},
        {"{'from': -1, 'to': 1}", "range", "f: /input/0/from: -1 is out of range*"},
        {"{'from': 0.5, 'to': 1}", "value", "f: /input/0/from: expected a whole number*"},
        {"{'from': 0, 'to': 1, 'hold': ['rigt']}", "value", "f: /input/0/hold/0: *\"right\"?"},
        {"{'from': 0, 'to': 1, 'move': [101, 0]}", "range", "f: /input/0/move/0: *-100 and 100"},
        {"{'from': 0, 'to': 1, 'aim': [0.5, 0]}", "value", "f: /input/0/aim: expected whole*"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(Problems) problems = problems_new();
        g_assert_null(read_spans(cases[i][0], problems));
        test_assert_problem(problems, cases[i][1], cases[i][2]);
    }
}

static GameRecord *game_with(const char *ship_keys, const char *game_keys)
{
    g_autofree char *types = g_strdup_printf("'ship': {'role': 'player'%s}", ship_keys);
    g_autofree char *json =
        test_json(types, "'actors': [{'type': 'ship', 'at': [9, 9]}]", game_keys);
    return test_game(json);
}

static Input random_input(GRand *rand)
{
    Input input = {.buttons = (unsigned)g_rand_int_range(rand, 0, 256)};
    if (g_rand_boolean(rand))
        input.move = (Stick){g_rand_int_range(rand, -100, 101), 0};
    if (g_rand_boolean(rand))
        input.aim = (Stick){0, g_rand_int_range(rand, -100, 101)};
    input.has_pointer = g_rand_boolean(rand);
    if (input.has_pointer)
        input.pointer = vec(g_rand_double_range(rand, -1e3, 1e3), 0);
    return input;
}

static void assert_same_input(Input a, Input b)
{
    g_assert_cmphex(a.buttons, ==, b.buttons);
    g_assert_true(a.move.x == b.move.x && a.move.y == b.move.y);
    g_assert_true(a.aim.x == b.aim.x && a.aim.y == b.aim.y);
    g_assert_true(a.has_pointer == b.has_pointer && vec_equal(a.pointer, b.pointer));
}

TEST(a_recorded_run_reads_back_to_the_bit)
{
    enum { LEGS = 3, TICKS = 200 };
    g_autoptr(GRand) rand = g_rand_new_with_seed(2);
    g_autoptr(GameRecord) game = game_with("", "");
    g_autoptr(Replay) replay = replay_new(game);
    Input inputs[LEGS][TICKS];
    for (int i = 0; i < LEGS; i++) {
        WorldOptions options = {.seed = G_MAXUINT64 - (uint64_t)i, .score = 500LL * i, .lives = i};
        g_autoptr(World) world = test_game_world(game, &options);
        Leg *leg = replay_add_leg(replay, 0, &options);
        for (int tick = 0; tick < TICKS; tick++) {
            inputs[i][tick] = tick % 3 == 1 ? inputs[i][tick - 1] : random_input(rand);
            leg_step(leg, world, &inputs[i][tick]);
        }
    }
    g_autoptr(GString) text = replay_write(replay);
    g_autoptr(Problems) problems = problems_new();
    g_autoptr(Replay) read = replay_read(text->str, text->len, problems);
    g_assert_true(replay_suits(read, game, NULL));
    g_assert_cmpint(read->legs.count, ==, LEGS);
    for (int i = 0; i < LEGS; i++) {
        const Leg *leg = &read->legs.items[i];
        g_assert_true(leg->level == 0 && leg->ticks == TICKS && leg->options.lives == i);
        g_assert_true(leg->options.seed == G_MAXUINT64 - (uint64_t)i &&
                      leg->end_score == 500LL * i);
        for (int tick = 0; tick < TICKS; tick++)
            assert_same_input(tape_input(&leg->tape, tick), inputs[i][tick]);
    }
}

TEST(a_replay_suits_its_game_in_any_dress_and_no_other)
{
    g_autoptr(GameRecord) game = game_with("", "'title': 'One'");
    g_autoptr(GameRecord) dressed = game_with(
        ", 'note': 'x', 'look': {'glow': 3}, 'sounds': {'hit': ''}, 'health': 1", "'title': 'Two'");
    g_autoptr(GameRecord) tougher = game_with(", 'health': 2", "'title': 'One'");
    g_autoptr(Replay) replay = replay_new(game);
    g_autoptr(GError) error = NULL;
    g_assert_true(replay_suits(replay, dressed, NULL));
    g_assert_false(replay_suits(replay, tougher, &error));
    g_assert_nonnull(strstr(error->message, "another version"));
    /* Stored replays hold this number. */
    g_assert_cmphex(game_digest(game), ==, 0xb4db10bb2b218803U);
}

TEST(a_bad_recording_is_refused_with_its_place)
{
    static const char *const cases[][2] = {
        {"'moves': '5:1,1 5:2,2'", "f: /moves: expected changes*"},
        {"'aims': '0:101,0'", "f: /aims: expected changes*"},
        {"'pointers': '0:nan,0'", "f: /pointers: expected changes*"},
        {"'pointers': '0:1'", "f: /pointers: expected changes*"},
        {"'seed': '-1'", "f: /seed: *"},
        {"'game': 'Pong'", "f: /game: *"},
        {"'level': 1, 'then': [{'input': []}]", "f: /then/0: *name each"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(Problems) problems = problems_new();
        g_autofree char *text = g_strdup_printf("{'input': [], %s}", cases[i][0]);
        g_assert_null(replay_read(text, strlen(text), problems));
        test_assert_problem(problems, "value", cases[i][1]);
    }
}
