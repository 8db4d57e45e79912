/* The field tables: one constant row for each key of the format. Reading, writing, range checks,
 * the schema, the reference page and the inspector are all driven by them. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* What a key holds, and the C type of its member. From ROW_TEXT on, that is a pointer. */
typedef enum {
    ROW_NUMBER, /* double */
    ROW_WHOLE,  /* int */
    ROW_BOOL,   /* bool */
    ROW_WORD,   /* an enum: an index into `words` */
    ROW_WORDS,  /* unsigned: bit i stands for words[i] */
    ROW_COLOR,  /* Color */
    ROW_VEC,    /* Vec; the default and the range hold for each axis */
    ROW_TEXT,   /* GRefString *, or NULL; `target` says what it names */
    ROW_COLORS, /* GArray * of Color */
    ROW_POINTS, /* GArray * of Vec */
    ROW_RECORD, /* a record of `table`, or of one of its variants */
    ROW_LIST,   /* GPtrArray * of records of `table` */
    ROW_MAP,    /* the same, written as an object by the records' names */
} RowKind;

typedef enum {
    ROW_REQUIRED = 1 << 0,
    ROW_OPTIONAL = 1 << 1,  /* a record that is NULL unless given; others are always there */
    ROW_RARE = 1 << 2,      /* an inspector may fold it away */
    ROW_PROSE = 1 << 3,     /* text of several lines */
    ROW_HIDDEN = 1 << 4,    /* about the file, and not for an inspector */
    ROW_LINE_EACH = 1 << 5, /* a list or map that is saved one record to a line */
} RowFlag;

typedef enum {
    TARGET_NOTHING,
    TARGET_TYPE,
    TARGET_PATH, /* or a track */
    TARGET_WAVE,
    TARGET_SOUND, /* the empty name is silence */
    TARGET_IMAGE_FILE,
    TARGET_SOUND_FILE,
} Target;

typedef struct {
    const char *word, *label;
} Word;

typedef struct Table Table;

/* Labels, help, units and `absent` are untranslated: pass them through gettext. */
typedef struct {
    const char *key;
    RowKind kind;
    size_t offset;
    const char *label, *help;
    double initial;     /* the default, of a number, bool, word, colour or vector */
    const char *absent; /* if the default is no real value, such as NAN or NULL: what that means */
    double min, max;    /* of a number, or of the length of an array */
    const char *unit;
    unsigned flags;
    Target target;
    const Word *words; /* ends with an empty one */
    const Table *table;
} Row;

/* A table with `variants` stands for a choice: each of its records has one of those as its table,
 * named in the file by `kind`. The first is the default, if the rows of it all have one. */
struct Table {
    const char *name; /* for a variant, its `kind` */
    const char *label, *help;
    size_t size;
    const Row *rows; /* in saved order; `note` is last, but for the lists of a block */
    int row_count;
    bool block;                   /* saved one key to a line */
    const Table *const *variants; /* ends with NULL */
    const Table *choice;          /* of a variant: the table that lists it */
    int tag;                      /* of a variant: its enum in the stage */
};

#define EACH_ROW(row, table)                                                                       \
    for (const Row *(row) = (table)->rows; (row) && (row) < (table)->rows + (table)->row_count;    \
         (row)++)

/* The row with that key, in any letter case, or NULL. */
const Row *table_row(const Table *table, const char *key);
