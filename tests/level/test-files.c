/* Saving and loading real files, and the assets beside them. */
#include "scratch.h"
#include "support.h"

#include "files.h"

#include <fcntl.h>
#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/xattr.h>
#include <unistd.h>

static unsigned mode_of(const char *path)
{
    GStatBuf status;
    g_assert_no_errno(g_stat(path, &status));
    return status.st_mode & 07777;
}

TEST(a_saved_game_loads_and_leaves_no_other_file)
{
    test_enter_scratch();
    g_autofree char *json = test_json("", "", "'title': '敵'");
    g_autoptr(GameRecord) game = test_game(json);
    g_assert_true(game_save(game, "Zoë's 敵.sortie.json", NULL));
    g_autoptr(Problems) problems = problems_new();
    g_autoptr(GameRecord) loaded = game_load("Zoë's 敵.sortie.json", problems);
    g_assert_cmpstr(loaded->title, ==, "敵");
    g_assert_cmpint(test_count_entries("."), ==, 1);
}

TEST(a_write_that_fails_halfway_leaves_the_old_file_whole)
{
    test_enter_scratch();
    test_put("game", "old");
    struct rlimit usual;
    g_assert_no_errno(getrlimit(RLIMIT_FSIZE, &usual));
    g_assert_true(signal(SIGXFSZ, SIG_IGN) != SIG_ERR);
    g_assert_no_errno(setrlimit(RLIMIT_FSIZE, &(struct rlimit){5, usual.rlim_max}));
    g_autoptr(GError) error = NULL;
    gboolean replaced = file_write("game", "0123456789", 10, &error);
    gboolean created = file_write("new", "0123456789", 10, NULL);
    g_assert_no_errno(setrlimit(RLIMIT_FSIZE, &usual));

    g_assert_false(replaced || created);
    g_assert_cmpstr(error->message, ==, g_strerror(EFBIG));
    assert_holds("game", "old");
    g_assert_cmpint(test_count_entries("."), ==, 1);
}

TEST(a_save_keeps_the_mode_and_a_new_file_follows_the_umask)
{
    test_enter_scratch();
    mode_t usual = umask(027);
    test_put("game", "old");
    g_assert_cmphex(mode_of("game"), ==, 0640);
    g_assert_no_errno(g_chmod("game", 0664));
    test_put("game", "new");
    g_assert_cmphex(mode_of("game"), ==, 0664);
    umask(usual);
}

TEST(a_save_keeps_the_access_control_list)
{
    /* Its version; then a kind, rights and an id for the owner, user 99, the group, the mask and
     * others. */
    static const guint8 list[] = {2, 0,  0,   0,   1,   0,   6,  0, 255, 255, 255, 255, 2,   0,  6,
                                  0, 99, 0,   0,   0,   4,   0,  4, 0,   255, 255, 255, 255, 16, 0,
                                  6, 0,  255, 255, 255, 255, 32, 0, 0,   0,   255, 255, 255, 255};
    test_enter_scratch();
    test_put("game", "old");
    if (setxattr("game", "system.posix_acl_access", list, sizeof list, 0) != 0) {
        g_test_skip("this file system has no access control lists");
        return;
    }
    test_put("game", "new");
    guint8 kept[sizeof list] = {0};
    g_assert_no_errno((int)getxattr("game", "system.posix_acl_access", kept, sizeof kept));
    g_assert_cmpint(memcmp(kept, list, sizeof list), ==, 0);
}

TEST(a_save_goes_through_symbolic_links)
{
    test_enter_scratch();
    g_assert_no_errno(g_mkdir("inner", 0700));
    g_assert_no_errno(symlink("inner/second", "first"));
    g_assert_no_errno(symlink("game", "inner/second"));
    test_put("first", "made");
    assert_holds("inner/game", "made");
    test_put("first", "replaced");
    assert_holds("inner/game", "replaced");
    g_assert_true(g_file_test("first", G_FILE_TEST_IS_SYMLINK));
    g_assert_true(g_file_test("inner/second", G_FILE_TEST_IS_SYMLINK));
}

TEST(a_read_only_file_is_refused)
{
    enum { NOBODY = 65534 };
    test_enter_scratch();
    test_put("locked", "old");
    test_put("open", "old");
    g_assert_no_errno(g_chmod(".", 0777));
    g_assert_no_errno(g_chmod("locked", 0444));
    g_assert_no_errno(g_chmod("open", 0666));
    /* Nothing is read-only to root. */
    uid_t user = getuid();
    g_assert_no_errno(setreuid(user == 0 ? NOBODY : user, (uid_t)-1));
    test_put("open", "new");
    g_autoptr(GError) error = NULL;
    gboolean saved = file_write("locked", "new", 3, &error);
    g_assert_no_errno(setreuid(user, (uid_t)-1));

    g_assert_false(saved);
    g_assert_error(error, G_FILE_ERROR, G_FILE_ERROR_ACCES);
    assert_holds("locked", "old");
}

TEST(a_place_that_cannot_hold_a_file_is_refused)
{
    test_enter_scratch();
    g_assert_no_errno(symlink("loop", "loop"));
    static const struct {
        const char *path;
        int cause;
    } cases[] = {{"none/game", ENOENT}, {".", EISDIR}, {"loop", ELOOP}, {"", ENOENT}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;
        g_assert_false(file_write(cases[i].path, "x", 1, &error));
        g_assert_cmpstr(error->message, ==, g_strerror(cases[i].cause));
        g_autoptr(Problems) problems = problems_new();
        g_assert_null(game_load(cases[i].path, problems));
        g_autofree char *expected = g_strconcat("f: ", error->message, NULL);
        test_assert_problem(problems, "unreadable", expected);
    }
    g_assert_cmpint(test_count_entries("."), ==, 1);
}

TEST(a_pipe_is_written_to_and_not_replaced)
{
    test_enter_scratch();
    g_assert_no_errno(mkfifo("pipe", 0600));
    int reader = open("pipe", O_RDONLY | O_NONBLOCK);
    test_put("pipe", "text");
    char text[8] = "";
    g_assert_cmpint(read(reader, text, sizeof text - 1), ==, 4);
    g_assert_cmpstr(text, ==, "text");
    close(reader);
}

TEST(a_file_is_read_up_to_the_limit_and_no_further)
{
    test_enter_scratch();
    test_put("big", "");
    g_assert_no_errno(truncate("big", MOST_FILE_BYTES));
    g_autoptr(GBytes) bytes = file_read("big", NULL);
    g_assert_cmpuint(g_bytes_get_size(bytes), ==, MOST_FILE_BYTES);
    g_assert_no_errno(truncate("big", MOST_FILE_BYTES + 1));
    g_autoptr(GError) error = NULL;
    g_assert_null(file_read("big", &error));
    g_assert_cmpstr(error->message, ==, "the file is past the limit of 64 MiB");
}

static void assert_loads(const Assets *assets, const char *reference, const char *expected)
{
    g_autoptr(GBytes) bytes = assets_load(assets, reference, NULL);
    g_autoptr(GBytes) wanted = g_bytes_new(expected, strlen(expected));
    g_assert_true(bytes && g_bytes_equal(bytes, wanted));
}

TEST(an_asset_is_embedded_or_lies_beside_the_real_file)
{
    test_enter_scratch();
    g_assert_no_errno(g_mkdir("inner", 0700));
    g_assert_no_errno(symlink("inner/game", "link"));
    test_put("inner/ship.png", "beside");
    g_autoptr(Assets) assets = assets_new("link");
    g_assert_no_errno(g_chdir("inner"));
    assert_loads(assets, "ship.png", "beside");
    assert_loads(assets, "data:image/png;base64,c2hpcA==", "ship");
}

TEST(an_asset_is_never_an_absolute_path_a_url_or_a_pipe)
{
    test_enter_scratch();
    test_put("ship.png", "x");
    g_assert_no_errno(mkfifo("pipe", 0600));
    g_autofree char *absolute = g_canonicalize_filename("ship.png", NULL);
    g_autofree char *url = g_filename_to_uri(absolute, NULL, NULL);
    g_autoptr(Assets) assets = assets_new("game");
    const char *cases[][2] = {{absolute, "relative"},
                              {url, "relative"},
                              {"pipe", "not a regular file"},
                              {"none.png", "cannot load \"none.png\""},
                              {"data:image/png,x", "base64"}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;
        g_assert_null(assets_load(assets, cases[i][0], &error));
        g_assert_nonnull(strstr(error->message, cases[i][1]));
    }
}

TEST(a_file_of_the_kernel_s_is_not_read_as_an_asset)
{
    g_autoptr(Assets) assets = assets_new("/game.json");
    g_autoptr(GBytes) bytes = assets_load(assets, "proc/self/status", NULL);
    g_assert_cmpuint(bytes ? g_bytes_get_size(bytes) : 0, ==, 0);
}
