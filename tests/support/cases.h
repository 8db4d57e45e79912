/* Declares a test and registers it in one go, so that none can be written and left unlisted. The
 * main() in cases.c runs them. */
#pragma once

#include <glib.h>

void cases_add(const char *name, GTestFunc test);

#define TEST(name)                                                                                 \
    static void name(void);                                                                        \
    __attribute__((constructor)) static void add_##name(void)                                      \
    {                                                                                              \
        cases_add("/" #name, name);                                                                \
    }                                                                                              \
    static void name(void)
