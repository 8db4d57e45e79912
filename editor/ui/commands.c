#include "commands.h"

#include <glib/gi18n.h>

typedef struct {
    const char *label;
    const char *action; /* detailed */
    const char *keys;   /* as a GtkShortcutTrigger */
    enum { ANYWHERE, NOT_IN_TEXT } where;
} Command;

static const Command commands[] = {
    {N_("New Game"), "win.new", "<Control>n", ANYWHERE},
    {N_("Open…"), "win.open", "<Control>o", ANYWHERE},
    {N_("Save"), "win.save", "<Control>s", ANYWHERE},
    {N_("Save As…"), "win.save-as", "<Control><Shift>s", ANYWHERE},
    {N_("Close Window"), "window.close", "<Control>w", ANYWHERE},
    {N_("Undo"), "win.undo", "<Control>z", ANYWHERE},
    {N_("Redo"), "win.redo", "<Control><Shift>z|<Control>y", ANYWHERE},
    {N_("Select All"), "win.select-all", "<Control>a", NOT_IN_TEXT},
    {N_("Delete"), "win.delete", "Delete|KP_Delete", NOT_IN_TEXT},
    {N_("Duplicate"), "win.duplicate", "<Control>d", NOT_IN_TEXT},
    {N_("Cancel"), "win.escape", "Escape", ANYWHERE},
    {N_("Select Tool"), "win.tool(0)", "s", NOT_IN_TEXT},
    {N_("Place Tool"), "win.tool(1)", "i", NOT_IN_TEXT},
    {N_("Path Tool"), "win.tool(2)", "a", NOT_IN_TEXT},
    {N_("Wall Tool"), "win.tool(3)", "p", NOT_IN_TEXT},
    {N_("Add Wave"), "win.add-wave", "w", NOT_IN_TEXT},
    {N_("Snap to Grid"), "win.snap", "<Control>g", ANYWHERE},
    {N_("Zoom In"), "win.zoom-step(1)", "<Control>plus|<Control>equal", ANYWHERE},
    {N_("Zoom Out"), "win.zoom-step(-1)", "<Control>minus", ANYWHERE},
    {N_("Actual Size"), "win.zoom-reset", "<Control>0", ANYWHERE},
    {N_("Fit the Field"), "win.zoom-fit", "f", NOT_IN_TEXT},
    {N_("Go to the Start"), "win.rewind", "Home", NOT_IN_TEXT},
    {N_("One Tick Back"), "win.step(-1)", "comma", NOT_IN_TEXT},
    {N_("One Tick On"), "win.step(1)", "period", NOT_IN_TEXT},
    {N_("Run the Preview"), "win.preview", "k", NOT_IN_TEXT},
    {N_("Play"), "win.play", "F5", ANYWHERE},
    {N_("Stop Playing"), "win.stop", "Escape", ANYWHERE},
};

/* An entry lets some of its own keys through, such as Ctrl+A when it is empty. */
static gboolean on_keys(GtkWidget *window, GVariant *unused, gpointer data)
{
    const Command *command = data;
    GtkWidget *focus = gtk_root_get_focus(GTK_ROOT(window));
    if (command->where == NOT_IN_TEXT && (GTK_IS_EDITABLE(focus) || GTK_IS_TEXT_VIEW(focus)))
        return FALSE;
    g_autofree char *name = NULL;
    g_autoptr(GVariant) target = NULL;
    g_action_parse_detailed_name(command->action, &name, &target, NULL);
    g_autoptr(GtkShortcutAction) action = gtk_named_action_new(name);
    return gtk_shortcut_action_activate(action, 0, window, target);
}

static GtkShortcut *shortcut_of(const Command *command)
{
    return gtk_shortcut_new(gtk_shortcut_trigger_parse_string(command->keys),
                            gtk_callback_action_new(on_keys, (gpointer)command, NULL));
}

void commands_bind(GtkWidget *window)
{
    GtkEventController *controller = gtk_shortcut_controller_new();
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++)
        gtk_shortcut_controller_add_shortcut(GTK_SHORTCUT_CONTROLLER(controller),
                                             shortcut_of(&commands[i]));
    gtk_widget_add_controller(window, controller);
}
