#include "store.h"

#include "files.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <sys/file.h>

typedef enum { FOUND_USABLE, FOUND_DAMAGED, FOUND_UNTOUCHABLE } Found;

char *store_path(const char *xdg_folder, const char *name)
{
    return g_build_filename(xdg_folder, "sortie", name, NULL);
}

/* The last trouble is the gravest, so it replaces any before it. */
static void complain(GError **trouble, const char *path, const char *cause)
{
    g_autofree char *name = g_filename_display_name(path);
    g_clear_error(trouble);
    g_set_error(trouble, G_FILE_ERROR, G_FILE_ERROR_FAILED, "%s: %s", name, cause);
}

/* Fills `keys` only if the file is usable. */
static Found load(const char *path, StoreCheck check, GKeyFile **keys, GError **trouble)
{
    *keys = g_key_file_new();
    if (!g_file_test(path, G_FILE_TEST_EXISTS))
        return FOUND_USABLE;
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) bytes = file_read(path, &error);
    if (!bytes) {
        complain(trouble, path, error->message);
        return FOUND_UNTOUCHABLE;
    }
    g_autoptr(GKeyFile) found = g_key_file_new();
    bool parsed = g_bytes_get_size(bytes) > 0 &&
                  g_key_file_load_from_bytes(found, bytes, G_KEY_FILE_KEEP_COMMENTS, NULL);
    int version = g_key_file_get_integer(found, "sortie", "version", NULL);
    if (version > STORE_VERSION) {
        complain(trouble, path, _("a newer Sortie wrote this, so it is left as it is"));
        return FOUND_UNTOUCHABLE;
    }
    if (!parsed || version < 1 || (check && !check(found)))
        return FOUND_DAMAGED;
    g_key_file_unref(*keys);
    *keys = g_steal_pointer(&found);
    return FOUND_USABLE;
}

static bool set_aside(const char *path, GError **trouble)
{
    g_autofree char *aside = g_strconcat(path, ".damaged", NULL);
    for (int i = 2; g_file_test(aside, G_FILE_TEST_EXISTS); i++) {
        g_free(aside);
        aside = g_strdup_printf("%s.damaged-%d", path, i);
    }
    bool moved = g_rename(path, aside) == 0;
    if (moved)
        complain(trouble, aside, _("this was damaged, and has been set aside"));
    else
        complain(trouble, path, g_strerror(errno));
    return moved;
}

/* The folder is what is locked, since each write replaces the file. Close the result, unless -1. */
static int lock_folder(const char *path, GError **trouble)
{
    g_autofree char *folder = g_path_get_dirname(path);
    int lock = g_mkdir_with_parents(folder, 0700) == 0 ? open(folder, O_RDONLY | O_CLOEXEC) : -1;
    if (lock < 0)
        complain(trouble, folder, g_strerror(errno));
    while (lock >= 0 && flock(lock, LOCK_EX) != 0 && errno == EINTR)
        continue;
    return lock;
}

static void save(const char *path, GKeyFile *keys, GError **trouble)
{
    gsize size = 0;
    g_autofree char *text = g_key_file_to_data(keys, &size, NULL);
    g_autoptr(GError) error = NULL;
    if (!file_write(path, text, size, &error))
        complain(trouble, path, error->message);
}

void store_update(const char *path, StoreCheck check, void (*edit)(GKeyFile *keys, void *data),
                  void *data, GError **trouble)
{
    int lock = lock_folder(path, trouble);
    if (lock < 0)
        return;
    g_autoptr(GKeyFile) keys = NULL;
    Found found = load(path, check, &keys, trouble);
    if (found == FOUND_USABLE || (found == FOUND_DAMAGED && set_aside(path, trouble))) {
        g_key_file_set_integer(keys, "sortie", "version", STORE_VERSION);
        edit(keys, data);
        save(path, keys, trouble);
    }
    g_close(lock, NULL);
}

static void leave_as_it_is(GKeyFile *keys, void *data)
{
}

GKeyFile *store_read(const char *path, StoreCheck check, GError **trouble)
{
    GKeyFile *keys = NULL;
    /* Under the lock, in case another program has just set it aside and begun a new one. */
    if (load(path, check, &keys, trouble) == FOUND_DAMAGED)
        store_update(path, check, leave_as_it_is, NULL, trouble);
    return keys;
}
