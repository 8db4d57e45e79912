/* Growable arrays for the code that has only libc. Running out of memory aborts, as in GLib. */
#pragma once

#include <stddef.h>
#include <stdlib.h>
#include <string.h>

/* All zeros is an empty array. Growing moves the items, so pointers to them do not last. */
#define ARRAY(Type)                                                                                \
    struct {                                                                                       \
        Type *items; /* NOLINT(bugprone-macro-parentheses): a type */                              \
        int count, capacity;                                                                       \
    }

#define ARRAY_RESERVE(array, wanted)                                                               \
    ((wanted) > (array).capacity                                                                   \
         ? (void)((array).items =                                                                  \
                      array_grow((array).items, &(array).capacity, wanted, sizeof *(array).items)) \
         : (void)0)

/* New items are not cleared. */
#define ARRAY_RESIZE(array, wanted) (ARRAY_RESERVE(array, wanted), (array).count = (wanted))

#define ARRAY_PUSH(array, ...)                                                                     \
    (ARRAY_RESERVE(array, (array).count + 1), (array).items[(array).count] = (__VA_ARGS__),        \
     (array).count++)

#define ARRAY_COPY(to, from)                                                                       \
    (ARRAY_RESIZE(to, (from).count),                                                               \
     (from).count > 0 ? (void)memcpy((to).items, (from).items, ARRAY_BYTES(from)) : (void)0)

#define ARRAY_BYTES(array) ((size_t)(array).count * sizeof *(array).items)

#define ARRAY_SORT(array, compare)                                                                 \
    ((array).count > 1                                                                             \
         ? qsort((array).items, (size_t)(array).count, sizeof *(array).items, compare)             \
         : (void)0)

/* Visits each item by pointer. The array must not grow meanwhile. */
/* NOLINTBEGIN(bugprone-macro-parentheses): a type and a name */
#define EACH(Type, item, array)                                                                    \
    for (Type *item = (array).items, *item##_end = item ? item + (array).count : NULL;             \
         item != item##_end; item++)
/* NOLINTEND(bugprone-macro-parentheses) */

/* -1, 0 or 1, for sorting. */
#define COMPARE(a, b) (((a) > (b)) - ((a) < (b)))

/* Zeroed memory for `count` items; free it with free(). */
__attribute__((returns_nonnull)) void *allocate(int count, size_t size);

__attribute__((returns_nonnull)) void *array_grow(void *items, int *capacity, int wanted,
                                                  size_t size);
