#include "desktop.h"

#include "program.h"
#include "thumbnail.h"

#include <glib/gi18n.h>
#include <malloc.h>

void desktop_init(void)
{
    program_init();
#ifdef __GLIBC__
    /* Buffers of the window's size come and go in every frame. To give them back to the system and
     * fault them in again would cost more than drawing on them. */
    mallopt(M_MMAP_THRESHOLD, 32 << 20);
    mallopt(M_TRIM_THRESHOLD, 64 << 20);
#endif
}

static int on_options(GApplication *application, GVariantDict *options)
{
    if (!g_variant_dict_contains(options, "version"))
        return -1;
    g_print("%s %s\n", g_get_prgname(), SORTIE_VERSION);
    return EXIT_SUCCESS;
}

int desktop_run(GApplication *application, const char *summary, int argc, char **argv)
{
    g_application_set_option_context_parameter_string(application, _("[FILE]"));
    g_application_set_option_context_summary(application, summary);
    g_application_add_main_option(application, "version", 0, G_OPTION_FLAG_NONE, G_OPTION_ARG_NONE,
                                  _("Show the version"), NULL);
    gtk_window_set_default_icon_name(g_application_get_application_id(application));
    g_signal_connect(application, "handle-local-options", G_CALLBACK(on_options), NULL);
    int status = g_application_run(application, argc, argv);
    thumbnails_stop();
    return status;
}

char *desktop_title(const GameRecord *game, const char *path)
{
    if (game->title && *game->title)
        return g_strdup(game->title);
    if (!path)
        return g_strdup(_("Untitled"));
    char *name = g_filename_display_basename(path);
    if (g_str_has_suffix(name, GAME_SUFFIX) && strcmp(name, GAME_SUFFIX) != 0)
        name[strlen(name) - strlen(GAME_SUFFIX)] = '\0';
    return name;
}

static void add_filter(GtkFileChooser *chooser, const char *name, const char *patterns)
{
    g_autoptr(GtkFileFilter) filter = gtk_file_filter_new();
    g_auto(GStrv) each = g_strsplit(patterns, " ", -1);
    gtk_file_filter_set_name(filter, name);
    for (int i = 0; each[i]; i++)
        gtk_file_filter_add_pattern(filter, each[i]);
    gtk_file_chooser_add_filter(chooser, filter);
}

char *desktop_path_of(GFile *file)
{
    return g_file_peek_path(file) ? g_file_get_path(file) : g_file_get_parse_name(file);
}

typedef struct {
    GtkFileChooserNative *chooser;
    gpointer widget;
    FileAnswer answer;
    char *suffix; /* or NULL */
    GStrv patterns;
} Choosing;

static void choosing_free(gpointer data)
{
    Choosing *choosing = data;
    gtk_native_dialog_destroy(GTK_NATIVE_DIALOG(choosing->chooser));
    g_object_unref(choosing->chooser);
    g_free(choosing->suffix);
    g_strfreev(choosing->patterns);
    g_free(choosing);
}

static bool needs_suffix(const Choosing *choosing, const char *path)
{
    if (!choosing->suffix || g_file_test(path, G_FILE_TEST_EXISTS))
        return false;
    g_autofree char *lower = g_ascii_strdown(path, -1);
    for (char **pattern = choosing->patterns; *pattern; pattern++)
        if (g_pattern_match_simple(*pattern, lower))
            return false;
    return true;
}

/* A chooser selects all of a name up to its last dot, so typing over it leaves half a suffix. */
static char *add_suffix(const char *path, const char *suffix)
{
    const char *half = strrchr(suffix, '.');
    size_t length = strlen(path) - (g_str_has_suffix(path, half) ? strlen(half) : 0);
    return g_strdup_printf("%.*s%s", (int)length, path, suffix);
}

static void ask_again(GtkFileChooser *chooser, const char *path)
{
    g_autoptr(GFile) file = g_file_new_for_path(path);
    gtk_file_chooser_set_file(chooser, file, NULL);
    gtk_native_dialog_show(GTK_NATIVE_DIALOG(chooser));
}

static void on_response(GtkFileChooser *chooser, int response, Choosing *choosing)
{
    g_autoptr(GFile) file =
        response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file(chooser) : NULL;
    g_autofree char *path = file ? desktop_path_of(file) : NULL;
    g_autofree char *whole =
        path && needs_suffix(choosing, path) ? add_suffix(path, choosing->suffix) : NULL;
    /* The user has not been asked about replacing the file of the whole name. */
    if (whole && g_file_test(whole, G_FILE_TEST_EXISTS)) {
        ask_again(chooser, whole);
        return;
    }
    g_object_steal_data(choosing->widget, "choosing");
    choosing->answer(choosing->widget, whole ? whole : path);
    /* Under Weston, a chooser that is only hidden keeps the keyboard. */
    choosing_free(choosing);
}

void desktop_choose_file(gpointer widget, const FileQuestion *question, FileAnswer answer)
{
    GtkFileChooserNative *native = gtk_file_chooser_native_new(
        question->title, GTK_WINDOW(gtk_widget_get_root(widget)), question->action, NULL, NULL);
    GtkFileChooser *chooser = GTK_FILE_CHOOSER(native);
    if (question->kind) {
        add_filter(chooser, question->kind, question->patterns);
        add_filter(chooser, _("All Files"), "*");
    }
    if (question->folder) {
        g_autoptr(GFile) folder = g_file_new_for_path(question->folder);
        gtk_file_chooser_set_current_folder(chooser, folder, NULL);
    }
    if (question->name)
        gtk_file_chooser_set_current_name(chooser, question->name);
    Choosing *choosing = g_new(Choosing, 1);
    *choosing = (Choosing){native, widget, answer, g_strdup(question->suffix),
                           g_strsplit(question->patterns ? question->patterns : "", " ", -1)};
    g_object_set_data_full(widget, "choosing", choosing, choosing_free);
    g_signal_connect(native, "response", G_CALLBACK(on_response), choosing);
    gtk_native_dialog_set_modal(GTK_NATIVE_DIALOG(native), TRUE);
    gtk_native_dialog_show(GTK_NATIVE_DIALOG(native));
}
