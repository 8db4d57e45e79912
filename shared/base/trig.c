#include "trig.h"

#include <stdint.h>

static const double radians_per_degree = 0.017453292519943295;

/* Taylor series in x², highest term first. Each is good to the last bit or two in its range. */
static const double sine_terms[] = {
    -1.0 / 1307674368000, 1.0 / 6227020800, -1.0 / 39916800, 1.0 / 362880,
    -1.0 / 5040,          1.0 / 120,        -1.0 / 6,        1,
};
static const double cosine_terms[] = {
    1.0 / 20922789888000,
    -1.0 / 87178291200,
    1.0 / 479001600,
    -1.0 / 3628800,
    1.0 / 40320,
    -1.0 / 720,
    1.0 / 24,
    -1.0 / 2,
    1,
};
static const double arctangent_terms[] = {
    1.0 / 21, -1.0 / 19, 1.0 / 17, -1.0 / 15, 1.0 / 13, -1.0 / 11,
    1.0 / 9,  -1.0 / 7,  1.0 / 5,  -1.0 / 3,  1,
};

#define SERIES(terms, x) series(terms, sizeof(terms) / sizeof *(terms), x)

static inline double series(const double *terms, int count, double x)
{
    double sum = terms[0];
    for (int i = 1; i < count; i++)
        sum = sum * (x * x) + terms[i];
    return sum;
}

double angle_wrap(double degrees)
{
    if (degrees >= 0 && degrees < 360)
        return degrees;
    double rest = fmod(degrees, 360);
    if (rest < 0)
        rest += 360;
    return rest > 0 && rest < 360 ? rest : 0;
}

Vec heading_of(double degrees)
{
    if (fabs(degrees) > 1e12)
        degrees = angle_wrap(degrees);
    int64_t quarters = (int64_t)(degrees / 90 + copysign(0.5, degrees));
    double x = (degrees - (double)quarters * 90) * radians_per_degree;
    double sine = x * SERIES(sine_terms, x);
    double cosine = SERIES(cosine_terms, x);
    const double cycle[] = {-cosine, sine, cosine, -sine, -cosine};
    uint64_t quarter = (uint64_t)quarters & 3;
    return vec(cycle[quarter + 1], cycle[quarter]);
}

double sine_of(double degrees)
{
    return heading_of(degrees).x;
}

/* In degrees, for a tangent from 0 to 1. Halving the angle twice makes the series short. */
static double arctangent(double tangent)
{
    if (tangent == 1)
        return 45;
    for (int i = 0; i < 2; i++)
        tangent /= 1 + sqrt(1 + tangent * tangent);
    return 4 * tangent * SERIES(arctangent_terms, tangent) / radians_per_degree;
}

double angle_of(Vec v)
{
    if (vec_is_zero(v))
        return 0;
    double across = fabs(v.x);
    double along = fabs(v.y);
    double angle = across <= along ? arctangent(across / along) : 90 - arctangent(along / across);
    if (v.y > 0)
        angle = 180 - angle;
    return angle_wrap(v.x < 0 ? 360 - angle : angle);
}

double angle_between(double from, double to)
{
    return angle_wrap(to - from + 180) - 180;
}
