#include "welcome.h"

#include "desktop.h"
#include "shelf.h"
#include "thumbnail.h"
#include "widgets.h"

#include <glib/gi18n.h>

#define OPEN_COPY "win.open-copy"

enum { PICTURE_WIDTH = 176, PICTURE_HEIGHT = 110, MOST_RECENT_SHOWN = 6 };

struct _SortieWelcome {
    AdwBin parent;
    GtkWidget *empty_game, *recent_part;
    GtkFlowBox *recent, *starters, *examples;
};

G_DEFINE_FINAL_TYPE(SortieWelcome, sortie_welcome, ADW_TYPE_BIN)

static void on_thumbnail(gpointer card, const Thumbnail *thumbnail)
{
    if (!thumbnail->game)
        return;
    bool shipped = g_str_equal(gtk_actionable_get_action_name(card), OPEN_COPY);
    g_autofree char *given = desktop_title(thumbnail->game, thumbnail->path);
    const char *title = shipped ? stock_text(given) : given;
    gtk_picture_set_paintable(g_object_get_data(card, "picture"),
                              GDK_PAINTABLE(thumbnail->picture));
    gtk_label_set_text(g_object_get_data(card, "title"), title);
    widget_set_name(card, title);
    if (shipped)
        widget_set_tip(card, stock_text(thumbnail->game->info));
}

static GtkWidget *card_new(const char *path, const char *action, int scale)
{
    g_autofree char *name = g_filename_display_basename(path);
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    GtkWidget *picture = g_object_new(GTK_TYPE_PICTURE, "content-fit", GTK_CONTENT_FIT_COVER, NULL);
    GtkWidget *frame = g_object_new(GTK_TYPE_OVERLAY, "width-request", PICTURE_WIDTH,
                                    "height-request", PICTURE_HEIGHT, NULL);
    GtkWidget *title = label_new(name, NULL);
    GtkWidget *card =
        g_object_new(GTK_TYPE_BUTTON, "child", box, "overflow", GTK_OVERFLOW_HIDDEN, NULL);
    gtk_overlay_add_overlay(GTK_OVERLAY(frame), picture);
    gtk_label_set_max_width_chars(GTK_LABEL(title), 1);
    gtk_box_append(GTK_BOX(box), frame);
    gtk_box_append(GTK_BOX(box), title);
    gtk_widget_add_css_class(card, "game-card");
    g_object_set_data(G_OBJECT(card), "picture", picture);
    g_object_set_data(G_OBJECT(card), "title", title);
    gtk_actionable_set_action_target(GTK_ACTIONABLE(card), "^ay", path);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(card), action);
    thumbnail_request(card, path, PICTURE_WIDTH * scale, PICTURE_HEIGHT * scale, on_thumbnail);
    return card;
}

static GtkWidget *add_card(GtkFlowBox *cards, const char *path, const char *action)
{
    GtkWidget *card = card_new(path, action, gtk_widget_get_scale_factor(GTK_WIDGET(cards)));
    gtk_flow_box_append(cards, card);
    gtk_widget_set_focusable(gtk_widget_get_parent(card), FALSE);
    return card;
}

static void add_shipped(GtkFlowBox *cards, const char *part)
{
    g_auto(GStrv) paths = shelf_shipped(part);
    for (int i = 0; paths[i]; i++)
        add_card(cards, paths[i], OPEN_COPY);
}

static void fill(SortieWelcome *self)
{
    g_auto(GStrv) recent = shelf_recent();
    for (int i = 0; i < MOST_RECENT_SHOWN && recent[i]; i++) {
        g_autofree char *name = g_filename_display_name(recent[i]);
        widget_set_tip(add_card(self->recent, recent[i], "win.open-path"), name);
    }
    gtk_widget_set_visible(self->recent_part, recent[0] != NULL);
    add_shipped(self->starters, "starters");
    add_shipped(self->examples, "games");
}

static gboolean grab_focus(GtkWidget *self)
{
    return gtk_widget_grab_focus(SORTIE_WELCOME(self)->empty_game);
}

static void sortie_welcome_class_init(SortieWelcomeClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    widget_class->grab_focus = grab_focus;
    gtk_widget_class_set_template_from_resource(widget_class, "/org/sortie/Editor/welcome.ui");
    gtk_widget_class_bind_template_child(widget_class, SortieWelcome, empty_game);
    gtk_widget_class_bind_template_child(widget_class, SortieWelcome, recent_part);
    gtk_widget_class_bind_template_child(widget_class, SortieWelcome, recent);
    gtk_widget_class_bind_template_child(widget_class, SortieWelcome, starters);
    gtk_widget_class_bind_template_child(widget_class, SortieWelcome, examples);
}

static void sortie_welcome_init(SortieWelcome *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    fill(self);
}
