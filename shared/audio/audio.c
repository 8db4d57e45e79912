#include "audio.h"

#include "cues.h"
#include "speaker.h"
#include "synth.h"

#include <glib/gi18n.h>

/* Eleven minutes. A stage's sounds past this are silent. */
static const gsize MOST_CLIP_BYTES = 256 << 20;

static const Sound STAND_IN = {.waveform = WAVEFORM_TRIANGLE,
                               .pitch = 330,
                               .hold = 0.02,
                               .decay = 0.06,
                               .cutoff = INFINITY,
                               .volume = 0.3};

struct Audio {
    Assets *assets;
    Mix *mix;
    GAsyncQueue *closed; /* how the worker says that it has let go */
    GAsyncQueue *troubles;

    /* The worker's alone. */
    GPtrArray *clips; /* for each of the stage's sounds */
    GBytes *music;    /* or NULL */
    bool paused;
};

typedef struct Job {
    void (*run)(Audio *audio, const struct Job *job);
    Audio *audio;
    const Stage *stage;
    Cues cues;
    bool paused;
    GBytes *file;
    GAsyncQueue *answer;
} Job;

static void work(void *data, void *unused)
{
    g_autofree Job *job = data;
    job->run(job->audio, job);
}

/* There is one worker, as there is one speaker, and it runs jobs in the order given. */
static void submit(Job job)
{
    static GThreadPool *worker;
    if (g_once_init_enter(&worker))
        g_once_init_leave(&worker, g_thread_pool_new(work, NULL, 1, true, NULL));
    g_thread_pool_push(worker, g_memdup2(&job, sizeof job), NULL);
}

static void run_open(Audio *audio, const Job *job)
{
    speaker_open();
}

static void run_close(Audio *audio, const Job *job)
{
    speaker_detach(audio->mix);
    speaker_close();
    g_async_queue_push(audio->closed, audio);
}

static GBytes *louder(GBytes *clip, double volume)
{
    gsize size = 0;
    float *values = g_bytes_unref_to_data(clip, &size);
    for (gsize i = 0; i < size / sizeof *values; i++)
        values[i] *= (float)volume;
    return g_bytes_new_take(values, size);
}

static GBytes *load_file(Audio *audio, const char *reference)
{
    g_autoptr(GError) error = NULL;
    GBytes *file = assets_load(audio->assets, reference, &error);
    if (!file)
        g_async_queue_push(audio->troubles, g_strdup(error->message));
    return file;
}

static void report_undecoded(Audio *audio, const char *reference)
{
    g_async_queue_push(
        audio->troubles,
        g_strdup_printf(_("\"%s\" is not a sound that can be played"), assets_label(reference)));
}

static GBytes *load_music(Audio *audio, const char *reference)
{
    g_autoptr(GBytes) file = reference ? load_file(audio, reference) : NULL;
    if (!file || speaker_takes_music(file))
        return g_steal_pointer(&file);
    report_undecoded(audio, reference);
    return NULL;
}

static GBytes *load_clip(Audio *audio, const Sound *sound)
{
    if (!sound->file)
        return synth_render(sound);
    g_autoptr(GBytes) file = load_file(audio, sound->file);
    GBytes *clip = file ? speaker_decode(file) : NULL;
    if (file && !clip)
        report_undecoded(audio, sound->file);
    return clip ? louder(clip, sound->volume) : synth_render(&STAND_IN);
}

static void load_clips(Audio *audio, const Stage *stage)
{
    gsize size = 0;
    g_ptr_array_set_size(audio->clips, 0);
    for (int i = 0; i < stage->sounds.count && size < MOST_CLIP_BYTES; i++) {
        GBytes *clip = load_clip(audio, &stage->sounds.items[i]);
        size += g_bytes_get_size(clip);
        g_ptr_array_add(audio->clips, clip);
    }
}

static void run_stage(Audio *audio, const Job *job)
{
    const Stage *stage = job->stage;
    mix_stop_all(audio->mix);
    load_clips(audio, stage);
    g_clear_pointer(&audio->music, g_bytes_unref);
    audio->music = load_music(audio, stage->music);
    if (!audio->paused)
        speaker_attach(audio->mix, audio->music);
    stage_unref(stage);
}

static void run_cues(Audio *audio, const Job *job)
{
    for (const Cue *cue = job->cues.items; cue < job->cues.items + job->cues.count; cue++)
        if ((guint)cue->sound < audio->clips->len)
            mix_play(audio->mix, audio->clips->pdata[cue->sound], cue->pan, cue->gain);
}

static void run_pause(Audio *audio, const Job *job)
{
    audio->paused = job->paused;
    mix_set_paused(audio->mix, job->paused);
    if (job->paused)
        speaker_pause_music(audio->mix);
    else
        speaker_attach(audio->mix, audio->music);
}

Audio *audio_new(Assets *assets)
{
    Audio *audio = g_new0(Audio, 1);
    audio->assets = assets_ref(assets);
    audio->mix = mix_new();
    audio->closed = g_async_queue_new();
    audio->troubles = g_async_queue_new_full(g_free);
    audio->clips = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);
    audio_set_volumes(audio, DEFAULT_VOLUMES);
    submit((Job){.run = run_open, .audio = audio});
    return audio;
}

void audio_free(Audio *audio)
{
    submit((Job){.run = run_close, .audio = audio});
    g_async_queue_pop(audio->closed);
    g_async_queue_unref(audio->closed);
    g_async_queue_unref(audio->troubles);
    g_clear_pointer(&audio->music, g_bytes_unref);
    g_ptr_array_unref(audio->clips);
    mix_free(audio->mix);
    assets_unref(audio->assets);
    g_free(audio);
}

void audio_set_stage(Audio *audio, const Stage *stage)
{
    submit((Job){.run = run_stage, .audio = audio, .stage = stage_ref(stage)});
}

void audio_hear(Audio *audio, const World *world)
{
    Cues cues = cues_gather(world);
    if (cues.count > 0)
        submit((Job){.run = run_cues, .audio = audio, .cues = cues});
}

void audio_set_paused(Audio *audio, bool paused)
{
    submit((Job){.run = run_pause, .audio = audio, .paused = paused});
}

char *audio_take_trouble(Audio *audio)
{
    return g_async_queue_try_pop(audio->troubles);
}

void audio_set_volumes(Audio *audio, Volumes volumes)
{
    double open = volumes.muted ? 0 : 1;
    mix_set_volumes(audio->mix, volumes.effects * open, volumes.music * open);
}

static void run_question(Audio *unused, const Job *job)
{
    g_autoptr(GAsyncQueue) answer = job->answer;
    g_async_queue_push(answer, speaker_knows(job->file) ? (void *)job->file : answer);
}

bool sound_decodes(GBytes *file)
{
    g_autoptr(GAsyncQueue) answer = g_async_queue_new();
    submit((Job){.run = run_question, .file = file, .answer = g_async_queue_ref(answer)});
    return g_async_queue_pop(answer) == file;
}
