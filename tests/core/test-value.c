#include "support.h"
#include "value.h"

static bool parse(const char *text, const char *key, double *number)
{
    g_autoptr(GError) error = NULL;
    return number_parse(text, table_row(&spawn_table, key), number, &error);
}

TEST(a_number_takes_a_point_or_a_comma_and_its_unit)
{
    const char *spellings[] = {"80.5", "80,5", " 80.5 s", "80,5s", "8.05e1"};
    for (size_t i = 0; i < G_N_ELEMENTS(spellings); i++) {
        double number = 0;
        g_assert_true(parse(spellings[i], "delay", &number));
        g_assert_cmpfloat(number, ==, 80.5);
    }
}

TEST(what_is_no_number_or_out_of_range_is_refused)
{
    const char *wrong[] = {"", "soon", "1 px", "nan", "1e999", "-1", "1,000.5"};
    double number = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(wrong); i++)
        g_assert_false(parse(wrong[i], "delay", &number));
    g_assert_false(parse("1.5", "count", &number));
}

TEST(sums_keep_short_decimals)
{
    g_assert_cmpfloat(number_add(-0.7, 1), ==, 0.3);
    g_assert_cmpfloat(number_add(0.1, 0.2), ==, 0.3);
}

TEST(a_separator_between_thousands_is_not_taken_for_a_decimal_mark)
{
    const Row *delay = table_row(&spawn_table, "delay");
    g_autoptr(GError) error = NULL;
    double number = 0;
    g_assert_false(number_parse("10,000", table_row(&type_table, "points"), &number, &error));
    g_assert_nonnull(strstr(error->message, "thousands"));
    g_assert_false(parse("1,500 s", "delay", &number));
    g_assert_null(points_parse("0 0\n1,200 30", table_row(&path_table, "points"), NULL));

    const char *plain[] = {"0,125", "1.125", "1,1250", "1000,125"};
    for (size_t i = 0; i < G_N_ELEMENTS(plain); i++) {
        g_assert_true(number_parse(plain[i], delay, &number, NULL));
        g_assert_cmpfloat(fmod(number, 1), ==, 0.125);
    }
}

TEST(points_come_back_from_their_text_however_it_is_spaced)
{
    const Row *row = table_row(&path_table, "points");
    g_autoptr(GArray) points = points_parse(" 1.5\t-2\r\n\r\n3, 4\n5,5 6e2\n", row, NULL);
    g_autofree char *text = points_format(points);
    g_assert_cmpstr(text, ==, "1.5  -2\n3  4\n5.5  600");
    g_autoptr(GArray) again = points_parse(text, row, NULL);
    g_assert_true(value_equal(row, &points, &again));
}

TEST(points_that_will_not_do_are_refused_with_the_cause)
{
    const char *cases[][2] = {{"0 0\n\n7", "Line 3"},
                              {"0 0\n1 2 3", "Line 2"},
                              {"1e9 0\n0 0", "Line 1"},
                              {"0 0", "needs from 2"}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;
        g_assert_null(points_parse(cases[i][0], table_row(&path_table, "points"), &error));
        g_assert_nonnull(strstr(error->message, cases[i][1]));
    }
}
