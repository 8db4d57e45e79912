/* A ruler, the playhead, and a row for each wave. A drag on a wave's bar retimes it, and a drag
 * anywhere else moves the playhead. */
#pragma once

#include "session.h"

#define SORTIE_TYPE_WAVE_CHART (sortie_wave_chart_get_type())
G_DECLARE_FINAL_TYPE(SortieWaveChart, sortie_wave_chart, SORTIE, WAVE_CHART, GtkDrawingArea)

void sortie_wave_chart_bind(SortieWaveChart *self, SortieSession *session);
