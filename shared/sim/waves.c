/* The level's schedule: when waves begin, and when the members of their spawns arrive. */
#include "placement.h"
#include "step.h"

double round_factor(const Stage *stage, double factor, int round)
{
    double product = 1;
    for (int steps = (round < stage->endless.peak ? round : stage->endless.peak) - 1; steps > 0;
         steps /= 2) {
        product = clamp(steps % 2 ? product * factor : product, 1e-6, 1e6);
        factor = clamp(factor * factor, 1e-6, 1e6);
    }
    return product;
}

static bool comes_before(const Arrival *a, const Arrival *b)
{
    return a->tick != b->tick ? a->tick < b->tick : a->spawn < b->spawn;
}

static void heap_push(World *world, Arrival arrival)
{
    int place = ARRAY_PUSH(world->arrivals, arrival);
    Arrival *heap = world->arrivals.items;
    for (; place > 0 && comes_before(&arrival, &heap[(place - 1) / 2]); place = (place - 1) / 2)
        heap[place] = heap[(place - 1) / 2];
    heap[place] = arrival;
}

static Arrival heap_pop(World *world)
{
    Arrival *heap = world->arrivals.items;
    Arrival first = heap[0];
    int count = --world->arrivals.count;
    int place = 0;
    for (int child = 1; child < count; child = 2 * place + 1) {
        child += child + 1 < count && comes_before(&heap[child + 1], &heap[child]);
        if (!comes_before(&heap[child], &heap[count]))
            break;
        heap[place] = heap[child];
        place = child;
    }
    heap[place] = heap[count];
    return first;
}

static int compare_squad(const void *id, const void *squad)
{
    return COMPARE(*(const int *)id, ((const Squad *)squad)->id);
}

bool waves_leave_squad(World *world, int squad, bool killed)
{
    Squad *found = world->squads.count == 0
                       ? NULL
                       : bsearch(&squad, world->squads.items, (size_t)world->squads.count,
                                 sizeof *found, compare_squad);
    if (!found || found->left == 0)
        return false;
    found->left = killed ? found->left - 1 : 0;
    return killed && found->left == 0;
}

static void forget_squads(World *world)
{
    int kept = 0;
    EACH (const Squad, squad, world->squads) {
        if (squad->left > 0)
            world->squads.items[kept++] = *squad;
    }
    world->squads.count = kept;
}

void waves_start(World *world)
{
    const Stage *stage = world->stage;
    /* Only a spawn that repeats for ever is still due when a round ends; the actors' ones go on. */
    int due = world->arrivals.count;
    world->arrivals.count = 0;
    for (int i = 0; i < due; i++) {
        Arrival arrival = world->arrivals.items[i];
        if (stage->spawns.items[arrival.spawn].wave == ACTORS_WAVE)
            heap_push(world, arrival);
        else
            waves_leave_squad(world, arrival.squad, false);
    }
    for (int i = world->state.round == 1 ? ACTORS_WAVE : ACTORS_WAVE + 1; i < stage->waves.count;
         i++) {
        const Wave *wave = &stage->waves.items[i];
        WaveState *state = &world->waves.items[i];
        *state = (WaveState){
            .start = wave->after == NONE ? world->state.tick + ticks_of(wave->start) : NEVER,
            .out_at = NEVER,
            .unspawned = wave->spawn_count,
            .enemies = state->enemies,
            .vital = state->vital,
            .march_way = 1,
            .dive_at = NONE,
        };
    }
}

static int due_tick(const Spawn *spawn, const Arrival *arrival, int member)
{
    return ticks_add(arrival->pass_start, spawn_member_delay(spawn, member));
}

static void begin_wave(World *world, int index)
{
    const Wave *wave = &world->stage->waves.items[index];
    WaveState *state = &world->waves.items[index];
    state->marks |= WAVE_BEGUN;
    if (wave->spawn_count == 0)
        state->out_at = world->state.tick;
    for (int i = wave->first_spawn; i < wave->first_spawn + wave->spawn_count; i++) {
        Arrival arrival = {.spawn = i, .pass_start = state->start, .squad = NONE};
        arrival.tick = due_tick(&world->stage->spawns.items[i], &arrival, 0);
        heap_push(world, arrival);
    }
    if (index != ACTORS_WAVE)
        event_add(world, EVENT_WAVE, NULL, index, wave->sound, 0);
}

static void begin_due_waves(World *world)
{
    for (int i = 0; i < world->waves.count; i++) {
        const Wave *wave = &world->stage->waves.items[i];
        WaveState *state = &world->waves.items[i];
        if (state->marks & WAVE_BEGUN)
            continue;
        if (state->start == NEVER && world->waves.items[wave->after].out_at != NEVER &&
            world->waves.items[wave->after].enemies <= wave->remaining)
            state->start = world->state.tick + ticks_of(wave->start);
        if (state->start <= world->state.tick)
            begin_wave(world, i);
    }
}

static int count_in_round(const World *world, const Spawn *spawn)
{
    const Stage *stage = world->stage;
    double factor = spawn->wave == ACTORS_WAVE
                        ? 1
                        : round_factor(stage, stage->endless.count, world->state.round);
    /* 10 × 1.1 comes out a hair over 11. */
    return (int)clamp(ceil(spawn->count * factor - 1e-9), 1, MOST_ACTORS);
}

/* A full world skips all that is due in one stride, however many that is. */
static void skip_due(World *world, const Spawn *spawn, Arrival *arrival, int members)
{
    int low = arrival->member + 1;
    int high = members;
    while (low < high) {
        int middle = low + (high - low) / 2;
        if (due_tick(spawn, arrival, middle) <= world->state.tick)
            low = middle + 1;
        else
            high = middle;
    }
    world->state.skipped += low - arrival->member - 1;
    arrival->member = low;
    waves_leave_squad(world, arrival->squad, false);
}

/* Whether another pass follows. */
static bool end_pass(World *world, const Spawn *spawn, Arrival *arrival)
{
    WaveState *wave = &world->waves.items[spawn->wave];
    arrival->pass++;
    if (arrival->pass == (spawn->times == NO_LIMIT ? 1 : spawn->times) && --wave->unspawned == 0)
        wave->out_at = world->state.tick;
    if (arrival->pass == spawn->times)
        return false;
    int earliest = world->state.tick + 1 - spawn_member_delay(spawn, 0);
    arrival->pass_start = (int)greater(arrival->pass_start + ticks_of(spawn->every), earliest);
    arrival->member = 0;
    return true;
}

static void arrive(World *world, Arrival arrival)
{
    const Spawn *spawn = &world->stage->spawns.items[arrival.spawn];
    int count = count_in_round(world, spawn);
    int members = spawn_members(spawn, count);
    if (arrival.member == 0 && spawn->drop != NONE) {
        arrival.squad = (int)(world->state.next_squad++ % NEVER);
        ARRAY_PUSH(world->squads, (Squad){arrival.squad, members});
    }
    while (arrival.member < members &&
           due_tick(spawn, &arrival, arrival.member) <= world->state.tick) {
        if (birth_spawn(world, &arrival, count, 0))
            arrival.member++;
        else
            skip_due(world, spawn, &arrival, members);
    }
    if (arrival.member < members || end_pass(world, spawn, &arrival)) {
        arrival.tick = due_tick(spawn, &arrival, arrival.member);
        heap_push(world, arrival);
    }
}

static int count_out(const World *world)
{
    int out = 0;
    EACH (const WaveState, wave, world->waves)
        out += wave->out_at != NEVER;
    return out;
}

void waves_spawn(World *world)
{
    forget_squads(world);
    /* A wave that is out may release another in the same tick, whichever is listed first. */
    for (int before = NONE, out = count_out(world); out != before; out = count_out(world)) {
        before = out;
        begin_due_waves(world);
        while (world->arrivals.count > 0 && world->arrivals.items[0].tick <= world->state.tick)
            arrive(world, heap_pop(world));
    }
}

static bool is_assumed_cleared(const World *world, int wave)
{
    const WaveState *state = &world->waves.items[wave];
    return world->stage->waves.items[wave].awaited && state->enemies > 0 &&
           world->state.tick - state->out_at >= PREVIEW_CLEAR_SECONDS * TICKS_PER_SECOND;
}

void waves_assume_cleared(World *world)
{
    bool any = false;
    for (int i = 0; i < world->waves.count; i++)
        any |= is_assumed_cleared(world, i);
    if (!any)
        return;
    /* A part goes with its parent, whatever its role. */
    EACH (Actor, actor, world->actors) {
        if ((world_type(world, actor)->role == ROLE_ENEMY &&
             is_assumed_cleared(world, actor->wave)) ||
            (actor->flags & ACTOR_ATTACHED && world_find(world, actor->parent)->fate != FATE_ALIVE))
            death_of(world, actor, FATE_LEFT);
    }
}
