/* What the editor and the player both ask of the desktop. */
#pragma once

#include "game.h"

#include <gtk/gtk.h>

/* program_init(), and what a window needs besides. Call it before anything else. */
void desktop_init(void);

/* Adds --version and the text of --help, and runs the application. */
int desktop_run(GApplication *application, const char *summary, int argc, char **argv);

/* The game's title, or else its file's name less the suffix. `path` may be NULL. Free it. */
char *desktop_title(const GameRecord *game, const char *path);

typedef struct {
    const char *title;
    GtkFileChooserAction action;
    const char *kind;     /* of file to list, for the user; NULL lists all */
    const char *patterns; /* of that kind, between spaces */
    const char *folder;   /* to start in, or NULL */
    const char *name;     /* to suggest when saving, or NULL */
    const char *suffix;   /* that a new file gets, unless its name fits `patterns`; or NULL */
} FileQuestion;

/* `path` is NULL if the user chose nothing. */
typedef void (*FileAnswer)(gpointer widget, const char *path);

/* Shows a file chooser over the widget's window. If the widget goes first, no answer comes. */
void desktop_choose_file(gpointer widget, const FileQuestion *question, FileAnswer answer);

/* A file with no path gives its address, so that using it fails with a message. Free it. */
char *desktop_path_of(GFile *file);
