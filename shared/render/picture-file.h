/* The kinds and sizes of picture file that a renderer exports. */
#pragma once

#include "renderer.h"

enum { MOST_PICTURE_SIDE = 32767, MOST_PICTURE_PIXELS = 1 << 27 };

/* Sets `format` by the path's ending, in any letter case, if that is a picture's. */
bool picture_format_of(const char *path, PictureFormat *format);

bool picture_size_fits(double width, double height);
