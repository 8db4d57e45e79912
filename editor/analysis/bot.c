/* What the bot sees, when it decides, and how its hands slip. */
#include "bot-private.h"

enum {
    QUICKEST_PERIOD = 8,
    PATIENCE = 5 * TICKS_PER_SECOND, /* without hurting an enemy, before it tries something else */
    WHIM_TICKS = 4 * TICKS_PER_SECOND,
    AN_AGE = 3600 * TICKS_PER_SECOND,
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

static Vec random_offset(uint64_t seed, double most)
{
    return vec(random_signed(seed, 0) * most, random_signed(seed, 1) * most);
}

static void hold_fire(World *world, const Actor *actor)
{
    const ActorType *type = world_type(world, actor);
    for (int slot = 0; slot < type->weapon_count; slot++) {
        if (world->stage->weapons.items[type->first_weapon + slot].trigger == TRIGGER_AUTO)
            world->guns.items[actor->guns + slot].ready_at = NEVER;
    }
}

/* Leaves in the world only what a person could tell by looking. The faster a thing flies, the more
 * its place is misjudged. */
static void blur(World *world, uint64_t seed, int reaction)
{
    world->state.seed = seed;
    EACH (Arrival, arrival, world->arrivals)
        arrival->tick += arrival->tick < NEVER ? AN_AGE : 0;
    EACH (Actor, actor, world->actors) {
        actor->seed = hash_word(seed, actor->id);
        if (actor->flags & ACTOR_FRIENDLY)
            continue;
        hold_fire(world, actor);
        double stride = vec_length(actor->velocity) / TICKS_PER_SECOND;
        if (world_type(world, actor)->role == ROLE_SHOT)
            actor->at = vec_add(actor->at, random_offset(actor->seed, stride * reaction / 8));
    }
}

/* The slow bot works out the present from what it saw a while ago, and what it has done since. */
static void perceive(Bot *bot, const World *world)
{
    if (bot->reaction == 0) {
        world_assign(bot->present, world);
        return;
    }
    World *present = bot->present;
    world_assign(present, bot->seen);
    blur(present, hash_int(bot->seed, world->state.tick), bot->reaction);
    for (int tick = present->state.tick; tick < world->state.tick && !bot_cancelled(bot); tick++) {
        /* It carries on even where it takes itself to have been hit, or the level to be over. */
        EACH (Actor, actor, present->actors)
            if (world_type(present, actor)->role == ROLE_PLAYER && actor->safe_until < tick + 2)
                actor->safe_until = tick + 2;
        Input input = tape_input(&bot->done, tick);
        world_step(present, &input);
        present->state.status = STATUS_PLAYING;
    }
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
    perceive(bot, world);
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

    int pause = bot->plan.click == NONE ? bot->reaction * 2 / 3 : bot->reaction * 3 / 2;
    bot->period = (int)clamp(pause, QUICKEST_PERIOD, MOST_PERIOD);
    memset(bot->inputs, 0, sizeof bot->inputs);
    trial_run(bot, &bot->plan, bot->period, INFINITY, bot->inputs);
    bot->slip = (int)(random_share(bot->seed, tick) * lesser(bot->reaction / 5.0, 6));
}

static Input fumble(const Bot *bot, Input input, int tick)
{
    uint64_t seed = hash_int(bot->seed, bot->decided_at);
    if (tick - bot->decided_at < bot->slip)
        input.move = tape_input(&bot->done, tick - 1).move;
    if (input.has_pointer) {
        Vec error = random_offset(seed, bot->reaction * (bot->plan.click == NONE ? 0.2 : 0.8));
        input.pointer = vec_add(input.pointer, vec(rint(error.x), rint(error.y)));
    }
    if (input.aim.x != 0 || input.aim.y != 0) {
        Vec error = random_offset(seed, bot->reaction * 0.4);
        Vec aim = vec_limit(vec_add(vec(input.aim.x, input.aim.y), error), STICK_FULL);
        input.aim = (Stick){(int)aim.x, (int)aim.y};
    }
    return input;
}

Input bot_input(Bot *bot, const World *world)
{
    int tick = world->state.tick;
    note_progress(bot, world);
    if (bot->reaction > 0 && bot->seen->state.tick < tick - bot->reaction) {
        Input then = tape_input(&bot->done, bot->seen->state.tick);
        world_step(bot->seen, &then);
    }
    if (tick >= bot->decided_at + bot->period)
        decide(bot, world);
    Input input = bot->inputs[tick - bot->decided_at];
    if (bot->reaction > 0) {
        input = fumble(bot, input, tick);
        tape_record(&bot->done, tick, &input);
    }
    return input;
}

double bot_danger(Bot *bot, const World *world)
{
    int decided_at = bot->decided_at;
    world_assign(bot->present, world);
    kit_survey(&bot->kit, world);
    bot->decided_at = world->state.tick;
    bot->quarry_count = 0;
    double danger = search_danger(bot);
    bot->decided_at = decided_at;
    return danger;
}
