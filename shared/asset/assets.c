#include "assets.h"

#include "files.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

struct Assets {
    char *folder; /* absolute, or NULL */
};

Assets *assets_new(const char *path)
{
    Assets *assets = g_atomic_rc_box_new0(Assets);
    if (path) {
        g_autofree char *target = file_real_path(path);
        assets->folder = g_path_get_dirname(target);
    }
    return assets;
}

Assets *assets_ref(Assets *assets)
{
    return g_atomic_rc_box_acquire(assets);
}

static void clear(void *assets)
{
    g_free(((Assets *)assets)->folder);
}

void assets_unref(Assets *assets)
{
    g_atomic_rc_box_release_full(assets, clear);
}

gboolean assets_is_embedded(const char *reference)
{
    return g_str_has_prefix(reference, "data:");
}

const char *assets_label(const char *reference)
{
    return assets_is_embedded(reference) ? _("embedded data") : reference;
}

static GBytes *refuse(GError **error, const char *cause)
{
    g_set_error_literal(error, G_FILE_ERROR, G_FILE_ERROR_INVAL, cause);
    return NULL;
}

static GBytes *decode(const char *uri, GError **error)
{
    const char *data = strstr(uri, ";base64,");
    if (!data)
        return refuse(error, _("it is not in base64"));
    gsize size = 0;
    guchar *bytes = g_base64_decode(data + strlen(";base64,"), &size);
    return g_bytes_new_take(bytes, size);
}

static GBytes *read_beside(const Assets *assets, const char *reference, GError **error)
{
    if (g_path_is_absolute(reference) || strstr(reference, "://"))
        return refuse(error, _("it must be a path relative to the game's file"));
    if (!assets->folder)
        return refuse(error, _("the game has no folder until it is saved"));
    g_autofree char *path = g_build_filename(assets->folder, reference, NULL);
    GStatBuf status;
    gboolean exists = g_stat(path, &status) == 0;
    if (exists && !S_ISREG(status.st_mode))
        return refuse(error, _("it is not a regular file"));
    /* The kernel's own files pass for regular and empty, but reading one can wait for ever. */
    return exists && status.st_size == 0 ? g_bytes_new("", 0) : file_read(path, error);
}

static char *path_of(const Assets *assets, const char *reference)
{
    gboolean is_file = assets->folder && !assets_is_embedded(reference);
    return is_file ? g_build_filename(assets->folder, reference, NULL) : NULL;
}

char *assets_sign(const Assets *assets, const char *reference)
{
    g_autofree char *path = path_of(assets, reference);
    return path ? file_sign(path) : NULL;
}

char *assets_outside_folder(const Assets *assets, const char *reference)
{
    g_autofree char *path = path_of(assets, reference);
    if (!path)
        return NULL;
    g_autofree char *real = file_real_path(path);
    g_autofree char *within = g_build_filename(assets->folder, G_DIR_SEPARATOR_S, NULL);
    return g_str_has_prefix(real, within) ? NULL : g_path_get_dirname(real);
}

GBytes *assets_load(const Assets *assets, const char *reference, GError **error)
{
    GBytes *bytes = assets_is_embedded(reference) ? decode(reference, error)
                                                  : read_beside(assets, reference, error);
    if (!bytes)
        g_prefix_error(error, _("cannot load \"%s\": "), assets_label(reference));
    return bytes;
}
