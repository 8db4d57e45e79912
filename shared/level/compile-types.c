/* Compiles the game's types, giving each the defaults that depend on its role. */
#include "compiler.h"
#include "hash.h"
#include "trig.h"
#include "write.h"

static const int layers[ROLE_COUNT] = {
    [ROLE_DECORATION] = -2, [ROLE_OBSTACLE] = 0, [ROLE_PICKUP] = 1, [ROLE_ENEMY] = 2,
    [ROLE_SHOT] = 3,        [ROLE_BASE] = 4,     [ROLE_PLAYER] = 5,
};

static uint64_t digest_look(const TypeRecord *record, const ActorType *type)
{
    g_autoptr(GString) text = g_string_new(NULL);
    record_write(text, record->look);
    /* The plain look, and the size of one that grows, follow from these. */
    const double build[] = {type->role, type->radius, type->size.x, type->size.y,
                            type->grow, type->vital,  type->boss};
    return hash_bytes(hash_bytes(0, text->str, text->len), build, sizeof build);
}

static Look compile_look(const LookRecord *record, Role role)
{
    Look look = record->values;
    look.sprite.image = record->image;
    look.explosion = record->explosion->values;
    if (look.layer == NO_LIMIT)
        look.layer = layers[role];
    if (record->flame)
        look.flame = record->flame->values;
    if (record->death) {
        look.death = record->death->values;
        look.death.image = record->death->image;
    }
    for (guint i = 0; i < record->shapes->len; i++) {
        const ShapeRecord *drawn = record->shapes->pdata[i];
        Shape shape = drawn->values;
        shape.line = line_of(&drawn->line);
        if (shape.stroke == COLOR_UNSET && shape.fill == COLOR_UNSET)
            shape.stroke = 0xffffffff;
        ARRAY_PUSH(look.shapes, shape);
    }
    return look;
}

static void compile_weapon(Compiler *compiler, const WeaponRecord *record, Role role)
{
    static const Vec centre = {0, 0};
    Weapon weapon = record->values;
    weapon.fires = names_find(compiler->types, record->fires);
    if (weapon.fires == NONE)
        return;
    if (weapon.trigger == TRIGGER_UNSET)
        weapon.trigger = role_is_friendly(role) ? TRIGGER_FIRE : TRIGGER_AUTO;
    bool by_button = weapon.trigger == TRIGGER_FIRE || weapon.trigger == TRIGGER_FIRE2;
    if (isnan(weapon.delay) && weapon.trigger != TRIGGER_AUTO)
        weapon.delay = 0;
    weapon.muzzle_count = MAX((int)record->muzzles->len, 1);
    weapon.muzzles = record->muzzles->len > 0 ? &g_array_index(record->muzzles, Vec, 0) : &centre;
    weapon.sound = compile_sound(compiler, record->sound, by_button ? PLAIN_FIRE : PLAIN_SILENCE);
    ARRAY_PUSH(compiler->stage->weapons, weapon);
}

static TypeSounds compile_type_sounds(const Compiler *compiler, const TypeSoundsRecord *record,
                                      Role role)
{
    PlainSound death = role_is_friendly(role)                        ? PLAIN_PLAYER_DEATH
                       : role == ROLE_ENEMY || role == ROLE_OBSTACLE ? PLAIN_DEATH
                                                                     : PLAIN_SILENCE;
    return (TypeSounds){
        .hit = compile_sound(compiler, record->hit, PLAIN_HIT),
        .death = compile_sound(compiler, record->death, death),
        .bounce = compile_sound(compiler, record->bounce, PLAIN_SILENCE),
        .collect = compile_sound(compiler, record->collect, PLAIN_COLLECT),
    };
}

static void settle_defaults(ActorType *type)
{
    if (isnan(type->size.x))
        type->size = vec(0, 0);
    else
        type->radius = 0;
    if (!isnan(type->facing))
        type->facing = angle_wrap(type->facing);
    if (type->on_wall == ON_WALL_UNSET)
        type->on_wall = type->role == ROLE_SHOT ? ON_WALL_DIE : ON_WALL_BOUNCE;
    if (type->on_edge == ON_EDGE_UNSET)
        type->on_edge = type->role == ROLE_PLAYER ? ON_EDGE_STOP : ON_EDGE_LEAVE;
    type->vital = type->vital && (type->role == ROLE_ENEMY || type->role == ROLE_BASE);
    type->max_points = MAX(type->max_points, type->points);
}

static void compile_offspring(Compiler *compiler, const TypeRecord *record, ActorType *type)
{
    type->first_weapon = compiler->stage->weapons.count;
    for (guint i = 0; i < record->weapons->len; i++)
        compile_weapon(compiler, record->weapons->pdata[i], type->role);
    type->weapon_count = compiler->stage->weapons.count - type->first_weapon;

    for (guint i = 0; i < record->parts->len; i++) {
        const PartRecord *carried = record->parts->pdata[i];
        Part part = carried->values;
        part.type = names_find(compiler->types, carried->type);
        if (part.type != NONE)
            ARRAY_PUSH(type->parts, part);
    }

    int successor = record->become ? names_find(compiler->types, record->become->type) : NONE;
    type->become = successor == NONE ? (Become){NONE, INFINITY, -INFINITY} : record->become->values;
    type->become.type = successor;
}

void compile_types(Compiler *compiler)
{
    for (guint i = 0; i < compiler->game->types->len; i++) {
        const TypeRecord *record = compiler->game->types->pdata[i];
        ActorType type = record->values;
        type.name = record->record.name;
        type.source = record->record.id;
        settle_defaults(&type);
        compile_offspring(compiler, record, &type);
        type.motion = compile_motion(compiler, record->motion);
        type.gives = record->gives->values;
        type.sounds = compile_type_sounds(compiler, record->sounds, type.role);
        if (!compiler->only_checking) {
            type.look = compile_look(record->look, type.role);
            type.look.digest = digest_look(record, &type);
        }
        ARRAY_PUSH(compiler->stage->types, type);
    }
}

void compile_use_type(Compiler *compiler, int index, bool own_motion)
{
    if (index == NONE)
        return;
    Stage *stage = compiler->stage;
    ActorType *type = &stage->types.items[index];
    const TypeRecord *record = compiler->game->types->pdata[index];
    if (own_motion && g_hash_table_add(compiler->own_motions, type))
        compile_check_motion(compiler, record->motion);
    if (type->used)
        return;
    type->used = true;
    for (int i = 0; i < type->weapon_count; i++)
        compile_use_type(compiler, stage->weapons.items[type->first_weapon + i].fires, true);
    EACH (const Part, part, type->parts)
        compile_use_type(compiler, part->type, true);
    compile_use_type(compiler, type->become.type, true);
}
