#include "synth.h"

#include "hash.h"

enum {
    /* A tone fades out between these, before it can fold back into what is heard. */
    FADING_PITCH = 10000,
    HIGHEST_PITCH = 16000,
    NOISE_STEPS = 4, /* random values in each period */
};

/* Lengths in samples. */
typedef struct {
    int attack, decay, total;
} Envelope;

static int samples_of(double seconds)
{
    return (int)lround(clamp(seconds, 0, SYNTH_MOST_SECONDS) * SAMPLE_RATE);
}

static Envelope envelope_of(const Sound *sound)
{
    int attack = MAX(samples_of(sound->attack), SYNTH_EDGE_SAMPLES);
    int decay = MAX(samples_of(sound->decay), SYNTH_EDGE_SAMPLES);
    int total = attack + samples_of(sound->hold) + decay;
    return (Envelope){attack, decay, MIN(total, SYNTH_MOST_SECONDS * SAMPLE_RATE)};
}

/* The decay is a square, because the ear hears a straight one as stopping short. */
static double envelope_at(Envelope envelope, int index)
{
    double rise = lesser((double)index / envelope.attack, 1);
    double fall = lesser((double)(envelope.total - index) / envelope.decay, 1);
    return rise * fall * fall;
}

double synth_pitch(const Sound *sound, double time)
{
    double jumps = sound->jump_every > 0 ? floor(time / sound->jump_every) : 0;
    double semitones =
        jumps * sound->jump + sound->vibrato * sin(2 * G_PI * sound->vibrato_rate * time);
    double pitch = sound->pitch * exp2(sound->slide * time + semitones / 12);
    return fmin(pitch, HIGHEST_PITCH);
}

static double fraction(double number)
{
    return number - floor(number);
}

/* What rounds off a rise from -1 to 1 at phase 0, whose sharp corners would alias (PolyBLEP).
 * `step` is the share of a period that one sample takes. */
static double rounding(double phase, double step)
{
    if (phase < step)
        return -(1 - phase / step) * (1 - phase / step);
    if (phase > 1 - step)
        return (1 - (1 - phase) / step) * (1 - (1 - phase) / step);
    return 0;
}

static double oscillate(Waveform waveform, double periods, double step)
{
    double phase = fraction(periods);
    double opposite = fraction(periods + 0.5);
    switch (waveform) {
    case WAVEFORM_SQUARE:
        return (phase < 0.5 ? 1 : -1) + rounding(phase, step) - rounding(opposite, step);
    case WAVEFORM_SAW:
        return 2 * opposite - 1 - rounding(opposite, step);
    case WAVEFORM_TRIANGLE:
        return 1 - 4 * fabs(fraction(periods + 0.25) - 0.5);
    case WAVEFORM_SINE:
        return sin(2 * G_PI * phase);
    case WAVEFORM_NOISE:
        return random_smooth(0, periods * NOISE_STEPS);
    }
    return 0;
}

static double audibility(Waveform waveform, double pitch)
{
    if (waveform == WAVEFORM_NOISE)
        return 1;
    return lesser((HIGHEST_PITCH - pitch) / (HIGHEST_PITCH - FADING_PITCH), 1);
}

GBytes *synth_render(const Sound *sound)
{
    Envelope envelope = envelope_of(sound);
    Sample *samples = g_new(Sample, (gsize)envelope.total);
    double passed = 1 - exp(-2 * G_PI * sound->cutoff / SAMPLE_RATE);
    double periods = 0;
    double filtered = 0;
    for (int i = 0; i < envelope.total; i++) {
        double pitch = synth_pitch(sound, (double)i / SAMPLE_RATE);
        double step = pitch / SAMPLE_RATE;
        double raw = oscillate(sound->waveform, periods, step) * audibility(sound->waveform, pitch);
        filtered += passed * (raw - filtered);
        float value = (float)(filtered * envelope_at(envelope, i) * sound->volume);
        samples[i] = (Sample){value, value};
        periods += step;
    }
    return g_bytes_new_take(samples, (gsize)envelope.total * sizeof *samples);
}
