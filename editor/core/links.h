/* The images and sounds that records name, as they pass from one folder to another. */
#pragma once

#include "assets.h"
#include "records.h"

/* A tree that holds the data of each file that it named. One that does not load keeps its name. */
void *links_embed(const void *root, const Assets *assets);

/* The same, with each file's name noted in its data. Unpacking goes back to that name wherever the
 * assets have the same file under it. */
void *links_pack(const void *root, const Assets *assets);
void *links_unpack(const void *root, const Assets *assets);
