#include "ghosts.h"

#include "hash.h"

enum { MOST_BYTES = 32 << 20, LARGEST_RADIUS = 1024 };

struct Ghosts {
    GHashTable *pictures; /* by a hash of the look and its angle */
    double scale;
    size_t bytes;
};

Ghosts *ghosts_new(void)
{
    Ghosts *ghosts = g_new0(Ghosts, 1);
    ghosts->pictures = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free,
                                             (GDestroyNotify)cairo_surface_destroy);
    return ghosts;
}

void ghosts_free(Ghosts *ghosts)
{
    g_hash_table_unref(ghosts->pictures);
    g_free(ghosts);
}

void ghosts_set_scale(Ghosts *ghosts, double scale)
{
    if (scale == ghosts->scale && ghosts->bytes <= MOST_BYTES)
        return;
    g_hash_table_remove_all(ghosts->pictures);
    ghosts->scale = scale;
    ghosts->bytes = 0;
}

static cairo_surface_t *picture_new(Renderer *renderer, const ActorType *type, double facing,
                                    double scale)
{
    Box box = renderer_look_bounds(renderer, type);
    Vec corner = vec(greater(-box.min.x, box.max.x), greater(-box.min.y, box.max.y));
    int radius = (int)clamp((vec_length(corner) + type->look.glow) * scale + 2, 2, LARGEST_RADIUS);
    cairo_surface_t *picture =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, 2 * radius, 2 * radius);
    cairo_t *cr = cairo_create(picture);
    cairo_translate(cr, radius, radius);
    cairo_scale(cr, scale, scale);
    renderer_paint_look(renderer, cr, type, facing, 1);
    cairo_destroy(cr);
    return picture;
}

void ghosts_draw(Ghosts *ghosts, Renderer *renderer, cairo_t *cr, const ActorType *type,
                 double direction, Vec at, double opacity)
{
    double facing = isnan(type->facing) ? direction : type->facing;
    int degrees = renderer_look_turns(renderer, type) ? (int)round(fmod(facing, 360)) : 0;
    uint64_t key = hash_int(type->look.digest, degrees);
    cairo_surface_t *picture = g_hash_table_lookup(ghosts->pictures, &key);
    if (!picture) {
        ghosts_set_scale(ghosts, ghosts->scale);
        picture = picture_new(renderer, type, degrees, ghosts->scale);
        ghosts->bytes += (size_t)cairo_image_surface_get_stride(picture) *
                         (size_t)cairo_image_surface_get_height(picture);
        g_hash_table_insert(ghosts->pictures, g_memdup2(&key, sizeof key), picture);
    }
    double radius = cairo_image_surface_get_width(picture) / 2.0;
    cairo_set_source_surface(cr, picture, round(at.x) - radius, round(at.y) - radius);
    cairo_paint_with_alpha(cr, opacity);
}
