/* Text to records, by their field tables. */
#pragma once

#include "problems.h"

/* A record of `table`, or NULL with an error for each fault. If the table has a row "sortie", a
 * higher number there than it allows is reported alone, as a file from a newer version.
 * `problems` must hold no error yet, since a repeated one would not count. */
void *record_read(const Table *table, const char *text, size_t size, Problems *problems);
void *record_load(const Table *table, const char *path, Problems *problems);

/* A file's bytes, or NULL with an error. */
GBytes *record_load_bytes(const char *path, Problems *problems);

/* Reads one key of an unshared record. After an error, the key holds nothing of use. */
struct json_object;
bool record_read_key(void *record, const Row *row, struct json_object *json, Problems *problems);
