/* A fingerprint of how a game plays. Replays store it, so it must not change between releases:
 * it leaves out defaults, which lets later ones add keys. */
#include "game.h"
#include "hash.h"

static bool bears_on_play(const Row *row)
{
    static const char *const words_for_people[] = {"$schema", "sortie", "title", "author",
                                                   "banner"};
    for (size_t i = 0; i < G_N_ELEMENTS(words_for_people); i++)
        if (strcmp(row->key, words_for_people[i]) == 0)
            return false;
    return row->table != &look_table && row->table != &background_table &&
           row->table != &sound_table && row->kind != ROW_COLOR && !(row->flags & ROW_PROSE) &&
           row->target != TARGET_SOUND && row->target != TARGET_SOUND_FILE;
}

static uint64_t hash_number(uint64_t hash, double number)
{
    uint64_t bits = 0;
    number += 0.0; /* which turns -0 into 0 */
    memcpy(&bits, &number, sizeof bits);
    return hash_word(hash, bits);
}

static uint64_t hash_vecs(const Vec *points, guint count)
{
    uint64_t hash = 0;
    for (guint i = 0; i < count; i++)
        hash = hash_number(hash_number(hash, points[i].x), points[i].y);
    return hash;
}

static uint64_t digest_of(const Record *record);

static uint64_t digest_of_children(const Record *record, const Row *row)
{
    /* A record that is always there counts only if something in it does. */
    if (row->kind == ROW_RECORD && !(row->flags & ROW_OPTIONAL))
        return digest_of(record_child(record, row, 0));
    uint64_t hash = 0;
    for (guint i = 0; i < record_child_count(record, row); i++)
        hash = hash_word(hash, digest_of(record_child(record, row, i)));
    return hash;
}

static uint64_t digest_of_value(const Record *record, const Row *row)
{
    const void *member = record_member(record, row);
    switch (row->kind) {
    case ROW_NUMBER:
        return hash_number(0, *(const double *)member);
    case ROW_WHOLE:
    case ROW_WORDS:
        return hash_int(0, *(const int *)member);
    case ROW_BOOL:
        return hash_int(0, *(const bool *)member);
    case ROW_WORD:
        return hash_text(0, row->words[*(const int *)member].word);
    case ROW_VEC:
        return hash_vecs(member, 1);
    case ROW_TEXT:
        return hash_text(0, *(const char *const *)member);
    case ROW_POINTS:
        return hash_vecs((void *)(*(GArray *const *)member)->data, (*(GArray *const *)member)->len);
    case ROW_RECORD:
    case ROW_LIST:
    case ROW_MAP:
        return digest_of_children(record, row);
    case ROW_COLOR:
    case ROW_COLORS:
        break;
    }
    return 0;
}

/* A sum, so that the order of the rows does not count. 0 if nothing in it bears on play. */
static uint64_t digest_of(const Record *record)
{
    uint64_t sum = record->table->choice ? hash_text(1, record->table->name) : 0;
    if (record->name)
        sum += hash_text(2, record->name);
    EACH_ROW (row, record->table) {
        bool counts = bears_on_play(row) && !record_is_default(record, row);
        uint64_t value = counts ? digest_of_value(record, row) : 0;
        if (value)
            sum += hash_text(value, row->key);
    }
    return sum;
}

uint64_t game_digest(const GameRecord *game)
{
    return digest_of(&game->record) | 1;
}
