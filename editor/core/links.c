#include "links.h"

#include "tree.h"

#include <gio/gio.h>

/* The reference to use instead, or NULL to keep it. */
typedef char *(*Relinker)(const char *reference, const void *data);

typedef struct {
    Relinker relinker;
    const void *data;
    GHashTable *known; /* from each old reference to its new one, so that they share it */
} Relinking;

static GRefString *relinked(const Relinking *how, GRefString *reference)
{
    gpointer known = NULL;
    if (g_hash_table_lookup_extended(how->known, reference, NULL, &known))
        return known;
    g_autofree char *text = how->relinker(reference, how->data);
    known = text ? g_ref_string_new(text) : g_ref_string_acquire(reference);
    g_hash_table_insert(how->known, g_ref_string_acquire(reference), known);
    return known;
}

static const void *relink_record(const Record *record, void *how)
{
    Record *copy = NULL;
    EACH_ROW (row, record->table) {
        bool file = row->target == TARGET_IMAGE_FILE || row->target == TARGET_SOUND_FILE;
        GRefString *old = file ? *(GRefString **)record_member(record, row) : NULL;
        if (!old || assets_is_embedded(old) || strcmp(relinked(how, old), old) == 0)
            continue;
        if (!copy)
            copy = record_copy(record);
        *(GRefString **)record_member(copy, row) = g_ref_string_acquire(relinked(how, old));
        g_ref_string_release(old);
    }
    return copy ? copy : record;
}

static void *relink(const void *root, Relinker relinker, const void *data)
{
    GDestroyNotify release = (GDestroyNotify)g_ref_string_release;
    g_autoptr(GHashTable) known = g_hash_table_new_full(g_str_hash, g_str_equal, release, release);
    return tree_rewrite(root, relink_record, &(Relinking){relinker, data, known});
}

static char *embed(const char *reference, const void *assets)
{
    g_autoptr(GBytes) bytes = assets_load(assets, reference, NULL);
    if (!bytes)
        return NULL;
    gsize size = 0;
    const guchar *data = g_bytes_get_data(bytes, &size);
    g_autofree char *type = g_content_type_guess(reference, data, size, NULL);
    g_autofree char *base64 = g_base64_encode(data, size);
    return g_strconcat("data:", type, ";base64,", base64, NULL);
}

void *links_embed(const void *root, const Assets *assets)
{
    return relink(root, embed, assets);
}
