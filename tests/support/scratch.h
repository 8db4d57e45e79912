/* Real files for a test. */
#pragma once

/* A whole image file that is plain text, of one pixel of that digit's grey. */
#define TEST_IMAGE(digit) "P2 1 1 9 " digit "\n"

/* Makes an empty folder the current one, until the test ends. */
void test_enter_scratch(void);

void test_put(const char *path, const char *text);
