#include "play.h"

#include "pacer.h"

struct Play {
    GameRecord *game;
    Audio *audio;
    World *world;
    Controls controls;
    Pacer pacer;
    int first_level;
    uint64_t seed;
    int64_t best;
    int ticks_after; /* the level's end */
    bool paused;
};

static void sound_step(const Play *play)
{
    if (play->audio)
        audio_hear(play->audio, play->world);
}

static void begin_level(Play *play, int level, int64_t score, int lives)
{
    const Stage *stage = game_compile(play->game, level, NULL);
    g_clear_pointer(&play->world, world_free);
    play->world =
        world_new(stage, &(WorldOptions){.seed = play->seed, .score = score, .lives = lives});
    play->ticks_after = 0;
    controls_begin(&play->controls, scheme_of(stage));
    if (play->audio)
        audio_set_stage(play->audio, stage);
    sound_step(play);
    stage_unref(stage);
}

static void begin_next_level(Play *play)
{
    const World *world = play->world;
    begin_level(play, world->stage->level + 1, world->state.score, world->state.lives);
}

static void begin_next_run(Play *play)
{
    play->best = MAX(play->best, play->world->state.score);
    play->seed++;
    begin_level(play, play->first_level, 0, 0);
}

Play *play_new(const GameRecord *game, int level, Audio *audio)
{
    Play *play = g_new0(Play, 1);
    play->game = record_ref(game);
    play->audio = audio;
    play->first_level = level;
    begin_level(play, level, 0, 0);
    return play;
}

void play_free(Play *play)
{
    world_free(play->world);
    record_unref(play->game);
    g_free(play);
}

bool play_is_over(const Play *play)
{
    const Stage *stage = play->world->stage;
    Status status = play->world->state.status;
    return status == STATUS_LOST ||
           (status == STATUS_WON && stage->level + 1 == stage->level_count);
}

static void tick(Play *play)
{
    Input input = controls_take(&play->controls);
    if (play->world->state.status == STATUS_PLAYING) {
        world_step(play->world, &input);
        sound_step(play);
        return;
    }
    play->ticks_after = MIN(play->ticks_after + 1, NEVER);
    if (play->ticks_after == NEXT_LEVEL_TICKS && !play_is_over(play))
        begin_next_level(play);
}

void play_advance(Play *play, int64_t now)
{
    if (play->paused)
        return;
    for (int ticks = pacer_advance(&play->pacer, now); ticks > 0; ticks--)
        tick(play);
}

void play_set_paused(Play *play, bool paused)
{
    if (paused == play->paused)
        return;
    play->paused = paused;
    pacer_rest(&play->pacer);
    controls_forget_taps(&play->controls);
    if (play->audio)
        audio_set_paused(play->audio, paused);
}

bool play_is_paused(const Play *play)
{
    return play->paused;
}

Screen play_screen(const Play *play)
{
    bool shown = play->ticks_after >= END_SCREEN_TICKS;
    if (play_is_over(play) && (shown || play->paused))
        return play->world->state.status == STATUS_WON ? SCREEN_VICTORY : SCREEN_GAME_OVER;
    if (play->paused)
        return SCREEN_PAUSED;
    return shown ? SCREEN_CLEARED : SCREEN_NONE;
}

void play_proceed(Play *play)
{
    Screen screen = play_screen(play);
    if (screen == SCREEN_CLEARED)
        begin_next_level(play);
    else if (screen == SCREEN_GAME_OVER || screen == SCREEN_VICTORY)
        begin_next_run(play);
    play_set_paused(play, false);
}

Controls *play_controls(Play *play)
{
    return &play->controls;
}

const World *play_world(const Play *play)
{
    return play->world;
}

double play_offset(const Play *play)
{
    /* There is no tick before the first. */
    double earliest = -play->world->state.tick;
    return greater(play->ticks_after + pacer_offset(&play->pacer), earliest);
}

int64_t play_best(const Play *play)
{
    return play->best;
}
