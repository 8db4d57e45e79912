#include "clip.h"

#include "edit-keys.h"
#include "objects.h"
#include "transfer.h"

#include <gio/gio.h>
#include <glib/gi18n.h>

typedef struct {
    Transfer *transfer;
    const LevelRecord *from;
    LevelRecord *level;  /* unshared */
    Directory directory; /* of the clip */
    GHashTable *carried; /* the names of the clip's paths and tracks that are pasted */
    Vec by;
    IdSet *pasted;
} Paste;

static bool has_whole_waves(const LevelRecord *level)
{
    return g_strcmp0(level->record.note, CLIP_WHOLE_WAVES) == 0;
}

static void grow_bounds(const Record *record, void *data)
{
    Box *box = data;
    if (is_spawn(record)) {
        Vec at = ((const SpawnRecord *)record)->at;
        if (!isnan(at.x))
            *box = box_join(*box, (Box){at, at});
    } else if (table_is_line(record->table)) {
        Line line = line_of(&((const LineRecord *)record)->line);
        for (int i = 0; i < line.count; i++)
            *box = box_join(*box, (Box){line.points[i], line.points[i]});
    }
}

static Vec shift_to(const void *root, const GPtrArray *needed_paths, Vec at, double grid)
{
    Box box = box_empty();
    record_walk(root, grow_bounds, &box);
    /* Spawns with no places of their own lie where their path starts. */
    if (box_is_empty(box) && needed_paths && needed_paths->len > 0) {
        Vec start = line_of(&((const LineRecord *)needed_paths->pdata[0])->line).points[0];
        box = (Box){start, start};
    }
    if (isnan(at.x) || box_is_empty(box))
        return vec(0, 0);
    return vec_round_to(vec_sub(at, box_centre(box)), grid);
}

static void adopt(Paste *paste, GPtrArray *list, Record *copy)
{
    object_move(copy, paste->by);
    ids_add(paste->pasted, copy->id);
    g_ptr_array_add(list, copy);
}

static void paste_lines(Paste *paste, const GPtrArray *lines, GPtrArray *list)
{
    for (guint i = 0; i < lines->len; i++) {
        const Record *line = lines->pdata[i];
        bool named = reference_target(line) == TARGET_PATH;
        if (named)
            g_hash_table_add(paste->carried, line->name);
        adopt(paste, list, named ? transfer_line(paste->transfer, line) : record_duplicate(line));
    }
}

static void paste_spawns(Paste *paste, const GPtrArray *spawns, GPtrArray **member)
{
    GPtrArray *list = tree_own_list(member);
    for (guint i = 0; i < spawns->len; i++) {
        const SpawnRecord *original = spawns->pdata[i];
        SpawnRecord *spawn = record_duplicate(original);
        transfer_needs(paste->transfer, &spawn->record);
        adopt(paste, list, &spawn->record);
        const char *path = original->motion ? original->motion->path : NULL;
        if (!path || !g_hash_table_contains(paste->carried, path))
            spawn_offset_from_path(spawn, &paste->directory, original, paste->by);
    }
}

/* The index of the wave that the spawns of one in the clip join, or NONE for a new one. */
static int wave_to_join(const Paste *paste, const WaveRecord *wave, RecordId selected, guint count)
{
    const GPtrArray *waves = paste->level->waves;
    guint index = 0;
    if (has_whole_waves(paste->from))
        return NONE;
    if (paste->from->waves->len == 1 && tree_list_find(waves, selected, &index))
        return (int)index;
    for (guint i = 0; i < count; i++) {
        const WaveRecord *other = waves->pdata[i];
        if (g_strcmp0(other->record.name, wave->record.name) == 0 &&
            other->values.start == wave->values.start && g_strcmp0(other->after, wave->after) == 0)
            return (int)i;
    }
    return NONE;
}

static WaveRecord *add_wave(Paste *paste, const WaveRecord *original, Namer *namer)
{
    WaveRecord *empty = record_copy(original);
    record_reset(empty, table_row(&wave_table, "spawns"));
    WaveRecord *wave = record_duplicate(empty);
    record_unref(empty);
    if (wave->record.name)
        record_set_text(&wave->record.name, namer_take(namer, original->record.name));
    transfer_needs(paste->transfer, &wave->record);
    g_ptr_array_add(paste->level->waves, wave);
    return wave;
}

static void paste_waves(Paste *paste, RecordId selected)
{
    GPtrArray *waves = tree_own_list(&paste->level->waves);
    guint count = waves->len;
    g_autoptr(Namer) namer = namer_new(waves);
    g_autoptr(GHashTable) names = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free);
    for (guint i = 0; has_whole_waves(paste->from) && i < count; i++) {
        char *name = ((Record *)waves->pdata[i])->name;
        if (name)
            g_hash_table_insert(names, name, g_strdup(name));
    }
    for (guint i = 0; i < paste->from->waves->len; i++) {
        const WaveRecord *original = paste->from->waves->pdata[i];
        int index = wave_to_join(paste, original, selected, count);
        WaveRecord *wave =
            index == NONE ? add_wave(paste, original, namer) : record_copy(waves->pdata[index]);
        if (index != NONE) {
            record_unref(waves->pdata[index]);
            waves->pdata[index] = wave;
        }
        if (original->record.name)
            g_hash_table_insert(names, original->record.name, g_strdup(wave->record.name));
        paste_spawns(paste, original->spawns, &wave->spawns);
    }
    /* A new wave waits for the copy of what it did, if that came along. A whole wave may also wait
     * for one that is here. */
    for (guint i = count; i < waves->len; i++) {
        WaveRecord *wave = waves->pdata[i];
        if (wave->after)
            record_set_text(&wave->after, g_hash_table_lookup(names, wave->after));
    }
}

static IdSet *paste_objects(const Sheet *sheet, const GameRecord *clip, Vec at, double grid)
{
    Document *document = sheet->document;
    const LevelRecord *from = clip->levels->pdata[0];
    GameRecord *game = record_copy(document_game(document));
    LevelRecord *level = record_copy(document_level(document));
    void **slot = &tree_own_list(&game->levels)->pdata[document_level_index(document)];
    record_unref(*slot);
    *slot = level;
    g_autoptr(Assets) assets = assets_new(document_path(document));
    g_autofree char *origin = clip_origin(document);
    g_autoptr(Transfer) transfer =
        transfer_new(clip, game, level, assets, g_strcmp0(origin, clip->record.note) == 0);
    g_auto(Directory) directory = directory_new(clip, from);
    g_autoptr(GHashTable) carried = g_hash_table_new(g_str_hash, g_str_equal);
    const TypeRecord *first = clip->types->len > 0 ? clip->types->pdata[0] : NULL;
    if (has_whole_waves(from))
        at = vec(NAN, NAN);
    if (from->walls->len + from->tracks->len > 0 || (first && first->values.grounded))
        at = vec_sub(at, sheet->ground);
    Paste paste = {transfer, from, level, directory, carried, shift_to(from, clip->paths, at, grid),
                   ids_new()};
    paste_lines(&paste, from->paths, level->paths);
    paste_lines(&paste, from->tracks, tree_own_list(&level->tracks));
    paste_lines(&paste, from->walls, tree_own_list(&level->walls));
    paste_spawns(&paste, from->actors, &level->actors);
    paste_waves(&paste, document_selection(document)->wave);
    document_write(document, game);
    return paste.pasted;
}

static bool has_objects(const LevelRecord *level)
{
    guint lines = level->paths->len + level->tracks->len + level->walls->len;
    return lines + level->actors->len + level->waves->len > 0;
}

static IdSet *paste_shapes(Document *document, const LookRecord *from, Vec at, double grid)
{
    IdSet *pasted = ids_new();
    Vec by = shift_to(from, NULL, at, grid);
    for (guint i = 0; i < from->shapes->len; i++) {
        Record *shape = record_duplicate(from->shapes->pdata[i]);
        object_move(shape, by);
        ids_add(pasted, shape->id);
        edit_append(document, document_look(document)->look->record.id, "shapes", shape);
    }
    return pasted;
}

static bool refuse(GError **error, const char *message)
{
    g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA, message);
    return false;
}

bool edit_paste(const Sheet *sheet, const GameRecord *clip, Vec at, double grid, GError **error)
{
    Document *document = sheet->document;
    bool objects = has_objects(clip->levels->pdata[0]);
    const TypeRecord *type = !objects && clip->types->len == 1 ? clip->types->pdata[0] : NULL;
    if (document_look(document) && !type)
        return refuse(error, _("Only shapes can be pasted into a look"));
    if (!document_look(document) && !objects)
        return refuse(error, type ? _("Shapes can be pasted only into a look")
                                  : _("There is nothing to paste"));
    document_begin(document, _("Paste"));
    document_select_objects(document, type ? paste_shapes(document, type->look, at, grid)
                                           : paste_objects(sheet, clip, at, grid));
    const GPtrArray *waves = document_level(document)->waves;
    if (!type && has_whole_waves(clip->levels->pdata[0]) && waves->len > 0)
        document_select_wave(document, ((const Record *)waves->pdata[waves->len - 1])->id);
    document_commit(document);
    return true;
}
