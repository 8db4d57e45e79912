/* `sortie check` and `sortie fmt`, which read a game without playing it. */
#include "command.h"

#include "json-text.h"
#include "renderer.h"
#include "review.h"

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

typedef struct {
    const GameRecord *game;
    const Assets *assets;
    Renderer *renderer;
    GHashTable *seen;
    Problems *problems;
} ImageCheck;

static void check_image(ImageCheck *check, const Record *record, const Row *row)
{
    Backdrop backdrop = {.image = *(const char **)record_member(record, row)};
    if (!backdrop.image || !g_hash_table_add(check->seen, (char *)backdrop.image))
        return;
    /* game_check() has reported a file that cannot be read. */
    g_autoptr(GBytes) bytes = assets_load(check->assets, backdrop.image, NULL);
    if (!bytes)
        return;
    /* A stage of this image alone, so that the warning has a place. */
    const Stage stage = {.background.images = {.items = &backdrop, .count = 1}};
    g_autoptr(GPtrArray) messages = g_ptr_array_new_with_free_func(g_free);
    renderer_check_images(check->renderer, &stage, messages);
    if (messages->len > 0)
        problems_report(check->problems, SEVERITY_WARNING, "asset", check->game, record, row->key,
                        "%s", (const char *)messages->pdata[0]);
}

static void check_images_of(const Record *record, void *check)
{
    EACH_ROW (row, record->table) {
        if (row->target == TARGET_IMAGE_FILE)
            check_image(check, record, row);
    }
}

static void check_images(const GameRecord *game, Assets *assets, Problems *problems)
{
    g_autoptr(Renderer) renderer = renderer_new(assets);
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    record_walk(game, check_images_of, &(ImageCheck){game, assets, renderer, seen, problems});
}

static Problems *check_file(const char *path)
{
    Problems *problems = problems_new();
    g_autoptr(GameRecord) game = game_load(path, problems);
    g_autoptr(Assets) assets = assets_new(path);
    if (!game)
        return problems;
    game_check(game, assets, problems);
    check_images(game, assets, problems);
    if (problems->errors == 0)
        review_game(game, NULL, problems);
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
