/* What all three programs do first, and how they find their own files. */
#pragma once

#include <stddef.h>

/* Sets the locale and finds the translations. Call it before anything else. */
void program_init(void);

/* The first of those paths, from the program's own folder, that leads somewhere; or NULL. Free it.
 */
char *program_find_near(const char *const *ways, size_t count);
