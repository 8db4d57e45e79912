#include "examine.h"

#include "game.h"
#include "hash.h"
#include "image-store.h"
#include "review.h"

typedef struct {
    const GameRecord *game;
    const Assets *assets;
    GoodImages *known;
    GHashTable *seen; /* references */
    const atomic_bool *cancelled;
    Problems *problems;
} Examination;

GoodImages *good_images_new(void)
{
    return g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
}

static void examine_image(const Examination *exam, const Record *record, const Row *row)
{
    char *reference = *(char **)record_member(record, row);
    if (!reference || !g_hash_table_add(exam->seen, reference) ||
        (exam->cancelled && *exam->cancelled))
        return;
    /* game_check() has reported a file that cannot be read. */
    g_autoptr(GBytes) file = assets_load(exam->assets, reference, NULL);
    if (!file)
        return;
    uint64_t content = hash_bytes(0, g_bytes_get_data(file, NULL), g_bytes_get_size(file));
    if (g_hash_table_contains(exam->known, &content))
        return;
    g_autofree char *fault = image_fault(file, reference);
    if (fault)
        problems_report(exam->problems, SEVERITY_WARNING, "asset", exam->game, record, row->key,
                        "%s", fault);
    else
        g_hash_table_add(exam->known, g_memdup2(&content, sizeof content));
}

static void examine_images(const Record *record, void *exam)
{
    EACH_ROW (row, record->table)
        if (row->target == TARGET_IMAGE_FILE)
            examine_image(exam, record, row);
}

void game_examine(const GameRecord *game, const Assets *assets, GoodImages *known,
                  const atomic_bool *cancelled, Problems *problems)
{
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    game_check(game, assets, problems);
    record_walk(game, examine_images,
                &(Examination){game, assets, known, seen, cancelled, problems});
    if (problems->errors == 0)
        review_game(game, cancelled, problems);
}
