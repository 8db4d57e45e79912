#include "manual.h"

#include "commands.h"

/* "<Control>Page_Up" as "Ctrl+Page Up". GTK's own labels depend on its version and the language. */
static void add_chord(GString *page, const char *chord)
{
    const char *last_modifier = strrchr(chord, '>');
    g_autofree char *name = g_strdup(last_modifier ? last_modifier + 1 : chord);
    gunichar sign = gdk_keyval_to_unicode(gdk_keyval_from_name(name));
    g_string_append(page, strstr(chord, "<Control>") ? "Ctrl+" : "");
    g_string_append(page, strstr(chord, "<Alt>") ? "Alt+" : "");
    g_string_append(page, strstr(chord, "<Shift>") ? "Shift+" : "");
    if (g_unichar_isalnum(sign) || sign == '?')
        g_string_append_unichar(page, g_unichar_toupper(sign));
    else if (g_str_equal(name, "Return"))
        g_string_append(page, "Enter");
    else
        g_string_append_printf(page, "%c%s", g_ascii_toupper(*name),
                               g_strdelimit(name, "_", ' ') + 1);
}

static void add_group(GString *page, const CommandGroup *group)
{
    bool begun = false;
    for (int i = 0; i < group->command_count; i++) {
        const Command *command = &group->commands[i];
        if (!command->keys)
            continue;
        if (!begun)
            g_string_append_printf(page, "\n## %s\n\n| Command | Keys |\n|---|---|\n",
                                   group->title);
        begun = true;
        g_auto(GStrv) chords = g_strsplit(command->keys, "|", -1);
        g_string_append_printf(page, "| %s | ", command->label);
        for (int j = 0; chords[j]; j++) {
            add_chord(page, chords[j]);
            g_string_append(page, chords[j + 1] ? ", " : " |\n");
        }
    }
}

GString *manual_shortcuts(void)
{
    GString *page = g_string_new(
        "<!-- Generated from the command tables in editor/ui by: " MANUAL_COMMAND " -->\n"
        "# Shortcuts\n\n"
        "The editor's keys. A plain letter acts only while you are not typing in a field.\n"
        "[The player](player.md#controls) has its own.\n");
    for (const CommandGroup *const *group = command_groups; *group; group++)
        add_group(page, *group);
    return page;
}
