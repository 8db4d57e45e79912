#include "marks.h"

#include "tree.h"

static void forget_effective(Marks *marks)
{
    g_clear_pointer(&marks->effective, ids_unref);
    g_clear_pointer(&marks->game, record_unref);
}

void marks_clear(Marks *marks)
{
    forget_effective(marks);
    g_clear_pointer(&marks->own, ids_unref);
}

void marks_set(Marks *marks, RecordId id, bool on)
{
    forget_effective(marks);
    if (!marks->own)
        marks->own = ids_new();
    if (on)
        ids_add(marks->own, id);
    else
        ids_remove(marks->own, id);
    if (ids_count(marks->own) == 0)
        marks_clear(marks);
}

bool marks_own(const Marks *marks, RecordId id)
{
    return marks->own && ids_has(marks->own, id);
}

static void cover_spawns(Marks *marks, const LevelRecord *level)
{
    for (guint i = 0; i < level->waves->len; i++) {
        const WaveRecord *wave = level->waves->pdata[i];
        guint count = ids_has(marks->own, wave->record.id) ? wave->spawns->len : 0;
        for (guint j = 0; j < count; j++)
            ids_add(marks->effective, ((const Record *)wave->spawns->pdata[j])->id);
    }
}

static IdSet *effective(Marks *marks, const GameRecord *game)
{
    if (marks->game == game)
        return marks->effective;
    forget_effective(marks);
    marks->game = record_ref(game);
    marks->effective = ids_copy(marks->own);
    for (guint i = 0; i < game->levels->len; i++)
        cover_spawns(marks, game->levels->pdata[i]);
    return marks->effective;
}

bool marks_cover(Marks *marks, const GameRecord *game, RecordId id)
{
    return marks->own && ids_has(effective(marks, game), id);
}

static void veil(void *record, void *data)
{
    const Color clear = 0x00000100; /* 0 would stand for the default colour */
    const Table *table = ((Record *)record)->table;
    LineRecord *line = record;
    if (table == &spawn_table)
        ((SpawnRecord *)record)->count = 0;
    else if (table == &wall_table || table == &track_table)
        line->stroke = line->fill = clear;
}

GameRecord *marks_veil(Marks *marks, const GameRecord *game)
{
    return marks->own ? tree_change(game, effective(marks, game), veil, NULL) : record_ref(game);
}
