/* `sortie import` and `sortie pack`, which make one file of another. */
#include "command.h"

#include "pack.h"
#include "tiled.h"

#include <glib/gi18n.h>

static Exit conclude(const GameRecord *game, const Problems *problems, const char *source,
                     const char *output)
{
    command_complain(problems, source);
    g_autoptr(GString) text = game ? game_write(game) : NULL;
    return text ? command_output(output, text->str, text->len) : EXIT_FAULT;
}

Exit import_command(const Command *command, char **words)
{
    g_autofree char *output = NULL;
    g_autofree char *property = NULL;
    const GOptionEntry entries[] = {
        {"output", 'o', 0, G_OPTION_ARG_FILENAME, &output, N_("The game to write"), N_("OUT")},
        {"type-property", 0, 0, G_OPTION_ARG_STRING, &property,
         N_("Name types after this property, and not the class"), N_("NAME")},
        G_OPTION_ENTRY_NULL,
    };
    g_auto(GStrv) files = command_parse(command, words, entries, NULL, false);
    if (!files || !command_has_output(command, files[0], output))
        return EXIT_USAGE;

    g_autoptr(Problems) report = problems_new();
    g_autoptr(GameRecord) game = tiled_import(files[0], &(TiledOptions){property}, report);
    return conclude(game, report, files[0], output);
}

Exit pack_command(const Command *command, char **words)
{
    g_autofree char *output = NULL;
    const GOptionEntry entries[] = {
        {"output", 'o', 0, G_OPTION_ARG_FILENAME, &output, N_("The game to write"), N_("OUT")},
        G_OPTION_ENTRY_NULL,
    };
    g_auto(GStrv) files = command_parse(command, words, entries, NULL, false);
    if (!files || !command_has_output(command, files[0], output))
        return EXIT_USAGE;

    g_autoptr(Problems) problems = problems_new();
    g_autoptr(GError) error = NULL;
    g_autoptr(Assets) assets = assets_new(files[0]);
    g_autoptr(GameRecord) game = game_load(files[0], problems);
    g_autoptr(GameRecord) packed = game ? game_pack(game, assets, &error) : NULL;
    if (error)
        problems_report(problems, SEVERITY_ERROR, "asset", game, game, NULL, "%s", error->message);
    g_autoptr(GPtrArray) outside = packed ? pack_outside_folders(game, assets) : NULL;
    for (guint i = 0; outside && i < outside->len; i++)
        problems_report(problems, SEVERITY_WARNING, "asset", game, game, NULL,
                        _("files from outside the game's folder are packed too, from %s"),
                        (char *)outside->pdata[i]);
    return conclude(packed, problems, files[0], output);
}
