/* What the commands of `sortie` share. Each function that fails has already said why. */
#pragma once

#include "game.h"
#include "replay.h"
#include "world.h"

typedef enum { EXIT_FINE = 0, EXIT_FAULT = 1, EXIT_USAGE = 2 } Exit;

typedef struct Command Command;
struct Command {
    const char *name;
    const char *arguments, *summary; /* untranslated */
    Exit (*run)(const Command *command, char **words);
};

Exit check_command(const Command *command, char **words);
Exit fmt_command(const Command *command, char **words);
Exit run_command(const Command *command, char **words);
Exit bench_command(const Command *command, char **words);
Exit render_command(const Command *command, char **words);
Exit thumbnail_command(const Command *command, char **words);
Exit playtest_command(const Command *command, char **words);
Exit import_command(const Command *command, char **words);
Exit pack_command(const Command *command, char **words);

/* The options of every command that plays a level, for playback_start() to read. */
typedef struct {
    int level; /* from 1 */
    gint64 seed;
    char *input; /* a replay's path */
} PlayOptions;

enum { LEVEL_UNSAID = INT_MIN };
static const gint64 SEED_UNSAID = G_MININT64;

void play_options_clear(PlayOptions *options);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(PlayOptions, play_options_clear)

/* Reads the options, with those of `play` if it is given. Returns the files that were named: one,
 * or with `many` at least one. NULL for wrong usage. */
GStrv command_parse(const Command *command, char **words, const GOptionEntry *entries,
                    PlayOptions *play, bool many);

G_GNUC_PRINTF(2, 3)
Exit command_misused(const Command *command, const char *format, ...);

/* Reads the value of a required option as a time, and gives it in ticks; or NONE. */
int command_ticks(const Command *command, const char *option, const char *value);

/* Whether -o was given and spares the source, which could not be got back from the output. */
bool command_has_output(const Command *command, const char *source, const char *output);

void command_complain(const Problems *problems, const char *path);

/* Untranslated, as JSON has it. */
const char *status_word(Status status);

/* Adds the text that leads up to a number in JSON, and the number. */
void append_member(GString *out, const char *opening, double number);

/* To that file, or with no path to standard output. */
Exit command_output(const char *path, const void *bytes, size_t size);
