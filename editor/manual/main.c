/* Rewrites the files that are made from tables, or checks that they are current. */
#include "manual.h"

#include "files.h"

static const struct {
    const char *name;
    GString *(*make)(void);
} outputs[] = {
    {"data/sortie.schema.json", manual_schema},
    {"docs/reference.md", manual_reference},
    {"docs/shortcuts.md", manual_shortcuts},
};

static bool check(const char *path, const GString *text)
{
    g_autofree char *stored = NULL;
    if (g_file_get_contents(path, &stored, NULL, NULL) && g_str_equal(stored, text->str))
        return true;
    g_printerr("%s is out of date; run: " MANUAL_COMMAND "\n", path);
    return false;
}

static bool rewrite(const char *path, const GString *text)
{
    g_autoptr(GError) error = NULL;
    if (file_write(path, text->str, text->len, &error))
        return true;
    g_printerr("%s: %s\n", path, error->message);
    return false;
}

int main(int argc, char **argv)
{
    if (argc != 3 || !(g_str_equal(argv[1], "check") || g_str_equal(argv[1], "write"))) {
        g_printerr("Usage: sortie-manual check|write SOURCE_FOLDER\n");
        return 2;
    }
    bool fine = true;
    for (size_t i = 0; i < G_N_ELEMENTS(outputs); i++) {
        g_autofree char *path = g_build_filename(argv[2], outputs[i].name, NULL);
        g_autoptr(GString) text = outputs[i].make();
        fine &= g_str_equal(argv[1], "check") ? check(path, text) : rewrite(path, text);
    }
    return fine ? 0 : 1;
}
