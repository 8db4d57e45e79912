/* Getting work back: drafts that were left behind, and the versions that saves replaced. */
#include "window-private.h"

#include "alerts.h"
#include "versions.h"
#include "widgets.h"

#include <glib/gi18n.h>

static char *describe_moment(gint64 unix_time)
{
    g_autoptr(GDateTime) time = g_date_time_new_from_unix_local(unix_time);
    /* Translators: a date and a time, as for strftime. */
    return time ? g_date_time_format(time, _("%-d %b %Y, %H:%M:%S")) : g_strdup("?");
}

typedef struct {
    GPtrArray *drafts;  /* the last is the one on offer */
    Document *document; /* NULL if that cannot be read */
} Offer;

static void offer_free(gpointer data)
{
    Offer *offer = data;
    g_clear_pointer(&offer->document, document_free);
    g_ptr_array_unref(offer->drafts);
    g_free(offer);
}

static Draft *take_last(GPtrArray *drafts)
{
    return g_ptr_array_steal_index(drafts, drafts->len - 1);
}

static bool offer_next(SortieWindow *self, GPtrArray *drafts);

static void on_offer_answered(SortieWindow *self, const char *response, GObject *dialog)
{
    Offer *offer = g_object_get_data(dialog, "offer");
    Draft *draft = take_last(offer->drafts);
    if (strcmp(response, "recover") == 0)
        self = window_take(gtk_window_get_application(GTK_WINDOW(self)), self,
                           g_steal_pointer(&offer->document), draft);
    else if (strcmp(response, "discard") == 0)
        draft_discard(draft);
    else
        draft_release(draft);
    offer_next(self, offer->drafts);
}

static char *describe_draft(const Draft *draft, const Document *document, const Problems *problems)
{
    g_autofree char *when = describe_moment(draft_time(draft));
    if (!document) {
        g_autofree char *place = g_filename_display_name(draft_location(draft));
        g_autofree char *faults = describe_faults(problems, draft_location(draft));
        return g_strdup_printf(_("Changes from %s are kept in %s, which cannot be read.\n\n%s"),
                               when, place, faults);
    }
    const char *path = document_path(document);
    g_autofree char *title = desktop_title(document_game(document), path);
    g_autofree char *place =
        path ? g_filename_display_name(path) : g_strdup(_("It has never been saved."));
    return g_strdup_printf(_("Sortie ended while “%s” had unsaved changes, from %s.\n\n%s"), title,
                           when, place);
}

static void show_offer(SortieWindow *self, Offer offer, const char *body)
{
    AdwMessageDialog *dialog = alert_show(
        self, offer.document ? _("Recover Unsaved Work?") : _("Cannot Recover Unsaved Work"), body);
    adw_message_dialog_set_response_label(dialog, "close", _("_Not Now"));
    adw_message_dialog_add_response(dialog, "discard", _("_Discard"));
    adw_message_dialog_set_response_appearance(dialog, "discard", ADW_RESPONSE_DESTRUCTIVE);
    if (offer.document)
        alert_suggest(dialog, "recover", _("_Recover"));
    g_object_set_data_full(G_OBJECT(dialog), "offer", g_memdup2(&offer, sizeof offer), offer_free);
    g_signal_connect_swapped(dialog, "response", G_CALLBACK(on_offer_answered), self);
}

/* Returns whether there was one to offer. */
static bool offer_next(SortieWindow *self, GPtrArray *drafts)
{
    while (drafts->len > 0) {
        const Draft *draft = drafts->pdata[drafts->len - 1];
        g_autoptr(Problems) problems = problems_new();
        g_autoptr(Document) document = draft_recover(draft, problems);
        if (!document || document_is_modified(document)) {
            g_autofree char *body = describe_draft(draft, document, problems);
            show_offer(self, (Offer){g_ptr_array_ref(drafts), g_steal_pointer(&document)}, body);
            return true;
        }
        /* Its file holds all of it. */
        draft_discard(take_last(drafts));
    }
    return false;
}

bool sortie_window_offer_drafts(SortieWindow *self)
{
    g_autoptr(GPtrArray) drafts = drafts_claim();
    return offer_next(self, drafts);
}

static void on_recover(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    if (!sortie_window_offer_drafts(self))
        session_notice(window_session(self), _("There is no unsaved work to recover"));
}

void window_list_versions(SortieWindow *self)
{
    const char *path = document_path(window_document(self));
    g_autoptr(GPtrArray) versions = path ? versions_list(path) : g_ptr_array_new();
    g_menu_remove_all(self->versions_menu);
    for (guint i = 0; i < versions->len; i++) {
        const Version *version = versions->pdata[i];
        g_autofree char *when = describe_moment(version->time);
        g_autofree char *label =
            version->by_hand ? g_strdup_printf(_("%s, edited outside"), when) : g_strdup(when);
        menu_add(self->versions_menu, label, "win.restore",
                 g_variant_new_bytestring(version->location));
    }
    if (versions->len == 0)
        menu_add(self->versions_menu, _("No earlier versions"), "win.none", NULL);
    window_enable(self, "show-versions", versions->len > 0);
}

static void on_restore(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    const char *location = g_variant_get_bytestring(parameter);
    g_autoptr(Problems) problems = problems_new();
    g_auto(Source) source = source_load(location, problems);
    if (!source.game) {
        alert_unreadable(self, location, problems);
        return;
    }
    document_restore(window_settled(self), _("Restore Version"), &source);
    session_notice(window_session(self), _("Restored. The file changes only when you save"));
}

static void on_show_versions(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    g_autofree char *folder = versions_folder(document_path(window_document(self)));
    g_autofree char *uri = g_filename_to_uri(folder, NULL, NULL);
    if (uri)
        gtk_show_uri(self, uri, GDK_CURRENT_TIME);
}

static const GActionEntry actions[] = {
    {"recover", .activate = on_recover},
    {"restore", on_restore, .parameter_type = "ay"},
    {"show-versions", .activate = on_show_versions},
};

static const Command commands[] = {
    {N_("Recover Unsaved Work…"), "win.recover", NULL, ALWAYS},
    {N_("Show the Folder of Earlier Versions"), "win.show-versions", NULL, ANYWHERE},
};

const CommandGroup recovery_commands = {N_("Recovering"), COUNTED(commands), COUNTED(actions),
                                        NULL};
