/* A game as one file to share, with its images and sounds inside. */
#pragma once

#include "assets.h"
#include "records.h"

/* The game with every file embedded; game_save() writes it. NULL, with an error that names the
 * file, if one does not load or is not an image or a sound; or if the whole would be too large to
 * open. Any thread may call it. */
GameRecord *game_pack(const GameRecord *game, const Assets *assets, GError **error);

/* The folders beyond the game's own from which packing would take files, as text to show. A
 * stranger's game may name a private picture there, so the user is told before sharing it. */
GPtrArray *pack_outside_folders(const GameRecord *game, const Assets *assets);
