/* Volumes and keys. */
#include "cards.h"
#include "info-card.h"

#include <glib/gi18n.h>

static const char *const CONTROL_NAMES[CONTROL_COUNT] = {
    N_("Left"),      N_("Right"),      N_("Up"),   N_("Down"),
    N_("Spin left"), N_("Spin right"), N_("Fire"), N_("Special"),
};

enum { SLOT_COUNT = CONTROL_COUNT * KEY_SETS };

typedef struct {
    SortieGameView *view;
    GtkRange *effects, *music;
    GtkWidget *slots[SLOT_COUNT];
    int waiting; /* the slot that takes the next key, or NONE */
} Panel;

static void show_keys(Panel *panel, int waiting)
{
    const Bindings *bindings = &sortie_game_view_get_settings(panel->view)->bindings;
    panel->waiting = waiting;
    for (int slot = 0; slot < SLOT_COUNT; slot++) {
        g_autofree char *name = key_name(bindings->keys[slot / KEY_SETS][slot % KEY_SETS]);
        gtk_button_set_label(GTK_BUTTON(panel->slots[slot]),
                             slot == waiting ? _("Press a key") : name);
        gtk_widget_set_css_classes(
            panel->slots[slot], (const char *[]){"key", slot == waiting ? "waiting" : NULL, NULL});
    }
}

static void on_slot(GtkWidget *button, Panel *panel)
{
    for (int slot = 0; slot < SLOT_COUNT; slot++)
        if (panel->slots[slot] == button)
            show_keys(panel, slot == panel->waiting ? NONE : slot);
}

/* While one of these is held, the other keys are the window's shortcuts and cannot play. */
static bool begins_shortcuts(guint keyval)
{
    return keyval == GDK_KEY_Control_L || keyval == GDK_KEY_Control_R ||
           (keyval >= GDK_KEY_Meta_L && keyval <= GDK_KEY_Hyper_R);
}

static bool on_key(SortieCard *card, guint keyval, guint code)
{
    Panel *panel = g_object_get_data(G_OBJECT(card), "panel");
    if (panel->waiting == NONE)
        return false;
    if (begins_shortcuts(keyval))
        return true;
    Bindings bindings = sortie_game_view_get_settings(panel->view)->bindings;
    bindings_set(&bindings, (Control)(panel->waiting / KEY_SETS), panel->waiting % KEY_SETS,
                 keyval == GDK_KEY_BackSpace ? KEY_NONE : code);
    if (keyval != GDK_KEY_Escape)
        sortie_game_view_set_bindings(panel->view, &bindings);
    show_keys(panel, NONE);
    return true;
}

static void on_reset(Panel *panel)
{
    sortie_game_view_set_bindings(panel->view, &DEFAULT_BINDINGS);
    show_keys(panel, NONE);
}

static void on_volume(Panel *panel)
{
    sortie_game_view_set_volumes(panel->view,
                                 (Volumes){gtk_range_get_value(panel->effects) / 100,
                                           gtk_range_get_value(panel->music) / 100, false});
}

static GtkRange *add_slider(Panel *panel, GtkGrid *grid, int row, const char *name, double volume)
{
    GtkWidget *slider = gtk_scale_new_with_range(GTK_ORIENTATION_HORIZONTAL, 0, 100, 5);
    gtk_range_set_value(GTK_RANGE(slider), volume * 100);
    gtk_accessible_update_property(GTK_ACCESSIBLE(slider), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
    g_signal_connect_swapped(slider, "value-changed", G_CALLBACK(on_volume), panel);
    gtk_grid_attach(grid, card_cell(name, NULL, 0), 0, row, 1, 1);
    gtk_grid_attach(grid, slider, 1, row, KEY_SETS, 1);
    return GTK_RANGE(slider);
}

static void add_keys(Panel *panel, GtkGrid *grid, int row)
{
    for (int slot = 0; slot < SLOT_COUNT; slot++) {
        const char *name = _(CONTROL_NAMES[slot / KEY_SETS]);
        GtkWidget *button = panel->slots[slot] = gtk_button_new();
        gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                       name, -1);
        g_signal_connect(button, "clicked", G_CALLBACK(on_slot), panel);
        if (slot % KEY_SETS == 0)
            gtk_grid_attach(grid, card_cell(name, NULL, 0), 0, row + slot / KEY_SETS, 1, 1);
        gtk_grid_attach(grid, button, 1 + slot % KEY_SETS, row + slot / KEY_SETS, 1, 1);
    }
    GtkWidget *reset = gtk_button_new_with_label(_("Reset Keys"));
    gtk_widget_add_css_class(reset, "key");
    g_signal_connect_swapped(reset, "clicked", G_CALLBACK(on_reset), panel);
    gtk_grid_attach(grid, reset, 1, row + CONTROL_COUNT, KEY_SETS, 1);
    show_keys(panel, NONE);
}

SortieCard *settings_card_new(SortieGameView *view)
{
    SortieCard *card = sortie_card_new(_("Settings"), NULL);
    Panel *panel = g_new0(Panel, 1);
    panel->view = view;
    g_object_set_data_full(G_OBJECT(card), "panel", panel, g_free);
    Volumes volumes = sortie_game_view_get_settings(view)->volumes;
    GtkGrid *grid = g_object_new(GTK_TYPE_GRID, "column-homogeneous", true, "row-spacing", 4,
                                 "column-spacing", 6, NULL);
    panel->effects = add_slider(panel, grid, 0, _("Effects"), volumes.effects);
    panel->music = add_slider(panel, grid, 1, _("Music"), volumes.music);
    add_keys(panel, grid, 2);
    sortie_card_add(card, GTK_WIDGET(grid));
    sortie_card_add_button(card, _("Back"), "game.close-card");
    sortie_card_add_button(card, _("Full Screen"), "win.fullscreen");
    sortie_card_set_first_focus(card, GTK_WIDGET(panel->effects));
    sortie_card_set_key_hook(card, on_key);
    return card;
}
