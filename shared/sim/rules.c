/* Score, lives, bonuses, rounds, and how a level ends. */
#include "step.h"

static int64_t lives_earned(const Rules *rules, int64_t score)
{
    int first = rules->extra_life != NO_LIMIT ? rules->extra_life : rules->extra_life_every;
    if (first == NO_LIMIT || score < first)
        return 0;
    return 1 +
           (rules->extra_life_every == NO_LIMIT ? 0 : (score - first) / rules->extra_life_every);
}

void rules_give_lives(World *world, int64_t lives)
{
    if (lives == 0)
        return;
    world->state.lives = (int)lesser((double)(world->state.lives + lives), MOST_LIVES);
    event_add(world, EVENT_LIFE, NULL, NONE, world->stage->rules.sounds.life, 0);
}

static int64_t add_points(int64_t score, int64_t points)
{
    return points < MOST_SCORE - score ? score + points : MOST_SCORE;
}

void rules_score(World *world, int64_t points)
{
    const Rules *rules = &world->stage->rules;
    int64_t before = world->state.score;
    world->state.score = add_points(before, points);
    rules_give_lives(world, lives_earned(rules, world->state.score) - lives_earned(rules, before));
}

void rules_lose_player(World *world, const Actor *player)
{
    if (!world->preview && !world->invulnerable && world->state.lives > 0)
        world->state.lives--;
    if (world->comebacks.count == MOST_ACTORS)
        return;
    /* One that was fired, or became a player, has no start of its own. */
    const Stage *stage = world->stage;
    bool has_start =
        !(player->flags & ACTOR_FIRED) &&
        stage->types.items[stage->spawns.items[player->spawn].type].role == ROLE_PLAYER;
    ARRAY_PUSH(world->comebacks,
               (Comeback){world->state.tick + ticks_of(stage->rules.respawn), player->spawn,
                          player->member, has_start ? NONE : player->type,
                          box_clamp(stage->field, player->at)});
}

static void return_player(World *world, const Comeback *comeback)
{
    const Stage *stage = world->stage;
    const Spawn *spawn = &stage->spawns.items[comeback->spawn];
    int safe = ticks_of(stage->rules.safe);
    if (comeback->type == NONE) {
        Arrival arrival = {.spawn = comeback->spawn, .member = comeback->member, .squad = NONE};
        birth_spawn(world, &arrival, spawn->count, safe);
        return;
    }
    Actor origin = {.at = comeback->at,
                    .direction = angle_wrap(stage->forward),
                    .spawn = comeback->spawn,
                    .wave = spawn->wave,
                    .round = 1};
    Actor player =
        birth_from(world, &origin, comeback->type, hash_int(spawn->seed, comeback->tick));
    player.safe_until = world->state.tick + safe;
    birth_add(world, &player, NAN);
}

void rules_return_players(World *world)
{
    int kept = 0;
    EACH (const Comeback, comeback, world->comebacks) {
        if (comeback->tick <= world->state.tick && world->state.lives > 0)
            return_player(world, comeback);
        else
            world->comebacks.items[kept++] = *comeback;
    }
    world->comebacks.count = kept;
}

static int64_t tally(World *world)
{
    int64_t points = 0;
    EACH (const Actor, actor, world->actors) {
        points = add_points(points, world_type(world, actor)->bonus);
        if (actor->flags & ACTOR_FRIENDLY)
            points = add_points(points, weapons_refill(world, actor));
    }
    return points;
}

static void close_waves(World *world)
{
    bool tallied = false; /* what is left counts once, however many waves end together */
    for (int i = 0; i < world->waves.count; i++) {
        const Wave *wave = &world->stage->waves.items[i];
        WaveState *state = &world->waves.items[i];
        if ((state->marks & (WAVE_HAD_VITAL | WAVE_OVER)) != WAVE_HAD_VITAL ||
            state->out_at == NEVER || state->vital > 0)
            continue;
        state->marks |= WAVE_OVER;
        int64_t points = state->marks & WAVE_SPOILED ? 0 : wave->bonus;
        if (wave->tally && !tallied)
            points = add_points(points, tally(world));
        tallied |= wave->tally;
        if (points > 0)
            event_add(world, EVENT_BONUS, NULL, i, NONE, points);
        rules_score(world, points);
    }
}

/* Whether the waves from `first` on are all out, had a vital enemy, and have none left. */
static bool is_cleared(const World *world, int first)
{
    bool had_vital = false;
    for (int i = first; i < world->waves.count; i++) {
        const WaveState *wave = &world->waves.items[i];
        if (wave->out_at == NEVER || wave->vital > 0)
            return false;
        had_vital |= (wave->marks & WAVE_HAD_VITAL) != 0;
    }
    return had_vital;
}

static void end_level(World *world, Status status, int sound)
{
    world->state.status = status;
    event_add(world, EVENT_END, NULL, (int)status, sound, 0);
}

static void start_round(World *world)
{
    world->state.round++;
    event_add(world, EVENT_ROUND, NULL, NONE, NONE, 0);
    waves_start(world);
    waves_spawn(world);
    step_settle(world);
}

void rules_judge(World *world)
{
    const Stage *stage = world->stage;
    if (!world->preview && !world->invulnerable &&
        (world->state.lives == 0 || world->state.vital_bases == 0 || world->step->invaded)) {
        end_level(world, STATUS_LOST, stage->rules.sounds.lost);
        return;
    }
    close_waves(world);
    if (stage->endless.peak > 0) {
        if (is_cleared(world, ACTORS_WAVE + 1))
            start_round(world);
    } else if (!world->preview && is_cleared(world, ACTORS_WAVE)) {
        end_level(world, STATUS_WON, stage->rules.sounds.won);
    }
}
