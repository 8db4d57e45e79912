/* The plain values of keys, and the text that a designer reads and types for them. A value is
 * passed as a pointer to the C type that its RowKind gives. */
#pragma once

#include "record.h"
#include "vec.h"

static inline bool row_is_numeric(const Row *row)
{
    return row->kind == ROW_NUMBER || row->kind == ROW_WHOLE || row->kind == ROW_VEC;
}

bool value_equal(const Row *row, const void *a, const void *b);

/* Sets the key of an unshared record. A text is copied, and an array is shared. */
void value_set(void *record, const Row *row, const void *value);

/* The number that a number, whole number or vector holds; `axis` counts only for a vector. */
double value_number(const void *record, const Row *row, int axis);

/* Sets that number, brought within the row's range. A vector that was absent gets it twice. */
void value_set_number(void *record, const Row *row, int axis, double number);

/* The same for the row that has that key. */
void value_set_key(void *record, const char *key, int axis, double number);

/* The same for a time that an edit has worked out, to the thousandth. */
void value_set_seconds(void *record, const char *key, double seconds);

/* Whether the key holds no real value, so that the row's `absent` describes it. */
bool value_is_absent(const void *record, const Row *row);

/* The sum, without the noise that binary fractions add: -0.7 + 1 is 0.3. */
double number_add(double a, double b);

/* To the nearest multiple of `step`, which is whole or one over a whole number. */
static inline double round_to(double number, double step)
{
    double parts = round(1 / step);
    /* The sum turns -0 into 0. */
    return (step < 1 ? round(number * parts) / parts : round(number / step) * step) + 0.0;
}

static inline Vec vec_round_to(Vec point, double step)
{
    return vec(round_to(point.x, step), round_to(point.y, step));
}

/* What one press of an arrow key adds to the row's number. */
double number_step(const Row *row);

/* The nearest point that a file may hold. */
Vec point_limit(Vec point);

/* In the user's locale, with the row's unit if `row` is given. Free it. */
char *number_format(double number, const Row *row);

/* Takes a point or a comma in any locale, unless it may divide thousands; and the row's unit. On
 * failure, says what is wanted. */
bool number_parse(const char *text, const Row *row, double *number, GError **error);

/* One "x y" to a line. Free it. */
char *points_format(const GArray *points);

/* A new array of Vec, or NULL with an error. */
GArray *points_parse(const char *text, const Row *row, GError **error);
