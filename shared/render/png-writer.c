#include "png-writer.h"

#include <png.h>
#include <stdbool.h>

enum { COMPRESSION = 1 };

static void append(png_structp png, png_bytep data, size_t length)
{
    g_byte_array_append(png_get_io_ptr(png), data, (guint)length);
}

static void write_frame(png_structp png, png_infop info, cairo_surface_t *frame)
{
    int height = cairo_image_surface_get_height(frame);
    png_set_IHDR(png, info, (png_uint_32)cairo_image_surface_get_width(frame), (png_uint_32)height,
                 8, PNG_COLOR_TYPE_RGB, PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT,
                 PNG_FILTER_TYPE_DEFAULT);
    png_set_filter(png, PNG_FILTER_TYPE_DEFAULT, PNG_FILTER_NONE);
    png_set_compression_level(png, COMPRESSION);
    png_write_info(png, info);
#if G_BYTE_ORDER == G_LITTLE_ENDIAN
    png_set_bgr(png);
    png_set_filler(png, 0, PNG_FILLER_AFTER);
#else
    png_set_filler(png, 0, PNG_FILLER_BEFORE);
#endif
    for (ptrdiff_t y = 0; y < height; y++)
        png_write_row(png, cairo_image_surface_get_data(frame) +
                               y * cairo_image_surface_get_stride(frame));
    png_write_end(png, info);
}

/* libpng reports a failure, which here can only be of memory, by a jump. */
static bool try_frame(png_structp png, png_infop info, cairo_surface_t *frame)
{
    if (setjmp(png_jmpbuf(png)))
        return false;
    write_frame(png, info, frame);
    return true;
}

cairo_status_t write_opaque_png(cairo_surface_t *frame, GByteArray *bytes)
{
    if (cairo_surface_status(frame) != CAIRO_STATUS_SUCCESS)
        return cairo_surface_status(frame);
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_infop info = png_create_info_struct(png);
    png_set_write_fn(png, bytes, append, NULL);
    bool written = info && try_frame(png, info, frame);
    png_destroy_write_struct(&png, &info);
    return written ? CAIRO_STATUS_SUCCESS : CAIRO_STATUS_NO_MEMORY;
}
