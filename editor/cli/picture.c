#include "picture.h"

#include "picture-file.h"

#include <glib/gi18n.h>
#include <locale.h>
#include <stdio.h>

static bool parse_size(Picture *picture, const char *text)
{
    g_auto(GStrv) sides = g_strsplit_set(text, "xX", -1);
    gint64 width = 0;
    gint64 height = 0;
    if (g_strv_length(sides) != 2 ||
        !g_ascii_string_to_signed(sides[0], 10, 1, INT_MAX, &width, NULL) ||
        !g_ascii_string_to_signed(sides[1], 10, 1, INT_MAX, &height, NULL))
        return false;
    picture->width = (int)width;
    picture->height = (int)height;
    return true;
}

Exit picture_parse(Picture *picture, const Command *command, const char *path, bool needed,
                   const char *size)
{
    *picture = (Picture){.path = path};
    if (path ? !picture_format_of(path, &picture->format) : needed)
        return command_misused(command, _("-o needs a file that ends in .png, .svg or .pdf"));
    if (size && !parse_size(picture, size))
        return command_misused(command, _("--size needs a width and a height, such as 640x480"));
    return EXIT_FINE;
}

Exit picture_start(Picture *picture, Playback *play, const Command *command, const char *path,
                   const PlayOptions *options)
{
    Exit result = playback_start(play, command, path, options);
    if (result != EXIT_FINE)
        return result;
    const Stage *stage = play->world->stage;
    if (picture->width == 0) {
        picture->width = (int)ceil(stage->field.max.x);
        picture->height = (int)ceil(stage->field.max.y);
    }
    if (picture_size_fits(picture->width, picture->height))
        return EXIT_FINE;
    return command_misused(
        command,
        _("%dx%d is past the limit of %d pixels a side and %d in all; give a smaller --size"),
        picture->width, picture->height, MOST_PICTURE_SIDE, MOST_PICTURE_PIXELS);
}

Renderer *picture_renderer(const Playback *play, const char *path)
{
    Renderer *renderer = renderer_new(play->assets);
    g_autoptr(GPtrArray) warnings = g_ptr_array_new_with_free_func(g_free);
    renderer_check_images(renderer, play->world->stage, warnings);
    for (guint i = 0; i < warnings->len; i++) {
        g_autofree char *line = problem_describe(
            &(Problem){SEVERITY_WARNING, .where = "", .message = warnings->pdata[i]}, path);
        fprintf(stderr, "%s\n", line);
    }
    return renderer;
}

Exit picture_write(const Picture *picture, Renderer *renderer, const World *world, const View *view)
{
    g_autoptr(GError) error = NULL;
    /* A picture may have words in it, and must be the same in every locale. */
    g_autofree char *language = g_strdup(setlocale(LC_MESSAGES, NULL));
    setlocale(LC_MESSAGES, "C");
    g_autoptr(GBytes) bytes = renderer_export(renderer, world, view, picture->width,
                                              picture->height, picture->format, &error);
    setlocale(LC_MESSAGES, language);
    if (!bytes) {
        fprintf(stderr, "%s: %s\n", picture->path, error->message);
        return EXIT_FAULT;
    }
    return command_output(picture->path, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
}
