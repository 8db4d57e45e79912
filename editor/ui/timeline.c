#include "timeline.h"

#include "problem-list.h"
#include "wave-chart.h"
#include "widgets.h"

#include <glib/gi18n.h>

struct _SortieTimeline {
    AdwBin parent;
    SortieSession *session;
    guint ticker; /* 0 unless the preview is running */
    gint64 last_frame;
    double owed; /* the fraction of a tick that is due */
    GtkButton *run_button;
    GtkLabel *time, *length;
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
    self->owed += lesser(seconds, longest_frame) * TICKS_PER_SECOND;
    int ticks = (int)round(self->owed);
    self->owed -= ticks;
    session_seek(self->session, preview_playhead(preview) + ticks);
    if (preview_playhead(preview) >= preview_layout(preview)->length)
        stop(self);
    return G_SOURCE_CONTINUE;
}

void sortie_timeline_toggle_running(SortieTimeline *self)
{
    Preview *preview = session_preview(self->session);
    if (self->ticker) {
        stop(self);
        return;
    }
    if (preview_playhead(preview) >= preview_layout(preview)->length)
        session_seek(self->session, 0);
    self->last_frame = 0;
    self->ticker = gtk_widget_add_tick_callback(GTK_WIDGET(self), on_frame, NULL, NULL);
    gtk_button_set_icon_name(self->run_button, "media-playback-pause-symbolic");
}

static void on_changed(SortieTimeline *self, unsigned changes)
{
    if (!(changes & (CHANGED_GAME | CHANGED_PLAYHEAD)))
        return;
    Preview *preview = session_preview(self->session);
    g_autofree char *time = describe_time(preview_playhead(preview), true);
    g_autofree char *end = describe_time(preview_layout(preview)->length, false);
    g_autofree char *length = g_strconcat("/ ", end, NULL);
    gtk_label_set_text(self->time, time);
    gtk_label_set_text(self->length, length);
}

static void sortie_timeline_class_init(SortieTimelineClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    g_type_ensure(SORTIE_TYPE_PROBLEM_LIST);
    g_type_ensure(SORTIE_TYPE_WAVE_CHART);
    gtk_widget_class_set_template_from_resource(widget_class, "/org/sortie/Editor/timeline.ui");
    gtk_widget_class_bind_template_child(widget_class, SortieTimeline, run_button);
    gtk_widget_class_bind_template_child(widget_class, SortieTimeline, time);
    gtk_widget_class_bind_template_child(widget_class, SortieTimeline, length);
    gtk_widget_class_bind_template_child(widget_class, SortieTimeline, problems);
    gtk_widget_class_bind_template_child(widget_class, SortieTimeline, chart);
}

static void sortie_timeline_init(SortieTimeline *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    g_signal_connect(self, "unmap", G_CALLBACK(stop), NULL);
}

void sortie_timeline_bind(SortieTimeline *self, SortieSession *session)
{
    self->session = session;
    sortie_problem_list_bind(self->problems, session);
    sortie_wave_chart_bind(self->chart, session);
    session_watch(session, G_CALLBACK(on_changed), self);
}

void sortie_timeline_show_problems(SortieTimeline *self)
{
    sortie_problem_list_open(self->problems);
}
