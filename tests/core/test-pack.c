/* What is embedded, and what never is. */
#include "scratch.h"
#include "support.h"

#include "audio.h"
#include "file-keys.h"
#include "links.h"
#include "pack.h"

#include <unistd.h>

static GameRecord *game_naming(const char *image, const char *music)
{
    g_autofree char *types =
        g_strdup_printf("'e': {'role': 'enemy', 'look': {'image': '%s'}}", image);
    g_autofree char *level = g_strdup_printf("'music': '%s'", music);
    g_autofree char *json = test_json(types, level, "");
    return test_game(json);
}

static const char *image_of(const GameRecord *game)
{
    return ((const TypeRecord *)game->types->pdata[0])->look->image;
}

static const char *music_of(const GameRecord *game)
{
    return ((const LevelRecord *)game->levels->pdata[0])->music;
}

/* A folder with a.svg and a.ogg. */
static Assets *furnish(void)
{
    g_autofree char *siren = test_source_path("data/games/rockfall/siren.ogg");
    test_enter_scratch();
    test_put("a.svg", TEST_IMAGE("5"));
    g_assert_no_errno(symlink(siren, "a.ogg"));
    return assets_new("game.json");
}

static void assert_same_file(const Assets *assets, const char *embedded, const char *name)
{
    g_autoptr(GBytes) held = assets_load(assets, embedded, NULL);
    g_autoptr(GBytes) file = assets_load(assets, name, NULL);
    g_assert_true(assets_is_embedded(embedded));
    g_assert_true(g_bytes_equal(held, file));
}

static void assert_packs(const Assets *assets)
{
    g_autoptr(GameRecord) game = game_naming("a.svg", "a.ogg");
    g_autoptr(GameRecord) packed = game_pack(game, assets, NULL);
    assert_same_file(assets, image_of(packed), "a.svg");
    assert_same_file(assets, music_of(packed), "a.ogg");
    g_autoptr(GameRecord) again = game_pack(packed, assets, NULL);
    g_assert_cmpstr(music_of(again), ==, music_of(packed));
}

TEST(images_and_sounds_are_packed_whatever_the_sound_device)
{
    g_autoptr(Assets) assets = furnish();
    const char *const drivers[] = {"absent", "dummy"};
    for (size_t i = 0; i < G_N_ELEMENTS(drivers); i++) {
        g_setenv("SDL_AUDIODRIVER", drivers[i], TRUE);
        assert_packs(assets);
        Audio *audio = audio_new(assets);
        assert_packs(assets);
        audio_free(audio);
    }
}

static void assert_refused(const GameRecord *game, const Assets *assets, const char *pattern)
{
    g_autoptr(GError) error = NULL;
    g_assert_null(game_pack(game, assets, &error));
    if (!g_pattern_match_simple(pattern, error->message))
        g_assert_cmpstr(error->message, ==, pattern);
}

TEST(nothing_embeds_a_file_that_is_no_image_or_sound)
{
    g_autoptr(Assets) assets = furnish();
    /* The loader of tracker modules takes the second as a tune in ABC notation. */
    const char *const secrets[] = {"password: swordfish\n", "X:1\nT:Diary\nK:C\nCDEF GABc|\n", "",
                                   "OggS, and then a secret", "\x89PNG\r\n\x1a\n and a secret"};
    for (size_t i = 0; i < G_N_ELEMENTS(secrets); i++) {
        test_put("secret.png", secrets[i]);
        g_autoptr(GameRecord) game = game_naming("secret.png", "secret.png");
        assert_refused(game, assets, "*\"secret.png\"*not an image or a sound*");
        g_autoptr(GameRecord) embedded = links_embed(game, assets);
        g_autoptr(GameRecord) copied = links_pack(game, assets);
        g_assert_cmpstr(image_of(embedded), ==, "secret.png");
        g_assert_cmpstr(music_of(copied), ==, "secret.png");
        g_autoptr(GError) error = NULL;
        g_assert_null(file_reference(NULL, "secret.png", &error));
        g_assert_nonnull(error);
    }
}

TEST(files_from_outside_are_known_by_their_real_folders)
{
    test_enter_scratch();
    g_assert_no_errno(g_mkdir_with_parents("game/art", 0700));
    g_assert_no_errno(g_mkdir_with_parents("game 2", 0700));
    g_assert_no_errno(symlink("../game 2", "game/link"));
    g_autoptr(Assets) assets = assets_new("game/game.json");
    const char *cases[][3] = {{"art/a.png", "../game/a.ogg", NULL},
                              {"../game 2/a.png", "link/a.ogg", "/game 2"},
                              {"data:,", "link/a.ogg", "/game 2"}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GameRecord) game = game_naming(cases[i][0], cases[i][1]);
        g_autoptr(GPtrArray) folders = pack_outside_folders(game, assets);
        g_assert_cmpuint(folders->len, ==, cases[i][2] != NULL);
        g_assert_true(!cases[i][2] || g_str_has_suffix(folders->pdata[0], cases[i][2]));
    }
}

TEST(a_missing_file_or_broken_data_stops_the_packing)
{
    g_autoptr(Assets) assets = furnish();
    g_autoptr(GameRecord) missing = game_naming("a.svg", "gone.ogg");
    g_autoptr(GameRecord) broken = game_naming("data:image/png;base64,AAAA", "a.ogg");
    assert_refused(missing, assets, "*\"gone.ogg\"*");
    assert_refused(broken, assets, "*embedded data*");
}

TEST(a_game_is_not_packed_into_a_file_too_large_to_open)
{
    g_autoptr(Assets) assets = furnish();
    g_autofree char *padding = g_strnfill(1 << 20, ' ');
    g_autofree char *large = g_strconcat(TEST_IMAGE("5"), padding, NULL);
    test_put("large.svg", large);
    g_autoptr(GString) types = g_string_new(NULL);
    for (int i = 0; i < 5000; i++)
        g_string_append_printf(types, "'%d': {'role': 'enemy', 'look': {'image': 'large.svg'}},",
                               i);
    g_autofree char *json = test_json(types->str, "", "");
    g_autoptr(GameRecord) game = test_game(json);
    assert_refused(game, assets, "*limit of 64 MiB");
}
