/* Any bytes as a Tiled map, with a tileset and a template beside it. */
#include "fuzz.h"
#include "support.h"

#include "tiled.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autofree char *path = test_source_path("tests/fuzz/beside/map.tmx");
    g_autoptr(GBytes) bytes = g_bytes_new(data, size);
    g_autoptr(Problems) problems = problems_new();
    g_autoptr(GameRecord) game =
        tiled_read(bytes, path, &(TiledOptions){size % 2 ? "unit" : NULL}, problems);
    g_assert_true((game == NULL) == (problems->errors > 0));
    g_autofree char *report = problems_describe(problems, "f");
    g_assert_true(g_utf8_validate(report, -1, NULL));
    /* Only a limit excuses a game that the importer made and then had to refuse. */
    if (g_str_has_prefix(report, "f: the game would not be valid"))
        g_assert_cmpstr(((const Problem *)problems->list->pdata[0])->code, ==, "limit");
    return 0;
}
