#include "references.h"

#include "tree.h"

enum { MOST_SCOPES = 3 };

Target reference_target(const Record *record)
{
    if (record->table == &type_table)
        return TARGET_TYPE;
    if (record->table == &wave_table)
        return TARGET_WAVE;
    if (record->table == &sound_table)
        return TARGET_SOUND;
    bool path = record->table == &path_table || record->table == &track_table;
    return path ? TARGET_PATH : TARGET_NOTHING;
}

static int scopes_of(const GameRecord *game, const LevelRecord *level, Target target,
                     const GPtrArray *scopes[MOST_SCOPES])
{
    int count = 0;
    if (target == TARGET_TYPE)
        scopes[count++] = game->types;
    if (target == TARGET_SOUND)
        scopes[count++] = game->sounds;
    if (target == TARGET_WAVE && level)
        scopes[count++] = level->waves;
    if (target == TARGET_PATH && level) {
        scopes[count++] = level->paths;
        scopes[count++] = level->tracks;
    }
    if (target == TARGET_PATH)
        scopes[count++] = game->paths;
    return count;
}

GPtrArray *reference_candidates(const GameRecord *game, const LevelRecord *level, Target target)
{
    const GPtrArray *scopes[MOST_SCOPES];
    GPtrArray *candidates = g_ptr_array_new();
    for (int i = 0, count = scopes_of(game, level, target, scopes); i < count; i++)
        for (guint j = 0; j < scopes[i]->len; j++)
            if (((const Record *)scopes[i]->pdata[j])->name)
                g_ptr_array_add(candidates, scopes[i]->pdata[j]);
    return candidates;
}

const void *reference_follow(const GameRecord *game, const LevelRecord *level, Target target,
                             const char *name)
{
    const GPtrArray *scopes[MOST_SCOPES];
    const void *found = NULL;
    for (int i = 0, count = scopes_of(game, level, target, scopes); name && !found && i < count;
         i++)
        found = record_list_find(scopes[i], name);
    return found;
}

/* Each name maps to the last number that was tried after it, so that a batch takes linear time. */
Namer *namer_new(const GPtrArray *records)
{
    Namer *namer = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < records->len; i++) {
        const Record *record = records->pdata[i];
        if (record->name)
            g_hash_table_insert(namer, g_strdup(record->name), NULL);
    }
    return namer;
}

void namer_free(Namer *namer)
{
    g_hash_table_unref(namer);
}

/* The length of the name less a number that follows a space at its end. */
static int stem_length(const char *name)
{
    const char *space = strrchr(name, ' ');
    bool numbered = space && space[1] && !space[1 + strspn(space + 1, "0123456789")];
    return (int)(numbered ? (size_t)(space - name) : strlen(name));
}

bool names_share_stem(const char *a, const char *b)
{
    return stem_length(a) == stem_length(b) && strncmp(a, b, (size_t)stem_length(a)) == 0;
}

const char *namer_take(Namer *namer, const char *wish)
{
    char *name = g_strdup(wish);
    guint number = MAX(GPOINTER_TO_UINT(g_hash_table_lookup(namer, wish)), 1);
    while (g_hash_table_contains(namer, name)) {
        g_free(name);
        name = g_strdup_printf("%.*s %u", stem_length(wish), wish, ++number);
    }
    g_hash_table_insert(namer, name, NULL);
    g_hash_table_insert(namer, g_strdup(wish), GUINT_TO_POINTER(number));
    return name;
}

typedef struct {
    Target target;
    const char *from, *to;
} Replacement;

static const void *replace_in(const Record *record, void *data)
{
    const Replacement *replacement = data;
    Record *copy = NULL;
    EACH_ROW (row, record->table) {
        if (row->kind != ROW_TEXT || row->target != replacement->target ||
            g_strcmp0(*(char **)record_member(record, row), replacement->from) != 0)
            continue;
        if (!copy)
            copy = record_copy(record);
        record_set_text(record_member(copy, row), replacement->to);
    }
    return copy ? copy : record;
}

void *references_replace(const void *root, Target target, const char *from, const char *to)
{
    if (!from)
        return record_ref(root);
    return tree_rewrite(root, replace_in, &(Replacement){target, from, to});
}

typedef struct {
    Target target;
    const char *name;
    guint count;
} Tally;

static void count_in(const Record *record, void *data)
{
    Tally *tally = data;
    EACH_ROW (row, record->table)
        tally->count += row->target == tally->target &&
                        g_strcmp0(*(char **)record_member(record, row), tally->name) == 0;
}

guint references_count(const void *root, Target target, const char *name)
{
    Tally tally = {target, name, 0};
    record_walk(root, count_in, &tally);
    return tally.count;
}
