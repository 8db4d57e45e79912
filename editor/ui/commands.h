/* The window's commands, in groups. Their tables drive the keys, the command search and the list of
 * shortcuts. */
#pragma once

#include "window.h"

/* When a command's keys act; only ALWAYS includes the welcome page. They come after the focused
 * widget has had its turn. */
typedef enum { ANYWHERE, NOT_IN_TEXT, ALSO_IN_PLAY, ONLY_IN_PLAY, ALWAYS } KeyScope;

typedef struct {
    const char *label;  /* untranslated */
    const char *action; /* detailed */
    const char *keys;   /* as a GtkShortcutTrigger, or NULL */
    KeyScope scope;
} Command;

typedef struct {
    const char *title; /* untranslated */
    const Command *commands;
    int command_count;
    const GActionEntry *actions; /* of the window, which is their data */
    int action_count;
    void (*update)(SortieWindow *window); /* brings the actions' states up to date; or NULL */
} CommandGroup;

#define COUNTED(array) array, G_N_ELEMENTS(array)

/* The index of an action's target among those words, or 0. */
int target_index(GVariant *target, const char *const *words, int count);

extern const CommandGroup file_commands, game_commands, edit_commands, canvas_commands;
extern const CommandGroup save_commands, recovery_commands, export_commands;
extern const CommandGroup list_commands, time_commands, play_commands, window_commands;
extern const CommandGroup clipboard_commands, arrange_commands, line_commands;

/* Ends with NULL. */
extern const CommandGroup *const command_groups[];

void commands_install(SortieWindow *window);
void commands_update(SortieWindow *window);

/* Gives each item of a GMenu, and of those within it, the keys of its command to show. */
void menu_show_keys(GMenuModel *menu);

/* The first of its keys, or NULL. Free it. */
char *command_first_keys(const Command *command);

/* Returns whether the command could be used. */
bool command_run(const Command *command, SortieWindow *window);
