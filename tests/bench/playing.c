#include "playing.h"

void start_playing(GtkWidget *view, const char *path, Stakes stakes, int tick)
{
    g_autoptr(Problems) problems = problems_new();
    g_autoptr(GameRecord) game = game_load(path, problems);
    g_autoptr(Assets) assets = assets_new(path);
    const Stage *stage = game_compile(game, 0, NULL);
    World *world = world_new(stage, NULL);
    world_set_stakes(world, stakes);
    for (int i = 0; i < tick; i++)
        world_step(world, NULL);
    sortie_game_view_play_from(SORTIE_GAME_VIEW(view), game, assets, world, NULL, NULL);
    world_free(world);
    stage_unref(stage);
}
