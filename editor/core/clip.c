#include "clip.h"

#include "links.h"
#include "objects.h"
#include "transfer.h"
#include "tree.h"

char *clip_origin(const Document *document)
{
    static char *process;
    if (!process)
        process = g_uuid_string_random();
    return g_strdup_printf("%s/%u", process, document_game(document)->record.id);
}

static void keep_only(GPtrArray **member, IdSet *ids)
{
    GPtrArray *kept = record_list_new(NULL);
    for (guint i = 0; i < (*member)->len; i++)
        if (ids_has(ids, ((const Record *)(*member)->pdata[i])->id))
            g_ptr_array_add(kept, record_ref((*member)->pdata[i]));
    g_ptr_array_unref(*member);
    *member = kept;
}

static void copy_objects(const Document *document, LevelRecord *clip)
{
    const LevelRecord *level = document_level(document);
    const GPtrArray *shared = document_game(document)->paths;
    IdSet *ids = document_selection(document)->objects;
    GPtrArray **lists[] = {&clip->actors, &clip->walls, &clip->tracks, &clip->paths};
    GPtrArray *const from[] = {level->actors, level->walls, level->tracks, level->paths};
    for (size_t i = 0; i < G_N_ELEMENTS(lists); i++) {
        g_ptr_array_unref(*lists[i]);
        *lists[i] = g_ptr_array_ref(from[i]);
        keep_only(lists[i], ids);
    }
    for (guint i = 0; i < shared->len; i++) {
        const Record *path = shared->pdata[i];
        if (ids_has(ids, path->id) && !record_list_find(clip->paths, path->name))
            g_ptr_array_add(clip->paths, record_ref(path));
    }
    tree_own_list(&clip->waves);
    for (guint i = 0; i < level->waves->len; i++) {
        WaveRecord *wave = record_copy(level->waves->pdata[i]);
        keep_only(&wave->spawns, ids);
        if (wave->spawns->len > 0)
            g_ptr_array_add(clip->waves, wave);
        else
            record_unref(wave);
    }
}

static void copy_wave(const Document *document, LevelRecord *clip)
{
    record_set_text(&clip->record.note, CLIP_WHOLE_WAVES);
    g_ptr_array_add(tree_own_list(&clip->waves), record_ref(document_wave(document)));
}

typedef struct {
    const Document *document;
    GameRecord *clip;
    GHashTable *seen[TARGET_SOUND + 1]; /* names */
} Gathering;

static void gather_needs(const Record *record, void *data)
{
    Gathering *g = data;
    EACH_ROW (row, record->table) {
        Target target = row->target;
        if (!is_transferable(target))
            continue;
        char *name = *(char **)record_member(record, row);
        if (!name || !g_hash_table_add(g->seen[target], name))
            continue;
        const Record *need =
            reference_follow(document_game(g->document), document_level(g->document), target, name);
        if (!need || ids_has(document_selection(g->document)->objects, need->id))
            continue;
        if (target == TARGET_PATH)
            g_ptr_array_add(g->clip->paths, path_of(need));
        else
            g_ptr_array_add(target == TARGET_TYPE ? g->clip->types : g->clip->sounds,
                            record_ref(need));
        record_walk(need, gather_needs, g);
    }
}

static TypeRecord *copy_shapes(const Document *document)
{
    const TypeRecord *owner = document_look(document);
    TypeRecord *type = record_new(&type_table);
    LookRecord *look = record_new(&look_table);
    record_set_text(&type->record.name, owner->record.name);
    g_ptr_array_unref(look->shapes);
    look->shapes = g_ptr_array_ref(owner->look->shapes);
    keep_only(&look->shapes, document_selection(document)->objects);
    record_unref(type->look);
    type->look = look;
    return type;
}

GameRecord *clip_copy(const Document *document)
{
    g_autoptr(GameRecord) clip = record_new(&game_table);
    g_autoptr(Assets) assets = assets_new(document_path(document));
    g_autofree char *origin = clip_origin(document);
    LevelRecord *level = record_new(&level_table);
    clip->version = FORMAT_VERSION;
    record_set_text(&clip->record.note, origin);
    record_unref(level->field);
    level->field = record_ref(document_level(document)->field);
    g_ptr_array_add(tree_own_list(&clip->levels), level);
    tree_own_list(&clip->types);
    tree_own_list(&clip->sounds);
    tree_own_list(&clip->paths);
    if (document_look(document)) {
        g_ptr_array_add(clip->types, copy_shapes(document));
        return g_steal_pointer(&clip);
    }
    if (document_selection(document)->subject == SUBJECT_WAVE && document_wave(document))
        copy_wave(document, level);
    else
        copy_objects(document, level);
    Gathering gathering = {document, clip, {0}};
    for (int i = 0; i <= TARGET_SOUND; i++)
        gathering.seen[i] = g_hash_table_new(g_str_hash, g_str_equal);
    record_walk(level, gather_needs, &gathering);
    for (int i = 0; i <= TARGET_SOUND; i++)
        g_hash_table_unref(gathering.seen[i]);
    return links_pack(clip, assets);
}
