/* The open level as it stands at the playhead. It follows its document by itself, compiling again
 * when it is next asked after a change. What it returns lasts until then. */
#pragma once

#include "course.h"
#include "document.h"
#include "layout.h"
#include "survey.h"

typedef struct Preview Preview;

/* The document must outlast it. */
Preview *preview_new(Document *document);
void preview_free(Preview *preview);

/* With one, which it borrows, an actor can be picked by all of its image. */
void preview_set_renderer(Preview *preview, Renderer *renderer);

const Layout *preview_layout(Preview *preview);

int preview_playhead(const Preview *preview);
void preview_set_playhead(Preview *preview, int tick);

/* How the ship is flown. It is copied. With NULL, as at first, the ship is parked. */
void preview_set_course(Preview *preview, const Course *course);
const Course *preview_course(const Preview *preview);

/* Waits up to that long for the simulation to reach the playhead, and says whether it has. */
bool preview_advance(Preview *preview, gint64 microseconds);

/* The world to show, which lasts until the next preview_advance(). Until that has caught up it
 * stays the old one, perhaps with an old stage, so that the picture never jumps back in time. */
const World *preview_world(Preview *preview);

/* Goes up whenever the layout, the world or the playhead changes. */
uint64_t preview_revision(Preview *preview);

typedef enum { SPAWN_ABSENT, SPAWN_IN_PLACE, SPAWN_AWAY } Presence;

/* Where the world's actors are, as against the layout's markers. */
typedef struct {
    ARRAY(uint8_t) presence; /* of each spawn of the stage */
    ARRAY(int) strays;       /* the actors that no marker stands for */
} Census;

/* While the world is of an older stage, every spawn is absent. */
const Census *preview_census(Preview *preview);

/* How far the ground has moved at the playhead. Walls and tracks ride on it. */
Vec preview_ground(Preview *preview);

/* How the whole run goes */

typedef struct {
    ARRAY(WaveLife) waves; /* as in the layout. Those not reached yet are estimates */
    ARRAY(int) deaths;
    Status status;
    int64_t score;
    int tick;   /* up to which that is known */
    int length; /* in ticks, that a timeline needs */
    bool complete;
} Outlook;

/* Waits up to that long for the survey, and takes in what it has found. Returns whether that is
 * all. */
bool preview_survey(Preview *preview, gint64 microseconds);

/* As of the last preview_survey(). */
const Outlook *preview_outlook(Preview *preview);

/* The tick at which that wave begins, or NEVER; also if there is no such wave. */
int preview_wave_start(Preview *preview, RecordId wave);

/* Calls `visit` with the flights, as far as they are known, of the first `most` of those spawns. It
 * must be quick, and must not use the preview. */
void preview_visit_flights(Preview *preview, IdSet *spawns, int most,
                           void (*visit)(const Spawn *spawn, const Flight *flight, void *data),
                           void *data);

/* The bytes that its snapshots take. */
size_t preview_size(Preview *preview);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Preview, preview_free)
