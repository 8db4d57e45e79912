/* Playing the unsaved game inside the window. */
#include "window-private.h"

#include <glib/gi18n.h>

bool window_is_playing(SortieWindow *self)
{
    return g_strcmp0(gtk_stack_get_visible_child_name(self->pages), "play") == 0;
}

bool window_may_play(SortieWindow *self)
{
    session_settle(self->session);
    if (audit_allows_play(session_audit(self->session)))
        return true;
    session_notice(self->session, _("The game cannot be played until its errors are fixed"));
    sortie_timeline_show_problems(self->timeline);
    return false;
}

static void on_play(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    SortieWindow *self = data;
    const Document *document = window_document(self);
    if (!window_may_play(self))
        return;
    gtk_stack_set_visible_child_name(self->pages, "play");
    sortie_game_view_play(self->game_view, document_game(document), session_assets(self->session),
                          document_level_index(document));
}

static void on_stop(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    SortieWindow *self = data;
    sortie_game_view_stop(self->game_view);
    gtk_stack_set_visible_child_name(self->pages, "edit");
    window_focus_canvas(self);
}

static const GActionEntry actions[] = {
    {"play", .activate = on_play},
    {"stop", .activate = on_stop},
};

static const Command commands[] = {
    {N_("Play"), "win.play", "F5", ALSO_IN_PLAY},
    {N_("Stop Playing"), "win.stop", "Escape", ONLY_IN_PLAY},
};

const CommandGroup play_commands = {N_("Playing"), COUNTED(commands), COUNTED(actions), NULL};
