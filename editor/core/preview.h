/* The open level as it stands at the playhead. It follows its document by itself, compiling again
 * when it is next asked after a change. What it returns lasts until then. */
#pragma once

#include "document.h"
#include "layout.h"
#include "world.h"

typedef struct Preview Preview;

/* The document must outlast it. */
Preview *preview_new(Document *document);
void preview_free(Preview *preview);

const Layout *preview_layout(Preview *preview);

int preview_playhead(const Preview *preview);
void preview_set_playhead(Preview *preview, int tick);

/* Simulates up to that many ticks towards the playhead, and says whether it is there. */
bool preview_advance(Preview *preview, int most_steps);

/* The world to show. After an edit it stays the old one, with its old stage, until
 * preview_advance() has caught up, so that the picture never jumps back in time. */
const World *preview_world(Preview *preview);

/* The tick at which that wave begins, or NEVER; also if there is no such wave. */
int preview_wave_start(Preview *preview, RecordId wave);

/* How far the ground has moved at the playhead. Walls and tracks ride on it. */
Vec preview_ground(Preview *preview);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Preview, preview_free)
