/* The commands of the timeline. */
#include "window-private.h"

#include "edit-objects.h"
#include "edit-time.h"

#include <glib/gi18n.h>

static const char *const pilot_words[PILOT_COUNT] = {
    [PILOT_NOBODY] = "nobody", [PILOT_LAST_RUN] = "last-run", [PILOT_BOT] = "bot"};

static Preview *preview_of(gpointer self)
{
    return session_preview(window_session(self));
}

/* Of the selected wave; one that never begins if there is none. */
static WaveLife selected_life(gpointer self)
{
    const Document *document = window_document(self);
    guint row = 0;
    if (!g_ptr_array_find(document_level(document)->waves, document_wave(document), &row))
        return (WaveLife){NEVER, NEVER, NEVER, false};
    return preview_outlook(preview_of(self))->waves.items[row];
}

static void on_add_wave(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    edit_add_wave(window_settled(self), preview_playhead(preview_of(self)));
}

static void on_copy_wave(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    WaveLife life = selected_life(self);
    edit_copy_wave(window_settled(self),
                   life.out == NEVER ? 1 : floor(seconds_of(life.out - life.start)) + 2);
}

static void on_step_wave(GSimpleAction *action, GVariant *way, gpointer self)
{
    Document *document = window_settled(self);
    GPtrArray *waves = document_level(document)->waves;
    guint row = 0;
    int next = g_ptr_array_find(waves, document_wave(document), &row)
                   ? (int)row + g_variant_get_int32(way)
                   : 0;
    if (next >= 0 && next < (int)waves->len)
        document_select_wave(document, ((const Record *)waves->pdata[next])->id);
}

static void on_select_wave(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    Document *document = window_settled(self);
    document_select_objects(document, document_offered(document, document_wave(document)->spawns));
    window_focus_canvas(self);
}

static void on_retime(GSimpleAction *action, GVariant *tenths, gpointer self)
{
    Document *document = window_settled(self);
    const WaveRecord *wave = document_wave(document);
    document_begin_run(document, _("Retime Wave"), (uint64_t)wave->record.id << 32);
    edit_wave_start(document, wave->record.id,
                    round_to(wave->values.start + g_variant_get_int32(tenths) / 10.0, 0.01));
    document_commit(document);
}

static void on_mute(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    mute_wave(window_settled(self), document_wave(window_document(self))->record.id);
}

static void on_solo(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    solo_toggle(window_settled(self), document_wave(window_document(self))->record.id);
}

static void on_enter(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    Document *document = window_settled(self);
    Entrance entrance = edit_enter_from_edge(document, preview_layout(preview_of(self)));
    if (entrance.walled > 0)
        session_notice(window_session(self),
                       _("A wall is in the way. Open a gap, or let the type pass walls"));
    else if (entrance.moved == 0)
        session_notice(window_session(self),
                       _("Select something on the field that flies by itself"));
}

static void on_rewind(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    session_seek(window_session(self), 0);
}

static void on_end(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    session_seek(window_session(self), preview_outlook(preview_of(self))->length);
}

static void on_step(GSimpleAction *action, GVariant *ticks, gpointer self)
{
    session_seek(window_session(self),
                 preview_playhead(preview_of(self)) + g_variant_get_int32(ticks));
}

static void on_preview(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    sortie_timeline_toggle_running(SORTIE_WINDOW(self)->timeline);
}

static void on_speed(GSimpleAction *action, GVariant *quarters, gpointer self)
{
    g_simple_action_set_state(action, quarters);
    sortie_timeline_set_speed(SORTIE_WINDOW(self)->timeline, g_variant_get_int32(quarters));
}

/* The selected wave, or else the whole level; or nothing, if that is looped already. */
static void on_loop(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    TickRange old = session_loop(window_session(self));
    WaveLife life = selected_life(self);
    TickRange loop = {0, preview_outlook(preview_of(self))->length};
    if (life.start != NEVER)
        loop = (TickRange){life.start, CLAMP(life.end, life.start + TICKS_PER_SECOND, loop.to)};
    session_set_loop(window_session(self), old.to > old.from ? (TickRange){0, 0} : loop);
}

static void on_zoom(GSimpleAction *action, GVariant *way, gpointer self)
{
    sortie_timeline_zoom(SORTIE_WINDOW(self)->timeline, g_variant_get_int32(way));
}

static void on_pilot(GSimpleAction *action, GVariant *pilot, gpointer self)
{
    Rehearsal *rehearsal = session_rehearsal(window_session(self));
    Pilot wanted = (Pilot)target_index(pilot, COUNTED(pilot_words));
    rehearsal_set_pilot(rehearsal, wanted);
    if (rehearsal_pilot(rehearsal) != wanted)
        session_notice(window_session(self), _("There is no run yet. Press F5 to fly one"));
    session_changed(window_session(self), CHANGED_PILOT);
}

static void on_playtest(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    Rehearsal *rehearsal = session_rehearsal(window_session(self));
    session_settle(window_session(self));
    if (rehearsal_progress(rehearsal) >= 0)
        rehearsal_cancel_playtest(rehearsal);
    else if (window_may_play(self))
        rehearsal_start_playtest(rehearsal);
    session_changed(window_session(self), CHANGED_PILOT);
}

static void on_problems(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    sortie_timeline_show_problems(SORTIE_WINDOW(self)->timeline);
}

static void update(SortieWindow *self)
{
    static const char *const on_a_wave[] = {"copy-wave", "select-wave", "retime", "mute", "solo"};
    TickRange loop = session_loop(self->session);
    for (size_t i = 0; i < G_N_ELEMENTS(on_a_wave); i++)
        window_enable(self, on_a_wave[i], document_wave(window_document(self)));
    window_enable(self, "enter", ids_count(document_selection(window_document(self))->objects) > 0);
    window_set_state(self, "loop", g_variant_new_boolean(loop.to > loop.from));
    window_set_state(
        self, "pilot",
        g_variant_new_string(pilot_words[rehearsal_pilot(session_rehearsal(self->session))]));
}

static const GActionEntry actions[] = {
    {"add-wave", .activate = on_add_wave},
    {"copy-wave", .activate = on_copy_wave},
    {"step-wave", on_step_wave, .parameter_type = "i"},
    {"select-wave", .activate = on_select_wave},
    {"retime", on_retime, .parameter_type = "i"},
    {"mute", .activate = on_mute},
    {"solo", .activate = on_solo},
    {"enter", .activate = on_enter},
    {"rewind", .activate = on_rewind},
    {"end", .activate = on_end},
    {"step", on_step, .parameter_type = "i"},
    {"preview", .activate = on_preview},
    {"speed", on_speed, "i", .state = "4"},
    {"loop", on_loop, .state = "false"},
    {"time-zoom", on_zoom, .parameter_type = "i"},
    {"pilot", on_pilot, "s", .state = "'nobody'"},
    {"playtest", .activate = on_playtest},
    {"problems", .activate = on_problems},
};

static const Command commands[] = {
    {N_("Add Wave"), "win.add-wave", "w", NOT_IN_TEXT},
    {N_("Duplicate Wave"), "win.copy-wave", NULL, ANYWHERE},
    {N_("Select the Wave's Spawns"), "win.select-wave", NULL, ANYWHERE},
    {N_("Mute Wave"), "win.mute", "<Alt>m", NOT_IN_TEXT},
    {N_("Solo Wave"), "win.solo", "<Alt>s", NOT_IN_TEXT},
    {N_("Enter from the Edge"), "win.enter", "<Control>e", NOT_IN_TEXT},
    {N_("Run the Preview"), "win.preview", "k", NOT_IN_TEXT},
    {N_("Loop"), "win.loop", "<Alt>l", NOT_IN_TEXT},
    {N_("Go to the Start"), "win.rewind", "Home", NOT_IN_TEXT},
    {N_("Go to the End"), "win.end", "End", NOT_IN_TEXT},
    {N_("One Tick Back"), "win.step(-1)", "comma", NOT_IN_TEXT},
    {N_("One Tick On"), "win.step(1)", "period", NOT_IN_TEXT},
    {N_("One Second Back"), "win.step(-60)", "Page_Up", NOT_IN_TEXT},
    {N_("One Second On"), "win.step(60)", "Page_Down", NOT_IN_TEXT},
    {N_("Zoom the Timeline In"), "win.time-zoom(1)", "<Alt>plus|<Alt>equal", ANYWHERE},
    {N_("Zoom the Timeline Out"), "win.time-zoom(-1)", "<Alt>minus", ANYWHERE},
    {N_("Fit the Timeline"), "win.time-zoom(0)", "<Alt>0", ANYWHERE},
    {N_("Park the Ship"), "win.pilot::nobody", NULL, ANYWHERE},
    {N_("Preview My Last Run"), "win.pilot::last-run", NULL, ANYWHERE},
    {N_("Let the Bot Fly"), "win.pilot::bot", NULL, ANYWHERE},
    {N_("Playtest"), "win.playtest", "F7", ANYWHERE},
    {N_("Show the Problems"), "win.problems", "F9", ANYWHERE},
};

const CommandGroup time_commands = {N_("Time"), COUNTED(commands), COUNTED(actions), update};
