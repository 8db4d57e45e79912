#include "embed.h"

#include "audio.h"
#include "image-store.h"

#include <gio/gio.h>
#include <glib/gi18n.h>

static bool is_image(GBytes *file)
{
    g_autofree char *fault = image_fault(file, "");
    return !fault;
}

char *embed_bytes(GBytes *file, const char *parameters, GError **error)
{
    gsize size = 0;
    const guchar *data = g_bytes_get_data(file, &size);
    if (size == 0 || !(is_image(file) || sound_decodes(file))) {
        g_set_error_literal(error, G_FILE_ERROR, G_FILE_ERROR_INVAL,
                            _("it is not an image or a sound, or is damaged or too large"));
        return NULL;
    }
    g_autofree char *type = g_content_type_guess(NULL, data, size, NULL);
    g_autofree char *base64 = g_base64_encode(data, size);
    return g_strconcat("data:", type, parameters, ";base64,", base64, NULL);
}

char *embed_asset(const Assets *assets, const char *reference, const char *parameters,
                  GError **error)
{
    g_autoptr(GBytes) file = assets_load(assets, reference, error);
    char *uri = file ? embed_bytes(file, parameters, error) : NULL;
    if (file && !uri)
        g_prefix_error(error, _("cannot embed \"%s\": "), assets_label(reference));
    return uri;
}
