#include "keeper.h"

#include "chore.h"
#include "files.h"
#include "lookout.h"
#include "pack.h"
#include "versions.h"

#include <glib/gi18n.h>

/* The delay leaves two seconds of the three that are promised for writing a large game. */
enum { DRAFT_MILLISECONDS = 1000 };

struct Keeper {
    Document *document;
    const KeeperHooks *hooks;
    void *data;
    Lookout *lookout; /* NULL once dismissed */
    Chore *chore;
    Draft *draft;        /* or NULL. While a round is under way it is that thread's */
    GameRecord *drafted; /* what the draft holds, or NULL */
    bool failing;        /* so that the user is told once */
};

typedef struct {
    Draft *draft;
    GameRecord *game;
    GError *error;
} Round;

static void report(const Keeper *keeper, const char *what, const GError *error)
{
    g_autofree char *text = g_strdup_printf("%s: %s", what, error->message);
    keeper->hooks->on_trouble(keeper->data, text);
}

static void discard_draft(Keeper *keeper)
{
    g_clear_pointer(&keeper->draft, draft_discard);
    g_clear_pointer(&keeper->drafted, record_unref);
}

static void *prepare(void *data)
{
    Keeper *keeper = data;
    const GameRecord *game = document_game(keeper->document);
    if (!document_is_modified(keeper->document)) {
        discard_draft(keeper);
        return NULL;
    }
    if (game == keeper->drafted)
        return NULL;
    if (!keeper->draft)
        keeper->draft = draft_new(keeper->document);
    g_clear_pointer(&keeper->drafted, record_unref);
    Round round = {keeper->draft, record_ref(game), NULL};
    return g_memdup2(&round, sizeof round);
}

static void work(void *data, const atomic_bool *cancelled)
{
    Round *round = data;
    draft_write(round->draft, round->game, &round->error);
}

static void finish(void *data, void *task)
{
    Keeper *keeper = data;
    const Round *round = task;
    if (round->error && !keeper->failing)
        report(keeper, _("Changes cannot be kept safe from a crash"), round->error);
    keeper->failing = round->error != NULL;
    if (keeper->failing)
        keeper_follow(keeper);
    else
        keeper->drafted = record_ref(round->game);
}

static void round_free(gpointer data)
{
    Round *round = data;
    record_unref(round->game);
    g_clear_error(&round->error);
    g_free(round);
}

static const ChoreKind drafting = {prepare, work, finish, round_free};

/* Waits for a round that is under way, so that the draft is this thread's again. */
static void halt_drafting(Keeper *keeper)
{
    chore_free(keeper->chore);
    keeper->chore = chore_new(&drafting, keeper);
}

static void drop_draft(Keeper *keeper)
{
    halt_drafting(keeper);
    discard_draft(keeper);
}

void keeper_follow(Keeper *keeper)
{
    if (keeper->lookout)
        chore_request(keeper->chore, DRAFT_MILLISECONDS);
}

void keeper_flush(Keeper *keeper)
{
    halt_drafting(keeper);
    Round *round = keeper->lookout ? prepare(keeper) : NULL;
    if (round) {
        work(round, NULL);
        round_free(round);
    }
}

static Outside absorb(Keeper *keeper, const Sighting *sighting)
{
    Document *document = keeper->document;
    if (sighting->source.game && !document_is_edited(document)) {
        document_reload(document, &sighting->source);
        drop_draft(keeper);
        return OUTSIDE_RELOADED;
    }
    document_set_stranded(document, !sighting->back);
    keeper_follow(keeper);
    if (sighting->back)
        return OUTSIDE_BACK;
    if (sighting->source.game)
        return OUTSIDE_CONFLICT;
    return sighting->gone ? OUTSIDE_GONE : OUTSIDE_BROKEN;
}

static bool on_sighting(const Sighting *sighting, void *data)
{
    Keeper *keeper = data;
    if (document_in_transaction(keeper->document) || !keeper->hooks->make_ready(keeper->data))
        return false;
    keeper->hooks->on_outside(keeper->data, absorb(keeper, sighting), sighting->problems);
    return true;
}

Keeper *keeper_new(Document *document, Draft *draft, const KeeperHooks *hooks, void *data)
{
    Keeper *keeper = g_new(Keeper, 1);
    *keeper = (Keeper){document,
                       hooks,
                       data,
                       lookout_new(document, on_sighting, keeper),
                       chore_new(&drafting, keeper),
                       .draft = draft};
    keeper_follow(keeper);
    return keeper;
}

void keeper_dismiss(Keeper *keeper)
{
    g_clear_pointer(&keeper->lookout, lookout_free);
    drop_draft(keeper);
}

void keeper_free(Keeper *keeper)
{
    keeper_flush(keeper);
    g_clear_pointer(&keeper->lookout, lookout_free);
    g_clear_pointer(&keeper->draft, draft_release);
    record_unref(keeper->drafted);
    chore_free(keeper->chore);
    g_free(keeper);
}

/* The document and its file are alike again. */
static void start_afresh(Keeper *keeper)
{
    drop_draft(keeper);
    if (keeper->lookout)
        lookout_restart(keeper->lookout);
}

static bool is_own_file(const Document *document, const char *path)
{
    return document_path(document) && file_is_same(path, document_path(document));
}

/* By its content, so that neither dates nor a look that is not due yet can mislead. `bytes` is NULL
 * if the file cannot be read. */
static bool is_as_known(const Document *document, GBytes *bytes)
{
    g_autofree char *checksum = bytes ? source_checksum(bytes) : NULL;
    return checksum && g_strcmp0(checksum, document_checksum(document)) == 0;
}

/* NULL with no error if there is no file to replace. */
static GBytes *read_old(const char *path, GError **error)
{
    return g_file_test(path, G_FILE_TEST_IS_REGULAR) ? file_read(path, error) : NULL;
}

SaveResult keeper_save(Keeper *keeper, const char *path, bool insist, GError **error)
{
    Document *document = keeper->document;
    g_autoptr(GError) unkept = NULL;
    g_autoptr(GBytes) old = read_old(path, &unkept);
    bool known = is_as_known(document, old);
    if ((old || unkept) && !known && !insist && is_own_file(document, path))
        return SAVE_CONFLICT;
    if (old)
        versions_keep(path, old, known ? document_saved_game(document) : NULL, &unkept);
    /* The user agreed to replace another's work on the promise that it is kept. */
    if (insist && unkept) {
        g_propagate_prefixed_error(error, g_steal_pointer(&unkept),
                                   "%s: ", _("what the file holds now cannot be kept"));
        return SAVE_FAILED;
    }
    if (!document_save(document, path, error))
        return SAVE_FAILED;
    start_afresh(keeper);
    if (unkept)
        report(keeper, _("Saved, but the version before could not be kept"), unkept);
    return SAVE_DONE;
}

bool keeper_export(Keeper *keeper, const char *path, GError **error)
{
    if (is_own_file(keeper->document, path)) {
        g_set_error_literal(error, G_FILE_ERROR, G_FILE_ERROR_EXIST,
                            _("that is the game's own file; choose another name"));
        return false;
    }
    g_autoptr(Assets) assets = assets_new(document_path(keeper->document));
    g_autoptr(GameRecord) packed = game_pack(document_game(keeper->document), assets, error);
    g_autoptr(GBytes) old = packed ? read_old(path, NULL) : NULL;
    if (old)
        versions_keep(path, old, NULL, NULL);
    return packed && game_save(packed, path, error);
}

bool keeper_reload(Keeper *keeper, Problems *problems)
{
    g_auto(Source) source = source_load(document_path(keeper->document), problems);
    if (!source.game)
        return false;
    document_reload(keeper->document, &source);
    start_afresh(keeper);
    return true;
}
