/* The window's size, panels and style, which are remembered between runs. */
#include "window-private.h"

#include "command-search.h"
#include "help.h"
#include "preferences.h"

#include <glib/gi18n.h>

enum { WIDTH = 1360, HEIGHT = 860, LEAST_CANVAS = 200 };

typedef enum { STYLE_DARK, STYLE_LIGHT, STYLE_SYSTEM, STYLE_COUNT } Style;

static const char *const style_words[STYLE_COUNT] = {
    [STYLE_DARK] = "dark", [STYLE_LIGHT] = "light", [STYLE_SYSTEM] = "system"};

static void apply_style(SortieWindow *self, int style)
{
    static const AdwColorScheme schemes[STYLE_COUNT] = {
        ADW_COLOR_SCHEME_FORCE_DARK, ADW_COLOR_SCHEME_FORCE_LIGHT, ADW_COLOR_SCHEME_DEFAULT};
    style = CLAMP(style, 0, STYLE_COUNT - 1);
    adw_style_manager_set_color_scheme(adw_style_manager_get_default(), schemes[style]);
    window_set_state(self, "style", g_variant_new_string(style_words[style]));
}

/* The inspector and the timeline lie at the far ends of their panes, so their dividers can be put
 * only once the panes have a size. */
static void place_divider(GtkPaned *paned, GParamSpec *changed, const char *key)
{
    GtkOrientation way = gtk_orientable_get_orientation(GTK_ORIENTABLE(paned));
    int length = gtk_widget_get_size(GTK_WIDGET(paned), way);
    int wanted = preference_get(key, 0);
    g_signal_handlers_disconnect_matched(paned, G_SIGNAL_MATCH_DATA, 0, 0, NULL, NULL, (char *)key);
    if (wanted > 0)
        gtk_paned_set_position(paned, MAX(length - wanted, LEAST_CANVAS));
}

static void remember_divider(GtkPaned *paned, const char *key)
{
    GtkOrientation way = gtk_orientable_get_orientation(GTK_ORIENTABLE(paned));
    int length = gtk_widget_get_size(GTK_WIDGET(paned), way);
    if (length > 0)
        preference_set(key, length - gtk_paned_get_position(paned));
}

void window_restore_layout(SortieWindow *self)
{
    apply_style(self, preference_get("style", STYLE_DARK));
    gtk_window_set_default_size(GTK_WINDOW(self), MAX(preference_get("width", WIDTH), 1),
                                MAX(preference_get("height", HEIGHT), 1));
    if (preference_get("maximized", false))
        gtk_window_maximize(GTK_WINDOW(self));
    gtk_paned_set_position(self->side_divider, preference_get("side", 0));
    g_signal_connect(self->inspector_divider, "notify::max-position", G_CALLBACK(place_divider),
                     "inspector");
    g_signal_connect(self->timeline_divider, "notify::max-position", G_CALLBACK(place_divider),
                     "timeline");
}

void window_remember_layout(SortieWindow *self)
{
    int width = 0;
    int height = 0;
    gtk_window_get_default_size(GTK_WINDOW(self), &width, &height);
    preference_set("width", width);
    preference_set("height", height);
    preference_set("maximized", gtk_window_is_maximized(GTK_WINDOW(self)));
    preference_set("side", gtk_paned_get_position(self->side_divider));
    remember_divider(self->inspector_divider, "inspector");
    remember_divider(self->timeline_divider, "timeline");
}

static void on_style(GSimpleAction *action, GVariant *word, gpointer self)
{
    int style = target_index(word, COUNTED(style_words));
    preference_set("style", style);
    for (GList *each = gtk_application_get_windows(gtk_window_get_application(self)); each;
         each = each->next)
        if (SORTIE_IS_WINDOW(each->data))
            apply_style(each->data, style);
}

static void on_panel(GSimpleAction *action, GVariant *name, gpointer data)
{
    SortieWindow *self = data;
    const char *panel = g_variant_get_string(name, NULL);
    GtkWidget *widget = gtk_stack_get_child_by_name(self->side, panel);
    if (widget)
        gtk_stack_set_visible_child(self->side, widget);
    else if (strcmp(panel, "canvas") == 0)
        widget = GTK_WIDGET(window_canvas(self));
    else
        widget = strcmp(panel, "timeline") == 0 ? GTK_WIDGET(self->timeline)
                                                : GTK_WIDGET(self->inspector);
    gtk_window_set_focus(GTK_WINDOW(self), NULL);
    gtk_window_set_focus_visible(GTK_WINDOW(self), TRUE);
    gtk_widget_child_focus(widget, GTK_DIR_TAB_FORWARD);
}

static void on_search(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    command_search_show(self);
}

static void on_shortcuts(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    command_shortcuts_show(self);
}

static void on_help(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    help_show();
}

static void on_about(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    adw_show_about_window(self, "application-name", g_get_application_name(), "version",
                          SORTIE_VERSION, "comments", _("A level editor for 2D arcade shooters"),
                          "license-type", GTK_LICENSE_MIT_X11, NULL);
}

static const GActionEntry actions[] = {
    {"style", on_style, "s", .state = "'dark'"},
    {"panel", on_panel, .parameter_type = "s"},
    {"search", .activate = on_search},
    {"shortcuts", .activate = on_shortcuts},
    {"help", .activate = on_help},
    {"about", .activate = on_about},
};

static const Command commands[] = {
    {N_("Help"), "win.help", "F1", ALWAYS},
    {N_("Search Commands"), "win.search", "<Control><Shift>p", ANYWHERE},
    {N_("Keyboard Shortcuts"), "win.shortcuts", "<Control>question", ALWAYS},
    {N_("Go to the Library"), "win.panel::library", "<Alt>1", ANYWHERE},
    {N_("Go to the Outline"), "win.panel::outline", "<Alt>2", ANYWHERE},
    {N_("Go to the Canvas"), "win.panel::canvas", "<Alt>3", ANYWHERE},
    {N_("Go to the Inspector"), "win.panel::inspector", "<Alt>4", ANYWHERE},
    {N_("Go to the Timeline"), "win.panel::timeline", "<Alt>5", ANYWHERE},
    {N_("Dark Style"), "win.style::dark", NULL, ALWAYS},
    {N_("Light Style"), "win.style::light", NULL, ALWAYS},
    {N_("The Desktop's Style"), "win.style::system", NULL, ALWAYS},
    {N_("About Sortie"), "win.about", NULL, ALWAYS},
};

const CommandGroup window_commands = {N_("Window"), COUNTED(commands), COUNTED(actions), NULL};
