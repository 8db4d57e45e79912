/* What a document writes: always a whole game that opens again, and that finds its files. */
#include "desk.h"
#include "random-records.h"
#include "scratch.h"

#include "edit-keys.h"
#include "edit-objects.h"
#include "files.h"
#include "json-limits.h"
#include "quota.h"
#include "tree.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

#define WITH_FILES                                                                                 \
    "\xef\xbb\xbf/* Mine. */\r\n{\"SORTIE\": 1, \"types\": {\"a\": {\"role\": \"enemy\", "         \
    "\"look\": "                                                                                   \
    "{\"image\": \"art/敵.png\"}}}, \"levels\": [{\"field\": {\"width\": 9.0, \"height\": 9}, "   \
    "\"music\": \"tune.ogg\"}]}"

static Document *open_game(const char *path)
{
    g_autoptr(Problems) problems = problems_new();
    Document *document = document_open(path, problems);
    g_assert_nonnull(document);
    return document;
}

/* In "home", with its image and its music. */
static void put_game(void)
{
    test_enter_scratch();
    g_assert_no_errno(g_mkdir_with_parents("home/art", 0700));
    g_assert_no_errno(g_mkdir_with_parents("far/away", 0700));
    test_put("home/game", WITH_FILES);
    test_put("home/art/敵.png", "image");
    test_put("home/tune.ogg", "music");
}

static const char *image_of(const Document *document)
{
    return ((const TypeRecord *)document_game(document)->types->pdata[0])->look->image;
}

static void assert_finds(const Document *document, const char *reference, const char *expected)
{
    g_autoptr(Assets) assets = assets_new(document_path(document));
    g_autoptr(GBytes) bytes = assets_load(assets, reference, NULL);
    g_assert_nonnull(bytes);
    g_autoptr(GBytes) wanted = g_bytes_new_static(expected, strlen(expected));
    g_assert_true(g_bytes_equal(bytes, wanted));
}

static void assert_finds_all(const Document *document)
{
    assert_finds(document, image_of(document), "image");
    assert_finds(document, document_level(document)->music, "music");
}

static void set_level_text(Document *document, const char *key, const char *text)
{
    g_autoptr(GPtrArray) levels = record_list_of(document_level(document));
    edit_value(document, levels, table_row(&level_table, key), &text);
}

TEST(an_untouched_game_saves_as_the_bytes_that_it_came_from)
{
    put_game();
    g_autoptr(Document) document = open_game("home/game");
    g_assert_true(document_save(document, "home/copy", NULL));
    assert_holds("home/copy", WITH_FILES);
    edit_add_wave(document, 0);
    g_assert_true(document_save(document, "home/copy", NULL));
    g_autofree char *edited = test_contents("home/copy");
    g_assert_nonnull(strstr(edited, "waves"));
    document_undo(document);
    g_assert_true(document_save(document, "home/copy", NULL));
    assert_holds("home/copy", WITH_FILES);
}

TEST(files_survive_save_as_to_other_folders_and_so_do_those_that_undo_brings_back)
{
    put_game();
    g_autoptr(Document) document = open_game("home/game");
    set_level_text(document, "music", NULL);
    g_assert_true(document_save(document, "far/away/game", NULL));
    g_assert_cmpstr(image_of(document), ==, "../../home/art/敵.png");
    g_assert_false(document_is_modified(document));
    g_assert_true(document_save(document, "game", NULL));
    document_undo(document);
    assert_finds_all(document);
    document_redo(document);
    g_assert_false(document_is_modified(document));
    document_undo(document);
    g_assert_true(document_save(document, "far/game", NULL));
    g_autoptr(Document) again = open_game("far/game");
    assert_finds_all(again);
}

TEST(files_survive_links_any_working_directory_and_a_moved_folder)
{
    put_game();
    g_assert_no_errno(symlink("../home/game", "far/link"));
    g_assert_no_errno(symlink("far/away", "near"));
    g_autoptr(Document) document = open_game("far/link");
    g_assert_no_errno(g_chdir("home"));
    assert_finds_all(document);
    g_assert_true(document_save(document, "../near/game", NULL));
    g_assert_no_errno(g_chdir(".."));
    g_autoptr(Document) linked = open_game("far/away/game");
    assert_finds_all(linked);

    g_autoptr(Document) left = open_game("home/game");
    g_assert_no_errno(g_rename("home", "moved"));
    g_autoptr(Document) moved = open_game("moved/game");
    assert_finds_all(moved);
    g_assert_false(document_save(left, document_path(left), NULL));
    g_assert_true(document_save(left, "moved/again", NULL));
    assert_finds_all(left);
}

TEST(a_name_stays_where_the_new_folder_has_the_same_file_but_not_another)
{
    put_game();
    g_assert_no_errno(g_mkdir("far/art", 0700));
    test_put("far/art/敵.png", "image");
    test_put("far/tune.ogg", "other music");
    g_autoptr(Document) document = open_game("home/game");
    g_assert_true(document_save(document, "far/game", NULL));
    g_assert_cmpstr(image_of(document), ==, "art/敵.png");
    assert_finds_all(document);
}

TEST(a_failed_save_as_changes_no_path_and_a_missing_file_is_only_a_problem)
{
    put_game();
    g_assert_no_errno(g_unlink("home/tune.ogg"));
    g_autoptr(Document) document = open_game("home/game");
    g_assert_false(document_save(document, "none/game", NULL));
    g_assert_cmpstr(image_of(document), ==, "art/敵.png");
    g_assert_true(document_save(document, "far/game", NULL));
    g_assert_cmpstr(document_level(document)->music, ==, "tune.ogg");
}

/* The child saves two games in turn, for ever, and says when it has begun. */
static void kill_while_saving(Document *const documents[2], gulong microseconds)
{
    int ready[2];
    g_assert_no_errno(pipe(ready));
    pid_t saver = fork();
    g_assert_cmpint(saver, >=, 0);
    close(ready[1]);
    if (saver == 0) {
        alarm(60);
        for (int turn = 0; document_save(documents[turn], "game", NULL);)
            turn = !turn;
        _exit(EXIT_FAILURE);
    }
    g_assert_cmpint(read(ready[0], &(char){0}, 1), ==, 0);
    close(ready[0]);
    g_usleep(microseconds);
    int status = 0;
    g_assert_no_errno(kill(saver, SIGKILL));
    g_assert_cmpint(waitpid(saver, &status, 0), ==, saver);
    g_assert_true(WIFSIGNALED(status));
}

TEST(each_of_200_kills_during_saves_leaves_the_old_file_or_the_new)
{
    test_enter_scratch();
    g_autoptr(GRand) random = g_rand_new_with_seed(7);
    char *texts[2];
    Document *documents[2];
    for (int i = 0; i < 2; i++) {
        g_autofree char *filler = g_strnfill(60000 + 30000 * (gsize)i, (char)('a' + i));
        texts[i] = g_strconcat(WITH_FILES "//", filler, NULL);
        test_put("game", texts[i]);
        documents[i] = open_game("game");
    }
    /* A kill in the midst of a write is known by the temporary file that it leaves. */
    for (int kills = 0; kills < 200 || test_count_entries(".") < 10; kills++) {
        kill_while_saving(documents, (gulong)g_rand_int_range(random, 0, 5000));
        g_autofree char *text = test_contents("game");
        g_assert_true(strcmp(text, texts[0]) == 0 || strcmp(text, texts[1]) == 0);
    }
    for (int i = 0; i < 2; i++) {
        g_free(texts[i]);
        document_free(documents[i]);
    }
}

static void assert_refused(Desk *desk, GameRecord *game, const char *reason)
{
    const GameRecord *before = document_game(desk->document);
    document_begin(desk->document, "Too Much");
    document_write(desk->document, game);
    document_commit(desk->document);
    g_assert_true(document_game(desk->document) == before);
    g_assert_true(g_pattern_match_simple(reason, document_refusal(desk->document)));
    g_assert_null(history_undo_name(document_history(desk->document)));
}

/* The desk's game with that many more of the record in a list of its level. */
static GameRecord *with_more(const Desk *desk, const char *key, guint count)
{
    GameRecord *game = record_copy(document_game(desk->document));
    LevelRecord *level = record_copy(document_level(desk->document));
    GPtrArray *list = tree_own_list(record_member(level, table_row(&level_table, key)));
    for (guint i = 0; i < count; i++)
        g_ptr_array_add(list, record_ref(list->pdata[0]));
    g_ptr_array_set_size(tree_own_list(&game->levels), 0);
    g_ptr_array_add(game->levels, level);
    return game;
}

TEST(an_edit_that_the_reader_would_refuse_is_taken_back)
{
    g_autoptr(Desk) desk = desk_new("'waves': [{}], 'paths': {'p': {'points': [[0, 0], [1, 1]]}},"
                                    "'walls': [{'points': [[0, 0], [1, 1]]}]");
    assert_refused(desk, with_more(desk, "waves", 10000), "Waves must have from 0 to 10000 items");
    assert_refused(desk, with_more(desk, "paths", 1), "*“p” is taken");
    assert_refused(desk, with_more(desk, "walls", MOST_CONTAINERS / 4),
                   "*500000 objects and arrays");
    GameRecord *game = record_copy(document_game(desk->document));
    record_set_text(&game->title, "latin \xe9");
    assert_refused(desk, game, "*not UTF-8");
    g_autofree char *vast = g_strnfill(MOST_FILE_BYTES / 6, '\1');
    game = record_copy(document_game(desk->document));
    record_set_text(&game->title, vast);
    assert_refused(desk, game, "*64 MiB");
    game = record_copy(document_game(desk->document));
    game->version = 0;
    assert_refused(desk, game, "* must be from 1 to *");
    edit_add_wave(desk->document, 0);
    g_assert_null(document_refusal(desk->document));
}

/* Containers and values, by the brackets and commas that stand outside texts. */
static Bulk measure(const GString *text)
{
    Bulk bulk = {(int64_t)text->len, 0, 1};
    bool quoted = false;
    for (const char *c = text->str; *c; c++) {
        if (*c == '\\')
            c++;
        else if (*c == '"')
            quoted = !quoted;
        else if (!quoted && strchr("{[,", *c)) {
            bulk.containers += *c != ',';
            bulk.values += !strchr("]}", c[1]);
        }
    }
    return bulk;
}

TEST(the_quota_counts_what_is_written_from_each_game_to_the_next)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(3);
    Quota quota = {0};
    for (int i = 0; i < 60; i++) {
        g_autoptr(Desk) desk = desk_with(random_game(random, i % 2));
        g_autoptr(GameRecord) before = record_ref(document_game(desk->document));
        edit_add_wave(desk->document, 0);
        g_assert_null(quota_check(&quota, before, document_game(desk->document)));
        g_autoptr(GString) text = game_write(quota.game);
        Bulk written = measure(text);
        g_assert_cmpint(quota.bulk.containers, ==, written.containers);
        g_assert_cmpint(quota.bulk.values, ==, written.values);
        g_assert_cmpint(quota.bulk.bytes, >=, written.bytes);
    }
    quota_clear(&quota);
}

TEST(a_game_that_would_not_open_again_never_replaces_a_file)
{
    put_game();
    GameRecord *game = test_game(WITH_FILES);
    game->version = 0;
    g_autoptr(Document) document = document_new(game, NULL);
    g_autoptr(GError) error = NULL;
    g_assert_false(document_save(document, "home/game", &error));
    g_assert_true(g_str_has_prefix(error->message, "it would not open again"));
    assert_holds("home/game", WITH_FILES);
}
