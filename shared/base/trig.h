/* Trigonometry in degrees, clockwise from up. It uses only exactly rounded operations, because
 * libm's sin and atan2 give different bits on different processors. */
#pragma once

#include "vec.h"

/* The unit vector at that angle; exact at multiples of 90. */
Vec heading_of(double degrees);

/* From 0 up to 360; 0 for the zero vector. */
double angle_of(Vec v);

double sine_of(double degrees);

/* From 0 up to 360. */
double angle_wrap(double degrees);

/* The shorter turn that leads from `from` to `to`: from -180 up to 180. */
double angle_between(double from, double to);
