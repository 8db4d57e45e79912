#include "pack.h"

#include "embed.h"
#include "files.h"
#include "game.h"
#include "links.h"

#include <glib/gi18n.h>

typedef struct {
    const Assets *assets;
    size_t *size; /* of all that has been embedded */
    GError **error;
} Packing;

static char *embed(const char *reference, const void *data)
{
    const Packing *packing = data;
    if (*packing->error || *packing->size > MOST_FILE_BYTES)
        return NULL;
    g_autofree char *uri = embed_asset(packing->assets, reference, "", packing->error);
    *packing->size += uri ? strlen(uri) : 0;
    return assets_is_embedded(reference) ? NULL : g_steal_pointer(&uri);
}

static void weigh(const Record *record, void *size)
{
    EACH_ROW (row, record->table) {
        GRefString *text =
            row->kind == ROW_TEXT ? *(GRefString **)record_member(record, row) : NULL;
        *(size_t *)size += text ? g_ref_string_length(text) : 0;
    }
}

static bool would_open(const GameRecord *game)
{
    /* Data is written once for each use, which could come to more than memory holds. */
    size_t size = 0;
    record_walk(game, weigh, &size);
    g_autoptr(GString) text = size <= MOST_FILE_BYTES ? game_write(game) : NULL;
    return text && text->len <= MOST_FILE_BYTES;
}

GameRecord *game_pack(const GameRecord *game, const Assets *assets, GError **error)
{
    GError *fault = NULL;
    size_t size = 0;
    g_autoptr(GameRecord) packed = links_rewrite(game, embed, &(Packing){assets, &size, &fault});
    if (!fault && (size > MOST_FILE_BYTES || !would_open(packed)))
        g_set_error(&fault, G_FILE_ERROR, G_FILE_ERROR_NOSPC,
                    _("with its images and sounds inside, the game would be past the limit of %d "
                      "MiB"),
                    MOST_FILE_BYTES >> 20);
    if (!fault)
        return g_steal_pointer(&packed);
    g_propagate_error(error, fault);
    return NULL;
}

GPtrArray *pack_outside_folders(const GameRecord *game, const Assets *assets)
{
    GPtrArray *folders = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GPtrArray) files = links_files(game);
    for (guint i = 0; i < files->len; i++) {
        char *folder = assets_outside_folder(assets, files->pdata[i]);
        if (folder && g_hash_table_add(seen, folder))
            g_ptr_array_add(folders, g_filename_display_name(folder));
    }
    return folders;
}
