/* The `sortie` command: finds the command that was asked for. */
#include "command.h"

#include "program.h"

#include <glib/gi18n.h>
#include <stdio.h>

static const Command commands[] = {
    {"check", N_("FILE..."), N_("Reports the errors and warnings in games."), check_command},
    {"fmt", N_("FILE"), N_("Writes a game in the saved layout."), fmt_command},
    {"run", N_("FILE --seconds T"), N_("Plays a level and prints its state."), run_command},
    {"render", N_("FILE --at T -o OUT"), N_("Draws a moment of a level as a picture."),
     render_command},
    {"thumbnail", N_("FILE -o OUT"), N_("Draws a small picture that stands for a game."),
     thumbnail_command},
    {"bench", N_("FILE --frames N"), N_("Times the steps and the frames of a level."),
     bench_command},
    {"playtest", N_("FILE"), N_("Lets the bot play a level."), playtest_command},
    {"import", N_("MAP -o OUT"), N_("Makes a game of a Tiled map."), import_command},
    {"pack", N_("FILE -o OUT"), N_("Writes a game with its images and sounds inside."),
     pack_command},
};

static void print_help(FILE *out)
{
    fprintf(out, "%s\n\n%s\n", _("Usage: sortie COMMAND [OPTION...] FILE"), _("Commands:"));
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++)
        fprintf(out, "  %-9s %s\n", commands[i].name, _(commands[i].summary));
    fprintf(
        out, "\n%s\n",
        _("\"sortie COMMAND --help\" lists a command's options, and \"sortie --version\" gives\n"
          "the version. The exit status is 0 for success, 1 when a file is at fault or cannot\n"
          "be read or written, and 2 for wrong usage."));
}

int main(int argc, char **argv)
{
    program_init();

    const char *asked = argc > 1 ? argv[1] : "";
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++) {
        if (g_str_equal(asked, commands[i].name))
            return (int)commands[i].run(&commands[i], argv + 1);
    }
    if (g_str_equal(asked, "--version")) {
        printf("sortie %s\n", SORTIE_VERSION);
        return EXIT_FINE;
    }
    if (g_str_equal(asked, "--help") || g_str_equal(asked, "-h")) {
        print_help(stdout);
        return EXIT_FINE;
    }
    if (argc > 1)
        fprintf(stderr, _("sortie: there is no command \"%s\"\n\n"), asked);
    print_help(stderr);
    return EXIT_USAGE;
}
