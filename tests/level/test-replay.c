/* Spans of recorded input. */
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
