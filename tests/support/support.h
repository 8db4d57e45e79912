/* Builds small games for tests. Their JSON may use 'single quotes', to spare the backslashes. */
#pragma once

#include "cases.h"
#include "game.h"
#include "world.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC(World, world_free)

/* Fails the test if the text cannot be read. */
GameRecord *test_game(const char *json);

/* Fails the test unless there is just one problem, with that code, and its description as a problem
 * of the file "f" matches the pattern, in which * stands for any text. */
void test_assert_problem(const Problems *problems, const char *code, const char *pattern);

/* Its first level at tick 0. Fails the test if the game has errors. */
World *test_game_world(const GameRecord *game, const WorldOptions *options);

/* A game of one level, from the members of its "types", the keys of the level, and any other keys
 * of the game. Unless the level's keys give a field, it is 800 × 600. Free it. */
char *test_json(const char *types, const char *level, const char *game_keys);

/* The same game at tick 0. */
World *test_world(const char *types, const char *level);
World *test_world_with(const char *types, const char *level, const char *game_keys);

/* Steps with those buttons held. */
void test_run(World *world, int ticks, unsigned buttons);

/* How many of the type live, and the nth of them by id, which must exist. */
int test_count(const World *world, const char *type);
const Actor *test_actor(const World *world, const char *type, int nth);

/* The path of a file in the source tree. Free it. */
char *test_source_path(const char *relative);

#define assert_near(value, expected) g_assert_cmpfloat_with_epsilon(value, expected, 1e-6)

#define assert_vec(value, expected_x, expected_y)                                                  \
    G_STMT_START                                                                                   \
    {                                                                                              \
        Vec found = (value);                                                                       \
        assert_near(found.x, expected_x);                                                          \
        assert_near(found.y, expected_y);                                                          \
    }                                                                                              \
    G_STMT_END
