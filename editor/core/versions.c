#include "versions.h"

#include "files.h"
#include "source.h"

#include <glib/gstdio.h>

#define BY_HAND "by-hand"

/* The name is for whoever looks through the folders, and is cut to leave room for the rest. */
char *versions_folder(const char *path)
{
    g_autofree char *real = file_real_path(path);
    g_autofree char *name = g_path_get_basename(real);
    g_autofree char *plain = g_utf8_make_valid(name, (gssize)MIN(strcspn(name, "."), 60));
    g_autofree char *sum = g_compute_checksum_for_string(G_CHECKSUM_SHA256, real, -1);
    g_autofree char *folder = g_strdup_printf("%s-%.16s", plain, sum);
    return g_build_filename(g_get_user_data_dir(), "sortie", "versions", folder, NULL);
}

static void version_free(gpointer version)
{
    g_free(((Version *)version)->location);
    g_free(version);
}

/* From NUMBER-TIME.sortie.json or NUMBER-TIME-by-hand.sortie.json; else NULL. */
static Version *parse_name(const char *folder, const char *name)
{
    if (!g_str_has_suffix(name, GAME_SUFFIX))
        return NULL;
    g_autofree char *stem = g_strndup(name, strlen(name) - strlen(GAME_SUFFIX));
    g_auto(GStrv) parts = g_strsplit(stem, "-", 3);
    Version version = {0};
    if (g_strv_length(parts) < 2 || (parts[2] && strcmp(parts[2], BY_HAND) != 0) ||
        !g_ascii_string_to_unsigned(parts[0], 10, 0, G_MAXINT64, &version.number, NULL))
        return NULL;
    g_autoptr(GDateTime) time = g_date_time_new_from_iso8601(parts[1], NULL);
    if (!time)
        return NULL;
    version.location = g_build_filename(folder, name, NULL);
    version.time = g_date_time_to_unix(time);
    version.by_hand = parts[2] != NULL;
    return g_memdup2(&version, sizeof version);
}

static int latest_first(const void *a, const void *b)
{
    return COMPARE((*(Version *const *)b)->number, (*(Version *const *)a)->number);
}

GPtrArray *versions_list(const char *path)
{
    GPtrArray *versions = g_ptr_array_new_with_free_func(version_free);
    g_autofree char *folder = versions_folder(path);
    g_autoptr(GDir) entries = g_dir_open(folder, 0, NULL);
    for (const char *name; entries && (name = g_dir_read_name(entries));) {
        Version *version = parse_name(folder, name);
        if (version)
            g_ptr_array_add(versions, version);
    }
    g_ptr_array_sort(versions, latest_first);
    return versions;
}

static bool is_by_hand(GBytes *bytes, const GameRecord *game)
{
    g_autoptr(Problems) problems = problems_new();
    g_auto(Source) source =
        game ? source_copy(&(Source){(GameRecord *)game, bytes}) : source_read(bytes, problems);
    g_autoptr(GBytes) saved = source.game ? g_string_free_to_bytes(game_write(source.game)) : NULL;
    return !saved || !g_bytes_equal(saved, bytes);
}

static char *name_for(const char *path, guint64 number, bool by_hand)
{
    GStatBuf status;
    g_autoptr(GDateTime) time =
        g_stat(path, &status) == 0 ? g_date_time_new_from_unix_utc(status.st_mtime) : NULL;
    if (!time)
        time = g_date_time_new_now_utc();
    g_autofree char *when = g_date_time_format(time, "%Y%m%dT%H%M%SZ");
    return g_strdup_printf("%06" G_GUINT64_FORMAT "-%s%s" GAME_SUFFIX, number, when,
                           by_hand ? "-" BY_HAND : "");
}

static void prune(const char *path)
{
    g_autoptr(GPtrArray) versions = versions_list(path);
    int by_hand = 0;
    for (guint i = 0; i + 1 < versions->len; i++) {
        const Version *version = versions->pdata[i];
        bool precious = version->by_hand && ++by_hand <= MOST_VERSIONS;
        if (i >= MOST_VERSIONS && !precious)
            g_unlink(version->location);
    }
}

bool versions_keep(const char *path, GBytes *bytes, const GameRecord *game, GError **error)
{
    g_autoptr(GPtrArray) versions = versions_list(path);
    const Version *latest = versions->len > 0 ? versions->pdata[0] : NULL;
    g_autoptr(GBytes) kept = latest ? file_read(latest->location, NULL) : NULL;
    if (kept && g_bytes_equal(kept, bytes))
        return true;
    g_autofree char *folder = versions_folder(path);
    g_autofree char *name =
        name_for(path, latest ? latest->number + 1 : 1, is_by_hand(bytes, game));
    g_autofree char *location = g_build_filename(folder, name, NULL);
    if (!file_make_folder(folder, error) ||
        !file_write(location, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), error))
        return false;
    prune(path);
    return true;
}
