/* Random use of the canvas, for property tests. */
#pragma once

#include "desk.h"

/* Makes one edit or whole gesture of any of the canvas's kinds, after choosing something to make it
 * on. That adds one step to the history at most, and leaves no transaction open. */
void random_canvas_edit(Desk *desk, GRand *random);
