#include "playtest.h"

#include "bot.h"
#include "hash.h"

enum { MOST_DEATHS = 1000, BLAME_RANGE = 10 };

static const Culprit nobody = {NONE, NONE, {0, 0}};

typedef ARRAY(double) Curve;

/* One run under way. */
typedef struct {
    const PlaytestOptions *options;
    int index;
    PlaytestRun *run;
    World *world, *before;
    Bot *bot;
    Curve danger;
} Sitting;

static bool is_cancelled(const PlaytestOptions *options)
{
    return options->cancelled && atomic_load(options->cancelled);
}

static Culprit culprit_of(const Actor *actor)
{
    return (Culprit){actor->type, actor->spawn, actor->at};
}

/* What struck is often gone with its victim, so it is looked for in the tick before. */
static Culprit blame(const World *before, const ActorType *victim, Vec at)
{
    Culprit culprit = nobody;
    Vec extent = hit_extent(hit_shape(victim, 0));
    double nearest = vec_length(extent) + BLAME_RANGE;
    EACH (const Actor, actor, before->actors) {
        const ActorType *type = world_type(before, actor);
        double gap = gap_to(actor, type, at) - seconds_of(vec_length(actor->velocity));
        if (is_hostile(actor, type) && gap < nearest) {
            nearest = gap;
            culprit = culprit_of(actor);
        }
    }
    return culprit;
}

static void note_deaths(Sitting *sitting)
{
    const World *world = sitting->world;
    EACH (const Actor, actor, sitting->before->actors) {
        const ActorType *type = world_type(world, actor);
        bool lost = type->role == ROLE_PLAYER ||
                    (type->role == ROLE_BASE && box_contains(world->stage->field, actor->at));
        if (!lost || actor->flags & ACTOR_ATTACHED || world_find(world, actor->id) ||
            sitting->run->deaths.count == MOST_DEATHS)
            continue;
        ARRAY_PUSH(sitting->run->deaths, (Death){world->state.tick, actor->type, actor->at,
                                                 blame(sitting->before, type, actor->at)});
    }
}

static int rounds_of(const PlaytestOptions *options)
{
    return options->rounds > 0 ? options->rounds : PLAYTEST_ROUNDS;
}

static int ticks_allowed(const PlaytestOptions *options)
{
    return options->ticks > 0 ? options->ticks : PLAYTEST_TICKS;
}

static int runs_of(const PlaytestOptions *options)
{
    return options->runs > 0 ? options->runs : 1;
}

static bool is_over(const Sitting *sitting)
{
    const WorldState *state = &sitting->world->state;
    const PlaytestOptions *options = sitting->options;
    return state->status != STATUS_PLAYING || state->tick >= ticks_allowed(options) ||
           (state->round > rounds_of(options) && !options->plays_on) || is_cancelled(options);
}

/* How long a level lasts is not known beforehand, so the share nears its end ever more slowly. */
static void report_progress(const Sitting *sitting)
{
    const PlaytestOptions *options = sitting->options;
    double tick = sitting->world->state.tick;
    double share = greater(tick / ticks_allowed(options), tick / (tick + 45 * TICKS_PER_SECOND));
    if (options->progress)
        options->progress(sitting->index, (int)tick, (sitting->index + share) / runs_of(options),
                          options->data);
}

static void play_tick(Sitting *sitting)
{
    World *world = sitting->world;
    if (world->state.tick % TICKS_PER_SECOND == 0) {
        report_progress(sitting);
        double danger = bot_danger(sitting->bot, world);
        ARRAY_PUSH(sitting->danger, danger);
    }
    Input input = bot_input(sitting->bot, world);
    tape_record(&sitting->run->tape, world->state.tick, &input);
    world_assign(sitting->before, world);
    world_step(world, &input);
    note_deaths(sitting);
}

static bool can_end(const World *world)
{
    EACH (const ActorType, type, world->stage->types)
        if (type->used && type->role == ROLE_ENEMY && type->vital)
            return true;
    return false;
}

static Ending ending_of(const World *world, int rounds)
{
    const WorldState *state = &world->state;
    if (state->status == STATUS_WON)
        return ENDING_WON;
    if (state->round > rounds)
        return ENDING_ROUNDS_CLEARED;
    if (state->status == STATUS_PLAYING)
        return can_end(world) ? ENDING_OUT_OF_TIME : ENDING_SURVIVED;
    if (state->lives == 0)
        return ENDING_NO_LIVES;
    return state->vital_bases == 0 ? ENDING_NO_BASES : ENDING_INVADED;
}

static void conclude(PlaytestRun *run, const World *world, int rounds)
{
    run->end = world->state;
    run->ending = ending_of(world, rounds);
    run->culprit = nobody;
    double nearest = INFINITY;
    EACH (const Actor, actor, world->actors) {
        const ActorType *type = world_type(world, actor);
        if (type->role != ROLE_ENEMY)
            continue;
        run->enemies_left += type->vital;
        double to_line = fabs(actor->at.y - world->stage->invasion);
        if (run->ending == ENDING_INVADED
                ? to_line < nearest
                : run->ending == ENDING_OUT_OF_TIME && type->vital && run->culprit.type == NONE) {
            nearest = to_line;
            run->culprit = culprit_of(actor);
        }
    }
}

/* Gives its danger curve. */
static Curve play_run(const Stage *stage, const PlaytestOptions *options, int index,
                      PlaytestRun *run)
{
    run->start = options->start;
    run->start.seed += (uint64_t)index;
    run->start.preview = false;
    World *world = world_new(stage, &run->start);
    Bot *bot = bot_new(world, options->reaction, hash_word(0, run->start.seed), options->cancelled);
    Sitting sitting = {options, index, run, world, world_copy(world), bot, {0}};
    while (!is_over(&sitting))
        play_tick(&sitting);
    conclude(run, world, rounds_of(options));
    EACH (const Death, death, run->deaths) {
        int second = (death->tick - 1) / TICKS_PER_SECOND;
        if (second >= 0 && second < sitting.danger.count)
            sitting.danger.items[second] = 1;
    }
    bot_free(sitting.bot);
    world_free(sitting.before);
    world_free(world);
    return sitting.danger;
}

static void average_in(Playtest *playtest, Curve danger)
{
    for (int second = 0; second < danger.count; second++) {
        if (second == playtest->danger.count)
            ARRAY_PUSH(playtest->danger, 0);
        int runs = 0;
        EACH (const PlaytestRun, run, playtest->runs)
            runs += run->end.tick > second * TICKS_PER_SECOND;
        double *mean = &playtest->danger.items[second];
        *mean += (danger.items[second] - *mean) / runs;
    }
}

static bool is_better(const PlaytestRun *run, const PlaytestRun *other)
{
    if (ending_is_win(run->ending) != ending_is_win(other->ending))
        return ending_is_win(run->ending);
    return run->end.score > other->end.score;
}

Playtest *playtest_run(const Stage *stage, const PlaytestOptions *options)
{
    Playtest *playtest = allocate(1, sizeof *playtest);
    for (int i = 0; i < runs_of(options) && !is_cancelled(options); i++) {
        ARRAY_PUSH(playtest->runs, (PlaytestRun){0});
        PlaytestRun *run = &playtest->runs.items[i];
        Curve danger = play_run(stage, options, i, run);
        average_in(playtest, danger);
        free(danger.items);
        playtest->wins += ending_is_win(run->ending);
        if (is_better(run, &playtest->runs.items[playtest->best]))
            playtest->best = i;
    }
    if (is_cancelled(options))
        g_clear_pointer(&playtest, playtest_free);
    return playtest;
}

Replay *playtest_replay(const GameRecord *game, const Stage *stage, const PlaytestRun *run)
{
    Replay *replay = replay_new(game);
    Leg *leg = replay_add_leg(replay, stage->level, &run->start);
    tape_assign(&leg->tape, &run->tape);
    leg->ticks = run->end.tick;
    leg->end_score = run->end.score;
    return replay;
}

void playtest_free(Playtest *playtest)
{
    if (!playtest)
        return;
    EACH (PlaytestRun, run, playtest->runs) {
        tape_clear(&run->tape);
        free(run->deaths.items);
    }
    free(playtest->runs.items);
    free(playtest->danger.items);
    free(playtest);
}
