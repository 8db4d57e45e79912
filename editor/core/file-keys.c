#include "file-keys.h"

#include "embed.h"
#include "files.h"

#include <glib/gi18n.h>
#include <stdlib.h>

/* So that a few of them, in base64, leave the game's file small enough to open. */
enum { MOST_EMBEDDED_MIB = 8 };

static char *embed(const char *file, GError **error)
{
    g_autoptr(GBytes) bytes = file_read(file, error);
    if (!bytes)
        return NULL;
    if (g_bytes_get_size(bytes) > MOST_EMBEDDED_MIB << 20) {
        g_set_error(error, G_FILE_ERROR, G_FILE_ERROR_NOSPC,
                    _("it is past %d MiB, which is too large to embed; save the game first"),
                    MOST_EMBEDDED_MIB);
        return NULL;
    }
    return embed_bytes(bytes, "", error);
}

/* With its links followed, since ".." leads out of where a folder really is. */
static GStrv folder_steps(const char *path)
{
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *real = realpath(folder, NULL);
    g_autofree char *whole = g_canonicalize_filename(real ? real : folder, NULL);
    return g_strsplit(whole + 1, "/", -1);
}

static char *path_from(const char *game_path, const char *file)
{
    g_autofree char *game = file_follow_links(game_path);
    g_autofree char *name = g_path_get_basename(file);
    g_auto(GStrv) from = folder_steps(game);
    g_auto(GStrv) to = folder_steps(file);
    GString *path = g_string_new(NULL);
    int shared = 0;
    while (from[shared] && g_strcmp0(from[shared], to[shared]) == 0)
        shared++;
    for (int i = shared; from[i]; i++)
        g_string_append(path, "../");
    for (int i = shared; to[i]; i++)
        g_string_append_printf(path, "%s/", to[i]);
    g_string_append(path, name);
    if (g_str_has_prefix(path->str, "data:"))
        g_string_prepend(path, "./");
    return g_string_free(path, FALSE);
}

char *file_reference(const char *game_path, const char *file, GError **error)
{
    g_autofree char *path = game_path ? path_from(game_path, file) : NULL;
    return path && g_utf8_validate(path, -1, NULL) ? g_steal_pointer(&path) : embed(file, error);
}
