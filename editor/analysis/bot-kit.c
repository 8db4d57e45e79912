/* Reads from the world what the player steers and fires. */
#include "bot-private.h"

enum { MOST_BASES = 64 };

static void chart_flight(Cannon *cannon, const ActorType *shot, const Motion *motion)
{
    double speed = isnan(cannon->weapon->speed) ? motion->speed : cannon->weapon->speed;
    if (motion->kind == MOTION_SINE)
        speed = vec_length(vec(motion->vx.base, motion->vy.base));
    bool straight = motion->kind == MOTION_STRAIGHT;
    double interval = seconds_of(SAMPLE_TICKS);
    cannon->gravity = straight ? motion->gravity : vec(0, 0);
    cannon->samples = (int)clamp(shot->lifetime / interval, 1, MOST_SAMPLES);
    for (int i = 1; i <= cannon->samples; i++) {
        double before = speed;
        if (straight && motion->accel != 0)
            speed = clamp(speed + motion->accel * interval, greater(motion->min_speed, 0),
                          motion->max_speed);
        cannon->flown[i] = cannon->flown[i - 1] + (before + speed) / 2 * interval;
    }
}

static Vec middle_muzzle(const Weapon *weapon)
{
    Vec middle = weapon->muzzles[0];
    for (int i = 1; i < weapon->muzzle_count; i++) {
        if (fabs(weapon->muzzles[i].x) < fabs(middle.x))
            middle = weapon->muzzles[i];
    }
    return middle;
}

static Pointing pointing_of(const Kit *kit, const Weapon *weapon, bool on_ship)
{
    if (weapon->aim == AIM_POINTER)
        return on_ship && weapon->ammo == NO_LIMIT ? POINTING_FREE : POINTING_CLICKED;
    if (weapon->aim == AIM_ENEMY)
        return POINTING_FREE;
    return kit->turns ? POINTING_TURNED : POINTING_FIXED;
}

static void add_cannon(Kit *kit, const World *world, const Actor *actor, int slot)
{
    const Stage *stage = world->stage;
    const Weapon *weapon = &stage->weapons.items[world_type(world, actor)->first_weapon + slot];
    const ActorType *shot = &stage->types.items[weapon->fires];
    bool on_ship = kit->has_ship && actor->id == kit->ship.id;
    unsigned button = weapon->trigger == TRIGGER_FIRE    ? BUTTON_FIRE
                      : weapon->trigger == TRIGGER_FIRE2 ? BUTTON_FIRE2
                                                         : 0;
    if (weapon->trigger > TRIGGER_AUTO || actor->power < weapon->power ||
        actor->power > weapon->max_power)
        return;
    kit->tapped |= weapon->once ? button : 0;
    if (kit->cannon_count == MOST_CANNONS || (!on_ship && weapon->aim != AIM_POINTER) ||
        world->guns.items[actor->guns + slot].ammo == 0)
        return;
    Cannon *cannon = &kit->cannons[kit->cannon_count++];
    *cannon = (Cannon){
        .weapon = weapon,
        .pointing = pointing_of(kit, weapon, on_ship),
        .button = button,
        .gun = actor->guns + slot,
        .sparing = weapon->ammo != NO_LIMIT || weapon->limit <= 2 || weapon->every > 0.6,
        .from = actor->at,
        .muzzle = middle_muzzle(weapon),
        .angle = weapon->angle + (weapon->count % 2 ? 0 : weapon->spread / 2),
        .girth = hit_extent(hit_shape(shot, 0)).x,
    };
    chart_flight(cannon, shot, &stage->motions.items[shot->motion]);
    if (cannon->pointing == POINTING_CLICKED) {
        kit->clicks = true;
        kit->rounds += world->guns.items[cannon->gun].ammo;
    }
}

/* A button is held down if any weapon on it can afford that, and none is aimed by clicks. */
static unsigned spared_buttons(const Kit *kit)
{
    unsigned sparing = 0;
    unsigned lavish = 0;
    unsigned clicked = 0;
    for (int i = 0; i < kit->cannon_count; i++) {
        const Cannon *cannon = &kit->cannons[i];
        *(cannon->pointing == POINTING_CLICKED ? &clicked
          : cannon->sparing                    ? &sparing
                                               : &lavish) |= cannon->button;
    }
    return (sparing & ~lavish) | clicked;
}

static void take_ship(Kit *kit, const World *world, const Actor *ship)
{
    const ActorType *type = world_type(world, ship);
    const Motion *motion = &world->stage->motions.items[ship->motion];
    Vec extent = hit_extent(hit_shape(type, ship->age));
    bool coasts = motion->kind == MOTION_DRIFT || motion->kind == MOTION_THRUST;
    double speed =
        coasts ? lesser(lesser(motion->max_speed, 260), motion->accel * 0.6) : motion->speed;
    kit->has_ship = true;
    kit->ship = *ship;
    kit->motion = motion;
    kit->radius = lesser(extent.x, extent.y);
    kit->facing = actor_facing(ship, type);
    kit->speed = greater(speed * ship->pace, 1) / TICKS_PER_SECOND;
    kit->axes = coasts ? AXES_BOTH : motion->axes;
    kit->turns = isnan(type->facing) &&
                 (motion->kind == MOTION_TWIN_STICK || motion->kind == MOTION_THRUST ||
                  (motion->kind == MOTION_DRIFT && motion->spin_accel > 0));
}

void kit_survey(Kit *kit, const World *world)
{
    kit->has_ship = kit->turns = kit->clicks = false;
    kit->cannon_count = kit->bases.count = 0;
    kit->tapped = 0;
    kit->rounds = 0;
    EACH (const Actor, actor, world->actors) {
        const ActorType *type = world_type(world, actor);
        if (!role_is_friendly(type->role))
            continue;
        bool steered = motion_is_piloted(world->stage->motions.items[actor->motion].kind);
        if (!kit->has_ship && !(actor->flags & ACTOR_ATTACHED) &&
            (type->role == ROLE_PLAYER || steered))
            take_ship(kit, world, actor);
        if (type->role == ROLE_BASE && kit->bases.count < MOST_BASES)
            ARRAY_PUSH(kit->bases, box_around(actor->at, hit_extent(hit_shape(type, actor->age))));
        for (int slot = 0; slot < type->weapon_count; slot++)
            add_cannon(kit, world, actor, slot);
    }
    kit->spared = spared_buttons(kit);
}

Vec cannon_offset(const Cannon *cannon, Vec heading, int sample)
{
    double time = seconds_of(sample * SAMPLE_TICKS);
    Vec muzzle = vec_turn(cannon->muzzle, heading);
    return vec_along(vec_along(muzzle, heading, cannon->flown[sample]), cannon->gravity,
                     time * time / 2);
}
