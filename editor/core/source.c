#include "source.h"

#include "read.h"

#include <glib/gi18n.h>

Source source_read(GBytes *bytes, Problems *problems)
{
    gsize size = 0;
    const char *text = g_bytes_get_data(bytes, &size);
    GameRecord *game = game_read(text, size, problems);
    return (Source){game, game ? g_bytes_ref(bytes) : NULL};
}

Source source_load(const char *path, Problems *problems)
{
    g_autoptr(GBytes) bytes = record_load_bytes(path, problems);
    return bytes ? source_read(bytes, problems) : (Source){0};
}

Source source_write(const GameRecord *game, GError **error)
{
    g_autoptr(GBytes) bytes = g_string_free_to_bytes(game_write(game));
    g_autoptr(Problems) problems = problems_new();
    g_auto(Source) again = source_read(bytes, problems);
    if (again.game)
        return (Source){record_ref(game), g_steal_pointer(&bytes)};
    const Problem *first = problems->list->pdata[0];
    g_set_error(error, G_FILE_ERROR, G_FILE_ERROR_INVAL, _("it would not open again: %s"),
                first->message);
    return (Source){0};
}

Source source_copy(const Source *source)
{
    return source->game ? (Source){record_ref(source->game), g_bytes_ref(source->bytes)} : *source;
}

void source_clear(Source *source)
{
    g_clear_pointer(&source->game, record_unref);
    g_clear_pointer(&source->bytes, g_bytes_unref);
}

char *source_checksum(GBytes *bytes)
{
    return g_compute_checksum_for_bytes(G_CHECKSUM_SHA256, bytes);
}
