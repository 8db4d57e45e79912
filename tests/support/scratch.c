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
}

/* The same path each time, since GLib asks for the XDG folders only once. */
void test_enter_scratch(void)
{
    static char *path;
    if (path) {
        g_assert_no_errno(g_mkdir(path, 0700));
    } else {
        path = g_dir_make_tmp("sortie Уровни 敵 é XXXXXX", NULL);
        g_autofree char *data = g_build_filename(path, "data", NULL);
        g_setenv("XDG_DATA_HOME", data, TRUE);
    }
    g_assert_no_errno(g_chdir(path));
    g_test_queue_destroy(leave_scratch, path);
}

void test_put(const char *path, const char *text)
{
    g_autoptr(GError) error = NULL;
    file_write(path, text, strlen(text), &error);
    g_assert_no_error(error);
}

char *test_contents(const char *path)
{
    char *text = NULL;
    g_assert_true(g_file_get_contents(path, &text, NULL, NULL));
    return text;
}

void assert_holds(const char *path, const char *expected)
{
    g_autofree char *text = test_contents(path);
    g_assert_cmpstr(text, ==, expected);
}

int test_count_entries(const char *folder)
{
    g_autoptr(GDir) entries = g_dir_open(folder, 0, NULL);
    int count = 0;
    while (entries && g_dir_read_name(entries))
        count++;
    return count;
}
