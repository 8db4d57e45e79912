#include "viewport.h"

static const double zooms[] = {0.02, 0.05, 0.1, 0.15, 0.25, 0.33, 0.5, 0.67, 0.8, 1, 1.25,
                               1.5,  2,    3,   4,    6,    8,    12,  16,   24,  32};
enum { LAST_ZOOM = sizeof zooms / sizeof *zooms - 1 };

static double bounded(double zoom)
{
    return clamp(zoom, zooms[0], zooms[LAST_ZOOM]);
}

Viewport viewport_fit(Box field, Box screen)
{
    Vec size = vec_sub(field.max, field.min);
    Vec room = vec_sub(screen.max, screen.min);
    double zoom = bounded(lesser(room.x / size.x, room.y / size.y));
    Vec origin = vec_along(box_centre(screen), box_centre(field), -zoom);
    return (Viewport){{round(origin.x), round(origin.y)}, zoom};
}

void viewport_zoom(Viewport *viewport, double zoom, Vec pivot)
{
    Vec under = viewport_to_field(viewport, pivot);
    viewport->zoom = bounded(zoom);
    viewport->origin = vec_along(pivot, under, -viewport->zoom);
}

double viewport_next_zoom(const Viewport *viewport, int way)
{
    for (int i = 0; i <= LAST_ZOOM; i++) {
        double zoom = zooms[way > 0 ? i : LAST_ZOOM - i];
        if (way > 0 ? zoom > viewport->zoom * 1.01 : zoom < viewport->zoom * 0.99)
            return zoom;
    }
    return viewport->zoom;
}
