/* A replay to its file. */
#include "json-text.h"
#include "replay-records.h"
#include "write.h"

static void add_spans(GPtrArray *spans, const Leg *leg)
{
    const TapeChange *changes = leg->tape.lanes[LANE_BUTTONS].items;
    int count = leg->tape.lanes[LANE_BUTTONS].count;
    for (int i = 0; i < count; i++) {
        if (isnan(changes[i].value.x))
            continue;
        SpanRecord *span = record_new(&span_table);
        span->from = changes[i].tick;
        span->to = i + 1 < count ? changes[i + 1].tick : MAX(leg->ticks, span->from + 1);
        span->hold = (unsigned)changes[i].value.x;
        g_ptr_array_add(spans, span);
    }
}

static void set_lane(GRefString **member, const Tape *tape, Lane lane)
{
    g_autoptr(GString) text = g_string_new(NULL);
    EACH (const TapeChange, change, tape->lanes[lane]) {
        g_string_append_printf(text, "%s%d", text->len ? " " : "", change->tick);
        if (isnan(change->value.x))
            continue;
        g_string_append_c(text, ':');
        json_append_number(text, change->value.x);
        g_string_append_c(text, ',');
        json_append_number(text, change->value.y);
    }
    record_set_text(member, text->len ? text->str : NULL);
}

static LegRecord *leg_record_new(const Table *table, const Leg *leg)
{
    LegRecord *record = record_new(table);
    g_autofree char *seed = g_strdup_printf("%" G_GUINT64_FORMAT, leg->options.seed);
    record->level = leg->level + 1;
    record_set_text(&record->seed, seed);
    record->score = (double)leg->options.score;
    record->lives = leg->options.lives;
    record->ticks = leg->ticks;
    record->end_score = (double)leg->end_score;
    add_spans(record->input, leg);
    for (Lane lane = LANE_MOVE; lane < LANE_COUNT; lane++)
        set_lane(&record->lanes[lane], &leg->tape, lane);
    return record;
}

GString *replay_write(const Replay *replay)
{
    LegRecord *root = leg_record_new(&replay_table, &replay->legs.items[0]);
    g_autofree char *digest = g_strdup_printf("%016" G_GINT64_MODIFIER "x", replay->digest);
    root->version = REPLAY_VERSION;
    record_set_text(&root->game, digest);
    record_set_text(&root->title, replay->title);
    for (int i = 1; i < replay->legs.count; i++)
        g_ptr_array_add(root->then, leg_record_new(&leg_table, &replay->legs.items[i]));
    GString *text = g_string_new(NULL);
    record_write(text, root);
    record_unref(root);
    return g_string_append_c(text, '\n');
}
