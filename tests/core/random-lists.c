#include "random-lists.h"

#include "edit-lists.h"
#include "edit-objects.h"
#include "edit-time.h"
#include "stock.h"
#include "variants.h"

/* Past these it only deletes, so that a long run stays quick. */
enum { MOST_TYPES = 12, MOST_LEVELS = 2, MOST_WAVES = 5 };

/* NULL if there is none. */
static const void *any_of(const GPtrArray *list, GRand *rand)
{
    return list->len > 0 ? list->pdata[g_rand_int_range(rand, 0, (int)list->len)] : NULL;
}

static void edit_types(Desk *desk, GRand *rand)
{
    Document *document = desk->document;
    const GPtrArray *types = document_game(document)->types;
    const TypeRecord *type = any_of(types, rand);
    int kind = types->len > MOST_TYPES ? 0 : g_rand_int_range(rand, types->len < 3, 5);
    if (!type || kind == 1) {
        edit_add_type(document, (Role)g_rand_int_range(rand, 0, ROLE_DECORATION + 1));
    } else if (kind == 0) {
        edit_delete_type(document, type);
    } else if (kind == 2) {
        edit_copy_type(document, type);
    } else if (kind == 3) {
        edit_next_phase(document, type);
    } else {
        g_autoptr(GameRecord) stock = stock_load();
        edit_import_type(document, stock, ((const Record *)any_of(stock->types, rand))->name);
    }
}

static void edit_levels(Desk *desk, GRand *rand)
{
    Document *document = desk->document;
    g_autoptr(IdSet) open = ids_one(document_level(document)->record.id);
    int kind =
        document_game(document)->levels->len > MOST_LEVELS ? 0 : g_rand_int_range(rand, 0, 5);
    if (kind == 0)
        edit_delete_level(document);
    else if (kind == 1)
        edit_add_level(document);
    else if (kind == 2)
        edit_reorder(document, open, -1);
    else
        edit_copy_level(document);
}

static void edit_waves(Desk *desk, GRand *rand)
{
    Document *document = desk->document;
    const GPtrArray *waves = document_level(document)->waves;
    const WaveRecord *wave = any_of(waves, rand);
    int kind = waves->len > MOST_WAVES ? 0 : g_rand_int_range(rand, 0, 9);
    if (!wave || kind == 1) {
        edit_add_wave(document, g_rand_int_range(rand, 0, 600));
        return;
    }
    RecordId id = wave->record.id;
    g_autoptr(IdSet) spawns = ids_of(wave->spawns);
    document_select_wave(document, id);
    if (kind == 0) {
        edit_delete(document);
    } else if (kind == 2) {
        edit_copy_wave(document, 2);
    } else if (kind == 3) {
        edit_wave_start(document, id, g_rand_int_range(rand, 0, 100) / 10.0);
    } else if (kind == 4) {
        edit_stretch_wave(document, id, 1.5);
    } else if (kind == 5) {
        edit_spread_wave(document, id, 2);
    } else if (kind == 6) {
        edit_arrange(document, spawns, ((const Record *)any_of(waves, rand))->id, false);
    } else {
        document_select_objects(document, ids_ref(spawns));
        edit_enter_from_edge(document, preview_layout(desk->preview));
    }
}

void random_list_edit(Desk *desk, GRand *rand)
{
    static void (*const kinds[])(Desk *, GRand *) = {edit_types, edit_types, edit_levels,
                                                     edit_waves, edit_waves, edit_waves};
    kinds[g_rand_int_range(rand, 0, G_N_ELEMENTS(kinds))](desk, rand);
    /* The document would hide an edit that goes out of range, by taking it back. */
    g_assert_cmpstr(document_refusal(desk->document), ==, NULL);
}
