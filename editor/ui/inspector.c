#include "inspector.h"

#include "arena-view.h"
#include "describe.h"
#include "folds.h"
#include "form.h"
#include "inherit.h"
#include "key-sense.h"
#include "tree.h"
#include "variants.h"
#include "widgets.h"

#include <glib/gi18n.h>

enum { TALL_SCREEN = 800 };
enum { UPPER, LOWER, PART_COUNT };

typedef struct {
    GameRecord *game;
    const TypeRecord *type;
    Sharing sharing;
} Count;

struct _SortieInspector {
    AdwBin parent;
    SortieSession *session;
    GtkBox *upper, *lower, *arena_header;
    GtkLabel *upper_title, *upper_remark, *lower_title, *lower_remark, *sharing;
    GtkWidget *sharing_bar, *variant_button, *arena_pane;
    SortieArenaView *arena;
    Fold arena_fold;
    GtkAdjustment *scroll;
    GHashTable
        *forms[PART_COUNT]; /* for each table that has been shown, since they are dear to make */
    Form *shown[PART_COUNT];
    const Table *table;  /* of the upper part */
    Selection selection; /* that is shown */
    Count counted;
};

/* What is to be shown. It owns all of it, and any of it may be NULL. */
typedef struct {
    struct {
        GPtrArray *records;
        char *title, *remark;
    } parts[PART_COUNT];
    GPtrArray *types; /* that are concerned */
} Page;

G_DEFINE_FINAL_TYPE(SortieInspector, sortie_inspector, ADW_TYPE_BIN)

/* Takes all three. */
static void set_part(Page *page, int part, char *title, char *remark, GPtrArray *records)
{
    page->parts[part].title = title;
    page->parts[part].remark = remark;
    page->parts[part].records = records;
}

static void page_clear(Page *page)
{
    for (int part = 0; part < PART_COUNT; part++) {
        g_clear_pointer(&page->parts[part].records, g_ptr_array_unref);
        g_free(page->parts[part].title);
        g_free(page->parts[part].remark);
    }
    g_clear_pointer(&page->types, g_ptr_array_unref);
}

static char *describe_place(const Document *document, const Record *object)
{
    const LevelRecord *level = document_level(document);
    if (object->table != &spawn_table)
        return g_strdup(object->name ? _(object->table->label) : "");
    for (guint i = 0; i < level->waves->len; i++) {
        const WaveRecord *wave = level->waves->pdata[i];
        if (!tree_list_find(wave->spawns, object->id, NULL))
            continue;
        g_autofree char *name = describe_wave(wave, (int)i);
        return g_strdup_printf(_("in %s"), name);
    }
    return g_strdup(_("from the start"));
}

static char *describe_many(const Table *table, guint count)
{
    if (table == &spawn_table)
        return g_strdup_printf(ngettext("%u spawn", "%u spawns", count), count);
    if (table == &wall_table)
        return g_strdup_printf(ngettext("%u wall", "%u walls", count), count);
    if (table == &shape_table)
        return g_strdup_printf(ngettext("%u shape", "%u shapes", count), count);
    if (table == &track_table)
        return g_strdup_printf(ngettext("%u track", "%u tracks", count), count);
    return g_strdup_printf(ngettext("%u path", "%u paths", count), count);
}

static char *describe_types(const GPtrArray *types)
{
    guint count = types->len;
    return count == 1 ? g_strdup(((const Record *)types->pdata[0])->name)
                      : g_strdup_printf(ngettext("%u type", "%u types", count), count);
}

static GPtrArray *types_drawn_with(const GameRecord *game, const Record *shape)
{
    GPtrArray *types = record_list_new(NULL);
    for (guint i = 0; i < game->types->len; i++) {
        const TypeRecord *type = game->types->pdata[i];
        if (tree_list_find(type->look->shapes, shape->id, NULL))
            g_ptr_array_add(types, record_ref(type));
    }
    return types;
}

static GPtrArray *like_the_first(const GPtrArray *objects)
{
    GPtrArray *alike = record_list_new(NULL);
    for (guint i = 0; i < objects->len; i++)
        if (((const Record *)objects->pdata[i])->table ==
            ((const Record *)objects->pdata[0])->table)
            g_ptr_array_add(alike, record_ref(objects->pdata[i]));
    return alike;
}

/* Of a mixed selection, it shows the first kind. */
static void plan_objects(Page *page, const Document *document, const GPtrArray *objects)
{
    const Record *first = objects->pdata[0];
    GPtrArray *alike = like_the_first(objects);
    if (objects->len == 1)
        set_part(page, UPPER, describe_object(first), describe_place(document, first), alike);
    else
        set_part(page, UPPER, describe_many(first->table, alike->len),
                 alike->len < objects->len ? g_strdup_printf(_("of %u selected"), objects->len)
                                           : NULL,
                 alike);
    if (first->table == &spawn_table)
        page->types = spawns_types(document_game(document), alike);
    else if (first->table == &shape_table)
        page->types = types_drawn_with(document_game(document), first);
    if (page->types && page->types->len > 0)
        set_part(page, LOWER, describe_types(page->types),
                 page->types->len == 1 ? g_strdup(_("type")) : NULL, g_ptr_array_ref(page->types));
}

static void plan_subject(Page *page, const Document *document)
{
    Subject subject = document_selection(document)->subject;
    const LevelRecord *level = document_level(document);
    const WaveRecord *wave = document_wave(document);
    const TypeRecord *type = document_type(document);
    if (subject == SUBJECT_WAVE && wave) {
        guint index = 0;
        tree_list_find(level->waves, wave->record.id, &index);
        set_part(page, UPPER, describe_wave(wave, (int)index), g_strdup(_("Wave")),
                 record_list_of(wave));
    } else if (subject == SUBJECT_TYPE && type) {
        page->types = record_list_of(type);
        set_part(page, UPPER, describe_types(page->types), g_strdup(_("type")),
                 record_list_of(type));
    } else {
        set_part(page, UPPER, describe_level(level, document_level_index(document)), NULL,
                 record_list_of(level));
        set_part(page, LOWER, g_strdup(_("Game")), g_strdup(_("all levels")),
                 record_list_of(document_game(document)));
    }
}

static Form *switch_form(SortieInspector *self, int part, const Table *table)
{
    Form *form = g_hash_table_lookup(self->forms[part], table);
    if (!form) {
        form = form_new(self->session, NULL);
        g_hash_table_insert(self->forms[part], (void *)table, form);
        gtk_box_append(part == UPPER ? self->upper : self->lower, form_widget(form));
    }
    if (self->shown[part] && self->shown[part] != form)
        gtk_widget_hide(form_widget(self->shown[part]));
    gtk_widget_show(form_widget(form));
    self->shown[part] = form;
    return form;
}

static void show_part(SortieInspector *self, const Page *page, int part)
{
    GPtrArray *records = page->parts[part].records;
    gtk_widget_set_visible(GTK_WIDGET(part == UPPER ? self->upper : self->lower), records != NULL);
    if (!records)
        return;
    gtk_label_set_text(part == UPPER ? self->upper_title : self->lower_title,
                       page->parts[part].title);
    gtk_label_set_text(part == UPPER ? self->upper_remark : self->lower_remark,
                       page->parts[part].remark);
    form_show(switch_form(self, part, ((const Record *)records->pdata[0])->table),
              &(Scope){.records = records, .roles = page->types ? types_roles(page->types) : 0});
}

static char *describe_sharing(Sharing sharing)
{
    if (sharing.spawns <= 1)
        return g_strdup(sharing.spawns ? _("Used by one spawn") : _("Used by no spawn"));
    g_autofree char *spawns = describe_many(&spawn_table, sharing.spawns);
    if (sharing.levels == 1)
        return g_strdup_printf(_("Shared by %s"), spawns);
    return g_strdup_printf(
        ngettext("Shared by %s in %u level", "Shared by %s in %u levels", sharing.levels), spawns,
        sharing.levels);
}

/* Counting takes a pass over the game, and picking one spawn after another asks the same again. */
static Sharing sharing_of(SortieInspector *self, const GPtrArray *types)
{
    const GameRecord *game = document_game(session_document(self->session));
    const void *type = types->len == 1 ? types->pdata[0] : NULL;
    if (!type || type != self->counted.type || game != self->counted.game) {
        record_unref(self->counted.game);
        self->counted = (Count){record_ref(game), type, types_sharing(game, types)};
    }
    return self->counted.sharing;
}

/* The bar goes under the heading of whichever part has the types. */
static void show_sharing(SortieInspector *self, const Page *page)
{
    bool any = page->types && page->types->len > 0;
    gtk_widget_set_visible(self->sharing_bar, any);
    if (!any)
        return;
    GtkBox *part = page->parts[LOWER].records ? self->lower : self->upper;
    GtkWidget *parent = gtk_widget_get_parent(self->sharing_bar);
    if (parent != GTK_WIDGET(part)) {
        g_autoptr(GtkWidget) bar = g_object_ref(self->sharing_bar);
        gtk_box_remove(GTK_BOX(parent), bar);
        gtk_box_insert_child_after(part, bar, gtk_widget_get_first_child(GTK_WIDGET(part)));
    }
    Sharing sharing = sharing_of(self, page->types);
    g_autofree char *text = describe_sharing(sharing);
    gtk_label_set_text(self->sharing, text);
    gtk_widget_set_visible(self->variant_button,
                           self->table == &spawn_table &&
                               sharing.spawns > page->parts[UPPER].records->len);
}

static void on_variant(SortieInspector *self)
{
    session_settle(self->session);
    Document *document = session_document(self->session);
    g_autoptr(GPtrArray) objects = document_objects(document);
    g_autoptr(GPtrArray) spawns = like_the_first(objects);
    edit_variant(document, spawns, table_row(&spawn_table, "type"));
}

static void show_arena_fold(SortieInspector *self)
{
    fold_show(&self->arena_fold, _("Live preview"), "");
    gtk_widget_set_visible(GTK_WIDGET(self->arena), fold_is_open(&self->arena_fold));
}

static void show_arena(SortieInspector *self, const Page *page)
{
    bool one = page->types && page->types->len == 1;
    const GPtrArray *records = page->parts[UPPER].records;
    const SpawnRecord *spawn =
        self->table == &spawn_table && records->len == 1 ? records->pdata[0] : NULL;
    if (one)
        sortie_arena_view_show(self->arena, self->session, page->types->pdata[0],
                               spawn ? spawn->motion : NULL);
    gtk_widget_set_visible(self->arena_pane, one);
}

/* The fields still have the records of the old selection, which is what was typed for. */
static void finish_typing(SortieInspector *self)
{
    const Selection *now = document_selection(session_document(self->session));
    Selection old = self->selection;
    self->selection = *now;
    ids_ref(now->objects);
    if (!selection_equal(now, &old))
        session_flush(self->session);
    g_clear_pointer(&old.objects, ids_unref);
}

static void on_changed(SortieInspector *self, unsigned changes)
{
    if (!(changes & (CHANGED_GAME | CHANGED_SELECTION | CHANGED_ASSETS)))
        return;
    finish_typing(self);
    const Document *document = session_document(self->session);
    g_autoptr(GPtrArray) objects = document_objects(document);
    Page page = {0};
    if (objects->len > 0)
        plan_objects(&page, document, objects);
    else
        plan_subject(&page, document);
    const Table *table = ((const Record *)page.parts[UPPER].records->pdata[0])->table;
    if (table != self->table)
        gtk_adjustment_set_value(self->scroll, 0);
    self->table = table;
    show_part(self, &page, UPPER);
    show_part(self, &page, LOWER);
    show_sharing(self, &page);
    show_arena(self, &page);
    page_clear(&page);
}

static void finalize(GObject *object)
{
    record_unref(SORTIE_INSPECTOR(object)->counted.game);
    g_clear_pointer(&SORTIE_INSPECTOR(object)->selection.objects, ids_unref);
    for (int part = 0; part < PART_COUNT; part++)
        g_hash_table_unref(SORTIE_INSPECTOR(object)->forms[part]);
    G_OBJECT_CLASS(sortie_inspector_parent_class)->finalize(object);
}

static void sortie_inspector_class_init(SortieInspectorClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = finalize;
    g_type_ensure(SORTIE_TYPE_ARENA_VIEW);
    gtk_widget_class_set_template_from_resource(widget_class, "/org/sortie/Editor/inspector.ui");
    gtk_widget_class_bind_template_child(widget_class, SortieInspector, upper);
    gtk_widget_class_bind_template_child(widget_class, SortieInspector, upper_title);
    gtk_widget_class_bind_template_child(widget_class, SortieInspector, upper_remark);
    gtk_widget_class_bind_template_child(widget_class, SortieInspector, lower);
    gtk_widget_class_bind_template_child(widget_class, SortieInspector, lower_title);
    gtk_widget_class_bind_template_child(widget_class, SortieInspector, lower_remark);
    gtk_widget_class_bind_template_child(widget_class, SortieInspector, scroll);
    gtk_widget_class_bind_template_child(widget_class, SortieInspector, sharing_bar);
    gtk_widget_class_bind_template_child(widget_class, SortieInspector, sharing);
    gtk_widget_class_bind_template_child(widget_class, SortieInspector, variant_button);
    gtk_widget_class_bind_template_child(widget_class, SortieInspector, arena_pane);
    gtk_widget_class_bind_template_child(widget_class, SortieInspector, arena_header);
    gtk_widget_class_bind_template_child(widget_class, SortieInspector, arena);
    gtk_widget_class_bind_template_callback(widget_class, on_variant);
}

static void sortie_inspector_init(SortieInspector *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    for (int part = 0; part < PART_COUNT; part++)
        self->forms[part] = g_hash_table_new(NULL, NULL);
}

/* On a low one, the live preview would leave no room for the keys. */
static bool has_tall_screen(SortieInspector *self)
{
    g_autoptr(GdkMonitor) monitor = g_list_model_get_item(
        gdk_display_get_monitors(gtk_widget_get_display(GTK_WIDGET(self))), 0);
    GdkRectangle screen = {0};
    if (monitor)
        gdk_monitor_get_geometry(monitor, &screen);
    return screen.height >= TALL_SCREEN;
}

void sortie_inspector_bind(SortieInspector *self, SortieSession *session)
{
    self->session = session;
    self->arena_fold = fold_new(session, self, 0, has_tall_screen(self));
    gtk_box_prepend(self->arena_header, self->arena_fold.toggle);
    g_signal_connect_swapped(self->arena_fold.toggle, "toggled", G_CALLBACK(show_arena_fold), self);
    show_arena_fold(self);
    session_watch(session, G_CALLBACK(on_changed), self);
}
