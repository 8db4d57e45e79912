#include "desk.h"

#include "audit.h"
#include "describe.h"
#include "edit-keys.h"
#include "edit-objects.h"
#include "edit-time.h"
#include "random-keys.h"
#include "random-records.h"
#include "rehearsal.h"
#include "time-axis.h"
#include "trails.h"

#define SHIP "'actors': [{'type': 'ship', 'at': [400, 550]}], "
#define CHAIN                                                                                      \
    "'waves': [{'name': 'a', 'start': 1, 'spawns': [{'type': 'mine', 'at': [9, 9], 'count': 3, "   \
    "'gap': 0.5}]},"                                                                               \
    "{'name': 'b', 'after': 'a', 'start': 2, 'spawns': [{'type': 'drone', 'at': [99, 468]}]}]"

static const Outlook *outlook_of(Desk *desk)
{
    g_assert_true(preview_survey(desk->preview, G_TIME_SPAN_HOUR));
    return preview_outlook(desk->preview);
}

static RecordId wave_id(const Desk *desk, int index)
{
    return ((const Record *)document_level(desk->document)->waves->pdata[index])->id;
}

static void random_course(Course *course, GRand *rand, int ticks)
{
    *course =
        (Course){.start = {.seed = g_rand_int(rand), .lives = 99, .preview = g_rand_boolean(rand)}};
    for (int tick = 0; tick < ticks; tick += g_rand_int_range(rand, 1, 40)) {
        tape_record(&course->tape, tick, &(Input){.buttons = g_rand_int(rand) & 0xff});
        if (g_rand_int_range(rand, 0, 5) == 0)
            course_set_stakes(course, tick, (Stakes)g_rand_int_range(rand, 0, 3));
    }
}

static uint64_t straight_run(const Desk *desk, const Course *course, int tick)
{
    const Stage *stage =
        game_compile(document_game(desk->document), document_level_index(desk->document), NULL);
    g_autoptr(World) world = world_new(stage, &course->start);
    stage_unref(stage);
    for (int i = 0; i < tick; i++)
        course_step(course, world);
    return world_hash(world);
}

TEST(any_seek_after_any_edits_equals_a_straight_run)
{
    enum { TICKS = 260 };
    for (guint32 seed = 0; seed < 10; seed++) {
        g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
        g_autoptr(Desk) desk = desk_with(random_game(rand, false));
        Course course;
        random_course(&course, rand, TICKS);
        preview_set_course(desk->preview, &course);
        for (int i = 0; i < 16; i++) {
            int tick = g_rand_int_range(rand, 0, TICKS);
            if (i % 3 == 0)
                random_key_edit(desk, rand);
            if (i % 7 == 6)
                document_undo(desk->document);
            /* A seek that is overtaken must leave no trace. */
            preview_set_playhead(desk->preview, TICKS - tick);
            preview_advance(desk->preview, g_rand_int_range(rand, 0, 200));
            desk_seek(desk, seconds_of(tick));
            g_assert_cmphex(world_hash(preview_world(desk->preview)), ==,
                            straight_run(desk, &course, tick));
        }
        course_clear(&course);
    }
}

TEST(a_wave_lasts_as_long_as_its_enemies_and_an_awaited_one_is_assumed_destroyed)
{
    g_autoptr(Desk) desk = desk_new(CHAIN);
    const WaveLife *lives = outlook_of(desk)->waves.items;
    g_assert_true(lives[0].start == 60 && lives[0].out == 120 && lives[0].end == 600 &&
                  lives[0].assumed);
    /* From y = 468 at 60 px/s, it is 8 px beyond the margin at 700 after 240 ticks and a bit. */
    g_assert_cmpint(lives[1].start, ==, 720);
    g_assert_cmpint(abs(lives[1].end - 961), <=, 1);
    g_assert_false(lives[1].assumed);
    g_assert_cmpint(preview_wave_start(desk->preview, wave_id(desk, 1)), ==, 720);
}

static void keep_flight(const Spawn *spawn, const Flight *flight, void *point)
{
    if (flight->points.count > 0)
        *(Vec *)point = flight->points.items[(780 - flight->first_tick) / FLIGHT_TICKS];
}

TEST(the_selection_has_its_flight)
{
    g_autoptr(Desk) desk = desk_new(CHAIN);
    Vec point = {0, 0};
    desk_click(desk, 99, 468);
    outlook_of(desk);
    preview_visit_flights(desk->preview, document_selection(desk->document)->objects, 9,
                          keep_flight, &point);
    assert_vec(point, 99, 528);
}

TEST(a_trail_never_shortens_while_an_edit_is_surveyed_and_then_follows_it)
{
    g_autoptr(Desk) desk = desk_new("'waves': [{'spawns': [{'type': 'drone', 'at': [100, 50]}]}]");
    Trails trails = {0};
    desk_click(desk, 100, 50);
    IdSet *selected = document_selection(desk->document)->objects;
    outlook_of(desk);
    trails_update(&trails, desk->preview, selected);
    int length = trails.items[0].line.count;
    g_assert_cmpint(length, >, 100);
    desk_shift(desk, vec(30, 0));
    do {
        trails_update(&trails, desk->preview, document_selection(desk->document)->objects);
        g_assert_cmpint(trails.items[0].line.count, ==, length);
    } while (!preview_outlook(desk->preview)->complete);
    g_assert_cmpfloat(trails.items[0].line.items[length - 1].x, ==, 130);
    trails_clear(&trails);
}

TEST(the_same_flying_fares_differently_once_a_wave_is_moved)
{
    g_autoptr(Desk) desk =
        desk_new(SHIP "'waves': [{'start': 5, 'spawns': [{'type': 'drone', 'at': [400, 474]}]}]");
    Rehearsal *rehearsal = rehearsal_new(desk->document, desk->preview, NULL, NULL);
    Course run = {.start.lives = 1};
    course_set_stakes(&run, 180, STAKES_PARKED);
    rehearsal_keep_run(rehearsal, &run);
    g_assert_cmpint(outlook_of(desk)->deaths.count, ==, 0);
    edit_wave_start(desk->document, wave_id(desk, 0), 1);
    g_assert_cmpint(outlook_of(desk)->status, ==, STATUS_LOST);
    g_assert_cmpint(abs(outlook_of(desk)->deaths.items[0] - 120), <=, 1);
    course_set_stakes(&run, 0, STAKES_INVULNERABLE);
    rehearsal_keep_run(rehearsal, &run);
    g_assert_cmpint(outlook_of(desk)->status, ==, STATUS_WON);
    g_assert_cmpint(outlook_of(desk)->deaths.count, ==, 0);
    course_clear(&run);
    rehearsal_free(rehearsal);
}

static void count_news(void *count)
{
    ++*(int *)count;
}

static void await_news(const int *count, int wanted)
{
    while (*count < wanted)
        g_main_context_iteration(NULL, TRUE);
}

TEST(a_playtest_reports_flies_the_preview_and_goes_stale)
{
    g_autofree char *path = test_source_path("data/starters/vertical.sortie.json");
    g_autoptr(Problems) problems = problems_new();
    g_autoptr(Desk) desk = desk_with(game_load(path, problems));
    int news = 0;
    Rehearsal *rehearsal = rehearsal_new(desk->document, desk->preview, count_news, &news);
    rehearsal_start_playtest(rehearsal);
    g_assert_cmpfloat(rehearsal_progress(rehearsal), ==, 0);
    await_news(&news, 1);
    const Verdict *verdict = rehearsal_verdict(rehearsal);
    g_assert_cmpint(verdict->slow->runs.count, >, 1);
    g_assert_cmpint(outlook_of(desk)->status, ==, STATUS_WON);
    g_assert_cmpint(outlook_of(desk)->tick, ==, verdict->exact->runs.items[0].end.tick);
    edit_wave_start(desk->document, wave_id(desk, 0), 7);
    rehearsal_follow(rehearsal);
    g_assert_true(verdict->stale);
    await_news(&news, 2);
    g_assert_cmpint(outlook_of(desk)->status, ==, STATUS_WON);
    rehearsal_start_playtest(rehearsal);
    g_main_context_iteration(NULL, TRUE);
    rehearsal_cancel_playtest(rehearsal);
    g_assert_cmpfloat(rehearsal_progress(rehearsal), <, 0);
    rehearsal_free(rehearsal);
}

TEST(the_problems_follow_an_edit_and_its_undoing)
{
    g_autoptr(Desk) desk = desk_new("'actors': [{'type': 'nobody', 'at': [1, 1]}]");
    int news = 0;
    Audit *audit = audit_new(desk->document, count_news, &news);
    g_assert_false(audit_allows_play(audit));
    document_reveal(desk->document, ((Problem *)audit_problems(audit)->list->pdata[0])->record);
    edit_delete(desk->document);
    audit_follow(audit);
    await_news(&news, 2);
    g_assert_cmpint(audit_problems(audit)->errors, ==, 0);
    document_undo(desk->document);
    audit_follow(audit);
    await_news(&news, 3);
    g_assert_cmpint(audit_problems(audit)->errors, ==, 1);
    audit_free(audit);
}

TEST(a_faulty_spawn_says_what_is_wrong_with_it)
{
    g_autoptr(Desk) desk =
        desk_new(SHIP "'waves': [{'spawns': [{'type': 'mine', 'at': [-50, 9]}]}]");
    const WaveRecord *wave = document_level(desk->document)->waves->pdata[0];
    RecordId mine = ((const Record *)wave->spawns->pdata[0])->id;
    int news = 0;
    Audit *audit = audit_new(desk->document, count_news, &news);
    audit_follow(audit);
    await_news(&news, 1);
    const Faults *faults = audit_faults(audit);
    g_assert_cmpuint(ids_count(faults->objects), ==, 1);
    g_assert_true(g_str_has_prefix(g_hash_table_lookup(faults->messages, GUINT_TO_POINTER(mine)),
                                   "\"mine\" never enters the field"));
    audit_free(audit);
}

TEST(a_damaged_image_is_among_the_problems)
{
    g_autoptr(Desk) desk = desk_new("'background': {'images': [{'image': 'data:;base64,AAAA'}]}");
    int news = 0;
    Audit *audit = audit_new(desk->document, count_news, &news);
    for (int round = 1; round <= 2; round++) {
        audit_follow(audit);
        await_news(&news, round);
        g_assert_cmpint(audit_problems(audit)->warnings, ==, 1);
        const Problem *problem = audit_problems(audit)->list->pdata[0];
        g_assert_cmpstr(problem->where, ==, "/levels/0/background/images/0/image");
        g_assert_cmpstr(problem->message, ==, "\"embedded data\" is damaged, or is not an image");
    }
    audit_free(audit);
}

static void set_after(Desk *desk, int wave, const char *name)
{
    g_autoptr(GPtrArray) one = record_list_of(document_level(desk->document)->waves->pdata[wave]);
    edit_value(desk->document, one, table_row(&wave_table, "after"), &name);
}

TEST(a_wave_that_begins_to_wait_loses_its_start_in_the_level)
{
    g_autoptr(Desk) desk = desk_new("'waves': [{'name': 'a'}, {'name': 'b', 'start': 40}, "
                                    "{'name': 'c', 'after': 'a', 'start': 2}]");
    set_after(desk, 1, "a");
    set_after(desk, 2, "b");
    GPtrArray *waves = document_level(desk->document)->waves;
    g_assert_cmpfloat(((WaveRecord *)waves->pdata[1])->values.start, ==, 0);
    g_assert_cmpfloat(((WaveRecord *)waves->pdata[2])->values.start, ==, 2);
    document_undo(desk->document);
    document_undo(desk->document);
    assert_has(desk, "'start': 40");
}

TEST(no_flier_is_sent_behind_a_wall)
{
    g_autoptr(Desk) desk =
        desk_new("'walls': [{'points': [[0, 50], [200, 50]]}], 'waves': [{'start': 9, 'spawns': ["
                 "{'type': 'drone', 'at': [100, 200]}, {'type': 'drone', 'at': [300, 200]},"
                 "{'type': 'drone', 'at': [700, 200], 'mirror': 'x'}]}]");
    tools_select_all(desk->tools);
    Entrance entrance = edit_enter_from_edge(desk->document, preview_layout(desk->preview));
    g_assert_cmpint(entrance.moved, ==, 1);
    g_assert_cmpint(entrance.walled, ==, 2);
    assert_has(desk, "'at': [100, 200]");
    assert_has(desk, "'at': [300, -");
    assert_has(desk, "'at': [700, 200]");
}

TEST(the_bot_does_not_stretch_the_timeline_of_a_level_with_no_end)
{
    g_autoptr(Desk) desk = desk_new(SHIP "'waves': []");
    int news = 0;
    Rehearsal *rehearsal = rehearsal_new(desk->document, desk->preview, count_news, &news);
    rehearsal_set_pilot(rehearsal, PILOT_BOT);
    await_news(&news, 1);
    g_assert_cmpint(outlook_of(desk)->length, <, ticks_of(15));
    rehearsal_free(rehearsal);
}

TEST(a_click_on_the_ruler_snaps_only_to_a_second_nearby)
{
    TimeAxis axis = {.scale = 2};
    g_assert_cmpfloat(axis_near_second(&axis, 478), ==, 480);
    g_assert_cmpfloat(axis_near_second(&axis, 470), ==, 470);
}

TEST(twins_count_in_a_spawns_name)
{
    g_autoptr(Desk) desk =
        desk_new("'actors': [{'type': 'mine', 'at': [9, 9], 'count': 3, 'mirror': 'x'}]");
    g_autofree char *name = describe_object(document_level(desk->document)->actors->pdata[0]);
    g_assert_cmpstr(name, ==, "6 × mine");
}

TEST(a_wave_is_stretched_copied_and_soloed)
{
    g_autoptr(Desk) desk = desk_new(CHAIN);
    edit_stretch_wave(desk->document, wave_id(desk, 0), 3);
    assert_has(desk, "'gap': 1.5");
    edit_spread_wave(desk->document, wave_id(desk, 0), 0.5);
    assert_has(desk, "'gap': 0.25");
    document_select_wave(desk->document, wave_id(desk, 0));
    edit_copy_wave(desk->document, 4);
    assert_has(desk, "'name': 'a 2',\n          'start': 5,");
    solo_toggle(desk->document, wave_id(desk, 1));
    desk_seek(desk, 6);
    g_assert_cmpint(preview_world(desk->preview)->actors.count, ==, 3);
    g_assert_cmpuint(solo_wave(desk->document), ==, wave_id(desk, 1));
    solo_toggle(desk->document, wave_id(desk, 1));
    desk_seek(desk, 6);
    g_assert_cmpint(preview_world(desk->preview)->actors.count, ==, 6);
}

TEST(entering_from_the_edge_keeps_the_flight_and_everything_else_on_time)
{
    g_autoptr(Desk) desk =
        desk_new("'waves': [{'start': 5, 'spawns': [{'type': 'drone', 'at': [100, 112]}, {'type': "
                 "'mine', 'at': [700, 9]},"
                 "{'type': 'ship', 'at': [400, 90], 'delay': 1, 'motion': {'kind': 'sine', 'vx': "
                 "{'amplitude': 99, 'period': 1.7}, 'vy': {'base': 50}}}]}]");
    desk_drag(desk, vec(0, 0), vec(800, 300));
    desk_seek(desk, 7);
    Vec swung = test_actor(preview_world(desk->preview), "ship", 0)->at;
    g_assert_cmpint(edit_enter_from_edge(desk->document, preview_layout(desk->preview)).moved, ==,
                    2);
    assert_has(desk, "{'type': 'drone', 'at': [100, -9]}");
    desk_seek(desk, 7);
    const World *world = preview_world(desk->preview);
    assert_vec(test_actor(world, "drone", 0)->at, 100, 232);
    g_assert_cmpfloat(vec_distance(test_actor(world, "ship", 0)->at, swung), <, 0.02);
    g_assert_cmpint(test_actor(world, "mine", 0)->age, ==, 120);
}

TEST(a_drag_snaps_to_the_playhead_to_other_waves_or_to_a_round_time)
{
    g_autoptr(Desk) desk = desk_new(CHAIN);
    TimeAxis axis = {0, 0.5};
    g_assert_cmpint(axis_snap(&axis, outlook_of(desk), 1, 333, 340), ==, 333);
    g_assert_cmpint(axis_snap(&axis, outlook_of(desk), 1, 0, 610), ==, 600);
    g_assert_cmpint(axis_snap(&axis, outlook_of(desk), 0, 0, 610), ==, 615);
    axis_zoom(&axis, 4, 100);
    assert_near(axis_tick(&axis, 100), 200);
}

TEST(a_verdict_is_stale_just_while_its_level_would_play_differently)
{
    g_autoptr(Desk) desk = desk_new("'actors': [{'type': 'ship', 'at': [100, 300]},"
                                    "{'type': 'mine', 'at': [100, 300]}]");
    Document *document = desk->document;
    RecordId first = document_level(document)->record.id;
    int news = 0;
    Rehearsal *rehearsal = rehearsal_new(document, desk->preview, count_news, &news);
    rehearsal_start_playtest(rehearsal);
    await_news(&news, 1);

    edit_add_level(document);
    rehearsal_follow(rehearsal);
    g_assert_null(rehearsal_verdict(rehearsal));
    g_autoptr(GPtrArray) mine = record_list_of(document_game(document)->types->pdata[1]);
    edit_number(document, mine, table_row(&type_table, "health"), 0, 99);
    document_select_level(document, first);
    rehearsal_follow(rehearsal);
    g_assert_true(rehearsal_verdict(rehearsal)->stale);

    document_undo(document);
    document_select_level(document, first);
    rehearsal_follow(rehearsal);
    g_assert_false(rehearsal_verdict(rehearsal)->stale);
    rehearsal_free(rehearsal);
}
