#include "problem-list.h"

#include "widgets.h"

#include <glib/gi18n.h>

enum { LIST_HEIGHT = 360, MESSAGE_CHARACTERS = 60 };

struct _SortieProblemList {
    AdwBin parent;
    SortieSession *session;
    GtkMenuButton *button;
    GtkListBox *list;
};

G_DEFINE_FINAL_TYPE(SortieProblemList, sortie_problem_list, ADW_TYPE_BIN)

/* With its level, where there are several. */
static char *describe_problem(const Problem *problem, guint levels)
{
    if (levels == 1 || !g_str_has_prefix(problem->where, "/levels/"))
        return g_strdup(problem->message);
    guint64 index = g_ascii_strtoull(problem->where + strlen("/levels/"), NULL, 10);
    return g_strdup_printf(_("Level %d: %s"), (int)index + 1, problem->message);
}

static GtkWidget *row_new(const Problem *problem, guint levels)
{
    bool error = problem->severity == SEVERITY_ERROR;
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8);
    GtkWidget *icon =
        gtk_image_new_from_icon_name(error ? "dialog-error-symbolic" : "dialog-warning-symbolic");
    gtk_widget_add_css_class(icon, error ? "error" : "warning");
    gtk_box_append(GTK_BOX(box), icon);
    g_autofree char *text = describe_problem(problem, levels);
    gtk_box_append(GTK_BOX(box), g_object_new(GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "xalign",
                                              0.0, "max-width-chars", MESSAGE_CHARACTERS, NULL));
    g_object_set_data(G_OBJECT(box), "record", GUINT_TO_POINTER(problem->record));
    return box;
}

static void fill(SortieProblemList *self)
{
    const Problems *problems = audit_problems(session_audit(self->session));
    list_box_clear(self->list);
    for (guint i = 0; i < problems->list->len; i++)
        gtk_list_box_append(self->list,
                            row_new(problems->list->pdata[i],
                                    document_game(session_document(self->session))->levels->len));
}

static void on_changed(SortieProblemList *self, unsigned changes)
{
    if (!(changes & CHANGED_PROBLEMS))
        return;
    const Problems *problems = audit_problems(session_audit(self->session));
    guint count = (guint)(problems->errors + problems->warnings);
    g_autofree char *label = g_strdup_printf(ngettext("%u problem", "%u problems", count), count);
    gtk_menu_button_set_label(self->button, label);
    widget_set_class(GTK_WIDGET(self), "error", problems->errors > 0);
    widget_set_class(GTK_WIDGET(self), "warning", problems->errors == 0);
    gtk_widget_set_visible(GTK_WIDGET(self), count > 0);
}

static void on_activated(SortieProblemList *self, GtkListBoxRow *row)
{
    gpointer record = g_object_get_data(G_OBJECT(gtk_list_box_row_get_child(row)), "record");
    Document *document = session_document(self->session);
    gtk_menu_button_popdown(self->button);
    document_reveal(document, GPOINTER_TO_UINT(record));
    int start =
        preview_wave_start(session_preview(self->session), document_selection(document)->wave);
    session_seek(self->session, start == NEVER ? 0 : start);
}

static void sortie_problem_list_class_init(SortieProblemListClass *class)
{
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
    g_signal_connect_swapped(gtk_menu_button_get_popover(self->button), "show", G_CALLBACK(fill),
                             self);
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
    on_changed(self, CHANGED_PROBLEMS);
    if (gtk_widget_get_visible(GTK_WIDGET(self)))
        gtk_menu_button_popup(self->button);
    else
        session_notice(self->session, _("No problems were found"));
}
