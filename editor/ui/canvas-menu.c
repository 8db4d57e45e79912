#include "canvas-menu.h"

#include "commands.h"

#include <glib/gi18n.h>

static void add_matches(GMenu *menu, const char *pattern, bool hides)
{
    for (const CommandGroup *const *group = command_groups; *group; group++) {
        for (int i = 0; i < (*group)->command_count; i++) {
            if (!g_pattern_match_simple(pattern, (*group)->commands[i].action + strlen("win.")))
                continue;
            g_autoptr(GMenuItem) item =
                g_menu_item_new(_((*group)->commands[i].label), (*group)->commands[i].action);
            if (hides)
                g_menu_item_set_attribute(item, "hidden-when", "s", "action-disabled");
            g_menu_append_item(menu, item);
        }
    }
}

/* Of the commands whose actions match the patterns, which spaces divide. With `hides`, those that
 * cannot be used are left out. */
static GMenuModel *menu_of(const char *patterns, bool hides)
{
    GMenu *menu = g_menu_new();
    g_auto(GStrv) each = g_strsplit(patterns, " ", -1);
    for (char **pattern = each; *pattern; pattern++)
        add_matches(menu, *pattern, hides);
    menu_show_keys(G_MENU_MODEL(menu));
    return G_MENU_MODEL(menu);
}

static void add_section(GMenu *menu, const char *patterns, bool hides)
{
    g_autoptr(GMenuModel) section = menu_of(patterns, hides);
    g_menu_append_section(menu, NULL, section);
}

static void add_submenu(GMenu *menu, const char *label, const char *patterns)
{
    g_autoptr(GMenuModel) submenu = menu_of(patterns, false);
    g_menu_append_submenu(menu, label, submenu);
}

GMenuModel *canvas_menu_new(Tools *tools, const Document *document)
{
    GMenu *menu = g_menu_new();
    if (tools_nodes(tools)->count > 0) {
        add_section(menu, "add-node split join delete", false);
        add_section(menu, "closed smooth reverse", false);
    } else if (ids_count(document_selection(document)->objects) > 0) {
        g_autoptr(GMenu) arrange = g_menu_new();
        add_submenu(arrange, _("Transform"), "flip::* rotate(* scale(*");
        add_submenu(arrange, _("Align"), "align::* distribute::*");
        add_section(menu, "cut copy paste(false) duplicate delete", false);
        g_menu_append_section(menu, NULL, G_MENU_MODEL(arrange));
        add_section(menu, "select-beneath draw-look enter follow join closed smooth reverse", true);
    } else {
        add_section(menu, "paste(* select-all", false);
        add_section(menu, "zoom-fit zoom-to(false) leave-look", true);
    }
    return G_MENU_MODEL(menu);
}

GMenuModel *canvas_view_menu_new(void)
{
    GMenu *menu = g_menu_new();
    add_section(menu, "zoom-*", false);
    add_section(menu, "snap snap-objects trails hit-shapes", false);
    return G_MENU_MODEL(menu);
}
