/* Files as `data:` URIs. Nothing else makes one, and only what decodes as an image or a sound is
 * taken: so a stranger's game that names a private file cannot carry it off. */
#pragma once

#include "assets.h"

/* `parameters` follow the media type, each led by a semicolon. Free it. NULL with the cause. */
char *embed_bytes(GBytes *file, const char *parameters, GError **error);

/* The same for one of a game's files. The error names it. */
char *embed_asset(const Assets *assets, const char *reference, const char *parameters,
                  GError **error);
