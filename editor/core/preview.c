#include "preview.h"

#include "seeker.h"

enum { SNAPSHOT_BYTES = 128 << 20, LAST_TICK = 24 * 60 * 60 * TICKS_PER_SECOND };

struct Preview {
    Document *document;
    GameRecord *game; /* that the layout was made from */
    RecordId level;
    Layout *layout;
    int playhead;
    Seeker *seeker;     /* or NULL until it is needed */
    Seeker *stale;      /* from before an edit, while it still owns `world` */
    const World *world; /* or NULL */
};

Preview *preview_new(Document *document)
{
    Preview *preview = g_new0(Preview, 1);
    preview->document = document;
    return preview;
}

void preview_free(Preview *preview)
{
    g_clear_pointer(&preview->seeker, seeker_free);
    g_clear_pointer(&preview->stale, seeker_free);
    g_clear_pointer(&preview->layout, layout_free);
    record_unref(preview->game);
    g_free(preview);
}

const Layout *preview_layout(Preview *preview)
{
    const GameRecord *game = document_shown_game(preview->document);
    RecordId level = document_level(preview->document)->record.id;
    if (game == preview->game && level == preview->level)
        return preview->layout;
    if (!preview->stale)
        preview->stale = g_steal_pointer(&preview->seeker);
    g_clear_pointer(&preview->seeker, seeker_free);
    g_clear_pointer(&preview->layout, layout_free);
    record_unref(preview->game);
    preview->game = record_ref(game);
    preview->level = level;
    preview->layout = layout_new(game, document_level_index(preview->document));
    return preview->layout;
}

int preview_playhead(const Preview *preview)
{
    return preview->playhead;
}

void preview_set_playhead(Preview *preview, int tick)
{
    preview->playhead = CLAMP(tick, 0, LAST_TICK);
}

bool preview_advance(Preview *preview, int most_steps)
{
    const Stage *stage = preview_layout(preview)->stage;
    if (!preview->seeker)
        preview->seeker = seeker_new(stage, &(WorldOptions){.preview = true}, SNAPSHOT_BYTES);
    const World *world = seeker_seek(preview->seeker, preview->playhead, most_steps);
    bool there = world->state.tick == preview->playhead || world->state.status != STATUS_PLAYING;
    if (there)
        g_clear_pointer(&preview->stale, seeker_free);
    if (!preview->stale)
        preview->world = world;
    return there;
}

const World *preview_world(Preview *preview)
{
    preview_advance(preview, 0);
    return preview->world;
}

int preview_wave_start(Preview *preview, RecordId wave)
{
    const World *world = preview_world(preview);
    const Layout *layout = preview_layout(preview);
    EACH (const WaveSpan, span, layout->waves) {
        if (span->record->record.id != wave)
            continue;
        if (world->stage != layout->stage || span->wave->after <= ACTORS_WAVE)
            return span->start;
        return world->waves.items[span->wave - layout->stage->waves.items].start;
    }
    return NEVER;
}

Vec preview_ground(Preview *preview)
{
    return stage_ground(preview_layout(preview)->stage, preview->playhead);
}
