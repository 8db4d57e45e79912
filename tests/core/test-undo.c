/* Every kind of edit, in any order, can be saved, undone and redone. */
#include "random-canvas.h"
#include "random-keys.h"
#include "random-lists.h"

typedef void (*RandomEdit)(Desk *desk, GRand *rand);

static void assert_reads_back(const char *text)
{
    g_autoptr(Problems) problems = problems_new();
    g_autoptr(GameRecord) game = game_read(text, strlen(text), problems);
    if (!game)
        g_error("cannot read\n%s%s", text, problems_describe(problems, "it"));
    g_autoptr(GString) again = game_write(game);
    g_assert_cmpstr(again->str, ==, text);
}

/* Returns whether the edit changed anything. */
static bool try_edit(Desk *desk, RandomEdit edit, GRand *rand)
{
    g_autofree char *before = desk_text(desk);
    edit(desk, rand);
    g_assert_false(document_in_transaction(desk->document));
    g_autofree char *after = desk_text(desk);
    if (g_str_equal(before, after))
        return false;
    assert_reads_back(after);
    document_undo(desk->document);
    assert_text(desk, before);
    document_redo(desk->document);
    assert_text(desk, after);
    if (document_look(desk->document))
        document_select_type(desk->document, 0);
    return true;
}

/* Makes that many steps in a game, and adds their names to the set. */
static void try_edits(const RandomEdit *edits, int kinds, int steps, guint32 seed,
                      GHashTable *names)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
    g_autoptr(Desk) desk = desk_new(
        "'scroll': [0, 30], 'paths': {'p': {'points': [[0, 0], [9, 9]]}}, 'waves': [{'spawns': "
        "[{'type': 'drone', 'at': [1, 1]}, {'type': 'mine', 'at': [2, 2]}]}]");
    preview_set_playhead(desk->preview, 7);
    while (steps > 0) {
        if (!try_edit(desk, edits[g_rand_int_range(rand, 0, kinds)], rand))
            continue;
        g_hash_table_add(names, g_strdup(history_undo_name(document_history(desk->document))));
        steps--;
    }
}

/* Returns how many different steps there were in a thousand. */
static guint try_a_thousand(const RandomEdit *edits, int kinds)
{
    g_autoptr(GHashTable) names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint32 seed = 0; seed < 10; seed++)
        try_edits(edits, kinds, 100, seed, names);
    return g_hash_table_size(names);
}

TEST(a_thousand_edits_of_keys)
{
    try_a_thousand((RandomEdit[]){random_key_edit}, 1);
}

TEST(a_thousand_edits_on_the_canvas)
{
    g_assert_cmpuint(try_a_thousand((RandomEdit[]){random_canvas_edit}, 1), >=, 24);
}

TEST(a_thousand_edits_of_every_kind)
{
    static const RandomEdit edits[] = {random_key_edit, random_canvas_edit, random_list_edit};
    g_assert_cmpuint(try_a_thousand(edits, G_N_ELEMENTS(edits)), >=, 36);
}
