/* What an import tells its user: the first thing that stopped it, or else all that it left out. */
#pragma once

#include "problems.h"

typedef struct {
    Problems *problems;
    bool failed;
    size_t spent;
    GPtrArray *topics;   /* in the order met */
    GHashTable *by_text; /* the same */
} Report;

Report report_start(Problems *problems);

/* Unless it has failed, adds one warning for each topic. */
void report_finish(Report *report);

/* Returns false. */
G_GNUC_PRINTF(3, 4)
bool report_fail(Report *report, const char *code, const char *format, ...);

/* Lists an item, which may be NULL, under a topic. */
G_GNUC_PRINTF(3, 4)
void report_add(Report *report, const char *item, const char *topic_format, ...);

/* Counts bytes that the game will take, and fails past the size of a file. A template is copied for
 * each use, so that a small map could otherwise fill the memory. */
bool report_spend(Report *report, size_t bytes);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Report, report_finish)
