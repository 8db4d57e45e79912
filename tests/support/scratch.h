/* Real files for a test. */
#pragma once

/* A whole image file that is plain text, and that digit wide. */
#define TEST_IMAGE(digit) "<svg width='" digit "' height='1'/>"

/* Makes an empty folder the current one, until the test ends. Its path is not ASCII, and the XDG
 * data folder is "data" within it. */
void test_enter_scratch(void);

void test_put(const char *path, const char *text);

/* Free it. */
char *test_contents(const char *path);
void assert_holds(const char *path, const char *expected);

/* 0 if there is no such folder. */
int test_count_entries(const char *folder);
