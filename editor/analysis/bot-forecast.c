/* Picks what is worth shooting or collecting, and watches it fly in a world left to itself. */
#include "bot-private.h"
#include "suppose.h"

enum {
    SHIP_SAMPLES = 30,
    CROWD = 5000, /* actors, beyond which the forecast is cut short */
    CROWD_SAMPLES = 3,
    PRESSING = 100,    /* ticks by which a threat is preferred, at least */
    WORRY_TICKS = 600, /* harm that is further off than this is not pressing */
};

Vec quarry_at(const Quarry *quarry, double time)
{
    if (quarry->samples < 2)
        return quarry->track[0];
    double place = time / SAMPLE_TICKS;
    int before = (int)clamp(place, 0, quarry->samples - 2);
    return vec_mix(quarry->track[before], quarry->track[before + 1], place - before);
}

double quarry_meeting(const Quarry *quarry, const Cannon *cannon, Vec from, double time)
{
    double lead = vec_length(cannon->muzzle);
    double before = greater(vec_distance(quarry_at(quarry, time), from) - lead, 1e-9);
    for (int i = 1; i <= cannon->samples; i++) {
        double then = time + i * SAMPLE_TICKS;
        double gap = vec_distance(quarry_at(quarry, then), from) - lead - cannon->flown[i];
        if (gap <= 0)
            return then + SAMPLE_TICKS * gap / (before - gap);
        before = gap;
    }
    return INFINITY;
}

/* Until it reaches a base or the invasion line, flying straight on; or INFINITY. */
static double ticks_to_harm(const Bot *bot, const Actor *actor, const ActorType *type)
{
    Vec at = actor->at;
    Vec stride =
        vec_scale(vec_along(actor->velocity, bot->stage->scroll, type->grounded), seconds_of(1));
    Vec reach = vec_add(hit_extent(hit_shape(type, actor->age)), vec(4, 4));
    /* Marchers go sideways, and come down by drops. */
    if (bot->stage->motions.items[actor->motion].kind == MOTION_MARCH || vec_is_zero(stride))
        return INFINITY;
    double soonest = INFINITY;
    double to_line = (bot->stage->invasion - at.y) / stride.y;
    if (to_line >= 0)
        soonest = to_line;
    EACH (const Box, base, bot->kit.bases) {
        double time = vec_dot(vec_sub(box_centre(*base), at), stride) / vec_dot(stride, stride);
        if (time >= 0 && box_contains(box_grow(*base, reach), vec_along(at, stride, time)))
            soonest = lesser(soonest, time);
    }
    return soonest;
}

double forecast_pressure(const Bot *bot)
{
    const World *world = bot->present;
    double load = 0;
    EACH (const Actor, actor, world->actors) {
        const ActorType *type = world_type(world, actor);
        if (!is_hostile(actor, type) || (type->role == ROLE_SHOT && bot->kit.bases.count == 0))
            continue;
        load += greater(1 - ticks_to_harm(bot, actor, type) / WORRY_TICKS, 0);
    }
    return load / (load + 4);
}

static double delay_of(const Bot *bot, const Actor *actor, const ActorType *type)
{
    if (type->role == ROLE_PICKUP)
        return -40;
    const Stage *stage = bot->stage;
    double delay = type->vital && type->role == ROLE_ENEMY ? 0 : 40;
    double harm = ticks_to_harm(bot, actor, type);
    delay -= harm < WORRY_TICKS ? PRESSING + (WORRY_TICKS - harm) / 2 : 0;
    if (!isinf(stage->invasion)) {
        double nearness = 1 - lesser(fabs(stage->invasion - actor->at.y) / stage->field.max.y, 1);
        delay -= 500 * nearness * nearness * nearness;
    }
    return delay;
}

static bool is_wanted(const Bot *bot, const Actor *actor, const ActorType *type)
{
    if (type->role == ROLE_PICKUP)
        return bot->kit.has_ship;
    return type->role == ROLE_ENEMY ||
           (type->shootable && is_hostile(actor, type) && bot->kit.bases.count > 0);
}

static bool is_passing(const Bot *bot, const Actor *actor, const ActorType *type)
{
    return bot->stage->motions.items[actor->motion].kind == MOTION_STRAIGHT &&
           !vec_is_zero(actor->velocity) && type->on_edge == ON_EDGE_LEAVE &&
           type->weapon_count == 0;
}

static int costliest(const Bot *bot)
{
    int worst = 0;
    for (int i = 1; i < bot->quarry_count; i++)
        worst = bot->quarries[i].cost > bot->quarries[worst].cost ? i : worst;
    return worst;
}

/* In a crowd, it keeps the nearest and most pressing. */
static void gather(Bot *bot, const World *world)
{
    const Kit *kit = &bot->kit;
    Box near = box_grow(bot->stage->field, vec(200, 200));
    int worst = 0;
    bot->quarry_count = 0;
    EACH (const Actor, actor, world->actors) {
        const ActorType *type = world_type(world, actor);
        if (!is_wanted(bot, actor, type) || !box_contains(near, actor->at))
            continue;
        Vec extent = hit_extent(hit_shape(type, actor->age));
        double radius = lesser(extent.x, extent.y);
        double delay = delay_of(bot, actor, type);
        double cost = delay + (kit->has_ship ? vec_distance(actor->at, kit->ship.at) / 4 : 0);
        bool full = bot->quarry_count == MOST_QUARRIES;
        if (full && cost >= bot->quarries[worst].cost)
            continue;
        bot->quarries[full ? worst : bot->quarry_count++] = (Quarry){
            .id = actor->id,
            .pickup = type->role == ROLE_PICKUP,
            .pressing = delay <= -PRESSING,
            .passing = delay > -PRESSING && is_passing(bot, actor, type),
            .radius = radius,
            .delay = delay,
            .track = {actor->at},
            .samples = 1,
            .cost = cost,
        };
        if (bot->quarry_count == MOST_QUARRIES)
            worst = costliest(bot);
    }
}

/* Whether what has just vanished was shot, and did not leave, expire or ram something. */
static bool was_shot(const Bot *bot, const World *world, const Quarry *quarry)
{
    Vec last = quarry->track[quarry->samples - 1];
    Vec next = quarry_at(quarry, quarry->samples * SAMPLE_TICKS);
    Box swept = box_grow(box_between(last, next), vec(quarry->radius + 8, quarry->radius + 8));
    EACH (const Box, base, bot->kit.bases)
        if (box_overlaps(*base, swept))
            return false;
    if (bot->kit.has_ship &&
        box_overlaps(box_around(bot->kit.ship.at, vec(bot->kit.radius, bot->kit.radius)), swept))
        return false;
    for (int i = world->events.count - 1; i >= 0; i--) {
        const Event *event = &world->events.items[i];
        if (event->tick <= world->state.tick - SAMPLE_TICKS)
            break;
        if (event->kind == EVENT_DEATH && event->index == FATE_KILLED &&
            box_contains(swept, event->at))
            return true;
    }
    return false;
}

/* False if none is left to watch. */
static bool take_sample(Bot *bot, const World *world)
{
    bool any = false;
    for (int i = 0; i < bot->quarry_count; i++) {
        Quarry *quarry = &bot->quarries[i];
        if (quarry->ends)
            continue;
        const Actor *actor = world_find(world, quarry->id);
        if (actor) {
            quarry->track[quarry->samples++] = actor->at;
            any = true;
        } else {
            quarry->ends = true;
            quarry->doomed = !quarry->pickup && was_shot(bot, world, quarry);
        }
    }
    return any;
}

/* A narrower block of marchers drops less often, so its flanks go first. */
static void favour_flanks(Bot *bot)
{
    const World *world = bot->present;
    Box block = box_empty();
    EACH (const Actor, actor, world->actors)
        if (bot->stage->motions.items[actor->motion].kind == MOTION_MARCH)
            block = box_join(block, (Box){actor->at, actor->at});
    for (int i = 0; i < bot->quarry_count; i++) {
        Vec at = bot->quarries[i].track[0];
        if (box_contains(block, at) && lesser(at.x - block.min.x, block.max.x - at.x) < 2)
            bot->quarries[i].delay -= 40;
    }
}

void forecast_quarries(Bot *bot)
{
    gather(bot, bot->present);
    if (bot->quarry_count == 0)
        return;
    if (bot->stage->has_squadrons)
        favour_flanks(bot);
    World *world = bot->trial;
    world_assign(world, bot->present);
    suppose_players_safe(world, NEVER);
    int samples = bot->kit.clicks ? MOST_SAMPLES : SHIP_SAMPLES;
    if (world->actors.count > CROWD)
        samples = CROWD_SAMPLES;
    for (int tick = 1; tick <= samples * SAMPLE_TICKS && trial_step(bot, NULL); tick++) {
        /* The last kill ends the level, and must still be seen. */
        bool won = world->state.status == STATUS_WON;
        if ((won || tick % SAMPLE_TICKS == 0) && !take_sample(bot, world))
            break;
    }
}
