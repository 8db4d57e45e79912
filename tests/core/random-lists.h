/* Makes up the edits of the library, the outline and the timeline. */
#pragma once

#include "desk.h"

/* One edit to the types, levels or waves. It makes one step, or changes nothing. */
void random_list_edit(Desk *desk, GRand *rand);
