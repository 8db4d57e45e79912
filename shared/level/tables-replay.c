/* The field tables of a replay. */
#include "replay-records.h"
#include "rows.h"

/* In the order of Button's bits. */
static const Word buttons[] = {
    {"left", N_("Left")}, {"right", N_("Right")},         {"up", N_("Up")},
    {"down", N_("Down")}, {"spin_left", N_("Spin left")}, {"spin_right", N_("Spin right")},
    {"fire", N_("Fire")}, {"fire2", N_("Second fire")},   {0}};

#define RECORD SpanRecord
#define STICK RANGE(-STICK_FULL, STICK_FULL, NULL), .initial = NAN
static const Row span_rows[] = {
    {WHOLE("from", from), RANGE(0, NEVER, NULL), REQUIRED},
    {WHOLE("to", to), RANGE(0, INT_MAX, NULL), REQUIRED},
    {TYPED("hold", ROW_WORDS, hold, unsigned), .words = buttons},
    {VEC("move", move), STICK},
    {VEC("aim", aim), STICK},
    {VEC("pointer", pointer), PLACE, .initial = NAN},
    NOTE_ROW,
};
const Table span_table = {"span", ROWS(span_rows)};

const char *const lane_keys[LANE_COUNT] = {NULL, "moves", "aims", "pointers"};

#undef RECORD
#define RECORD LegRecord
#define SCORE RANGE(0, (double)MOST_SCORE, NULL)
/* clang-format off */
#define LEG_ROWS \
    {WHOLE("level", level), RANGE(1, INT_MAX, NULL)}, \
    {TEXT("seed", seed)}, \
    {NUMBER("score", score), SCORE}, \
    {WHOLE("lives", lives), RANGE(0, MOST_LIVES, NULL)}, \
    {WHOLE("ticks", ticks), RANGE(0, NEVER, NULL), .initial = NONE}, \
    {NUMBER("end_score", end_score), SCORE}, \
    {TEXT("moves", lanes[LANE_MOVE])}, \
    {TEXT("aims", lanes[LANE_AIM])}, \
    {TEXT("pointers", lanes[LANE_POINTER])}, \
    NOTE_ROW, \
    {LIST("input", input, span_table), RANGE(0, INT_MAX, NULL), \
     .flags = ROW_REQUIRED | ROW_LINE_EACH}
/* clang-format on */

static const Row leg_rows[] = {LEG_ROWS};
const Table leg_table = {"leg", ROWS(leg_rows), .block = true};

static const Row replay_rows[] = {
    {WHOLE("sortie", version), RANGE(1, REPLAY_VERSION, NULL)},
    {TEXT("game", game)},
    {TEXT("title", title)},
    LEG_ROWS,
    {LIST("then", then, leg_table), RANGE(0, INT_MAX, NULL), .flags = ROW_LINE_EACH},
};
const Table replay_table = {"replay", ROWS(replay_rows), .block = true};
