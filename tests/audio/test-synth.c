#include "cases.h"
#include "synth.h"

/* A period is 100 samples, and the hold runs from sample 480 to 5280. */
static const Sound PLAIN = {
    .pitch = 480, .attack = 0.01, .hold = 0.1, .decay = 0.1, .cutoff = INFINITY, .volume = 0.5};

static int length_of(GBytes *clip)
{
    return (int)(g_bytes_get_size(clip) / sizeof(Sample));
}

static double value_at(GBytes *clip, int index)
{
    const Sample *samples = g_bytes_get_data(clip, NULL);
    g_assert_cmpint(index, <, length_of(clip));
    g_assert_cmpfloat(samples[index].left, ==, samples[index].right);
    return samples[index].left;
}

/* The amplitude of one frequency, over the 0.1 s of the hold. */
static double strength(GBytes *clip, double pitch)
{
    Vec sum = {0, 0};
    for (int i = 480; i < 5280; i++) {
        double angle = 2 * G_PI * pitch * i / SAMPLE_RATE;
        sum = vec_along(sum, vec(cos(angle), sin(angle)), value_at(clip, i));
    }
    return vec_length(sum) / 2400;
}

TEST(a_sound_follows_its_envelope)
{
    g_autoptr(GBytes) clip = synth_render(&PLAIN);
    g_assert_cmpint(length_of(clip), ==, 480 + 4800 + 4800);
    g_assert_cmpfloat(value_at(clip, 0), ==, 0);
    g_assert_cmpfloat_with_epsilon(value_at(clip, 120), 0.5 / 4, 1e-6);
    g_assert_cmpfloat_with_epsilon(value_at(clip, 1020), 0.5, 1e-6);
    g_assert_cmpfloat_with_epsilon(value_at(clip, 5280 + 2400), -0.5 / 4, 1e-6);
}

TEST(each_waveform_has_its_shape)
{
    /* A tenth and seven tenths of the way through a period. */
    static const double EXPECTED[][2] = {
        [WAVEFORM_SQUARE] = {1, -1},
        [WAVEFORM_SAW] = {0.2, -0.6},
        [WAVEFORM_TRIANGLE] = {0.4, -0.8},
        [WAVEFORM_SINE] = {0.587785, -0.951057},
    };
    Sound sound = PLAIN;
    for (sound.waveform = 0; sound.waveform < G_N_ELEMENTS(EXPECTED); sound.waveform++) {
        g_autoptr(GBytes) clip = synth_render(&sound);
        g_assert_cmpfloat_with_epsilon(value_at(clip, 1010), EXPECTED[sound.waveform][0] / 2, 1e-6);
        g_assert_cmpfloat_with_epsilon(value_at(clip, 1070), EXPECTED[sound.waveform][1] / 2, 1e-6);
    }
}

TEST(the_pitch_slides_jumps_and_wavers)
{
    g_assert_cmpfloat(synth_pitch(&(Sound){.pitch = 400, .slide = -2}, 0.5), ==, 200);
    Sound jumping = {.pitch = 400, .jump = 12, .jump_every = 0.25};
    g_assert_cmpfloat(synth_pitch(&jumping, 0.24), ==, 400);
    g_assert_cmpfloat(synth_pitch(&jumping, 0.25), ==, 800);
    g_assert_cmpfloat(synth_pitch(&jumping, 0.6), ==, 1600);
    g_assert_cmpfloat(synth_pitch(&(Sound){.pitch = 400, .jump = 12}, 5), ==, 400);
    Sound wavering = {.pitch = 400, .vibrato = 12, .vibrato_rate = 2};
    g_assert_cmpfloat_with_epsilon(synth_pitch(&wavering, 0.125), 800, 1e-9);
    g_assert_cmpfloat_with_epsilon(synth_pitch(&wavering, 0.375), 200, 1e-9);
}

TEST(the_cutoff_halves_the_power)
{
    Sound sound = PLAIN;
    sound.waveform = WAVEFORM_SINE;
    sound.cutoff = sound.pitch;
    g_autoptr(GBytes) clip = synth_render(&sound);
    g_assert_cmpfloat_with_epsilon(strength(clip, 480), 0.5 / G_SQRT2, 0.002);
}

/* The 13th harmonic of 3,500 Hz folds back to 2,500 Hz, and left alone has a 13th of the strength.
 */
TEST(high_notes_do_not_alias)
{
    Sound sound = PLAIN;
    sound.pitch = 3500;
    for (sound.waveform = WAVEFORM_SQUARE; sound.waveform <= WAVEFORM_TRIANGLE; sound.waveform++) {
        g_autoptr(GBytes) clip = synth_render(&sound);
        g_assert_cmpfloat(strength(clip, 2500), <, strength(clip, 3500) / 150);
    }
}

TEST(any_numbers_are_safe)
{
    static const double SIZES[] = {0, 1e-9, 0.003, 0.05, 40, 1e9};
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int round = 0; round < 60; round++) {
        double n[9];
        for (gsize i = 0; i < G_N_ELEMENTS(n); i++)
            n[i] = SIZES[g_rand_int_range(random, 0, G_N_ELEMENTS(SIZES))];
        double sign = round % 2 ? 1 : -1;
        Sound sound = {.waveform = (Waveform)(round % 5),
                       .pitch = n[0],
                       .slide = sign * n[1],
                       .attack = lesser(n[2], 0.05),
                       .decay = lesser(n[3], 0.05),
                       .jump = n[4],
                       .jump_every = n[5],
                       .vibrato = n[6],
                       .vibrato_rate = n[7],
                       .cutoff = n[8],
                       .volume = 1};
        g_autoptr(GBytes) clip = synth_render(&sound);
        for (int i = 0; i < length_of(clip); i++)
            g_assert_cmpfloat(fabs(value_at(clip, i)), <=, 1);
        g_assert_cmpfloat(value_at(clip, 0), ==, 0);
        g_assert_cmpfloat(fabs(value_at(clip, length_of(clip) - 1)), <, 0.001);
    }
}

TEST(length_is_bounded)
{
    Sound sound = PLAIN;
    sound.hold = 1e12;
    g_autoptr(GBytes) clip = synth_render(&sound);
    g_assert_cmpint(length_of(clip), ==, 480000);
    g_assert_cmpfloat(fabs(value_at(clip, 479999)), <, 0.001);
}
