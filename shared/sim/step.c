/* The order of a tick. */
#include "step.h"

void step_free(Step *step)
{
    if (!step)
        return;
    void *arrays[] = {step->busy.items,       step->doomed.items,    step->dead.items,
                      step->born.items,       step->bends.items,     step->contacts.items,
                      step->wounds.items,     step->squadrons.items, step->shots_alive.items,
                      step->spare_guns.items, step->near.items};
    for (size_t i = 0; i < sizeof arrays / sizeof *arrays; i++)
        free(arrays[i]);
    for (int i = 0; i < GROUP_COUNT; i++) {
        free(step->groups[i].trails.items);
        grid_clear(&step->groups[i].grid);
    }
    for (int i = 0; i < TARGETS_COUNT; i++) {
        free(step->targets[i].actors.items);
        grid_clear(&step->targets[i].grid);
    }
    sieve_clear(&step->sieve);
    free(step);
}

static void prepare(World *world, const Input *input)
{
    if (!world->step)
        world->step = allocate(1, sizeof *world->step);
    Step *step = world->step;
    step->input = input && !world->preview ? *input : (Input){0};
    step->population = world->actors.count;
    step->effort = 0;
    step->invaded = false;
    step->busy.count = step->doomed.count = step->bends.count = 0;
    memset(step->events, 0, sizeof step->events);
    targets_forget(world);
    /* Adding zero turns -0 into 0, which is what a replay would read back. */
    if (step->input.has_pointer)
        world->state.pointer = vec_add(step->input.pointer, vec(0, 0));
}

void step_start(World *world)
{
    prepare(world, NULL);
    waves_start(world);
    waves_spawn(world);
    step_settle(world);
}

static void drop_dead(World *world)
{
    int kept = world->actors.count;
    EACH (const int, index, world->step->dead)
        kept = *index < kept ? *index : kept;
    for (int i = kept; i < world->actors.count; i++) {
        if (world->actors.items[i].fate == FATE_ALIVE)
            world->actors.items[kept++] = world->actors.items[i];
    }
    world->actors.count = kept;
    world->step->dead.count = 0;
}

static void pack_guns(World *world)
{
    Step *step = world->step;
    ARRAY_COPY(step->spare_guns, world->guns);
    world->guns.count = 0;
    EACH (Actor, actor, world->actors) {
        int first = actor->guns;
        int count = world_type(world, actor)->weapon_count;
        actor->guns = count > 0 ? world->guns.count : NONE;
        for (int i = 0; i < count; i++)
            world->guns.items[world->guns.count++] = step->spare_guns.items[first + i];
    }
    step->guns_dropped = false;
}

void step_settle(World *world)
{
    Step *step = world->step;
    harm_settle_wounds(world);
    drop_dead(world);
    if (step->guns_dropped)
        pack_guns(world);
    ARRAY_RESERVE(world->actors, world->actors.count + step->born.count);
    EACH (Actor, actor, step->born) {
        birth_arm(world, actor);
        world->actors.items[world->actors.count++] = *actor;
    }
    step->born.count = 0;
}

static bool has_invaded(const Stage *stage, const Actor *actor, const ActorType *type)
{
    if (type->role != ROLE_ENEMY || isinf(stage->invasion))
        return false;
    bool upwards = heading_of(stage->forward).y > 0;
    return upwards ? actor->at.y < stage->invasion : actor->at.y > stage->invasion;
}

/* One pass does all that every actor needs, and lists the few that the later phases must see. */
static void move_all(World *world)
{
    const Stage *stage = world->stage;
    Step *step = world->step;
    step->ground = stage_ground(stage, world->state.tick - 1);
    step->next_ground = stage_ground(stage, world->state.tick);
    for (int i = 0; i < world->actors.count; i++) {
        Actor *actor = &world->actors.items[i];
        const ActorType *type = world_type(world, actor);
        if (i + FETCH_AHEAD < world->actors.count)
            fetch_actor(actor + FETCH_AHEAD);
        Trail trail = {i, step->bends.count, 0, false};
        actor->age++;
        actor->from = actor->at;
        step->moved = i + 1;
        motion_move(world, actor, type, &trail);
        if (actor->fate != FATE_ALIVE)
            continue;
        contact_enter(world, actor, type, trail);
        bool inside = box_contains(stage->field, actor->at);
        if (inside)
            actor->flags |= ACTOR_SEEN | ACTOR_ENTERED;
        if (!inside || type->weapon_count > 0 || type->become.type != NONE || type->grow < 0 ||
            actor->flags & ACTOR_ATTACHED || actor->age + 1 > type->lifetime * TICKS_PER_SECOND ||
            has_invaded(stage, actor, type))
            ARRAY_PUSH(step->busy, i);
    }
    step->moved = 0;
}

static bool is_due_to_become(const World *world, const Actor *actor)
{
    const Become *become = &world_type(world, actor)->become;
    if (become->type == NONE)
        return false;
    return actor->health <= become->health ||
           (actor->age >= ticks_of(become->age) &&
            world->living.items[become->type] - (become->type == actor->type) <
                world->stage->types.items[become->type].cap);
}

static void change_types(World *world)
{
    EACH (const int, index, world->step->busy) {
        Actor *actor = &world->actors.items[*index];
        if (actor->fate != FATE_ALIVE)
            continue;
        if (is_due_to_become(world, actor))
            birth_become(world, actor);
        world->step->invaded |= has_invaded(world->stage, actor, world_type(world, actor));
    }
}

void world_step(World *world, const Input *input)
{
    if (world->state.status != STATUS_PLAYING)
        return;
    prepare(world, input);
    world->state.tick++;
    events_expire(world);
    if (world->stage->has_squadrons)
        squadrons_plan(world);
    move_all(world);
    contacts_resolve(world);
    deaths_by_age_and_edge(world);
    if (world->preview)
        waves_assume_cleared(world);
    world->step->effort = 0;
    change_types(world);
    weapons_fire(world);
    rules_return_players(world);
    waves_spawn(world);
    step_settle(world);
    rules_judge(world);
    world->state.buttons = world->step->input.buttons;
}
