#include "preview.h"

#include "runner.h"

enum {
    LAST_TICK = 24 * 60 * 60 * TICKS_PER_SECOND,
    LINGER_TICKS = 50 * TICKS_PER_SECOND, /* for which enemies that stay are waited for */
    TAIL_TICKS = 3 * TICKS_PER_SECOND,
    LEAST_LENGTH = 10 * TICKS_PER_SECOND,
};

struct Preview {
    Document *document;
    GameRecord *game; /* that the layout was made from */
    RecordId level;
    Renderer *renderer; /* or NULL */
    Layout *layout;
    int playhead;
    Course course;
    Runner *runner;
    bool running; /* whether the runner has this layout and course */
    World *world; /* or NULL */
    uint64_t revision, census_revision;
    Census census;
    Outlook outlook;
    GHashTable
        *lingering; /* for each wave's id, the ticks from its `out` to its `end` when last known */
};

Preview *preview_new(Document *document)
{
    Preview *preview = g_new0(Preview, 1);
    preview->document = document;
    preview->runner = runner_new();
    preview->lingering = g_hash_table_new(NULL, NULL);
    preview_set_course(preview, NULL);
    return preview;
}

void preview_free(Preview *preview)
{
    runner_free(preview->runner);
    world_free(preview->world);
    course_clear(&preview->course);
    g_clear_pointer(&preview->layout, layout_free);
    g_hash_table_unref(preview->lingering);
    free(preview->census.presence.items);
    free(preview->census.strays.items);
    free(preview->outlook.waves.items);
    free(preview->outlook.deaths.items);
    record_unref(preview->game);
    g_free(preview);
}

void preview_set_renderer(Preview *preview, Renderer *renderer)
{
    preview->renderer = renderer;
    preview->level = 0; /* so that it is laid out again */
}

const Layout *preview_layout(Preview *preview)
{
    const GameRecord *game = document_shown_game(preview->document);
    RecordId level = document_level(preview->document)->record.id;
    if (game == preview->game && level == preview->level)
        return preview->layout;
    g_clear_pointer(&preview->layout, layout_free);
    record_unref(preview->game);
    preview->game = record_ref(game);
    preview->level = level;
    preview->layout = layout_new(game, document_level_index(preview->document), preview->renderer);
    preview->running = false;
    preview->revision++;
    return preview->layout;
}

/* What the survey has not reached is taken from the layout and from before the last edit, so that a
 * bar does not flicker while it is dragged. */
static WaveLife life_of(Preview *preview, const WaveSpan *span, const Survey *survey, bool complete)
{
    gpointer id = GUINT_TO_POINTER(span->record->record.id);
    WaveLife life = {NEVER, NEVER, NEVER, false};
    if (survey)
        life = survey->waves.items[span->wave - preview->layout->stage->waves.items];
    if (life.start == NEVER && (!complete || span->wave->after <= ACTORS_WAVE))
        life.start = span->start;
    if (life.out == NEVER)
        life.out = ticks_add(life.start, span->length);
    if (life.end != NEVER || complete)
        g_hash_table_insert(preview->lingering, id, GINT_TO_POINTER(life.end - life.out));
    else
        life.end =
            ticks_add(life.out, GPOINTER_TO_INT(g_hash_table_lookup(preview->lingering, id)));
    return life;
}

static void take_survey(Preview *preview, const Survey *survey, bool complete)
{
    Outlook *outlook = &preview->outlook;
    outlook->waves.count = outlook->deaths.count = 0;
    outlook->complete = complete;
    outlook->status = survey ? survey->status : STATUS_PLAYING;
    outlook->score = survey ? survey->score : 0;
    outlook->tick = survey ? survey->tick : 0;
    if (survey)
        ARRAY_COPY(outlook->deaths, survey->deaths);
    int last = outlook->status == STATUS_PLAYING ? course_length(&preview->course) : outlook->tick;
    EACH (const WaveSpan, span, preview->layout->waves) {
        WaveLife life = life_of(preview, span, survey, complete);
        ARRAY_PUSH(outlook->waves, life);
        int seen_to = life.out < LAST_TICK ? life.out + LEAST_LENGTH : life.start;
        if (life.start < LAST_TICK)
            last = MAX(last, life.end < LAST_TICK ? life.end : seen_to);
    }
    outlook->length = MAX(last + TAIL_TICKS, LEAST_LENGTH);
}

static void keep_running(Preview *preview)
{
    const Layout *layout = preview_layout(preview);
    if (preview->running)
        return;
    int least = MAX(course_length(&preview->course), LEAST_LENGTH);
    int most = MAX(least, MIN(layout->length, LAST_TICK) + LINGER_TICKS);
    runner_start(preview->runner, layout->stage, &preview->course,
                 document_selection(preview->document)->objects, least, most);
    preview->running = true;
    take_survey(preview, NULL, false);
}

int preview_playhead(const Preview *preview)
{
    return preview->playhead;
}

void preview_set_playhead(Preview *preview, int tick)
{
    preview->playhead = CLAMP(tick, 0, LAST_TICK);
    preview->revision++;
    runner_seek(preview->runner, preview->playhead);
}

void preview_set_course(Preview *preview, const Course *course)
{
    course_assign(&preview->course, course ? course : &(Course){.start.preview = true});
    preview->running = false;
}

const Course *preview_course(const Preview *preview)
{
    return &preview->course;
}

bool preview_advance(Preview *preview, gint64 microseconds)
{
    keep_running(preview);
    const World *before = preview->world;
    bool there = runner_take(preview->runner, &preview->world, microseconds);
    preview->revision += preview->world != before;
    return there;
}

uint64_t preview_revision(Preview *preview)
{
    preview_layout(preview);
    return preview->revision;
}

const World *preview_world(Preview *preview)
{
    if (!preview->world && preview->playhead == 0)
        preview_advance(preview, G_TIME_SPAN_HOUR);
    if (!preview->world)
        preview->world = world_new(preview_layout(preview)->stage, &preview->course.start);
    return preview->world;
}

static void count_actor(Census *census, const World *world, int index)
{
    const Actor *actor = &world->actors.items[index];
    const Spawn *spawn = &world->stage->spawns.items[actor->spawn];
    bool still = actor->age == 0 ||
                 world->stage->motions.items[actor->motion].kind == MOTION_STILL ||
                 world_type(world, actor)->role == ROLE_PLAYER;
    if (!(actor->flags & ACTOR_FIRED))
        census->presence.items[actor->spawn] = still ? SPAWN_IN_PLACE : SPAWN_AWAY;
    if (actor->type != spawn->type || !vec_equal(actor->at, spawn->at) ||
        spawn->formation.kind != FORMATION_NONE || !vec_is_zero(world->stage->scroll))
        ARRAY_PUSH(census->strays, index);
}

const Census *preview_census(Preview *preview)
{
    Census *census = &preview->census;
    if (preview->census_revision == preview_revision(preview))
        return census;
    const World *world = preview_world(preview);
    preview->census_revision = preview->revision;
    census->strays.count = census->presence.count = 0;
    for (int i = 0; i < preview->layout->stage->spawns.count; i++)
        ARRAY_PUSH(census->presence, SPAWN_ABSENT);
    for (int i = 0; world->stage == preview->layout->stage && i < world->actors.count; i++)
        count_actor(census, world, i);
    return census;
}

Vec preview_ground(Preview *preview)
{
    return stage_ground(preview_layout(preview)->stage, preview->playhead);
}

bool preview_survey(Preview *preview, gint64 microseconds)
{
    keep_running(preview);
    bool complete = runner_finish(preview->runner, microseconds);
    take_survey(preview, runner_lock(preview->runner), complete);
    runner_unlock(preview->runner);
    return complete;
}

const Outlook *preview_outlook(Preview *preview)
{
    keep_running(preview);
    return &preview->outlook;
}

int preview_wave_start(Preview *preview, RecordId wave)
{
    const Outlook *outlook = preview_outlook(preview);
    for (int i = 0; i < outlook->waves.count; i++)
        if (preview->layout->waves.items[i].record->record.id == wave)
            return outlook->waves.items[i].start;
    return NEVER;
}

void preview_visit_flights(Preview *preview, IdSet *spawns, int most,
                           void (*visit)(const Spawn *spawn, const Flight *flight, void *data),
                           void *data)
{
    keep_running(preview);
    const Stage *stage = preview->layout->stage;
    const Survey *survey = runner_lock(preview->runner);
    most = MIN(most, (int)ids_count(spawns));
    for (int i = 0; survey && most > 0 && i < stage->spawns.count; i++) {
        int first = survey->flight_of.items[i];
        if (first == NONE || !ids_has(spawns, stage->spawns.items[i].source))
            continue;
        visit(&stage->spawns.items[i], &survey->flights.items[first], data);
        visit(&stage->spawns.items[i], &survey->flights.items[first + 1], data);
        most--;
    }
    runner_unlock(preview->runner);
}

size_t preview_size(Preview *preview)
{
    return runner_size(preview->runner);
}
