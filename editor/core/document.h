/* A game that is being edited: its records, selection, history and file. What it returns is
 * borrowed, and lasts until the next change. */
#pragma once

#include "history.h"
#include "source.h"

typedef struct Document Document;

typedef enum {
    CHANGED_GAME = 1 << 0, /* its records, or which level is open */
    CHANGED_SELECTION = 1 << 1,
    CHANGED_FILE = 1 << 2, /* the path, what is saved, or the history */
    CHANGED_MARKS = 1 << 3,
    CHANGED_REFUSAL = 1 << 4, /* an edit was taken back, and document_refusal() says why */
} DocumentChange;

typedef void (*DocumentWatcher)(unsigned changes, void *data);

/* Takes the game, which counts as saved. `path` is NULL if it has no file yet. */
Document *document_new(GameRecord *game, const char *path);

/* The same for a game that no file holds. `checksum`, or NULL, is of the file that it grew from. */
Document *document_new_unsaved(GameRecord *game, const char *path, const char *checksum);

/* NULL, with problems, if the file is not a game. */
Document *document_open(const char *path, Problems *problems);
void document_free(Document *document);

/* The watcher must not change the document. */
void document_watch(Document *document, DocumentWatcher watcher, void *data);

const State *document_state(const Document *document);
const GameRecord *document_game(const Document *document);
const LevelRecord *document_level(const Document *document);
int document_level_index(const Document *document);

/* Absolute, or NULL. */
const char *document_path(const Document *document);

/* Of its file as it was last read or written, or NULL. */
const char *document_checksum(const Document *document);
const GameRecord *document_saved_game(const Document *document);

/* Whether it differs from what was last read or written. */
bool document_is_edited(const Document *document);

/* Whether closing it would lose something: it is edited, or its file no longer holds it. */
bool document_is_modified(const Document *document);
void document_set_stranded(Document *document, bool stranded);

/* Whether it has no file and no history, so that nothing is lost if another takes its place. */
bool document_is_blank(const Document *document);

/* On failure the document and the old file stay as they were. A game that is just as it was read
 * is written as the bytes that it was read from. In another folder, its images and sounds get new
 * paths. keeper_save() first sees to what the file holds now. */
bool document_save(Document *document, const char *path, GError **error);

/* Each puts another game in its place, as one step. A reloaded one is what its file now holds. */
void document_replace(Document *document, const char *name, const GameRecord *game);
void document_restore(Document *document, const char *name, const Source *source);
void document_reload(Document *document, const Source *source);

/* Selecting */

const Selection *document_selection(const Document *document);

/* Takes its own reference to the objects. */
void document_select(Document *document, Selection selection);

/* Takes the set. If the spawns in it are all of one wave, that is selected too. */
void document_select_objects(Document *document, IdSet *objects);
void document_select_nothing(Document *document);
void document_select_wave(Document *document, RecordId wave);
void document_select_type(Document *document, RecordId type);
void document_select_level(Document *document, RecordId level);

/* Selects the nearest thing that holds the record, and opens its level. */
void document_reveal(Document *document, RecordId record);

/* Opens the type's look for drawing, until anything but its shapes, or nothing, is selected. */
void document_select_look(Document *document, RecordId type);

/* The type whose look is being drawn, or NULL. */
const TypeRecord *document_look(const Document *document);

/* NULL if none is selected. */
const WaveRecord *document_wave(const Document *document);
const TypeRecord *document_type(const Document *document);

/* The selected objects' records, borrowed, in a new array. */
GPtrArray *document_objects(const Document *document);

/* Hiding and locking, which are not saved and not undone */

typedef enum { MARK_HIDDEN, MARK_LOCKED, MARK_KINDS } MarkKind;

/* For an object or a wave. What becomes hidden or locked leaves the selection. */
void document_mark(Document *document, MarkKind kind, RecordId id, bool on);
void document_unmark_all(Document *document, MarkKind kind);
bool document_has_mark(const Document *document, MarkKind kind, RecordId id);

/* These hold for the spawns of a marked wave too. */
bool document_is_hidden(const Document *document, RecordId id);
bool document_is_locked(const Document *document, RecordId id);

/* Whether the object can be selected, being neither of those; and which of the records can. */
bool document_offers(const Document *document, RecordId id);
IdSet *document_offered(const Document *document, const GPtrArray *records);

/* The game as marks_veil() gives it, for a preview. */
const GameRecord *document_shown_game(const Document *document);

/* Writing. Transactions nest, and the outermost makes one step under its name. */

void document_begin(Document *document, const char *name);

/* Transactions with the same `run`, and nothing else between them, make one step. */
void document_begin_run(Document *document, const char *name, uint64_t run);

/* Takes the game. */
void document_write(Document *document, GameRecord *game);

/* The outermost takes its edits back if the game could no longer be saved and opened again. */
void document_commit(Document *document);

/* Why the last transaction was taken back, or NULL. */
const char *document_refusal(const Document *document);

/* Goes back to where the outermost transaction began, and keeps it open: a drag starts each of its
 * moves from there, so errors never add up. */
void document_rewind(Document *document);

/* The same, but ends it. With none open it does nothing. */
void document_cancel(Document *document);
bool document_in_transaction(const Document *document);

/* In an open transaction, these only cancel it. */
void document_undo(Document *document);
void document_redo(Document *document);
const History *document_history(const Document *document);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Document, document_free)
