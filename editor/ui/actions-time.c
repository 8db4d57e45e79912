/* The commands of the timeline. */
#include "window-private.h"

#include "edit-objects.h"

#include <glib/gi18n.h>

static void on_add_wave(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    edit_add_wave(window_settled(self), preview_playhead(session_preview(window_session(self))));
}

static void on_rewind(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    session_seek(window_session(self), 0);
}

static void on_step(GSimpleAction *action, GVariant *ticks, gpointer self)
{
    SortieSession *session = window_session(self);
    session_seek(session, preview_playhead(session_preview(session)) + g_variant_get_int32(ticks));
}

static void on_preview(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    sortie_timeline_toggle_running(SORTIE_WINDOW(self)->timeline);
}

static const GActionEntry actions[] = {
    {"add-wave", .activate = on_add_wave},
    {"rewind", .activate = on_rewind},
    {"step", on_step, .parameter_type = "i"},
    {"preview", .activate = on_preview},
};

static const Command commands[] = {
    {N_("Add Wave"), "win.add-wave", "w", NOT_IN_TEXT},
    {N_("Go to the Start"), "win.rewind", "Home", NOT_IN_TEXT},
    {N_("One Tick Back"), "win.step(-1)", "comma", NOT_IN_TEXT},
    {N_("One Tick On"), "win.step(1)", "period", NOT_IN_TEXT},
    {N_("Run the Preview"), "win.preview", "k", NOT_IN_TEXT},
};

const CommandGroup time_commands = {N_("Time"), COUNTED(commands), COUNTED(actions), NULL};
