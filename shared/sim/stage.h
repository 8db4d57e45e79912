/* A level compiled for play: flat, resolved and never changed again, so threads may share it.
 * A member without a comment is the format's key of that name, in the format's units. Things refer
 * to each other by index, or NONE. A `source` is the id of the record that a thing came from. */
#pragma once

#include "grid.h"
#include "look.h"
#include "sieve.h"

#include <limits.h>
#include <stdatomic.h>

enum {
    TICKS_PER_SECOND = 60,
    MOST_ACTORS = 250000,
    MOST_LIVES = 9999,
    MOST_SPEED = 1000000, /* pixels a second */
    NONE = -1,
    NO_LIMIT = INT_MAX,
    NEVER = 1 << 30, /* a tick: 207 days in */
};

/* The nearest whole number of ticks, for a time of 0 or more. INFINITY gives NEVER. */
static inline int ticks_of(double seconds)
{
    /* The nudge rounds up a half tick that a decimal fraction falls just short of. */
    return (int)lesser(seconds * TICKS_PER_SECOND + (0.5 + 1e-7), NEVER);
}

/* The sum, which stops at NEVER. */
static inline int ticks_add(int a, int b)
{
    return (int)lesser((double)a + b, NEVER);
}

static inline double seconds_of(double ticks)
{
    return ticks / TICKS_PER_SECOND;
}

/* The most that a double, and so any reader of JSON, holds exactly. */
#define MOST_SCORE (INT64_C(1) << 53)

typedef enum {
    ROLE_PLAYER,
    ROLE_ENEMY,
    ROLE_SHOT,
    ROLE_BASE,
    ROLE_OBSTACLE,
    ROLE_PICKUP,
    ROLE_DECORATION,
    ROLE_COUNT,
} Role;

/* Whether it is on the player's side by its role alone. */
static inline bool role_is_friendly(Role role)
{
    return role == ROLE_PLAYER || role == ROLE_BASE;
}

/* The direction of a spawn that gives none, not yet wrapped. */
static inline double role_direction(Role role, double forward)
{
    return forward + (role_is_friendly(role) ? 0 : 180);
}

typedef enum {
    MOTION_STILL,
    MOTION_STRAIGHT,
    MOTION_SINE,
    MOTION_PATH,
    MOTION_MARCH,
    MOTION_SWARM,
    MOTION_CHASE,
    MOTION_WANDER,
    MOTION_ORBIT,
    MOTION_SLIDE, /* from here on, the player steers them */
    MOTION_DRIFT,
    MOTION_THRUST,
    MOTION_TWIN_STICK,
    MOTION_FOLLOW,
} MotionKind;

static inline bool motion_is_piloted(MotionKind kind)
{
    return kind >= MOTION_SLIDE;
}

/* An enum that depends on something else has an UNSET member in records, and never in a stage. */
typedef enum { ON_WALL_UNSET = -1, ON_WALL_BOUNCE, ON_WALL_DIE, ON_WALL_PASS } OnWall;
typedef enum {
    ON_EDGE_UNSET = -1,
    ON_EDGE_LEAVE,
    ON_EDGE_STOP,
    ON_EDGE_BOUNCE,
    ON_EDGE_WRAP
} OnEdge;
typedef enum { AXES_BOTH, AXES_X, AXES_Y } Axes;
typedef enum { END_STRAIGHT, END_STOP, END_REPEAT, END_REVERSE, END_LEAVE, END_DIE } PathEnd;
typedef enum { AIM_FACING, AIM_PLAYER, AIM_BASE, AIM_POINTER, AIM_ENEMY } Aim;
typedef enum { MIRROR_NONE, MIRROR_X, MIRROR_Y } Mirror;

typedef enum {
    TRIGGER_UNSET = -1,
    TRIGGER_FIRE,
    TRIGGER_FIRE2,
    TRIGGER_AUTO,
    TRIGGER_DEATH,
    TRIGGER_KILL,
} Trigger;

typedef enum {
    FORMATION_NONE,
    FORMATION_GRID,
    FORMATION_LINE,
    FORMATION_V,
    FORMATION_RING,
    FORMATION_SCATTER,
} FormationKind;

typedef struct {
    double base, amplitude, period, phase;
} Sine;

typedef struct {
    double distance; /* along the path */
    double seconds;
} Pause;

/* Each kind reads only the members that the format gives it. */
typedef struct {
    MotionKind kind;
    double speed, vary, accel, min_speed, max_speed, turn, drag;
    Vec gravity;
    Sine vx, vy;
    int path;
    bool relative, backwards;
    PathEnd end;
    double ease, weave;
    ARRAY(Pause) pauses; /* in order of distance */
    double drop, hop;
    double sway, period, dive_every;
    int dive, divers;
    bool hold_fire;
    double duration, radius, spiral;
    Axes axes;
    double spin_accel, spin_drag;
} Motion;

typedef struct {
    int fires;
    Trigger trigger;
    double every, delay, chance;
    bool once;
    int count;
    double spread, spin, angle, jitter;
    int burst;
    double burst_gap;
    double speed; /* NAN: the fired type's own */
    double ramp;
    Aim aim;
    bool detonate, spare_bases, front_only, friendly;
    const Vec *muzzles; /* at least one */
    int muzzle_count;
    int ammo, limit;
    double refill;
    int bonus;
    int power, max_power;
    int sound;
} Weapon;

typedef struct {
    int type;
    Vec at;
    bool rotate;
} Part;

typedef struct {
    int type;
    double age;    /* INFINITY: not by age */
    double health; /* -INFINITY: not by health */
} Become;

typedef struct {
    int power, lives;
    double shield, speed, health;
    bool ammo;
} Gift;

typedef struct {
    int hit, death, bounce, collect;
} TypeSounds;

typedef struct {
    Role role;
    double radius; /* 0 for a box */
    Vec size;      /* zero for a circle */
    double grow, health, damage;
    double facing; /* NAN: it faces its direction */
    double lifetime;
    OnWall on_wall;
    OnEdge on_edge;
    int motion;
    int first_weapon, weapon_count; /* in the stage's weapons */
    bool pierce, vital, grounded, shootable, boss;
    int points, max_points, bonus, cap;
    Become become;
    Gift gives;
    ARRAY(Part) parts;
    TypeSounds sounds;
    Look look;
    const char *name;
    uint32_t source;
    bool used; /* whether this level can bring one about */
} ActorType;

typedef struct {
    Polyline line;
    double *distances; /* from the start to each point */
    double length;
    bool closed;
    double width; /* of its track, or 0 */
    Color fill;   /* of its track's surface */
    const char *name;
    uint32_t source;
} Path;

/* A drawn wall, or one side of a track. Its coordinates are the ground's. */
typedef struct {
    Polyline line;
    Box bounds;
    double bounce, damage;
    Color stroke, fill;
    uint32_t source;
} Wall;

typedef struct {
    Segment segment;
    int wall;
} WallSegment;

typedef struct {
    FormationKind kind;
    int columns;
    Vec spacing, size;
    double radius, spread;
    bool outward;
} Formation;

typedef struct {
    int type, motion, wave, drop;
    Vec at; /* NAN: where its path starts */
    double direction;
    int count, times;
    double delay, gap, every;
    Mirror mirror;
    uint32_t source;
    Formation formation;
    uint64_t seed;
} Spawn;

typedef struct {
    const char *name, *banner; /* either may be NULL */
    double start;
    int after, remaining, bonus, sound;
    bool tally;
    bool awaited; /* whether another wave comes after it */
    int first_spawn, spawn_count;
    uint32_t source;
} Wave;

typedef struct {
    int life, won, lost;
} RuleSounds;

typedef struct {
    int lives, extra_life, extra_life_every;
    double respawn, safe;
    RuleSounds sounds;
} Rules;

typedef struct {
    double count, speed, fire;
    int peak; /* 0 in a level that is not endless */
} Endless;

/* The wave that holds a level's `actors`. The level's own waves follow it, in their order. */
enum { ACTORS_WAVE = 0 };

typedef struct {
    const char *title, *name; /* the game's and the level's; either may be NULL */
    int level, level_count;   /* this one's place in the game, from 0 */
    Box field;                /* its `min` is the origin */
    Box margin;               /* the field with its margin */
    double forward;
    Vec scroll;
    double invasion; /* INFINITY for none */
    Rules rules;
    Endless endless;
    Background background;
    const char *music; /* for assets_load(), or NULL */

    ARRAY(ActorType) types; /* all of the game's, in its order */
    ARRAY(Motion) motions;
    ARRAY(Weapon) weapons;
    ARRAY(Sound) sounds;
    ARRAY(Path) paths;
    ARRAY(Wall) walls;
    ARRAY(Wave) waves;
    ARRAY(Spawn) spawns; /* wave by wave */

    ARRAY(WallSegment) segments; /* wall by wall */
    Grid segment_grid;
    Sieve segment_sieve; /* if there are any */
    bool has_squadrons;  /* any march or swarm */
    bool has_limits;     /* any weapon with a `limit` */

    /* Texts and drawn points are borrowed from `owner`, which is released with the stage. */
    void *owner;
    void (*release_owner)(void *owner);
    atomic_int references;
} Stage;

/* An empty stage to fill, and then to seal. It owns every ARRAY in it, at any depth. */
Stage *stage_new(void);

/* Works out the members from `segments` on. */
void stage_seal(Stage *stage);

const Stage *stage_ref(const Stage *stage);
void stage_unref(const Stage *stage);

/* How far the ground has moved by that tick, which may have a fraction. */
static inline Vec stage_ground(const Stage *stage, double tick)
{
    return vec_scale(stage->scroll, seconds_of(tick));
}
