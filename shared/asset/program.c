#include "program.h"

#include <glib.h>
#include <libintl.h>
#include <locale.h>
#include <signal.h>

void program_init(void)
{
    /* Both in a build folder and in an installation that has been moved. */
    static const char *const ways[] = {"../" SORTIE_LOCALE_WAY, "../../" SORTIE_LOCALE_WAY};
    g_autofree char *near = program_find_near(ways, G_N_ELEMENTS(ways));
    setlocale(LC_ALL, "");
    bindtextdomain(GETTEXT_PACKAGE, near ? near : SORTIE_LOCALE_DIR);
    bind_textdomain_codeset(GETTEXT_PACKAGE, "UTF-8");
    textdomain(GETTEXT_PACKAGE);
    /* So that a limit on the size of files fails a write, and does not end the program. */
    signal(SIGXFSZ, SIG_IGN);
}

char *program_find_near(const char *const *ways, size_t count)
{
    g_autofree char *program = g_file_read_link("/proc/self/exe", NULL);
    g_autofree char *home = g_path_get_dirname(program ? program : "/");
    for (size_t i = 0; i < count; i++) {
        g_autofree char *path = g_canonicalize_filename(ways[i], home);
        if (g_file_test(path, G_FILE_TEST_EXISTS))
            return g_steal_pointer(&path);
    }
    return NULL;
}
