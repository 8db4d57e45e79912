#include "library.h"

#include "gallery.h"
#include "stock.h"

#include <glib/gi18n.h>

enum { COLUMNS = 3, STOCK_COLUMNS = 6 };

struct _SortieLibrary {
    AdwBin parent;
    SortieSession *session;
    GPtrArray *types;  /* that the tiles were made from */
    GameRecord *stock; /* or NULL until it is first shown */
    GtkEditable *search;
    GtkLabel *empty;
    SortieGallery *gallery, *stock_gallery;
    GtkPopover *stock_popover;
};

G_DEFINE_FINAL_TYPE(SortieLibrary, sortie_library, ADW_TYPE_BIN)

static void mark(SortieLibrary *self)
{
    const Selection *selection = document_selection(session_document(self->session));
    bool in_use = selection->subject == SUBJECT_TYPE ||
                  tools_kind(session_tools(self->session)) == TOOL_PLACE;
    sortie_gallery_mark(self->gallery, in_use ? selection->type : 0);
}

static void fill(SortieLibrary *self)
{
    const Stage *stage = preview_layout(session_preview(self->session))->stage;
    int shown = sortie_gallery_show(self->gallery, self->session, stage,
                                    gtk_editable_get_text(self->search), COLUMNS);
    gtk_label_set_text(self->empty, stage->types.count > 0
                                        ? _("No type has such a name.")
                                        : _("This game has no types yet. Start with a ship."));
    gtk_widget_set_visible(GTK_WIDGET(self->empty), shown == 0);
    mark(self);
}

static void on_changed(SortieLibrary *self, unsigned changes)
{
    GPtrArray *types = document_game(session_document(self->session))->types;
    if (types != self->types || changes & CHANGED_ASSETS) {
        g_clear_pointer(&self->types, g_ptr_array_unref);
        self->types = g_ptr_array_ref(types);
        fill(self);
    } else if (changes & (CHANGED_SELECTION | CHANGED_TOOL)) {
        mark(self);
    }
}

static void on_picked(SortieLibrary *self, const char *name)
{
    gtk_widget_activate_action(GTK_WIDGET(self), "win.place", "s", name);
}

static void on_stock_shown(SortieLibrary *self)
{
    if (self->stock)
        return;
    self->stock = stock_load();
    const Stage *stage = game_compile(self->stock, 0, NULL);
    sortie_gallery_show(self->stock_gallery, self->session, stage, "", STOCK_COLUMNS);
    stage_unref(stage);
}

static void on_stock_picked(SortieLibrary *self, const char *name)
{
    Document *document = session_document(self->session);
    gtk_popover_popdown(self->stock_popover);
    gtk_editable_set_text(self->search, "");
    edit_import_type(document, self->stock, name);
    on_picked(self, document_type(document)->record.name);
}

static void finalize(GObject *object)
{
    SortieLibrary *self = SORTIE_LIBRARY(object);
    g_clear_pointer(&self->types, g_ptr_array_unref);
    record_unref(self->stock);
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
    gtk_widget_class_bind_template_child(widget_class, SortieLibrary, stock_gallery);
    gtk_widget_class_bind_template_child(widget_class, SortieLibrary, stock_popover);
    gtk_widget_class_bind_template_callback(widget_class, fill);
    gtk_widget_class_bind_template_callback(widget_class, on_picked);
    gtk_widget_class_bind_template_callback(widget_class, on_stock_shown);
    gtk_widget_class_bind_template_callback(widget_class, on_stock_picked);
}

static void sortie_library_init(SortieLibrary *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

void sortie_library_bind(SortieLibrary *self, SortieSession *session)
{
    self->session = session;
    session_watch(session, G_CALLBACK(on_changed), self);
}
