#include "verdict.h"

#include "describe.h"
#include "widgets.h"

#include <glib/gi18n.h>

enum { PROGRESS_MILLISECONDS = 100, MOST_DEATHS_LISTED = 12, LEAD_TICKS = 30 };

struct _SortieVerdict {
    AdwBin parent;
    SortieSession *session;
    guint timer;
    GtkWidget *working, *button;
    GtkProgressBar *progress;
    GtkLabel *summary, *story;
    GtkBox *deaths;
};

G_DEFINE_FINAL_TYPE(SortieVerdict, sortie_verdict, ADW_TYPE_BIN)

static char *summarize(const Verdict *verdict)
{
    const PlaytestRun *run = &verdict->exact->runs.items[0];
    g_autofree char *time = describe_duration(run->end.tick);
    int runs = verdict->slow->runs.count;
    if (run->ending == ENDING_ROUNDS_CLEARED)
        return g_strdup_printf(_("Bot clears round %d in %s · %d of %d slow runs do"),
                               run->end.round - 1, time, verdict->slow->wins, runs);
    if (run->ending == ENDING_SURVIVED)
        return g_strdup_printf(_("Bot lasts %s · %d of %d slow runs do"), time, verdict->slow->wins,
                               runs);
    if (ending_is_win(run->ending))
        return g_strdup_printf(_("Bot wins in %s · %d of %d slow runs won"), time,
                               verdict->slow->wins, runs);
    return g_strdup_printf(_("Bot fails at %s · %d of %d slow runs won"), time, verdict->slow->wins,
                           runs);
}

/* The preview takes that run, to just before the death. */
static void on_death(GtkWidget *button, SortieVerdict *self)
{
    const Verdict *verdict = rehearsal_verdict(session_rehearsal(self->session));
    const PlaytestRun *run =
        &verdict->slow->runs.items[GPOINTER_TO_INT(g_object_get_data(G_OBJECT(button), "run"))];
    gtk_menu_button_popdown(GTK_MENU_BUTTON(self->button));
    rehearsal_show_run(session_rehearsal(self->session), run);
    session_seek(self->session,
                 GPOINTER_TO_INT(g_object_get_data(G_OBJECT(button), "tick")) - LEAD_TICKS);
}

static void add_death(SortieVerdict *self, const Stage *stage, int run, const Death *death)
{
    g_autofree char *text = playtest_describe_death(stage, death);
    GtkWidget *button =
        g_object_new(GTK_TYPE_BUTTON, "child", label_new(text, "body"), "has-frame", FALSE, NULL);
    gtk_label_set_max_width_chars(GTK_LABEL(gtk_button_get_child(GTK_BUTTON(button))), 70);
    g_object_set_data(G_OBJECT(button), "run", GINT_TO_POINTER(run));
    g_object_set_data(G_OBJECT(button), "tick", GINT_TO_POINTER(death->tick));
    g_signal_connect(button, "clicked", G_CALLBACK(on_death), self);
    gtk_box_append(self->deaths, button);
}

static void fill(SortieVerdict *self)
{
    const Verdict *verdict = rehearsal_verdict(session_rehearsal(self->session));
    g_autofree char *exact = playtest_describe_run(verdict->stage, &verdict->exact->runs.items[0]);
    g_autofree char *slow =
        g_strdup_printf(_("Reacting as late as a person might, it won %d of %d runs."),
                        verdict->slow->wins, verdict->slow->runs.count);
    g_autofree char *story = g_strjoin(
        "\n", exact, slow, verdict->stale ? _("The level has changed since.") : NULL, NULL);
    int listed = 0;
    gtk_label_set_text(self->story, story);
    widget_clear(GTK_WIDGET(self->deaths));
    EACH (const PlaytestRun, run, verdict->slow->runs)
        EACH (const Death, death, run->deaths)
            if (listed++ < MOST_DEATHS_LISTED)
                add_death(self, verdict->stage, (int)(run - verdict->slow->runs.items), death);
}

static gboolean show(gpointer data)
{
    SortieVerdict *self = data;
    const Rehearsal *rehearsal = session_rehearsal(self->session);
    const Verdict *verdict = rehearsal_verdict(rehearsal);
    double progress = rehearsal_progress(rehearsal);
    g_autofree char *summary = verdict ? summarize(verdict) : NULL;
    gtk_widget_set_visible(self->working, progress >= 0);
    gtk_widget_set_visible(self->button, progress < 0 && verdict);
    gtk_progress_bar_set_fraction(self->progress, greater(progress, 0));
    gtk_label_set_text(self->summary, summary);
    widget_set_class(GTK_WIDGET(self->summary), "dim-label", verdict && verdict->stale);
    if (progress < 0)
        g_clear_handle_id(&self->timer, g_source_remove);
    else if (!self->timer)
        self->timer = g_timeout_add(PROGRESS_MILLISECONDS, show, self);
    return G_SOURCE_CONTINUE;
}

static void on_changed(SortieVerdict *self, unsigned changes)
{
    if (changes & (CHANGED_GAME | CHANGED_PILOT))
        show(self);
}

static void dispose(GObject *object)
{
    g_clear_handle_id(&SORTIE_VERDICT(object)->timer, g_source_remove);
    G_OBJECT_CLASS(sortie_verdict_parent_class)->dispose(object);
}

static void sortie_verdict_class_init(SortieVerdictClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = dispose;
    gtk_widget_class_set_template_from_resource(widget_class, "/org/sortie/Editor/verdict.ui");
    gtk_widget_class_bind_template_child(widget_class, SortieVerdict, working);
    gtk_widget_class_bind_template_child(widget_class, SortieVerdict, button);
    gtk_widget_class_bind_template_child(widget_class, SortieVerdict, progress);
    gtk_widget_class_bind_template_child(widget_class, SortieVerdict, summary);
    gtk_widget_class_bind_template_child(widget_class, SortieVerdict, story);
    gtk_widget_class_bind_template_child(widget_class, SortieVerdict, deaths);
    gtk_widget_class_bind_template_callback(widget_class, fill);
}

static void sortie_verdict_init(SortieVerdict *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

void sortie_verdict_bind(SortieVerdict *self, SortieSession *session)
{
    self->session = session;
    session_watch(session, G_CALLBACK(on_changed), self);
}
