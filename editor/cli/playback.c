#include "playback.h"

#include <glib/gi18n.h>

static GameRecord *load_game(const char *path)
{
    g_autoptr(Problems) problems = problems_new();
    GameRecord *game = game_load_playable(path, problems);
    command_complain(problems, path);
    return game;
}

static Replay *load_replay(const char *path, const GameRecord *game)
{
    g_autoptr(Problems) problems = problems_new();
    g_autoptr(GError) error = NULL;
    g_autoptr(Replay) replay = replay_load(path, problems);
    if (replay && !replay_suits(replay, game, &error))
        problems_report(problems, SEVERITY_ERROR, "version", game, game, NULL, "%s",
                        error->message);
    command_complain(problems, path);
    return problems->errors == 0 ? g_steal_pointer(&replay) : NULL;
}

/* The first that was played in that level, or NULL. */
static const Leg *find_leg(const Replay *replay, int level)
{
    EACH (const Leg, leg, replay->legs)
        if (leg->level == NONE || level == NONE || leg->level == level)
            return leg;
    return NULL;
}

/* A recorded leg brings its own level and start, which the options must not contradict. */
static Exit follow_replay(Playback *play, const Command *command, const PlayOptions *options)
{
    const Leg *leg = find_leg(play->replay, options->level == LEVEL_UNSAID ? NONE : play->level);
    if (!leg)
        return command_misused(command, _("the replay was not played in level %d"), options->level);
    play->leg = leg;
    if (leg->level == NONE)
        return EXIT_FINE;
    if (options->seed != SEED_UNSAID && play->options.seed != leg->options.seed)
        return command_misused(command, _("the replay was played with another seed"));
    play->level = leg->level;
    play->options = leg->options;
    return EXIT_FINE;
}

Exit playback_start(Playback *play, const Command *command, const char *path,
                    const PlayOptions *options)
{
    play->game = load_game(path);
    if (!play->game)
        return EXIT_FAULT;
    int level = options->level == LEVEL_UNSAID ? 1 : options->level;
    if (level < 1 || level > (int)play->game->levels->len)
        return command_misused(command, _("--level must be from 1 to %u for this game"),
                               play->game->levels->len);
    play->level = level - 1;
    play->options.seed = options->seed == SEED_UNSAID ? 0 : (uint64_t)options->seed;
    if (options->input) {
        play->replay = load_replay(options->input, play->game);
        Exit result = play->replay ? follow_replay(play, command, options) : EXIT_FAULT;
        if (result != EXIT_FINE)
            return result;
    }
    const Stage *stage = game_compile(play->game, play->level, NULL);
    play->world = world_new(stage, &play->options);
    play->assets = assets_new(path);
    stage_unref(stage);
    return EXIT_FINE;
}

int playback_last_tick(const Playback *play, int wanted)
{
    return play->leg && play->leg->ticks != NONE ? MIN(wanted, play->leg->ticks) : wanted;
}

bool playback_step(Playback *play, int last_tick)
{
    const WorldState *state = &play->world->state;
    if (state->tick >= last_tick || state->status != STATUS_PLAYING)
        return false;
    Input input = play->leg ? tape_input(&play->leg->tape, state->tick) : (Input){0};
    world_step(play->world, &input);
    return true;
}

void playback_clear(Playback *play)
{
    g_clear_pointer(&play->game, record_unref);
    g_clear_pointer(&play->assets, assets_unref);
    g_clear_pointer(&play->replay, replay_free);
    g_clear_pointer(&play->world, world_free);
}
