/* Images under a pen, at any size. */
#include "figure.h"

static void release_surface(void *surface)
{
    cairo_surface_destroy(surface);
}

/* The image at half its size. It is made once, and belongs to the image. */
static cairo_surface_t *halved(cairo_surface_t *image)
{
    static const cairo_user_data_key_t key;
    cairo_surface_t *half = cairo_surface_get_user_data(image, &key);
    if (half)
        return half;
    int width = cairo_image_surface_get_width(image),
        height = cairo_image_surface_get_height(image);
    int half_width = (width + 1) / 2, half_height = (height + 1) / 2;
    half = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, half_width, half_height);
    cairo_t *cr = cairo_create(half);
    cairo_scale(cr, (double)half_width / width, (double)half_height / height);
    cairo_set_source_surface(cr, image, 0, 0);
    cairo_pattern_set_extend(cairo_get_source(cr), CAIRO_EXTEND_PAD);
    cairo_pattern_set_filter(cairo_get_source(cr), CAIRO_FILTER_BILINEAR);
    cairo_paint(cr);
    cairo_destroy(cr);
    cairo_surface_set_user_data(image, &key, half, release_surface);
    return half;
}

static Vec image_size(cairo_surface_t *image)
{
    return vec(cairo_image_surface_get_width(image), cairo_image_surface_get_height(image));
}

/* cairo's own reduction costs the square of its factor for every pixel. A vector file keeps the
 * whole image. */
static cairo_surface_t *reduced(const Pen *pen, cairo_surface_t *image, Vec size)
{
    if (cairo_surface_get_type(cairo_get_target(pen->cr)) != CAIRO_SURFACE_TYPE_IMAGE)
        return image;
    Vec most = vec_scale(size, 2 / pen->pixel);
    while (image_size(image).x >= greater(most.x, 2) || image_size(image).y >= greater(most.y, 2))
        image = halved(image);
    return image;
}

void pen_image(const Pen *pen, cairo_surface_t *image, Box cell, Box box, bool sharp, Color wash)
{
    Vec size = vec_sub(cell.max, cell.min);
    if (pen->halo || !(lesser(size.x, size.y) > pen->pixel / 64))
        return;
    bool repeats = !vec_equal(cell.min, box.min) || !vec_equal(cell.max, box.max);
    Vec corner = cell.min;
    if (repeats) /* from a copy nearby, since a pattern far from its origin overflows */
        corner = vec(pen->window.min.x - fmod(pen->window.min.x - corner.x, size.x),
                     pen->window.min.y - fmod(pen->window.min.y - corner.y, size.y));
    image = reduced(pen, image, size);
    Vec zoom = {size.x / image_size(image).x, size.y / image_size(image).y};
    cairo_t *cr = pen->cr;
    cairo_save(cr);
    pen_box(pen, box, 0);
    cairo_clip(cr);
    cairo_translate(cr, corner.x, corner.y);
    cairo_scale(cr, zoom.x, zoom.y);
    cairo_pattern_t *pattern = cairo_pattern_create_for_surface(image);
    cairo_pattern_set_extend(pattern, repeats ? CAIRO_EXTEND_REPEAT : CAIRO_EXTEND_PAD);
    bool blocky = sharp && zoom.x > pen->pixel * 0.99;
    cairo_pattern_set_filter(pattern, blocky ? CAIRO_FILTER_NEAREST : CAIRO_FILTER_BILINEAR);
    cairo_set_source(cr, pattern);
    cairo_paint_with_alpha(cr, pen->opacity);
    if (wash != COLOR_UNSET) {
        pen_set_color(pen, wash);
        cairo_mask(cr, pattern);
    }
    cairo_pattern_destroy(pattern);
    cairo_restore(cr);
}
