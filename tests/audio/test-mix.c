#include "cases.h"
#include "cues.h"
#include "mix.h"

enum { CLIP_SAMPLES = 4000 };

static GBytes *steady_clip(float value)
{
    Sample *samples = g_new(Sample, CLIP_SAMPLES);
    for (int i = 0; i < CLIP_SAMPLES; i++)
        samples[i] = (Sample){value, value};
    return g_bytes_new_take(samples, CLIP_SAMPLES * sizeof *samples);
}

static void play_steady(Mix *mix, float value, double pan)
{
    g_autoptr(GBytes) clip = steady_clip(value);
    mix_play(mix, clip, pan, 1);
}

/* The last of that many samples, over steady music. None on the way may clip. */
static Sample after(Mix *mix, int count, float music)
{
    Sample sample = {0, 0};
    for (int i = 0; i < count; i++) {
        sample = (Sample){music, music};
        mix_render(mix, &sample, 1);
        g_assert_cmpfloat(MAX(fabsf(sample.left), fabsf(sample.right)), <, 1);
    }
    return sample;
}

TEST(a_clip_is_panned)
{
    g_autoptr(Mix) mix = mix_new();
    play_steady(mix, 0.5F, 0.28);
    Sample sample = after(mix, CLIP_SAMPLES, 0);
    g_assert_cmpfloat_with_epsilon(sample.left, 0.5 * 0.6, 1e-6);
    g_assert_cmpfloat_with_epsilon(sample.right, 0.5 * 0.8, 1e-6);
    g_assert_cmpfloat(after(mix, 1, 0).right, ==, 0);
}

TEST(effects_and_music_have_their_own_volumes)
{
    g_autoptr(Mix) mix = mix_new();
    play_steady(mix, 0.5F, -1);
    mix_set_volumes(mix, 0.5, 0.25);
    Sample sample = after(mix, MIX_FADE_SAMPLES, 0.25F);
    g_assert_cmpfloat(sample.left, ==, 0.25 + 0.0625);
    g_assert_cmpfloat(sample.right, ==, 0.0625);
}

TEST(pause_keeps_the_place)
{
    g_autoptr(Mix) mix = mix_new();
    play_steady(mix, 0.5F, -1);
    mix_set_paused(mix, true);
    g_assert_cmpfloat(after(mix, MIX_FADE_SAMPLES / 2, 0).left, ==, 0.25);
    g_assert_cmpfloat(after(mix, 3 * CLIP_SAMPLES, 0.25F).left, ==, 0);
    mix_set_paused(mix, false);
    g_assert_cmpfloat(after(mix, CLIP_SAMPLES - MIX_FADE_SAMPLES, 0).left, ==, 0.5);
}

TEST(stopping_fades)
{
    g_autoptr(Mix) mix = mix_new();
    play_steady(mix, 0.5F, -1);
    mix_stop_all(mix);
    g_assert_cmpfloat(after(mix, MIX_FADE_SAMPLES / 2 + 1, 0).left, ==, 0.25);
    g_assert_cmpfloat(after(mix, MIX_FADE_SAMPLES / 2, 0).left, ==, 0);
}

TEST(voices_are_limited)
{
    g_autoptr(Mix) mix = mix_new();
    g_autoptr(GBytes) clip = steady_clip(0.01F);
    for (int i = 0; i < 500; i++)
        mix_play(mix, clip, -1, 1);
    g_assert_cmpfloat_with_epsilon(after(mix, 1000, 0).left, 0.04, 1e-6);
    for (int i = 0; i < 500; i++)
        play_steady(mix, 0.01F, -1);
    g_assert_cmpfloat_with_epsilon(after(mix, 1000, 0).left, 0.32, 1e-6);
}

TEST(never_clips)
{
    g_autoptr(Mix) mix = mix_new();
    for (int i = 0; i < 500; i++)
        play_steady(mix, 1, 0);
    g_assert_cmpfloat_with_epsilon(after(mix, CLIP_SAMPLES, 1).left, MIX_CEILING, 1e-6);
    play_steady(mix, NAN, 0);
    g_assert_cmpfloat(after(mix, SAMPLE_RATE / 2, 0.5F).left, ==, 0.5);
}

TEST(a_ticks_events_become_cues)
{
    Stage stage = {.field.max = {400, 300}};
    Event events[] = {
        {.tick = 6, .sound = 1},
        {.tick = 7, .sound = 2, .at = {300, 0}},
        {.tick = 7, .sound = NONE},
        {.tick = 7, .sound = 3, .at = {-900, 0}},
        {.tick = 7, .sound = 2, .at = {400, 0}},
    };
    World world = {.stage = &stage, .state.tick = 7, .events = {events, G_N_ELEMENTS(events), 0}};
    Cues cues = cues_gather(&world);
    g_assert_cmpint(cues.count, ==, 2);
    g_assert_cmpint(cues.items[0].sound, ==, 2);
    g_assert_cmpfloat(cues.items[0].pan, ==, 0.75 * 0.75);
    g_assert_cmpfloat(cues.items[0].gain, ==, 1.125);
    g_assert_cmpint(cues.items[1].sound, ==, 3);
    g_assert_cmpfloat(cues.items[1].pan, ==, -0.75);
    g_assert_cmpfloat(cues.items[1].gain, ==, 1);
}

TEST(a_crowd_gives_few_cues)
{
    Stage stage = {.field.max = {400, 300}};
    Event events[500] = {0};
    World world = {.stage = &stage, .events = {events, G_N_ELEMENTS(events), 0}};
    g_assert_cmpint(cues_gather(&world).count, ==, 1);
    g_assert_cmpfloat(cues_gather(&world).items[0].gain, ==, 1.5);
    for (int i = 0; i < world.events.count; i++)
        events[i].sound = i;
    g_assert_cmpint(cues_gather(&world).count, ==, MOST_CUES);
}
