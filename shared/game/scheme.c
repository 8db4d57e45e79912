#include "scheme.h"

static void note_motion(Scheme *scheme, const Motion *motion)
{
    if (!motion_is_piloted(motion->kind))
        return;
    Axes axes =
        motion->kind == MOTION_DRIFT || motion->kind == MOTION_THRUST ? AXES_BOTH : motion->axes;
    scheme->axes = !scheme_steers(*scheme) || scheme->axes == axes ? axes : AXES_BOTH;
    /* The later kinds ask for more controls. */
    if (motion->kind > scheme->motion)
        scheme->motion = motion->kind;
}

static void note_weapon(Scheme *scheme, const Weapon *weapon)
{
    bool fire = weapon->trigger == TRIGGER_FIRE, fire2 = weapon->trigger == TRIGGER_FIRE2;
    scheme->fire |= fire;
    scheme->fire2 |= fire2;
    scheme->points |=
        weapon->aim == AIM_POINTER && (fire || fire2 || weapon->trigger == TRIGGER_AUTO);
}

static const Motion *own_motion(const Stage *stage, const ActorType *type)
{
    return &stage->motions.items[type->motion];
}

Scheme scheme_of(const Stage *stage)
{
    Scheme scheme = {0};
    EACH (const Spawn, spawn, stage->spawns)
        note_motion(&scheme, &stage->motions.items[spawn->motion]);
    bool spawned = scheme_steers(scheme);
    EACH (const ActorType, type, stage->types) {
        if (!type->used)
            continue;
        /* A shot that the player guides must not take the controls from the ship. */
        if (!spawned)
            note_motion(&scheme, own_motion(stage, type));
        if (type->role == ROLE_PLAYER && type->become.type != NONE)
            note_motion(&scheme, own_motion(stage, &stage->types.items[type->become.type]));
        for (int i = 0; i < type->weapon_count; i++)
            note_weapon(&scheme, &stage->weapons.items[type->first_weapon + i]);
    }
    return scheme;
}
