#include "rehearsal.h"

#include "chore.h"
#include "tree.h"

enum { SLOW_RUNS = 8, SLOW_REACTION_TICKS = 18, QUIET_MILLISECONDS = 150, PERMILLE = 1000 };

typedef struct {
    Verdict verdict;
    GameRecord *game;
    RecordId level;
    bool full; /* with the slow runs */
    atomic_int progress;
} Trial;

struct Rehearsal {
    Document *document;
    Preview *preview;
    void (*on_news)(void *data);
    void *data;
    Pilot pilot;
    RecordId level;
    GHashTable *runs; /* of Course, by level */
    Chore *flying, *testing;
    Trial *tested; /* or NULL */
};

static void trial_free(gpointer data)
{
    Trial *trial = data;
    g_clear_pointer(&trial->verdict.exact, playtest_free);
    g_clear_pointer(&trial->verdict.slow, playtest_free);
    g_clear_pointer(&trial->verdict.stage, stage_unref);
    record_unref(trial->game);
    g_free(trial);
}

static void *prepare_flight(void *data)
{
    const Rehearsal *rehearsal = data;
    Trial *trial = g_new0(Trial, 1);
    trial->verdict.stage = stage_ref(preview_layout(rehearsal->preview)->stage);
    trial->game = record_ref(document_shown_game(rehearsal->document));
    trial->level = rehearsal->level;
    return trial;
}

static void *prepare_test(void *rehearsal)
{
    Trial *trial = prepare_flight(rehearsal);
    trial->full = true;
    return trial;
}

static void note_progress(int run, int tick, double share, void *data)
{
    Trial *trial = data;
    double runs = trial->verdict.exact ? 1 + share * SLOW_RUNS : share;
    trial->progress = (int)(PERMILLE * runs / (1 + SLOW_RUNS));
}

static void try_level(void *data, const atomic_bool *cancelled)
{
    Trial *trial = data;
    PlaytestOptions options = {.cancelled = cancelled, .progress = note_progress, .data = trial};
    trial->verdict.exact = playtest_run(trial->verdict.stage, &options);
    options.runs = SLOW_RUNS;
    options.reaction = SLOW_REACTION_TICKS;
    if (trial->full && trial->verdict.exact)
        trial->verdict.slow = playtest_run(trial->verdict.stage, &options);
}

void rehearsal_show_run(Rehearsal *rehearsal, const PlaytestRun *run)
{
    rehearsal->pilot = PILOT_BOT;
    chore_cancel(rehearsal->flying);
    Course course = {.start = run->start};
    tape_assign(&course.tape, &run->tape);
    /* Its ten minutes in a level that has no end would squeeze the waves out of sight. */
    int worth = run->ending == ENDING_SURVIVED ? preview_layout(rehearsal->preview)->length : NEVER;
    course_set_stakes(&course, MIN(run->end.tick, worth), STAKES_PARKED);
    preview_set_course(rehearsal->preview, &course);
    course_clear(&course);
    rehearsal->on_news(rehearsal->data);
}

static void on_flown(void *rehearsal, void *trial)
{
    rehearsal_show_run(rehearsal, &((Trial *)trial)->verdict.exact->runs.items[0]);
}

static void on_tested(void *data, void *task)
{
    Rehearsal *rehearsal = data;
    Trial *trial = task;
    g_clear_pointer(&rehearsal->tested, trial_free);
    rehearsal->tested = g_new0(Trial, 1);
    rehearsal->tested->verdict = trial->verdict;
    rehearsal->tested->game = record_ref(trial->game);
    rehearsal->tested->level = trial->level;
    trial->verdict = (Verdict){0};
    on_flown(rehearsal, rehearsal->tested);
    if (rehearsal->tested->verdict.stage != preview_layout(rehearsal->preview)->stage)
        rehearsal_follow(rehearsal);
}

static void course_free(gpointer course)
{
    course_clear(course);
    g_free(course);
}

Rehearsal *rehearsal_new(Document *document, Preview *preview, void (*on_news)(void *data),
                         void *data)
{
    static const ChoreKind flight = {prepare_flight, try_level, on_flown, trial_free};
    static const ChoreKind test = {prepare_test, try_level, on_tested, trial_free};
    Rehearsal *rehearsal = g_new(Rehearsal, 1);
    *rehearsal = (Rehearsal){document,
                             preview,
                             on_news,
                             data,
                             PILOT_NOBODY,
                             document_level(document)->record.id,
                             g_hash_table_new_full(NULL, NULL, NULL, course_free),
                             chore_new(&flight, rehearsal),
                             chore_new(&test, rehearsal),
                             NULL};
    return rehearsal;
}

void rehearsal_free(Rehearsal *rehearsal)
{
    chore_free(rehearsal->flying);
    chore_free(rehearsal->testing);
    g_clear_pointer(&rehearsal->tested, trial_free);
    g_hash_table_unref(rehearsal->runs);
    g_free(rehearsal);
}

static const Course *last_run(const Rehearsal *rehearsal)
{
    return g_hash_table_lookup(rehearsal->runs, GUINT_TO_POINTER(rehearsal->level));
}

void rehearsal_set_pilot(Rehearsal *rehearsal, Pilot pilot)
{
    rehearsal->pilot = pilot == PILOT_LAST_RUN && !last_run(rehearsal) ? PILOT_NOBODY : pilot;
    preview_set_course(rehearsal->preview, pilot == PILOT_LAST_RUN ? last_run(rehearsal) : NULL);
    if (pilot == PILOT_BOT)
        chore_restart(rehearsal->flying, 0);
    else
        chore_cancel(rehearsal->flying);
}

static void follow_level(Rehearsal *rehearsal)
{
    RecordId level = document_level(rehearsal->document)->record.id;
    if (level == rehearsal->level)
        return;
    rehearsal->level = level;
    chore_cancel(rehearsal->testing);
    rehearsal_set_pilot(rehearsal, rehearsal->pilot);
}

/* Whether the level, or anything that all levels share, differs from what was tried. */
static bool is_outdated(const Trial *trial, const GameRecord *game)
{
    EACH_ROW (row, &game_table)
        if (row_has_records(row) && row->table != &level_table &&
            !tree_key_equal(trial->game, game, row))
            return true;
    return !tree_equal(tree_list_find(trial->game->levels, trial->level, NULL),
                       tree_list_find(game->levels, trial->level, NULL));
}

void rehearsal_follow(Rehearsal *rehearsal)
{
    Trial *tested = rehearsal->tested;
    if (tested)
        tested->verdict.stale = is_outdated(tested, document_shown_game(rehearsal->document));
    follow_level(rehearsal);
    if (rehearsal->pilot == PILOT_BOT)
        chore_restart(rehearsal->flying, QUIET_MILLISECONDS);
}

Pilot rehearsal_pilot(const Rehearsal *rehearsal)
{
    return rehearsal->pilot;
}

void rehearsal_keep_run(Rehearsal *rehearsal, const Course *course)
{
    Course *copy = g_new0(Course, 1);
    course_assign(copy, course);
    follow_level(rehearsal);
    g_hash_table_insert(rehearsal->runs, GUINT_TO_POINTER(rehearsal->level), copy);
    rehearsal_set_pilot(rehearsal, PILOT_LAST_RUN);
}

void rehearsal_start_playtest(Rehearsal *rehearsal)
{
    chore_restart(rehearsal->testing, 0);
}

void rehearsal_cancel_playtest(Rehearsal *rehearsal)
{
    chore_cancel(rehearsal->testing);
}

double rehearsal_progress(const Rehearsal *rehearsal)
{
    const Trial *trial = chore_task(rehearsal->testing);
    if (!chore_is_busy(rehearsal->testing))
        return -1;
    return trial ? (double)trial->progress / PERMILLE : 0;
}

const Verdict *rehearsal_verdict(const Rehearsal *rehearsal)
{
    const Trial *trial = rehearsal->tested;
    return trial && trial->level == rehearsal->level ? &trial->verdict : NULL;
}
