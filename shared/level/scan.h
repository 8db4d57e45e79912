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
