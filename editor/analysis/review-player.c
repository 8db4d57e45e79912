/* Checks that there is something to play with, and that it gets a fair start. */
#include "bot.h"
#include "placement.h"
#include "review-private.h"
#include "sweep.h"

#include <glib/gi18n.h>

enum { MOST_OPENING_EFFORT = 10000000, MOST_OPENING_ACTORS = 2000, EFFORT_OF_AN_ACTOR = 40 };

void review_control(Review *review)
{
    EACH (const Spawn, spawn, review->stage->spawns) {
        if (review_traits(review, spawn) & TRAIT_CONTROLLED)
            return;
    }
    if (review->stage->spawns.count > 0)
        WARN(review, "no-player", review->level,
             _("there is nothing to play with; add a player or an armed base"));
}

/* At most what it takes to make the world of tick 0, parts aside. */
static int64_t effort_of_opening(const Review *review)
{
    const Stage *stage = review->stage;
    int64_t effort = (int64_t)stage->waves.count * stage->waves.count + stage->spawns.count;
    EACH (const Spawn, spawn, stage->spawns) {
        if (ticks_of(stage->waves.items[spawn->wave].start) > 0 || spawn_member_delay(spawn, 0) > 0)
            continue;
        const Motion *motion = spawn_motion(review, spawn);
        int points = motion->kind == MOTION_PATH ? stage->paths.items[motion->path].line.count : 0;
        effort += (int64_t)spawn_members(spawn, ticks_of(spawn->gap) > 0 ? 1 : spawn->count) *
                  (EFFORT_OF_AN_ACTOR + points);
    }
    return effort;
}

static bool is_placed_by_chance(const World *world, const Actor *actor)
{
    return world->stage->spawns.items[actor->spawn].formation.kind == FORMATION_SCATTER;
}

/* Whether they are in contact however they then move and grow. */
static bool overlap(const World *world, const Actor *one, const Actor *other)
{
    const ActorType *types[] = {world_type(world, one), world_type(world, other)};
    HitShape a = hit_shape(types[0], types[0]->grow < 0);
    HitShape b = hit_shape(types[1], types[1]->grow < 0);
    return rounded_box_contains(vec_sub(one->at, other->at), vec_add(a.half, b.half),
                                a.radius + b.radius);
}

static const Actor *find_assailant(const World *world, const Actor *player)
{
    EACH (const Actor, actor, world->actors) {
        if (is_hostile(actor, world_type(world, actor)) && !is_placed_by_chance(world, actor) &&
            box_contains(world->stage->field, actor->at) && overlap(world, player, actor))
            return actor;
    }
    return NULL;
}

static World *first_step(Review *review, const World *world)
{
    World *next = world_copy(world);
    world_step(next, NULL);
    int64_t pairs =
        (int64_t)world->actors.count * (world->actors.count + world->stage->segments.count);
    review_spend(review, MIN(pairs * EFFORT_OF_AN_ACTOR, MOST_OPENING_EFFORT) +
                             (int64_t)next->actors.count * EFFORT_OF_AN_ACTOR);
    return next;
}

static void check_opening(Review *review, const World *world)
{
    World *next = NULL;
    EACH (const Actor, player, world->actors) {
        if (world_type(world, player)->role != ROLE_PLAYER || player->flags & ACTOR_ATTACHED ||
            is_placed_by_chance(world, player) || !review_spend(review, world->actors.count))
            continue;
        const Actor *assailant = find_assailant(world, player);
        if (!assailant)
            continue;
        /* Something else may destroy the assailant first, so the simulation has the last word. */
        next = next ? next : first_step(review, world);
        const Actor *after = world_find(next, player->id);
        if (!after || after->hurt_at == next->state.tick)
            WARN(review, "hit-on-arrival",
                 review_spawn_record(review, &world->stage->spawns.items[player->spawn]),
                 _("the player starts touching \"%s\" and is hit at once; move them apart"),
                 world_type(world, assailant)->name);
    }
    world_free(next);
}

void review_arrival(Review *review)
{
    int64_t effort = effort_of_opening(review);
    if (effort > MOST_OPENING_EFFORT || !review_spend(review, effort))
        return;
    World *world = world_new(review->stage, NULL);
    if (review_spend(review, (int64_t)world->actors.count * EFFORT_OF_AN_ACTOR) &&
        world->actors.count <= MOST_OPENING_ACTORS)
        check_opening(review, world);
    world_free(world);
}
