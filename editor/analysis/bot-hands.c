/* Turns a plan into the input for one tick, under each control scheme. */
#include "bot-private.h"

enum { WAYPOINTS_AHEAD = 24 };

/* What the ship should do in this tick. */
typedef struct {
    Vec gap;    /* to where it should be */
    Vec aim;    /* to where it should shoot, or zero */
    double off; /* degrees by which its cannon points away from its nose */
    bool hurry; /* getting there matters more than aiming */
} Wish;

static Stick stick_of(Vec push)
{
    Vec full = vec_scale(vec_limit(push, 1), STICK_FULL);
    return (Stick){(int)rint(full.x), (int)rint(full.y)};
}

static void point_at(Input *input, Vec point)
{
    input->has_pointer = true;
    input->pointer = vec(rint(point.x), rint(point.y));
}

/* The change of velocity that takes a coasting ship across the gap, and stops it there. */
static Vec wanted_change(const Kit *kit, const Actor *ship, Vec gap, double eagerness)
{
    Vec wanted = vec_limit(vec_scale(gap, eagerness), kit->speed * TICKS_PER_SECOND);
    return vec_sub(wanted, ship->velocity);
}

static unsigned spin_towards(const Motion *motion, const Actor *ship, double direction)
{
    double turn = angle_between(ship->direction, direction);
    double wanted = copysign(lesser(sqrt(motion->spin_accel * fabs(turn)), 15 * fabs(turn)), turn);
    if (fabs(wanted - ship->rate) < motion->spin_accel / TICKS_PER_SECOND / 2)
        return 0;
    return wanted > ship->rate ? BUTTON_SPIN_RIGHT : BUTTON_SPIN_LEFT;
}

static void drift(const Kit *kit, const Actor *ship, Wish wish, Input *input)
{
    const Motion *motion = kit->motion;
    Vec push = vec_scale(wanted_change(kit, ship, wish.gap, 4), 12);
    push = vec_sub(vec_along(push, ship->velocity, motion->drag), motion->gravity);
    input->move = stick_of(vec_scale(push, 1 / greater(motion->accel, 1)));
    if (kit->turns)
        input->buttons |= spin_towards(
            motion, ship, vec_is_zero(wish.aim) ? ship->direction : angle_of(wish.aim) - wish.off);
}

static void thrust(const Kit *kit, const Actor *ship, Wish wish, Input *input)
{
    const Motion *motion = kit->motion;
    Vec change = vec_along(wanted_change(kit, ship, wish.gap, 2), motion->gravity, -0.5);
    bool aims = !vec_is_zero(wish.aim) && !wish.hurry && vec_length(change) < 110;
    if (!aims && vec_length(change) < 12)
        return;
    double turn =
        angle_between(ship->direction, aims ? angle_of(wish.aim) - wish.off : angle_of(change));
    input->move.x = stick_of(vec(turn * TICKS_PER_SECOND / greater(motion->turn, 1), 0)).x;
    if (vec_dot(vec_unit(change), heading_of(ship->direction)) > 0.8 && vec_length(change) > 12)
        input->move.y = -STICK_FULL;
}

static void steer(const Kit *kit, const Actor *ship, Wish wish, Input *input)
{
    Vec gap = vec(kit->axes == AXES_Y ? 0 : wish.gap.x, kit->axes == AXES_X ? 0 : wish.gap.y);
    switch (kit->motion->kind) {
    case MOTION_DRIFT:
        drift(kit, ship, wish, input);
        break;
    case MOTION_THRUST:
        thrust(kit, ship, wish, input);
        break;
    case MOTION_FOLLOW:
        point_at(input, vec_add(ship->at, gap));
        break;
    default:
        input->move = stick_of(vec_scale(gap, 1 / kit->speed));
        if (kit->turns && !vec_is_zero(wish.aim))
            input->aim = stick_of(heading_of(angle_of(wish.aim) - wish.off));
        break;
    }
}

/* The first from that index on that lives and has a station, or NULL. */
static const Quarry *next_quarry(const Bot *bot, const World *world, int *index, bool to_shoot)
{
    for (; *index < bot->quarry_count && !isinf(bot->quarries[*index].cost); ++*index) {
        const Quarry *quarry = &bot->quarries[*index];
        if (!(to_shoot && quarry->pickup) && world_find(world, quarry->id))
            return quarry;
    }
    return NULL;
}

/* Once in place, a ship that cannot turn keeps pace with its quarry. */
static Vec station_at(const Bot *bot, const Quarry *quarry, double time)
{
    double meeting = time + 1 + quarry->flight;
    if (meeting <= quarry->meeting ||
        (!quarry->pickup && bot->kit.cannons[quarry->cannon].pointing != POINTING_FIXED))
        return quarry->station;
    return vec_sub(quarry_at(quarry, meeting), quarry->offset);
}

/* Whether the straight way to a place on the field is open, as the ground moves under the ship. */
static bool stays_clear(const Bot *bot, int tick, Vec from, Vec to)
{
    Vec shift = stage_ground(bot->stage, vec_distance(from, to) / bot->kit.speed + 20);
    return vec_is_zero(shift) ||
           way_is_clear(bot->stage, tick, from, vec_sub(to, shift), bot->kit.radius + 6);
}

/* Cuts as many corners of the route as the walls allow. */
static Vec follow_route(const Bot *bot, Hands *hands, const World *world, Vec from)
{
    const Vec *points = bot->route.items;
    int tick = world->state.tick;
    /* The route rides on the ground. */
    Vec on_ground = vec_sub(from, stage_ground(bot->stage, tick - bot->decided_at));
    double girth = bot->kit.radius * 0.95;
    if ((tick - bot->decided_at) % SAMPLE_TICKS == 0) {
        for (int ahead = WAYPOINTS_AHEAD; ahead > 0; ahead /= 2) {
            int next = hands->waypoint > ahead ? hands->waypoint - ahead : 0;
            /* Only a short cut may pass close to a wall that hurts. */
            double room = bot->walls_hurt && ahead > 3 ? 6 : 0;
            if (way_is_clear(bot->stage, bot->decided_at, on_ground, points[next], girth + room)) {
                hands->waypoint =
                    next == 0 && stays_clear(bot, tick, from, hands->goal) ? NONE : next;
                break;
            }
        }
    }
    if (hands->waypoint == NONE)
        return hands->goal;
    Vec gap = vec_sub(points[hands->waypoint], on_ground);
    return vec_add(vec_add(from, gap), stage_ground(bot->stage, vec_length(gap) / bot->kit.speed));
}

static void take_aim(const Bot *bot, int first, const World *world, const Actor *ship, Wish *wish,
                     Input *input)
{
    const Quarry *quarry = next_quarry(bot, world, &first, true);
    const Cannon *cannon = quarry ? &bot->kit.cannons[quarry->cannon] : NULL;
    if (!cannon || cannon->pointing == POINTING_FIXED)
        return;
    double time = world->state.tick + 1 - bot->decided_at;
    double meeting = quarry_meeting(quarry, cannon, ship->at, time);
    Vec met = quarry_at(quarry, isinf(meeting) ? time : meeting);
    wish->aim = vec_sub(met, ship->at);
    wish->off = cannon->angle + senses_aim_error(bot);
    if (cannon->weapon->aim == AIM_POINTER)
        point_at(input, met);
}

static bool would_hit(const Cannon *cannon, Vec from, Vec heading, const Quarry *quarry,
                      double time)
{
    if (cannon->pointing == POINTING_FREE)
        return !isinf(quarry_meeting(quarry, cannon, from, time));
    Segment pass = {.b = vec_sub(quarry_at(quarry, time), from)};
    for (int i = 1; i <= cannon->samples; i++) {
        Vec shot = vec_add(from, cannon_offset(cannon, heading, i));
        pass = (Segment){pass.b, vec_sub(quarry_at(quarry, time + i * SAMPLE_TICKS), shot)};
        double miss = vec_length(segment_nearest(pass, vec(0, 0)));
        if (miss < quarry->radius * 0.9 + cannon->girth)
            return true;
        if (i > 1 && vec_is_zero(cannon->gravity) && vec_dot(pass.b, heading) < 0)
            break;
    }
    return false;
}

/* The buttons of the sparing cannons that have a quarry in their sights. */
static unsigned sure_shots(const Bot *bot, int first, const World *world, const Actor *ship)
{
    const Kit *kit = &bot->kit;
    double time = world->state.tick + 1 - bot->decided_at;
    double facing = actor_facing(ship, world_type(world, ship));
    Vec from = vec_along(ship->at, ship->velocity, seconds_of(1));
    unsigned buttons = 0;
    for (int i = 0; i < kit->cannon_count; i++) {
        const Cannon *cannon = &kit->cannons[i];
        if (!(cannon->button & kit->spared & ~buttons) || cannon->pointing == POINTING_CLICKED)
            continue;
        Vec heading = heading_of(facing + cannon->angle);
        int index = first;
        /* With harm on its way, a slow gun takes no pot shots. */
        bool pressed = cannon->weapon->every > 0.6 && bot->quarries[0].pressing;
        for (int tried = 0; tried < (pressed ? 1 : 3); tried++, index++) {
            const Quarry *quarry = next_quarry(bot, world, &index, true);
            /* Ammunition is kept for what only it can reach. */
            if (quarry && (cannon->weapon->ammo == NO_LIMIT || quarry->cannon == i) &&
                would_hit(cannon, from, heading, quarry, time))
                buttons |= cannon->button;
        }
    }
    return buttons;
}

Vec hands_click_point(const Bot *bot, const Quarry *quarry, unsigned *button)
{
    const World *world = bot->present;
    Vec best = vec(NAN, NAN);
    double nearest = INFINITY;
    for (int i = 0; i < bot->kit.cannon_count; i++) {
        const Cannon *cannon = &bot->kit.cannons[i];
        if (cannon->pointing != POINTING_CLICKED ||
            world->guns.items[cannon->gun].ready_at > world->state.tick + 1)
            continue;
        double meeting = quarry_meeting(quarry, cannon, cannon->from, 1);
        if (isinf(meeting))
            continue;
        /* A blast takes a moment to grow, and a late hand needs some slack. */
        double lead = cannon->weapon->detonate ? 4 + bot->reaction / 2.0 : 0;
        Vec met = quarry_at(quarry, meeting + lead);
        double distance = vec_distance(met, cannon->from) + (cannon->button == BUTTON_FIRE2) * 1e4;
        if (distance < nearest && box_contains(bot->stage->field, met)) {
            nearest = distance;
            best = met;
            *button = cannon->button;
        }
    }
    return best;
}

static void fly(const Bot *bot, Hands *hands, const Plan *plan, const World *world,
                const Actor *ship, Input *input)
{
    int tick = world->state.tick;
    const Quarry *quarry = next_quarry(bot, world, &hands->quarry, false);
    hands->goal = quarry ? station_at(bot, quarry, tick - bot->decided_at) : bot->rest;
    /* The route led to the first quarry only. */
    if (hands->quarry > 0 && bot->route.count > 0)
        hands->goal = bot->quarries[0].station;
    Wish wish = {0};
    if (tick < plan->until[1]) {
        wish.gap = vec_scale(plan->ways[tick >= plan->until[0]], 200);
        wish.hurry = !vec_is_zero(wish.gap);
    } else {
        Vec next =
            hands->waypoint == NONE ? hands->goal : follow_route(bot, hands, world, ship->at);
        wish.gap = vec_sub(next, ship->at);
        wish.hurry = hands->waypoint != NONE || (quarry && quarry->pickup);
    }
    take_aim(bot, hands->quarry, world, ship, &wish, input);
    steer(&bot->kit, ship, wish, input);
    if (bot->kit.spared)
        input->buttons |= sure_shots(bot, hands->quarry, world, ship);
}

Hands hands_start(const Bot *bot)
{
    return (Hands){.waypoint = bot->route.count > 0 ? bot->route.count - 1 : NONE};
}

Input hands_input(const Bot *bot, Hands *hands, const Plan *plan, const World *world)
{
    const Kit *kit = &bot->kit;
    bool first = world->state.tick == bot->decided_at;
    unsigned triggers = BUTTON_FIRE | BUTTON_FIRE2;
    Input input = {.buttons = plan->splurge && first ? triggers : triggers & ~kit->spared};
    const Actor *ship = kit->has_ship ? world_find(world, kit->ship.id) : NULL;
    if (ship)
        fly(bot, hands, plan, world, ship, &input);
    else if (!kit->clicks)
        input.buttons = bot->kit.bases.count > 0 ? triggers : 0;
    if (first && plan->click != NONE) {
        unsigned button = 0;
        point_at(&input, hands_click_point(bot, &bot->quarries[plan->click], &button));
        input.buttons |= button;
    }
    input.buttons &= ~(world->state.buttons & kit->tapped);
    return input;
}
