/* What the parts that paint the canvas share. They paint in device pixels, so that fine lines are
 * sharp, and take the sheet's coordinates unless they say otherwise. */
#pragma once

#include "audit.h"
#include "ghosts.h"
#include "tools.h"
#include "trails.h"
#include "viewport.h"
#include "widgets.h"

#include <pango/pangocairo.h>

enum { OVERSCAN = 200, CELL = 8, CANVAS_TEXT_PIXELS = 12 };

static const Color CANVAS_SURROUND = 0x17171bff;
static const Color CANVAS_WHITE = 0xffffffff;
static const Color CANVAS_PATH = 0x78aeedff;
static const Color CANVAS_GUIDE = 0xff7ab8ff;

typedef struct {
    cairo_t *cr;
    Viewport view;
    double unit; /* device pixels to a screen pixel */
    Box frame;
    const Sheet *sheet;
    Renderer *renderer;
    Ghosts *ghosts;
    IdSet *selected;
    const Faults *faults;
    Overlay overlay;
    /* In a crowd, one mark of a kind for each small cell looks the same and bounds the work. */
    guint8 *cells;
    int columns;
} CanvasPainter;

void painter_begin(CanvasPainter *p, cairo_surface_t *frame);
void painter_end(CanvasPainter *p);

static inline Vec painter_to_frame(const CanvasPainter *p, Vec point)
{
    return viewport_to_screen(&p->view, point);
}

static inline bool painter_lights(const CanvasPainter *p, RecordId id)
{
    return id == p->overlay.hover || ids_has(p->selected, id);
}

/* These add to the path, cut to near the frame since cairo's coordinates wrap far out. */
void painter_box(const CanvasPainter *p, Box box, double padding);
void painter_line(const CanvasPainter *p, const Polyline *line, Vec shift);
void painter_segment(const CanvasPainter *p, Vec from, Vec to);

/* A fine, opaque outline. It is far quicker than a stroke. */
void painter_frame(const CanvasPainter *p, Box box, double padding, Color color);

/* Across the frame, at the point's x and at its y; either may be NAN. */
void painter_cross(const CanvasPainter *p, Vec at);

/* An arrowhead whose tip is in device pixels. */
void painter_arrow(const CanvasPainter *p, Vec tip, Vec heading);

/* Widths and radii are in screen pixels. */
void painter_stroke(const CanvasPainter *p, Color color, double opacity, double width);
void painter_dashes(const CanvasPainter *p, Color color, double opacity);

/* Both are at device pixels, in the present colour. */
void painter_dot(const CanvasPainter *p, Vec at, double radius);
void painter_text(const CanvasPainter *p, Vec at, const char *text);

/* In the canvas's font. Unref it. */
PangoLayout *painter_lay_out(const CanvasPainter *p, const char *text);

/* A sign on each object that has a problem, and what that is. */
void paint_faults(const CanvasPainter *p);

/* The tool's part: nodes, handles, guides, and what is about to be added. */
void paint_overlay(const CanvasPainter *p);

void paint_trails(const CanvasPainter *p, const Trails *trails, int playhead);
