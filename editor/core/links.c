#include "links.h"

#include "embed.h"
#include "file-keys.h"
#include "files.h"
#include "tree.h"

#define NAME_MARK ";name="
#define DATA_MARK ";base64,"

static GRefString *reference_at(const Record *record, const Row *row)
{
    bool file = row->target == TARGET_IMAGE_FILE || row->target == TARGET_SOUND_FILE;
    return file ? *(GRefString **)record_member(record, row) : NULL;
}

typedef struct {
    GPtrArray *files;
    GHashTable *seen;
} Listing;

static void list_files(const Record *record, void *data)
{
    const Listing *listing = data;
    EACH_ROW (row, record->table) {
        GRefString *reference = reference_at(record, row);
        if (reference && !assets_is_embedded(reference) &&
            g_hash_table_add(listing->seen, reference))
            g_ptr_array_add(listing->files, reference);
    }
}

GPtrArray *links_files(const void *root)
{
    GPtrArray *files = g_ptr_array_new();
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    record_walk(root, list_files, &(Listing){files, seen});
    return files;
}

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
        GRefString *old = reference_at(record, row);
        if (!old || strcmp(relinked(how, old), old) == 0)
            continue;
        if (!copy)
            copy = record_copy(record);
        *(GRefString **)record_member(copy, row) = g_ref_string_acquire(relinked(how, old));
        g_ref_string_release(old);
    }
    return copy ? copy : record;
}

void *links_rewrite(const void *root, Relinker relinker, const void *data)
{
    GDestroyNotify release = (GDestroyNotify)g_ref_string_release;
    g_autoptr(GHashTable) known = g_hash_table_new_full(g_str_hash, g_str_equal, release, release);
    return tree_rewrite(root, relink_record, &(Relinking){relinker, data, known});
}

static char *embed(const char *reference, const void *assets)
{
    return assets_is_embedded(reference) ? NULL : embed_asset(assets, reference, "", NULL);
}

static char *pack(const char *reference, const void *assets)
{
    if (assets_is_embedded(reference))
        return NULL;
    g_autofree char *name = g_uri_escape_string(reference, NULL, FALSE);
    g_autofree char *parameter = g_strconcat(NAME_MARK, name, NULL);
    return embed_asset(assets, reference, parameter, NULL);
}

static char *unpack(const char *reference, const void *assets)
{
    const char *end = assets_is_embedded(reference) ? strstr(reference, DATA_MARK) : NULL;
    const char *mark = end ? g_strstr_len(reference, end - reference, NAME_MARK) : NULL;
    g_autofree char *name =
        mark ? g_uri_unescape_segment(mark + strlen(NAME_MARK), end, NULL) : NULL;
    g_autoptr(GBytes) file = name ? assets_load(assets, name, NULL) : NULL;
    g_autoptr(GBytes) held = file ? assets_load(assets, reference, NULL) : NULL;
    bool same = held && g_bytes_equal(file, held) && g_utf8_validate(name, -1, NULL);
    return same ? g_steal_pointer(&name) : NULL;
}

void *links_embed(const void *root, const Assets *assets)
{
    return links_rewrite(root, embed, assets);
}

void *links_pack(const void *root, const Assets *assets)
{
    return links_rewrite(root, pack, assets);
}

void *links_unpack(const void *root, const Assets *assets)
{
    return links_rewrite(root, unpack, assets);
}

typedef struct {
    const char *folder, *to;
    const Assets *old, *new;
} Move;

static char *rebase(const char *reference, const void *data)
{
    const Move *move = data;
    g_autoptr(GBytes) old =
        assets_is_embedded(reference) ? NULL : assets_load(move->old, reference, NULL);
    g_autoptr(GBytes) new = old ? assets_load(move->new, reference, NULL) : NULL;
    if (!old || (new &&g_bytes_equal(old, new)))
        return NULL;
    g_autofree char *file = g_build_filename(move->folder, reference, NULL);
    return file_reference(move->to, file, NULL);
}

void *links_rebase(const void *root, const char *from, const char *to)
{
    g_autofree char *real = file_real_path(from);
    g_autofree char *folder = g_path_get_dirname(real);
    g_autoptr(Assets) old = assets_new(from);
    g_autoptr(Assets) new = assets_new(to);
    return links_rewrite(root, rebase, &(Move){folder, to, old, new});
}
