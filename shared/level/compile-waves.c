/* Compiles a level's actors and waves to one list of spawns. */
#include "compiler.h"
#include "hash.h"
#include "trig.h"

#include <glib/gi18n.h>

static bool can_be_placed(Compiler *compiler, const SpawnRecord *record, const Spawn *spawn)
{
    if (!isnan(spawn->at.x))
        return true;
    const Motion *motion = &compiler->stage->motions.items[spawn->motion];
    const TypeRecord *type = compiler->game->types->pdata[spawn->type];
    const MotionRecord *drawn = record->motion ? record->motion : type->motion;
    if (drawn->record.table->tag != MOTION_PATH || motion->relative)
        REPORT(compiler, SEVERITY_ERROR, "missing", record, NULL,
               _("the key \"at\" is missing; only a spawn on a path of the field can do without"));
    return motion->kind == MOTION_PATH && !motion->relative;
}

static void compile_spawn(Compiler *compiler, const SpawnRecord *record, uint64_t seed)
{
    Stage *stage = compiler->stage;
    Spawn spawn = {
        .type = names_find(compiler->types, record->type),
        .wave = stage->waves.count,
        .drop = names_find(compiler->types, record->drop),
        .at = record->at,
        .count = record->count,
        .times = isinf(record->every) ? 1 : record->times,
        .delay = record->delay,
        .gap = record->gap,
        .every = record->every,
        .mirror = record->mirror,
        .source = record->record.id,
        .seed = seed,
    };
    if (record->motion)
        compile_check_motion(compiler, record->motion);
    /* No file has a count of 0, but that is how an editor leaves a spawn out of its preview. */
    if (spawn.type == NONE || spawn.count == 0)
        return;
    compile_use_type(compiler, spawn.type, !record->motion);
    compile_use_type(compiler, spawn.drop, true);

    const ActorType *type = &stage->types.items[spawn.type];
    double usual = role_direction(type->role, stage->forward);
    spawn.direction = angle_wrap(isnan(record->direction) ? usual : record->direction);
    spawn.motion = record->motion ? compile_motion(compiler, record->motion) : type->motion;
    if (record->formation) {
        spawn.formation = record->formation->values;
        spawn.formation.kind = (FormationKind)record->formation->record.table->tag;
    }
    if (can_be_placed(compiler, record, &spawn))
        ARRAY_PUSH(stage->spawns, spawn);
}

static void add_wave(Compiler *compiler, Wave wave, const GPtrArray *spawns, uint64_t seed)
{
    wave.first_spawn = compiler->stage->spawns.count;
    ARRAY_RESERVE(compiler->stage->spawns, wave.first_spawn + (int)spawns->len);
    for (guint i = 0; i < spawns->len; i++)
        compile_spawn(compiler, spawns->pdata[i], hash_word(seed, i));
    wave.spawn_count = compiler->stage->spawns.count - wave.first_spawn;
    ARRAY_PUSH(compiler->stage->waves, wave);
}

/* `uses` says how many waves have each name. */
static void link_waves(Compiler *compiler, GHashTable *uses)
{
    g_autoptr(GHashTable) names = names_new(compiler->level->waves);
    Wave *waves = compiler->stage->waves.items + ACTORS_WAVE + 1;
    for (guint i = 0; i < compiler->level->waves->len; i++) {
        const WaveRecord *record = compiler->level->waves->pdata[i];
        if (!record->after)
            continue;
        int awaited = names_find(names, record->after);
        if (awaited == NONE) {
            names_report(compiler->problems, compiler->game, record,
                         table_row(&wave_table, "after"), names);
            continue;
        }
        if (GPOINTER_TO_INT(g_hash_table_lookup(uses, record->after)) > 1)
            REPORT(compiler, SEVERITY_ERROR, "duplicate", record, "after",
                   _("more than one wave is named \"%s\""), record->after);
        waves[i].after = ACTORS_WAVE + 1 + awaited;
        waves[awaited].awaited = true;
    }
}

void compile_waves(Compiler *compiler)
{
    const LevelRecord *level = compiler->level;
    add_wave(compiler, (Wave){.after = NONE, .sound = NONE}, level->actors, 0);

    g_autoptr(GHashTable) uses = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < level->waves->len; i++) {
        const WaveRecord *record = level->waves->pdata[i];
        Wave wave = record->values;
        wave.name = record->record.name;
        wave.banner = record->banner;
        wave.after = NONE;
        wave.sound = compile_sound(compiler, record->sound, PLAIN_SILENCE);
        wave.source = record->record.id;
        /* Seeded by name and not by place, so that adding a wave reshuffles no other. */
        const char *name = wave.name ? wave.name : "";
        int use = GPOINTER_TO_INT(g_hash_table_lookup(uses, name)) + 1;
        g_hash_table_insert(uses, (char *)name, GINT_TO_POINTER(use));
        add_wave(compiler, wave, record->spawns, hash_int(hash_text(0, name), use));
    }
    link_waves(compiler, uses);
}
