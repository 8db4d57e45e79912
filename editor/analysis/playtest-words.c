/* Says how a run went. A failure is the bot's: it proves nothing about the level. */
#include "playtest.h"

#include <glib/gi18n.h>

static const char *type_name(const Stage *stage, int type)
{
    return stage->types.items[type].name;
}

char *playtest_describe_death(const Stage *stage, const Death *death)
{
    double time = seconds_of(death->tick);
    const char *victim = type_name(stage, death->type);
    if (death->culprit.type == NONE)
        return g_strdup_printf(_("At %.1f s, \"%s\" was lost at (%.0f, %.0f)."), time, victim,
                               death->at.x, death->at.y);
    const char *culprit = type_name(stage, death->culprit.type);
    const char *wave = stage->waves.items[stage->spawns.items[death->culprit.spawn].wave].name;
    if (!wave)
        return g_strdup_printf(_("At %.1f s, \"%s\" was destroyed at (%.0f, %.0f) by \"%s\"."),
                               time, victim, death->at.x, death->at.y, culprit);
    return g_strdup_printf(
        _("At %.1f s, \"%s\" was destroyed at (%.0f, %.0f) by \"%s\" of the wave \"%s\"."), time,
        victim, death->at.x, death->at.y, culprit, wave);
}

static char *describe_time_out(const Stage *stage, const PlaytestRun *run)
{
    double time = seconds_of(run->end.tick);
    const Culprit *left = &run->culprit;
    if (left->type == NONE)
        return g_strdup_printf(_("Time ran out at %.1f s, with enemies still to come."), time);
    return g_strdup_printf(
        ngettext("Time ran out at %.1f s with %d enemy left: \"%s\" at (%.0f, %.0f).",
                 "Time ran out at %.1f s with %d enemies left, such as \"%s\" at (%.0f, %.0f).",
                 (unsigned long)run->enemies_left),
        time, run->enemies_left, type_name(stage, left->type), left->at.x, left->at.y);
}

char *playtest_describe_run(const Stage *stage, const PlaytestRun *run)
{
    double time = seconds_of(run->end.tick);
    int cleared = run->end.round - 1;
    switch (run->ending) {
    case ENDING_WON:
        return g_strdup_printf(_("The bot won in %.1f s."), time);
    case ENDING_ROUNDS_CLEARED:
        return g_strdup_printf(ngettext("The bot cleared %d round in %.1f s.",
                                        "The bot cleared %d rounds in %.1f s.",
                                        (unsigned long)cleared),
                               cleared, time);
    case ENDING_SURVIVED:
        return g_strdup_printf(_("The bot lasted all %.1f s of a level that has no end."), time);
    case ENDING_NO_LIVES:
        return g_strdup_printf(_("The bot lost its last life at %.1f s."), time);
    case ENDING_NO_BASES:
        return g_strdup_printf(_("The bot lost its last base at %.1f s."), time);
    case ENDING_INVADED:
        if (run->culprit.type == NONE)
            return g_strdup_printf(_("The bot let an enemy invade at %.1f s."), time);
        return g_strdup_printf(_("The bot let \"%s\" invade at %.1f s, at (%.0f, %.0f)."),
                               type_name(stage, run->culprit.type), time, run->culprit.at.x,
                               run->culprit.at.y);
    default:
        return describe_time_out(stage, run);
    }
}
