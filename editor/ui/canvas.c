#include "canvas.h"

#include "canvas-menu.h"
#include "canvas-paint.h"
#include "frame.h"

enum {
    BAR_ROOM = 52, /* for the floating bars above and below */
    SIDE_ROOM = 10,
    MOST_MARGIN_SHOWN = 100,
    LEAST_LOOK_REACH = 16,
    SELECTION_ROOM = 60,
    WHEEL_PIXELS = 48,
    SEEK_MICROSECONDS = 8000,
};

struct _SortieCanvas {
    GtkWidget parent;
    SortieSession *session;
    Frames *frames;
    CanvasCaches caches;
    Viewport viewport;
    Vec pointer; /* on the screen */
    CanvasAids aids;
    GtkWidget *menu;
    bool fitted, space_held, panning;
    bool inside, wants_menu;
    bool by_menu; /* whether `pointer` is where the menu was opened, and has not moved since */

    RecordId look;           /* that is being drawn, or 0 */
    Viewport level_viewport; /* to return to */
    bool level_fitted;
};

G_DEFINE_FINAL_TYPE(SortieCanvas, sortie_canvas, GTK_TYPE_WIDGET)

static Vec size_of(SortieCanvas *self)
{
    return vec(gtk_widget_get_width(GTK_WIDGET(self)), gtk_widget_get_height(GTK_WIDGET(self)));
}

static Tools *tools_of(SortieCanvas *self)
{
    return session_tools(self->session);
}

static void show_box(SortieCanvas *self, Box shown, double padding)
{
    Box room =
        box_grow((Box){{0, 0}, size_of(self)}, vec(-SIDE_ROOM - padding, -BAR_ROOM - padding));
    double before = self->viewport.zoom;
    self->viewport = viewport_fit(shown, room);
    if (self->viewport.zoom != before)
        session_changed(self->session, CHANGED_ZOOM);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

/* The field must clear the bars, but its margin may lie beneath them. */
static Box field_box(SortieCanvas *self)
{
    const FieldRecord *field = document_level(session_document(self->session))->field;
    const MarginRecord *margin = field->margin;
    double across = lesser(greater(margin->left, margin->right), MOST_MARGIN_SHOWN);
    double down = lesser(greater(margin->top, margin->bottom), MOST_MARGIN_SHOWN);
    double height = size_of(self).y;
    double share = greater(height - 2 * BAR_ROOM, 1) / greater(height - 2 * SIDE_ROOM, 1);
    down = greater(((field->height + 2 * down) * share - field->height) / 2, 0);
    return box_grow((Box){{0, 0}, {field->width, field->height}}, vec(across, down));
}

/* With room to draw about it. */
static Box look_box(SortieCanvas *self)
{
    const ActorType *type = layout_type(preview_layout(session_preview(self->session)), self->look);
    Box box = renderer_look_bounds(session_renderer(self->session), type);
    Vec hit = hit_extent(hit_shape(type, 0));
    Vec half = {greater(greater(-box.min.x, box.max.x), greater(hit.x, LEAST_LOOK_REACH)),
                greater(greater(-box.min.y, box.max.y), greater(hit.y, LEAST_LOOK_REACH))};
    return box_around(vec(0, 0), vec_scale(half, 1.3));
}

static void refit(SortieCanvas *self)
{
    const TypeRecord *type = document_look(session_document(self->session));
    if (self->fitted && self->look == (type ? type->record.id : 0))
        show_box(self, type ? look_box(self) : field_box(self), 0);
}

/* A look has a view of its own, and the level's comes back afterwards. */
static void follow_look(SortieCanvas *self)
{
    const TypeRecord *type = document_look(session_document(self->session));
    RecordId look = type ? type->record.id : 0;
    if (look == self->look)
        return;
    if (!self->look) {
        self->level_viewport = self->viewport;
        self->level_fitted = self->fitted;
    }
    self->look = look;
    self->viewport = self->level_viewport;
    self->fitted = look || self->level_fitted;
    refit(self);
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
    Preview *preview = session_preview(self->session);
    if (!preview_advance(preview,
                         layout_is_crowded(preview_layout(preview)) ? 0 : SEEK_MICROSECONDS))
        gtk_widget_add_tick_callback(GTK_WIDGET(self), draw_again, NULL, NULL);
}

static void snapshot(GtkWidget *widget, GtkSnapshot *target)
{
    SortieCanvas *self = SORTIE_CANVAS(widget);
    cairo_surface_t *frame = frames_begin(self->frames, widget);
    if (!frame)
        return;
    catch_up(self);
    tools_set_pixel(tools_of(self), 1 / self->viewport.zoom);
    canvas_paint(self->session, &self->caches, frame, &self->viewport,
                 gtk_widget_get_scale_factor(widget), self->aids);
    frames_end(self->frames, widget, target);
}

static void size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    refit(SORTIE_CANVAS(widget));
    gtk_popover_present(GTK_POPOVER(SORTIE_CANVAS(widget)->menu));
}

static void show_cursor(SortieCanvas *self)
{
    ToolKind kind = tools_kind(tools_of(self));
    const char *name = kind == TOOL_SELECT || kind == TOOL_NODES ? NULL : "crosshair";
    if (self->panning || self->space_held)
        name = self->panning ? "grabbing" : "grab";
    GdkCursor *cursor = gtk_widget_get_cursor(GTK_WIDGET(self));
    if (g_strcmp0(name, cursor ? gdk_cursor_get_name(cursor) : NULL) != 0)
        gtk_widget_set_cursor_from_name(GTK_WIDGET(self), name);
}

static void on_changed(SortieCanvas *self, unsigned changes)
{
    if (changes & CHANGED_DOCUMENT)
        self->fitted = self->level_fitted = true;
    follow_look(self);
    if (changes & CHANGED_ASSETS)
        canvas_caches_drop(&self->caches);
    if ((changes & CHANGED_GAME) && !self->look)
        refit(self);
    show_cursor(self);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static double grid_step(const SortieCanvas *self)
{
    return self->look ? 1 : GRID_STEP;
}

/* Ctrl turns all snapping off; or, if the grid is off, on. */
static Pointer pointer_of(SortieCanvas *self, gpointer controller)
{
    GdkModifierType keys = gtk_event_controller_get_current_event_state(controller);
    bool invert = keys & GDK_CONTROL_MASK;
    bool snap = ((self->aids & AID_GRID) != 0) != invert;
    return (Pointer){.at = viewport_to_field(&self->viewport, self->pointer),
                     .pixel = 1 / self->viewport.zoom,
                     .grid = snap ? grid_step(self) : 0,
                     .attract = (self->aids & AID_MAGNETS) && !invert,
                     .extend = keys & GDK_SHIFT_MASK,
                     .beneath = keys & GDK_ALT_MASK};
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

static void show_menu(SortieCanvas *self, Vec at)
{
    g_autoptr(GMenuModel) model = canvas_menu_new(tools_of(self), session_document(self->session));
    gtk_popover_menu_set_menu_model(GTK_POPOVER_MENU(self->menu), model);
    gtk_popover_set_pointing_to(GTK_POPOVER(self->menu),
                                &(GdkRectangle){(int)at.x, (int)at.y, 1, 1});
    gtk_popover_popup(GTK_POPOVER(self->menu));
}

/* While adding things, it ends the line or else the tool. */
static void press_secondary(SortieCanvas *self, Pointer pointer)
{
    ToolKind kind = tools_kind(tools_of(self));
    self->wants_menu = kind == TOOL_SELECT || kind == TOOL_NODES;
    if (self->wants_menu)
        tools_point_out(tools_of(self), pointer);
    else if (kind == TOOL_PLACE || !tools_key(tools_of(self), TOOL_KEY_ENTER))
        session_choose_tool(self->session, TOOL_SELECT);
}

static void on_press(SortieCanvas *self, int presses, double x, double y, GtkGestureSingle *gesture)
{
    guint button = gtk_gesture_single_get_current_button(gesture);
    gtk_widget_grab_focus(GTK_WIDGET(self));
    self->pointer = vec(x, y);
    Pointer pointer = pointer_of(self, gesture);
    pointer.twice = presses % 2 == 0;
    if (button == GDK_BUTTON_MIDDLE || self->space_held)
        self->panning = true;
    else if (button == GDK_BUTTON_PRIMARY)
        tools_press(tools_of(self), pointer);
    else if (button == GDK_BUTTON_SECONDARY)
        press_secondary(self, pointer);
    session_changed(self->session, CHANGED_TOOL);
}

/* The menu waits for this, since it would take the release for itself. */
static void on_release(SortieCanvas *self)
{
    self->panning = false;
    tools_release(tools_of(self));
    self->by_menu = self->wants_menu;
    self->wants_menu = false;
    if (self->by_menu)
        show_menu(self, self->pointer);
    session_changed(self->session, CHANGED_TOOL);
}

static void on_motion(SortieCanvas *self, double x, double y, GtkEventController *controller)
{
    if (gtk_widget_get_visible(self->menu))
        return;
    Vec travel = vec_sub(vec(x, y), self->pointer);
    self->pointer = vec(x, y);
    self->inside = true;
    self->by_menu = false;
    if (self->panning)
        pan(self, travel);
    else if (!vec_is_zero(travel))
        tools_move(tools_of(self), pointer_of(self, controller));
    else
        return;
    session_changed(self->session, CHANGED_TOOL);
}

static void on_leave(SortieCanvas *self)
{
    self->inside = false;
    tools_leave(tools_of(self));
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
    tools_move(tools_of(self), pointer_of(self, controller));
    session_changed(self->session, CHANGED_TOOL);
    return TRUE;
}

static void carry(SortieCanvas *self, const GValue *value)
{
    const char *name = value ? g_value_get_string(value) : NULL;
    const GPtrArray *types = document_game(session_document(self->session))->types;
    const Record *type = name && !self->look ? record_list_find(types, name) : NULL;
    tools_carry(tools_of(self), type ? type->id : 0);
    session_changed(self->session, CHANGED_TOOL);
}

static GdkDragAction on_drag_over(SortieCanvas *self, double x, double y, GtkDropTarget *target)
{
    self->pointer = vec(x, y);
    carry(self, gtk_drop_target_get_value(target));
    tools_move(tools_of(self), pointer_of(self, target));
    return self->look ? 0 : GDK_ACTION_COPY;
}

static void on_drag_gone(SortieCanvas *self)
{
    carry(self, NULL);
}

static gboolean on_drop(SortieCanvas *self, const GValue *value, double x, double y,
                        GtkDropTarget *target)
{
    self->pointer = vec(x, y);
    session_settle(self->session);
    carry(self, value);
    gtk_widget_grab_focus(GTK_WIDGET(self));
    return tools_drop(tools_of(self), pointer_of(self, target));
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
        return tools_key(tools_of(self), TOOL_KEY_ENTER);
    if (key == GDK_KEY_BackSpace)
        return tools_key(tools_of(self), TOOL_KEY_BACKSPACE);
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

static void dispose(GObject *object)
{
    g_clear_pointer(&SORTIE_CANVAS(object)->menu, gtk_widget_unparent);
    G_OBJECT_CLASS(sortie_canvas_parent_class)->dispose(object);
}

static void finalize(GObject *object)
{
    SortieCanvas *self = SORTIE_CANVAS(object);
    frames_free(self->frames);
    canvas_caches_drop(&self->caches);
    ghosts_free(self->caches.ghosts);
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
    G_OBJECT_CLASS(class)->dispose = dispose;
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
    self->caches.ghosts = ghosts_new();
    self->viewport.zoom = 1;
    self->fitted = true;
    self->aids = AID_GRID | AID_MAGNETS | AID_TRAILS;
    self->menu = gtk_popover_menu_new_from_model(NULL);
    gtk_popover_set_has_arrow(GTK_POPOVER(self->menu), FALSE);
    gtk_widget_set_halign(self->menu, GTK_ALIGN_START);
    gtk_widget_set_parent(self->menu, GTK_WIDGET(self));
    gtk_widget_set_focusable(GTK_WIDGET(self), TRUE);
}

void sortie_canvas_bind(SortieCanvas *self, SortieSession *session)
{
    GtkGesture *click = gtk_gesture_click_new();
    GtkDropTarget *drop = gtk_drop_target_new(G_TYPE_STRING, GDK_ACTION_COPY);
    GtkGesture *drag = gtk_gesture_drag_new();
    GtkEventController *motion = gtk_event_controller_motion_new();
    GtkEventController *scroll =
        gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES);
    GtkEventController *keys = gtk_event_controller_key_new();
    GtkEventController *focus = gtk_event_controller_focus_new();
    gtk_gesture_single_set_button(GTK_GESTURE_SINGLE(drag), 0);
    gtk_gesture_single_set_button(GTK_GESTURE_SINGLE(click), 0);
    gtk_drop_target_set_preload(drop, TRUE);
    g_signal_connect_swapped(drop, "motion", G_CALLBACK(on_drag_over), self);
    g_signal_connect_swapped(drop, "leave", G_CALLBACK(on_drag_gone), self);
    g_signal_connect_swapped(drop, "drop", G_CALLBACK(on_drop), self);
    g_signal_connect_swapped(click, "pressed", G_CALLBACK(on_press), self);
    g_signal_connect_swapped(drag, "drag-end", G_CALLBACK(on_release), self);
    g_signal_connect_swapped(motion, "motion", G_CALLBACK(on_motion), self);
    g_signal_connect_swapped(motion, "leave", G_CALLBACK(on_leave), self);
    g_signal_connect_swapped(scroll, "scroll", G_CALLBACK(on_scroll), self);
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key), self);
    g_signal_connect_swapped(keys, "key-released", G_CALLBACK(on_key_released), self);
    g_signal_connect_swapped(focus, "leave", G_CALLBACK(on_focus_lost), self);
    GtkEventController *all[] = {GTK_EVENT_CONTROLLER(click),
                                 GTK_EVENT_CONTROLLER(drag),
                                 GTK_EVENT_CONTROLLER(drop),
                                 motion,
                                 scroll,
                                 keys,
                                 focus};
    for (size_t i = 0; i < G_N_ELEMENTS(all); i++)
        gtk_widget_add_controller(GTK_WIDGET(self), all[i]);
    self->session = session;
    session_watch(session, G_CALLBACK(on_changed), self);
}

void sortie_canvas_set_aid(SortieCanvas *self, CanvasAids aid, bool on)
{
    self->aids = on ? self->aids | aid : self->aids & ~aid;
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

double sortie_canvas_get_grid(SortieCanvas *self)
{
    return self->aids & AID_GRID ? grid_step(self) : 0;
}

Vec sortie_canvas_get_pointer(SortieCanvas *self)
{
    return self->inside || self->by_menu ? viewport_to_field(&self->viewport, self->pointer)
                                         : vec(NAN, NAN);
}

void sortie_canvas_show_menu(SortieCanvas *self)
{
    show_menu(self, vec_scale(size_of(self), 0.5));
}

bool sortie_canvas_get_view(SortieCanvas *self, View *view, Vec *size)
{
    if (self->fitted || self->look)
        return false;
    int density = gtk_widget_get_scale_factor(GTK_WIDGET(self));
    *size = vec_scale(size_of(self), density);
    *view = canvas_view(&self->viewport, density);
    return true;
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

void sortie_canvas_show_all(SortieCanvas *self, bool selection)
{
    const Sheet *sheet = tools_sheet(tools_of(self));
    Extents extents = sheet_extents(sheet);
    Box box = selection ? extents_bounds(&extents) : box_empty();
    free(extents.items);
    self->fitted = false;
    if (!box_is_empty(box)) {
        double least = self->look ? 1 : SELECTION_ROOM;
        show_box(self, box_grow(box, vec(least, least)), SIDE_ROOM);
    } else {
        show_box(self, self->look ? look_box(self) : sheet_bounds(sheet), SIDE_ROOM);
    }
}
