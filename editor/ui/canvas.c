#include "canvas.h"

#include "canvas-paint.h"
#include "frame.h"

enum {
    BAR_ROOM = 52, /* for the floating bars above and below */
    SIDE_ROOM = 10,
    MOST_MARGIN_SHOWN = 100,
    WHEEL_PIXELS = 48,
    SEEK_MICROSECONDS = 8000,
};

struct _SortieCanvas {
    GtkWidget parent;
    SortieSession *session;
    Frames *frames;
    Ghosts *ghosts;
    Viewport viewport;
    Vec pointer; /* on the screen */
    bool fitted, snap, space_held, panning;
};

G_DEFINE_FINAL_TYPE(SortieCanvas, sortie_canvas, GTK_TYPE_WIDGET)

static Vec size_of(SortieCanvas *self)
{
    return vec(gtk_widget_get_width(GTK_WIDGET(self)), gtk_widget_get_height(GTK_WIDGET(self)));
}

static void refit(SortieCanvas *self)
{
    if (!self->fitted)
        return;
    const FieldRecord *field = document_level(session_document(self->session))->field;
    const MarginRecord *margin = field->margin;
    Box shown = {
        {-lesser(margin->left, MOST_MARGIN_SHOWN), -lesser(margin->top, MOST_MARGIN_SHOWN)},
        {field->width + lesser(margin->right, MOST_MARGIN_SHOWN),
         field->height + lesser(margin->bottom, MOST_MARGIN_SHOWN)}};
    Box room = box_grow((Box){{0, 0}, size_of(self)}, vec(-SIDE_ROOM, -BAR_ROOM));
    double before = self->viewport.zoom;
    self->viewport = viewport_fit(shown, room);
    if (self->viewport.zoom != before)
        session_changed(self->session, CHANGED_ZOOM);
}

static gboolean draw_again(GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
    gtk_widget_queue_draw(widget);
    return G_SOURCE_REMOVE;
}

/* A far seek is spread over frames, so that the window never blocks. */
static void catch_up(SortieCanvas *self)
{
    gint64 deadline = g_get_monotonic_time() + SEEK_MICROSECONDS;
    while (!preview_advance(session_preview(self->session), 1)) {
        if (g_get_monotonic_time() > deadline) {
            gtk_widget_add_tick_callback(GTK_WIDGET(self), draw_again, NULL, NULL);
            return;
        }
    }
}

static void snapshot(GtkWidget *widget, GtkSnapshot *target)
{
    SortieCanvas *self = SORTIE_CANVAS(widget);
    cairo_surface_t *frame = frames_begin(self->frames, widget);
    if (!frame)
        return;
    catch_up(self);
    canvas_paint(self->session, self->ghosts, frame, &self->viewport,
                 gtk_widget_get_scale_factor(widget), self->snap);
    frames_end(self->frames, widget, target);
}

static void size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    refit(SORTIE_CANVAS(widget));
}

static void show_cursor(SortieCanvas *self)
{
    bool selecting = tools_kind(session_tools(self->session)) == TOOL_SELECT;
    const char *name = selecting ? NULL : "crosshair";
    if (self->panning || self->space_held)
        name = self->panning ? "grabbing" : "grab";
    GdkCursor *cursor = gtk_widget_get_cursor(GTK_WIDGET(self));
    if (g_strcmp0(name, cursor ? gdk_cursor_get_name(cursor) : NULL) != 0)
        gtk_widget_set_cursor_from_name(GTK_WIDGET(self), name);
}

static void on_changed(SortieCanvas *self, unsigned changes)
{
    if (changes & CHANGED_DOCUMENT)
        self->fitted = true;
    if (changes & CHANGED_ASSETS)
        ghosts_set_scale(self->ghosts, 0);
    if (changes & CHANGED_GAME)
        refit(self);
    show_cursor(self);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static Pointer pointer_of(SortieCanvas *self, gpointer controller)
{
    GdkModifierType keys = gtk_event_controller_get_current_event_state(controller);
    bool snap = self->snap != ((keys & GDK_CONTROL_MASK) != 0);
    return (Pointer){viewport_to_field(&self->viewport, self->pointer), 1 / self->viewport.zoom,
                     snap ? GRID_STEP : 1, (keys & GDK_SHIFT_MASK) != 0};
}

static void pan(SortieCanvas *self, Vec by)
{
    self->viewport.origin = vec_add(self->viewport.origin, by);
    self->fitted = false;
}

static void zoom_about(SortieCanvas *self, double zoom, Vec pivot)
{
    viewport_zoom(&self->viewport, zoom, pivot);
    self->fitted = false;
    session_changed(self->session, CHANGED_ZOOM);
}

static void on_press(SortieCanvas *self, double x, double y, GtkGestureSingle *gesture)
{
    guint button = gtk_gesture_single_get_current_button(gesture);
    gtk_widget_grab_focus(GTK_WIDGET(self));
    self->pointer = vec(x, y);
    if (button == GDK_BUTTON_MIDDLE || self->space_held)
        self->panning = true;
    else if (button == GDK_BUTTON_PRIMARY)
        tools_press(session_tools(self->session), pointer_of(self, gesture));
    else if (!tools_key(session_tools(self->session), TOOL_KEY_ENTER))
        session_choose_tool(self->session, TOOL_SELECT);
    session_changed(self->session, CHANGED_TOOL);
}

static void on_release(SortieCanvas *self)
{
    self->panning = false;
    tools_release(session_tools(self->session));
    session_changed(self->session, CHANGED_TOOL);
}

static void on_motion(SortieCanvas *self, double x, double y, GtkEventController *controller)
{
    Vec travel = vec_sub(vec(x, y), self->pointer);
    self->pointer = vec(x, y);
    if (self->panning)
        pan(self, travel);
    else if (!vec_is_zero(travel))
        tools_move(session_tools(self->session), pointer_of(self, controller));
    else
        return;
    session_changed(self->session, CHANGED_TOOL);
}

static void on_leave(SortieCanvas *self)
{
    tools_leave(session_tools(self->session));
    session_changed(self->session, CHANGED_TOOL);
}

static gboolean on_scroll(SortieCanvas *self, double dx, double dy, GtkEventController *controller)
{
    GdkModifierType keys = gtk_event_controller_get_current_event_state(controller);
    bool wheel = gtk_event_controller_scroll_get_unit(GTK_EVENT_CONTROLLER_SCROLL(controller)) ==
                 GDK_SCROLL_UNIT_WHEEL;
    Vec by = vec_scale(vec(dx, dy), wheel ? -WHEEL_PIXELS : -1);
    if (keys & GDK_CONTROL_MASK)
        zoom_about(self, self->viewport.zoom * pow(1.2, by.y / WHEEL_PIXELS), self->pointer);
    else
        pan(self, keys & GDK_SHIFT_MASK ? vec(by.y, by.x) : by);
    tools_move(session_tools(self->session), pointer_of(self, controller));
    session_changed(self->session, CHANGED_TOOL);
    return TRUE;
}

static void hold_space(SortieCanvas *self, bool held)
{
    self->space_held = held;
    show_cursor(self);
}

static gboolean on_key(SortieCanvas *self, guint key)
{
    session_changed(self->session, CHANGED_TOOL);
    if (key == GDK_KEY_Return || key == GDK_KEY_KP_Enter)
        return tools_key(session_tools(self->session), TOOL_KEY_ENTER);
    if (key == GDK_KEY_BackSpace)
        return tools_key(session_tools(self->session), TOOL_KEY_BACKSPACE);
    if (key == GDK_KEY_space)
        hold_space(self, true);
    return key == GDK_KEY_space;
}

static void on_key_released(SortieCanvas *self, guint key)
{
    if (key == GDK_KEY_space)
        hold_space(self, false);
}

static void on_focus_lost(SortieCanvas *self)
{
    hold_space(self, false);
}

static void finalize(GObject *object)
{
    SortieCanvas *self = SORTIE_CANVAS(object);
    frames_free(self->frames);
    ghosts_free(self->ghosts);
    G_OBJECT_CLASS(sortie_canvas_parent_class)->finalize(object);
}

static void bind_arrows(GtkWidgetClass *class, GdkModifierType keys, int step)
{
    gtk_widget_class_add_binding_action(class, GDK_KEY_Left, keys, "win.nudge", "(ii)", -step, 0);
    gtk_widget_class_add_binding_action(class, GDK_KEY_Right, keys, "win.nudge", "(ii)", step, 0);
    gtk_widget_class_add_binding_action(class, GDK_KEY_Up, keys, "win.nudge", "(ii)", 0, -step);
    gtk_widget_class_add_binding_action(class, GDK_KEY_Down, keys, "win.nudge", "(ii)", 0, step);
}

static void sortie_canvas_class_init(SortieCanvasClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = finalize;
    widget_class->snapshot = snapshot;
    widget_class->size_allocate = size_allocate;
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_IMG);
    bind_arrows(widget_class, 0, 1);
    bind_arrows(widget_class, GDK_SHIFT_MASK, GRID_STEP);
}

static void sortie_canvas_init(SortieCanvas *self)
{
    self->frames = frames_new();
    self->ghosts = ghosts_new();
    self->viewport.zoom = 1;
    self->fitted = self->snap = true;
    gtk_widget_set_focusable(GTK_WIDGET(self), TRUE);
}

void sortie_canvas_bind(SortieCanvas *self, SortieSession *session)
{
    GtkGesture *drag = gtk_gesture_drag_new();
    GtkEventController *motion = gtk_event_controller_motion_new();
    GtkEventController *scroll =
        gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES);
    GtkEventController *keys = gtk_event_controller_key_new();
    GtkEventController *focus = gtk_event_controller_focus_new();
    gtk_gesture_single_set_button(GTK_GESTURE_SINGLE(drag), 0);
    g_signal_connect_swapped(drag, "drag-begin", G_CALLBACK(on_press), self);
    g_signal_connect_swapped(drag, "drag-end", G_CALLBACK(on_release), self);
    g_signal_connect_swapped(motion, "motion", G_CALLBACK(on_motion), self);
    g_signal_connect_swapped(motion, "leave", G_CALLBACK(on_leave), self);
    g_signal_connect_swapped(scroll, "scroll", G_CALLBACK(on_scroll), self);
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key), self);
    g_signal_connect_swapped(keys, "key-released", G_CALLBACK(on_key_released), self);
    g_signal_connect_swapped(focus, "leave", G_CALLBACK(on_focus_lost), self);
    GtkEventController *all[] = {GTK_EVENT_CONTROLLER(drag), motion, scroll, keys, focus};
    for (size_t i = 0; i < G_N_ELEMENTS(all); i++)
        gtk_widget_add_controller(GTK_WIDGET(self), all[i]);
    self->session = session;
    session_watch(session, G_CALLBACK(on_changed), self);
}

void sortie_canvas_set_snap(SortieCanvas *self, bool snap)
{
    self->snap = snap;
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

double sortie_canvas_get_zoom(SortieCanvas *self)
{
    return self->viewport.zoom;
}

void sortie_canvas_set_zoom(SortieCanvas *self, double zoom)
{
    zoom_about(self, zoom, vec_scale(size_of(self), 0.5));
}

void sortie_canvas_step_zoom(SortieCanvas *self, int way)
{
    sortie_canvas_set_zoom(self, viewport_next_zoom(&self->viewport, way));
}

void sortie_canvas_fit(SortieCanvas *self)
{
    self->fitted = true;
    refit(self);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}
