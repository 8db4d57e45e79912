/* Times seeks and edits in the preview of each level of a game, with no window. */
#include "edit-objects.h"
#include "playtest.h"
#include "preview.h"
#include "stopwatch.h"

enum { SEEKS = 60, EDITS = 8 };

typedef struct {
    Stopwatch seek, edit, held;
    size_t bytes;
    double bot; /* times faster than real time, at its slowest */
} Figures;

/* `held` is how long the asking thread is kept, and `edit` how long until the picture is right. */
static void time_edits(Figures *figures, Document *document, Preview *preview)
{
    const GPtrArray *waves = document_level(document)->waves;
    const WaveRecord *wave = waves->pdata[0];
    RecordId id = wave->record.id;
    double start = wave->values.start;
    int length = preview_outlook(preview)->length;
    for (int i = 1; i <= EDITS; i++) {
        preview_set_playhead(preview, length * i / EDITS);
        preview_advance(preview, G_TIME_SPAN_HOUR);
        stopwatch_start(&figures->edit);
        stopwatch_start(&figures->held);
        edit_wave_start(document, id, start + 0.1 * i);
        preview_advance(preview, 0);
        stopwatch_lap(&figures->held);
        preview_advance(preview, G_TIME_SPAN_HOUR);
        stopwatch_lap(&figures->edit);
    }
}

static void time_seeks(Figures *figures, Preview *preview)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    preview_survey(preview, G_TIME_SPAN_HOUR);
    for (int i = 0; i < SEEKS; i++) {
        stopwatch_start(&figures->seek);
        preview_set_playhead(preview, g_rand_int_range(rand, 0, preview_outlook(preview)->length));
        preview_advance(preview, G_TIME_SPAN_HOUR);
        stopwatch_lap(&figures->seek);
    }
    figures->bytes = MAX(figures->bytes, preview_size(preview));
}

static void time_bot(Figures *figures, const Stage *stage)
{
    gint64 began = g_get_monotonic_time();
    g_autoptr(Playtest) test = playtest_run(stage, &(PlaytestOptions){0});
    double seconds = (double)(g_get_monotonic_time() - began) / G_USEC_PER_SEC;
    figures->bot = lesser(figures->bot, seconds_of(test->runs.items[0].end.tick) / seconds);
}

int main(int argc, char **argv)
{
    Figures figures = {.bot = INFINITY};
    g_autoptr(Problems) problems = problems_new();
    g_autoptr(Document) document = document_open(argv[1], problems);
    for (guint i = 0; i < document_game(document)->levels->len; i++) {
        document_select_level(document, ((Record *)document_game(document)->levels->pdata[i])->id);
        g_autoptr(Preview) preview = preview_new(document);
        if (argc > 2)
            time_bot(&figures, preview_layout(preview)->stage);
        time_seeks(&figures, preview);
        time_edits(&figures, document, preview);
    }
    stopwatch_report(&figures.seek, "seek");
    stopwatch_report(&figures.edit, "edit");
    stopwatch_report(&figures.held, "held");
    g_print("snapshots %.1f\nbot %.0f\n", (double)figures.bytes / (1 << 20), figures.bot);
    return EXIT_SUCCESS;
}
