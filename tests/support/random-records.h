/* Makes up records from the field tables, so that property tests reach every key, present and
 * future. */
#pragma once

#include "records.h"

/* A game whose names all lead somewhere. With `wild`, numbers also take the ends of their ranges.
 */
GameRecord *random_game(GRand *rand, bool wild);
