#include "files.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/xattr.h>
#include <unistd.h>

enum { CHUNK = 1 << 16, MOST_LINKS = 40, MOST_ATTRIBUTE_BYTES = 1 << 16 };

G_DEFINE_AUTOPTR_CLEANUP_FUNC(FILE, fclose)

gboolean file_fail(GError **error, int cause)
{
    g_set_error_literal(error, G_FILE_ERROR, (int)g_file_error_from_errno(cause),
                        g_strerror(cause));
    return FALSE;
}

GBytes *file_read(const char *path, GError **error)
{
    g_autoptr(FILE) file = fopen(path, "rbe");
    if (!file) {
        file_fail(error, errno);
        return NULL;
    }
    /* In chunks, because a pipe has no size to check beforehand. */
    g_autoptr(GByteArray) bytes = g_byte_array_new();
    while (!feof(file) && bytes->len <= MOST_FILE_BYTES) {
        guint done = bytes->len;
        g_byte_array_set_size(bytes, done + CHUNK);
        g_byte_array_set_size(bytes, done + (guint)fread(bytes->data + done, 1, CHUNK, file));
        if (ferror(file)) {
            file_fail(error, errno);
            return NULL;
        }
    }
    if (bytes->len > MOST_FILE_BYTES) {
        g_set_error(error, G_FILE_ERROR, G_FILE_ERROR_FAILED,
                    _("the file is past the limit of %d MiB"), MOST_FILE_BYTES >> 20);
        return NULL;
    }
    return g_byte_array_free_to_bytes(g_steal_pointer(&bytes));
}

char *file_follow_links(const char *path)
{
    char *place = g_strdup(path);
    for (int i = 0; i < MOST_LINKS; i++) {
        g_autofree char *target = g_file_read_link(place, NULL);
        if (!target)
            break;
        g_autofree char *folder = g_path_get_dirname(place);
        g_free(place);
        place = g_path_is_absolute(target) ? g_steal_pointer(&target)
                                           : g_build_filename(folder, target, NULL);
    }
    return place;
}

char *file_absolute(const char *path)
{
    g_autofree char *here = g_get_current_dir();
    return g_path_is_absolute(path) ? g_strdup(path) : g_build_filename(here, path, NULL);
}

char *file_real_path(const char *path)
{
    g_autofree char *target = file_follow_links(path);
    g_autofree char *folder = g_path_get_dirname(target);
    g_autofree char *name = g_path_get_basename(target);
    g_autofree char *real = realpath(folder, NULL);
    return real ? g_build_filename(real, name, NULL) : g_canonicalize_filename(target, NULL);
}

gboolean file_is_same(const char *a, const char *b)
{
    g_autofree char *first = file_real_path(a);
    g_autofree char *second = file_real_path(b);
    return strcmp(first, second) == 0;
}

/* The time of the last change of status cannot be set back, as that of modification can. */
char *file_sign(const char *path)
{
    GStatBuf status;
    if (g_stat(path, &status) != 0)
        return g_strdup_printf("error %d", errno);
    return g_strdup_printf("%ju %jd %jd.%ld %jd.%ld", (uintmax_t)status.st_ino,
                           (intmax_t)status.st_size, (intmax_t)status.st_mtim.tv_sec,
                           status.st_mtim.tv_nsec, (intmax_t)status.st_ctim.tv_sec,
                           status.st_ctim.tv_nsec);
}

gboolean file_make_folder(const char *path, GError **error)
{
    return g_mkdir_with_parents(path, 0700) == 0 || file_fail(error, errno);
}

/* For a pipe or a device such as /dev/stdout, which renaming would replace. */
static gboolean write_in_place(const char *path, const void *bytes, size_t size, GError **error)
{
    g_autoptr(FILE) file = fopen(path, "wbe");
    return (file && fwrite(bytes, 1, size, file) == size && fflush(file) == 0) ||
           file_fail(error, errno);
}

/* Among them is the access control list. One that may not be set is no reason not to save. */
static void copy_attributes(const char *from, int descriptor)
{
    char names[MOST_ATTRIBUTE_BYTES];
    char value[MOST_ATTRIBUTE_BYTES];
    ssize_t end = listxattr(from, names, MOST_ATTRIBUTE_BYTES);
    /* A new file may have taken a list from its folder. */
    fremovexattr(descriptor, "system.posix_acl_access");
    for (ssize_t at = 0; at < end; at += (ssize_t)strlen(names + at) + 1) {
        ssize_t size = getxattr(from, names + at, value, MOST_ATTRIBUTE_BYTES);
        if (size >= 0)
            fsetxattr(descriptor, names + at, value, (size_t)size, 0);
    }
}

/* `old` is the file that is being replaced, if there is one. */
static gboolean fill(int descriptor, const GStatBuf *old, const void *bytes, size_t size)
{
    if (old) {
        /* Only root may give a file away, and some file systems have no modes: neither is a reason
         * not to save. */
        G_GNUC_UNUSED int kept =
            fchown(descriptor, geteuid() == 0 ? old->st_uid : (uid_t)-1, old->st_gid);
        fchmod(descriptor, old->st_mode & 07777);
    }
    for (size_t done = 0; done < size;) {
        ssize_t written = write(descriptor, (const char *)bytes + done, size - done);
        if (written < 0 && errno != EINTR)
            return FALSE;
        done += (size_t)MAX(written, 0);
    }
    return fsync(descriptor) == 0;
}

static void sync_folder(const char *folder)
{
    int descriptor = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (descriptor >= 0) {
        fsync(descriptor);
        close(descriptor);
    }
}

/* g_file_set_contents_full() would do, but it cannot set the old mode and owner before the file
 * takes its place, and its errors name the temporary file. */
gboolean file_write(const char *path, const void *bytes, size_t size, GError **error)
{
    GStatBuf old;
    gboolean exists = g_stat(path, &old) == 0;
    if (exists ? g_access(path, W_OK) != 0 : errno != ENOENT)
        return file_fail(error, errno);
    if (exists && !S_ISREG(old.st_mode))
        return write_in_place(path, bytes, size, error);

    g_autofree char *target = file_follow_links(path);
    g_autofree char *folder = g_path_get_dirname(target);
    g_autofree char *temporary = g_build_filename(folder, ".sortie-XXXXXX", NULL);
    int descriptor = g_mkstemp_full(temporary, O_WRONLY | O_CLOEXEC, exists ? 0600 : 0666);
    if (descriptor < 0)
        return file_fail(error, errno);
    if (exists)
        copy_attributes(target, descriptor);
    gboolean saved =
        (fill(descriptor, exists ? &old : NULL, bytes, size) && g_rename(temporary, target) == 0) ||
        file_fail(error, errno);
    close(descriptor);
    if (saved)
        sync_folder(folder);
    else
        g_unlink(temporary);
    return saved;
}
