/* Watches a document's file for what other programs do to it. It looks once a second, away from the
 * main thread: a file monitor is blind to a link's target, a moved folder and a network drive. */
#pragma once

#include "document.h"

/* What the file has become. With no game, `problems` says why. */
typedef struct {
    bool gone;
    bool back; /* it is again as the document last knew it, and nothing else is set */
    Source source;
    Problems *problems;
} Sighting;

typedef struct Lookout Lookout;

/* `on_sighting` returns false to be told again at the next look. It must not restart or free the
 * lookout. */
Lookout *lookout_new(const Document *document, bool (*on_sighting)(const Sighting *, void *data),
                     void *data);
void lookout_free(Lookout *lookout);

/* After the document itself has written its file. */
void lookout_restart(Lookout *lookout);
