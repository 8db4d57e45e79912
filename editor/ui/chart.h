/* Where things lie in the chart of waves, for painting it and for the pointer alike. */
#pragma once

#include "session.h"
#include "time-axis.h"

enum {
    CHART_NAMES = 190, /* the width of the first column */
    CHART_INSET = 10,
    CHART_RULER = 22,
    CHART_ROW = 26,
    CHART_BAR = 20,
    CHART_LEAST_BAR = 8,
    CHART_SWITCH = 20,
    CHART_DANGER = 34,
};

typedef struct {
    GtkWidget *widget;
    SortieSession *session;
    TimeAxis axis;
    double scrolled; /* pixels of rows that have gone under the ruler */
    int hover;       /* the row under the pointer, or NONE */
} Chart;

static inline const Outlook *chart_outlook(const Chart *chart)
{
    return preview_outlook(session_preview(chart->session));
}

static inline const WaveRecord *chart_wave(const Chart *chart, int row)
{
    return document_level(session_document(chart->session))->waves->pdata[row];
}

/* Held to just beyond the widget, since cairo's coordinates wrap far out. */
static inline double chart_x(const Chart *chart, double tick)
{
    return round(clamp(CHART_NAMES + CHART_INSET + axis_x(&chart->axis, tick), 0,
                       gtk_widget_get_width(chart->widget) + CHART_NAMES));
}

static inline double chart_tick(const Chart *chart, double x)
{
    return axis_tick(&chart->axis, x - CHART_NAMES - CHART_INSET);
}

/* Where the rows end. */
static inline double chart_floor(const Chart *chart)
{
    bool danger = rehearsal_verdict(session_rehearsal(chart->session)) != NULL;
    return gtk_widget_get_height(chart->widget) - (danger ? CHART_DANGER : 0);
}

static inline double chart_middle(const Chart *chart, int row)
{
    return CHART_RULER + (row + 0.5) * CHART_ROW - round(chart->scrolled);
}

/* From the wave's start to that tick. */
static inline Box chart_bar(const Chart *chart, int row, int until)
{
    double left = chart_x(chart, chart_outlook(chart)->waves.items[row].start);
    return (Box){{left, chart_middle(chart, row) - CHART_BAR / 2.0},
                 {greater(chart_x(chart, until), left + CHART_LEAST_BAR),
                  chart_middle(chart, row) + CHART_BAR / 2.0}};
}

typedef enum { SWITCH_MUTE, SWITCH_SOLO, SWITCH_COUNT } ChartSwitch;

static inline Box chart_switch(const Chart *chart, int row, ChartSwitch which)
{
    double x = CHART_NAMES - (SWITCH_COUNT - which - 0.3) * CHART_SWITCH;
    return box_around(vec(x, chart_middle(chart, row)),
                      vec(CHART_SWITCH / 2.0 - 1, CHART_SWITCH / 2.0 - 1));
}

void chart_paint(const Chart *chart, cairo_t *cr);
