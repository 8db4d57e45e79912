/* What one pass through a run shows: how long each wave lasts, where each spawn flies, and how the
 * ship fares. */
#pragma once

#include "ids.h"
#include "world.h"

/* In ticks, of the first round. */
typedef struct {
    int start;    /* NEVER until it has begun */
    int out;      /* of its last spawn, or NEVER */
    int end;      /* by which its last enemy had gone, or NEVER */
    bool assumed; /* whether that is only because a preview took it as destroyed */
} WaveLife;

enum { FLIGHT_TICKS = 3 };

/* Where the leader of a spawn, or its twin, is at each multiple of FLIGHT_TICKS. */
typedef struct {
    uint64_t actor;
    int first_tick;
    ARRAY(Vec) points; /* NAN while a player is away */
} Flight;

typedef struct {
    int tick; /* so far */
    Status status;
    int64_t score;
    ARRAY(WaveLife) waves; /* as in the stage */
    ARRAY(int) deaths;     /* the ticks at which a player or base was destroyed */
    bool all_over;         /* whether every wave has ended */

    ARRAY(int) flight_of; /* for each spawn of the stage, its first of two flights; or NONE */
    ARRAY(Flight) flights;
    int points; /* in all the flights */
} Survey;

/* Fills a survey that holds nothing. Where there are too many spawns to follow, only those in
 * `wanted` get a flight. */
void survey_start(Survey *survey, const Stage *stage, IdSet *wanted);

/* Takes each tick in turn, from 0. */
void survey_note(Survey *survey, const World *world);

/* Frees its memory, and leaves it all zeros. */
void survey_clear(Survey *survey);
