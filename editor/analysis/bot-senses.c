/* Makes the slow bot as fallible as a person: it sees late, misjudges, overlooks and fumbles. Every
 * fault grows with its reaction time. */
#include "bot-private.h"
#include "suppose.h"

enum {
    USUAL_REACTION = 15,
    GLANCE_TICKS = 45, /* for which one mistake about an actor lasts */
    WATCHED_RANGE = 160,
};

/* 1 for a practised player. */
static double clumsiness(const Bot *bot)
{
    return lesser((double)bot->reaction / USUAL_REACTION, 3);
}

static Vec random_offset(uint64_t seed, double most)
{
    return vec(random_signed(seed, 0) * most, random_signed(seed, 1) * most);
}

/* The more there is to watch, the likelier that any one shot goes unseen. */
static double chance_to_overlook(const Bot *bot, const World *world)
{
    int near = 0;
    EACH (const Actor, actor, world->actors)
        near += bot->kit.has_ship && is_hostile(actor, world_type(world, actor)) &&
                vec_distance(actor->at, bot->kit.ship.at) < WATCHED_RANGE;
    return lesser(clumsiness(bot) * lesser(0.08 + 0.015 * near, 0.25), 0.6);
}

static void misjudge(const Bot *bot, World *world, const Actor *actor, double overlooking)
{
    uint64_t own = hash_word(bot->seed, actor->id);
    uint64_t glance = hash_int(own, (world->state.tick + (int)(own % GLANCE_TICKS)) / GLANCE_TICKS);
    double faster = 1 + random_signed(glance, 0) * 0.15 * clumsiness(bot);
    double veer = random_signed(glance, 1) * 5 * clumsiness(bot);
    suppose_off_course(world, actor, faster, veer);
    if (world_type(world, actor)->role == ROLE_SHOT && random_share(glance, 2) < overlooking)
        suppose_out_of_sight(world, actor);
}

/* Leaves in the world only what a person could tell by looking. */
static void blur(const Bot *bot, World *world)
{
    double overlooking = chance_to_overlook(bot, world);
    suppose_other_luck(world, hash_int(bot->seed, world->state.tick));
    suppose_no_arrivals(world);
    EACH (const Actor, actor, world->actors) {
        if (actor->flags & ACTOR_FRIENDLY)
            continue;
        suppose_holding_fire(world, actor);
        misjudge(bot, world, actor, overlooking);
    }
}

void senses_follow(Bot *bot, int tick)
{
    if (bot->seen->state.tick < tick - bot->reaction) {
        Input then = tape_input(&bot->done, bot->seen->state.tick);
        world_step(bot->seen, &then);
    }
}

void senses_guess_present(Bot *bot, int now)
{
    World *present = bot->present;
    world_assign(present, bot->seen);
    blur(bot, present);
    for (int tick = present->state.tick; tick < now && !bot_cancelled(bot); tick++) {
        /* It carries on even where it takes itself to have been hit, or the level to be over. */
        suppose_players_safe(present, tick + 2);
        Input input = tape_input(&bot->done, tick);
        world_step(present, &input);
        suppose_still_playing(present);
    }
}

double senses_aim_error(const Bot *bot)
{
    if (bot->reaction == 0)
        return 0;
    return random_smooth(bot->seed, seconds_of(bot->decided_at) * 2) * 7 * clumsiness(bot);
}

Input senses_fumble(Bot *bot, Input input, int tick)
{
    uint64_t seed = hash_int(bot->seed, bot->decided_at);
    double lag = random_share(seed, 2) * lesser(5 * clumsiness(bot), bot->period - 2);
    if (tick - bot->decided_at < (int)lag)
        input.move = tape_input(&bot->done, tick - 1).move;
    if (input.has_pointer) {
        double most = bot->plan.click == NONE ? 5 : vec_length(bot->stage->field.max) / 60;
        Vec error = random_offset(seed, most * clumsiness(bot));
        input.pointer = vec_add(input.pointer, vec(rint(error.x), rint(error.y)));
    }
    tape_record(&bot->done, tick, &input);
    return input;
}
