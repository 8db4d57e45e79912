/* Text to a JSON tree. json-c does the parsing, after one scan for what it would let through in
 * silence or choke on: a key given twice, text after the end, and more values than memory holds. */
#pragma once

#include "json-limits.h"
#include "problems.h"

#include <json.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(json_object, json_object_put)

/* NULL, with an error that gives the line and column, unless the text is one JSON value in UTF-8.
 * It takes a byte order mark, comments and trailing commas. A number that JSON does not allow,
 * such as +1 or .5, comes as a string. */
json_object *scan_json(const char *text, size_t size, Problems *problems);

/* A tree takes thirty times the memory of its text, and most of a large file is lists of small
 * objects. So these can be left out of the tree, with a null for each, and parsed as they are
 * wanted. */
typedef struct Pieces Pieces;

/* As scan_json(), but it does not say what is wrong. `pieces` is set in any case. */
json_object *scan_json_in_pieces(const char *text, size_t size, Pieces **pieces);

/* In the order of the text. It lasts until the next call. NULL for one that is not JSON, or if
 * there are no more. */
json_object *pieces_next(Pieces *pieces);

void pieces_free(Pieces *pieces);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Pieces, pieces_free)

/* Reads a finite number, whether or not it is in quotes. */
bool scan_number(json_object *json, double *number);

/* Moves past a byte order mark, if the text has one. */
void scan_skip_mark(const char **text, size_t *size);
