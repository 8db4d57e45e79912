#include "describe.h"

#include <glib/gi18n.h>

char *describe_time(int tick, bool hundredths)
{
    int seconds = tick / TICKS_PER_SECOND;
    if (!hundredths)
        return g_strdup_printf("%d:%02d", seconds / 60, seconds % 60);
    return g_strdup_printf("%d:%05.2f", seconds / 60, seconds_of(tick % (60 * TICKS_PER_SECOND)));
}

char *describe_duration(int ticks)
{
    return describe_time(ticks + TICKS_PER_SECOND / 2, false);
}

char *describe_level(const LevelRecord *level, int index)
{
    const char *name = level->record.name;
    return name ? g_strdup_printf("%d · %s", index + 1, name)
                : g_strdup_printf(_("Level %d"), index + 1);
}

char *describe_wave(const WaveRecord *wave, int index)
{
    const char *name = wave->record.name;
    return name ? g_strdup(name) : g_strdup_printf(_("Wave %d"), index + 1);
}

char *describe_object(const Record *record)
{
    if (record->name)
        return g_strdup(record->name);
    if (record->table != &spawn_table)
        return g_strdup(_(record->table->label));
    const SpawnRecord *spawn = (const SpawnRecord *)record;
    int members = spawn_record_members(spawn);
    return members == 1 ? g_strdup(spawn->type) : g_strdup_printf("%d × %s", members, spawn->type);
}
