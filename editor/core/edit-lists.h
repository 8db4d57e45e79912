/* Edits to the game's lists: its types, its levels, and the order of what a level holds. Each is a
 * transaction. */
#pragma once

#include "document.h"

/* Each selects what it adds. */
void edit_add_type(Document *document, Role role);
void edit_copy_type(Document *document, const TypeRecord *type);

/* A line for each place that names the type, in a new array. */
GPtrArray *type_uses(const GameRecord *game, const TypeRecord *type);

/* With all that cannot do without it: its spawns, and the weapons and parts that bring it. */
void edit_delete_type(Document *document, const TypeRecord *type);

/* Both act on the open level. The last level is not deleted. */
void edit_copy_level(Document *document);
void edit_delete_level(Document *document);

/* Moves each of the records one place later in its list, or with a negative `way` earlier. */
void edit_reorder(Document *document, IdSet *ids, int way);

/* Moves those of the records that may go there to just before `target`, or after it. Spawns may
 * change their wave, and go to the end of a `target` that is a wave or, for `actors`, a level. */
void edit_arrange(Document *document, IdSet *ids, RecordId target, bool after);
