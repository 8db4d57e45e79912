/* Whether walls are in the way. */
#pragma once

#include "stage.h"

/* For a circle that goes straight between two points of the field, with the ground held where it is
 * at that tick. */
bool way_is_clear(const Stage *stage, double tick, Vec from, Vec to, double radius);
