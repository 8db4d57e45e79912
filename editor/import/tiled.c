#include "tiled.h"

#include <glib/gi18n.h>

bool tiled_is_map(const char *path)
{
    return g_str_has_suffix(path, ".tmx") || g_str_has_suffix(path, ".tmj");
}

GameRecord *tiled_import(const char *path, const TiledOptions *options, Problems *report)
{
    problems_add(report, (Problem){SEVERITY_ERROR, "tiled", g_strdup(""),
                                   .message = g_strdup(_("maps cannot be imported yet"))});
    return NULL;
}

GStrv tiled_type_properties(const char *path)
{
    return g_new0(char *, 1);
}
