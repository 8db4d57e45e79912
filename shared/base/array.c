#include "array.h"

#include <stdio.h>

static void *or_abort(void *memory)
{
    if (!memory) {
        perror("sortie");
        abort();
    }
    return memory;
}

void *allocate(int count, size_t size)
{
    return or_abort(calloc(count > 0 ? (size_t)count : 1, size));
}

void *array_grow(void *items, int *capacity, int wanted, size_t size)
{
    int roomier = *capacity + *capacity / 2 + 8;
    *capacity = wanted > roomier ? wanted : roomier;
    return or_abort(realloc(items, (size_t)*capacity * size));
}
