/* A ruler, the playhead, a row for each wave and the bot's danger curve. A drag on a wave's bar
 * retimes it, one on the end of its solid part stretches it, and any other moves the playhead. */
#pragma once

#include "session.h"

#define SORTIE_TYPE_WAVE_CHART (sortie_wave_chart_get_type())
G_DECLARE_FINAL_TYPE(SortieWaveChart, sortie_wave_chart, SORTIE, WAVE_CHART, GtkDrawingArea)

/* The adjustments are for scroll bars: across in ticks, and down in pixels. */
void sortie_wave_chart_bind(SortieWaveChart *self, SortieSession *session, GtkAdjustment *across,
                            GtkAdjustment *down);

/* About the playhead. 0 fits the whole level. */
void sortie_wave_chart_zoom(SortieWaveChart *self, int way);
