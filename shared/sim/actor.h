/* One ship, enemy, shot or any other thing in a world. It holds no pointers and no padding, so that
 * it can be copied and hashed as bytes. */
#pragma once

#include "stage.h"

typedef enum {
    ACTOR_FRIENDLY = 1 << 0,  /* on the player's side */
    ACTOR_THRUSTING = 1 << 1, /* under power in this tick, so its flame shows */
    ACTOR_SEEN = 1 << 2,      /* has been within the margin */
    ACTOR_ENTERED = 1 << 3,   /* has had its centre in the field */
    ACTOR_MIRRORED = 1 << 4,  /* turns the other way */
    ACTOR_ATTACHED = 1 << 5,  /* a part of its parent */
    ACTOR_SWIVELS = 1 << 6,   /* a part that turns with its parent */
    ACTOR_FIRED = 1 << 7,     /* brought about by another actor, and not by its spawn itself */
    ACTOR_BOUND = 1 << 8,     /* on a path or in a swarm, so it does not leave */
    ACTOR_RETURNING = 1 << 9, /* flying its path from the end to the start */
} ActorFlag;

/* Between steps, every actor in a world is alive. */
typedef enum {
    FATE_ALIVE,
    FATE_LEFT,      /* gone quietly */
    FATE_EXPIRED,   /* spent, detonated, stopped by a wall or out of lifetime */
    FATE_DESTROYED, /* out of health */
    FATE_KILLED,    /* the same, by the player's side */
} Fate;

typedef struct {
    Vec at;
    Vec from;     /* where it was a tick ago: draw between the two */
    Vec velocity; /* over the ground, if it is grounded */
    int type, motion;
    int age; /* ticks */
    uint16_t flags;
    uint8_t fate;
    uint8_t phase; /* of its flight on a path or in a swarm */

    uint64_t id;
    double direction;
    double health;
    double speed; /* along its direction or path, before `pace` */
    double pace;  /* how fast its motion runs: 1, but for endless rounds, `vary` and pickups */
    double fuse;  /* pixels left to fly before it detonates, or INFINITY */

    /* Kept by its motion. */
    Vec anchor;      /* a path's shift, an orbit's or a part's centre, or a slot in a swarm */
    Vec frame;       /* where "up" points for a sine or a path; the arm of an orbit or a part */
    double progress; /* pixels along a path */
    double rate;     /* the eased speed on a path, or the spin of a drift */
    int segment;     /* of its path, near `progress` */
    int wait;        /* ticks left of a pause */

    uint64_t seed;
    uint64_t parent; /* the id of what fired or carries it, or 0 */
    double shield;
    int spawn;  /* its own, or that of whatever fired it */
    int member; /* of that spawn */
    int wave;
    int weapon; /* that fired it */
    int guns;   /* where its type's guns begin in the world's */
    int squad;
    int power;
    int hurt_at;    /* the tick, or -NEVER */
    int safe_until; /* the first tick in which it can be hurt again */
    int round;      /* in which its wave began */
} Actor;

/* All that lies within `radius` of an upright box of twice `half`. One of the two is zero. */
typedef struct {
    Vec half;
    double radius;
} HitShape;

/* `age` is in ticks, and may have a fraction. */
static inline HitShape hit_shape(const ActorType *type, double age)
{
    double growth = type->grow == 0 ? 0 : type->grow * seconds_of(age);
    if (type->size.x == 0)
        return (HitShape){{0, 0}, greater(type->radius + growth, 0)};
    return (HitShape){
        {greater(type->size.x / 2 + growth, 0), greater(type->size.y / 2 + growth, 0)}, 0};
}

/* Half the size of the box around it. */
static inline Vec hit_extent(HitShape shape)
{
    return vec(shape.half.x + shape.radius, shape.half.y + shape.radius);
}

/* Against walls, every hit shape is a circle of this radius. */
double wall_radius(const ActorType *type, int age);

static inline double actor_facing(const Actor *actor, const ActorType *type)
{
    return isnan(type->facing) ? actor->direction : type->facing;
}
