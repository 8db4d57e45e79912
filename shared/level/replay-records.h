/* The records of a replay's file, for its reader and its writer. */
#pragma once

#include "replay.h"

enum { REPLAY_VERSION = 1 };

typedef struct {
    Record record;
    int from, to;
    unsigned hold;
    Vec move, aim, pointer; /* or NAN */
} SpanRecord;

/* The file's root is its first leg, with some keys more. */
typedef struct {
    Record record;
    int version;
    GRefString *game, *title;
    int level, lives, ticks;
    GRefString *seed;
    double score, end_score;
    GPtrArray *input;
    /* Axes may change in every tick, so they are text: as spans, an hour's play would pass the
     * limit on a file's objects. The first is unused. */
    GRefString *lanes[LANE_COUNT];
    GPtrArray *then;
} LegRecord;

extern const Table replay_table, leg_table, span_table;

/* The keys of `lanes`. */
extern const char *const lane_keys[LANE_COUNT];
