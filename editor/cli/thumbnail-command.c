/* `sortie thumbnail`: what a file manager runs, unasked, on any file with a game's name. */
#include "command.h"

#include "png-writer.h"
#include "poster.h"

#include <glib/gi18n.h>
#include <stdio.h>
#include <sys/resource.h>
#include <time.h>
#include <unistd.h>

enum {
    DEFAULT_SIDE = 256,
    MOST_SIDE = 2048,
    MOST_CPU_SECONDS = 5,
    MOST_MEBIBYTES = 512,
    WATCH_MICROSECONDS = 10000,
};

typedef struct {
    const char *path;
    long first_peak; /* a process inherits that of the one that started it */
    int done;
} Watch;

static long peak_mebibytes(void)
{
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    return usage.ru_maxrss / 1024;
}

/* An image decoder cannot be interrupted, so only ending the process bounds every cost. Limits set
 * with setrlimit() would end it as a crash, with a core dump and no reason given. */
static void *watch_costs(void *data)
{
    Watch *watch = data;
    while (!g_atomic_int_get(&watch->done)) {
        if (clock() / CLOCKS_PER_SEC >= MOST_CPU_SECONDS ||
            peak_mebibytes() - watch->first_peak > MOST_MEBIBYTES) {
            fprintf(stderr, _("%s: a thumbnail would take more than %d seconds or %d MiB\n"),
                    watch->path, MOST_CPU_SECONDS, MOST_MEBIBYTES);
            _exit(EXIT_FAULT);
        }
        g_usleep(WATCH_MICROSECONDS);
    }
    return NULL;
}

/* Work in progress has a picture too, so the game need only be readable. */
static cairo_surface_t *draw(const char *path, int side)
{
    g_autoptr(Problems) problems = problems_new();
    g_autoptr(GameRecord) game = game_load(path, problems);
    if (!game) {
        command_complain(problems, path);
        return NULL;
    }
    const Stage *stage = game_compile(game, 0, NULL);
    g_autoptr(Assets) assets = assets_new(path);
    cairo_surface_t *poster = poster_draw(stage, assets, side, side);
    stage_unref(stage);
    return poster;
}

static cairo_surface_t *draw_watched(const char *path, int side)
{
    Watch watch = {.path = path, .first_peak = peak_mebibytes()};
    GThread *watcher = g_thread_new("watch", watch_costs, &watch);
    cairo_surface_t *poster = draw(path, side);
    g_atomic_int_set(&watch.done, true);
    g_thread_join(watcher);
    return poster;
}

Exit thumbnail_command(const Command *command, char **words)
{
    int side = DEFAULT_SIDE;
    g_autofree char *output = NULL;
    const GOptionEntry entries[] = {
        {"size", 0, 0, G_OPTION_ARG_INT, &side, N_("The pixels on a side (256)"), "N"},
        {"output", 'o', 0, G_OPTION_ARG_FILENAME, &output, N_("The PNG file to write"), N_("OUT")},
        G_OPTION_ENTRY_NULL,
    };
    g_auto(GStrv) files = command_parse(command, words, entries, NULL, false);
    if (!files || !command_has_output(command, files[0], output))
        return EXIT_USAGE;
    if (side < 1 || side > MOST_SIDE)
        return command_misused(command, _("--size must be from 1 to %d"), MOST_SIDE);

    cairo_surface_t *poster = draw_watched(files[0], side);
    if (!poster)
        return EXIT_FAULT;
    g_autoptr(GByteArray) png = g_byte_array_new();
    cairo_status_t status = write_opaque_png(poster, png);
    cairo_surface_destroy(poster);
    if (status == CAIRO_STATUS_SUCCESS)
        return command_output(output, png->data, png->len);
    fprintf(stderr, "%s: %s\n", output, cairo_status_to_string(status));
    return EXIT_FAULT;
}
