#include "cases.h"

#include <locale.h>

enum { MOST_CASES = 256 };

static struct {
    const char *name;
    GTestFunc test;
} cases[MOST_CASES];
static int case_count;

void cases_add(const char *name, GTestFunc test)
{
    g_assert_cmpint(case_count, <, MOST_CASES);
    cases[case_count].name = name;
    cases[case_count++].test = test;
}

int main(int argc, char **argv)
{
    setlocale(LC_ALL, "");
    g_test_init(&argc, &argv, NULL);
    for (int i = 0; i < case_count; i++)
        g_test_add_func(cases[i].name, cases[i].test);
    return g_test_run();
}
