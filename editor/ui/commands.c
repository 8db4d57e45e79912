#include "commands.h"

#include <glib/gi18n.h>

typedef struct {
    const char *label;
    const char *action; /* detailed */
    const char *keys;   /* as a GtkShortcutTrigger */
} Command;

static const Command commands[] = {
    {N_("New Game"), "win.new", "<Control>n"},
    {N_("Open…"), "win.open", "<Control>o"},
    {N_("Save"), "win.save", "<Control>s"},
    {N_("Save As…"), "win.save-as", "<Control><Shift>s"},
    {N_("Close Window"), "window.close", "<Control>w"},
    {N_("Undo"), "win.undo", "<Control>z"},
    {N_("Redo"), "win.redo", "<Control><Shift>z|<Control>y"},
    {N_("Select All"), "win.select-all", "<Control>a"},
    {N_("Delete"), "win.delete", "Delete|KP_Delete"},
    {N_("Duplicate"), "win.duplicate", "<Control>d"},
    {N_("Cancel"), "win.escape", "Escape"},
    {N_("Select Tool"), "win.tool(0)", "s"},
    {N_("Place Tool"), "win.tool(1)", "i"},
    {N_("Path Tool"), "win.tool(2)", "a"},
    {N_("Wall Tool"), "win.tool(3)", "p"},
    {N_("Add Wave"), "win.add-wave", "w"},
    {N_("Snap to Grid"), "win.snap", "<Control>g"},
    {N_("Zoom In"), "win.zoom-step(1)", "<Control>plus|<Control>equal"},
    {N_("Zoom Out"), "win.zoom-step(-1)", "<Control>minus"},
    {N_("Actual Size"), "win.zoom-reset", "<Control>0"},
    {N_("Fit the Field"), "win.zoom-fit", "f"},
    {N_("Go to the Start"), "win.rewind", "Home"},
    {N_("One Tick Back"), "win.step(-1)", "comma"},
    {N_("One Tick On"), "win.step(1)", "period"},
    {N_("Run the Preview"), "win.preview", "k"},
    {N_("Play"), "win.play", "F5"},
    {N_("Stop Playing"), "win.stop", "Escape"},
};

static GtkShortcut *shortcut_of(const Command *command)
{
    g_autofree char *name = NULL;
    g_autoptr(GVariant) target = NULL;
    g_action_parse_detailed_name(command->action, &name, &target, NULL);
    GtkShortcut *shortcut = gtk_shortcut_new(gtk_shortcut_trigger_parse_string(command->keys),
                                             gtk_named_action_new(name));
    gtk_shortcut_set_arguments(shortcut, target);
    return shortcut;
}

void commands_bind(GtkWidget *window)
{
    GtkEventController *controller = gtk_shortcut_controller_new();
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++)
        gtk_shortcut_controller_add_shortcut(GTK_SHORTCUT_CONTROLLER(controller),
                                             shortcut_of(&commands[i]));
    gtk_widget_add_controller(window, controller);
}
