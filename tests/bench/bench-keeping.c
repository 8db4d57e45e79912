/* Times the drafts and the saves of a game, with no window. It changes the game's file. */
#include "edit-objects.h"
#include "keeper.h"
#include "stopwatch.h"

enum { ROUNDS = 5 };

int main(int argc, char **argv)
{
    static const KeeperHooks hooks = {0};
    Stopwatch draft = {0};
    Stopwatch save = {0};
    g_autoptr(Problems) problems = problems_new();
    g_autoptr(Document) document = document_open(argv[1], problems);
    g_autoptr(Keeper) keeper = keeper_new(document, NULL, &hooks, NULL);
    for (int i = 0; i < ROUNDS; i++) {
        edit_add_wave(document, i);
        stopwatch_start(&draft);
        keeper_flush(keeper);
        stopwatch_lap(&draft);
        stopwatch_start(&save);
        if (keeper_save(keeper, argv[1], false, NULL) != SAVE_DONE)
            return EXIT_FAILURE;
        stopwatch_lap(&save);
    }
    stopwatch_report(&draft, "draft");
    stopwatch_report(&save, "save");
    return EXIT_SUCCESS;
}
