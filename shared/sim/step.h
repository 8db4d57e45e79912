/* What the parts of a step share. Outside this folder, only tests include it.
 *
 * While a step runs, the world's actors do not move in memory: the dead stay in place with their
 * fate set, and newborns wait in `born`, until step_settle(). */
#pragma once

#include "hash.h"
#include "trig.h"
#include "world.h"

/* Index entries that one phase of a tick may look at. It is far above what a full world needs, and
 * keeps a pathological crowd from hanging the tick. Being a count, it is the same on any machine.
 */
enum { MOST_EFFORT = 40000000 };

/* Keeps apart the draws that are made from one seed. */
typedef enum {
    DRAW_VARY,
    DRAW_WANDER,
    DRAW_WEAVE_X,
    DRAW_WEAVE_Y,
    DRAW_DIVE,
    DRAW_POINTS,
    DRAW_EFFECT,
    DRAW_BECOME,
    DRAW_PART,
    DRAW_DROP,
    DRAW_WEAPON, /* and on, one for each of a type's weapons */
} Draw;

/* Actors that touch the same others. */
typedef enum {
    GROUP_PLAYERS,
    GROUP_BASES,
    GROUP_ENEMIES,
    GROUP_OBSTACLES,
    GROUP_PICKUPS,
    GROUP_FRIENDLY_SHOTS,
    GROUP_HOSTILE_SHOTS,
    GROUP_FRIENDLY_SHOOTABLE,
    GROUP_HOSTILE_SHOOTABLE,
    GROUP_COUNT,
} GroupKind;

/* Where an actor changed course. Times within a tick run from 0 to 1. */
typedef struct {
    double time;
    Vec at;
} Bend;

/* The way that an actor went in this tick: from `from`, by its bends, to `at`. */
typedef struct {
    int actor;
    int first_bend, bend_count;
    bool cut_short; /* it dies at its last bend */
} Trail;

typedef struct {
    ARRAY(Trail) trails;
    Grid grid; /* of the box around each trail */
    bool built;
} Group;

typedef enum { TARGETS_PLAYERS, TARGETS_BASES, TARGETS_ENEMIES, TARGETS_COUNT } TargetsKind;

/* What can be aimed at, gathered when first asked for. */
typedef struct {
    ARRAY(int) actors;
    Grid grid;
    bool gathered;
} Targets;

typedef struct {
    double time;
    Trail one, other;
} Contact;

/* What a wave's marchers and its swarm do together in this tick. */
typedef struct {
    const Actor *first_marcher;
    int marchers;
    double left, right;
    Vec stride;
    Actor *next_diver;
    double diver_draw;
    int divers;
} Squadron;

struct Step {
    Input input;
    int population; /* alive and newborn */
    int moved;      /* how many actors have begun to move, while they do; else 0 */
    int64_t effort;
    Vec ground, next_ground; /* its shift as the tick begins, and as it ends */
    int events[EVENT_KIND_COUNT];
    bool invaded, guns_dropped;
    ARRAY(int) busy;   /* actors that may have more to do than move */
    ARRAY(int) doomed; /* whose trails are cut short */
    ARRAY(int) dead;   /* in order of death */
    ARRAY(Actor) born;
    ARRAY(Bend) bends;
    ARRAY(Contact) contacts;
    ARRAY(Wound) wounds; /* new in this tick */
    ARRAY(Squadron) squadrons;
    ARRAY(int) shots_alive; /* for each gun */
    ARRAY(Gun) spare_guns;
    Group groups[GROUP_COUNT];
    Sieve sieve;     /* of the group that is being searched */
    ARRAY(int) near; /* the trails of the other group that it caught */
    Targets targets[TARGETS_COUNT];
};

static inline const Motion *motion_of(const World *world, const Actor *actor)
{
    return &world->stage->motions.items[actor->motion];
}

static inline int index_of(const World *world, const Actor *actor)
{
    return (int)(actor - world->actors.items);
}

/* A great crowd does not fit in the processor's cache, so a loop asks for actors this far ahead. */
enum { FETCH_AHEAD = 8 };

/* Asks for the members that every move and contact reads. */
static inline void fetch_actor(const Actor *actor)
{
    __builtin_prefetch(&actor->at);
    __builtin_prefetch(&actor->flags);
    __builtin_prefetch(&actor->fuse);
}

static inline Box hit_box(const Actor *actor, const ActorType *type)
{
    return box_around(actor->at, hit_extent(hit_shape(type, actor->age)));
}

static inline void set_flag(Actor *actor, ActorFlag flag, bool on)
{
    actor->flags = (uint16_t)(on ? actor->flags | flag : actor->flags & ~(unsigned)flag);
}

/* 1, or -1 for a mirror image. */
static inline double handedness(const Actor *actor)
{
    return actor->flags & ACTOR_MIRRORED ? -1 : 1;
}

/* From the frame in which a sine or a path is drawn to the field's. */
static inline Vec from_frame(const Actor *actor, Vec v)
{
    return vec_turn(vec(v.x * handedness(actor), v.y), actor->frame);
}

/* The ground's shift at that tick for an actor that rides it, and otherwise zero. */
static inline Vec ground_under(const World *world, const ActorType *type, int tick)
{
    return type->grounded ? stage_ground(world->stage, tick) : vec(0, 0);
}

static inline Vec per_tick(Vec per_second)
{
    return vec(per_second.x / TICKS_PER_SECOND, per_second.y / TICKS_PER_SECOND);
}

/* step.c */
void step_free(Step *step);
void step_start(World *world); /* brings about the state of tick 0 */
void step_settle(World *world);

/* events.c */
void events_expire(World *world);
void event_add(World *world, EventKind kind, const Actor *actor, int index, int sound,
               int64_t points);

/* birth.c */
/* An actor of the type with no place or motion yet, which takes after `parent`. */
Actor birth_from(const World *world, const Actor *parent, int type, uint64_t seed);
/* These two give false if the world is full. A `speed` of NAN is the motion's own. */
bool birth_spawn(World *world, const Arrival *arrival, int count, int safe_ticks);
bool birth_add(World *world, Actor *actor, double speed);
void birth_arm(World *world, Actor *actor);
void birth_become(World *world, Actor *actor);

/* death.c */
void death_of(World *world, Actor *actor, Fate fate);
void deaths_by_age_and_edge(World *world);
/* Counts the actor among the living with a `change` of 1, or no longer with -1. */
void census(World *world, const Actor *actor, int change);

/* motion.c */
/* `offset` is what a formation added to its place. Only a spawn may jump to its path's start. */
void motion_start(World *world, Actor *actor, Vec offset, bool may_jump);
void motion_move(World *world, Actor *actor, const ActorType *type, Trail *trail);
/* Whether it slides along what it strikes, having a will of its own. */
bool motion_steers(const World *world, const Actor *actor);
/* Takes up the velocity that a wall or an edge has given it. */
void motion_deflect(const World *world, Actor *actor, Vec normal, bool rebounds);
/* Puts a part back beside its parent, after that has jumped. */
void motion_rejoin(Actor *part, Vec parent_at);

/* pilot.c */
void pilot_steer(const World *world, Actor *actor, const Motion *motion);

/* flight.c: these work in the ground's frame for a grounded actor. */
typedef enum {
    PHASE_FREE, /* off any path */
    PHASE_ON_PATH,
    PHASE_ENTERING,
    PHASE_SETTLING,
    PHASE_SEATED,
    PHASE_DIVING,
    PHASE_HOMING,
} Phase;
Vec path_start(World *world, Actor *actor, Vec here, bool may_jump);
Vec path_fly(const World *world, Actor *actor, Vec here);
Vec swarm_start(const World *world, Actor *actor, Vec here, bool may_jump);
Vec swarm_fly(const World *world, Actor *actor, Vec *here);
void swarm_dive(World *world, Actor *actor);

/* squadron.c */
void squadrons_plan(World *world);

/* travel.c; see also travel.h */
void travel_cut_short(World *world, Trail *trail, double time, Vec at);
/* How far a newborn of the type gets from one point to another before a wall is in the way. */
Vec travel_reach(World *world, const ActorType *type, Vec from, Vec to);

/* targets.c */
void targets_forget(World *world);
/* NAN if there is none. */
Vec targets_nearest(World *world, TargetsKind kind, Vec from);
bool targets_base_under(World *world, Vec point);
bool targets_comrade_ahead(World *world, const Actor *actor, Vec heading);

/* contact.c */
void contact_enter(World *world, const Actor *actor, const ActorType *type, Trail trail);
void contacts_resolve(World *world);

/* harm.c */
bool harm_is_repeat(const World *world, const Actor *one, const Actor *other);
void harm_touch(World *world, Actor *one, Actor *other);
void harm_hurt(World *world, Actor *victim, double damage, bool by_friend);
void harm_settle_wounds(World *world);

/* weapons.c */
Gun weapon_load(const World *world, const Actor *actor, const Weapon *weapon);
void weapons_fire(World *world);
/* Refills them, and gives the bonus for what was left in them. */
int64_t weapons_refill(World *world, const Actor *actor);

/* waves.c */
void waves_start(World *world); /* a round */
void waves_spawn(World *world);
void waves_assume_cleared(World *world);
/* Says that a member of the squad is gone; true if the player's side has destroyed it whole. */
bool waves_leave_squad(World *world, int squad, bool killed);
/* What the round multiplies by, for one of the stage's `endless` factors. */
double round_factor(const Stage *stage, double factor, int round);

/* rules.c */
void rules_score(World *world, int64_t points);
void rules_give_lives(World *world, int64_t lives);
void rules_lose_player(World *world, const Actor *player);
void rules_return_players(World *world);
void rules_judge(World *world);
