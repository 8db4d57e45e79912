#include "art-watch.h"

#include "assets.h"
#include "chore.h"
#include "links.h"

enum { LOOK_MILLISECONDS = 1000 };

struct ArtWatch {
    const Document *document;
    void (*on_change)(void *data);
    void *data;
    Chore *chore;

    /* The chore's thread alone uses these. */
    GameRecord *game;  /* whose files were noted last, or NULL */
    GHashTable *signs; /* by reference */
};

typedef struct {
    ArtWatch *watch;
    GameRecord *game;
    const char *path;
    bool changed;
} Round;

static void *prepare(void *data)
{
    ArtWatch *watch = data;
    Round round = {watch, record_ref(document_game(watch->document)),
                   document_path(watch->document), false};
    return g_memdup2(&round, sizeof round);
}

/* None is ever forgotten, since the renderer may still hold its image. */
static void note_files(GHashTable *signs, const GameRecord *game)
{
    g_autoptr(GPtrArray) files = links_files(game);
    for (guint i = 0; i < files->len; i++)
        if (!g_hash_table_contains(signs, files->pdata[i]))
            g_hash_table_insert(signs, g_strdup(files->pdata[i]), NULL);
}

static void work(void *data, const atomic_bool *cancelled)
{
    Round *round = data;
    ArtWatch *watch = round->watch;
    g_autoptr(Assets) assets = assets_new(round->path);
    if (round->game != watch->game)
        note_files(watch->signs, round->game);
    GHashTableIter each;
    g_hash_table_iter_init(&each, watch->signs);
    for (gpointer reference, old; g_hash_table_iter_next(&each, &reference, &old);) {
        char *sign = assets_sign(assets, reference);
        round->changed |= old && g_strcmp0(old, sign) != 0;
        g_hash_table_iter_replace(&each, sign);
    }
    record_unref(watch->game);
    watch->game = record_ref(round->game);
}

static void finish(void *data, void *task)
{
    ArtWatch *watch = data;
    chore_request(watch->chore, LOOK_MILLISECONDS);
    if (((Round *)task)->changed)
        watch->on_change(watch->data);
}

static void round_free(gpointer round)
{
    record_unref(((Round *)round)->game);
    g_free(round);
}

ArtWatch *art_watch_new(const Document *document, void (*on_change)(void *data), void *data)
{
    static const ChoreKind kind = {prepare, work, finish, round_free};
    ArtWatch *watch = g_new(ArtWatch, 1);
    *watch = (ArtWatch){document, on_change, data, chore_new(&kind, watch),
                        .signs = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free)};
    chore_request(watch->chore, 0);
    return watch;
}

void art_watch_free(ArtWatch *watch)
{
    chore_free(watch->chore);
    record_unref(watch->game);
    g_hash_table_unref(watch->signs);
    g_free(watch);
}
