/* A small key file in which Sortie remembers something. Several programs may use one at once. One
 * that is damaged is set aside, and one from a later release is neither read nor changed. */
#pragma once

#include <glib.h>
#include <stdbool.h>

enum { STORE_VERSION = 1 };

/* Whether the keys make sense. NULL takes any. */
typedef bool (*StoreCheck)(GKeyFile *keys);

/* The path of a file in Sortie's part of an XDG folder. Free it. */
char *store_path(const char *xdg_folder, const char *name);

/* Never NULL. If there is a file but it cannot be used, the keys are empty and `trouble` is set to
 * a sentence for the user. */
GKeyFile *store_read(const char *path, StoreCheck check, GError **trouble);

/* Locks the store, reads it afresh, lets `edit` change it, and writes it atomically. `trouble` is
 * set if that fails, and also if a damaged one had to be set aside first. */
void store_update(const char *path, StoreCheck check, void (*edit)(GKeyFile *keys, void *data),
                  void *data, GError **trouble);
