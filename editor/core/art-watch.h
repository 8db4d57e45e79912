/* Notices when another program changes an image or a sound file that the game names. It looks once
 * a second, away from the main thread, for the reasons in lookout.h. */
#pragma once

#include "document.h"

typedef struct ArtWatch ArtWatch;

/* The document must outlast it. `on_change` is called on the main thread. */
ArtWatch *art_watch_new(const Document *document, void (*on_change)(void *data), void *data);
void art_watch_free(ArtWatch *watch);
