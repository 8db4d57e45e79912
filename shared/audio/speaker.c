#include "speaker.h"

#include "sdl-gate.h"

#include <SDL.h>
#include <SDL_mixer.h>

enum { BUFFER_SAMPLES = 512 }; /* 11 ms: less than a tick */

static struct {
    int users;
    bool open;
    const Mix *mix;
    GBytes *music_file; /* which `music` reads as it plays */
    Mix_Music *music;
} speaker;

/* With no driver named, the user's. */
static bool open_device(const char *driver)
{
    sdl_gate_enter();
    if (driver)
        SDL_SetHintWithPriority(SDL_HINT_AUDIODRIVER, driver, SDL_HINT_OVERRIDE);
    /* No change of format is allowed, so SDL converts to whatever the device takes. */
    bool open = Mix_OpenAudioDevice(SAMPLE_RATE, AUDIO_F32SYS, 2, BUFFER_SAMPLES, NULL, 0) == 0;
    if (driver)
        SDL_ResetHint(SDL_HINT_AUDIODRIVER);
    sdl_gate_leave();
    return open;
}

static void close_device(void)
{
    sdl_gate_enter();
    Mix_CloseAudio();
    Mix_Quit();
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
    sdl_gate_leave();
}

void speaker_open(void)
{
    if (speaker.users++ == 0)
        speaker.open = open_device(NULL);
}

void speaker_close(void)
{
    if (--speaker.users > 0)
        return;
    close_device();
    speaker.open = false;
}

static SDL_RWops *stream_of(GBytes *file)
{
    return SDL_RWFromConstMem(g_bytes_get_data(file, NULL), (int)g_bytes_get_size(file));
}

GBytes *speaker_decode(GBytes *file)
{
    if (!speaker.open)
        return g_bytes_new(NULL, 0);
    Mix_Chunk *chunk = Mix_LoadWAV_RW(stream_of(file), true);
    if (!chunk)
        return NULL;
    GBytes *clip = g_bytes_new(chunk->abuf, chunk->alen);
    Mix_FreeChunk(chunk);
    return clip;
}

bool speaker_takes_music(GBytes *file)
{
    if (!speaker.open)
        return true;
    Mix_Music *music = Mix_LoadMUS_RW(stream_of(file), true);
    bool taken = music != NULL;
    g_clear_pointer(&music, Mix_FreeMusic);
    return taken;
}

/* SDL2_mixer gives any other file to its loader of tracker modules, which takes even plain text. */
static bool has_signature(GBytes *file)
{
    static const char *const marks[] = {"RIFF",     "FORM",     "OggS",     "fLaC",
                                        "ID3",      "\xff\xfb", "\xff\xfa", "\xff\xf3",
                                        "\xff\xf2", "\xff\xe3", "\xff\xe2"};
    size_t size = 0;
    const char *data = g_bytes_get_data(file, &size);
    for (size_t i = 0; i < G_N_ELEMENTS(marks); i++) {
        if (size > strlen(marks[i]) && memcmp(data, marks[i], strlen(marks[i])) == 0)
            return true;
    }
    return false;
}

static bool is_recording(GBytes *file)
{
    Mix_Music *music = Mix_LoadMUS_RW(stream_of(file), true);
    Mix_Chunk *chunk = music ? NULL : Mix_LoadWAV_RW(stream_of(file), true);
    bool recording = music ? Mix_GetMusicType(music) != MUS_MOD : chunk != NULL;
    g_clear_pointer(&music, Mix_FreeMusic);
    g_clear_pointer(&chunk, Mix_FreeChunk);
    return recording;
}

bool speaker_knows(GBytes *file)
{
    if (!has_signature(file))
        return false;
    if (speaker.open)
        return is_recording(file);
    /* SDL2_mixer decodes only while a device is open. One that failed has left its driver chosen.
     */
    close_device();
    bool known = open_device("dummy") && is_recording(file);
    close_device();
    return known;
}

static void stop_music(void)
{
    g_clear_pointer(&speaker.music, Mix_FreeMusic);
    g_clear_pointer(&speaker.music_file, g_bytes_unref);
}

static void play_music(GBytes *file)
{
    if (!speaker.music_file || !g_bytes_equal(file, speaker.music_file)) {
        stop_music();
        speaker.music_file = g_bytes_ref(file);
        speaker.music = Mix_LoadMUS_RW(stream_of(file), true);
        if (speaker.music)
            Mix_PlayMusic(speaker.music, -1);
    }
    Mix_ResumeMusic();
}

/* On the device's own thread. */
static void finish_buffer(void *mix, Uint8 *buffer, int size)
{
    mix_render(mix, (Sample *)(void *)buffer, size / (int)sizeof(Sample));
}

void speaker_attach(Mix *mix, GBytes *music)
{
    if (!speaker.open)
        return;
    speaker.mix = mix;
    Mix_SetPostMix(finish_buffer, mix);
    if (music)
        play_music(music);
    else
        stop_music();
}

void speaker_pause_music(const Mix *mix)
{
    if (mix == speaker.mix)
        Mix_PauseMusic();
}

void speaker_detach(const Mix *mix)
{
    if (mix != speaker.mix)
        return;
    stop_music();
    Mix_SetPostMix(NULL, NULL);
    speaker.mix = NULL;
}
