#include "arena-view.h"

#include "arena.h"
#include "frame.h"
#include "pacer.h"
#include "widgets.h"

enum { FRAME_MS = 33, AWAKE_TICKS = 30 * TICKS_PER_SECOND, PORTRAIT = 72, PADDING = 6 };
static const Color SURROUND = 0x08080fff;

struct _SortieArenaView {
    GtkWidget parent;
    Arena *arena;
    Frames *frames;
    Assets *assets;     /* NULL until a type is shown */
    Renderer *renderer; /* its own, since the canvas's caches are for another stage and scale */
    Pacer pacer;
    guint timer;
    int awake; /* ticks left */
};

G_DEFINE_FINAL_TYPE(SortieArenaView, sortie_arena_view, GTK_TYPE_WIDGET)

static gboolean on_timer(gpointer data)
{
    SortieArenaView *self = data;
    for (int ticks = pacer_advance(&self->pacer, g_get_monotonic_time()); ticks > 0; ticks--) {
        arena_step(self->arena);
        self->awake--;
    }
    gtk_widget_queue_draw(data);
    if (self->awake <= 0)
        self->timer = 0;
    return self->timer != 0;
}

static void wake(SortieArenaView *self)
{
    self->awake = AWAKE_TICKS;
    if (self->timer || !self->assets || !gtk_widget_get_mapped(GTK_WIDGET(self)))
        return;
    pacer_rest(&self->pacer);
    self->timer = g_timeout_add_full(G_PRIORITY_LOW, FRAME_MS, on_timer, self, NULL);
}

static void rest(SortieArenaView *self)
{
    g_clear_handle_id(&self->timer, g_source_remove);
}

static void draw_hit_shape(cairo_t *cr, HitShape shape, Vec at, double scale, double opacity)
{
    Vec half = vec_scale(shape.half, scale);
    cairo_new_path(cr);
    if (shape.radius > 0)
        cairo_arc(cr, at.x, at.y, shape.radius * scale, 0, 2 * G_PI);
    else
        cairo_rectangle(cr, at.x - half.x, at.y - half.y, 2 * half.x, 2 * half.y);
    set_cairo_color(cr, HIT_SHAPE_GREEN, opacity);
    cairo_stroke(cr);
}

static void draw_portrait(SortieArenaView *self, cairo_t *cr)
{
    const ActorType *type = arena_type(self->arena);
    HitShape shape = hit_shape(type, 0);
    Box look = renderer_look_bounds(self->renderer, type);
    Vec hit = hit_extent(shape);
    const double reaches[] = {-look.min.x, -look.min.y, look.max.x, look.max.y, hit.x, hit.y};
    double reach = PADDING;
    for (size_t i = 0; i < G_N_ELEMENTS(reaches); i++)
        reach = greater(reach, reaches[i]);
    double scale = (PORTRAIT / 2.0 - PADDING) / reach;
    cairo_rectangle(cr, 0, 0, PORTRAIT, PORTRAIT);
    cairo_clip(cr);
    set_cairo_color(cr, 0x1c1c26ff, 1);
    cairo_paint(cr);
    cairo_translate(cr, PORTRAIT / 2.0, PORTRAIT / 2.0);
    cairo_save(cr);
    cairo_scale(cr, scale, scale);
    renderer_paint_look(self->renderer, cr, type, 0, gtk_widget_get_scale_factor(GTK_WIDGET(self)));
    cairo_restore(cr);
    draw_hit_shape(cr, shape, vec(0, 0), scale, 1);
}

static void snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    SortieArenaView *self = SORTIE_ARENA_VIEW(widget);
    cairo_surface_t *frame = self->assets ? frames_begin(self->frames, widget) : NULL;
    if (!frame)
        return;
    if (!self->renderer) {
        self->renderer = renderer_new(self->assets);
        renderer_set_threads(self->renderer, 1);
    }
    const World *world = arena_world(self->arena);
    int factor = gtk_widget_get_scale_factor(widget);
    View view = view_fit(world->stage, cairo_image_surface_get_width(frame),
                         cairo_image_surface_get_height(frame));
    view.calm = view.beyond = true;
    view.hud = false;
    view.surround = SURROUND;
    renderer_draw(self->renderer, frame, world, &view);
    cairo_t *cr = cairo_create(frame);
    cairo_set_line_width(cr, factor);
    const Actor *first = world->actors.count > 0 ? world->actors.items : NULL;
    if (first && world_type(world, first) == arena_type(self->arena))
        draw_hit_shape(cr, hit_shape(world_type(world, first), first->age),
                       vec_add(view.origin, vec_scale(first->at, view.scale)), view.scale, 0.6);
    cairo_scale(cr, factor, factor);
    cairo_set_line_width(cr, 1);
    draw_portrait(self, cr);
    cairo_destroy(cr);
    frames_end(self->frames, widget, snapshot);
}

static void drop_assets(SortieArenaView *self)
{
    g_clear_pointer(&self->renderer, renderer_free);
    g_clear_pointer(&self->assets, assets_unref);
}

static void finalize(GObject *object)
{
    SortieArenaView *self = SORTIE_ARENA_VIEW(object);
    drop_assets(self);
    frames_free(self->frames);
    arena_free(self->arena);
    G_OBJECT_CLASS(sortie_arena_view_parent_class)->finalize(object);
}

static void sortie_arena_view_class_init(SortieArenaViewClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    GTK_WIDGET_CLASS(class)->snapshot = snapshot;
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_IMG);
}

static void sortie_arena_view_init(SortieArenaView *self)
{
    GtkEventController *motion = gtk_event_controller_motion_new();
    self->arena = arena_new();
    self->frames = frames_new();
    g_signal_connect_swapped(motion, "motion", G_CALLBACK(wake), self);
    gtk_widget_add_controller(GTK_WIDGET(self), motion);
    g_signal_connect_after(self, "map", G_CALLBACK(wake), NULL);
    g_signal_connect(self, "unmap", G_CALLBACK(rest), NULL);
}

void sortie_arena_view_show(SortieArenaView *self, SortieSession *session, const TypeRecord *type,
                            const MotionRecord *motion)
{
    const Document *document = session_document(session);
    bool changed =
        arena_show(self->arena, document_game(document), document_level(document), type, motion);
    if (self->assets != session_assets(session)) {
        drop_assets(self);
        self->assets = assets_ref(session_assets(session));
        changed = true;
    }
    if (changed)
        wake(self);
}
