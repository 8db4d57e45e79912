#include "random-records.h"

enum { NAMES = 5 };

typedef struct {
    GRand *rand;
    bool wild;
} Dice;

static int below(const Dice *dice, int count)
{
    return g_rand_int_range(dice->rand, 0, count);
}

static double random_number(const Dice *dice, double min, double max, const char *unit)
{
    if (dice->wild && below(dice, 8) == 0)
        return below(dice, 2) ? min : max;
    double usual = unit && strchr(unit, 'p') ? 400 : unit && strstr(unit, "°") ? 180 : 3;
    double number =
        g_rand_double_range(dice->rand, MAX(min, -usual / 4), MIN(max, MAX(min, 0) + usual));
    return below(dice, 2) ? number : CLAMP(rint(number) + 0, min, max);
}

static Vec random_vec(const Dice *dice, double min, double max)
{
    double x = random_number(dice, min, max, "px");
    return vec(x, random_number(dice, min, max, "px"));
}

static void set_name(GRefString **text, int index)
{
    const char name[] = {(char)('a' + index), 0};
    record_set_text(text, name);
}

static Record *random_record(const Dice *dice, const Table *table);

static void fill_list(const Dice *dice, const Row *row, GPtrArray *list)
{
    bool named = row->kind == ROW_MAP || row->table == &wave_table;
    int count = named ? NAMES : (int)row->min + below(dice, row->table == &level_table ? 1 : 4);
    for (int i = 0; i < count; i++) {
        Record *child = random_record(dice, row->table);
        if (named)
            set_name(&child->name, row->table == &track_table ? NAMES + i : i);
        g_ptr_array_add(list, child);
    }
}

static void fill_array(const Dice *dice, const Row *row, GArray *array)
{
    for (int count = (int)row->min + below(dice, 3); count > 0; count--) {
        Color color = g_rand_int(dice->rand);
        Vec point = random_vec(dice, -MOST_COORDINATE, MOST_COORDINATE);
        g_array_append_vals(array, row->kind == ROW_COLORS ? (void *)&color : (void *)&point, 1);
    }
}

static int random_word(const Dice *dice, const Word *words)
{
    int count = 1;
    while (words[count].word)
        count++;
    return below(dice, count);
}

static void fill(const Dice *dice, const Row *row, void *member)
{
    switch (row->kind) {
    case ROW_NUMBER:
        *(double *)member = random_number(dice, row->min, row->max, row->unit);
        break;
    case ROW_WHOLE: /* crowds are slow, and have tests of their own */
        *(int *)member =
            (int)random_number(dice, row->min, row->max == MOST_ACTORS ? 9 : row->max, NULL);
        break;
    case ROW_BOOL:
        *(bool *)member = below(dice, 2);
        break;
    case ROW_WORD:
    case ROW_WORDS:
        *(int *)member = random_word(dice, row->words);
        break;
    case ROW_COLOR:
        *(Color *)member = g_rand_int(dice->rand);
        break;
    case ROW_VEC:
        *(Vec *)member = random_vec(dice, row->min, row->max);
        break;
    case ROW_TEXT:
        if (row->target == TARGET_NOTHING)
            record_set_text(member, "\"Zoë\" & <b>敵</b>\\\n\t\x01/~");
        else
            set_name(member, below(dice, NAMES));
        break;
    case ROW_COLORS:
    case ROW_POINTS:
        fill_array(dice, row, *(GArray **)member);
        break;
    case ROW_RECORD:
        record_unref(*(Record **)member);
        *(Record **)member = random_record(dice, row->table);
        break;
    case ROW_LIST:
    case ROW_MAP:
        fill_list(dice, row, *(GPtrArray **)member);
        break;
    }
}

static Record *random_record(const Dice *dice, const Table *table)
{
    if (table->variants) {
        int count = 1;
        while (table->variants[count])
            count++;
        table = table->variants[below(dice, count)];
    }
    Record *record = record_new(table);
    EACH_ROW (row, table) {
        bool needed = row->flags & (ROW_REQUIRED | ROW_LINE_EACH) || g_str_equal(row->key, "at") ||
                      g_str_equal(row->key, "path") || g_str_equal(row->key, "motion");
        if (needed || below(dice, row->flags & ROW_RARE ? 5 : 2) == 0)
            fill(dice, row, record_member(record, row));
    }
    return record;
}

GameRecord *random_game(GRand *rand, bool wild)
{
    return (GameRecord *)random_record(&(Dice){rand, wild}, &game_table);
}
