#include "document.h"

#include "files.h"
#include "links.h"
#include "marks.h"
#include "quota.h"
#include "tree.h"

#include <glib/gi18n.h>

enum { HISTORY_BYTES = 256 << 20 };

/* Asking fills its caches, so it lies apart from a document that is only read. */
typedef struct {
    Marks marks[MARK_KINDS];
    GameRecord *shown;  /* or NULL */
    GPtrArray *objects; /* those selected, or NULL */
} Veil;

struct Document {
    State now;
    History *history;
    Veil *veil;

    GameRecord *saved; /* or NULL */
    char *checksum;
    bool stranded;
    Source original;        /* what was last read, from its file or from a version */
    const char *first_path; /* which the states from before it had a file go by */

    int depth; /* of open transactions */
    State base;
    char *name;
    uint64_t run, last_run; /* 0 for none */
    Quota quota;
    char *refusal;

    DocumentWatcher watcher;
    void *watcher_data;
};

static const char *intern_path(const char *path)
{
    g_autofree char *absolute = path ? file_absolute(path) : NULL;
    return g_intern_string(absolute);
}

Document *document_new(GameRecord *game, const char *path)
{
    Document *document = g_new0(Document, 1);
    const Record *level = game->levels->pdata[0];
    document->now = (State){game, {.objects = ids_new(), .level = level->id}, intern_path(path)};
    document->saved = record_ref(game);
    document->first_path = document->now.path;
    document->history = history_new(HISTORY_BYTES);
    document->veil = g_new0(Veil, 1);
    return document;
}

Document *document_new_unsaved(GameRecord *game, const char *path, const char *checksum)
{
    Document *document = document_new(game, path);
    g_clear_pointer(&document->saved, record_unref);
    document->checksum = g_strdup(checksum);
    return document;
}

Document *document_open(const char *path, Problems *problems)
{
    Source source = source_load(path, problems);
    if (!source.game)
        return NULL;
    Document *document = document_new(record_ref(source.game), path);
    document->checksum = source_checksum(source.bytes);
    document->original = source;
    return document;
}

void document_free(Document *document)
{
    state_assign(&document->now, &(State){0});
    state_assign(&document->base, &(State){0});
    record_unref(document->saved);
    for (int kind = 0; kind < MARK_KINDS; kind++)
        marks_clear(&document->veil->marks[kind]);
    record_unref(document->veil->shown);
    g_clear_pointer(&document->veil->objects, g_ptr_array_unref);
    g_free(document->veil);
    history_free(document->history);
    g_free(document->checksum);
    source_clear(&document->original);
    quota_clear(&document->quota);
    g_free(document->refusal);
    g_free(document->name);
    g_free(document);
}

void document_watch(Document *document, DocumentWatcher watcher, void *data)
{
    document->watcher = watcher;
    document->watcher_data = data;
}

static void tell(const Document *document, unsigned changes)
{
    if (document->watcher)
        document->watcher(changes, document->watcher_data);
}

static void go_to(Document *document, const State *state)
{
    const State *now = &document->now;
    bool same = state->game == now->game && state->selection.level == now->selection.level;
    if (state->game != now->game)
        g_clear_pointer(&document->veil->shown, record_unref);
    g_clear_pointer(&document->veil->objects, g_ptr_array_unref);
    state_assign(&document->now, state);
    tell(document, CHANGED_SELECTION | (same ? 0 : CHANGED_GAME));
}

const State *document_state(const Document *document)
{
    return &document->now;
}

const GameRecord *document_game(const Document *document)
{
    return document->now.game;
}

int document_level_index(const Document *document)
{
    guint index = 0;
    tree_list_find(document->now.game->levels, document->now.selection.level, &index);
    return (int)index;
}

const LevelRecord *document_level(const Document *document)
{
    return document->now.game->levels->pdata[document_level_index(document)];
}

const char *document_path(const Document *document)
{
    return document->now.path;
}

const char *document_checksum(const Document *document)
{
    return document->checksum;
}

const GameRecord *document_saved_game(const Document *document)
{
    return document->saved;
}

bool document_is_edited(const Document *document)
{
    return !tree_equal(document->now.game, document->saved);
}

bool document_is_modified(const Document *document)
{
    return document->stranded || document_is_edited(document);
}

void document_set_stranded(Document *document, bool stranded)
{
    document->stranded = stranded;
    tell(document, CHANGED_FILE);
}

bool document_is_blank(const Document *document)
{
    return !document->now.path && document->saved && !history_undo_name(document->history) &&
           !history_redo_name(document->history);
}

/* The state's game, with its images and sounds named from that file. */
static GameRecord *game_at(const Document *document, const State *state, const char *path)
{
    const char *from = state->path ? state->path : document->first_path;
    return from && from != path ? links_rebase(state->game, from, path) : record_ref(state->game);
}

static void count_as_saved(Document *document, const Source *source)
{
    record_unref(document->saved);
    document->saved = record_ref(source->game);
    g_free(document->checksum);
    document->checksum = source_checksum(source->bytes);
    document->last_run = 0;
    document_set_stranded(document, false);
}

bool document_save(Document *document, const char *path, GError **error)
{
    path = intern_path(path);
    g_autoptr(GameRecord) game = game_at(document, &document->now, path);
    g_auto(Source) source = tree_equal(game, document->original.game)
                                ? (Source){record_ref(game), g_bytes_ref(document->original.bytes)}
                                : source_write(game, error);
    if (!source.game || !file_write(path, g_bytes_get_data(source.bytes, NULL),
                                    g_bytes_get_size(source.bytes), error))
        return false;
    if (!document->first_path)
        document->first_path = path;
    if (path != document->now.path)
        go_to(document, &(State){game, document->now.selection, path});
    count_as_saved(document, &source);
    return true;
}

/* Its records have ids of their own, so only the open level's place in the list carries over. It
 * has been read from a file, so there is no quota to check. */
void document_replace(Document *document, const char *name, const GameRecord *game)
{
    document_cancel(document);
    if (tree_equal(game, document->now.game))
        return;
    guint index = MIN((guint)document_level_index(document), game->levels->len - 1);
    const Record *level = game->levels->pdata[index];
    g_autoptr(IdSet) none = ids_new();
    State next = {(GameRecord *)game, {.objects = none, .level = level->id}, document->now.path};
    history_push(document->history, name, &document->now, &next, false);
    document->last_run = 0;
    go_to(document, &next);
    tell(document, CHANGED_FILE);
}

void document_restore(Document *document, const char *name, const Source *source)
{
    document_replace(document, name, source->game);
    source_clear(&document->original);
    document->original = source_copy(source);
}

void document_reload(Document *document, const Source *source)
{
    document_restore(document, _("Reload"), source);
    count_as_saved(document, source);
}

const Selection *document_selection(const Document *document)
{
    return &document->now.selection;
}

void document_select(Document *document, Selection selection)
{
    if (document->depth == 0)
        document->last_run = 0;
    go_to(document, &(State){document->now.game, selection, document->now.path});
}

static void add_chosen(GPtrArray *chosen, const GPtrArray *records, IdSet *ids)
{
    for (guint i = 0; i < records->len && chosen->len < ids_count(ids); i++)
        if (ids_has(ids, ((const Record *)records->pdata[i])->id))
            g_ptr_array_add(chosen, records->pdata[i]);
}

static GPtrArray *find_objects(const Document *document)
{
    const LevelRecord *level = document_level(document);
    IdSet *ids = document->now.selection.objects;
    GPtrArray *chosen = g_ptr_array_new();
    if (document_look(document))
        add_chosen(chosen, document_look(document)->look->shapes, ids);
    for (guint i = 0; i < level_spawn_lists(level); i++)
        add_chosen(chosen, level_spawns(level, i), ids);
    add_chosen(chosen, level->walls, ids);
    add_chosen(chosen, level->tracks, ids);
    add_chosen(chosen, level->paths, ids);
    add_chosen(chosen, document->now.game->paths, ids);
    return chosen;
}

GPtrArray *document_objects(const Document *document)
{
    Veil *veil = document->veil;
    if (!veil->objects)
        veil->objects = find_objects(document);
    return g_ptr_array_copy(veil->objects, NULL, NULL);
}

static void deselect_unreachable(Document *document)
{
    g_autoptr(GPtrArray) objects = document_objects(document);
    g_autoptr(IdSet) kept = document_offered(document, objects);
    Selection selection = document->now.selection;
    selection.objects = kept;
    document_select(document, selection);
}

void document_mark(Document *document, MarkKind kind, RecordId id, bool on)
{
    marks_set(&document->veil->marks[kind], id, on);
    g_clear_pointer(&document->veil->shown, record_unref);
    if (on && ids_count(document->now.selection.objects) > 0)
        deselect_unreachable(document);
    tell(document, CHANGED_GAME | CHANGED_MARKS);
}

void document_unmark_all(Document *document, MarkKind kind)
{
    marks_clear(&document->veil->marks[kind]);
    g_clear_pointer(&document->veil->shown, record_unref);
    tell(document, CHANGED_GAME | CHANGED_MARKS);
}

bool document_has_mark(const Document *document, MarkKind kind, RecordId id)
{
    return marks_own(&document->veil->marks[kind], id);
}

bool document_is_hidden(const Document *document, RecordId id)
{
    return marks_cover(&document->veil->marks[MARK_HIDDEN], document->now.game, id);
}

bool document_is_locked(const Document *document, RecordId id)
{
    return marks_cover(&document->veil->marks[MARK_LOCKED], document->now.game, id);
}

bool document_offers(const Document *document, RecordId id)
{
    return !document_is_hidden(document, id) && !document_is_locked(document, id);
}

IdSet *document_offered(const Document *document, const GPtrArray *records)
{
    IdSet *ids = ids_new();
    for (guint i = 0; i < records->len; i++) {
        RecordId id = ((const Record *)records->pdata[i])->id;
        if (document_offers(document, id))
            ids_add(ids, id);
    }
    return ids;
}

const GameRecord *document_shown_game(const Document *document)
{
    Veil *veil = document->veil;
    if (!veil->shown)
        veil->shown = marks_veil(&veil->marks[MARK_HIDDEN], document->now.game);
    return veil->shown;
}

void document_begin(Document *document, const char *name)
{
    document_begin_run(document, name, 0);
}

void document_begin_run(Document *document, const char *name, uint64_t run)
{
    if (document->depth++ > 0)
        return;
    state_assign(&document->base, &document->now);
    g_free(document->name);
    document->name = g_strdup(name);
    document->run = run;
}

void document_write(Document *document, GameRecord *game)
{
    g_assert(document->depth > 0);
    go_to(document, &(State){game, document->now.selection, document->now.path});
    record_unref(game);
}

void document_commit(Document *document)
{
    g_assert(document->depth > 0);
    if (--document->depth > 0)
        return;
    g_clear_pointer(&document->refusal, g_free);
    bool changed = !tree_equal(document->base.game, document->now.game);
    if (changed)
        document->refusal = quota_check(&document->quota, document->base.game, document->now.game);
    if (document->refusal) {
        go_to(document, &document->base);
    } else if (changed) {
        bool extend = document->run != 0 && document->run == document->last_run;
        history_push(document->history, document->name, &document->base, &document->now, extend);
        document->last_run = document->run;
    }
    state_assign(&document->base, &(State){0});
    tell(document, CHANGED_FILE | (document->refusal ? CHANGED_REFUSAL : 0));
}

const char *document_refusal(const Document *document)
{
    return document->refusal;
}

void document_rewind(Document *document)
{
    g_assert(document->depth > 0);
    if (!state_equal(&document->now, &document->base))
        go_to(document, &document->base);
}

void document_cancel(Document *document)
{
    if (document->depth == 0)
        return;
    document_rewind(document);
    document->depth = 1;
    document_commit(document);
}

bool document_in_transaction(const Document *document)
{
    return document->depth > 0;
}

static void travel(Document *document, const State *(*step)(History *))
{
    const State *state = document->depth == 0 ? step(document->history) : NULL;
    document_cancel(document);
    if (!state)
        return;
    document->last_run = 0;
    g_autoptr(GameRecord) game = game_at(document, state, document->now.path);
    go_to(document, &(State){game, state->selection, document->now.path});
    tell(document, CHANGED_FILE);
}

void document_undo(Document *document)
{
    travel(document, history_undo);
}

void document_redo(Document *document)
{
    travel(document, history_redo);
}

const History *document_history(const Document *document)
{
    return document->history;
}
