/* The game's problems, found afresh in the background after each change. */
#pragma once

#include "document.h"

typedef struct Audit Audit;

/* The document must outlast it. `on_news` is called on the main thread with each new list. */
Audit *audit_new(Document *document, void (*on_news)(void *data), void *data);
void audit_free(Audit *audit);

/* Call it when the game has changed, or its files may have. */
void audit_follow(Audit *audit);

/* What was last found, which lasts until the next news. Never NULL. */
const Problems *audit_problems(const Audit *audit);

/* The spawns and lines that have one of those problems. */
typedef struct {
    IdSet *objects;
    GHashTable *messages; /* the first of each, by its id */
} Faults;

const Faults *audit_faults(const Audit *audit);

/* Looks for errors at once, and says whether there are none. */
bool audit_allows_play(Audit *audit);
