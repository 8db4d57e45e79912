/* The panel of time: the playhead's controls, the bot's verdict, the problems and the waves. */
#pragma once

#include "session.h"

#define SORTIE_TYPE_TIMELINE (sortie_timeline_get_type())
G_DECLARE_FINAL_TYPE(SortieTimeline, sortie_timeline, SORTIE, TIMELINE, AdwBin)

void sortie_timeline_bind(SortieTimeline *self, SortieSession *session);

/* Starts or stops moving the playhead by itself. */
void sortie_timeline_toggle_running(SortieTimeline *self);
void sortie_timeline_set_speed(SortieTimeline *self, int quarters);

/* As sortie_wave_chart_zoom(). */
void sortie_timeline_zoom(SortieTimeline *self, int way);

void sortie_timeline_show_problems(SortieTimeline *self);
