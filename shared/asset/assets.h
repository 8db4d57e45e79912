/* The images and sounds that a game names. A reference is a path relative to the game's folder, or
 * a base64 `data:` URI. It never reaches a URL, an absolute path or a device. */
#pragma once

#include <glib.h>

/* Never changes, so threads may share it. Callers cache what they decode. */
typedef struct Assets Assets;

/* For the game saved at `path`, whose links are followed. With NULL, only embedded data loads. */
Assets *assets_new(const char *path);
Assets *assets_ref(Assets *assets);
void assets_unref(Assets *assets);

/* The bytes, or NULL with a message that names the reference and the cause. */
GBytes *assets_load(const Assets *assets, const char *reference, GError **error);

/* As file_sign(), or NULL if the reference leads to no file. */
char *assets_sign(const Assets *assets, const char *reference);

/* The real folder of the file, if that is neither the game's nor within it; or else NULL. Free it.
 */
char *assets_outside_folder(const Assets *assets, const char *reference);

gboolean assets_is_embedded(const char *reference);

/* The reference as a message would name it: embedded data is too long to quote. */
const char *assets_label(const char *reference);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Assets, assets_unref)
