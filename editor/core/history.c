#include "history.h"

#include "tree.h"

enum { BYTES_PER_ID = 16 };

typedef struct {
    char *name;
    State before, after;
    size_t weight;
} HistoryStep;

struct History {
    GQueue done, undone; /* each with its next step at the tail */
    size_t weight, budget;
};

void state_assign(State *to, const State *from)
{
    State old = *to;
    *to = *from;
    if (to->game) {
        record_ref(to->game);
        ids_ref(to->selection.objects);
    }
    if (old.game) {
        record_unref(old.game);
        ids_unref(old.selection.objects);
    }
}

static void forget(History *history, HistoryStep *step)
{
    history->weight -= step->weight;
    state_assign(&step->before, &(State){0});
    state_assign(&step->after, &(State){0});
    g_free(step->name);
    g_free(step);
}

static void forget_all(History *history, GQueue *steps)
{
    while (steps->length > 0)
        forget(history, g_queue_pop_head(steps));
}

History *history_new(size_t budget)
{
    History *history = g_new0(History, 1);
    history->budget = budget;
    return history;
}

void history_free(History *history)
{
    forget_all(history, &history->done);
    forget_all(history, &history->undone);
    g_free(history);
}

static size_t step_weight(const HistoryStep *step)
{
    size_t ids = ids_count(step->before.selection.objects);
    return sizeof *step + ids * BYTES_PER_ID + tree_weight(step->before.game, step->after.game);
}

void history_push(History *history, const char *name, const State *before, const State *after,
                  bool extend)
{
    forget_all(history, &history->undone);
    HistoryStep *step = extend ? g_queue_peek_tail(&history->done) : NULL;
    if (!step) {
        step = g_new0(HistoryStep, 1);
        step->name = g_strdup(name);
        state_assign(&step->before, before);
        g_queue_push_tail(&history->done, step);
    }
    state_assign(&step->after, after);
    history->weight -= step->weight;
    step->weight = step_weight(step);
    history->weight += step->weight;
    while (history->weight > history->budget && history->done.length > 1)
        forget(history, g_queue_pop_head(&history->done));
}

static const HistoryStep *pass(GQueue *from, GQueue *to)
{
    HistoryStep *step = g_queue_pop_tail(from);
    if (step)
        g_queue_push_tail(to, step);
    return step;
}

const State *history_undo(History *history)
{
    const HistoryStep *step = pass(&history->done, &history->undone);
    return step ? &step->before : NULL;
}

const State *history_redo(History *history)
{
    const HistoryStep *step = pass(&history->undone, &history->done);
    return step ? &step->after : NULL;
}

static const char *next_name(const GQueue *steps)
{
    return steps->tail ? ((const HistoryStep *)steps->tail->data)->name : NULL;
}

const char *history_undo_name(const History *history)
{
    return next_name(&history->done);
}

const char *history_redo_name(const History *history)
{
    return next_name(&history->undone);
}
