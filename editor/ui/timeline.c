#include "timeline.h"

#include "describe.h"
#include "problem-list.h"
#include "verdict.h"
#include "wave-chart.h"
#include "widgets.h"

#include <glib/gi18n.h>

struct _SortieTimeline {
    AdwBin parent;
    SortieSession *session;
    guint ticker; /* 0 unless the preview is running */
    guint status_ticker;
    gint64 last_frame;
    double owed; /* the fraction of a tick that is due */
    GtkButton *run_button;
    double speed;
    GtkLabel *time, *length, *status;
    GtkMenuButton *speed_button, *pilot_button;
    GtkAdjustment *across, *down;
    SortieVerdict *verdict;
    SortieProblemList *problems;
    SortieWaveChart *chart;
};

G_DEFINE_FINAL_TYPE(SortieTimeline, sortie_timeline, ADW_TYPE_BIN)

static void stop(SortieTimeline *self)
{
    if (self->ticker)
        gtk_widget_remove_tick_callback(GTK_WIDGET(self), self->ticker);
    self->ticker = 0;
    gtk_button_set_icon_name(self->run_button, "media-playback-start-symbolic");
}

static gboolean on_frame(GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
    const double longest_frame = 0.1;
    SortieTimeline *self = SORTIE_TIMELINE(widget);
    Preview *preview = session_preview(self->session);
    gint64 now = gdk_frame_clock_get_frame_time(clock);
    double seconds = self->last_frame ? (double)(now - self->last_frame) / G_USEC_PER_SEC : 0;
    self->last_frame = now;
    self->owed += lesser(seconds, longest_frame) * self->speed * TICKS_PER_SECOND;
    int ticks = (int)round(self->owed);
    self->owed -= ticks;
    TickRange loop = session_loop(self->session);
    int tick = preview_playhead(preview) + ticks;
    if (loop.to > loop.from && (tick < loop.from || tick >= loop.to))
        tick = loop.from;
    else if (loop.to <= loop.from && tick >= preview_outlook(preview)->length)
        stop(self);
    /* A crowd that is slower than real time plays slowly, rather than never being shown. */
    if (ticks > 0 && preview_advance(preview, 0))
        session_seek(self->session, tick);
    return G_SOURCE_CONTINUE;
}

void sortie_timeline_toggle_running(SortieTimeline *self)
{
    Preview *preview = session_preview(self->session);
    if (self->ticker) {
        stop(self);
        return;
    }
    if (preview_playhead(preview) >= preview_outlook(preview)->length)
        session_seek(self->session, 0);
    self->last_frame = 0;
    self->ticker = gtk_widget_add_tick_callback(GTK_WIDGET(self), on_frame, NULL, NULL);
    gtk_button_set_icon_name(self->run_button, "media-playback-pause-symbolic");
}

void sortie_timeline_set_speed(SortieTimeline *self, int quarters)
{
    self->speed = CLAMP(quarters, 1, 16) / 4.0;
    g_autofree char *label =
        quarters < 4 ? g_strdup(quarters < 2 ? "¼×" : "½×") : g_strdup_printf("%g×", self->speed);
    gtk_menu_button_set_label(self->speed_button, label);
}

static char *describe_status(Preview *preview)
{
    const Outlook *outlook = preview_outlook(preview);
    const World *world = preview_world(preview);
    guint alive = (guint)world->actors.count;
    g_autofree char *end = describe_duration(outlook->tick);
    GString *text = g_string_new(NULL);
    g_string_printf(text,
                    world->state.skipped > 0
                        ? ngettext("%u actor, the limit: more are not spawned",
                                   "%u actors, the limit: more are not spawned", alive)
                        : ngettext("%u actor", "%u actors", alive),
                    alive);
    if (outlook->status == STATUS_WON)
        g_string_append_printf(text, _(" · this run wins at %s"), end);
    if (outlook->status == STATUS_LOST)
        g_string_append_printf(text, _(" · this run loses at %s"), end);
    return g_string_free(text, FALSE);
}

/* On each frame until the preview's world has caught up. */
static gboolean show_status(GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
    SortieTimeline *self = SORTIE_TIMELINE(widget);
    Preview *preview = session_preview(self->session);
    bool there = preview_advance(preview, 0);
    g_autofree char *status = describe_status(preview);
    label_update(self->status, status);
    if (there)
        self->status_ticker = 0;
    return !there;
}

static void on_changed(SortieTimeline *self, unsigned changes)
{
    static const char *const pilots[PILOT_COUNT] = {N_("Ship: parked"), N_("Ship: my last run"),
                                                    N_("Ship: the bot")};
    if (!(changes & (CHANGED_GAME | CHANGED_PLAYHEAD | CHANGED_OUTLOOK | CHANGED_PILOT)))
        return;
    Preview *preview = session_preview(self->session);
    g_autofree char *time = describe_time(preview_playhead(preview), true);
    g_autofree char *end = describe_time(preview_outlook(preview)->length, false);
    g_autofree char *length = g_strconcat("/ ", end, NULL);
    label_update(self->time, time);
    label_update(self->length, length);
    if (changes & (CHANGED_GAME | CHANGED_PILOT))
        gtk_menu_button_set_label(self->pilot_button,
                                  _(pilots[rehearsal_pilot(session_rehearsal(self->session))]));
    if (!self->status_ticker)
        self->status_ticker =
            gtk_widget_add_tick_callback(GTK_WIDGET(self), show_status, NULL, NULL);
}

/* A scroll bar that has nothing to scroll keeps its room, so that the chart holds still. */
static void on_range_changed(GtkWidget *bar, GtkAdjustment *range)
{
    bool needed = gtk_adjustment_get_upper(range) > gtk_adjustment_get_page_size(range) + 0.5;
    gtk_widget_set_opacity(bar, needed ? 1 : 0);
    gtk_widget_set_can_target(bar, needed);
}

static void sortie_timeline_class_init(SortieTimelineClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    g_type_ensure(SORTIE_TYPE_PROBLEM_LIST);
    g_type_ensure(SORTIE_TYPE_VERDICT);
    g_type_ensure(SORTIE_TYPE_WAVE_CHART);
    gtk_widget_class_set_template_from_resource(widget_class, "/org/sortie/Editor/timeline.ui");
    gtk_widget_class_bind_template_child(widget_class, SortieTimeline, run_button);
    gtk_widget_class_bind_template_child(widget_class, SortieTimeline, time);
    gtk_widget_class_bind_template_child(widget_class, SortieTimeline, length);
    gtk_widget_class_bind_template_child(widget_class, SortieTimeline, problems);
    gtk_widget_class_bind_template_child(widget_class, SortieTimeline, chart);
    gtk_widget_class_bind_template_child(widget_class, SortieTimeline, status);
    gtk_widget_class_bind_template_child(widget_class, SortieTimeline, speed_button);
    gtk_widget_class_bind_template_child(widget_class, SortieTimeline, pilot_button);
    gtk_widget_class_bind_template_child(widget_class, SortieTimeline, across);
    gtk_widget_class_bind_template_child(widget_class, SortieTimeline, down);
    gtk_widget_class_bind_template_child(widget_class, SortieTimeline, verdict);
    gtk_widget_class_bind_template_callback(widget_class, on_range_changed);
}

static void sortie_timeline_init(SortieTimeline *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    sortie_timeline_set_speed(self, 4);
    g_signal_connect(self, "unmap", G_CALLBACK(stop), NULL);
}

void sortie_timeline_bind(SortieTimeline *self, SortieSession *session)
{
    self->session = session;
    sortie_problem_list_bind(self->problems, session);
    sortie_verdict_bind(self->verdict, session);
    sortie_wave_chart_bind(self->chart, session, self->across, self->down);
    session_watch(session, G_CALLBACK(on_changed), self);
}

void sortie_timeline_show_problems(SortieTimeline *self)
{
    sortie_problem_list_open(self->problems);
}

void sortie_timeline_zoom(SortieTimeline *self, int way)
{
    sortie_wave_chart_zoom(self->chart, way);
}
