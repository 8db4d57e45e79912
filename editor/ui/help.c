#include "help.h"

#include "help-page.h"
#include "help-text.h"
#include "widgets.h"

#include <glib/gi18n.h>

#define CONTENTS "README.md"
#define FIRST_PAGE "tutorial.md"

typedef struct {
    char *page;
    double scroll;
} Visit;

struct _SortieHelp {
    AdwWindow parent;
    char *page;
    GArray *trail; /* the Visits that Back returns to */
    char *link;    /* the one to follow, once its label has finished with it */
    char *anchor;  /* to scroll to once the page is laid out; or NULL, for `scroll` */
    double scroll;

    GtkLabel *language;
    GtkEditable *search;
    GtkListBox *list;
    GtkWidget *viewport;
    GtkAdjustment *adjustment;
    AdwClamp *sheet;
};

G_DEFINE_FINAL_TYPE(SortieHelp, sortie_help, ADW_TYPE_WINDOW)

/* Pages */

static gboolean scroll_when_laid_out(GtkWidget *page, GdkFrameClock *clock, gpointer data)
{
    SortieHelp *self = data;
    if (gtk_widget_get_height(page) == 0)
        return G_SOURCE_CONTINUE;
    GtkWidget *heading = self->anchor ? help_page_find(page, self->anchor) : NULL;
    graphene_rect_t box;
    if (heading && gtk_widget_compute_bounds(heading, page, &box))
        self->scroll = box.origin.y;
    gtk_adjustment_set_value(self->adjustment, self->scroll);
    return G_SOURCE_REMOVE;
}

static const char *link_of(GtkListBoxRow *row)
{
    return g_object_get_data(G_OBJECT(row), "link");
}

static void select_link(SortieHelp *self, const char *link)
{
    GtkListBoxRow *row = NULL;
    for (int i = 0; (row = gtk_list_box_get_row_at_index(self->list, i)); i++)
        if (g_strcmp0(link_of(row), link) == 0)
            break;
    if (row)
        gtk_list_box_select_row(self->list, row);
}

static gboolean on_link(SortieHelp *self, const char *link);

static GtkWidget *page_new(SortieHelp *self)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GPtrArray) blocks = help_read(self->page, &error);
    if (blocks)
        return help_page_new(blocks, G_CALLBACK(on_link), self);
    g_autofree char *cause = g_markup_escape_text(error->message, -1);
    return g_object_new(ADW_TYPE_STATUS_PAGE, "title", _("This page of the manual is missing"),
                        "description", cause, NULL);
}

static void show(SortieHelp *self, const char *page, const char *anchor, double scroll)
{
    gtk_widget_grab_focus(self->viewport);
    if (g_strcmp0(page, self->page) != 0) {
        g_free(self->page);
        self->page = g_strdup(page);
        adw_clamp_set_child(self->sheet, page_new(self));
        gtk_adjustment_set_value(self->adjustment, 0);
    }
    g_free(self->anchor);
    self->anchor = g_strdup(anchor);
    self->scroll = scroll;
    gtk_widget_add_tick_callback(adw_clamp_get_child(self->sheet), scroll_when_laid_out, self,
                                 NULL);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "help.back", self->trail->len > 0);
    select_link(self, page);
}

static void follow(SortieHelp *self, const char *link)
{
    g_auto(GStrv) parts = g_strsplit(link, "#", 2);
    Visit here = {g_strdup(self->page), gtk_adjustment_get_value(self->adjustment)};
    g_array_append_val(self->trail, here);
    show(self, *parts[0] ? parts[0] : here.page, parts[1], 0);
}

static gboolean follow_link(GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
    SortieHelp *self = SORTIE_HELP(widget);
    g_autofree char *link = g_steal_pointer(&self->link);
    if (link)
        follow(self, link);
    return G_SOURCE_REMOVE;
}

/* A web address is left to GTK. The label still uses its link after this, so it must not go yet. */
static gboolean on_link(SortieHelp *self, const char *link)
{
    if (g_uri_peek_scheme(link) || !*link)
        return FALSE;
    g_free(self->link);
    self->link = g_strdup(link);
    gtk_widget_add_tick_callback(GTK_WIDGET(self), follow_link, NULL, NULL);
    return TRUE;
}

static void on_back(GtkWidget *widget, const char *action, GVariant *parameter)
{
    SortieHelp *self = SORTIE_HELP(widget);
    Visit *last = &g_array_index(self->trail, Visit, self->trail->len - 1);
    g_autofree char *page = g_steal_pointer(&last->page);
    double scroll = last->scroll;
    g_array_set_size(self->trail, self->trail->len - 1);
    show(self, page, NULL, scroll);
}

/* The list at the side */

static void add_row(SortieHelp *self, GtkWidget *child, const char *link)
{
    GtkWidget *row =
        g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", child, "activatable", link != NULL,
                     "selectable", link != NULL, "focusable", link != NULL, NULL);
    g_object_set_data_full(G_OBJECT(row), "link", g_strdup(link), g_free);
    gtk_list_box_append(self->list, row);
}

/* Each section of the page in which one block has all the words. */
static void add_matches(SortieHelp *self, const HelpBlock *entry, const char *words)
{
    g_autoptr(GPtrArray) blocks = help_read(entry->target, NULL);
    const HelpBlock *heading = NULL;
    bool titled = false;
    for (guint i = 0; blocks && i < blocks->len; i++) {
        const HelpBlock *block = blocks->pdata[i];
        if (block->kind == HELP_HEADING)
            heading = block;
        if (!heading || !g_str_match_string(words, block->plain->str, FALSE))
            continue;
        if (!titled)
            add_row(self, label_new(entry->plain->str, "section-title"), NULL);
        g_autofree char *link = g_strconcat(entry->target, "#", heading->target, NULL);
        add_row(self, label_new(heading->plain->str, NULL), link);
        titled = true;
        heading = NULL;
    }
}

static void fill_list(SortieHelp *self)
{
    const char *words = gtk_editable_get_text(self->search);
    g_autoptr(GPtrArray) contents = help_read(CONTENTS, NULL);
    list_box_clear(self->list);
    for (guint i = 0; contents && i < contents->len; i++) {
        const HelpBlock *entry = contents->pdata[i];
        if (entry->bullet && entry->target && *words)
            add_matches(self, entry, words);
        else if (entry->bullet)
            add_row(self, label_new(entry->plain->str, NULL), entry->target);
        else if (entry->kind == HELP_HEADING && entry->depth > 1 && !*words)
            add_row(self, label_new(entry->plain->str, "section-title"), NULL);
    }
    select_link(self, self->page);
}

static void on_row(SortieHelp *self, GtkListBoxRow *row)
{
    follow(self, link_of(row));
}

/* The first row is a title. */
static void on_search_entered(SortieHelp *self)
{
    fill_list(self);
    GtkListBoxRow *row = gtk_list_box_get_row_at_index(self->list, 1);
    if (row)
        gtk_widget_activate(GTK_WIDGET(row));
}

static void on_find(GtkWidget *widget, const char *action, GVariant *parameter)
{
    gtk_widget_grab_focus(GTK_WIDGET(SORTIE_HELP(widget)->search));
}

static void on_search_stopped(SortieHelp *self)
{
    gtk_editable_set_text(self->search, "");
    gtk_widget_grab_focus(self->viewport);
}

/* The window */

static void clear_visit(gpointer visit)
{
    g_free(((Visit *)visit)->page);
}

static void finalize(GObject *object)
{
    SortieHelp *self = SORTIE_HELP(object);
    g_array_unref(self->trail);
    g_free(self->page);
    g_free(self->link);
    g_free(self->anchor);
    G_OBJECT_CLASS(sortie_help_parent_class)->finalize(object);
}

static void sortie_help_class_init(SortieHelpClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = finalize;
    gtk_widget_class_set_template_from_resource(widget_class, "/org/sortie/Editor/help.ui");
    gtk_widget_class_bind_template_child(widget_class, SortieHelp, language);
    gtk_widget_class_bind_template_child(widget_class, SortieHelp, search);
    gtk_widget_class_bind_template_child(widget_class, SortieHelp, list);
    gtk_widget_class_bind_template_child(widget_class, SortieHelp, viewport);
    gtk_widget_class_bind_template_child(widget_class, SortieHelp, adjustment);
    gtk_widget_class_bind_template_child(widget_class, SortieHelp, sheet);
    gtk_widget_class_bind_template_callback(widget_class, fill_list);
    gtk_widget_class_bind_template_callback(widget_class, on_row);
    gtk_widget_class_bind_template_callback(widget_class, on_search_entered);
    gtk_widget_class_bind_template_callback(widget_class, on_search_stopped);
    gtk_widget_class_install_action(widget_class, "help.back", NULL, on_back);
    gtk_widget_class_install_action(widget_class, "help.find", NULL, on_find);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Left, GDK_ALT_MASK, "help.back",
                                        NULL);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_f, GDK_CONTROL_MASK, "help.find",
                                        NULL);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_w, GDK_CONTROL_MASK, "window.close",
                                        NULL);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void sortie_help_init(SortieHelp *self)
{
    self->trail = g_array_new(FALSE, FALSE, sizeof(Visit));
    g_array_set_clear_func(self->trail, clear_visit);
    gtk_widget_init_template(GTK_WIDGET(self));
    const char *remark = N_("The manual is in English only");
    if (strcmp(_(remark), remark) != 0)
        gtk_label_set_text(self->language, _(remark));
    fill_list(self);
    show(self, FIRST_PAGE, NULL, 0);
}

void help_show(void)
{
    static GtkWindow *window;
    if (!window) {
        window = g_object_new(SORTIE_TYPE_HELP, NULL);
        /* In a group of its own, it can be read while the editor shows a dialog. */
        g_autoptr(GtkWindowGroup) group = gtk_window_group_new();
        gtk_window_group_add_window(group, window);
    }
    gtk_window_present(window);
}
