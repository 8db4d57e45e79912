/* A replay from its file. */
#include "read.h"
#include "replay-records.h"

#include <glib/gi18n.h>

enum { BUTTON_COUNT = 8 };

/* Far beyond any window, but near enough that distances to it do not overflow. */
static const double MOST_POINTER = 1e15;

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

static void record_spans(Tape *tape, const Edge *edges, int count)
{
    static const size_t members[LANE_COUNT] = {
        0, offsetof(SpanRecord, move), offsetof(SpanRecord, aim), offsetof(SpanRecord, pointer)};
    int holders[BUTTON_COUNT] = {0};
    Givers givers[LANE_COUNT] = {0};
    for (const Edge *edge = edges; edge < edges + count; edge++) {
        unsigned held = 0;
        for (int bit = 0; bit < BUTTON_COUNT; bit++) {
            if (edge->span->hold >> bit & 1)
                holders[bit] += edge->tick == edge->span->from ? 1 : -1;
            held |= holders[bit] > 0 ? 1U << bit : 0;
        }
        tape_record_lane(tape, LANE_BUTTONS, edge->tick, vec(held, 0));
        for (Lane lane = LANE_MOVE; lane < LANE_COUNT; lane++)
            tape_record_lane(tape, lane, edge->tick, given_at(&givers[lane], *edge, members[lane]));
    }
    for (Lane lane = LANE_MOVE; lane < LANE_COUNT; lane++)
        free(givers[lane].items);
}

static bool is_whole(Vec axes)
{
    return isnan(axes.x) || (axes.x == floor(axes.x) && axes.y == floor(axes.y));
}

static bool check_span(const LegRecord *root, const SpanRecord *span, Problems *problems)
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

static bool read_spans(Tape *tape, const LegRecord *root, const LegRecord *leg, Problems *problems)
{
    bool valid = true;
    ARRAY(Edge) edges = {0};
    for (guint i = 0; i < leg->input->len; i++) {
        const SpanRecord *span = leg->input->pdata[i];
        valid = check_span(root, span, problems) && valid;
        if (span->from < span->to) {
            ARRAY_PUSH(edges, (Edge){span->from, (int)i, span});
            ARRAY_PUSH(edges, (Edge){span->to, (int)i, span});
        }
    }
    if (valid && edges.count > 0) {
        ARRAY_SORT(edges, compare_edges);
        record_spans(tape, edges.items, edges.count);
    }
    free(edges.items);
    return valid;
}

/* Reads a number no larger than `limit` that follows `lead`, and moves past it. */
static bool take_number(const char **text, char lead, double limit, double *number)
{
    char *end = NULL;
    if (lead && *(*text)++ != lead)
        return false;
    *number = g_ascii_strtod(*text, &end);
    bool found = end > *text && fabs(*number) <= limit;
    *text = end;
    return found;
}

/* "TICK:X,Y" for a change, and "TICK" alone for an end to the input, with spaces between. */
static bool read_lane(Tape *tape, Lane lane, const char *text)
{
    double limit = lane == LANE_POINTER ? MOST_POINTER : STICK_FULL;
    double tick = -1;
    while (*(text += strspn(text, " "))) {
        double last = tick;
        Vec value = {NAN, NAN};
        if (!take_number(&text, 0, INT_MAX, &tick) || tick <= last || tick != floor(tick))
            return false;
        if (*text == ':' &&
            !(take_number(&text, ':', limit, &value.x) && take_number(&text, ',', limit, &value.y)))
            return false;
        if (lane != LANE_POINTER && !is_whole(value))
            return false;
        tape_record_lane(tape, lane, (int)tick, value);
    }
    return true;
}

static bool read_digits(const char *text, guint base, uint64_t *number)
{
    guint64 value = 0;
    bool valid = !text || g_ascii_string_to_unsigned(text, base, 0, G_MAXUINT64, &value, NULL);
    *number = value;
    return valid;
}

static bool refuse(const LegRecord *root, const LegRecord *leg, const char *key, const char *why,
                   Problems *problems)
{
    problems_report(problems, SEVERITY_ERROR, "value", root, leg, key, "%s", why);
    return false;
}

static bool read_leg(Replay *replay, const LegRecord *root, const LegRecord *record,
                     Problems *problems)
{
    Leg *leg =
        replay_add_leg(replay, record->level - 1,
                       &(WorldOptions){.score = (int64_t)record->score, .lives = record->lives});
    leg->ticks = record->ticks;
    leg->end_score = (int64_t)record->end_score;
    if (root->then->len > 0 && leg->level == NONE)
        return refuse(root, record, NULL, _("a replay of several levels must name each"), problems);
    if (!read_digits(record->seed, 10, &leg->options.seed))
        return refuse(root, record, "seed", _("expected a whole number"), problems);
    if (!read_spans(&leg->tape, root, record, problems))
        return false;
    for (Lane lane = LANE_MOVE; lane < LANE_COUNT; lane++) {
        if (record->lanes[lane] && leg->tape.lanes[lane].count > 0)
            return refuse(root, record, lane_keys[lane], _("the spans give this too"), problems);
        if (record->lanes[lane] && !read_lane(&leg->tape, lane, record->lanes[lane]))
            return refuse(root, record, lane_keys[lane],
                          _("expected changes in order, such as \"0:100,-50 12:0,25 30\""),
                          problems);
    }
    return true;
}

/* Takes the record. */
static Replay *replay_from(LegRecord *root, Problems *problems)
{
    if (!root)
        return NULL;
    Replay *replay = g_new0(Replay, 1);
    replay->title = g_strdup(root->title);
    bool valid = read_digits(root->game, 16, &replay->digest) ||
                 refuse(root, root, "game", _("expected a game's digest"), problems);
    valid = valid && read_leg(replay, root, root, problems);
    for (guint i = 0; valid && i < root->then->len; i++)
        valid = read_leg(replay, root, root->then->pdata[i], problems);
    record_unref(root);
    if (!valid)
        g_clear_pointer(&replay, replay_free);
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
