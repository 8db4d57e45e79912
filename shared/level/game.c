#include "game.h"

#include "files.h"
#include "read.h"
#include "write.h"

GameRecord *game_read(const char *text, size_t size, Problems *problems)
{
    return record_read(&game_table, text, size, problems);
}

GameRecord *game_load(const char *path, Problems *problems)
{
    return record_load(&game_table, path, problems);
}

GameRecord *game_load_playable(const char *path, Problems *problems)
{
    g_autoptr(GameRecord) game = game_load(path, problems);
    if (game)
        game_check(game, NULL, problems);
    return problems->errors == 0 ? g_steal_pointer(&game) : NULL;
}

GString *game_write(const GameRecord *game)
{
    GString *text = g_string_new(NULL);
    record_write(text, game);
    return g_string_append_c(text, '\n');
}

gboolean game_save(const GameRecord *game, const char *path, GError **error)
{
    g_autoptr(GString) text = game_write(game);
    return file_write(path, text->str, text->len, error);
}
