/* Saving, closing, and what other programs do to the file. The keeper decides; this asks. */
#include "window-private.h"

#include "alerts.h"
#include "shelf.h"

#include <glib/gi18n.h>

static gboolean destroy(gpointer window)
{
    gtk_window_destroy(window);
    return G_SOURCE_REMOVE;
}

/* A dialog that is still answering must not lose its parent. */
static void close_soon(SortieWindow *self)
{
    keeper_dismiss(self->keeper);
    g_idle_add_full(G_PRIORITY_HIGH, destroy, g_object_ref(self), g_object_unref);
}

static void on_answered(SortieWindow *self, const char *response);

/* `heading` has a place for the file's name. Every dialog here is answered by on_answered(). */
static AdwMessageDialog *ask(SortieWindow *self, const char *heading, const char *path,
                             const char *body)
{
    AdwMessageDialog *dialog = alert_about(self, heading, path, body);
    g_signal_connect_swapped(dialog, "response", G_CALLBACK(on_answered), self);
    return dialog;
}

static void tell_of_failure(SortieWindow *self, const char *path, const GError *error)
{
    g_autofree char *cause = describe_write_error(error);
    g_autofree char *body =
        g_strjoin("\n\n", cause,
                  _("Nothing is lost: the game is still open, and can be saved elsewhere."), NULL);
    AdwMessageDialog *dialog = ask(self, _("Cannot Save “%s”"), path, body);
    alert_suggest(dialog, "save-as", _("Save _As…"));
}

static void ask_to_replace(SortieWindow *self, const char *path)
{
    AdwMessageDialog *dialog =
        ask(self, _("Replace “%s”?"), path,
            _("Another program has changed the file. If you replace it, what it holds now is kept "
              "under Earlier Versions."));
    adw_message_dialog_set_response_label(dialog, "close", _("_Cancel"));
    adw_message_dialog_add_responses(dialog, "save-as", _("Save _As…"), "replace", _("_Replace"),
                                     NULL);
    adw_message_dialog_set_response_appearance(dialog, "replace", ADW_RESPONSE_DESTRUCTIVE);
}

static void save_to(SortieWindow *self, const char *path, bool insist)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *before = g_strdup(document_path(window_document(self)));
    SaveResult result = keeper_save(self->keeper, path, insist, &error);
    if (result == SAVE_CONFLICT) {
        ask_to_replace(self, path);
    } else if (result == SAVE_FAILED) {
        tell_of_failure(self, path, error);
    } else {
        shelf_add_recent(path);
        window_list_versions(self);
        if (g_strcmp0(before, document_path(window_document(self))) != 0)
            session_load_assets(self->session);
        if (self->closing)
            close_soon(self);
    }
}

static void on_save_chosen(gpointer data, const char *path)
{
    SortieWindow *self = data;
    if (path)
        save_to(self, path, false);
    else
        self->closing = false;
}

static void save_as(SortieWindow *self)
{
    const char *path = document_path(window_document(self));
    g_autofree char *name =
        path ? g_filename_display_basename(path) : window_file_name(self, GAME_SUFFIX);
    window_choose_file(self,
                       (FileQuestion){_("Save the Game"), GTK_FILE_CHOOSER_ACTION_SAVE,
                                      _("Sortie Games"), "*" GAME_SUFFIX, .name = name,
                                      .suffix = GAME_SUFFIX},
                       on_save_chosen);
}

static void save(SortieWindow *self, bool insist)
{
    const char *path = document_path(window_document(self));
    if (path)
        save_to(self, path, insist);
    else
        save_as(self);
}

static void tell_of_reload(SortieWindow *self)
{
    session_load_assets(self->session);
    window_list_versions(self);
    session_notice(self->session, _("Reloaded, since another program changed the file"));
}

static void reload(SortieWindow *self)
{
    g_autoptr(Problems) problems = problems_new();
    if (keeper_reload(self->keeper, problems))
        tell_of_reload(self);
    else
        alert_unreadable(self, document_path(window_document(self)), problems);
}

static void on_answered(SortieWindow *self, const char *response)
{
    if (strcmp(response, "save") == 0 || strcmp(response, "replace") == 0)
        save(self, strcmp(response, "replace") == 0);
    else if (strcmp(response, "save-as") == 0)
        save_as(self);
    else if (strcmp(response, "reload") == 0)
        reload(self);
    else if (strcmp(response, "discard") == 0)
        close_soon(self);
    else
        self->closing = false;
}

gboolean window_ask_to_close(SortieWindow *self)
{
    const Document *document = window_settled(self);
    if (!document_is_modified(document)) {
        keeper_dismiss(self->keeper);
        return FALSE;
    }
    g_autofree char *title = desktop_title(document_game(document), document_path(document));
    g_autofree char *body =
        g_strdup_printf(_("“%s” has changes that will be lost unless they are saved."), title);
    AdwMessageDialog *dialog = alert_show(self, _("Save Changes?"), body);
    adw_message_dialog_set_response_label(dialog, "close", _("_Cancel"));
    adw_message_dialog_add_response(dialog, "discard", _("_Discard"));
    adw_message_dialog_set_response_appearance(dialog, "discard", ADW_RESPONSE_DESTRUCTIVE);
    alert_suggest(dialog, "save", _("_Save"));
    g_signal_connect_swapped(dialog, "response", G_CALLBACK(on_answered), self);
    self->closing = true;
    return TRUE;
}

/* Whether a dialog is open over it, other than the one about its file. */
static bool is_asking(SortieWindow *self)
{
    g_autoptr(GList) all = gtk_window_list_toplevels();
    for (GList *each = all; each; each = each->next)
        if (each->data != self->file_news && gtk_widget_get_visible(each->data) &&
            gtk_window_get_transient_for(each->data) == GTK_WINDOW(self))
            return true;
    return false;
}

static bool make_ready(void *self)
{
    if (window_is_playing(self) || is_asking(self))
        return false;
    session_settle(window_session(self));
    return true;
}

static AdwMessageDialog *ask_about_outside(SortieWindow *self, Outside outside,
                                           const Problems *problems)
{
    const char *path = document_path(window_document(self));
    AdwMessageDialog *dialog = NULL;
    if (outside == OUTSIDE_CONFLICT) {
        dialog =
            ask(self, _("“%s” Has Changed"), path,
                _("Another program has changed the file, and you have changes here too. If you "
                  "reload it, Undo brings yours back."));
        adw_message_dialog_add_response(dialog, "reload", _("_Reload"));
    } else if (outside == OUTSIDE_GONE) {
        dialog = ask(self, _("“%s” Is Gone"), path,
                     _("The file has been deleted or moved. The game is still open here."));
        adw_message_dialog_add_response(dialog, "save-as", _("Save _As…"));
    } else {
        g_autofree char *faults = describe_faults(problems, path);
        g_autofree char *body = g_strjoin(
            "\n\n", _("Another program has changed the file. The game here stays as it was."),
            faults, NULL);
        dialog = ask(self, _("Cannot Reload “%s”"), path, body);
    }
    adw_message_dialog_set_response_label(dialog, "close", _("_Keep Editing"));
    return dialog;
}

static void on_outside(void *data, Outside outside, const Problems *problems)
{
    SortieWindow *self = data;
    if (self->file_news)
        gtk_window_destroy(GTK_WINDOW(self->file_news));
    g_clear_weak_pointer(&self->file_news);
    if (outside == OUTSIDE_RELOADED)
        tell_of_reload(self);
    else if (outside != OUTSIDE_BACK)
        g_set_weak_pointer(&self->file_news, ask_about_outside(self, outside, problems));
}

static void on_trouble(void *self, const char *text)
{
    session_notice(window_session(self), text);
}

void window_keep(SortieWindow *self, Draft *draft)
{
    static const KeeperHooks hooks = {make_ready, on_outside, on_trouble};
    if (self->keeper)
        keeper_dismiss(self->keeper);
    g_clear_pointer(&self->keeper, keeper_free);
    self->keeper = keeper_new(window_document(self), draft, &hooks, self);
    window_list_versions(self);
}

void sortie_window_write_draft(SortieWindow *self)
{
    session_settle(self->session);
    keeper_flush(self->keeper);
}

static void on_save(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    session_settle(window_session(self));
    save(self, false);
}

static void on_save_as(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    session_settle(window_session(self));
    save_as(self);
}

/* Each window asks for itself, and one that is in the middle of a question stays. */
static void on_quit(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    g_autolist(GtkWindow) windows = NULL;
    for (GList *each = gtk_application_get_windows(gtk_window_get_application(self)); each;
         each = each->next)
        if (SORTIE_IS_WINDOW(each->data) && !is_asking(each->data))
            windows = g_list_prepend(windows, g_object_ref(each->data));
    for (GList *each = windows; each; each = each->next)
        gtk_window_close(each->data);
}

static const GActionEntry actions[] = {
    {"save", .activate = on_save},
    {"save-as", .activate = on_save_as},
    {"quit", .activate = on_quit},
};

static const Command commands[] = {
    {N_("Save"), "win.save", "<Control>s", ALSO_IN_PLAY},
    {N_("Save As…"), "win.save-as", "<Control><Shift>s", ALSO_IN_PLAY},
    {N_("Close Window"), "window.close", "<Control>w", ALWAYS},
    {N_("Quit"), "win.quit", "<Control>q", ALWAYS},
};

const CommandGroup save_commands = {N_("Saving"), COUNTED(commands), COUNTED(actions), NULL};
