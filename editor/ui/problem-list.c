#include "problem-list.h"

#include "widgets.h"

#include <glib/gi18n.h>

enum { QUIET_MILLISECONDS = 200, LIST_HEIGHT = 360, MESSAGE_CHARACTERS = 60 };

struct _SortieProblemList {
    AdwBin parent;
    SortieSession *session;
    Problems *problems;
    guint timer;
    GtkMenuButton *button;
    GtkListBox *list;
};

G_DEFINE_FINAL_TYPE(SortieProblemList, sortie_problem_list, ADW_TYPE_BIN)

static GtkWidget *row_new(const Problem *problem)
{
    bool error = problem->severity == SEVERITY_ERROR;
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8);
    GtkWidget *icon =
        gtk_image_new_from_icon_name(error ? "dialog-error-symbolic" : "dialog-warning-symbolic");
    gtk_widget_add_css_class(icon, error ? "error" : "warning");
    gtk_box_append(GTK_BOX(box), icon);
    gtk_box_append(GTK_BOX(box),
                   g_object_new(GTK_TYPE_LABEL, "label", problem->message, "wrap", TRUE, "xalign",
                                0.0, "max-width-chars", MESSAGE_CHARACTERS, NULL));
    return box;
}

static void check(SortieProblemList *self)
{
    g_clear_handle_id(&self->timer, g_source_remove);
    g_clear_pointer(&self->problems, problems_free);
    self->problems = problems_new();
    game_check(document_game(session_document(self->session)), session_assets(self->session),
               self->problems);
    for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index(self->list, 0));)
        gtk_list_box_remove(self->list, GTK_WIDGET(row));
    for (guint i = 0; i < self->problems->list->len; i++)
        gtk_list_box_append(self->list, row_new(self->problems->list->pdata[i]));
    guint count = (guint)(self->problems->errors + self->problems->warnings);
    g_autofree char *label = g_strdup_printf(ngettext("%u problem", "%u problems", count), count);
    gtk_menu_button_set_label(self->button, label);
    widget_set_class(GTK_WIDGET(self), "error", self->problems->errors > 0);
    widget_set_class(GTK_WIDGET(self), "warning", self->problems->errors == 0);
    gtk_widget_set_visible(GTK_WIDGET(self), count > 0);
}

static void on_quiet(gpointer self)
{
    ((SortieProblemList *)self)->timer = 0;
    check(self);
}

static void on_changed(SortieProblemList *self, unsigned changes)
{
    if (!(changes & (CHANGED_GAME | CHANGED_ASSETS)))
        return;
    g_clear_handle_id(&self->timer, g_source_remove);
    self->timer = g_timeout_add_once(QUIET_MILLISECONDS, on_quiet, self);
}

static void on_activated(SortieProblemList *self, GtkListBoxRow *row)
{
    const Problem *problem = self->problems->list->pdata[gtk_list_box_row_get_index(row)];
    gtk_menu_button_popdown(self->button);
    document_reveal(session_document(self->session), problem->record);
}

static void dispose(GObject *object)
{
    SortieProblemList *self = SORTIE_PROBLEM_LIST(object);
    g_clear_handle_id(&self->timer, g_source_remove);
    g_clear_pointer(&self->problems, problems_free);
    G_OBJECT_CLASS(sortie_problem_list_parent_class)->dispose(object);
}

static void sortie_problem_list_class_init(SortieProblemListClass *class)
{
    G_OBJECT_CLASS(class)->dispose = dispose;
}

static void sortie_problem_list_init(SortieProblemList *self)
{
    self->list = g_object_new(GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);
    gtk_widget_add_css_class(GTK_WIDGET(self->list), "navigation-sidebar");
    g_signal_connect_swapped(self->list, "row-activated", G_CALLBACK(on_activated), self);
    GtkWidget *scroller =
        g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", self->list, "hscrollbar-policy",
                     GTK_POLICY_NEVER, "propagate-natural-height", TRUE, "propagate-natural-width",
                     TRUE, "max-content-height", LIST_HEIGHT, NULL);
    self->button = g_object_new(GTK_TYPE_MENU_BUTTON, "direction", GTK_ARROW_UP, "popover",
                                g_object_new(GTK_TYPE_POPOVER, "child", scroller, NULL), NULL);
    adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(self->button));
    gtk_widget_set_visible(GTK_WIDGET(self), FALSE);
}

void sortie_problem_list_bind(SortieProblemList *self, SortieSession *session)
{
    self->session = session;
    session_watch(session, G_CALLBACK(on_changed), self);
}

void sortie_problem_list_open(SortieProblemList *self)
{
    check(self);
    gtk_menu_button_popup(self->button);
}
