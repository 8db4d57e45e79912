#include "library.h"

#include "gallery.h"
#include "popups.h"
#include "widgets.h"

#include <glib/gi18n.h>

enum { TILE_WIDTH = 74, LEAST_COLUMNS = 3 };

struct _SortieLibrary {
    AdwBin parent;
    SortieSession *session;
    GPtrArray *types; /* that the tiles were made from */
    int columns;
    GtkEditable *search;
    GtkLabel *empty;
    SortieGallery *gallery;
    GtkAdjustment *width;
    GMenuModel *type_menu;
    GMenu *role_menu;
};

G_DEFINE_FINAL_TYPE(SortieLibrary, sortie_library, ADW_TYPE_BIN)

static GtkWidget *mark(SortieLibrary *self)
{
    const Selection *selection = document_selection(session_document(self->session));
    bool in_use = selection->subject == SUBJECT_TYPE ||
                  tools_kind(session_tools(self->session)) == TOOL_PLACE;
    return sortie_gallery_mark(self->gallery, in_use ? selection->type : 0);
}

static void fill(SortieLibrary *self)
{
    const GameRecord *game = document_game(session_document(self->session));
    bool focused = gtk_widget_get_focus_child(GTK_WIDGET(self->gallery)) != NULL;
    int shown = sortie_gallery_show(self->gallery, self->session, game,
                                    gtk_editable_get_text(self->search), self->columns);
    gtk_label_set_text(self->empty, game->types->len > 0
                                        ? _("No type has such a name.")
                                        : _("This game has no types yet. Add a ship from stock."));
    gtk_widget_set_visible(GTK_WIDGET(self->empty), shown == 0);
    GtkWidget *tile = mark(self);
    if (focused && tile)
        gtk_widget_grab_focus(tile);
}

static void on_changed(SortieLibrary *self, unsigned changes)
{
    GPtrArray *types = document_game(session_document(self->session))->types;
    int columns = MAX((int)gtk_adjustment_get_page_size(self->width) / TILE_WIDTH, LEAST_COLUMNS);
    if (types != self->types || columns != self->columns || changes & CHANGED_ASSETS) {
        g_clear_pointer(&self->types, g_ptr_array_unref);
        self->types = g_ptr_array_ref(types);
        self->columns = columns;
        fill(self);
    } else if (changes & (CHANGED_SELECTION | CHANGED_TOOL)) {
        mark(self);
    }
}

/* This comes during layout, when widgets must not change. */
static void on_resized(SortieLibrary *self)
{
    if (self->session)
        session_changed(self->session, 0);
}

static void on_picked(SortieLibrary *self, const char *name)
{
    gtk_widget_activate_action(GTK_WIDGET(self), "win.place", "s", name);
}

static void on_search_activated(SortieLibrary *self)
{
    fill(self);
    sortie_gallery_pick_first(self->gallery);
}

static bool select_tile(SortieLibrary *self, GtkWidget *widget)
{
    RecordId type = sortie_gallery_type_of(self->gallery, widget);
    if (type) {
        session_settle(self->session);
        document_select_type(session_document(self->session), type);
        gtk_widget_grab_focus(gtk_widget_get_ancestor(widget, GTK_TYPE_BUTTON));
    }
    return type != 0;
}

static void on_menu(SortieLibrary *self, double x, double y)
{
    GtkWidget *gallery = GTK_WIDGET(self->gallery);
    if (select_tile(self, gtk_widget_pick(gallery, x, y, GTK_PICK_DEFAULT)))
        menu_show_at(gallery, self->type_menu, vec(x, y));
}

/* On a tile that has the focus, these keys are for its type, and not for the canvas's selection. */
static gboolean on_tile_key(GtkWidget *widget, GVariant *action, gpointer data)
{
    SortieLibrary *self = SORTIE_LIBRARY(widget);
    GtkWidget *focus = gtk_root_get_focus(gtk_widget_get_root(widget));
    if (!select_tile(self, focus))
        return FALSE;
    if (action)
        g_action_activate(g_action_map_lookup_action(G_ACTION_MAP(gtk_widget_get_root(widget)),
                                                     g_variant_get_string(action, NULL)),
                          NULL);
    else
        menu_show_at(focus, self->type_menu, vec(TILE_WIDTH / 2.0, TILE_WIDTH / 2.0));
    return TRUE;
}

static void finalize(GObject *object)
{
    g_clear_pointer(&SORTIE_LIBRARY(object)->types, g_ptr_array_unref);
    G_OBJECT_CLASS(sortie_library_parent_class)->finalize(object);
}

static void sortie_library_class_init(SortieLibraryClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = finalize;
    g_type_ensure(SORTIE_TYPE_GALLERY);
    gtk_widget_class_set_template_from_resource(widget_class, "/org/sortie/Editor/library.ui");
    gtk_widget_class_bind_template_child(widget_class, SortieLibrary, search);
    gtk_widget_class_bind_template_child(widget_class, SortieLibrary, empty);
    gtk_widget_class_bind_template_child(widget_class, SortieLibrary, gallery);
    gtk_widget_class_bind_template_child(widget_class, SortieLibrary, width);
    gtk_widget_class_bind_template_child(widget_class, SortieLibrary, type_menu);
    gtk_widget_class_bind_template_child(widget_class, SortieLibrary, role_menu);
    gtk_widget_class_bind_template_callback(widget_class, fill);
    gtk_widget_class_bind_template_callback(widget_class, on_picked);
    gtk_widget_class_bind_template_callback(widget_class, on_resized);
    gtk_widget_class_bind_template_callback(widget_class, on_search_activated);
    gtk_widget_class_add_binding(widget_class, GDK_KEY_F2, 0, on_tile_key, "s", "rename");
    gtk_widget_class_add_binding(widget_class, GDK_KEY_Delete, 0, on_tile_key, "s", "delete-type");
    gtk_widget_class_add_binding(widget_class, GDK_KEY_d, GDK_CONTROL_MASK, on_tile_key, "s",
                                 "copy-type");
    gtk_widget_class_add_binding(widget_class, GDK_KEY_Menu, 0, on_tile_key, NULL);
    gtk_widget_class_add_binding(widget_class, GDK_KEY_F10, GDK_SHIFT_MASK, on_tile_key, NULL);
}

static void sortie_library_init(SortieLibrary *self)
{
    const Word *roles = table_row(&type_table, "role")->words;
    gtk_widget_init_template(GTK_WIDGET(self));
    for (int role = 0; role < ROLE_COUNT; role++)
        menu_add(self->role_menu, _(roles[role].label), "win.add-type",
                 g_variant_new_string(roles[role].word));
    widget_on_context_click(self->gallery, G_CALLBACK(on_menu), self);
}

void sortie_library_bind(SortieLibrary *self, SortieSession *session)
{
    self->session = session;
    session_watch(session, G_CALLBACK(on_changed), self);
}
