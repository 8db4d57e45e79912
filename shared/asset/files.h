/* Reading and writing whole files. An error's message gives the cause but not the path. */
#pragma once

#include <glib.h>

enum { MOST_FILE_BYTES = 64 << 20 };

/* Refuses a file past MOST_FILE_BYTES. A pipe is read to its end. */
GBytes *file_read(const char *path, GError **error);

/* Atomic and durable: the file is afterwards either the old one whole or the new one. It writes
 * through a symbolic link, keeps the file's mode and attributes, and refuses a read-only file. */
gboolean file_write(const char *path, const void *bytes, size_t size, GError **error);

/* The file that `path` leads to, which need not exist yet. Free it. */
char *file_follow_links(const char *path);

/* The same from the root, with the links to its folders followed too. Free it. */
char *file_real_path(const char *path);
gboolean file_is_same(const char *a, const char *b);

/* From the root, and otherwise as it is spelled. Free it. */
char *file_absolute(const char *path);

/* A text that is different after any change to the file, or to whether it is there. Free it. */
char *file_sign(const char *path);

/* With its parents, for this user alone. It may be there already. */
gboolean file_make_folder(const char *path, GError **error);

/* Sets the error for a value of errno, and returns FALSE. */
gboolean file_fail(GError **error, int cause);
