/* The sides of a corridor of even width about a centre line. */
#pragma once

#include "line.h"

typedef ARRAY(Polyline) Polylines;

/* Adds the sides to `sides`: two lines, or more where the corridor crosses or brushes itself.
 * Outer corners are round, inner ones are trimmed, and the ends of an open corridor stay open.
 * Returns false, with only some of them added, if the line is too tangled to finish quickly.
 * The work that it took is added to `effort`, if that is given. */
bool corridor_sides(const Polyline *centre, double width, Polylines *sides, int *effort);
