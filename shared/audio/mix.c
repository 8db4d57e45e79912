#include "mix.h"

#include <math.h>

/* The limiter lets go over a quarter of a second, which is slow enough not to buzz. */
static const float RECOVERY = 4.0F / SAMPLE_RATE;

enum { SLOTS = 2 * MOST_VOICES }; /* with room for those that are fading out */

typedef struct {
    GBytes *clip;
    const Sample *next, *end;
    Sample gain;
    float level; /* falls to 0 once it is stopping */
    bool stopping;
} Voice;

/* A factor that glides to where it is wanted, since a step would click. */
typedef struct {
    float now, wanted;
} Fader;

struct Mix {
    GMutex lock;
    Voice voices[SLOTS];
    int count;
    Fader effects, music, running;
    float limiter;
};

Mix *mix_new(void)
{
    Mix *mix = g_new0(Mix, 1);
    g_mutex_init(&mix->lock);
    mix->effects = mix->music = mix->running = (Fader){1, 1};
    mix->limiter = 1;
    return mix;
}

void mix_free(Mix *mix)
{
    for (int i = 0; i < mix->count; i++)
        g_bytes_unref(mix->voices[i].clip);
    g_mutex_clear(&mix->lock);
    g_free(mix);
}

/* Leaves fewer than `most` voices of that clip, or with NULL of any clip. */
static void make_room(Mix *mix, const GBytes *clip, int most)
{
    Voice *shortest = NULL;
    int rivals = 0;
    for (Voice *voice = mix->voices; voice < mix->voices + mix->count; voice++) {
        if (voice->stopping || (clip && voice->clip != clip))
            continue;
        rivals++;
        if (!shortest || voice->end - voice->next < shortest->end - shortest->next)
            shortest = voice;
    }
    if (shortest && rivals >= most)
        shortest->stopping = true;
}

void mix_play(Mix *mix, GBytes *clip, double pan, double gain)
{
    gsize size = 0;
    const Sample *samples = g_bytes_get_data(clip, &size);
    g_mutex_lock(&mix->lock);
    if (size >= sizeof(Sample) && mix->count < SLOTS) {
        make_room(mix, clip, MOST_VOICES_OF_A_CLIP);
        make_room(mix, NULL, MOST_VOICES);
        mix->voices[mix->count++] = (Voice){
            .clip = g_bytes_ref(clip),
            .next = samples,
            .end = samples + size / sizeof(Sample),
            /* The same power wherever it stands. */
            .gain = {(float)(gain * sqrt((1 - pan) / 2)), (float)(gain * sqrt((1 + pan) / 2))},
            .level = 1,
        };
    }
    g_mutex_unlock(&mix->lock);
}

void mix_stop_all(Mix *mix)
{
    g_mutex_lock(&mix->lock);
    for (int i = 0; i < mix->count; i++)
        mix->voices[i].stopping = true;
    g_mutex_unlock(&mix->lock);
}

void mix_set_paused(Mix *mix, bool paused)
{
    g_mutex_lock(&mix->lock);
    mix->running.wanted = paused ? 0 : 1;
    g_mutex_unlock(&mix->lock);
}

void mix_set_volumes(Mix *mix, double effects, double music)
{
    g_mutex_lock(&mix->lock);
    mix->effects.wanted = (float)effects;
    mix->music.wanted = (float)music;
    g_mutex_unlock(&mix->lock);
}

static float glide(float from, float to)
{
    const float step = 1.0F / MIX_FADE_SAMPLES;
    return CLAMP(to, from - step, from + step);
}

static float fader_next(Fader *fader)
{
    fader->now = glide(fader->now, fader->wanted);
    return fader->now;
}

static Sample next_of_voices(Mix *mix)
{
    Sample sum = {0, 0};
    for (int i = mix->count - 1; i >= 0; i--) {
        Voice *voice = &mix->voices[i];
        sum.left += voice->next->left * voice->gain.left * voice->level;
        sum.right += voice->next->right * voice->gain.right * voice->level;
        if (voice->stopping)
            voice->level = glide(voice->level, 0);
        if (++voice->next == voice->end || voice->level == 0) {
            g_bytes_unref(voice->clip);
            *voice = mix->voices[--mix->count];
        }
    }
    return sum;
}

static Sample limit(Mix *mix, Sample sample)
{
    /* A file of floating-point samples can hold anything. */
    if (!isfinite(sample.left) || !isfinite(sample.right))
        return (Sample){0, 0};
    float peak = MAX(fabsf(sample.left), fabsf(sample.right));
    mix->limiter = MIN(mix->limiter + RECOVERY, 1);
    if (peak * mix->limiter > MIX_CEILING)
        mix->limiter = MIX_CEILING / peak;
    return (Sample){sample.left * mix->limiter, sample.right * mix->limiter};
}

static Sample next_sample(Mix *mix, Sample tune)
{
    float running = fader_next(&mix->running);
    float effects = fader_next(&mix->effects) * running;
    float music = fader_next(&mix->music) * running;
    if (running == 0)
        return (Sample){0, 0};
    Sample voices = next_of_voices(mix);
    return limit(mix, (Sample){voices.left * effects + tune.left * music,
                               voices.right * effects + tune.right * music});
}

void mix_render(Mix *mix, Sample *samples, int count)
{
    g_mutex_lock(&mix->lock);
    for (int i = 0; i < count; i++)
        samples[i] = next_sample(mix, samples[i]);
    g_mutex_unlock(&mix->lock);
}
