/* What an editor shows of a level besides its world: markers, lines and the schedule of waves. */
#pragma once

#include "game.h"
#include "ids.h"

typedef struct Renderer Renderer;

/* Where a member of a spawn appears. */
typedef struct {
    Vec at; /* on the ground as at time 0, if its type is grounded */
    double direction;
    int spawn, type; /* in the stage */
    RecordId source; /* the spawn's */
    Mirror mirror;   /* of a twin */
} Marker;

/* A wall, path, track or shape, as the designer drew it. Of a shape, read only the `line`. */
typedef struct {
    const LineRecord *record;
    Polyline line;
    Box bounds;
} Trace;

typedef ARRAY(Trace) Traces;

/* With `only`, just the lines that are in it. */
void traces_add(Traces *traces, const GPtrArray *lines, IdSet *only);
void traces_clear(Traces *traces);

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
    ARRAY(RecordId) sources; /* of the stage's spawns, packed for scanning */
    Traces traces;           /* with the game's paths that the level uses */
    ARRAY(WaveSpan) waves;
    ARRAY(Vec) extents; /* for each type, half the size of the box that it is picked by */
    int length;         /* ticks until a while after the last spawn */
} Layout;

/* Whether it has so much that compiling it takes longer than a frame. */
static inline bool layout_is_crowded(const Layout *layout)
{
    return layout->markers.count > 10000;
}

/* For a level counted from 0. It borrows the game's records. The renderer, if there is one,
 * measures images. */
Layout *layout_new(const GameRecord *game, int level, Renderer *renderer);
void layout_free(Layout *layout);

static inline const Spawn *marker_spawn(const Layout *layout, const Marker *marker)
{
    return &layout->stage->spawns.items[marker->spawn];
}

/* Where the marker is once the ground has moved that far. */
static inline Vec marker_place(const Layout *layout, const Marker *marker, Vec ground)
{
    bool rides = layout->stage->types.items[marker->type].grounded;
    return rides ? vec_add(marker->at, ground) : marker->at;
}

static inline Box marker_box(const Layout *layout, const Marker *marker, Vec ground)
{
    return box_around(marker_place(layout, marker, ground), layout->extents.items[marker->type]);
}

/* How far a line of that table has moved when the ground has. */
static inline Vec line_shift(const Table *table, Vec ground)
{
    return table == &wall_table || table == &track_table ? ground : vec(0, 0);
}

static inline Vec trace_shift(const Trace *trace, Vec ground)
{
    return line_shift(trace->record->record.table, ground);
}

/* The compiled type of that record, or NULL. */
const ActorType *layout_type(const Layout *layout, RecordId type);
