#include "folds.h"

#include "widgets.h"

static char *name_of(const void *key, int number)
{
    return g_strdup_printf("fold %p %d", key, number);
}

void fold_remember(SortieSession *session, const void *key, int number, bool open)
{
    g_autofree char *name = name_of(key, number);
    g_object_set_data(G_OBJECT(session), name, open ? "open" : "shut");
}

static void remember(GtkToggleButton *toggle, GObject *session)
{
    g_object_set_data(session, g_object_get_data(G_OBJECT(toggle), "fold"),
                      gtk_toggle_button_get_active(toggle) ? "open" : "shut");
}

Fold fold_new(SortieSession *session, const void *key, int number, bool open)
{
    char *name = name_of(key, number);
    const char *left = g_object_get_data(G_OBJECT(session), name);
    GtkWidget *content = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 3);
    Fold fold = {
        g_object_new(GTK_TYPE_TOGGLE_BUTTON, "child", content, "active",
                     (gboolean)(left ? g_str_equal(left, "open") : open), "hexpand", TRUE,
                     "has-frame", FALSE, NULL),
        gtk_image_new(),
        label_new(NULL, NULL),
        label_new(NULL, "fold-detail"),
    };
    /* So that the detail gives way before the title does. */
    gtk_label_set_max_width_chars(GTK_LABEL(fold.detail), 1);
    gtk_widget_set_hexpand(fold.detail, TRUE);
    gtk_widget_add_css_class(fold.toggle, "fold");
    gtk_box_append(GTK_BOX(content), fold.arrow);
    gtk_box_append(GTK_BOX(content), fold.title);
    gtk_box_append(GTK_BOX(content), fold.detail);
    g_object_set_data_full(G_OBJECT(fold.toggle), "fold", name, g_free);
    g_signal_connect_object(fold.toggle, "toggled", G_CALLBACK(remember), session, 0);
    return fold;
}

bool fold_is_open(const Fold *fold)
{
    return gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(fold->toggle));
}

void fold_show(const Fold *fold, const char *title, const char *detail)
{
    const char *arrow = fold_is_open(fold) ? "pan-down-symbolic" : "pan-end-symbolic";
    if (g_strcmp0(arrow, gtk_image_get_icon_name(GTK_IMAGE(fold->arrow))) != 0)
        gtk_image_set_from_icon_name(GTK_IMAGE(fold->arrow), arrow);
    gtk_label_set_text(GTK_LABEL(fold->title), title);
    gtk_label_set_text(GTK_LABEL(fold->detail), detail);
    widget_set_name(fold->toggle, title);
}
