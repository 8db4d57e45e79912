#include "window-private.h"

#include "describe.h"
#include "desktop.h"
#include "shelf.h"
#include "stock.h"
#include "welcome.h"
#include "widgets.h"

#include <glib/gi18n.h>

enum { TOAST_SECONDS = 4 };

G_DEFINE_FINAL_TYPE(SortieWindow, sortie_window, ADW_TYPE_APPLICATION_WINDOW)

static void show_title(SortieWindow *self)
{
    const Document *document = window_document(self);
    const char *path = document_path(document);
    g_autofree char *name = desktop_title(document_game(document), path);
    g_autofree char *file = path ? g_filename_display_basename(path) : g_strdup(_("Not saved yet"));
    g_autofree char *title = g_strconcat(document_is_modified(document) ? "• " : "", name, NULL);
    g_autofree char *full = g_strdup_printf("%s – %s", title, g_get_application_name());
    adw_window_title_set_title(self->title, title);
    adw_window_title_set_subtitle(self->title, file);
    adw_window_title_set_title(self->play_title, name);
    gtk_window_set_title(GTK_WINDOW(self), full);
}

static void show_history(SortieWindow *self)
{
    const History *history = document_history(window_document(self));
    const char *done = history_undo_name(history);
    const char *undone = history_redo_name(history);
    g_autofree char *undo = done ? g_strdup_printf(_("Undo %s"), done) : g_strdup(_("Undo"));
    g_autofree char *redo = undone ? g_strdup_printf(_("Redo %s"), undone) : g_strdup(_("Redo"));
    widget_set_tip(self->undo_button, undo);
    widget_set_tip(self->redo_button, redo);
    g_menu_remove_all(self->history_menu);
    menu_add(self->history_menu, undo, "win.undo", NULL);
    menu_add(self->history_menu, redo, "win.redo", NULL);
}

static void show_play_label(SortieWindow *self)
{
    int tick = preview_playhead(session_preview(self->session));
    g_autofree char *time = describe_time(tick, false);
    g_autofree char *label =
        tick > 0 ? g_strdup_printf(_("Play from %s"), time) : g_strdup(_("Play"));
    adw_button_content_set_label(self->play_label, label);
}

static void fill_recent_menu(SortieWindow *self)
{
    g_auto(GStrv) paths = shelf_recent();
    g_menu_remove_all(self->recent_menu);
    for (int i = 0; paths[i]; i++) {
        g_autofree char *name = g_filename_display_basename(paths[i]);
        menu_add(self->recent_menu, name, "win.open-path", g_variant_new_bytestring(paths[i]));
    }
    if (!paths[0])
        menu_add(self->recent_menu, _("No recent games"), "win.none", NULL);
}

static void fill_level_menu(GtkMenuButton *button, gpointer data)
{
    SortieWindow *self = data;
    const GPtrArray *levels = document_game(window_document(self))->levels;
    g_menu_remove_all(self->level_menu);
    for (int i = 0; i < (int)levels->len; i++) {
        g_autofree char *label = describe_level(levels->pdata[i], i);
        menu_add_choice(self->level_menu, label, "win.level", i);
    }
    if (!gtk_menu_button_get_menu_model(button))
        gtk_menu_button_set_menu_model(button, self->levels);
}

static void on_changed(SortieWindow *self, unsigned changes)
{
    const Document *document = window_document(self);
    if (changes & CHANGED_GAME) {
        g_autofree char *level =
            describe_level(document_level(document), document_level_index(document));
        gtk_label_set_text(self->level_label, level);
    }
    if (changes & CHANGED_FILE) {
        show_title(self);
        show_history(self);
    }
    if (changes & (CHANGED_GAME | CHANGED_FILE))
        keeper_follow(self->keeper);
    if (changes & CHANGED_REFUSAL && document_refusal(document)) {
        g_autofree char *text =
            g_strdup_printf(_("That cannot be done: %s"), document_refusal(document));
        session_notice(self->session, text);
    }
    if (changes & CHANGED_PLAYHEAD)
        show_play_label(self);
    if (changes & CHANGED_ASSETS)
        fill_recent_menu(self);
    commands_update(self);
}

static void on_notice(SortieWindow *self, const char *text)
{
    g_autofree char *markup = g_markup_escape_text(text, -1);
    AdwToast *toast = adw_toast_new(markup);
    adw_toast_set_timeout(toast, TOAST_SECONDS);
    adw_toast_overlay_add_toast(self->toasts, toast);
}

bool window_is_editing(SortieWindow *self)
{
    return g_strcmp0(gtk_stack_get_visible_child_name(self->pages), "edit") == 0;
}

static void show_welcome(SortieWindow *self)
{
    GtkWidget *welcome = g_object_new(SORTIE_TYPE_WELCOME, NULL);
    gtk_stack_add_named(self->pages, welcome, "welcome");
    gtk_stack_set_visible_child(self->pages, welcome);
    gtk_widget_grab_focus(welcome);
}

void window_show_document(SortieWindow *self)
{
    if (!window_is_playing(self))
        gtk_stack_set_visible_child_name(self->pages, "edit");
    window_focus_canvas(self);
}

void window_focus_canvas(SortieWindow *self)
{
    gtk_widget_grab_focus(GTK_WIDGET(window_canvas(self)));
}

static gboolean refocus(gpointer self)
{
    if (gtk_widget_get_visible(self))
        window_focus_canvas(self);
    return G_SOURCE_REMOVE;
}

/* GTK leaves the focus in a submenu that has closed, where no key reaches the window. */
static void on_main_menu_closed(SortieWindow *self)
{
    g_idle_add_full(G_PRIORITY_HIGH, refocus, g_object_ref(self), g_object_unref);
}

/* It is built when it is first opened, which spares the start its many widgets. */
static void ready_main_menu(GtkMenuButton *button, gpointer data)
{
    SortieWindow *self = data;
    menu_show_keys(self->main_menu);
    if (gtk_menu_button_get_menu_model(button))
        return;
    gtk_menu_button_set_menu_model(button, self->main_menu);
    g_signal_connect_object(gtk_menu_button_get_popover(button), "closed",
                            G_CALLBACK(on_main_menu_closed), self, G_CONNECT_SWAPPED);
}

static gboolean close_request(GtkWindow *window)
{
    window_remember_layout(SORTIE_WINDOW(window));
    return window_ask_to_close(SORTIE_WINDOW(window)) ||
           GTK_WINDOW_CLASS(sortie_window_parent_class)->close_request(window);
}

/* Not in dispose, since the panels use the session until they have gone. */
static void finalize(GObject *object)
{
    g_clear_weak_pointer(&SORTIE_WINDOW(object)->file_news);
    g_clear_pointer(&SORTIE_WINDOW(object)->keeper, keeper_free);
    g_clear_object(&SORTIE_WINDOW(object)->session);
    course_clear(&SORTIE_WINDOW(object)->course);
    G_OBJECT_CLASS(sortie_window_parent_class)->finalize(object);
}

static void sortie_window_class_init(SortieWindowClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = finalize;
    GTK_WINDOW_CLASS(class)->close_request = close_request;
    const GType panels[] = {SORTIE_TYPE_LIBRARY,   SORTIE_TYPE_OUTLINE,  SORTIE_TYPE_CANVAS_PANE,
                            SORTIE_TYPE_INSPECTOR, SORTIE_TYPE_TIMELINE, SORTIE_TYPE_GAME_VIEW};
    for (size_t i = 0; i < G_N_ELEMENTS(panels); i++)
        g_type_ensure(panels[i]);
    gtk_widget_class_set_template_from_resource(widget_class, "/org/sortie/Editor/window.ui");
    gtk_widget_class_bind_template_child(widget_class, SortieWindow, toasts);
    gtk_widget_class_bind_template_child(widget_class, SortieWindow, pages);
    gtk_widget_class_bind_template_child(widget_class, SortieWindow, title);
    gtk_widget_class_bind_template_child(widget_class, SortieWindow, play_title);
    gtk_widget_class_bind_template_child(widget_class, SortieWindow, level_label);
    gtk_widget_class_bind_template_child(widget_class, SortieWindow, main_menu);
    gtk_widget_class_bind_template_child(widget_class, SortieWindow, play_menu);
    gtk_widget_class_bind_template_child(widget_class, SortieWindow, level_menu);
    gtk_widget_class_bind_template_child(widget_class, SortieWindow, levels);
    gtk_widget_class_bind_template_child(widget_class, SortieWindow, recent_menu);
    gtk_widget_class_bind_template_child(widget_class, SortieWindow, history_menu);
    gtk_widget_class_bind_template_child(widget_class, SortieWindow, versions_menu);
    gtk_widget_class_bind_template_child(widget_class, SortieWindow, side_divider);
    gtk_widget_class_bind_template_child(widget_class, SortieWindow, inspector_divider);
    gtk_widget_class_bind_template_child(widget_class, SortieWindow, timeline_divider);
    gtk_widget_class_bind_template_child(widget_class, SortieWindow, side);
    gtk_widget_class_bind_template_child(widget_class, SortieWindow, play_label);
    gtk_widget_class_bind_template_child(widget_class, SortieWindow, undo_button);
    gtk_widget_class_bind_template_child(widget_class, SortieWindow, redo_button);
    gtk_widget_class_bind_template_child(widget_class, SortieWindow, library);
    gtk_widget_class_bind_template_child(widget_class, SortieWindow, outline);
    gtk_widget_class_bind_template_child(widget_class, SortieWindow, canvas_pane);
    gtk_widget_class_bind_template_child(widget_class, SortieWindow, inspector);
    gtk_widget_class_bind_template_child(widget_class, SortieWindow, timeline);
    gtk_widget_class_bind_template_child(widget_class, SortieWindow, game_view);
    gtk_widget_class_bind_template_child(widget_class, SortieWindow, level_button);
    gtk_widget_class_bind_template_child(widget_class, SortieWindow, menu_button);
}

static void sortie_window_init(SortieWindow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_menu_button_set_create_popup_func(self->level_button, fill_level_menu, self, NULL);
    gtk_menu_button_set_create_popup_func(self->menu_button, ready_main_menu, self, NULL);
    menu_show_keys(self->play_menu);
    commands_install(self);
    window_accept_files(self);
}

static Document *new_document(void)
{
    g_autoptr(GameRecord) stock = stock_load();
    return document_new(stock_new_game(stock), NULL);
}

SortieWindow *sortie_window_new(GtkApplication *application, Document *document)
{
    SortieWindow *self = g_object_new(SORTIE_TYPE_WINDOW, "application", application, NULL);
    SortieSession *session = session_new(document ? document : new_document());
    self->session = session;
    window_keep(self, NULL);
    sortie_library_bind(self->library, session);
    sortie_outline_bind(self->outline, session);
    sortie_canvas_pane_bind(self->canvas_pane, session);
    sortie_inspector_bind(self->inspector, session);
    sortie_timeline_bind(self->timeline, session);
    session_watch(session, G_CALLBACK(on_changed), self);
    g_signal_connect_object(session, "notice", G_CALLBACK(on_notice), self, G_CONNECT_SWAPPED);
    g_signal_connect_swapped(self->game_view, "notice", G_CALLBACK(on_notice), self);
    show_title(self);
    window_restore_layout(self);
    if (document)
        window_focus_canvas(self);
    else
        show_welcome(self);
    return self;
}
