/* `sortie render`: draws a moment of a level to a picture file. */
#include "picture.h"

#include <glib/gi18n.h>

Exit render_command(const Command *command, char **words)
{
    g_autofree char *at = NULL;
    g_autofree char *size = NULL;
    g_autofree char *output = NULL;
    const GOptionEntry entries[] = {
        {"at", 0, 0, G_OPTION_ARG_STRING, &at, N_("The time to show, in seconds"), "T"},
        SIZE_OPTION(&size),
        {"output", 'o', 0, G_OPTION_ARG_FILENAME, &output, N_("A .png, .svg or .pdf file"),
         N_("OUT")},
        G_OPTION_ENTRY_NULL,
    };
    g_auto(PlayOptions) options = {0};
    g_auto(GStrv) files = command_parse(command, words, entries, &options, false);
    int ticks = files ? command_ticks(command, "--at", at) : NONE;
    Picture picture;
    if (ticks == NONE || picture_parse(&picture, command, output, true, size) != EXIT_FINE)
        return EXIT_USAGE;

    g_auto(Playback) play = {0};
    Exit result = picture_start(&picture, &play, command, files[0], &options);
    if (result != EXIT_FINE)
        return result;
    while (playback_step(&play, ticks)) {
    }
    g_autoptr(Renderer) renderer = picture_renderer(&play, files[0]);
    View view = view_fit(play.world->stage, picture.width, picture.height);
    view.calm = true;
    return picture_write(&picture, renderer, play.world, &view);
}
