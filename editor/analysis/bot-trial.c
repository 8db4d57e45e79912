/* Plays a plan out on a copy of the world, and puts a price on what happens. */
#include "bot-private.h"

enum {
    COST_OF_LOSING = 20000,
    COST_OF_LIFE = 5000,
    COST_OF_WOUND = 2500,
    COST_OF_BASE = 600,
    COST_OF_CLOSE_CALL = 25,
    GAIN_OF_HIT = 10,
    GAIN_OF_KILL = 25,
    GAIN_OF_PICKUP = 50,
    MOST_GAIN = 150, /* that a plan which is behind may yet be expected to make up */
};

bool trial_step(Bot *bot, const Input *input)
{
    if (bot->trial->state.status != STATUS_PLAYING || bot_cancelled(bot))
        return false;
    bot->effort += bot->trial->actors.count + 20;
    world_step(bot->trial, input);
    return true;
}

static void price_events(const World *world, double weight, Outcome *outcome)
{
    for (int i = first_fresh_event(world); i < world->events.count; i++) {
        const Event *event = &world->events.items[i];
        if (event->kind == EVENT_COLLECT)
            outcome->cost -= GAIN_OF_PICKUP * weight;
        if (event->kind != EVENT_HIT && event->kind != EVENT_DEATH)
            continue;
        const ActorType *type = &world->stage->types.items[event->type];
        bool hit = event->kind == EVENT_HIT;
        if (type->role == ROLE_BASE && (hit || event->index == FATE_DESTROYED))
            outcome->harm += COST_OF_BASE * weight;
        else if ((type->role == ROLE_ENEMY || type->shootable) &&
                 (hit || event->index == FATE_KILLED))
            outcome->cost -= (hit ? GAIN_OF_HIT : GAIN_OF_KILL) * weight;
    }
}

/* From 0, with room to spare, to 1. The slower the bot, the more room it wants. */
static double closeness(const Bot *bot, const World *world, const Actor *ship)
{
    double room = lesser(3 + bot->reaction * 0.7, 18);
    bool by_wall = bot->walls_hurt && !way_is_clear(bot->stage, world->state.tick, ship->at,
                                                    ship->at, bot->kit.radius + room * 0.7);
    double worst = by_wall ? 0.3 : 0;
    EACH (const Actor, actor, world->actors) {
        const ActorType *type = world_type(world, actor);
        double wanted = type->role == ROLE_ENEMY ? room + 14 : room;
        double reach = wanted + bot->kit.radius + type->radius + type->size.x + type->size.y;
        if (fabs(actor->at.x - ship->at.x) < reach && fabs(actor->at.y - ship->at.y) < reach &&
            is_hostile(actor, type))
            worst = greater(worst, 1 - (gap_to(actor, type, ship->at) - bot->kit.radius) / wanted);
    }
    return lesser(worst, 1);
}

/* Scrolling ground will soon bring whatever wall lies ahead. */
static bool faces_dead_end(const World *world, const Actor *ship, double radius)
{
    const Stage *stage = world->stage;
    return !vec_is_zero(stage->scroll) &&
           !way_is_clear(stage, world->state.tick, ship->at,
                         vec_along(ship->at, stage->scroll, -0.4), radius * 0.9);
}

static void price_ending(const Bot *bot, const Hands *hands, Outcome *outcome)
{
    const World *world = bot->trial;
    const Actor *ship = bot->kit.has_ship ? world_find(world, bot->kit.ship.id) : NULL;
    if (world->state.status == STATUS_WON)
        outcome->cost -= MOST_GAIN;
    if (!ship || world->state.status != STATUS_PLAYING)
        return;
    double ticks_away = vec_distance(ship->at, hands->goal) / bot->kit.speed;
    outcome->cost +=
        hands->waypoint == NONE ? ticks_away * 0.3 : ticks_away * 0.3 + hands->waypoint;
    if (faces_dead_end(world, ship, bot->kit.radius))
        outcome->unease += COST_OF_CLOSE_CALL * 2;
}

Outcome trial_run(Bot *bot, const Plan *plan, int ticks, double bound, Input *inputs)
{
    World *world = bot->trial;
    world_assign(world, bot->present);
    Hands hands = hands_start(bot);
    Outcome outcome = {0};
    double strength = bot->kit.ship.health + bot->kit.ship.shield;
    bool flying = bot->kit.has_ship;
    for (int tick = 0; tick < ticks; tick++) {
        Input input = hands_input(bot, &hands, plan, world);
        if (inputs)
            inputs[tick] = input;
        if (!trial_step(bot, &input))
            break;
        /* What is further off is less certain, and leaves time to think again. */
        double weight = 1 - 0.5 * tick / ticks;
        price_events(world, weight, &outcome);
        if (world->state.status == STATUS_LOST)
            outcome.harm += COST_OF_LOSING * weight;
        const Actor *ship = flying ? world_find(world, bot->kit.ship.id) : NULL;
        if (ship) {
            outcome.harm += ship->health + ship->shield < strength ? COST_OF_WOUND * weight : 0;
            strength = ship->health + ship->shield;
            if (tick % 3 == 2 && ship->safe_until < world->state.tick + 20)
                outcome.unease += COST_OF_CLOSE_CALL * closeness(bot, world, ship) * weight;
        } else if (flying) {
            outcome.harm += COST_OF_LIFE * weight;
            break;
        }
        if (outcome.cost + outcome.harm + outcome.unease > bound + MOST_GAIN)
            break;
    }
    price_ending(bot, &hands, &outcome);
    outcome.cost += outcome.harm + outcome.unease;
    return outcome;
}
