/* Shows an arena, with the type's look enlarged in a corner and its hit shape on top. It runs only
 * while it is on screen, and for a while after the last change or visit of the pointer. */
#pragma once

#include "session.h"

#define SORTIE_TYPE_ARENA_VIEW (sortie_arena_view_get_type())
G_DECLARE_FINAL_TYPE(SortieArenaView, sortie_arena_view, SORTIE, ARENA_VIEW, GtkWidget)

/* `motion`, which may be NULL, replaces the type's own. */
void sortie_arena_view_show(SortieArenaView *self, SortieSession *session, const TypeRecord *type,
                            const MotionRecord *motion);
