/* What the parts of game_compile() share. */
#pragma once

#include "names.h"

/* The sounds that every stage has after the game's own, for what names none. */
typedef enum {
    PLAIN_FIRE,
    PLAIN_HIT,
    PLAIN_DEATH,
    PLAIN_PLAYER_DEATH,
    PLAIN_COLLECT,
    PLAIN_LIFE,
    PLAIN_WON,
    PLAIN_LOST,
    PLAIN_SILENCE,
} PlainSound;

typedef struct {
    const GameRecord *game;
    const LevelRecord *level;
    Problems *problems; /* or NULL */
    Stage *stage;
    GHashTable *types, *sounds, *paths; /* names to indices */
    GHashTable *own_motions;            /* the types whose own motion the level uses */
    GPtrArray *path_records;            /* for each of the stage's paths */
    int flat_points;                    /* in the lines so far */
    int track_effort;                   /* spent on the sides of tracks so far */
    bool only_checking;                 /* the stage will be thrown away, and needs no looks */
} Compiler;

#define REPORT(compiler, severity, code, ...)                                                      \
    problems_report((compiler)->problems, severity, code, (compiler)->game, __VA_ARGS__)

/* Reports what game_compile() would, and gives how many points the level's lines flatten to,
 * with more for the work that its tracks took. */
int compile_check_level(const GameRecord *game, int level, Problems *problems);

int compile_sound(const Compiler *compiler, const char *name, PlainSound plain);

/* In this order. */
void compile_lines(Compiler *compiler);
void compile_types(Compiler *compiler);
void compile_waves(Compiler *compiler);

/* Adds the motion to the stage and gives its index. Without its path, it is still. */
int compile_motion(Compiler *compiler, const MotionRecord *record);

/* Reports what is wrong with a motion that the level uses. */
void compile_check_motion(Compiler *compiler, const MotionRecord *record);

/* Marks as used the type and all that it leads to. It may come with a spawn's motion instead. */
void compile_use_type(Compiler *compiler, int index, bool own_motion);
