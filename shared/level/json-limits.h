/* How much JSON a file may hold. */
#pragma once

enum {
    MOST_CONTAINERS = 500000,
    MOST_VALUES = 2000000,
    MOST_KEYS = 250000, /* of one object */
    MOST_DEPTH = 32,
};
