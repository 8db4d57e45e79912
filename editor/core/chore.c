#include "chore.h"

struct Chore {
    const ChoreKind *kind;
    void *owner;
    guint timer;
    bool due;        /* as soon as the thread has ended */
    GThread *thread; /* or NULL */
    void *task;
    atomic_bool cancelled;
};

Chore *chore_new(const ChoreKind *kind, void *owner)
{
    Chore *chore = g_new0(Chore, 1);
    chore->kind = kind;
    chore->owner = owner;
    return chore;
}

static void begin(Chore *chore);

static gboolean on_done(gpointer data)
{
    Chore *chore = data;
    void *task = g_steal_pointer(&chore->task);
    g_thread_join(g_steal_pointer(&chore->thread));
    if (!chore->cancelled)
        chore->kind->finish(chore->owner, task);
    chore->kind->free_task(task);
    if (chore->due)
        begin(chore);
    return G_SOURCE_REMOVE;
}

static gpointer work(gpointer data)
{
    Chore *chore = data;
    chore->kind->work(chore->task, &chore->cancelled);
    g_idle_add_full(G_PRIORITY_DEFAULT, on_done, chore, NULL);
    return NULL;
}

static void begin(Chore *chore)
{
    chore->due = chore->thread != NULL;
    if (chore->due)
        return;
    chore->cancelled = false;
    chore->task = chore->kind->prepare(chore->owner);
    if (chore->task)
        chore->thread = g_thread_new("chore", work, chore);
}

static void on_timer(gpointer chore)
{
    ((Chore *)chore)->timer = 0;
    begin(chore);
}

void chore_request(Chore *chore, guint milliseconds)
{
    if (!chore->timer)
        chore->timer = g_timeout_add_once(milliseconds, on_timer, chore);
}

void chore_cancel(Chore *chore)
{
    g_clear_handle_id(&chore->timer, g_source_remove);
    chore->due = false;
    chore->cancelled = true;
}

void chore_restart(Chore *chore, guint milliseconds)
{
    chore_cancel(chore);
    chore_request(chore, milliseconds);
}

void *chore_task(const Chore *chore)
{
    return chore->cancelled ? NULL : chore->task;
}

bool chore_is_busy(const Chore *chore)
{
    return chore->timer || chore->due || chore_task(chore);
}

void chore_free(Chore *chore)
{
    chore_cancel(chore);
    if (chore->thread) {
        g_thread_join(chore->thread);
        g_source_remove_by_user_data(chore);
        chore->kind->free_task(chore->task);
    }
    g_free(chore);
}
