#include "scratch.h"

#include "files.h"

#include <glib/gstdio.h>

static void remove_tree(const char *path)
{
    if (g_remove(path) == 0)
        return;
    g_autoptr(GDir) folder = g_dir_open(path, 0, NULL);
    for (const char *name; (name = g_dir_read_name(folder));) {
        g_autofree char *child = g_build_filename(path, name, NULL);
        remove_tree(child);
    }
    g_assert_no_errno(g_remove(path));
}

static void leave_scratch(void *path)
{
    g_assert_no_errno(g_chdir("/"));
    remove_tree(path);
    g_free(path);
}

void test_enter_scratch(void)
{
    char *path = g_dir_make_tmp("sortie-XXXXXX", NULL);
    g_assert_no_errno(g_chdir(path));
    g_test_queue_destroy(leave_scratch, path);
}

void test_put(const char *path, const char *text)
{
    g_autoptr(GError) error = NULL;
    file_write(path, text, strlen(text), &error);
    g_assert_no_error(error);
}
