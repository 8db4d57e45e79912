/* Makes up the edits that an inspector makes. */
#pragma once

#include "desk.h"

/* One edit to a random key of a random record. It makes one step, or changes nothing. */
void random_key_edit(Desk *desk, GRand *rand);
