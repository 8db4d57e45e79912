/* When the bot decides, and the steps of a decision. */
#include "bot-private.h"

enum {
    QUICKEST_PERIOD = 8,
    PATIENCE = 5 * TICKS_PER_SECOND, /* without hurting an enemy, before it tries something else */
    WHIM_TICKS = 4 * TICKS_PER_SECOND,
};

Bot *bot_new(const World *world, int reaction, uint64_t seed, const atomic_bool *cancelled)
{
    Bot *bot = allocate(1, sizeof *bot);
    bot->stage = world->stage;
    bot->cancelled = cancelled;
    bot->reaction = reaction;
    bot->seed = seed;
    bot->seen = world_copy(world);
    bot->present = world_copy(world);
    bot->trial = world_copy(world);
    bot->home = vec(NAN, NAN);
    EACH (const Wall, wall, world->stage->walls)
        bot->walls_hurt |= wall->damage > 0;
    bot->decided_at = bot->scored_at = world->state.tick;
    return bot;
}

void bot_free(Bot *bot)
{
    if (!bot)
        return;
    world_free(bot->seen);
    world_free(bot->present);
    world_free(bot->trial);
    tape_clear(&bot->done);
    map_clear(&bot->map);
    free(bot->kit.bases.items);
    free(bot->route.items);
    free(bot);
}

static void note_progress(Bot *bot, const World *world)
{
    for (int i = first_fresh_event(world); i < world->events.count; i++) {
        const Event *event = &world->events.items[i];
        if ((event->kind == EVENT_HIT || event->kind == EVENT_DEATH) &&
            bot->stage->types.items[event->type].role == ROLE_ENEMY)
            bot->scored_at = world->state.tick;
    }
}

static void decide(Bot *bot, const World *world)
{
    int tick = world->state.tick;
    if (bot->reaction > 0)
        senses_guess_present(bot, tick);
    else
        world_assign(bot->present, world);
    bot->decided_at = tick;
    bot->effort = 0;
    kit_survey(&bot->kit, bot->present);
    if (isnan(bot->home.x) && bot->kit.has_ship)
        bot->home = bot->kit.ship.at;
    forecast_quarries(bot);
    /* A long way round walls is no stall. */
    if (bot->quarry_count == 0 || bot->route.count > 12)
        bot->scored_at += bot->period;
    bot->whim = tick - bot->scored_at > PATIENCE ? hash_int(bot->seed, tick / WHIM_TICKS) : 0;
    stations_choose(bot);
    bot->plan = search_plan(bot);

    int pause = bot->plan.click == NONE ? bot->reaction * 4 / 5 : bot->reaction * 2;
    bot->period = (int)clamp(pause, QUICKEST_PERIOD, MOST_PERIOD);
    memset(bot->inputs, 0, sizeof bot->inputs);
    trial_run(bot, &bot->plan, bot->period, INFINITY, bot->inputs);
}

Input bot_input(Bot *bot, const World *world)
{
    int tick = world->state.tick;
    note_progress(bot, world);
    if (bot->reaction > 0)
        senses_follow(bot, tick);
    if (tick >= bot->decided_at + bot->period)
        decide(bot, world);
    Input input = bot->inputs[tick - bot->decided_at];
    return bot->reaction > 0 ? senses_fumble(bot, input, tick) : input;
}

double bot_danger(Bot *bot, const World *world)
{
    int decided_at = bot->decided_at;
    world_assign(bot->present, world);
    kit_survey(&bot->kit, world);
    bot->decided_at = world->state.tick;
    bot->quarry_count = 0;
    double danger = greater(search_danger(bot), forecast_pressure(bot));
    bot->decided_at = decided_at;
    return danger;
}
