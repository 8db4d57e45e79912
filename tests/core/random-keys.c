#include "random-keys.h"

#include "edit-keys.h"
#include "inherit.h"
#include "key-sense.h"
#include "references.h"
#include "sounds.h"
#include "value.h"
#include "variants.h"

typedef struct {
    Document *document;
    GRand *rand;
    const GPtrArray *records;
    const Row *row;
} Aimed;

static int below(GRand *rand, guint limit)
{
    return g_rand_int_range(rand, 0, (int)limit);
}

static bool one_in(GRand *rand, guint count)
{
    return below(rand, count) == 0;
}

static void *any_of(GRand *rand, const GPtrArray *array)
{
    return array->len > 0 ? array->pdata[below(rand, array->len)] : NULL;
}

static void add_record(const Record *record, void *records)
{
    g_ptr_array_add(records, record_ref(record));
}

static GPtrArray *all_within(const void *root)
{
    GPtrArray *records = record_list_new(NULL);
    record_walk(root, add_record, records);
    return records;
}

/* Small, so that a preview of the game stays quick, and often out of range. */
static double any_number(GRand *rand)
{
    return (below(rand, 400) - 40) / 10.0;
}

static void edit_text(Aimed aimed)
{
    static const char *const texts[] = {"a", "Cats & <Dogs>", "敵 \"é\"", "two\nlines", "data:x"};
    Document *document = aimed.document;
    const Row *row = aimed.row;
    g_autoptr(GPtrArray) names =
        reference_candidates(document_game(document), document_level(document), row->target);
    const Record *named = any_of(aimed.rand, names);
    const char *text = named ? named->name : texts[below(aimed.rand, G_N_ELEMENTS(texts))];
    if (row->target == TARGET_SOUND && one_in(aimed.rand, 2))
        edit_new_sound(document, aimed.records, row, &sound_presets[below(aimed.rand, 4)]);
    else if (row->target == TARGET_TYPE && one_in(aimed.rand, 3))
        edit_variant(document, aimed.records, row);
    else
        edit_value(document, aimed.records, row, &text);
}

static void edit_array(Aimed aimed)
{
    bool points = aimed.row->kind == ROW_POINTS;
    g_autoptr(GArray) array = g_array_new(FALSE, FALSE, points ? sizeof(Vec) : sizeof(Color));
    for (int i = (int)aimed.row->min + below(aimed.rand, 4); i > 0; i--) {
        Vec point = {.x = below(aimed.rand, 800)};
        point.y = below(aimed.rand, 600);
        Color color = g_rand_int(aimed.rand);
        g_array_append_vals(array, points ? (void *)&point : &color, 1);
    }
    edit_value(aimed.document, aimed.records, aimed.row, &array);
}

static void edit_children(Aimed aimed)
{
    const Table *table = aimed.row->table;
    guint kinds = 0;
    while (table->variants && table->variants[kinds])
        kinds++;
    int index = below(aimed.rand, 3);
    int way = row_is_list(aimed.row) ? below(aimed.rand, 5) : NONE;
    if (way == 0)
        edit_move_item(aimed.document, aimed.records, aimed.row, index, index == 0 ? 1 : -1);
    else if (way == 1)
        edit_copy_item(aimed.document, aimed.records, aimed.row, index);
    else if (way == 2)
        edit_remove_item(aimed.document, aimed.records, aimed.row, index);
    else
        edit_child(aimed.document, aimed.records, aimed.row,
                   kinds ? table->variants[below(aimed.rand, kinds)] : table);
}

static void edit_plain(Aimed aimed)
{
    const Row *row = aimed.row;
    guint words = 0;
    while (row->words && row->words[words].word)
        words++;
    int word = words ? below(aimed.rand, words) : 0;
    bool flag = g_rand_boolean(aimed.rand);
    Color color = g_rand_int(aimed.rand);
    const void *value = row->kind == ROW_BOOL ? (void *)&flag : &word;
    edit_value(aimed.document, aimed.records, row, row->kind == ROW_COLOR ? &color : value);
}

static void edit_aimed(Aimed aimed)
{
    const Row *row = aimed.row;
    int axis = row->kind == ROW_VEC ? below(aimed.rand, 2) : 0;
    double number = any_number(aimed.rand);
    if (!(row->flags & ROW_REQUIRED) && one_in(aimed.rand, 6))
        edit_reset(aimed.document, aimed.records, row);
    else if (row_is_numeric(row))
        (one_in(aimed.rand, 2) ? edit_step : edit_number)(aimed.document, aimed.records, row, axis,
                                                          number);
    else if (row_has_records(row))
        edit_children(aimed);
    else if (row->kind == ROW_TEXT)
        edit_text(aimed);
    else if (row->kind == ROW_POINTS || row->kind == ROW_COLORS)
        edit_array(aimed);
    else
        edit_plain(aimed);
}

static void edit_any_key(Document *document, GRand *rand, const Record *record,
                         const GPtrArray *heirs)
{
    const Row *row = NULL;
    do
        row = &record->table->rows[below(rand, (guint)record->table->row_count)];
    while (!key_is_inspected(row));
    g_autoptr(GPtrArray) shown = record_list_of(record);
    g_autoptr(GPtrArray) records = edit_begin_key(document, shown, heirs, row, 0);
    edit_aimed((Aimed){document, rand, records, row});
    document_commit(document);
}

static void edit_flown(Document *document, GRand *rand, const Record *spawn)
{
    guint own = 0;
    g_autoptr(GPtrArray) heirs = record_list_of(spawn);
    g_autoptr(GPtrArray) motions = spawns_motions(document_game(document), heirs, &own);
    if (motions->len == 0)
        return;
    g_autoptr(GPtrArray) within = all_within(motions->pdata[0]);
    edit_any_key(document, rand, any_of(rand, within), heirs);
}

void random_key_edit(Desk *desk, GRand *rand)
{
    Document *document = desk->document;
    g_autoptr(GPtrArray) all = all_within(document_game(document));
    const Record *record = any_of(rand, all);
    g_autoptr(GPtrArray) records = record_list_of(record);
    g_autofree char *name = g_strdup_printf("name %d", below(rand, 50));
    bool special = one_in(rand, 4);
    /* Within a plain transaction, it cannot run on from the edit before. */
    document_begin(document, "Random Edit");
    if (special && record->table == &spawn_table) {
        edit_flown(document, rand, record);
    } else if (special && record->table == &sound_table) {
        Sound sound = sound_random(rand, 0.5);
        edit_sound(document, records, &sound);
    } else if (special && record->table == &type_table) {
        edit_next_phase(document, records->pdata[0]);
    } else if (reference_target(record) != TARGET_NOTHING && one_in(rand, 6)) {
        edit_rename(document, record, name, NULL);
    } else {
        edit_any_key(document, rand, record, NULL);
    }
    document_commit(document);
    /* The document would hide an edit that goes out of range, by taking it back. */
    g_assert_cmpstr(document_refusal(desk->document), ==, NULL);
}
