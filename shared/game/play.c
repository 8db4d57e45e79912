#include "play.h"

#include "pacer.h"

enum { TITLE_LOOP_TICKS = 45 * TICKS_PER_SECOND };

struct Play {
    GameRecord *game;
    Controls *controls;
    Audio *audio;
    Mode mode;
    World *world;
    Replay *replay; /* being recorded or watched; NULL at the title */
    int leg;
    World *origin; /* where a run that began part way through a level began, or NULL */
    Pacer pacer;
    uint64_t next_seed;
    int64_t best;
    int ticks_after; /* the leg's end */
    bool paused;
};

static Leg *current_leg(const Play *play)
{
    return &play->replay->legs.items[play->leg];
}

static void sound_step(const Play *play)
{
    if (play->audio && play->mode != MODE_TITLE)
        audio_hear(play->audio, play->world);
}

/* Takes the world. */
static void enter(Play *play, World *world)
{
    g_clear_pointer(&play->world, world_free);
    play->world = world;
    play->ticks_after = 0;
    controls_begin(play->controls, scheme_of(world->stage), world->stage->field);
    if (play->audio)
        audio_set_stage(play->audio, world->stage);
    sound_step(play);
}

static void enter_level(Play *play, int level, const WorldOptions *options)
{
    bool compiled = play->world && play->world->stage->level == level;
    const Stage *stage =
        compiled ? stage_ref(play->world->stage) : game_compile(play->game, level, NULL);
    enter(play, world_new(stage, options));
    stage_unref(stage);
}

static void enter_leg(Play *play, int leg)
{
    play->leg = leg;
    enter_level(play, MAX(current_leg(play)->level, 0), &current_leg(play)->options);
}

/* Takes the replay. */
static void set_mode(Play *play, Mode mode, Replay *replay)
{
    if (play->mode == MODE_RUN)
        play_raise_best(play, play->world->state.score);
    g_clear_pointer(&play->replay, replay_free);
    g_clear_pointer(&play->origin, world_free);
    play->mode = mode;
    play->replay = replay;
    play->leg = 0;
    pacer_rest(&play->pacer);
    play_set_paused(play, false);
}

void play_show_title(Play *play)
{
    set_mode(play, MODE_TITLE, NULL);
    enter_level(play, 0, &(WorldOptions){.preview = true});
}

void play_start(Play *play, int level)
{
    set_mode(play, MODE_RUN, replay_new(play->game));
    replay_add_leg(play->replay, level, &(WorldOptions){.seed = play->next_seed++});
    enter_leg(play, 0);
}

void play_start_from(Play *play, const World *world, const WorldOptions *options, const Tape *tape)
{
    /* The arguments may be this play's own, so they are copied before anything is freed. */
    World *origin = world_copy(world);
    Replay *replay = replay_new(play->game);
    Leg *leg = replay_add_leg(replay, world->stage->level, options);
    if (tape)
        tape_assign(&leg->tape, tape);
    tape_record(&leg->tape, world->state.tick, &(Input){0});
    leg->ticks = world->state.tick;
    leg->end_score = world->state.score;
    set_mode(play, MODE_RUN, replay);
    play->origin = origin;
    enter(play, world_copy(origin));
}

void play_watch(Play *play, Replay *replay)
{
    set_mode(play, MODE_REPLAY, replay);
    enter_leg(play, 0);
}

void play_restart(Play *play)
{
    const Leg *first = play->replay ? play->replay->legs.items : NULL;
    if (!first)
        play_start(play, 0);
    else if (play->mode == MODE_REPLAY)
        play_watch(play, g_steal_pointer(&play->replay));
    else if (play->origin)
        play_start_from(play, play->origin, &first->options, &first->tape);
    else
        play_start(play, first->level);
}

Play *play_new(const GameRecord *game, Controls *controls, Audio *audio)
{
    Play *play = g_new0(Play, 1);
    play->game = record_ref(game);
    play->controls = controls;
    play->audio = audio;
    play_show_title(play);
    return play;
}

void play_free(Play *play)
{
    g_clear_pointer(&play->replay, replay_free);
    g_clear_pointer(&play->origin, world_free);
    world_free(play->world);
    record_unref(play->game);
    g_free(play);
}

static bool leg_has_ended(const Play *play)
{
    const WorldState *state = &play->world->state;
    return state->status != STATUS_PLAYING ||
           (play->mode == MODE_REPLAY && state->tick == current_leg(play)->ticks);
}

bool play_is_over(const Play *play)
{
    const Stage *stage = play->world->stage;
    if (!leg_has_ended(play))
        return false;
    if (play->mode == MODE_REPLAY)
        return play->leg + 1 == play->replay->legs.count;
    return play->world->state.status == STATUS_LOST || stage->level + 1 == stage->level_count;
}

static void enter_next_leg(Play *play)
{
    const World *world = play->world;
    WorldOptions carried = {current_leg(play)->options.seed, world->state.score,
                            .lives = world->state.lives};
    if (play->mode == MODE_RUN)
        replay_add_leg(play->replay, world->stage->level + 1, &carried);
    enter_leg(play, play->leg + 1);
}

static void tick_title(Play *play)
{
    world_step(play->world, NULL);
    if (play->world->state.tick < TITLE_LOOP_TICKS)
        return;
    World *fresh = world_new(play->world->stage, &(WorldOptions){.preview = true});
    world_free(play->world);
    play->world = fresh;
}

static void tick(Play *play)
{
    Input input = controls_take(play->controls, play->world);
    if (play->mode == MODE_TITLE) {
        tick_title(play);
    } else if (leg_has_ended(play)) {
        play->ticks_after = MIN(play->ticks_after + 1, NEVER);
        if (play->ticks_after == NEXT_LEVEL_TICKS && !play_is_over(play))
            enter_next_leg(play);
    } else if (play->mode == MODE_REPLAY) {
        input = tape_input(&current_leg(play)->tape, play->world->state.tick);
        world_step(play->world, &input);
        sound_step(play);
    } else {
        leg_step(current_leg(play), play->world, &input);
        sound_step(play);
    }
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
    /* With nothing left to resume, the last screen comes at once, and for good. */
    if (paused && play_is_over(play))
        play->ticks_after = MAX(play->ticks_after, END_SCREEN_TICKS);
    pacer_rest(&play->pacer);
    controls_forget_taps(play->controls);
    if (play->audio)
        audio_set_paused(play->audio, paused);
}

bool play_is_paused(const Play *play)
{
    return play->paused;
}

static Screen last_screen(const Play *play)
{
    if (play->mode == MODE_REPLAY)
        return SCREEN_REPLAY_OVER;
    return play->world->state.status == STATUS_WON ? SCREEN_VICTORY : SCREEN_GAME_OVER;
}

Screen play_screen(const Play *play)
{
    bool shown = play->ticks_after >= END_SCREEN_TICKS;
    if (play->mode == MODE_TITLE)
        return SCREEN_TITLE;
    if (play_is_over(play) && shown)
        return last_screen(play);
    if (play->paused)
        return SCREEN_PAUSED;
    return shown ? SCREEN_CLEARED : SCREEN_NONE;
}

void play_proceed(Play *play)
{
    Screen screen = play_screen(play);
    if (screen == SCREEN_CLEARED)
        enter_next_leg(play);
    else if (screen == SCREEN_PAUSED)
        play_set_paused(play, false);
    else if (screen != SCREEN_NONE)
        play_restart(play);
}

Mode play_mode(const Play *play)
{
    return play->mode;
}

const GameRecord *play_game(const Play *play)
{
    return play->game;
}

const World *play_world(const Play *play)
{
    return play->world;
}

const Replay *play_recording(const Play *play)
{
    return play->mode == MODE_RUN ? play->replay : NULL;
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

void play_raise_best(Play *play, int64_t best)
{
    play->best = MAX(play->best, best);
}
