/* Work that is done again after changes, away from the main thread, one round at a time. */
#pragma once

#include <glib.h>
#include <stdatomic.h>
#include <stdbool.h>

typedef struct {
    /* On the main thread: gathers all that the work needs. NULL means that there is none. */
    void *(*prepare)(void *owner);
    void (*work)(void *task, const atomic_bool *cancelled);
    /* On the main thread, unless the round was cancelled. */
    void (*finish)(void *owner, void *task);
    GDestroyNotify free_task;
} ChoreKind;

typedef struct Chore Chore;

Chore *chore_new(const ChoreKind *kind, void *owner);

/* Cancels a round that is under way, and waits for its thread. */
void chore_free(Chore *chore);

/* Cancels any round, and starts one after that long with no further call. */
void chore_restart(Chore *chore, guint milliseconds);

/* Starts a round within that long, or once the one under way has ended if that is later. */
void chore_request(Chore *chore, guint milliseconds);

void chore_cancel(Chore *chore);

/* The task that is being worked on, or NULL. */
void *chore_task(const Chore *chore);

/* Whether a round is due or under way. */
bool chore_is_busy(const Chore *chore);
