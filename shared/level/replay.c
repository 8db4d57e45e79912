#include "replay.h"

#include "read.h"
#include "rows.h"

typedef struct {
    Record record;
    int from, to;
    unsigned hold;
    Vec move, aim, pointer; /* or NAN */
} SpanRecord;

typedef struct {
    Record record;
    GPtrArray *input;
} ReplayRecord;

/* In the order of Button's bits. */
static const Word buttons[] = {
    {"left", N_("Left")}, {"right", N_("Right")},         {"up", N_("Up")},
    {"down", N_("Down")}, {"spin_left", N_("Spin left")}, {"spin_right", N_("Spin right")},
    {"fire", N_("Fire")}, {"fire2", N_("Second fire")},   {0}};
enum { BUTTON_COUNT = G_N_ELEMENTS(buttons) - 1 };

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
static const Table span_table = {"span", ROWS(span_rows)};

#undef RECORD
#define RECORD ReplayRecord
static const Row replay_rows[] = {
    NOTE_ROW,
    {LIST("input", input, span_table), RANGE(0, INT_MAX, NULL),
     .flags = ROW_REQUIRED | ROW_LINE_EACH},
};
static const Table replay_table = {"replay", ROWS(replay_rows), .block = true};

/* An input that holds from `tick` until the next change. */
typedef struct {
    int tick;
    Input input;
} Change;

struct Replay {
    ARRAY(Change) changes;
};

/* Where a span begins or ends. */
typedef struct {
    int tick, order;
    const SpanRecord *span;
} Edge;

/* The spans that have begun and give some value, latest last. Some may have ended. */
typedef ARRAY(Edge) Givers;

static int compare_edges(const void *one, const void *other)
{
    const Edge *a = one;
    const Edge *b = other;
    return a->tick != b->tick ? COMPARE(a->tick, b->tick) : COMPARE(a->order, b->order);
}

/* The member at `offset` of the latest span that has it and still runs; NAN if none does. */
static Vec given_at(Givers *givers, Edge edge, size_t offset)
{
    if (edge.tick == edge.span->from && !isnan(G_STRUCT_MEMBER(Vec, edge.span, offset).x))
        ARRAY_PUSH(*givers, edge);
    while (givers->count > 0 && givers->items[givers->count - 1].span->to <= edge.tick)
        givers->count--;
    return givers->count > 0 ? G_STRUCT_MEMBER(Vec, givers->items[givers->count - 1].span, offset)
                             : vec(NAN, NAN);
}

static Stick stick_of(Vec axes)
{
    return isnan(axes.x) ? (Stick){0, 0} : (Stick){(int)axes.x, (int)axes.y};
}

static void add_changes(Replay *replay, const Edge *edges, int count)
{
    int holders[BUTTON_COUNT] = {0};
    Givers moves = {0};
    Givers aims = {0};
    Givers pointers = {0};
    for (int i = 0; i < count; i++) {
        Edge edge = edges[i];
        Input input = {.move = stick_of(given_at(&moves, edge, offsetof(SpanRecord, move))),
                       .aim = stick_of(given_at(&aims, edge, offsetof(SpanRecord, aim))),
                       .pointer = given_at(&pointers, edge, offsetof(SpanRecord, pointer))};
        input.has_pointer = !isnan(input.pointer.x);
        for (int bit = 0; bit < BUTTON_COUNT; bit++) {
            if (edge.span->hold >> bit & 1)
                holders[bit] += edge.tick == edge.span->from ? 1 : -1;
            input.buttons |= holders[bit] > 0 ? 1U << bit : 0;
        }
        ARRAY_PUSH(replay->changes, (Change){edge.tick, input});
    }
    free(moves.items);
    free(aims.items);
    free(pointers.items);
}

static bool is_whole(Vec axes)
{
    return isnan(axes.x) || (axes.x == floor(axes.x) && axes.y == floor(axes.y));
}

static bool check_span(const ReplayRecord *root, const SpanRecord *span, Problems *problems)
{
    if (span->to < span->from) {
        problems_report(problems, SEVERITY_ERROR, "range", root, span, "to",
                        _("the span ends before it begins"));
        return false;
    }
    if (!is_whole(span->move) || !is_whole(span->aim)) {
        problems_report(problems, SEVERITY_ERROR, "value", root, span,
                        is_whole(span->move) ? "aim" : "move",
                        _("expected whole numbers from %d to %d"), -STICK_FULL, STICK_FULL);
        return false;
    }
    return true;
}

/* Takes the record. */
static Replay *replay_from(ReplayRecord *record, Problems *problems)
{
    if (!record)
        return NULL;
    bool sound = true;
    ARRAY(Edge) edges = {0};
    for (guint i = 0; i < record->input->len; i++) {
        const SpanRecord *span = record->input->pdata[i];
        sound = check_span(record, span, problems) && sound;
        if (span->from < span->to) {
            ARRAY_PUSH(edges, (Edge){span->from, (int)i, span});
            ARRAY_PUSH(edges, (Edge){span->to, (int)i, span});
        }
    }
    Replay *replay = sound ? g_new0(Replay, 1) : NULL;
    if (replay) {
        ARRAY_SORT(edges, compare_edges);
        add_changes(replay, edges.items, edges.count);
    }
    free(edges.items);
    record_unref(record);
    return replay;
}

Replay *replay_read(const char *text, size_t size, Problems *problems)
{
    return replay_from(record_read(&replay_table, text, size, problems), problems);
}

Replay *replay_load(const char *path, Problems *problems)
{
    return replay_from(record_load(&replay_table, path, problems), problems);
}

void replay_free(Replay *replay)
{
    free(replay->changes.items);
    g_free(replay);
}

Input replay_input(const Replay *replay, int tick)
{
    int low = 0;
    int high = replay->changes.count;
    while (low < high) {
        int middle = low + (high - low) / 2;
        if (replay->changes.items[middle].tick <= tick)
            low = middle + 1;
        else
            high = middle;
    }
    return low > 0 ? replay->changes.items[low - 1].input : (Input){0};
}
