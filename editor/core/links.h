/* The images and sounds that records name, as they pass from one folder to another. */
#pragma once

#include "assets.h"
#include "records.h"

/* The references that name files and are not embedded, each once and in order. It borrows them from
 * the tree. */
GPtrArray *links_files(const void *root);

/* The reference to use instead, or NULL to keep it. */
typedef char *(*Relinker)(const char *reference, const void *data);

/* A tree with new references. The relinker is asked once about each. */
void *links_rewrite(const void *root, Relinker relinker, const void *data);

/* A tree that holds the data of each file that it named. One that is not an image or a sound, or
 * does not load, keeps its name. */
void *links_embed(const void *root, const Assets *assets);

/* The same, with each file's name noted in its data. Unpacking goes back to that name wherever the
 * assets have the same file under it. */
void *links_pack(const void *root, const Assets *assets);
void *links_unpack(const void *root, const Assets *assets);

/* A tree for the game at `to` that names the same files as it did at `from`. A name stays if its
 * file is missing, or if the new folder has the same under that name. */
void *links_rebase(const void *root, const char *from, const char *to);
