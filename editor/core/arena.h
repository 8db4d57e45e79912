/* A small level that shows one type off, over and over, in the real simulation. A ship flies and
 * fires by itself, and anything else gets a ship to aim at. */
#pragma once

#include "records.h"
#include "world.h"

typedef struct Arena Arena;

Arena *arena_new(void);
void arena_free(Arena *arena);

/* `motion`, which may be NULL, replaces the type's own, and the level lends its paths. An edit to
 * the same type goes on from the same moment. Returns whether anything is different. */
bool arena_show(Arena *arena, const GameRecord *game, const LevelRecord *level,
                const TypeRecord *type, const MotionRecord *motion);

/* These need a type to have been shown. What they return lasts until the next call. */
void arena_step(Arena *arena);
const World *arena_world(Arena *arena);
const ActorType *arena_type(Arena *arena);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Arena, arena_free)
