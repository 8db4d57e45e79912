#include "sheet-picker.h"

#include "edit-keys.h"
#include "hash.h"
#include "portrait.h"
#include "widgets.h"

#include <glib/gi18n.h>

enum {
    USUAL_WIDTH = 260,
    LEAST_HEIGHT = 48,
    MOST_HEIGHT = 220,
    LEAST_DRAG = 4,
    SNAP = 7,
    CHECK = 8
};
static const Color FIRST = 0xffd75eff, LATER = 0x62a0eaff;

typedef struct {
    SortieSession *session;
    GtkWidget *area, *caption;
    GPtrArray *records;
    Assets *assets; /* that the studio is for */
    Studio studio;
    Sprite sprite;
    Reel reel;
    Vec size; /* of the image; zero if it does not load */
    Box band; /* on the image, while a drag lasts; or empty */
} Picker;

static double scale_of(const Picker *picker)
{
    return lesser(gtk_widget_get_width(picker->area) / picker->size.x,
                  gtk_widget_get_height(picker->area) / picker->size.y);
}

static Vec origin_of(const Picker *picker)
{
    return vec(floor((gtk_widget_get_width(picker->area) - picker->size.x * scale_of(picker)) / 2),
               0);
}

static Vec on_image(const Picker *picker, Vec point)
{
    return box_clamp((Box){{0, 0}, picker->size},
                     vec_scale(vec_sub(point, origin_of(picker)), 1 / scale_of(picker)));
}

static void outline(cairo_t *cr, Box box, double scale, Color color)
{
    cairo_rectangle(cr, round(box.min.x * scale) + 0.5, round(box.min.y * scale) + 0.5,
                    round((box.max.x - box.min.x) * scale) - 1,
                    round((box.max.y - box.min.y) * scale) - 1);
    set_cairo_color(cr, color, 1);
    cairo_set_line_width(cr, 1);
    cairo_stroke(cr);
}

static void draw_sheet(Picker *picker, cairo_t *cr, double scale)
{
    cairo_save(cr);
    cairo_rectangle(cr, 0, 0, picker->size.x * scale, picker->size.y * scale);
    cairo_clip(cr);
    set_cairo_color(cr, 0x22222aff, 1);
    cairo_paint(cr);
    for (int y = 0; y < picker->size.y * scale; y += CHECK)
        for (int x = y % (2 * CHECK); x < picker->size.x * scale; x += 2 * CHECK)
            cairo_rectangle(cr, x, y, CHECK, CHECK);
    set_cairo_color(cr, 0x2e2e38ff, 1);
    cairo_fill(cr);
    cairo_scale(cr, scale, scale);
    cairo_set_source_surface(
        cr, image_store_get(picker->studio.images, image_name(picker->sprite.image)), 0, 0);
    cairo_pattern_set_filter(cairo_get_source(cr),
                             scale > 1 ? CAIRO_FILTER_NEAREST : CAIRO_FILTER_GOOD);
    cairo_paint(cr);
    cairo_restore(cr);
}

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    Picker *picker = data;
    const Reel *reel = &picker->reel;
    double scale = scale_of(picker);
    cairo_translate(cr, origin_of(picker).x, 0);
    draw_sheet(picker, cr, scale);
    for (int i = reel->frames - 1; i >= 0; i--) {
        div_t cell = div(i, reel->columns);
        Vec corner =
            vec_add(picker->sprite.from, vec(cell.rem * reel->width, cell.quot * reel->height));
        outline(cr, (Box){corner, vec_add(corner, vec(reel->width, reel->height))}, scale,
                i == 0 ? FIRST : LATER);
    }
    if (picker->band.max.x > picker->band.min.x)
        outline(cr, picker->band, scale, 0xffffffff);
}

/* Sheets are laid out in round numbers, so a drag lands on the roundest that the hand can hit. */
static Vec snap(const Picker *picker, Vec point)
{
    double step = exp2(greater(ceil(log2(SNAP / scale_of(picker))), 0));
    point = on_image(picker, point);
    return box_clamp((Box){{0, 0}, picker->size},
                     vec(round(point.x / step) * step, round(point.y / step) * step));
}

static Vec start_of(GtkGestureDrag *drag)
{
    Vec start = {0, 0};
    gtk_gesture_drag_get_start_point(drag, &start.x, &start.y);
    return start;
}

static void on_dragged(Picker *picker, double x, double y, GtkGestureDrag *drag)
{
    Vec a = snap(picker, start_of(drag));
    Vec b = snap(picker, vec_add(start_of(drag), vec(x, y)));
    picker->band = box_between(a, b);
    gtk_widget_queue_draw(picker->area);
}

static void set_frames(Picker *picker, Vec from, Vec size, int frames)
{
    Document *document = session_document(picker->session);
    const Table *table = ((const Record *)picker->records->pdata[0])->table;
    session_settle(picker->session);
    document_begin(document, _("Pick Frames"));
    edit_value(document, picker->records, table_row(table, "from"), &from);
    edit_value(document, picker->records, table_row(table, "frame"), &size);
    edit_number(document, picker->records, table_row(table, "frames"), 0, frames);
    document_commit(document);
}

static void pick_last(Picker *picker, Vec point)
{
    const Reel *reel = &picker->reel;
    Vec within = vec_sub(on_image(picker, point), picker->sprite.from);
    int column = (int)clamp(within.x / reel->width, 0, reel->columns - 1);
    int row = (int)(greater(within.y - 0.5, 0) / reel->height);
    if (row * reel->columns + column + 1 != reel->frames)
        set_frames(picker, picker->sprite.from, vec(reel->width, reel->height),
                   row * reel->columns + column + 1);
}

static void on_released(Picker *picker, double x, double y, GtkGestureDrag *drag)
{
    on_dragged(picker, x, y, drag);
    Vec size = vec_sub(picker->band.max, picker->band.min);
    if (fabs(x) < LEAST_DRAG && fabs(y) < LEAST_DRAG)
        pick_last(picker, start_of(drag));
    else if (size.x >= 1 && size.y >= 1)
        set_frames(picker, picker->band.min, size, picker->reel.frames);
    picker->band = box_empty();
}

static void drop_studio(Picker *picker)
{
    if (picker->assets)
        studio_clear(&picker->studio);
    g_clear_pointer(&picker->assets, assets_unref);
}

static void picker_free(gpointer data)
{
    Picker *picker = data;
    drop_studio(picker);
    g_clear_pointer(&picker->records, g_ptr_array_unref);
    g_free(picker);
}

GtkWidget *sheet_picker_new(SortieSession *session)
{
    Picker *picker = g_new0(Picker, 1);
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 4);
    GtkGesture *drag = gtk_gesture_drag_new();
    picker->session = session;
    picker->area =
        g_object_new(GTK_TYPE_DRAWING_AREA, "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, NULL);
    picker->caption = g_object_new(GTK_TYPE_LABEL, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                                   "justify", GTK_JUSTIFY_CENTER, NULL);
    gtk_widget_add_css_class(picker->caption, "detail");
    widget_set_name(picker->area, _("Sheet"));
    gtk_widget_set_cursor_from_name(picker->area, "crosshair");
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(picker->area), draw, picker, NULL);
    g_signal_connect_swapped(drag, "drag-update", G_CALLBACK(on_dragged), picker);
    g_signal_connect_swapped(drag, "drag-end", G_CALLBACK(on_released), picker);
    gtk_widget_add_controller(picker->area, GTK_EVENT_CONTROLLER(drag));
    gtk_box_append(GTK_BOX(box), picker->area);
    gtk_box_append(GTK_BOX(box), picker->caption);
    g_object_set_data_full(G_OBJECT(box), "picker", picker, picker_free);
    return box;
}

static Sprite sprite_of(const Record *record)
{
    Sprite sprite = record->table == &look_table ? ((const LookRecord *)record)->values.sprite
                                                 : ((const SpriteRecord *)record)->values;
    sprite.image = *(const char **)record_member(record, table_row(record->table, "image"));
    return sprite;
}

/* The renderer's own measure, so that the frames marked are the frames drawn. */
static Reel measure(Picker *picker)
{
    const Sprite *sprite = &picker->sprite;
    const double numbers[] = {sprite->from.x, sprite->from.y, sprite->frame.x, sprite->frame.y,
                              sprite->frames};
    ActorType type = {.look.sprite = *sprite};
    type.look.digest = hash_bytes(hash_text(0, sprite->image), numbers, sizeof numbers);
    return studio_likeness(&picker->studio, &type).reel;
}

void sheet_picker_show(GtkWidget *widget, GPtrArray *records)
{
    Picker *picker = g_object_get_data(G_OBJECT(widget), "picker");
    g_ptr_array_ref(records);
    g_clear_pointer(&picker->records, g_ptr_array_unref);
    picker->records = records;
    if (picker->assets != session_assets(picker->session)) {
        drop_studio(picker);
        picker->assets = assets_ref(session_assets(picker->session));
        studio_init(&picker->studio, picker->assets);
    }
    picker->sprite = sprite_of(records->pdata[0]);
    picker->reel = measure(picker);
    ImageName name = image_name(picker->sprite.image);
    cairo_surface_t *image = image_store_get(picker->studio.images, name);
    gtk_widget_set_visible(picker->area, image != NULL);
    if (!image) {
        gtk_label_set_text(GTK_LABEL(picker->caption),
                           image_store_problem(picker->studio.images, name));
        return;
    }
    picker->size = vec(cairo_image_surface_get_width(image), cairo_image_surface_get_height(image));
    gtk_label_set_text(GTK_LABEL(picker->caption),
                       _("Drag over the first frame, then click the last"));
    gtk_drawing_area_set_content_height(
        GTK_DRAWING_AREA(picker->area),
        (int)clamp(USUAL_WIDTH * picker->size.y / picker->size.x, LEAST_HEIGHT, MOST_HEIGHT));
    gtk_widget_queue_draw(picker->area);
}
