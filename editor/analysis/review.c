#include "review.h"

#include "game.h"

#include <glib/gi18n.h>

void review_level(const GameRecord *game, int level, const atomic_bool *cancelled,
                  Problems *problems)
{
    if (cancelled && *cancelled)
        return;
    const LevelRecord *record = game->levels->pdata[level];
    for (guint i = 0; i < record->waves->len; i++) {
        const WaveRecord *wave = record->waves->pdata[i];
        if (wave->after && g_strcmp0(wave->after, wave->record.name) == 0)
            problems_report(problems, SEVERITY_WARNING, "wave-cycle", game, wave, NULL,
                            _("this wave waits for itself, so it never starts"));
    }
}

void review_game(const GameRecord *game, const atomic_bool *cancelled, Problems *problems)
{
    for (guint i = 0; i < game->levels->len; i++)
        review_level(game, (int)i, cancelled, problems);
}
