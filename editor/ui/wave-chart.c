#include "wave-chart.h"

#include "edit-objects.h"
#include "widgets.h"

#include <glib/gi18n.h>

enum {
    NAMES_WIDTH = 150,
    INSET = 10,
    RULER_HEIGHT = 22,
    ROW_HEIGHT = 28,
    BAR_HEIGHT = 22,
    LEAST_BAR_WIDTH = 10,
    LEAST_MARK_GAP = 70,
    DRAG_PIXELS = 3,
};

static const Color ACCENT = 0x3584e4ff;
static const Color EMPTY_WAVE = 0x9a9996ff;

struct _SortieWaveChart {
    GtkDrawingArea parent;
    SortieSession *session;
    int span;        /* ticks across the chart; it holds still during a drag */
    double scrolled; /* pixels of rows above the ruler */
    bool dragging;
    RecordId wave; /* that is being dragged, or 0 for the playhead */
    double pressed_x, wave_start;
};

G_DEFINE_FINAL_TYPE(SortieWaveChart, sortie_wave_chart, GTK_TYPE_DRAWING_AREA)

static const Layout *layout_of(SortieWaveChart *self)
{
    return preview_layout(session_preview(self->session));
}

static double pixels_per_tick(SortieWaveChart *self)
{
    return greater(gtk_widget_get_width(GTK_WIDGET(self)) - NAMES_WIDTH - 2 * INSET, 1) /
           self->span;
}

static double x_of(SortieWaveChart *self, double tick)
{
    double x = NAMES_WIDTH + INSET + tick * pixels_per_tick(self);
    return round(lesser(x, gtk_widget_get_width(GTK_WIDGET(self))));
}

static Box bar_of(SortieWaveChart *self, int row)
{
    const WaveSpan *span = &layout_of(self)->waves.items[row];
    double top = RULER_HEIGHT + row * ROW_HEIGHT + (ROW_HEIGHT - BAR_HEIGHT) / 2.0 - self->scrolled;
    double left = x_of(self, span->start);
    double right = x_of(self, (double)span->start + span->length);
    return (Box){{left, top}, {greater(right, left + LEAST_BAR_WIDTH), top + BAR_HEIGHT}};
}

static void set_ink(SortieWaveChart *self, cairo_t *cr, double opacity)
{
    GdkRGBA ink;
    gtk_style_context_get_color(gtk_widget_get_style_context(GTK_WIDGET(self)), &ink);
    cairo_set_source_rgba(cr, ink.red, ink.green, ink.blue, opacity);
}

/* `at` is the middle of its left side. */
static void draw_text(SortieWaveChart *self, cairo_t *cr, const char *text, Vec at, double width)
{
    g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(GTK_WIDGET(self), text);
    int height = 0;
    pango_layout_set_single_paragraph_mode(layout, TRUE);
    pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_END);
    pango_layout_set_width(layout, (int)greater(width, 1) * PANGO_SCALE);
    pango_layout_get_pixel_size(layout, NULL, &height);
    cairo_move_to(cr, at.x, round(at.y - height / 2.0));
    pango_cairo_show_layout(cr, layout);
    cairo_new_path(cr);
}

static void add_rounded(cairo_t *cr, Box box, double radius)
{
    cairo_new_sub_path(cr);
    cairo_arc(cr, box.max.x - radius, box.min.y + radius, radius, -G_PI_2, 0);
    cairo_arc(cr, box.max.x - radius, box.max.y - radius, radius, 0, G_PI_2);
    cairo_arc(cr, box.min.x + radius, box.max.y - radius, radius, G_PI_2, G_PI);
    cairo_arc(cr, box.min.x + radius, box.min.y + radius, radius, G_PI, 3 * G_PI_2);
    cairo_close_path(cr);
}

static void draw_ruler(SortieWaveChart *self, cairo_t *cr, int height)
{
    static const int factors[] = {2, 5, 10, 30, 60, 120, 300, 600, 1800, 3600};
    int64_t step = TICKS_PER_SECOND;
    for (size_t i = 0; (double)step * pixels_per_tick(self) < LEAST_MARK_GAP; i++)
        step = i < G_N_ELEMENTS(factors) ? (int64_t)factors[i] * TICKS_PER_SECOND : 2 * step;
    for (int64_t tick = 0; tick <= self->span; tick += step) {
        g_autofree char *time = describe_time((int)tick, false);
        double x = x_of(self, (double)tick);
        set_ink(self, cr, 0.08);
        cairo_rectangle(cr, x, RULER_HEIGHT, 1, height);
        cairo_fill(cr);
        set_ink(self, cr, 0.55);
        if (x + LEAST_MARK_GAP / 2.0 < gtk_widget_get_width(GTK_WIDGET(self)))
            draw_text(self, cr, time, vec(x + 3, RULER_HEIGHT / 2.0), LEAST_MARK_GAP);
    }
}

static char *describe_contents(const WaveRecord *wave)
{
    const guint most_named = 3;
    GString *text = g_string_new(NULL);
    if (wave->after)
        g_string_append_printf(text, _("after %s + %g s · "), wave->after, wave->values.start);
    if (wave->spawns->len == 0)
        g_string_append(text, _("Empty: pick a type and click on the field"));
    for (guint i = 0; i < MIN(wave->spawns->len, most_named); i++) {
        g_autofree char *spawn = describe_object(wave->spawns->pdata[i]);
        g_string_append_printf(text, "%s%s", i ? ", " : "", spawn);
    }
    if (wave->spawns->len > most_named)
        g_string_append_printf(text, _(" and %u more"), wave->spawns->len - most_named);
    return g_string_free(text, FALSE);
}

static Color color_of(SortieWaveChart *self, const Wave *wave)
{
    const Stage *stage = layout_of(self)->stage;
    if (wave->spawn_count == 0)
        return EMPTY_WAVE;
    int type = stage->spawns.items[wave->first_spawn].type;
    return renderer_look_color(session_renderer(self->session), &stage->types.items[type]);
}

static void draw_row(SortieWaveChart *self, cairo_t *cr, int row, int width)
{
    const WaveSpan *span = &layout_of(self)->waves.items[row];
    bool selected =
        span->record->record.id == document_selection(session_document(self->session))->wave;
    Box bar = bar_of(self, row);
    double middle = box_centre(bar).y;
    g_autofree char *name = describe_wave(span->record, row);
    g_autofree char *contents = describe_contents(span->record);
    if (selected) {
        cairo_set_color(cr, ACCENT, 0.18);
        cairo_rectangle(cr, 0, middle - ROW_HEIGHT / 2.0, width, ROW_HEIGHT);
        cairo_fill(cr);
    }
    add_rounded(cr, bar, 4);
    cairo_set_color(cr, color_of(self, span->wave), 1);
    cairo_fill_preserve(cr);
    set_ink(self, cr, selected ? 1 : 0);
    cairo_stroke(cr);
    set_ink(self, cr, 1);
    draw_text(self, cr, name, vec(INSET + 4, middle), NAMES_WIDTH - 2 * INSET);
    set_ink(self, cr, 0.8);
    draw_text(self, cr, contents, vec(bar.max.x + 8, middle), width - bar.max.x - 12);
}

static void draw_playhead(SortieWaveChart *self, cairo_t *cr, int height)
{
    double x = x_of(self, preview_playhead(session_preview(self->session)));
    cairo_set_color(cr, ACCENT, 1);
    cairo_rectangle(cr, x - 1, 0, 2, height);
    cairo_move_to(cr, x - 7, 0);
    cairo_line_to(cr, x + 7, 0);
    cairo_line_to(cr, x, 11);
    cairo_fill(cr);
}

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    SortieWaveChart *self = SORTIE_WAVE_CHART(area);
    int rows = layout_of(self)->waves.count;
    if (!self->dragging)
        self->span = MAX(layout_of(self)->length, preview_playhead(session_preview(self->session)));
    self->scrolled =
        clamp(self->scrolled, 0, greater(rows * ROW_HEIGHT + RULER_HEIGHT - height, 0));
    cairo_set_source_rgba(cr, 0, 0, 0, 0.12);
    cairo_rectangle(cr, NAMES_WIDTH, 0, width, height);
    cairo_fill(cr);
    draw_ruler(self, cr, height);
    cairo_save(cr);
    cairo_rectangle(cr, 0, RULER_HEIGHT, width, height);
    cairo_clip(cr);
    for (int row = (int)self->scrolled / ROW_HEIGHT; row < rows && bar_of(self, row).min.y < height;
         row++)
        draw_row(self, cr, row, width);
    cairo_restore(cr);
    set_ink(self, cr, 0.55);
    if (rows == 0)
        draw_text(self, cr, _("No waves yet. Placing an enemy starts one at the playhead."),
                  vec(NAMES_WIDTH + 2 * INSET, RULER_HEIGHT + ROW_HEIGHT), width);
    draw_playhead(self, cr, height);
}

static void scrub(SortieWaveChart *self, double x)
{
    double tick = round((x - NAMES_WIDTH - INSET) / pixels_per_tick(self));
    session_seek(self->session, (int)clamp(tick, 0, self->span));
}

static void on_press(SortieWaveChart *self, double x, double y)
{
    session_settle(self->session);
    gtk_widget_grab_focus(GTK_WIDGET(self));
    int row = (int)floor((y - RULER_HEIGHT + self->scrolled) / ROW_HEIGHT);
    bool on_row = y >= RULER_HEIGHT && row < layout_of(self)->waves.count;
    bool on_bar = on_row && box_contains(box_grow(bar_of(self, row), vec(2, 2)), vec(x, y));
    const WaveRecord *wave = on_row ? layout_of(self)->waves.items[row].record : NULL;
    self->dragging = x >= NAMES_WIDTH;
    self->pressed_x = x;
    self->wave = on_bar ? wave->record.id : 0;
    self->wave_start = on_bar ? wave->values.start : 0;
    if (on_bar || (on_row && x < NAMES_WIDTH))
        document_select_wave(session_document(self->session), wave->record.id);
    else if (self->dragging)
        scrub(self, x);
}

static void on_drag(SortieWaveChart *self, double dx)
{
    Document *document = session_document(self->session);
    if (self->dragging && !self->wave)
        scrub(self, self->pressed_x + dx);
    if (!self->wave || (!document_in_transaction(document) && fabs(dx) < DRAG_PIXELS))
        return;
    if (!document_in_transaction(document))
        document_begin(document, _("Retime Wave"));
    double seconds = self->wave_start + seconds_of(dx / pixels_per_tick(self));
    edit_wave_start(document, self->wave, round(seconds * 10) / 10);
}

static void on_release(SortieWaveChart *self)
{
    Document *document = session_document(self->session);
    if (self->wave && document_in_transaction(document))
        document_commit(document);
    self->wave = 0;
    self->dragging = false;
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static gboolean on_scroll(SortieWaveChart *self, double dx, double dy)
{
    self->scrolled += round(dy * ROW_HEIGHT);
    gtk_widget_queue_draw(GTK_WIDGET(self));
    return TRUE;
}

/* Keeps the selected wave's row in view. */
static void on_changed(SortieWaveChart *self, unsigned changes)
{
    if (!(changes & (CHANGED_GAME | CHANGED_SELECTION | CHANGED_PLAYHEAD)))
        return;
    const Document *document = session_document(self->session);
    guint row = 0;
    if (changes & CHANGED_SELECTION &&
        g_ptr_array_find(document_level(document)->waves, document_wave(document), &row)) {
        double room = gtk_widget_get_height(GTK_WIDGET(self)) - RULER_HEIGHT - ROW_HEIGHT;
        self->scrolled = clamp(self->scrolled, row * ROW_HEIGHT - room, row * ROW_HEIGHT);
    }
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void sortie_wave_chart_class_init(SortieWaveChartClass *class)
{
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_IMG);
}

static void sortie_wave_chart_init(SortieWaveChart *self)
{
    self->span = TICKS_PER_SECOND;
    gtk_widget_set_focusable(GTK_WIDGET(self), TRUE);
}

void sortie_wave_chart_bind(SortieWaveChart *self, SortieSession *session)
{
    GtkGesture *drag = gtk_gesture_drag_new();
    GtkEventController *scroll =
        gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_VERTICAL);
    g_signal_connect_swapped(drag, "drag-begin", G_CALLBACK(on_press), self);
    g_signal_connect_swapped(drag, "drag-update", G_CALLBACK(on_drag), self);
    g_signal_connect_swapped(drag, "drag-end", G_CALLBACK(on_release), self);
    g_signal_connect_swapped(scroll, "scroll", G_CALLBACK(on_scroll), self);
    gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(drag));
    gtk_widget_add_controller(GTK_WIDGET(self), scroll);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self), draw, NULL, NULL);
    self->session = session;
    session_watch(session, G_CALLBACK(on_changed), self);
}
