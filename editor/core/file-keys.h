/* The keys that name an image or a sound file. */
#pragma once

#include "records.h"

/* How the game saved at `game_path` names that file: by a path from its folder. If `game_path` is
 * NULL, or the path is not UTF-8, the file's data is embedded. Free it. NULL with an error. */
char *file_reference(const char *game_path, const char *file, GError **error);
