/* Drafts, versions and outside changes, on real files. */
#include "scratch.h"
#include "support.h"

#include "art-watch.h"
#include "edit-keys.h"
#include "keeper.h"
#include "tree.h"
#include "versions.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <stdio.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>
#include <utime.h>

#define DRAFTS "data/sortie/drafts"
#define LEVELS "\"levels\": [{\"field\": {\"width\": 9, \"height\": 9}, \"music\": \"tune.ogg\"}]"
#define TITLED(title) "// By hand.\n{\"sortie\": 1, \"title\": \"" title "\", " LEVELS ",}"

typedef struct {
    Document *document;
    Keeper *keeper;
    bool busy;
    int asked, told, troubles;
    Outside outside;
} Editor;

static bool make_ready(void *data)
{
    Editor *editor = data;
    editor->asked++;
    return !editor->busy;
}

static void on_outside(void *data, Outside outside, const Problems *problems)
{
    Editor *editor = data;
    editor->told++;
    editor->outside = outside;
    g_assert_true((problems->errors > 0) == (outside == OUTSIDE_BROKEN));
}

static void on_trouble(void *editor, const char *text)
{
    ((Editor *)editor)->troubles++;
}

static void on_changed(unsigned changes, void *editor)
{
    keeper_follow(((Editor *)editor)->keeper);
}

static Editor *editor_with(Document *document, Draft *draft)
{
    static const KeeperHooks hooks = {make_ready, on_outside, on_trouble};
    Editor *editor = g_new0(Editor, 1);
    g_assert_nonnull(document);
    editor->document = document;
    editor->keeper = keeper_new(document, draft, &hooks, editor);
    document_watch(document, on_changed, editor);
    return editor;
}

static Editor *editor_open(const char *path)
{
    g_autoptr(Problems) problems = problems_new();
    return editor_with(document_open(path, problems), NULL);
}

static Editor *editor_on_new_file(const char *path)
{
    test_put(path, TITLED("first"));
    return editor_open(path);
}

/* As if it were told to end, with nobody to ask. */
static void editor_free(Editor *editor)
{
    keeper_free(editor->keeper);
    document_free(editor->document);
    g_free(editor);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Editor, editor_free)

static int count_left_behind(void)
{
    g_autoptr(GPtrArray) drafts = drafts_claim();
    return (int)drafts->len;
}

static Editor *editor_recover(void)
{
    g_autoptr(Problems) problems = problems_new();
    g_autoptr(GPtrArray) drafts = drafts_claim();
    g_assert_cmpuint(drafts->len, ==, 1);
    Draft *draft = g_ptr_array_steal_index(drafts, 0);
    return editor_with(draft_recover(draft, problems), draft);
}

static void retitle(Editor *editor, const char *title)
{
    GameRecord *game = record_copy(document_game(editor->document));
    record_set_text(&game->title, title);
    document_begin(editor->document, "Retitle");
    document_write(editor->document, game);
    document_commit(editor->document);
}

static SaveResult save(Editor *editor, bool insist)
{
    return keeper_save(editor->keeper, document_path(editor->document), insist, NULL);
}

#define assert_title(editor, expected)                                                             \
    g_assert_cmpstr(document_game((editor)->document)->title, ==, expected)

/* Meson's time limit ends a wait that is in vain. */
static void turn(void)
{
    while (g_main_context_iteration(NULL, FALSE))
        continue;
    g_usleep(2000);
}

static Outside await_news(Editor *editor)
{
    for (int before = editor->told; editor->told == before;)
        turn();
    return editor->outside;
}

/* Whether any draft's game holds that text. */
static bool is_drafted(const char *text)
{
    g_autoptr(GDir) entries = g_dir_open(DRAFTS, 0, NULL);
    for (const char *name; entries && (name = g_dir_read_name(entries));) {
        g_autofree char *path = g_build_filename(DRAFTS, name, "game.sortie.json", NULL);
        g_autofree char *held = NULL;
        if (g_file_get_contents(path, &held, NULL, NULL) && strstr(held, text))
            return true;
    }
    return false;
}

TEST(a_draft_comes_during_ceaseless_editing_and_goes_with_the_changes)
{
    test_enter_scratch();
    g_autoptr(Editor) editor = editor_on_new_file("game");
    for (int i = 0; !is_drafted("edit"); i++) {
        retitle(editor, i % 2 ? "edit a" : "edit b");
        turn();
    }
    assert_holds("game", TITLED("first"));
    retitle(editor, "first");
    while (test_count_entries(DRAFTS) > 0)
        turn();
}

TEST(saving_and_discarding_each_remove_the_draft)
{
    test_enter_scratch();
    Editor *editor = editor_on_new_file("game");
    retitle(editor, "second");
    keeper_flush(editor->keeper);
    g_assert_true(is_drafted("second"));
    g_assert_cmpint(save(editor, false), ==, SAVE_DONE);
    g_assert_cmpint(test_count_entries(DRAFTS), ==, 0);
    retitle(editor, "third");
    keeper_flush(editor->keeper);
    keeper_dismiss(editor->keeper);
    editor_free(editor);
    g_assert_cmpint(test_count_entries(DRAFTS), ==, 0);
}

TEST(only_the_draft_of_a_killed_editor_is_offered_and_to_one_editor_at_a_time)
{
    test_enter_scratch();
    int ready[2];
    g_assert_no_errno(pipe(ready));
    pid_t other = fork();
    if (other == 0) {
        alarm(60);
        Editor *editor = editor_on_new_file("theirs");
        retitle(editor, "their work");
        keeper_flush(editor->keeper);
        close(ready[1]);
        for (;;)
            pause();
    }
    close(ready[1]);
    g_assert_cmpint(read(ready[0], &(char){0}, 1), ==, 0);
    close(ready[0]);
    g_autoptr(Editor) living = editor_on_new_file("ours");
    retitle(living, "our work");
    keeper_flush(living->keeper);
    g_assert_cmpint(count_left_behind(), ==, 0);
    g_assert_true(is_drafted("their work") && is_drafted("our work"));

    g_assert_no_errno(kill(other, SIGKILL));
    g_assert_cmpint(waitpid(other, NULL, 0), ==, other);
    g_assert_cmpint(count_left_behind(), ==, 1);
    g_autoptr(Editor) recovered = editor_recover();
    g_assert_cmpint(count_left_behind(), ==, 0);
    g_assert_true(is_drafted("their work"));
    assert_title(recovered, "their work");
    assert_holds("theirs", TITLED("first"));
    document_undo(recovered->document);
    g_assert_false(document_is_modified(recovered->document));
}

TEST(recovered_work_finds_its_sounds_from_any_folder_under_any_name)
{
    test_enter_scratch();
    g_assert_no_errno(g_mkdir("latin \xe9", 0700));
    test_put("latin \xe9/tune.ogg", "notes");
    Editor *lost = editor_on_new_file("latin \xe9/game");
    retitle(lost, "second");
    editor_free(lost);
    g_assert_no_errno(g_chdir("data"));
    g_autoptr(Editor) editor = editor_recover();
    g_autoptr(Assets) assets = assets_new(document_path(editor->document));
    g_autoptr(GBytes) tune = assets_load(assets, document_level(editor->document)->music, NULL);
    g_assert_nonnull(tune);
    g_assert_cmpint(save(editor, false), ==, SAVE_DONE);
    g_assert_cmpint(test_count_entries("sortie/drafts"), ==, 0);
}

TEST(an_untitled_game_is_recovered_again_and_again_until_it_is_saved)
{
    test_enter_scratch();
    Editor *editor = editor_with(document_new(test_game(TITLED("first")), NULL), NULL);
    retitle(editor, "second");
    for (int i = 0; i < 2; i++) {
        editor_free(editor);
        editor = editor_recover();
        assert_title(editor, "second");
        g_assert_null(document_path(editor->document));
        g_assert_true(document_is_modified(editor->document));
        g_assert_false(document_is_blank(editor->document));
    }
    g_assert_cmpint(keeper_save(editor->keeper, "game", false, NULL), ==, SAVE_DONE);
    editor_free(editor);
    g_assert_cmpint(test_count_entries(DRAFTS), ==, 0);
}

TEST(recovered_work_does_not_overwrite_a_file_that_changed_meanwhile)
{
    test_enter_scratch();
    Editor *lost = editor_on_new_file("game");
    retitle(lost, "mine");
    editor_free(lost);
    test_put("game", TITLED("theirs"));
    g_autoptr(Editor) editor = editor_recover();
    assert_title(editor, "mine");
    g_assert_cmpint(save(editor, false), ==, SAVE_CONFLICT);
    g_assert_cmpint(await_news(editor), ==, OUTSIDE_CONFLICT);
}

static void put_draft(const char *name, const char *notes, const char *game)
{
    g_autofree char *folder = g_build_filename(DRAFTS, name, NULL);
    g_autofree char *notes_path = g_build_filename(folder, "draft.ini", NULL);
    g_autofree char *game_path = g_build_filename(folder, "game.sortie.json", NULL);
    g_assert_no_errno(g_mkdir_with_parents(folder, 0700));
    test_put(notes_path, notes);
    test_put(game_path, game);
}

/* Never change this draft: users have ones like it. */
TEST(a_draft_of_version_1_opens_and_a_later_one_is_left_alone)
{
    test_enter_scratch();
    put_draft("later", "[sortie]\nversion=2\n", TITLED("later"));
    put_draft("Ab3xYz",
              "[sortie]\nversion=1\n\n[draft]\nfile=file:///no/such%20place/a.json\nsha256=00ff\n",
              TITLED("kept"));
    g_autoptr(Editor) editor = editor_recover();
    assert_title(editor, "kept");
    g_assert_cmpstr(document_path(editor->document), ==, "/no/such place/a.json");
    g_assert_cmpstr(document_checksum(editor->document), ==, "00ff");
    g_assert_true(is_drafted("later"));
}

TEST(a_damaged_draft_gives_what_it_can_and_is_never_removed)
{
    test_enter_scratch();
    put_draft("a", "\xff junk", TITLED("kept"));
    g_autoptr(Editor) editor = editor_recover();
    assert_title(editor, "kept");
    put_draft("b", "[sortie]\nversion=1\n", "{\"cut");
    g_autoptr(Problems) problems = problems_new();
    GPtrArray *drafts = drafts_claim();
    g_assert_null(draft_recover(drafts->pdata[0], problems));
    g_ptr_array_unref(drafts);
    g_assert_true(is_drafted("cut"));
}

TEST(with_no_data_folder_the_user_is_told_and_saving_and_later_drafts_still_work)
{
    test_enter_scratch();
    test_put("data", "in the way");
    g_autoptr(Editor) editor = editor_on_new_file("game");
    retitle(editor, "second");
    g_assert_cmpint(save(editor, false), ==, SAVE_DONE);
    g_assert_cmpint(editor->troubles, ==, 1);
    retitle(editor, "third");
    test_put("game", TITLED("theirs"));
    g_assert_cmpint(save(editor, true), ==, SAVE_FAILED);
    assert_holds("game", TITLED("theirs"));
    while (editor->troubles < 2)
        turn();
    g_assert_no_errno(g_unlink("data"));
    while (!is_drafted("third"))
        turn();
    g_assert_cmpint(editor->troubles, ==, 2);
}

TEST(a_save_that_fails_keeps_the_file_the_draft_and_the_mark_of_change)
{
    test_enter_scratch();
    g_autoptr(Editor) editor = editor_on_new_file("game");
    retitle(editor, "second");
    keeper_flush(editor->keeper);
    struct rlimit usual;
    g_assert_no_errno(getrlimit(RLIMIT_FSIZE, &usual));
    g_assert_true(signal(SIGXFSZ, SIG_IGN) != SIG_ERR);
    g_assert_no_errno(setrlimit(RLIMIT_FSIZE, &(struct rlimit){20, usual.rlim_max}));
    SaveResult result = save(editor, false);
    g_assert_no_errno(setrlimit(RLIMIT_FSIZE, &usual));
    g_assert_cmpint(result, ==, SAVE_FAILED);
    assert_holds("game", TITLED("first"));
    g_assert_true(document_is_modified(editor->document) && is_drafted("second"));
    g_assert_cmpint(save(editor, false), ==, SAVE_DONE);
}

static void write_in_place(const char *path, const char *text)
{
    FILE *file = fopen(path, "we");
    g_assert_no_errno(fputs(text, file));
    g_assert_no_errno(fclose(file));
}

static void write_with_old_date(const char *path, const char *text)
{
    write_in_place(path, text);
    g_assert_no_errno(g_utime(path, &(struct utimbuf){1000, 1000}));
}

/* The texts are of one length, and the game is opened through a link. */
TEST(a_change_outside_reloads_a_clean_game_and_is_a_conflict_for_a_changed_one)
{
    static void (*const ways[])(const char *, const char *) = {write_in_place, test_put,
                                                               write_with_old_date};
    test_enter_scratch();
    g_assert_no_errno(symlink("game", "link"));
    for (size_t i = 0; i < G_N_ELEMENTS(ways); i++) {
        ways[i]("game", TITLED("first"));
        g_autoptr(Editor) clean = editor_open("link");
        g_autoptr(Editor) changed = editor_open("link");
        retitle(changed, "mine");
        ways[i]("game", TITLED("other"));
        /* Before either has looked. */
        g_assert_cmpint(save(clean, false), ==, SAVE_CONFLICT);
        g_assert_cmpint(save(changed, false), ==, SAVE_CONFLICT);
        while (!clean->told || !changed->told)
            turn();
        g_assert_cmpint(clean->outside, ==, OUTSIDE_RELOADED);
        assert_title(clean, "other");
        g_assert_false(document_is_modified(clean->document));
        g_assert_cmpint(changed->outside, ==, OUTSIDE_CONFLICT);
        assert_title(changed, "mine");
        g_assert_cmpint(save(changed, false), ==, SAVE_CONFLICT);
        assert_holds("game", TITLED("other"));

        g_autoptr(Problems) problems = problems_new();
        g_assert_true(keeper_reload(changed->keeper, problems));
        assert_title(changed, "other");
        document_undo(changed->document);
        assert_title(changed, "mine");
        g_assert_cmpint(save(changed, false), ==, SAVE_DONE);
    }
}

TEST(a_broken_or_deleted_file_loses_nothing_and_may_come_back)
{
    test_enter_scratch();
    g_autoptr(Editor) editor = editor_on_new_file("game");
    g_autoptr(Problems) problems = problems_new();
    test_put("game", "{\"half");
    g_assert_cmpint(await_news(editor), ==, OUTSIDE_BROKEN);
    g_assert_false(keeper_reload(editor->keeper, problems));
    assert_title(editor, "first");
    g_assert_true(document_is_modified(editor->document));
    g_assert_cmpint(save(editor, false), ==, SAVE_CONFLICT);
    test_put("game", TITLED("first"));
    g_assert_cmpint(await_news(editor), ==, OUTSIDE_BACK);
    g_assert_false(document_is_modified(editor->document));
    g_assert_no_errno(g_unlink("game"));
    g_assert_cmpint(await_news(editor), ==, OUTSIDE_GONE);
    keeper_flush(editor->keeper);
    g_assert_true(is_drafted("first"));
    g_assert_cmpint(save(editor, false), ==, SAVE_DONE);
    assert_holds("game", TITLED("first"));
}

TEST(a_reload_waits_until_the_editor_is_ready_and_its_own_save_is_no_news)
{
    test_enter_scratch();
    g_autoptr(Editor) editor = editor_on_new_file("game");
    g_autoptr(Editor) other = editor_open("game");
    editor->busy = true;
    retitle(other, "other");
    g_assert_cmpint(save(other, false), ==, SAVE_DONE);
    while (editor->asked == 0)
        turn();
    assert_title(editor, "first");
    editor->busy = false;
    g_assert_cmpint(await_news(editor), ==, OUTSIDE_RELOADED);
    g_assert_cmpint(other->asked, ==, 0);
}

TEST(the_last_versions_stay_and_so_do_the_first_and_those_written_by_hand)
{
    test_enter_scratch();
    g_autoptr(Editor) editor = editor_on_new_file("game");
    for (int i = 1; i <= 30; i++) {
        g_autofree char *title = g_strdup_printf("save %d", i);
        retitle(editor, title);
        if (i == 4)
            test_put("game", TITLED("theirs"));
        g_assert_cmpint(save(editor, i == 4), ==, SAVE_DONE);
    }
    g_autoptr(GPtrArray) versions = versions_list("game");
    g_assert_cmpuint(versions->len, ==, MOST_VERSIONS + 2);
    for (int i = 0; i < MOST_VERSIONS; i++) {
        g_autofree char *text = test_contents(((Version *)versions->pdata[i])->location);
        g_autofree char *title = g_strdup_printf("\"save %d\"", 29 - i);
        g_assert_nonnull(strstr(text, title));
    }
    const Version *first = versions->pdata[MOST_VERSIONS + 1];
    assert_holds(((Version *)versions->pdata[MOST_VERSIONS])->location, TITLED("theirs"));

    g_autoptr(Problems) problems = problems_new();
    g_auto(Source) source = source_load(first->location, problems);
    document_restore(editor->document, "Restore", &source);
    assert_title(editor, "first");
    g_assert_cmpint(save(editor, false), ==, SAVE_DONE);
    assert_holds("game", TITLED("first"));
    document_undo(editor->document);
    assert_title(editor, "save 30");
}

TEST(save_as_keeps_what_it_replaces_and_an_export_spares_the_game_s_own_file)
{
    test_enter_scratch();
    g_autoptr(Editor) editor = editor_on_new_file("game");
    test_put("other", "not a game");
    g_assert_cmpint(keeper_save(editor->keeper, "other", false, NULL), ==, SAVE_DONE);
    g_autoptr(GPtrArray) versions = versions_list("other");
    assert_holds(((Version *)versions->pdata[0])->location, "not a game");

    g_autoptr(GError) error = NULL;
    g_assert_false(keeper_export(editor->keeper, "./other", &error));
    g_assert_error(error, G_FILE_ERROR, G_FILE_ERROR_EXIST);
    g_assert_false(keeper_export(editor->keeper, "game", NULL)); /* its music is missing */
    assert_holds("game", TITLED("first"));
}

static void count_change(void *changes)
{
    ++*(int *)changes;
}

TEST(a_change_to_a_linked_file_is_noticed)
{
    test_enter_scratch();
    test_put("game.sortie.json", TITLED("Art"));
    g_autoptr(Problems) problems = problems_new();
    g_autoptr(Document) document = document_open("game.sortie.json", problems);
    int changes = 0;
    ArtWatch *watch = art_watch_new(document, count_change, &changes);
    /* One event starts the first look, and another ends it. */
    g_main_context_iteration(NULL, TRUE);
    g_main_context_iteration(NULL, TRUE);
    g_assert_cmpint(changes, ==, 0);
    test_put("tune.ogg", "la");
    while (changes == 0)
        g_main_context_iteration(NULL, TRUE);
    g_assert_cmpint(changes, ==, 1);

    /* Undo may bring back a name that the game has dropped. */
    g_autoptr(GPtrArray) level = record_list_of(document_level(document));
    edit_reset(document, level, table_row(&level_table, "music"));
    test_put("tune.ogg", "la la");
    while (changes == 1)
        g_main_context_iteration(NULL, TRUE);
    art_watch_free(watch);
}
