/* Reading and writing whole files. An error's message gives the cause but not the path. */
#pragma once

#include <glib.h>

enum { MOST_FILE_BYTES = 64 << 20 };

/* Refuses a file past MOST_FILE_BYTES. A pipe is read to its end. */
GBytes *file_read(const char *path, GError **error);

/* Atomic and durable: the file is afterwards either the old one whole or the new one. It writes
 * through a symbolic link, keeps the file's mode, and refuses a read-only file. */
gboolean file_write(const char *path, const void *bytes, size_t size, GError **error);

/* The file that `path` leads to, which need not exist yet. Free it. */
char *file_follow_links(const char *path);
