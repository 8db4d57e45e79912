/* Edits that follow from the field tables. Each is a transaction, and applies to all of `records`,
 * which are of one table. Changes to one key that follow each other make one step. */
#pragma once

#include "document.h"
#include "tree.h"

/* Within a transaction, changes the one record with that id. */
void edit_record(Document *document, RecordId id, Change change, void *data);

/* Within a transaction, adds to a list of the record with that id. Takes the item. */
void edit_append(Document *document, RecordId id, const char *key, void *item);

/* A reset is a step apart from the typing before it. */
enum { RESET_AXIS = -1 };

/* Opens the transaction for a change to a key, which the caller makes and commits. `records` may
 * lie in motions that `heirs`, spawns or NULL, inherit: each heir first gets its own. Returns the
 * records to change in their place, in a new list. */
GPtrArray *edit_begin_key(Document *document, const GPtrArray *records, const GPtrArray *heirs,
                          const Row *row, int axis);

/* The value is as in value.h. */
void edit_value(Document *document, const GPtrArray *records, const Row *row, const void *value);
void edit_number(Document *document, const GPtrArray *records, const Row *row, int axis,
                 double number);

/* Adds to each record's own number. */
void edit_step(Document *document, const GPtrArray *records, const Row *row, int axis, double by);
void edit_reset(Document *document, const GPtrArray *records, const Row *row);

/* Gives a ROW_RECORD a record of that table, which keeps the keys that it shares with the one
 * before; or adds one to a list. Whatever it requires is filled in, so that the file still reads.
 */
void edit_child(Document *document, const GPtrArray *records, const Row *row, const Table *table);

/* For the item at `index` in that list of each record. A copy follows its original. */
void edit_move_item(Document *document, const GPtrArray *records, const Row *row, int index,
                    int by);
void edit_copy_item(Document *document, const GPtrArray *records, const Row *row, int index);
void edit_remove_item(Document *document, const GPtrArray *records, const Row *row, int index);

/* Renames a wave, type, path, track or sound, and every reference follows. Fails if the name is
 * empty or taken. */
bool edit_rename(Document *document, const Record *record, const char *name, GError **error);
