#include "companions.h"

#include "array.h"

#include <glib/gi18n.h>

/* For all the files together, since their trees are kept. */
enum { MOST_FILES = 10000, MOST_MIB = 16, MOST_MARKS = 500000 };
enum { GID_MASK = 0x0fffffff }; /* the rest are flips */

typedef struct {
    json_object *root; /* or NULL, and then */
    char *problem;
} File;

typedef struct {
    double first_gid;
    int order;
    json_object *entry;
} Range;

struct Companions {
    Assets *assets;
    Report *report;
    ARRAY(Range) ranges;
    GHashTable *files;   /* by path */
    GHashTable *indices; /* for each tileset: its tiles by id */
    size_t bytes, marks;
};

static void file_free(void *data)
{
    File *file = data;
    json_object_put(file->root);
    g_free(file->problem);
    g_free(file);
}

static int compare_ranges(const void *one, const void *other)
{
    const Range *a = one;
    const Range *b = other;
    return a->first_gid != b->first_gid ? COMPARE(a->first_gid, b->first_gid)
                                        : COMPARE(a->order, b->order);
}

static double first_gid_of(const Companions *companions, json_object *entry)
{
    return node_number((Labelled){entry, _("a tileset"), companions->report}, "firstgid", 1);
}

Companions *companions_new(json_object *map, Assets *assets, Report *report)
{
    Companions *companions = g_new0(Companions, 1);
    companions->assets = assets_ref(assets);
    companions->report = report;
    companions->files = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, file_free);
    companions->indices =
        g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_hash_table_unref);
    json_object *entries = node_list((Labelled){map, _("the map"), report}, "tilesets");
    for (size_t i = 0; i < length_of(entries); i++) {
        json_object *entry = json_object_array_get_idx(entries, i);
        ARRAY_PUSH(companions->ranges, (Range){first_gid_of(companions, entry), (int)i, entry});
    }
    ARRAY_SORT(companions->ranges, compare_ranges);
    return companions;
}

void companions_free(Companions *companions)
{
    assets_unref(companions->assets);
    free(companions->ranges.items);
    g_hash_table_unref(companions->files);
    g_hash_table_unref(companions->indices);
    g_free(companions);
}

/* Each value of a tree takes one of these marks, in either syntax. */
static bool has_room(Companions *companions, GBytes *bytes)
{
    size_t size = 0;
    const char *text = bytes ? g_bytes_get_data(bytes, &size) : NULL;
    companions->bytes += size;
    for (size_t i = 0; i < size; i++)
        companions->marks += text[i] && strchr("{[,<=", text[i]);
    return (companions->bytes <= MOST_MIB << 20 && companions->marks <= MOST_MARKS &&
            g_hash_table_size(companions->files) <= MOST_FILES) ||
           report_fail(companions->report, "limit",
                       _("the map's tilesets and templates are past the limit of %d files, %d MiB "
                         "or about %d values"),
                       MOST_FILES, MOST_MIB, MOST_MARKS);
}

static const File *load(Companions *companions, const char *path)
{
    static const File none = {.problem = ""};
    if (!report_spend(companions->report, strlen(path)))
        return &none;
    File *file = g_hash_table_lookup(companions->files, path);
    if (file)
        return file;
    file = g_new0(File, 1);
    g_hash_table_insert(companions->files, g_strdup(path), file);
    g_autoptr(GError) error = NULL;
    g_autoptr(Problems) problems = problems_new();
    g_autoptr(GBytes) bytes = assets_load(companions->assets, path, &error);
    if (has_room(companions, bytes) && bytes)
        file->root = node_read(bytes, problems);
    file->problem =
        error ? g_strdup(error->message) : problems_describe(problems, assets_label(path));
    return file;
}

json_object *companions_template(Companions *companions, const char *path, const char *label)
{
    const File *file = load(companions, path);
    json_object *object = member(file->root, "object");
    /* Tiled never makes a template of an instance. Following none rules out a cycle. */
    if (json_object_is_type(object, json_type_object) && !member(object, "template"))
        return file->root;
    if (file->root)
        report_add(companions->report, label,
                   _("left out, since \"%.200s\" is no template, or names another"), path);
    else
        report_add(companions->report, label, _("left out for want of a template (%.400s)"),
                   file->problem);
    return NULL;
}

/* The entry itself, or the file that it names from the folder of `namer`. */
static json_object *tileset_of(Companions *companions, json_object *entry, const char *namer,
                               const char *label)
{
    const char *source = member_text(entry, "source");
    if (!*source)
        return entry;
    g_autofree char *folder = namer && !g_path_is_absolute(source) && strchr(namer, '/')
                                  ? g_path_get_dirname(namer)
                                  : NULL;
    g_autofree char *path = folder ? g_build_filename(folder, source, NULL) : g_strdup(source);
    const File *file = load(companions, path);
    if (!file->root)
        report_add(companions->report, label,
                   _("placed without the class, properties and alignment of a tileset (%.400s)"),
                   file->problem);
    return file->root;
}

static json_object *listed_tile(Companions *companions, json_object *tiles, uint32_t id)
{
    GHashTable *index = g_hash_table_lookup(companions->indices, tiles);
    if (!index) {
        index = g_hash_table_new(NULL, NULL);
        g_hash_table_insert(companions->indices, tiles, index);
        for (size_t i = 0; i < length_of(tiles); i++) {
            json_object *tile = json_object_array_get_idx(tiles, i);
            double number =
                node_number((Labelled){tile, _("a tile"), companions->report}, "id", -1);
            if (number >= 0 && number <= GID_MASK)
                g_hash_table_insert(index, GUINT_TO_POINTER((guint)number), tile);
        }
    }
    return g_hash_table_lookup(index, GUINT_TO_POINTER(id));
}

static json_object *entry_for(const Companions *companions, uint32_t gid)
{
    int low = 0;
    int high = companions->ranges.count;
    while (low < high) {
        int middle = low + (high - low) / 2;
        if (companions->ranges.items[middle].first_gid <= gid)
            low = middle + 1;
        else
            high = middle;
    }
    return low > 0 ? companions->ranges.items[low - 1].entry : NULL;
}

Tile companions_tile(Companions *companions, uint32_t gid, const char *template, const char *label)
{
    gid &= GID_MASK;
    json_object *entry =
        template ? member(load(companions, template)->root, "tileset") : entry_for(companions, gid);
    Tile tile = {tileset_of(companions, entry, template, label),
                 .id = (uint32_t)CLAMP(gid - first_gid_of(companions, entry), 0, GID_MASK)};
    json_object *tiles = member(tile.tileset, "tiles");
    char key[16];
    g_snprintf(key, sizeof key, "%u", tile.id);
    tile.tile = length_of(tiles) > 0 ? listed_tile(companions, tiles, tile.id) : member(tiles, key);
    tile.old_properties = member(member(tile.tileset, "tileproperties"), key);
    tile.old_types = member(member(tile.tileset, "tilepropertytypes"), key);
    return tile;
}
