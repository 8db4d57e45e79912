#include "command.h"

#include "files.h"
#include "json-text.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <locale.h>
#include <stdio.h>

enum { MOST_SECONDS = 86400, LEVEL_UNSAID = INT_MIN };
static const gint64 SEED_UNSAID = G_MININT64;

void play_options_clear(PlayOptions *options)
{
    g_free(options->input);
}

Exit command_misused(const Command *command, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_printerr("sortie %s: %s\n", command->name, message);
    g_printerr(_("Try \"sortie %s --help\".\n"), command->name);
    return EXIT_USAGE;
}

static void add_play_options(GOptionContext *context, PlayOptions *play)
{
    *play = (PlayOptions){.level = LEVEL_UNSAID, .seed = SEED_UNSAID};
    const GOptionEntry entries[] = {
        {"level", 0, 0, G_OPTION_ARG_INT, &play->level, N_("The level to play, from 1"), "N"},
        {"seed", 0, 0, G_OPTION_ARG_INT64, &play->seed, N_("The seed of chance (0)"), "N"},
        {"input", 0, 0, G_OPTION_ARG_FILENAME, &play->input, N_("Take the input from a replay"),
         N_("REPLAY")},
        G_OPTION_ENTRY_NULL,
    };
    g_option_context_add_main_entries(context, entries, GETTEXT_PACKAGE);
}

/* JSON is for scripts, so the messages in it are the same in every locale. */
static void settle_locale(const GOptionEntry *entries)
{
    for (const GOptionEntry *entry = entries; entry->long_name; entry++) {
        if (g_str_equal(entry->long_name, "json") && *(const gboolean *)entry->arg_data) {
            setlocale(LC_MESSAGES, "C");
            setlocale(LC_NUMERIC, "C");
        }
    }
}

GStrv command_parse(const Command *command, char **words, const GOptionEntry *entries,
                    PlayOptions *play, bool many)
{
    g_auto(GStrv) files = NULL;
    const GOptionEntry rest[] = {
        {G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &files, NULL, NULL},
        G_OPTION_ENTRY_NULL,
    };
    g_autofree char *usage = g_strdup_printf("sortie %s", command->name);
    g_set_prgname(usage);
    g_autoptr(GOptionContext) context = g_option_context_new(_(command->arguments));
    g_option_context_set_summary(context, _(command->summary));
    g_option_context_add_main_entries(context, entries, GETTEXT_PACKAGE);
    g_option_context_add_main_entries(context, rest, NULL);
    if (play)
        add_play_options(context, play);

    g_auto(GStrv) unread = g_strdupv(words);
    g_autoptr(GError) error = NULL;
    if (!g_option_context_parse_strv(context, &unread, &error))
        command_misused(command, "%s", error->message);
    else if (!files)
        command_misused(command, _("name a file"));
    else if (files[1] && !many)
        command_misused(command, _("name only one file"));
    else {
        settle_locale(entries);
        return g_steal_pointer(&files);
    }
    return NULL;
}

int command_ticks(const Command *command, const char *option, const char *value)
{
    double seconds = 0;
    if (value && json_parse_number(value, &seconds) && seconds >= 0 && seconds <= MOST_SECONDS)
        return ticks_of(seconds);
    command_misused(command, _("%s needs a number of seconds from 0 to %d, such as 2.5"), option,
                    MOST_SECONDS);
    return NONE;
}

static bool is_same_file(const char *one, const char *other)
{
    GStatBuf a, b;
    return g_stat(one, &a) == 0 && g_stat(other, &b) == 0 && S_ISREG(a.st_mode) &&
           a.st_dev == b.st_dev && a.st_ino == b.st_ino;
}

bool command_has_output(const Command *command, const char *source, const char *output)
{
    if (!output)
        command_misused(command, _("name the file to write with -o"));
    else if (is_same_file(source, output))
        command_misused(command, _("-o names the file that is read; choose another"));
    else
        return true;
    return false;
}

void command_complain(const Problems *problems, const char *path)
{
    g_autofree char *name = g_filename_display_name(path);
    g_autofree char *text = problems_describe(problems, name);
    if (*text)
        fprintf(stderr, "%s\n", text);
}

Exit command_output(const char *path, const void *bytes, size_t size)
{
    g_autoptr(GError) error = NULL;
    if (path ? file_write(path, bytes, size, &error)
             : fwrite(bytes, 1, size, stdout) == size && fflush(stdout) == 0)
        return EXIT_FINE;
    const char *cause = error ? error->message : g_strerror(errno);
    fprintf(stderr, _("%s: cannot write: %s\n"), path ? path : _("standard output"), cause);
    return EXIT_FAULT;
}

static GameRecord *load_playable(const char *path)
{
    g_autoptr(Problems) problems = problems_new();
    g_autoptr(GameRecord) game = game_load(path, problems);
    if (game)
        game_check(game, NULL, problems);
    command_complain(problems, path);
    return problems->errors == 0 ? g_steal_pointer(&game) : NULL;
}

static Replay *load_replay(const char *path, const GameRecord *game)
{
    g_autoptr(Problems) problems = problems_new();
    g_autoptr(GError) error = NULL;
    g_autoptr(Replay) replay = replay_load(path, problems);
    if (replay && !replay_suits(replay, game, &error))
        problems_report(problems, SEVERITY_ERROR, "version", game, game, NULL, "%s",
                        error->message);
    command_complain(problems, path);
    return problems->errors == 0 ? g_steal_pointer(&replay) : NULL;
}

/* The first that was played in that level, or NULL. */
static const Leg *find_leg(const Replay *replay, int level)
{
    EACH (const Leg, leg, replay->legs)
        if (leg->level == NONE || level == NONE || leg->level == level)
            return leg;
    return NULL;
}

/* A recorded leg brings its own level and start, which the options must not contradict. */
static Exit follow_replay(Playback *play, const Command *command, const PlayOptions *options)
{
    const Leg *leg = find_leg(play->replay, options->level == LEVEL_UNSAID ? NONE : play->level);
    if (!leg)
        return command_misused(command, _("the replay was not played in level %d"), options->level);
    play->leg = leg;
    if (leg->level == NONE)
        return EXIT_FINE;
    if (options->seed != SEED_UNSAID && play->options.seed != leg->options.seed)
        return command_misused(command, _("the replay was played with another seed"));
    play->level = leg->level;
    play->options = leg->options;
    return EXIT_FINE;
}

Exit playback_start(Playback *play, const Command *command, const char *path,
                    const PlayOptions *options)
{
    play->game = load_playable(path);
    if (!play->game)
        return EXIT_FAULT;
    int level = options->level == LEVEL_UNSAID ? 1 : options->level;
    if (level < 1 || level > (int)play->game->levels->len)
        return command_misused(command, _("--level must be from 1 to %u for this game"),
                               play->game->levels->len);
    play->level = level - 1;
    play->options.seed = options->seed == SEED_UNSAID ? 0 : (uint64_t)options->seed;
    if (options->input) {
        play->replay = load_replay(options->input, play->game);
        Exit result = play->replay ? follow_replay(play, command, options) : EXIT_FAULT;
        if (result != EXIT_FINE)
            return result;
    }
    const Stage *stage = game_compile(play->game, play->level, NULL);
    play->world = world_new(stage, &play->options);
    play->assets = assets_new(path);
    stage_unref(stage);
    return EXIT_FINE;
}

int playback_last_tick(const Playback *play, int wanted)
{
    return play->leg && play->leg->ticks != NONE ? MIN(wanted, play->leg->ticks) : wanted;
}

bool playback_step(Playback *play, int last_tick)
{
    const WorldState *state = &play->world->state;
    if (state->tick >= last_tick || state->status != STATUS_PLAYING)
        return false;
    Input input = play->leg ? tape_input(&play->leg->tape, state->tick) : (Input){0};
    world_step(play->world, &input);
    return true;
}

void playback_clear(Playback *play)
{
    g_clear_pointer(&play->game, record_unref);
    g_clear_pointer(&play->assets, assets_unref);
    g_clear_pointer(&play->replay, replay_free);
    g_clear_pointer(&play->world, world_free);
}
