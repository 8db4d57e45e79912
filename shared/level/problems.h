/* What is wrong with a file, each thing with its place and its cause. */
#pragma once

#include "record.h"

/* Past this many of one severity, further problems are only counted. */
enum { MOST_PROBLEMS = 100 };

typedef enum { SEVERITY_ERROR, SEVERITY_WARNING } Severity;

typedef struct {
    Severity severity;
    const char *code; /* for programs; never translated */
    char *where;      /* a JSON Pointer; empty for the file as a whole */
    int line, column; /* from 1, for a fault in the text itself; else 0 */
    RecordId record;  /* at fault, or 0 if the file could not be read */
    char *message;
} Problem;

typedef struct {
    GPtrArray *list; /* of Problem */
    int errors, warnings;
} Problems;

Problems *problems_new(void);
void problems_free(Problems *problems);

/* If the list has no room for another, counts one and says so: there is no need to describe it. */
bool problems_overflow(Problems *problems, Severity severity);

/* Takes the problem's `where` and `message`. One that is there already is dropped. */
void problems_add(Problems *problems, Problem problem);

/* Adds a problem with `key` of a record within `root`, or with the whole record if that is NULL.
 * With no `problems`, it does nothing. */
G_GNUC_PRINTF(7, 8)
void problems_report(Problems *problems, Severity severity, const char *code, const void *root,
                     const void *record, const char *key, const char *format, ...);

/* As "FILE:LINE:COLUMN: ..." or "FILE: WHERE: ...". Free it. */
char *problem_describe(const Problem *problem, const char *file);

/* All of them in that form, one to a line. Free it. */
char *problems_describe(const Problems *problems, const char *file);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Problems, problems_free)
