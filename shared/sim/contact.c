/* Finds which actors touch in a tick, and in what order. For each two groups that can touch, the
 * smaller is indexed and the larger looks itself up, so a great crowd needs no index of its own. */
#include "step.h"

#include "sweep.h"

enum { MOST_CONTACTS = 1000000, CELLS_PER_BOX = 16, MOST_CELLS = 1 << 18, LEAST_SIEVED = 1000 };

static const GroupKind touching[][2] = {
    {GROUP_PLAYERS, GROUP_ENEMIES},
    {GROUP_PLAYERS, GROUP_HOSTILE_SHOTS},
    {GROUP_PLAYERS, GROUP_HOSTILE_SHOOTABLE},
    {GROUP_PLAYERS, GROUP_PICKUPS},
    {GROUP_BASES, GROUP_ENEMIES},
    {GROUP_BASES, GROUP_HOSTILE_SHOTS},
    {GROUP_BASES, GROUP_HOSTILE_SHOOTABLE},
    {GROUP_ENEMIES, GROUP_FRIENDLY_SHOTS},
    {GROUP_ENEMIES, GROUP_FRIENDLY_SHOOTABLE},
    {GROUP_OBSTACLES, GROUP_ENEMIES},
    {GROUP_OBSTACLES, GROUP_FRIENDLY_SHOTS},
    {GROUP_OBSTACLES, GROUP_FRIENDLY_SHOOTABLE},
    {GROUP_OBSTACLES, GROUP_HOSTILE_SHOTS},
    {GROUP_OBSTACLES, GROUP_HOSTILE_SHOOTABLE},
    {GROUP_HOSTILE_SHOOTABLE, GROUP_FRIENDLY_SHOTS},
    {GROUP_HOSTILE_SHOOTABLE, GROUP_FRIENDLY_SHOOTABLE},
    {GROUP_FRIENDLY_SHOOTABLE, GROUP_HOSTILE_SHOTS},
};

/* GROUP_COUNT if it touches nothing. */
static GroupKind group_of(const World *world, const Actor *actor, const ActorType *type)
{
    switch (type->role) {
    case ROLE_PLAYER:
        return world->preview ? GROUP_COUNT : GROUP_PLAYERS;
    case ROLE_BASE:
        return world->preview ? GROUP_COUNT : GROUP_BASES;
    case ROLE_ENEMY:
        return GROUP_ENEMIES;
    case ROLE_OBSTACLE:
        return GROUP_OBSTACLES;
    case ROLE_PICKUP:
        return GROUP_PICKUPS;
    case ROLE_SHOT:
        if (actor->flags & ACTOR_FRIENDLY)
            return type->shootable ? GROUP_FRIENDLY_SHOOTABLE : GROUP_FRIENDLY_SHOTS;
        return type->shootable ? GROUP_HOSTILE_SHOOTABLE : GROUP_HOSTILE_SHOTS;
    default:
        return GROUP_COUNT;
    }
}

void contact_enter(World *world, const Actor *actor, const ActorType *type, Trail trail)
{
    GroupKind kind = group_of(world, actor, type);
    if (kind == GROUP_COUNT)
        return;
    Box box = box_between(actor->from, actor->at);
    for (int i = 0; i < trail.bend_count; i++) {
        Vec bend = world->step->bends.items[trail.first_bend + i].at;
        box = box_join(box, (Box){bend, bend});
    }
    box = box_grow(box, hit_extent(hit_shape(type, actor->age)));
    if (kind == GROUP_ENEMIES && !box_overlaps(world->stage->field, box))
        return;
    Group *group = &world->step->groups[kind];
    ARRAY_PUSH(group->trails, trail);
    ARRAY_PUSH(group->grid.boxes, box);
}

/* Follows a trail one straight leg at a time. */
typedef struct {
    const Actor *actor;
    const Bend *next, *end;
    Bend from, to;
} Walk;

static inline void walk_on(Walk *walk)
{
    walk->from = walk->to;
    walk->to = walk->next != walk->end ? *walk->next++ : (Bend){1, walk->actor->at};
}

static inline Walk walk_start(const World *world, const Trail *trail)
{
    Walk walk = {.actor = &world->actors.items[trail->actor]};
    if (trail->bend_count > 0) {
        walk.next = &world->step->bends.items[trail->first_bend];
        walk.end = walk.next + trail->bend_count;
    }
    walk.to = (Bend){0, walk.actor->from};
    walk_on(&walk);
    return walk;
}

static inline Vec walk_at(const Walk *walk, double time)
{
    if (time >= walk->to.time)
        return walk->to.at;
    return vec_mix(walk->from.at, walk->to.at,
                   (time - walk->from.time) / (walk->to.time - walk->from.time));
}

static double end_time(const Trail *trail, const Walk *walk)
{
    return trail->cut_short ? walk->end[-1].time : 1;
}

/* When the two first come within `shape` of each other, or INFINITY. */
static double first_touch(World *world, const Trail *one, const Trail *other, HitShape shape)
{
    Walk a = walk_start(world, one);
    Walk b = walk_start(world, other);
    double until = lesser(end_time(one, &a), end_time(other, &b));
    double time = 0;
    for (;;) {
        double leg_end = lesser(a.to.time, b.to.time);
        Vec from = vec_sub(walk_at(&a, time), walk_at(&b, time));
        Vec to = vec_sub(walk_at(&a, leg_end), walk_at(&b, leg_end));
        double share = sweep_rounded_box(from, vec_sub(to, from), shape.half, shape.radius);
        world->step->effort += 4;
        if (share <= 1)
            return time + (leg_end - time) * share;
        if (leg_end >= until)
            return INFINITY;
        time = leg_end;
        walk_on(a.to.time <= time ? &a : &b);
    }
}

static void try_pair(World *world, const Trail *one, const Trail *other)
{
    const Actor *a = &world->actors.items[one->actor];
    const Actor *b = &world->actors.items[other->actor];
    const ActorType *a_type = world_type(world, a);
    const ActorType *b_type = world_type(world, b);
    HitShape a_shape = hit_shape(a_type, a->age);
    HitShape b_shape = hit_shape(b_type, b->age);
    HitShape both = {vec_add(a_shape.half, b_shape.half), a_shape.radius + b_shape.radius};
    double time = first_touch(world, one, other, both);
    if (time > 1 || harm_is_repeat(world, a, b))
        return;
    /* Two bodies that are parting were already hurt for this overlap in the last tick. */
    if (time == 0 && a_type->role != ROLE_SHOT && b_type->role != ROLE_SHOT && a->age > 1 &&
        b->age > 1 && !rounded_box_contains(vec_sub(a->at, b->at), both.half, both.radius))
        return;
    ARRAY_PUSH(world->step->contacts,
               a < b ? (Contact){time, *one, *other} : (Contact){time, *other, *one});
}

/* Lists those of the many that are near any of the few. It does so with no branch, since in a crowd
 * none could be predicted. */
static void sift(World *world, const Group *few, const Group *many)
{
    Sieve *sieve = &world->step->sieve;
    ARRAY_RESERVE(world->step->near, many->trails.count);
    int *near = world->step->near.items, count = 0;
    const Box *boxes = many->grid.boxes.items;
    if (many->trails.count < LEAST_SIEVED || few->trails.count == 1) {
        for (int i = 0; i < many->trails.count; i++) {
            near[count] = i;
            count += box_overlaps(boxes[i], few->grid.bounds);
        }
    } else {
        sieve_start(sieve, world->stage->margin);
        EACH (const Box, box, few->grid.boxes)
            sieve_mark_box(sieve, *box);
        for (int i = 0; i < many->trails.count; i++) {
            near[count] = i;
            count += sieve_catches(sieve, boxes[i]);
        }
    }
    world->step->near.count = count;
}

static void find_between(World *world, Group *few, const Group *many)
{
    Step *step = world->step;
    if (!few->built)
        grid_build(&few->grid, world->stage->margin,
                   (int)lesser((double)few->trails.count * CELLS_PER_BOX, MOST_CELLS));
    few->built = true;
    sift(world, few, many);
    const int *near = step->near.items;
    for (int i = 0; i < step->near.count; i++) {
        if (step->effort >= MOST_EFFORT || step->contacts.count >= MOST_CONTACTS)
            return;
        if (i + 2 * FETCH_AHEAD < step->near.count) {
            __builtin_prefetch(&many->trails.items[near[i + 2 * FETCH_AHEAD]]);
            __builtin_prefetch(&many->grid.boxes.items[near[i + FETCH_AHEAD]]);
            fetch_actor(&world->actors.items[many->trails.items[near[i + FETCH_AHEAD]].actor]);
        }
        GridSearch search = grid_search(&few->grid, many->grid.boxes.items[near[i]]);
        for (int item; (item = grid_next(&search)) >= 0;)
            try_pair(world, &many->trails.items[near[i]], &few->trails.items[item]);
        step->effort += search.effort;
    }
}

static int compare_contacts(const void *one, const void *other)
{
    const Contact *a = one;
    const Contact *b = other;
    if (a->time != b->time)
        return COMPARE(a->time, b->time);
    return a->one.actor != b->one.actor ? COMPARE(a->one.actor, b->one.actor)
                                        : COMPARE(a->other.actor, b->other.actor);
}

static Vec place_at(const World *world, const Trail *trail, double time)
{
    Walk walk = walk_start(world, trail);
    while (walk.to.time < time && walk.to.time < 1)
        walk_on(&walk);
    return walk_at(&walk, time);
}

/* What dies does so where it was touched, so that a blast goes off there and not a tick beyond. */
static void touch(World *world, const Contact *contact)
{
    Actor *one = &world->actors.items[contact->one.actor];
    Actor *other = &world->actors.items[contact->other.actor];
    if (one->fate != FATE_ALIVE || other->fate != FATE_ALIVE)
        return;
    Vec one_end = one->at;
    Vec other_end = other->at;
    one->at = place_at(world, &contact->one, contact->time);
    other->at = place_at(world, &contact->other, contact->time);
    harm_touch(world, one, other);
    if (one->fate == FATE_ALIVE)
        one->at = one_end;
    if (other->fate == FATE_ALIVE)
        other->at = other_end;
}

void contacts_resolve(World *world)
{
    Step *step = world->step;
    step->contacts.count = 0;
    step->effort = 0;
    for (size_t i = 0; i < sizeof touching / sizeof *touching; i++) {
        Group *one = &step->groups[touching[i][0]];
        Group *other = &step->groups[touching[i][1]];
        if (one->trails.count > 0 && one->trails.count <= other->trails.count)
            find_between(world, one, other);
        else if (other->trails.count > 0 && other->trails.count < one->trails.count)
            find_between(world, other, one);
    }
    ARRAY_SORT(step->contacts, compare_contacts);
    EACH (const Contact, contact, step->contacts)
        touch(world, contact);
    for (int i = 0; i < GROUP_COUNT; i++) {
        Group *group = &step->groups[i];
        group->trails.count = group->grid.boxes.count = 0;
        group->built = false;
    }
}
