/* What the parts of a review share. */
#pragma once

#include "actor.h"
#include "review.h"

/* What a type is or does. */
typedef enum {
    TRAIT_CONTROLLED = 1 << 0, /* a player, an armed base, or anything else that answers to input */
    TRAIT_VITAL = 1 << 1,      /* a vital enemy */
    TRAIT_THREAT = 1 << 2,     /* it, or what it fires, may hurt an enemy */
    TRAIT_LEAKS = 1 << 3,      /* it may get to the other side of a wall */
} Trait;

/* What holds among a type and all that it fires, carries or becomes. */
typedef struct {
    bool known;
    unsigned traits; /* that any of them has */
    double reach;    /* the furthest that a hit shape gets from its centre */
    double berth;    /* the nearest that a centre comes to a wall */
} Kin;

/* For one wave. */
typedef struct {
    int64_t stuck; /* enemies that are sure to live for ever */
    bool stuck_vital;
    bool blocked; /* it never starts */
} WaveVerdict;

typedef struct {
    const GameRecord *game;
    const atomic_bool *cancelled;
    Problems *problems;
    int64_t effort; /* so far, in all levels; a unit takes a few nanoseconds */

    const LevelRecord *level;
    const Stage *stage;
    Kin *kin;           /* for each type; see review_kin() */
    int *visitor;       /* for each type: the last type, from 1, whose kin it was found among */
    WaveVerdict *waves; /* for each of the stage's */
} Review;

/* Where some members of a spawn arrive in the first round. */
typedef struct {
    Vec at;
    double direction;
    double doubt; /* how far from `at` chance may put them */
    Mirror mirror;
    int members;
} Spot;

#define WARN(review, code, record, ...)                                                            \
    problems_report((review)->problems, SEVERITY_WARNING, code, (review)->game, record, NULL,      \
                    __VA_ARGS__)

static inline const ActorType *type_of(const Review *review, const Spawn *spawn)
{
    return &review->stage->types.items[spawn->type];
}

static inline const Motion *spawn_motion(const Review *review, const Spawn *spawn)
{
    return &review->stage->motions.items[spawn->motion];
}

/* Whether the motion says where the actor is, and so pays no heed to walls. */
static inline bool ignores_walls(const Motion *motion)
{
    return motion->kind == MOTION_PATH || motion->kind == MOTION_ORBIT ||
           motion->kind == MOTION_SWARM;
}

/* review.c */
/* Counts work. False once the budget has run out or the review is cancelled, and from then on. */
bool review_spend(Review *review, int64_t effort);
const SpawnRecord *review_spawn_record(const Review *review, const Spawn *spawn);
const WaveRecord *review_wave_record(const Review *review, int wave);
int spot_count(const Spawn *spawn);
/* False if the budget has run out. */
bool review_spot(Review *review, const Spawn *spawn, int index, Spot *spot);
/* Notes that the spot's enemies live for ever. */
void review_stick(Review *review, const Spawn *spawn, const Spot *spot);

/* review-kin.c */
/* Once the budget has run out, it supposes every trait. */
Kin review_kin(Review *review, int type);
/* The traits of all that the spawn brings about, its drop included. */
unsigned review_traits(Review *review, const Spawn *spawn);
double type_reach(const ActorType *type);
/* Whether time alone never ends it or changes it. */
bool type_lasts(const ActorType *type);
/* Whether its members stay on the spot where they arrive. */
bool review_is_motionless(const Review *review, const Spawn *spawn);

/* review-walls.c */
/* How far the point is from the nearest wall, up to `most`; NAN if the budget has run out. */
double review_clearance(Review *review, Vec point, double most);

/* The checks. The last two build on the enemies that the others found stuck. */
void review_control(Review *review);
void review_arrival(Review *review);
void review_tracks(Review *review);
void review_overlaps(Review *review);
void review_returns(Review *review);
void review_absentees(Review *review);
void review_seals(Review *review);
void review_waves(Review *review);
void review_crowds(Review *review);
