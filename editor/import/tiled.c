#include "tiled.h"

#include "convert.h"
#include "files.h"
#include "game.h"
#include "read.h"

#include <glib/gi18n.h>

enum { MOST_OFFERED = 50 };

bool tiled_is_map(const char *path)
{
    g_autofree char *name = g_ascii_strdown(path, -1);
    if (g_str_has_suffix(name, ".tmx") || g_str_has_suffix(name, ".tmj"))
        return true;
    /* A pipe can be read only once, and that is for whoever opens it. */
    if (g_str_has_suffix(name, GAME_SUFFIX) || !g_file_test(path, G_FILE_TEST_IS_REGULAR))
        return false;
    g_autoptr(GBytes) bytes = file_read(path, NULL);
    g_autoptr(Problems) problems = problems_new();
    g_autoptr(json_object) root = bytes ? node_read(bytes, problems) : NULL;
    return root && node_is_map(root);
}

static char *title_of(const char *path)
{
    char *name = g_filename_display_basename(path);
    char *dot = strrchr(name, '.');
    if (dot)
        *dot = '\0';
    return name;
}

/* As text, so that the map's trees are gone before it is read back. */
static GString *convert(GBytes *bytes, const char *path, const char *type_property, Report *report)
{
    g_autoptr(Assets) assets = assets_new(path);
    g_autoptr(Map) map = map_read(bytes, assets, report);
    g_autofree char *title = path ? title_of(path) : g_strdup("");
    g_autoptr(GameRecord) game = map ? convert_map(map, title, type_property) : NULL;
    return report->failed ? NULL : game_write(game);
}

/* Only the reader and the checker know all the limits, so the game goes through both. */
static GameRecord *read_back(const GString *text, Report *report)
{
    g_autoptr(Problems) problems = problems_new();
    g_autoptr(GameRecord) game = game_read(text->str, text->len, problems);
    if (game)
        game_check(game, NULL, problems);
    for (guint i = 0; i < problems->list->len; i++) {
        const Problem *problem = problems->list->pdata[i];
        if (problem->severity == SEVERITY_ERROR)
            report_fail(report, problem->code, _("the game would not be valid: %s%s%s"),
                        problem->where, *problem->where ? ": " : "", problem->message);
    }
    return report->failed ? NULL : g_steal_pointer(&game);
}

GameRecord *tiled_read(GBytes *bytes, const char *path, const TiledOptions *options,
                       Problems *problems)
{
    g_auto(Report) report = report_start(problems);
    g_autoptr(GString) text =
        convert(bytes, path, options ? options->type_property : NULL, &report);
    return text ? read_back(text, &report) : NULL;
}

GameRecord *tiled_import(const char *path, const TiledOptions *options, Problems *problems)
{
    g_autoptr(GBytes) bytes = record_load_bytes(path, problems);
    return bytes ? tiled_read(bytes, path, options, problems) : NULL;
}

static int compare_uses(const void *one, const void *other, void *uses)
{
    const char *a = *(const char *const *)one;
    const char *b = *(const char *const *)other;
    int more = GPOINTER_TO_INT(g_hash_table_lookup(uses, b)) -
               GPOINTER_TO_INT(g_hash_table_lookup(uses, a));
    return more ? more : strcmp(a, b);
}

static void count_uses(GHashTable *uses, const MapObject *object)
{
    if (object->form == FORM_POLYGON || object->form == FORM_POLYLINE)
        return;
    EACH_PROPERTY (property, object->properties) {
        bool is_text = !*property->type || g_str_equal(property->type, "string") ||
                       g_str_equal(property->type, "file");
        if (is_text && *property_text(property))
            g_hash_table_insert(
                uses, (char *)property->name,
                GINT_TO_POINTER(GPOINTER_TO_INT(g_hash_table_lookup(uses, property->name)) + 1));
    }
}

GStrv tiled_type_properties(const char *path)
{
    g_autoptr(Problems) problems = problems_new();
    g_auto(Report) report = report_start(problems);
    g_autoptr(Assets) assets = assets_new(path);
    g_autoptr(GBytes) bytes = record_load_bytes(path, problems);
    g_autoptr(Map) map = bytes ? map_read(bytes, assets, &report) : NULL;
    g_autoptr(GHashTable) uses = g_hash_table_new(g_str_hash, g_str_equal);
    for (int i = 0; map && i < map->objects.count; i++)
        count_uses(uses, &map->objects.items[i]);
    guint count = 0;
    g_autofree gpointer *names = g_hash_table_get_keys_as_array(uses, &count);
    g_qsort_with_data(names, (int)count, sizeof *names, compare_uses, uses);
    names[MIN(count, MOST_OFFERED)] = NULL;
    return g_strdupv((char **)names);
}
