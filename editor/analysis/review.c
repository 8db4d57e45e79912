/* Runs the checks on a level, and keeps their budget. */
#include "game.h"
#include "placement.h"
#include "review-private.h"

enum {
    MOST_REVIEW_EFFORT = 60000000,
    EFFORT_OF_A_LEVEL = 5000,
    EFFORT_OF_A_TYPE = 500,
    EFFORT_OF_A_SPOT = 20,
    EFFORT_OF_A_POINT = 10,
};

bool review_spend(Review *review, int64_t effort)
{
    review->effort += review->cancelled && *review->cancelled ? MOST_REVIEW_EFFORT : effort;
    return review->effort < MOST_REVIEW_EFFORT;
}

const WaveRecord *review_wave_record(const Review *review, int wave)
{
    return review->level->waves->pdata[wave - ACTORS_WAVE - 1];
}

const SpawnRecord *review_spawn_record(const Review *review, const Spawn *spawn)
{
    const Stage *stage = review->stage;
    return level_spawns(review->level, (guint)spawn->wave)
        ->pdata[spawn - stage->spawns.items - stage->waves.items[spawn->wave].first_spawn];
}

static bool shares_a_spot(const Spawn *spawn)
{
    return spawn->formation.kind == FORMATION_NONE || spawn->formation.kind == FORMATION_SCATTER;
}

int spot_count(const Spawn *spawn)
{
    return spawn_members(spawn, shares_a_spot(spawn) ? 1 : spawn->count);
}

bool review_spot(Review *review, const Spawn *spawn, int index, Spot *spot)
{
    Spawn plain = *spawn;
    bool scattered = spawn->formation.kind == FORMATION_SCATTER;
    if (scattered)
        plain.formation.kind = FORMATION_NONE;
    Placement place = spawn_place(review->stage, &plain, spawn_member(spawn, index, 0));
    *spot = (Spot){
        .at = place.at,
        .direction = place.direction,
        .doubt = scattered ? vec_length(spawn->formation.size) / 2 : 0,
        .mirror = spawn_mirror(spawn, index),
        .members = shares_a_spot(spawn) ? spawn->count : 1,
    };
    return review_spend(review, EFFORT_OF_A_SPOT);
}

void review_stick(Review *review, const Spawn *spawn, const Spot *spot)
{
    review->waves[spawn->wave].stuck += spot->members;
    review->waves[spawn->wave].stuck_vital |= type_of(review, spawn)->vital;
}

static bool has_whole_types(const Review *review)
{
    for (int i = 0; i < review->stage->types.count; i++) {
        const ActorType *type = &review->stage->types.items[i];
        const TypeRecord *record = review->game->types->pdata[i];
        if (type->used && (type->weapon_count != (int)record->weapons->len ||
                           type->parts.count != (int)record->parts->len ||
                           (record->become && type->become.type == NONE)))
            return false;
    }
    return true;
}

/* Compiling leaves out what names no type, and the missing piece might change any verdict. */
static bool is_whole(const Review *review)
{
    const Stage *stage = review->stage;
    for (int i = 0; i < stage->waves.count; i++) {
        if (stage->waves.items[i].spawn_count != (int)level_spawns(review->level, (guint)i)->len)
            return false;
    }
    EACH (const Spawn, spawn, stage->spawns) {
        if (spawn->drop == NONE && review_spawn_record(review, spawn)->drop)
            return false;
    }
    return has_whole_types(review);
}

static int64_t effort_of_compiling(const Stage *stage)
{
    int64_t points = stage->segments.count + stage->weapons.count + stage->sounds.count;
    EACH (const Path, path, stage->paths)
        points += path->line.count;
    return EFFORT_OF_A_LEVEL + points * EFFORT_OF_A_POINT +
           (int64_t)stage->types.count * EFFORT_OF_A_TYPE;
}

static void run_checks(Review *review)
{
    static void (*const checks[])(Review *) = {
        review_control,   review_arrival, review_tracks, review_overlaps, review_returns,
        review_absentees, review_seals,   review_waves,  review_crowds,
    };
    review->kin = allocate(review->stage->types.count, sizeof *review->kin);
    review->visitor = allocate(review->stage->types.count, sizeof *review->visitor);
    review->waves = allocate(review->stage->waves.count, sizeof *review->waves);
    for (size_t i = 0; i < G_N_ELEMENTS(checks); i++)
        checks[i](review);
    free(review->kin);
    free(review->visitor);
    free(review->waves);
}

static void review_one(Review *review, int level)
{
    if (!review_spend(review, 0))
        return;
    g_autoptr(Problems) faults = problems_new();
    review->level = review->game->levels->pdata[level];
    review->stage = game_compile(review->game, level, faults);
    if (review_spend(review, effort_of_compiling(review->stage)) && faults->errors == 0 &&
        is_whole(review))
        run_checks(review);
    stage_unref(review->stage);
}

void review_level(const GameRecord *game, int level, const atomic_bool *cancelled,
                  Problems *problems)
{
    review_one(&(Review){.game = game, .cancelled = cancelled, .problems = problems}, level);
}

void review_game(const GameRecord *game, const atomic_bool *cancelled, Problems *problems)
{
    Review review = {.game = game, .cancelled = cancelled, .problems = problems};
    for (guint i = 0; i < game->levels->len; i++)
        review_one(&review, (int)i);
}
