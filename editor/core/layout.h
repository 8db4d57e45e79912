/* What an editor shows of a level besides its world: markers, lines and the schedule of waves. */
#pragma once

#include "game.h"

/* Where a member of a spawn appears. */
typedef struct {
    Vec at; /* on the ground as at time 0, if its type is grounded */
    double direction;
    int spawn; /* in the stage */
} Marker;

/* A wall, path or track, as the designer drew it. */
typedef struct {
    const LineRecord *record;
    Polyline line;
} Trace;

/* When a wave runs, in ticks. For one that waits for another, it is the preview's assumption. */
typedef struct {
    const WaveRecord *record;
    const Wave *wave; /* in the stage */
    int start;        /* NEVER if it waits for ever */
    int length;       /* from then to its last spawn */
} WaveSpan;

/* All there is to see of a level that does not depend on the playhead. */
typedef struct {
    const Stage *stage;
    ARRAY(Marker) markers;
    ARRAY(Trace) traces; /* with the game's paths that the level uses */
    ARRAY(WaveSpan) waves;
    ARRAY(Vec) extents; /* for each type, half the size of the box that it is picked by */
    int length;         /* ticks until a while after the last spawn */
} Layout;

/* For a level counted from 0. It borrows the game's records. */
Layout *layout_new(const GameRecord *game, int level);
void layout_free(Layout *layout);

static inline const Spawn *marker_spawn(const Layout *layout, const Marker *marker)
{
    return &layout->stage->spawns.items[marker->spawn];
}

/* The box about the marker once the ground has moved that far. */
static inline Box marker_box(const Layout *layout, const Marker *marker, Vec ground)
{
    int type = marker_spawn(layout, marker)->type;
    bool rides = layout->stage->types.items[type].grounded;
    return box_around(rides ? vec_add(marker->at, ground) : marker->at,
                      layout->extents.items[type]);
}

/* How far the trace has moved when the ground has. */
static inline Vec trace_shift(const Trace *trace, Vec ground)
{
    return trace->record->record.table == &path_table ? vec(0, 0) : ground;
}

/* Half the size of a box that holds the type's hit shape and its drawn shapes. */
Vec type_extent(const ActorType *type);
