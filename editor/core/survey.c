#include "survey.h"

enum { MOST_FOLLOWED = 4000, MOST_POINTS = 2000000, MOST_DEATHS = 1000 };

void survey_start(Survey *survey, const Stage *stage, IdSet *wanted)
{
    *survey = (Survey){0};
    for (int i = 0; i < stage->waves.count; i++)
        ARRAY_PUSH(survey->waves, (WaveLife){NEVER, NEVER, NEVER, false});
    bool all = stage->spawns.count <= MOST_FOLLOWED;
    EACH (const Spawn, spawn, stage->spawns) {
        bool followed =
            all || (survey->flights.count < 2 * MOST_FOLLOWED && ids_has(wanted, spawn->source));
        ARRAY_PUSH(survey->flight_of, followed ? survey->flights.count : NONE);
        for (int twin = 0; followed && twin < 2; twin++)
            ARRAY_PUSH(survey->flights, (Flight){0});
    }
}

static void note_wave(WaveLife *life, const World *world, int index)
{
    const WaveState *state = &world->waves.items[index];
    int tick = world->state.tick;
    if (life->end != NEVER)
        return;
    /* A new round has already begun the waves afresh. */
    if (world->state.round > 1) {
        life->start = MIN(life->start, tick);
        life->out = MIN(life->out, tick);
    } else if (state->marks & WAVE_BEGUN) {
        life->start = state->start;
        life->out = state->out_at;
    }
    if (life->out == NEVER || (state->enemies > 0 && world->state.round == 1))
        return;
    life->end = tick;
    life->assumed = world->preview && world->stage->waves.items[index].awaited &&
                    tick - life->out == PREVIEW_CLEAR_SECONDS * TICKS_PER_SECOND;
}

static void note_actor(Survey *survey, const World *world, const Actor *actor)
{
    int first = survey->flight_of.items[actor->spawn];
    if (first == NONE || actor->member > 1 || actor->flags & ACTOR_FIRED ||
        (actor->member == 1 && world->stage->spawns.items[actor->spawn].mirror == MIRROR_NONE))
        return;
    Flight *flight = &survey->flights.items[first + actor->member];
    if (!flight->actor)
        *flight = (Flight){actor->id, .first_tick = world->state.tick};
    if (flight->actor != actor->id && world_type(world, actor)->role != ROLE_PLAYER)
        return;
    int index = (world->state.tick - flight->first_tick) / FLIGHT_TICKS;
    for (; flight->points.count <= index; survey->points++)
        ARRAY_PUSH(flight->points, vec(NAN, NAN));
    flight->points.items[index] = actor->at;
}

static void note_deaths(Survey *survey, const World *world)
{
    for (int i = world->events.count; i-- > 0 && world->events.items[i].tick == survey->tick;) {
        const Event *event = &world->events.items[i];
        if (event->kind != EVENT_DEATH || survey->deaths.count == MOST_DEATHS)
            continue;
        Role role = world->stage->types.items[event->type].role;
        if (role_is_friendly(role))
            ARRAY_PUSH(survey->deaths, survey->tick);
    }
}

void survey_note(Survey *survey, const World *world)
{
    survey->tick = world->state.tick;
    survey->status = world->state.status;
    survey->score = world->state.score;
    survey->all_over = true;
    for (int i = 0; i < survey->waves.count; i++) {
        note_wave(&survey->waves.items[i], world, i);
        survey->all_over &= i == ACTORS_WAVE || survey->waves.items[i].end != NEVER;
    }
    note_deaths(survey, world);
    if (survey->tick % FLIGHT_TICKS != 0 || survey->points > MOST_POINTS ||
        survey->flights.count == 0)
        return;
    EACH (const Actor, actor, world->actors)
        note_actor(survey, world, actor);
}

void survey_clear(Survey *survey)
{
    EACH (Flight, flight, survey->flights)
        free(flight->points.items);
    free(survey->flights.items);
    free(survey->flight_of.items);
    free(survey->deaths.items);
    free(survey->waves.items);
    *survey = (Survey){0};
}
