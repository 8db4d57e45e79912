/* A page of the manual, read from Markdown into a flat list of blocks. */
#pragma once

#include <glib.h>

typedef enum { HELP_PARAGRAPH, HELP_HEADING, HELP_CODE, HELP_PICTURE, HELP_CELL } HelpKind;

typedef struct {
    HelpKind kind;
    GString *markup;
    GString *plain;
    char *target;    /* a heading's anchor, a picture's file, or else the first link; or NULL */
    char *bullet;    /* what leads the first block of a list's item, or NULL */
    int depth;       /* of a heading, or of the lists that anything else is in */
    int row, column; /* of a cell; the heads are row 0 */
} HelpBlock;

/* The HelpBlocks of a page such as "editor.md", or NULL if it cannot be read. Unref it. */
GPtrArray *help_read(const char *page, GError **error);

/* The path of a page or a picture. Free it. */
char *help_path(const char *name);
