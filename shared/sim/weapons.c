/* Decides which weapons fire in a tick, and brings their volleys about. */
#include "step.h"

/* One weapon on one actor. */
typedef struct {
    const Actor *actor;
    const Weapon *weapon;
    Gun *gun;
    int slot; /* among its type's weapons */
} Arm;

static Arm arm_of(World *world, const Actor *actor, int slot)
{
    return (Arm){actor, &world->stage->weapons.items[world_type(world, actor)->first_weapon + slot],
                 &world->guns.items[actor->guns + slot], slot};
}

static int at_least_a_tick(double seconds)
{
    return ticks_of(seconds) > 1 ? ticks_of(seconds) : 1;
}

static double fire_factor(const World *world, const Actor *actor)
{
    return round_factor(world->stage, world->stage->endless.fire, actor->round);
}

static int reload_ticks(const World *world, const Actor *actor, const Weapon *weapon)
{
    return at_least_a_tick(weapon->every / fire_factor(world, actor));
}

Gun weapon_load(const World *world, const Actor *actor, const Weapon *weapon)
{
    int delay = isnan(weapon->delay) ? reload_ticks(world, actor, weapon) : ticks_of(weapon->delay);
    return (Gun){.ready_at = world->state.tick + delay, .ammo = weapon->ammo};
}

int64_t weapons_refill(World *world, const Actor *actor)
{
    int64_t bonus = 0;
    for (int slot = 0; slot < world_type(world, actor)->weapon_count; slot++) {
        Arm arm = arm_of(world, actor, slot);
        if (arm.gun->ammo != NO_LIMIT)
            bonus += (int64_t)arm.gun->ammo * arm.weapon->bonus;
        arm.gun->ammo = arm.weapon->ammo;
    }
    return bonus;
}

static void count_shots_alive(World *world)
{
    Step *step = world->step;
    ARRAY_RESIZE(step->shots_alive, world->guns.count);
    EACH (int, count, step->shots_alive)
        *count = 0;
    EACH (const Actor, shot, world->actors) {
        if (shot->weapon == NONE || shot->fate != FATE_ALIVE ||
            world->stage->weapons.items[shot->weapon].limit == NO_LIMIT)
            continue;
        const Actor *firer = world_find(world, shot->parent);
        int slot = firer ? shot->weapon - world_type(world, firer)->first_weapon : NONE;
        if (slot >= 0 && slot < world_type(world, firer)->weapon_count)
            step->shots_alive.items[firer->guns + slot]++;
    }
}

/* How many more shots its limit and the fired type's cap allow. */
static int room_for_shots(const World *world, Arm arm)
{
    int fires = arm.weapon->fires;
    int room = world->stage->types.items[fires].cap - world->living.items[fires];
    if (arm.weapon->limit == NO_LIMIT)
        return room;
    int own = arm.weapon->limit - world->step->shots_alive.items[arm.actor->guns + arm.slot];
    return own < room ? own : room;
}

/* NAN for straight ahead. */
static Vec aim_point(World *world, Arm arm)
{
    switch (arm.weapon->aim) {
    case AIM_PLAYER:
        return targets_nearest(world, TARGETS_PLAYERS, arm.actor->at);
    case AIM_BASE:
        return targets_nearest(world, TARGETS_BASES, arm.actor->at);
    case AIM_ENEMY:
        return targets_nearest(world, TARGETS_ENEMIES, arm.actor->at);
    case AIM_POINTER:
        return world->state.pointer;
    default:
        return vec(NAN, NAN);
    }
}

static uint64_t seed_of(Arm arm)
{
    return hash_int(hash_int(arm.actor->seed, DRAW_WEAPON + arm.slot), arm.actor->age);
}

/* A volley under way. */
typedef struct {
    Arm arm;
    Vec target;
    double facing, speed;
    int fired, most;
} Volley;

/* False if the world is full. */
static bool fire_muzzle(World *world, Volley *volley, Vec muzzle)
{
    const Actor *firer = volley->arm.actor;
    const Weapon *weapon = volley->arm.weapon;
    Vec offset = vec_turn(vec(muzzle.x * handedness(firer), muzzle.y), heading_of(volley->facing));
    Vec from = travel_reach(world, &world->stage->types.items[weapon->fires], firer->at,
                            vec_add(firer->at, offset));
    Vec reach = vec_sub(volley->target, from);
    double aim = isnan(reach.x) || vec_is_zero(reach) ? volley->facing : angle_of(reach);
    aim += (weapon->angle + weapon->spin * volley->arm.gun->volleys) * handedness(firer);

    for (int i = 0; i < weapon->count && volley->fired < volley->most; i++) {
        uint64_t seed = hash_int(seed_of(volley->arm), volley->fired);
        Actor shot = birth_from(world, firer, weapon->fires, hash_int(seed, 0));
        shot.at = from;
        shot.direction = angle_wrap(aim + (i - (weapon->count - 1) / 2.0) * weapon->spread +
                                    random_signed(seed, 1) * weapon->jitter);
        shot.weapon = (int)(weapon - world->stage->weapons.items);
        if (weapon->friendly)
            shot.flags |= ACTOR_FRIENDLY;
        if (weapon->detonate && !isnan(reach.x))
            shot.fuse = vec_length(reach);
        if (!birth_add(world, &shot, volley->speed))
            return false;
        volley->fired++;
    }
    return true;
}

static void fire_volley(World *world, Arm arm)
{
    const Stage *stage = world->stage;
    const Weapon *weapon = arm.weapon;
    double own_speed = stage->motions.items[stage->types.items[weapon->fires].motion].speed;
    Volley volley = {
        .arm = arm,
        .target = aim_point(world, arm),
        .facing = actor_facing(arm.actor, world_type(world, arm.actor)),
        .speed = (isnan(weapon->speed) ? own_speed : weapon->speed) + weapon->ramp * arm.gun->burst,
        .most = room_for_shots(world, arm),
    };
    for (int i = 0; i < weapon->muzzle_count && volley.fired < volley.most; i++) {
        if (!fire_muzzle(world, &volley, weapon->muzzles[i]))
            break;
    }
    if (arm.gun->ammo != NO_LIMIT && arm.gun->ammo-- == weapon->ammo)
        arm.gun->refill_at = world->state.tick + at_least_a_tick(weapon->refill);
    arm.gun->volleys++;
    if (volley.fired > 0 && weapon->sound != NONE)
        event_add(world, EVENT_FIRE, arm.actor, (int)(weapon - stage->weapons.items), weapon->sound,
                  0);
}

static bool is_triggered(const World *world, Arm arm)
{
    const Actor *actor = arm.actor;
    const ActorType *type = world_type(world, actor);
    unsigned held = world->step->input.buttons & (arm.weapon->once ? ~world->state.buttons : ~0U);
    bool dead = actor->fate != FATE_ALIVE;
    switch (arm.weapon->trigger) {
    case TRIGGER_FIRE:
        return !dead && held & BUTTON_FIRE;
    case TRIGGER_FIRE2:
        return !dead && held & BUTTON_FIRE2;
    case TRIGGER_DEATH:
        return dead && actor->fate != FATE_LEFT;
    case TRIGGER_KILL:
        return actor->fate == FATE_KILLED;
    default:
        break;
    }
    if (dead || (world->preview && role_is_friendly(type->role)) ||
        (motion_of(world, actor)->hold_fire && actor->phase != PHASE_DIVING))
        return false;
    return type->role != ROLE_ENEMY || box_overlaps(world->stage->field, hit_box(actor, type));
}

static bool is_lucky(const World *world, Arm arm)
{
    double chance = arm.weapon->chance;
    if (chance < 1 && arm.weapon->trigger == TRIGGER_AUTO)
        chance *= fire_factor(world, arm.actor);
    return chance >= 1 || random_share(seed_of(arm), NONE) < chance;
}

static bool can_fire(World *world, Arm arm)
{
    const Weapon *weapon = arm.weapon;
    const Actor *actor = arm.actor;
    if (world->state.tick < arm.gun->ready_at || arm.gun->burst > 0 || arm.gun->ammo == 0 ||
        actor->power < weapon->power || actor->power > weapon->max_power ||
        !is_triggered(world, arm) || room_for_shots(world, arm) <= 0 || !is_lucky(world, arm))
        return false;
    if (weapon->spare_bases && targets_base_under(world, world->state.pointer))
        return false;
    return !weapon->front_only ||
           !targets_comrade_ahead(world, actor,
                                  heading_of(actor_facing(actor, world_type(world, actor))));
}

static bool takes_turns(const World *world, const Weapon *weapon)
{
    return weapon->aim == AIM_POINTER && weapon->trigger <= TRIGGER_AUTO &&
           !isnan(world->state.pointer.x);
}

/* For each trigger, the actor that is nearest to the pointer of those that can fire at it. */
typedef struct {
    const Actor *actors[TRIGGER_AUTO + 1];
    double distances[TRIGGER_AUTO + 1];
} Nearest;

static void consider(World *world, Nearest *nearest, Arm arm)
{
    if (!takes_turns(world, arm.weapon) || !can_fire(world, arm))
        return;
    Trigger trigger = arm.weapon->trigger;
    double distance = vec_distance(arm.actor->at, world->state.pointer);
    if (!nearest->actors[trigger] || distance < nearest->distances[trigger]) {
        nearest->actors[trigger] = arm.actor;
        nearest->distances[trigger] = distance;
    }
}

static void regain_ammo(const World *world, Arm arm)
{
    if (arm.gun->ammo < arm.weapon->ammo && world->state.tick >= arm.gun->refill_at) {
        arm.gun->ammo++;
        arm.gun->refill_at = world->state.tick + at_least_a_tick(arm.weapon->refill);
    }
}

static void work(World *world, const Nearest *nearest, Arm arm)
{
    Gun *gun = arm.gun;
    int tick = world->state.tick;
    if (gun->burst == 0) {
        if ((takes_turns(world, arm.weapon) && nearest->actors[arm.weapon->trigger] != arm.actor) ||
            !can_fire(world, arm))
            return;
        gun->ready_at = tick + reload_ticks(world, arm.actor, arm.weapon);
    } else if (tick < gun->burst_at) {
        return;
    }
    fire_volley(world, arm);
    gun->burst = gun->ammo > 0 ? (gun->burst + 1) % arm.weapon->burst : 0;
    gun->burst_at = tick + at_least_a_tick(arm.weapon->burst_gap);
}

void weapons_fire(World *world)
{
    Step *step = world->step;
    targets_forget(world);
    if (world->stage->has_limits)
        count_shots_alive(world);
    Nearest nearest = {0};
    EACH (const int, index, step->busy) {
        const Actor *actor = &world->actors.items[*index];
        for (int slot = 0; slot < world_type(world, actor)->weapon_count; slot++) {
            regain_ammo(world, arm_of(world, actor, slot));
            consider(world, &nearest, arm_of(world, actor, slot));
        }
    }
    EACH (const int, index, step->busy) {
        const Actor *actor = &world->actors.items[*index];
        int count = actor->fate == FATE_ALIVE ? world_type(world, actor)->weapon_count : 0;
        for (int slot = 0; slot < count; slot++)
            work(world, &nearest, arm_of(world, actor, slot));
    }
    EACH (const int, index, step->dead) {
        const Actor *actor = &world->actors.items[*index];
        for (int slot = 0; slot < world_type(world, actor)->weapon_count; slot++) {
            if (can_fire(world, arm_of(world, actor, slot)))
                fire_volley(world, arm_of(world, actor, slot));
        }
    }
}
