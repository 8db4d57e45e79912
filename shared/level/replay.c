#include "replay.h"

#include "game.h"

#include <glib/gi18n.h>

Replay *replay_new(const GameRecord *game)
{
    Replay *replay = g_new0(Replay, 1);
    replay->digest = game_digest(game);
    replay->title = g_strdup(game->title);
    return replay;
}

void replay_free(Replay *replay)
{
    EACH (Leg, leg, replay->legs)
        tape_clear(&leg->tape);
    free(replay->legs.items);
    g_free(replay->title);
    g_free(replay);
}

Leg *replay_add_leg(Replay *replay, int level, const WorldOptions *options)
{
    WorldOptions start = options ? *options : (WorldOptions){0};
    ARRAY_PUSH(replay->legs, (Leg){.level = level, .options = start, .end_score = start.score});
    return &replay->legs.items[replay->legs.count - 1];
}

void leg_step(Leg *leg, World *world, const Input *input)
{
    tape_record(&leg->tape, world->state.tick, input);
    world_step(world, input);
    leg->ticks = world->state.tick;
    leg->end_score = world->state.score;
}

bool replay_suits(const Replay *replay, const GameRecord *game, GError **error)
{
    bool suits = replay->digest == 0 || replay->digest == game_digest(game);
    EACH (const Leg, leg, replay->legs)
        suits = suits && leg->level < (int)game->levels->len;
    if (suits)
        return true;
    if (replay->title && g_strcmp0(replay->title, game->title) != 0)
        g_set_error(error, G_FILE_ERROR, G_FILE_ERROR_INVAL,
                    _("this replay was made for another game, \"%s\""), replay->title);
    else
        g_set_error_literal(error, G_FILE_ERROR, G_FILE_ERROR_INVAL,
                            _("this replay was made for another version of the game"));
    return false;
}
