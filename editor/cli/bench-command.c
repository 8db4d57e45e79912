/* `sortie bench`: times the steps and the frames of a level, as the player makes them. */
#include "picture.h"

#include <glib/gi18n.h>

enum { MOST_FRAMES = 1000000 };

typedef ARRAY(gint64) Times;

static int compare_times(const void *a, const void *b)
{
    return COMPARE(*(const gint64 *)a, *(const gint64 *)b);
}

/* In milliseconds. It frees the times. */
static double take_median(Times times)
{
    ARRAY_SORT(times, compare_times);
    gint64 both = times.items[(times.count - 1) / 2] + times.items[times.count / 2];
    free(times.items);
    return (double)both / 2000;
}

static Exit report(int live, double step, double draw, bool json)
{
    g_autoptr(GString) line = g_string_new(NULL);
    if (json) {
        append_member(line, "{\"live\": ", live);
        append_member(line, ", \"step_ms\": ", step);
        append_member(line, ", \"draw_ms\": ", draw);
        g_string_append(line, "}\n");
    } else {
        g_string_printf(line, _("actors %d, median step %.3f ms, median frame %.3f ms\n"), live,
                        step, draw);
    }
    return command_output(NULL, line->str, line->len);
}

static Exit measure(Playback *play, Renderer *renderer, const Picture *picture, int frames,
                    bool json)
{
    cairo_surface_t *frame =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, picture->width, picture->height);
    View view = view_fit(play->world->stage, picture->width, picture->height);
    Times steps = {0};
    Times draws = {0};
    view.hud = true;
    do {
        gint64 began = g_get_monotonic_time();
        playback_step(play, frames);
        gint64 stepped = g_get_monotonic_time();
        renderer_draw(renderer, frame, play->world, &view);
        ARRAY_PUSH(steps, stepped - began);
        ARRAY_PUSH(draws, g_get_monotonic_time() - stepped);
    } while (steps.count < frames);
    cairo_surface_destroy(frame);
    double step = take_median(steps);
    double draw = take_median(draws);
    if (picture->path && picture_write(picture, renderer, play->world, &view) != EXIT_FINE)
        return EXIT_FAULT;
    return report(play->world->actors.count, step, draw, json);
}

Exit bench_command(const Command *command, char **words)
{
    int frames = 0;
    gboolean json = FALSE;
    g_autofree char *size = NULL;
    g_autofree char *output = NULL;
    const GOptionEntry entries[] = {
        {"frames", 0, 0, G_OPTION_ARG_INT, &frames, N_("How many to step and draw"), "N"},
        SIZE_OPTION(&size),
        {"output", 'o', 0, G_OPTION_ARG_FILENAME, &output, N_("Also write the last frame"),
         N_("OUT")},
        {"json", 0, 0, G_OPTION_ARG_NONE, &json, N_("Print the result as JSON"), NULL},
        G_OPTION_ENTRY_NULL,
    };
    g_auto(PlayOptions) options = {0};
    g_auto(GStrv) files = command_parse(command, words, entries, &options, false);
    Picture picture;
    if (!files || picture_parse(&picture, command, output, false, size) != EXIT_FINE)
        return EXIT_USAGE;
    if (frames < 1 || frames > MOST_FRAMES)
        return command_misused(command, _("--frames needs a number from 1 to %d"), MOST_FRAMES);

    g_auto(Playback) play = {0};
    Exit result = picture_start(&picture, &play, command, files[0], &options);
    if (result != EXIT_FINE)
        return result;
    g_autoptr(Renderer) renderer = picture_renderer(&play, files[0]);
    return measure(&play, renderer, &picture, frames, json);
}
