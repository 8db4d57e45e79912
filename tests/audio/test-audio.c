/* Listens to the real mix, which SDL's disk driver writes to a file. */
#include "audio.h"
#include "sample.h"

#include <glib/gstdio.h>

enum { LOW = 500, HIGH = 1500, FILED = 1000, MUSIC = 2000 }; /* Hz */
enum { LOW_SOUND, HIGH_SOUND, FILED_SOUND, MISSING_SOUND, BROKEN_SOUND };
enum { WINDOW = SAMPLE_RATE / 10 }; /* a whole number of periods of each */

typedef struct {
    char *capture;
    char *filed, *music;
    Stage *stage;
    Audio *audio;
} Fixture;

/* The address of a tenth of a second of a tone, as a WAV of one channel at 24,000 Hz. */
static char *embedded_tone(int pitch)
{
    static const char HEADER[] = "RIFF\xe4\x12\0\0WAVEfmt \x10\0\0\0\1\0\1\0\xc0\x5d\0\0"
                                 "\x80\xbb\0\0\2\0\x10\0data\xc0\x12\0\0";
    g_autoptr(GString) file = g_string_new_len(HEADER, sizeof HEADER - 1);
    for (int i = 0; i < 2400; i++) {
        gint16 value = GINT16_TO_LE((gint16)(16384 * sin(2 * G_PI * pitch * i / 24000)));
        g_string_append_len(file, (const char *)&value, sizeof value);
    }
    g_autofree char *text = g_base64_encode((const guchar *)file->str, file->len);
    return g_strconcat("data:audio/wav;base64,", text, NULL);
}

static Sound tone(int pitch)
{
    return (Sound){
        .waveform = WAVEFORM_SINE, .pitch = pitch, .hold = 0.4, .cutoff = INFINITY, .volume = 0.5};
}

static Audio *open_audio(const Stage *stage)
{
    g_autoptr(Assets) assets = assets_new(NULL);
    Audio *audio = audio_new(assets);
    audio_set_volumes(audio, (Volumes){.effects = 1, .music = 1});
    audio_set_stage(audio, stage);
    return audio;
}

static void set_up(Fixture *fixture, const void *driver)
{
    g_close(g_file_open_tmp("sortie-mix-XXXXXX", &fixture->capture, NULL), NULL);
    g_setenv("SDL_AUDIODRIVER", driver, true);
    g_setenv("SDL_DISKAUDIOFILE", fixture->capture, true);
    fixture->filed = embedded_tone(FILED);
    fixture->music = embedded_tone(MUSIC);
    Stage *stage = fixture->stage = stage_new();
    stage->field.max = vec(400, 300);
    stage->music = fixture->music;
    ARRAY_PUSH(stage->sounds, tone(LOW));
    ARRAY_PUSH(stage->sounds, tone(HIGH));
    ARRAY_PUSH(stage->sounds, (Sound){.file = fixture->filed, .volume = 0.5});
    ARRAY_PUSH(stage->sounds, (Sound){.file = "missing.wav", .volume = 1});
    ARRAY_PUSH(stage->sounds, (Sound){.file = "data:audio/wav;base64,UklGRg==", .volume = 1});
    fixture->audio = open_audio(stage);
}

static void tear_down(Fixture *fixture, const void *driver)
{
    audio_free(fixture->audio);
    stage_unref(fixture->stage);
    g_remove(fixture->capture);
    g_free(fixture->capture);
    g_free(fixture->filed);
    g_free(fixture->music);
}

static void happen(const Fixture *fixture, int sound, double x)
{
    Event event = {.sound = sound, .at = {x, 0}};
    audio_hear(fixture->audio, &(World){.stage = fixture->stage, .events = {&event, 1, 1}});
}

/* The tone's amplitude in each ear. */
static Vec strength(const Sample *window, int pitch)
{
    Vec left = {0, 0};
    Vec right = {0, 0};
    for (int i = 0; i < WINDOW; i++) {
        double angle = 2 * G_PI * pitch * i / SAMPLE_RATE;
        left = vec_along(left, vec(cos(angle), sin(angle)), window[i].left);
        right = vec_along(right, vec(cos(angle), sin(angle)), window[i].right);
    }
    return vec_scale(vec(vec_length(left), vec_length(right)), 2.0 / WINDOW);
}

static GBytes *captured(const Fixture *fixture)
{
    char *bytes = NULL;
    gsize size = 0;
    g_assert_true(g_file_get_contents(fixture->capture, &bytes, &size, NULL));
    return g_bytes_new_take(bytes, size);
}

/* Waits until the tone has that strength, at sample `from` or later, and returns when. It gives up
 * after ten seconds of sound, however long those take to come. */
static gsize await(const Fixture *fixture, gsize from, int pitch, Vec wanted)
{
    for (gsize at = from;; g_usleep(20000)) {
        g_autoptr(GBytes) mix = captured(fixture);
        const Sample *samples = g_bytes_get_data(mix, NULL);
        for (; at + WINDOW <= g_bytes_get_size(mix) / sizeof(Sample); at += WINDOW / 32)
            if (vec_distance(strength(samples + at, pitch), wanted) < 0.01)
                return at;
        g_assert_cmpuint(at - from, <, (gsize)10 * SAMPLE_RATE);
    }
}

static const Vec SILENT = {0, 0};
static const Vec FULL_MUSIC = {0.5, 0.5};

/* At the field's edge the pan is 0.75, so the ears get the roots of 7/8 and 1/8. */
static void test_right_sound_on_the_right_side(Fixture *fixture, const void *driver)
{
    happen(fixture, LOW_SOUND, 0);
    gsize at = await(fixture, 0, LOW, vec(0.468, 0.177));
    g_assert_cmpuint(await(fixture, at, HIGH, SILENT), ==, at);
    at = await(fixture, at, LOW, SILENT);
    happen(fixture, HIGH_SOUND, 400);
    await(fixture, at, HIGH, vec(0.177, 0.468));
}

static void test_files(Fixture *fixture, const void *driver)
{
    happen(fixture, MISSING_SOUND, 200);
    happen(fixture, BROKEN_SOUND, 200);
    happen(fixture, FILED_SOUND, 200);
    await(fixture, 0, FILED, vec(0.177, 0.177));
}

static void test_music_loops_pauses_and_mutes(Fixture *fixture, const void *driver)
{
    gsize at = await(fixture, 0, MUSIC, FULL_MUSIC);
    at = await(fixture, at + (gsize)3 * WINDOW, MUSIC, FULL_MUSIC);
    audio_set_paused(fixture->audio, true);
    at = await(fixture, at, MUSIC, SILENT);
    audio_set_paused(fixture->audio, false);
    at = await(fixture, at, MUSIC, FULL_MUSIC);
    audio_set_volumes(fixture->audio, (Volumes){.effects = 1, .music = 1, .muted = true});
    at = await(fixture, at, MUSIC, SILENT);
    audio_set_volumes(fixture->audio, (Volumes){.effects = 1, .music = 0.5});
    await(fixture, at, MUSIC, vec(0.25, 0.25));
}

static void test_two_take_turns(Fixture *fixture, const void *driver)
{
    gsize at = await(fixture, 0, MUSIC, FULL_MUSIC);
    Stage *quiet = stage_new();
    Audio *other = open_audio(quiet);
    at = await(fixture, at, MUSIC, SILENT);
    audio_set_paused(fixture->audio, false);
    audio_free(other);
    stage_unref(quiet);
    await(fixture, at, MUSIC, FULL_MUSIC);
}

static void test_no_device(Fixture *fixture, const void *driver)
{
    for (int i = 0; i < 1000; i++)
        happen(fixture, i % fixture->stage->sounds.count, 0);
    audio_set_paused(fixture->audio, true);
    audio_set_paused(fixture->audio, false);
    audio_free(open_audio(fixture->stage)); /* which waits for all of that */
    g_autoptr(GBytes) mix = captured(fixture);
    g_assert_cmpuint(g_bytes_get_size(mix), ==, 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add("/audio/right-sound-on-the-right-side", Fixture, "disk", set_up,
               test_right_sound_on_the_right_side, tear_down);
    g_test_add("/audio/files", Fixture, "disk", set_up, test_files, tear_down);
    g_test_add("/audio/music-loops-pauses-and-mutes", Fixture, "disk", set_up,
               test_music_loops_pauses_and_mutes, tear_down);
    g_test_add("/audio/two-take-turns", Fixture, "disk", set_up, test_two_take_turns, tear_down);
    g_test_add("/audio/no-device", Fixture, "none", set_up, test_no_device, tear_down);
    return g_test_run();
}
