/* `sortie check` and `sortie fmt`, which read a game without playing it. */
#include "command.h"

#include "examine.h"
#include "json-text.h"

#include <glib/gi18n.h>

static void append_problem(GString *out, const Problem *problem, const char *path)
{
    g_autofree char *name = g_filename_display_name(path);
    const char *members[][2] = {
        {"file", name},
        {"severity", problem->severity == SEVERITY_ERROR ? "error" : "warning"},
        {"code", problem->code},
        {"where", problem->where},
        {"message", problem->message},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(members); i++) {
        g_string_append_printf(out, "%s\"%s\": ", i > 0 ? ", " : "{", members[i][0]);
        json_append_text(out, members[i][1]);
    }
    if (problem->line > 0)
        g_string_append_printf(out, ", \"line\": %d, \"column\": %d", problem->line,
                               problem->column);
    g_string_append_c(out, '}');
}

static Problems *check_file(const char *path)
{
    Problems *problems = problems_new();
    g_autoptr(GameRecord) game = game_load(path, problems);
    g_autoptr(Assets) assets = assets_new(path);
    g_autoptr(GoodImages) known = good_images_new();
    if (game)
        game_examine(game, assets, known, NULL, problems);
    return problems;
}

Exit check_command(const Command *command, char **words)
{
    gboolean json = FALSE;
    const GOptionEntry entries[] = {
        {"json", 0, 0, G_OPTION_ARG_NONE, &json, N_("Print the problems as JSON"), NULL},
        G_OPTION_ENTRY_NULL,
    };
    g_auto(GStrv) files = command_parse(command, words, entries, NULL, true);
    if (!files)
        return EXIT_USAGE;

    g_autoptr(GString) report = g_string_new("{\"problems\": [");
    int listed = 0;
    bool faulty = false;
    for (char **path = files; *path; path++) {
        g_autoptr(Problems) problems = check_file(*path);
        faulty |= problems->errors > 0;
        if (!json)
            command_complain(problems, *path);
        for (guint i = 0; json && i < problems->list->len; i++) {
            g_string_append(report, listed++ > 0 ? ", " : "");
            append_problem(report, problems->list->pdata[i], *path);
        }
    }
    g_string_append(report, "]}\n");
    if (json && command_output(NULL, report->str, report->len) != EXIT_FINE)
        return EXIT_FAULT;
    return faulty ? EXIT_FAULT : EXIT_FINE;
}

Exit fmt_command(const Command *command, char **words)
{
    g_autofree char *output = NULL;
    const GOptionEntry entries[] = {
        {"output", 'o', 0, G_OPTION_ARG_FILENAME, &output,
         N_("Write to this file, and not to standard output"), N_("OUT")},
        G_OPTION_ENTRY_NULL,
    };
    g_auto(GStrv) files = command_parse(command, words, entries, NULL, false);
    if (!files)
        return EXIT_USAGE;

    g_autoptr(Problems) problems = problems_new();
    g_autoptr(GameRecord) game = game_load(files[0], problems);
    command_complain(problems, files[0]);
    if (!game)
        return EXIT_FAULT;
    g_autoptr(GString) text = game_write(game);
    return command_output(output, text->str, text->len);
}
