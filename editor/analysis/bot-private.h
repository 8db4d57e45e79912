/* What the parts of the bot share. At each decision it takes stock of its kit, forecasts where its
 * quarries will fly, finds a station from which to hit each, and tries plans until one is safe.
 * Times are in ticks. */
#pragma once

#include "bot.h"
#include "hash.h"
#include "tape.h"
#include "trig.h"
#include "way.h"

enum {
    SAMPLE_TICKS = 4, /* between the points of a forecast, or of a shot's flight */
    MOST_SAMPLES = 48,
    MOST_QUARRIES = 64,
    MOST_CANNONS = 16,
    MOST_PERIOD = 60, /* between decisions */
    WAYS = 8,         /* to dodge */
};

typedef enum {
    POINTING_FIXED,
    POINTING_TURNED, /* with the ship */
    POINTING_FREE,   /* by the pointer, or by itself */
    POINTING_CLICKED /* by the pointer, with each shot weighed */
} Pointing;

/* A weapon of the player's side. */
typedef struct {
    const Weapon *weapon;
    Pointing pointing;
    unsigned button; /* or 0 */
    int gun;         /* in the world's */
    bool sparing;    /* a wasted shot costs ammunition, or holds up the next */
    Vec from, muzzle, gravity;
    double angle;                   /* from the way that its actor faces */
    double girth;                   /* of its shot */
    double flown[MOST_SAMPLES + 1]; /* pixels, by each sample */
    int samples;                    /* for which its shot lasts */
} Cannon;

/* What the player has to play with. */
typedef struct {
    bool has_ship;
    Actor ship;
    const Motion *motion;
    double radius, facing;
    double speed; /* pixels a tick at which it cruises */
    Axes axes;
    bool turns;
    Cannon cannons[MOST_CANNONS];
    int cannon_count;
    unsigned spared, tapped; /* buttons that are not simply held, and that fire once a press */
    bool clicks;             /* any cannon is POINTING_CLICKED */
    double rounds;           /* left in those */
    ARRAY(Box) bases;
} Kit;

/* Something to shoot or to collect. */
typedef struct {
    uint64_t id;
    bool pickup, doomed; /* doomed: shots in the air will see to it */
    bool passing;        /* it will leave by itself, and do no harm */
    bool pressing;       /* it will soon reach a base or invade */
    double radius;
    double delay; /* how long the bot would rather spend on another; less is more pressing */
    Vec track[MOST_SAMPLES + 1];
    int samples; /* known; it flies straight on after them, unless it `ends` */
    bool ends;

    /* How to get it, unless `cost` is INFINITY. */
    double cost;
    Vec station, offset; /* where to be, and from there to where it is met */
    double meeting, flight;
    int cannon; /* or NONE */
} Quarry;

/* The field in square cells, with the ways from the ship to each. */
typedef struct {
    Box area;
    double cell, clearance;
    int columns, rows;
    Vec ground; /* when `open` was worked out */
    ARRAY(bool) open;
    ARRAY(int) steps; /* from the ship, or NONE */
    ARRAY(int) queue;
} Map;

/* Up to two dodges, and then back to the hunt. */
typedef struct {
    Vec ways[2];  /* zero to stay */
    int until[2]; /* the world's tick */
    bool splurge; /* fires everything */
    int click;    /* the quarry to click on at once, or NONE */
} Plan;

typedef struct {
    double cost; /* of all that happened, less the gains */
    double harm, unease;
} Outcome;

struct Bot {
    const Stage *stage;
    const atomic_bool *cancelled;
    int reaction;
    uint64_t seed;

    World *seen;    /* `reaction` ticks behind */
    World *present; /* as the bot takes it to be */
    World *trial;
    Tape done;

    bool walls_hurt;
    Kit kit;
    Map map;
    Vec home; /* NAN until there has been a ship */
    Quarry quarries[MOST_QUARRIES];
    int quarry_count;
    Polyline route; /* to the first quarry's station; empty if the way is straight */
    Vec rest;       /* where to be with nothing to do */
    uint64_t hunted;
    int scored_at;  /* when an enemy was last hurt */
    uint64_t whim;  /* other than 0 when the hunt has stalled, to vary it */
    int64_t effort; /* actors stepped for this decision */

    Plan plan;
    Input inputs[MOST_PERIOD];
    int decided_at, period;
};

static inline bool bot_cancelled(const Bot *bot)
{
    return bot->cancelled && atomic_load(bot->cancelled);
}

/* The events of the last step are those from this index on. */
static inline int first_fresh_event(const World *world)
{
    int first = world->events.count;
    while (first > 0 && world->events.items[first - 1].tick == world->state.tick)
        first--;
    return first;
}

/* bot-senses.c, for a bot with a reaction time. */
void senses_follow(Bot *bot, int tick);
/* From what it saw a while ago, and what it has done since. */
void senses_guess_present(Bot *bot, int now);
/* In degrees. */
double senses_aim_error(const Bot *bot);
/* What the hands really do. */
Input senses_fumble(Bot *bot, Input input, int tick);

/* bot-kit.c */
void kit_survey(Kit *kit, const World *world);
/* From the ship to its shot, that long after firing it along `heading`. */
Vec cannon_offset(const Cannon *cannon, Vec heading, int sample);

/* bot-forecast.c */
void forecast_quarries(Bot *bot);
/* From 0 to 1: how much is about to reach a base or the invasion line. */
double forecast_pressure(const Bot *bot);
/* `time` counts from the decision. */
Vec quarry_at(const Quarry *quarry, double time);
/* When a shot that is fired from there at `time` can meet it, or INFINITY. */
double quarry_meeting(const Quarry *quarry, const Cannon *cannon, Vec from, double time);

/* bot-map.c */
void map_survey(Map *map, const World *world, const Kit *kit);
/* Pixels from the ship, or INFINITY. */
double map_distance(const Map *map, const Kit *kit, Vec to);
/* From the goal back to the ship. */
void map_route(const Map *map, Vec goal, Polyline *route);
/* The place, about as far forward as `home`, from which the way on through a cave is open. */
Vec map_way_on(const Map *map, const Stage *stage, const Kit *kit, Vec home);
void map_clear(Map *map);

/* bot-station.c: puts the quarries in order, best first, and finds the route. */
void stations_choose(Bot *bot);

/* bot-hands.c */
typedef struct {
    int quarry;   /* the first that may still live */
    int waypoint; /* in the route, or NONE */
    Vec goal;
} Hands;
Hands hands_start(const Bot *bot);
Input hands_input(const Bot *bot, Hands *hands, const Plan *plan, const World *world);
/* Where to click so as to hit the quarry, or NAN. */
Vec hands_click_point(const Bot *bot, const Quarry *quarry, unsigned *button);

/* bot-trial.c */
/* False, with no step, if the level is over or the bot cancelled. */
bool trial_step(Bot *bot, const Input *input);
/* Gives up once the cost is well past `bound`. Keeps the first `period` inputs, if asked. */
Outcome trial_run(Bot *bot, const Plan *plan, int ticks, double bound, Input *inputs);

/* bot-search.c */
Plan search_plan(Bot *bot);
double search_danger(Bot *bot);
