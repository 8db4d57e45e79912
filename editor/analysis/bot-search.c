/* Chooses a plan. Most of the time the plain hunt is safe, and nothing else is tried. */
#include "bot-private.h"

enum {
    HORIZON = 54,
    COASTING_HORIZON = 72,
    CLICK_HORIZON = MOST_SAMPLES * SAMPLE_TICKS,
    CROWD_HORIZON = 12,
    MOST_EFFORT = 1500000, /* actors stepped for one decision */
    SWERVES = 60,          /* random plans, when no plain dodge is safe */
    CLICKS = 4,            /* quarries to weigh a shot at */
    RESERVE = 8,           /* rounds that are kept for threats */
    COST_OF_SHOT = 4,
    TOLERABLE_UNEASE = 6,
};

typedef struct {
    Bot *bot;
    int horizon;
    Plan plan;
    Outcome outcome;
} Search;

static const Plan hunt = {.click = NONE};

static int horizon_of(const Bot *bot, int wanted)
{
    int affordable = MOST_EFFORT / 4 / (bot->present->actors.count + 1);
    return (int)clamp(affordable, CROWD_HORIZON, wanted);
}

static void try_plan(Search *search, Plan plan, double surcharge)
{
    if (search->bot->effort > MOST_EFFORT && !isinf(search->outcome.cost))
        return;
    Outcome outcome = trial_run(search->bot, &plan, search->horizon, search->outcome.cost, NULL);
    outcome.cost += surcharge;
    if (outcome.cost < search->outcome.cost) {
        search->plan = plan;
        search->outcome = outcome;
    }
}

static bool is_safe(const Search *search)
{
    return search->outcome.harm == 0 && search->outcome.unease < TOLERABLE_UNEASE;
}

/* Staying put, and each way that the ship can go. */
static int way_count(const Kit *kit)
{
    if (!kit->has_ship)
        return 1;
    return kit->axes == AXES_BOTH ? WAYS + 1 : 3;
}

static Vec way_of(const Kit *kit, int index)
{
    if (index == 0)
        return vec(0, 0);
    if (kit->axes == AXES_BOTH)
        return heading_of(index * 360.0 / WAYS);
    return heading_of(index * 180 + (kit->axes == AXES_X ? 90 : 0));
}

static Plan dodge(const Bot *bot, Vec way, int ticks, Vec then, int then_ticks)
{
    int turn_at = bot->decided_at + ticks;
    return (Plan){{way, then}, {turn_at, turn_at + then_ticks}, .click = NONE};
}

static void try_dodges(Search *search, int ticks, int rest)
{
    const Bot *bot = search->bot;
    for (int i = 0; i < way_count(&bot->kit); i++)
        try_plan(search, dodge(bot, way_of(&bot->kit, i), ticks, vec(0, 0), rest), 0);
}

static void try_swerves(Search *search)
{
    const Bot *bot = search->bot;
    uint64_t seed = hash_int(bot->seed, bot->decided_at);
    int ways = way_count(&bot->kit);
    int swerves = bot->reaction > 0 ? SWERVES / 4 : SWERVES;
    for (int i = 0; i < swerves * 4 && search->outcome.harm > 0; i += 4) {
        Vec first = way_of(&bot->kit, (int)(random_share(seed, i) * ways));
        Vec second = way_of(&bot->kit, (int)(random_share(seed, i + 1) * ways));
        int ticks = 2 + (int)(random_share(seed, i + 2) * 26);
        try_plan(search,
                 dodge(bot, first, ticks, second, 4 + (int)(random_share(seed, i + 3) * 50)), 0);
    }
}

static Plan choose_flight(Bot *bot)
{
    MotionKind kind = bot->kit.motion->kind;
    bool coasts = kind == MOTION_DRIFT || kind == MOTION_THRUST;
    Search search = {
        bot, horizon_of(bot, coasts ? COASTING_HORIZON : HORIZON), hunt, {.cost = INFINITY}};
    try_plan(&search, hunt, 0);
    if (!is_safe(&search) && bot->plan.until[1] > bot->decided_at) {
        Plan going_on = bot->plan;
        going_on.splurge = false;
        going_on.click = NONE;
        try_plan(&search, going_on, 0);
    }
    if (!is_safe(&search))
        try_dodges(&search, 12, 4);
    if (!is_safe(&search))
        try_dodges(&search, 8, search.horizon);
    if (search.outcome.harm > 0)
        try_dodges(&search, 26, search.horizon);
    try_swerves(&search);
    if (search.outcome.harm > 0 && bot->kit.spared) {
        Plan splurge = search.plan;
        splurge.splurge = true;
        try_plan(&search, splurge, 500);
    }
    return search.plan;
}

static Plan choose_click(Bot *bot, Plan flight)
{
    Search search = {bot, horizon_of(bot, CLICK_HORIZON), flight, {.cost = INFINITY}};
    for (int i = 0, tried = 0; i < bot->quarry_count && tried < CLICKS; i++) {
        const Quarry *quarry = &bot->quarries[i];
        unsigned button = 0;
        if (quarry->pickup || quarry->doomed || (quarry->passing && bot->kit.rounds <= RESERVE) ||
            isnan(hands_click_point(bot, quarry, &button).x))
            continue;
        if (tried++ == 0)
            try_plan(&search, flight, 0);
        Plan plan = flight;
        plan.click = i;
        try_plan(&search, plan, COST_OF_SHOT + tried);
    }
    return search.plan;
}

Plan search_plan(Bot *bot)
{
    Plan plan = bot->kit.has_ship ? choose_flight(bot) : hunt;
    return bot->kit.clicks ? choose_click(bot, plan) : plan;
}

double search_danger(Bot *bot)
{
    const Kit *kit = &bot->kit;
    int horizon = horizon_of(bot, kit->has_ship ? TICKS_PER_SECOND : CLICK_HORIZON);
    double harmed = 0;
    for (int i = 0; i < way_count(kit); i++) {
        Plan plan = dodge(bot, way_of(kit, i), horizon / 3, vec(0, 0), horizon);
        harmed += trial_run(bot, &plan, horizon, INFINITY, NULL).harm > 0;
    }
    return harmed / way_count(kit);
}
