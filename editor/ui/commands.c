#include "window-private.h"

const CommandGroup *const command_groups[] = {
    &file_commands, &save_commands,      &recovery_commands, &export_commands, &game_commands,
    &edit_commands, &clipboard_commands, &arrange_commands,  &line_commands,   &canvas_commands,
    &list_commands, &time_commands,      &play_commands,     &window_commands, NULL};

int target_index(GVariant *target, const char *const *words, int count)
{
    for (int i = 0; i < count; i++)
        if (g_str_equal(words[i], g_variant_get_string(target, NULL)))
            return i;
    return 0;
}

bool command_run(const Command *command, SortieWindow *window)
{
    g_autofree char *name = NULL;
    g_autoptr(GVariant) target = NULL;
    g_action_parse_detailed_name(command->action, &name, &target, NULL);
    g_autoptr(GtkShortcutAction) action = gtk_named_action_new(name);
    return gtk_shortcut_action_activate(action, 0, GTK_WIDGET(window), target);
}

static bool is_in_scope(const Command *command, SortieWindow *window)
{
    if (command->scope == ALWAYS)
        return true;
    if (window_is_playing(window))
        return command->scope == ALSO_IN_PLAY || command->scope == ONLY_IN_PLAY;
    if (!window_is_editing(window))
        return false;
    /* An entry lets some of its own keys through, such as Ctrl+A when it is empty. */
    GtkWidget *focus = gtk_root_get_focus(GTK_ROOT(window));
    if (command->scope == NOT_IN_TEXT)
        return !GTK_IS_EDITABLE(focus) && !GTK_IS_TEXT_VIEW(focus);
    return command->scope != ONLY_IN_PLAY;
}

static gboolean on_keys(GtkWidget *widget, GVariant *unused, gpointer command)
{
    SortieWindow *window = SORTIE_WINDOW(gtk_widget_get_root(widget));
    return is_in_scope(command, window) && command_run(command, window);
}

static void add_keys(GtkShortcutController *controller, const Command *command, bool with_control)
{
    if (!command->keys || (strstr(command->keys, "<Control>") != NULL) != with_control)
        return;
    gtk_shortcut_controller_add_shortcut(
        controller, gtk_shortcut_new(gtk_shortcut_trigger_parse_string(command->keys),
                                     gtk_callback_action_new(on_keys, (gpointer)command, NULL)));
}

/* With `only`, just the commands that have those keys. */
static void bind_keys(GtkWidget *widget, const char *only)
{
    GtkEventController *controller = gtk_shortcut_controller_new();
    /* Those with Ctrl go first, since GTK 4.8 on Wayland takes Ctrl+F5 to match a plain F5 too. */
    for (int pass = 0; pass < 2; pass++)
        for (const CommandGroup *const *group = command_groups; *group; group++)
            for (int i = 0; i < (*group)->command_count; i++)
                if (!only || g_strcmp0((*group)->commands[i].keys, only) == 0)
                    add_keys(GTK_SHORTCUT_CONTROLLER(controller), &(*group)->commands[i],
                             pass == 0);
    gtk_widget_add_controller(widget, controller);
}

void commands_install(SortieWindow *window)
{
    for (const CommandGroup *const *group = command_groups; *group; group++)
        g_action_map_add_action_entries(G_ACTION_MAP(window), (*group)->actions,
                                        (*group)->action_count, window);
    bind_keys(GTK_WIDGET(window), NULL);
    /* Or a notice that happens to be showing would take it on its way up. */
    bind_keys(GTK_WIDGET(window->pages), "Escape");
}

void commands_update(SortieWindow *window)
{
    for (const CommandGroup *const *group = command_groups; *group; group++)
        if ((*group)->update)
            (*group)->update(window);
}

char *command_first_keys(const Command *command)
{
    return command->keys ? g_strndup(command->keys, strcspn(command->keys, "|")) : NULL;
}

static char *keys_of_item(GMenuModel *menu, int index)
{
    g_autofree char *name = NULL;
    if (!g_menu_model_get_item_attribute(menu, index, G_MENU_ATTRIBUTE_ACTION, "s", &name))
        return NULL;
    g_autoptr(GVariant) target =
        g_menu_model_get_item_attribute_value(menu, index, G_MENU_ATTRIBUTE_TARGET, NULL);
    g_autofree char *action = g_action_print_detailed_name(name, target);
    for (const CommandGroup *const *group = command_groups; *group; group++)
        for (int i = 0; i < (*group)->command_count; i++)
            if (g_str_equal((*group)->commands[i].action, action))
                return command_first_keys(&(*group)->commands[i]);
    return NULL;
}

void menu_show_keys(GMenuModel *menu)
{
    for (int i = 0; i < g_menu_model_get_n_items(menu); i++) {
        g_autoptr(GMenuLinkIter) links = g_menu_model_iterate_item_links(menu, i);
        while (g_menu_link_iter_next(links)) {
            g_autoptr(GMenuModel) within = g_menu_link_iter_get_value(links);
            menu_show_keys(within);
        }
        g_autofree char *keys = keys_of_item(menu, i);
        if (!keys || g_menu_model_get_item_attribute(menu, i, "accel", "s", NULL))
            continue;
        g_autoptr(GMenuItem) item = g_menu_item_new_from_model(menu, i);
        g_menu_item_set_attribute(item, "accel", "s", keys);
        g_menu_remove(G_MENU(menu), i);
        g_menu_insert_item(G_MENU(menu), i, item);
    }
}

static GSimpleAction *action_of(SortieWindow *self, const char *name)
{
    return G_SIMPLE_ACTION(g_action_map_lookup_action(G_ACTION_MAP(self), name));
}

void window_enable(SortieWindow *self, const char *action, bool enabled)
{
    g_simple_action_set_enabled(action_of(self, action), enabled);
}

void window_set_state(SortieWindow *self, const char *action, GVariant *state)
{
    g_simple_action_set_state(action_of(self, action), state);
}
