#include "command.h"

#include "files.h"
#include "json-text.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <locale.h>
#include <stdio.h>

enum { MOST_SECONDS = 86400 };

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

void append_member(GString *out, const char *opening, double number)
{
    g_string_append(out, opening);
    json_append_number(out, number);
}
