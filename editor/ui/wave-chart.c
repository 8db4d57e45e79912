#include "wave-chart.h"

#include "chart.h"
#include "edit-objects.h"
#include "edit-time.h"
#include "popups.h"
#include "widgets.h"

#include <glib/gi18n.h>

enum { DRAG_PIXELS = 3, GRIP_PIXELS = 5, WHEEL_PIXELS = 60 };

typedef enum {
    PART_NONE,
    PART_TIME,
    PART_NAME,
    PART_MUTE,
    PART_SOLO,
    PART_BAR,
    PART_GRIP,
    PART_LOOP
} ChartPart;

typedef struct {
    ChartPart part;
    int row; /* or NONE */
} ChartSpot;

struct _SortieWaveChart {
    GtkDrawingArea parent;
    Chart chart;
    GtkAdjustment *across, *down;
    bool fitted, arranging;
    double pointer_x;

    /* Of the drag under way, as they were when it began. */
    ChartSpot grabbed;
    double pressed_tick;
    RecordId wave;
    double wave_start;
    WaveLife life;
    bool editing, scrubbing;
    Outlook others; /* to snap to, since waves that wait for this one move with it */
};

G_DEFINE_FINAL_TYPE(SortieWaveChart, sortie_wave_chart, GTK_TYPE_DRAWING_AREA)

static Document *document_of(SortieWaveChart *self)
{
    return session_document(self->chart.session);
}

static int playhead_of(SortieWaveChart *self)
{
    return preview_playhead(session_preview(self->chart.session));
}

static double room_across(SortieWaveChart *self)
{
    return greater(gtk_widget_get_width(GTK_WIDGET(self)) - CHART_NAMES - 2 * CHART_INSET, 1);
}

/* Fits the axis unless a drag needs it to hold still, and brings the scroll bars in line. */
static void arrange(SortieWaveChart *self)
{
    Chart *chart = &self->chart;
    double length = MAX(chart_outlook(chart)->length, playhead_of(self));
    if (self->fitted && self->grabbed.part == PART_NONE)
        chart->axis = (TimeAxis){0, room_across(self) / length};
    double page = room_across(self) / chart->axis.scale;
    double room = greater(chart_floor(chart) - CHART_RULER, 1);
    double rows = greater(chart_outlook(chart)->waves.count * CHART_ROW, room);
    length = self->fitted ? page : greater(length, page);
    chart->axis.first = clamp(chart->axis.first, 0, length - page);
    chart->scrolled = clamp(chart->scrolled, 0, rows - room);
    self->arranging = true;
    gtk_adjustment_configure(self->across, chart->axis.first, 0, length, page / 10, page, page);
    gtk_adjustment_configure(self->down, chart->scrolled, 0, rows, CHART_ROW, room, room);
    self->arranging = false;
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void on_scrolled(SortieWaveChart *self)
{
    if (self->arranging)
        return;
    self->chart.axis.first = gtk_adjustment_get_value(self->across);
    self->chart.scrolled = gtk_adjustment_get_value(self->down);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void zoom_about(SortieWaveChart *self, double factor, double x)
{
    axis_zoom(&self->chart.axis, factor, x);
    self->fitted =
        room_across(self) / self->chart.axis.scale >= chart_outlook(&self->chart)->length;
    arrange(self);
}

void sortie_wave_chart_zoom(SortieWaveChart *self, int way)
{
    double x = clamp(axis_x(&self->chart.axis, playhead_of(self)), 0, room_across(self));
    zoom_about(self, way == 0 ? 0 : way > 0 ? 2 : 0.5, x);
}

static ChartSpot spot_at(SortieWaveChart *self, Vec at)
{
    const Chart *chart = &self->chart;
    int row = (int)floor((at.y - CHART_RULER + chart->scrolled) / CHART_ROW);
    if (at.y < CHART_RULER || at.y >= chart_floor(chart) ||
        row >= chart_outlook(chart)->waves.count)
        return (ChartSpot){at.x < CHART_NAMES ? PART_NONE : PART_TIME, NONE};
    if (box_contains(chart_switch(chart, row, SWITCH_MUTE), at))
        return (ChartSpot){PART_MUTE, row};
    if (box_contains(chart_switch(chart, row, SWITCH_SOLO), at))
        return (ChartSpot){PART_SOLO, row};
    if (at.x < CHART_NAMES)
        return (ChartSpot){PART_NAME, row};
    const WaveLife *life = &chart_outlook(chart)->waves.items[row];
    double grip = chart_bar(chart, row, life->out).max.x;
    if (life->start != NEVER && at.x > grip - 2 && at.x <= grip + GRIP_PIXELS)
        return (ChartSpot){PART_GRIP, row};
    bool on_bar = box_contains(box_grow(chart_bar(chart, row, life->end), vec(2, 2)), at);
    return (ChartSpot){on_bar && life->start != NEVER ? PART_BAR : PART_TIME, row};
}

static void scrub(SortieWaveChart *self, double tick)
{
    double last = chart_tick(&self->chart, gtk_widget_get_width(GTK_WIDGET(self)));
    session_seek(self->chart.session, (int)round(clamp(tick, self->chart.axis.first, last)));
}

static void grab_wave(SortieWaveChart *self, int row)
{
    const WaveRecord *wave = chart_wave(&self->chart, row);
    self->wave = wave->record.id;
    self->wave_start = wave->values.start;
    self->life = chart_outlook(&self->chart)->waves.items[row];
    ARRAY_COPY(self->others.waves, chart_outlook(&self->chart)->waves);
    document_select_wave(document_of(self), self->wave);
}

static void on_press(SortieWaveChart *self, double x, double y, GtkEventController *gesture)
{
    session_settle(self->chart.session);
    gtk_widget_grab_focus(GTK_WIDGET(self));
    ChartSpot spot = spot_at(self, vec(x, y));
    if (spot.part == PART_TIME &&
        gtk_event_controller_get_current_event_state(gesture) & GDK_SHIFT_MASK)
        spot.part = PART_LOOP;
    self->grabbed = spot;
    self->pressed_tick = chart_tick(&self->chart, x);
    self->editing = self->scrubbing = false;
    if (spot.part == PART_TIME)
        scrub(self, axis_near_second(&self->chart.axis, self->pressed_tick));
    else if (spot.part == PART_LOOP)
        session_set_loop(self->chart.session, (TickRange){0, 0});
    else if (spot.part == PART_MUTE)
        mute_wave(document_of(self), chart_wave(&self->chart, spot.row)->record.id);
    else if (spot.part == PART_SOLO)
        solo_toggle(document_of(self), chart_wave(&self->chart, spot.row)->record.id);
    else if (spot.row != NONE)
        grab_wave(self, spot.row);
}

static void drag_wave(SortieWaveChart *self, double ticks, bool snap)
{
    Document *document = document_of(self);
    WaveLife life = self->life;
    double wanted = (self->grabbed.part == PART_BAR ? life.start : life.out) + ticks;
    int tick = snap ? axis_snap(&self->chart.axis, &self->others, self->grabbed.row,
                                playhead_of(self), wanted)
                    : (int)clamp(round(wanted), 0, NEVER);
    double seconds = seconds_of(tick - life.start);
    document_rewind(document);
    if (self->grabbed.part == PART_BAR)
        edit_wave_start(document, self->wave, round_to(self->wave_start + seconds, 0.01));
    else if (life.out > life.start)
        edit_stretch_wave(document, self->wave,
                          greater(seconds, 0) / seconds_of(life.out - life.start));
    else
        edit_spread_wave(document, self->wave, greater(seconds, 0));
}

static void on_drag(SortieWaveChart *self, double dx, double dy, GtkEventController *gesture)
{
    ChartPart part = self->grabbed.part;
    double ticks = dx / self->chart.axis.scale;
    double tick = self->pressed_tick + ticks;
    self->scrubbing |= fabs(dx) >= DRAG_PIXELS;
    if (part == PART_TIME && self->scrubbing)
        scrub(self, tick);
    if (part == PART_LOOP)
        session_set_loop(self->chart.session,
                         (TickRange){(int)greater(lesser(tick, self->pressed_tick), 0),
                                     (int)greater(tick, self->pressed_tick)});
    if (part != PART_BAR && part != PART_GRIP)
        return;
    if (!self->editing && fabs(dx) >= DRAG_PIXELS) {
        document_begin(document_of(self), part == PART_BAR ? _("Retime Wave") : _("Stretch Wave"));
        self->editing = true;
    }
    /* Escape, or another command, may have ended the transaction. */
    if (self->editing && document_in_transaction(document_of(self)))
        drag_wave(self, ticks,
                  !(gtk_event_controller_get_current_event_state(gesture) & GDK_CONTROL_MASK));
}

static void on_release(SortieWaveChart *self)
{
    if (self->editing && document_in_transaction(document_of(self)))
        document_commit(document_of(self));
    self->editing = false;
    self->grabbed.part = PART_NONE;
    arrange(self);
}

static void hover(SortieWaveChart *self, int row)
{
    if (row != self->chart.hover)
        gtk_widget_queue_draw(GTK_WIDGET(self));
    self->chart.hover = row;
}

static void on_motion(SortieWaveChart *self, double x, double y)
{
    ChartSpot spot = self->grabbed.part == PART_NONE ? spot_at(self, vec(x, y)) : self->grabbed;
    self->pointer_x = x;
    hover(self, spot.row);
    gtk_widget_set_cursor_from_name(GTK_WIDGET(self), spot.part == PART_GRIP  ? "ew-resize"
                                                      : spot.part == PART_BAR ? "grab"
                                                                              : NULL);
}

static void on_leave(SortieWaveChart *self)
{
    hover(self, NONE);
}

static gboolean on_tooltip(SortieWaveChart *self, int x, int y, gboolean keyboard, GtkTooltip *tip)
{
    static const char *const tips[PART_LOOP + 1] = {
        [PART_TIME] = N_("Drag to scrub · Shift+drag marks a loop · Ctrl+wheel zooms"),
        [PART_MUTE] = N_("Mute: leave this wave out of the preview"),
        [PART_SOLO] = N_("Solo: preview this wave alone"),
        [PART_BAR] =
            N_("Drag to retime. It spawns in the solid part, and lives on in the faint one"),
        [PART_GRIP] = N_("Drag to stretch the gaps between its members"),
    };
    const char *text = tips[spot_at(self, vec(x, y)).part];
    if (text)
        gtk_tooltip_set_text(tip, _(text));
    return text && !keyboard && self->grabbed.part == PART_NONE;
}

static gboolean on_wheel(SortieWaveChart *self, double dx, double dy,
                         GtkEventController *controller)
{
    GdkModifierType keys = gtk_event_controller_get_current_event_state(controller);
    bool wheel = gtk_event_controller_scroll_get_unit(GTK_EVENT_CONTROLLER_SCROLL(controller)) ==
                 GDK_SCROLL_UNIT_WHEEL;
    Vec by = vec_scale(keys & GDK_SHIFT_MASK ? vec(dy, dx) : vec(dx, dy), wheel ? WHEEL_PIXELS : 1);
    if (keys & GDK_CONTROL_MASK) {
        zoom_about(self, pow(1.3, -by.y / WHEEL_PIXELS),
                   greater(self->pointer_x - CHART_NAMES - CHART_INSET, 0));
        return TRUE;
    }
    self->chart.axis.first += by.x / self->chart.axis.scale;
    self->chart.scrolled += by.y;
    arrange(self);
    return TRUE;
}

static void show_menu(SortieWaveChart *self, Vec at)
{
    g_autoptr(GMenu) menu = g_menu_new();
    g_menu_append(menu, _("Rename…"), "win.rename");
    g_menu_append(menu, _("Duplicate"), "win.copy-wave");
    g_menu_append(menu, _("Copy"), "win.copy");
    g_menu_append(menu, _("Select Its Spawns"), "win.select-wave");
    g_menu_append(menu, _("Loop It in the Preview"), "win.loop");
    g_menu_append(menu, _("Mute"), "win.mute");
    g_menu_append(menu, _("Solo"), "win.solo");
    g_menu_append(menu, _("Delete"), "win.delete");
    menu_show_at(self, G_MENU_MODEL(menu), at);
}

static void on_menu(SortieWaveChart *self, double x, double y)
{
    int row = spot_at(self, vec(x, y)).row;
    if (row == NONE)
        return;
    session_settle(self->chart.session);
    gtk_widget_grab_focus(GTK_WIDGET(self));
    document_select_wave(document_of(self), chart_wave(&self->chart, row)->record.id);
    show_menu(self, vec(x, y));
}

static gboolean on_menu_key(GtkWidget *widget, GVariant *unused, gpointer data)
{
    show_menu(SORTIE_WAVE_CHART(widget), vec(CHART_NAMES, CHART_RULER));
    return TRUE;
}

static void reveal_wave(SortieWaveChart *self)
{
    const Document *document = document_of(self);
    double room = chart_floor(&self->chart) - CHART_RULER - CHART_ROW;
    guint row = 0;
    if (g_ptr_array_find(document_level(document)->waves, document_wave(document), &row))
        self->chart.scrolled = clamp(self->chart.scrolled, row * CHART_ROW - room, row * CHART_ROW);
}

static void reveal_playhead(SortieWaveChart *self)
{
    TimeAxis *axis = &self->chart.axis;
    double x = axis_x(axis, playhead_of(self));
    if (x < 0 || x > room_across(self))
        axis->first = playhead_of(self) - room_across(self) / 10 / axis->scale;
}

static void on_changed(SortieWaveChart *self, unsigned changes)
{
    bool dragging = self->grabbed.part != PART_NONE;
    if (changes & CHANGED_DOCUMENT)
        self->fitted = true;
    if (changes & CHANGED_SELECTION && !dragging)
        reveal_wave(self);
    if (changes & CHANGED_PLAYHEAD && !dragging)
        reveal_playhead(self);
    if (changes & (CHANGED_GAME | CHANGED_SELECTION | CHANGED_PLAYHEAD | CHANGED_OUTLOOK))
        arrange(self);
}

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    chart_paint(&SORTIE_WAVE_CHART(area)->chart, cr);
}

static void finalize(GObject *object)
{
    free(SORTIE_WAVE_CHART(object)->others.waves.items);
    G_OBJECT_CLASS(sortie_wave_chart_parent_class)->finalize(object);
}

static void sortie_wave_chart_class_init(SortieWaveChartClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = finalize;
    gtk_widget_class_set_accessible_role(widget, GTK_ACCESSIBLE_ROLE_IMG);
    for (int way = -1; way <= 1; way += 2) {
        guint across = way < 0 ? GDK_KEY_Left : GDK_KEY_Right;
        gtk_widget_class_add_binding_action(widget, across, 0, "win.step", "i",
                                            way * TICKS_PER_SECOND / 10);
        gtk_widget_class_add_binding_action(widget, across, GDK_SHIFT_MASK, "win.retime", "i", way);
        gtk_widget_class_add_binding_action(widget, way < 0 ? GDK_KEY_Up : GDK_KEY_Down, 0,
                                            "win.step-wave", "i", way);
    }
    gtk_widget_class_add_binding_action(widget, GDK_KEY_d, GDK_CONTROL_MASK, "win.copy-wave", NULL);
    gtk_widget_class_add_binding_action(widget, GDK_KEY_space, 0, "win.preview", NULL);
    gtk_widget_class_add_binding(widget, GDK_KEY_Menu, 0, on_menu_key, NULL);
    gtk_widget_class_add_binding(widget, GDK_KEY_F10, GDK_SHIFT_MASK, on_menu_key, NULL);
}

static void sortie_wave_chart_init(SortieWaveChart *self)
{
    self->chart = (Chart){GTK_WIDGET(self), .axis = {0, 1}, .hover = NONE};
    self->fitted = true;
    g_object_set(self, "focusable", TRUE, "has-tooltip", TRUE, NULL);
}

static void add_controllers(SortieWaveChart *self)
{
    GtkGesture *drag = gtk_gesture_drag_new();
    GtkEventController *motion = gtk_event_controller_motion_new();
    GtkEventController *wheel =
        gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES);
    g_signal_connect_swapped(drag, "drag-begin", G_CALLBACK(on_press), self);
    g_signal_connect_swapped(drag, "drag-update", G_CALLBACK(on_drag), self);
    g_signal_connect_swapped(drag, "drag-end", G_CALLBACK(on_release), self);
    g_signal_connect_swapped(motion, "motion", G_CALLBACK(on_motion), self);
    g_signal_connect_swapped(motion, "leave", G_CALLBACK(on_leave), self);
    g_signal_connect_swapped(wheel, "scroll", G_CALLBACK(on_wheel), self);
    gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(drag));
    gtk_widget_add_controller(GTK_WIDGET(self), motion);
    gtk_widget_add_controller(GTK_WIDGET(self), wheel);
    widget_on_context_click(self, G_CALLBACK(on_menu), self);
}

void sortie_wave_chart_bind(SortieWaveChart *self, SortieSession *session, GtkAdjustment *across,
                            GtkAdjustment *down)
{
    self->chart.session = session;
    self->across = across;
    self->down = down;
    add_controllers(self);
    g_signal_connect_object(across, "value-changed", G_CALLBACK(on_scrolled), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(down, "value-changed", G_CALLBACK(on_scrolled), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect(self, "resize", G_CALLBACK(arrange), NULL);
    g_signal_connect(self, "query-tooltip", G_CALLBACK(on_tooltip), NULL);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self), draw, NULL, NULL);
    session_watch(session, G_CALLBACK(on_changed), self);
}
