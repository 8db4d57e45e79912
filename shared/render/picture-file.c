#include "picture-file.h"

static const char *const suffixes[] = {
    [PICTURE_PNG] = ".png", [PICTURE_SVG] = ".svg", [PICTURE_PDF] = ".pdf"};

bool picture_format_of(const char *path, PictureFormat *format)
{
    const char *ending = strrchr(path, '.');
    for (size_t i = 0; ending && i < G_N_ELEMENTS(suffixes); i++) {
        if (g_ascii_strcasecmp(ending, suffixes[i]) == 0) {
            *format = (PictureFormat)i;
            return true;
        }
    }
    return false;
}

bool picture_size_fits(double width, double height)
{
    return width <= MOST_PICTURE_SIDE && height <= MOST_PICTURE_SIDE &&
           width * height <= MOST_PICTURE_PIXELS;
}
