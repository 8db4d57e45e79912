/* Describes the file format from its field tables, as a JSON Schema and as a page of the manual;
 * and the editor's keys from its command tables. */
#pragma once

#include "records.h"

/* What rewrites the files. */
#define MANUAL_COMMAND "meson compile -C build manual"

/* Every table that a game can hold, once each, and each before those within it. Unref it. */
GPtrArray *manual_tables(void);

/* Names the table in a link, as "motion-path". Free it. */
char *manual_anchor(const Table *table);

/* The default of a key as JSON, or NULL where leaving it out is not the same as any plain value.
 * Free it. */
char *manual_default(const Row *row);

/* Each gives the whole text of a file. Free it. */
GString *manual_schema(void);
GString *manual_reference(void);
GString *manual_shortcuts(void);
