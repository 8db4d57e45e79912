/* Compiles a level's setting: its field, rules, background and sounds. */
#include "compiler.h"
#include "game.h"

static const Sound plain_sounds[PLAIN_SILENCE] = {
    [PLAIN_FIRE] = {.pitch = 1100, .slide = -14, .decay = 0.11, .cutoff = 5000, .volume = 0.18},
    [PLAIN_HIT] =
        {.waveform = WAVEFORM_NOISE, .pitch = 2400, .decay = 0.06, .cutoff = 6000, .volume = 0.25},
    [PLAIN_DEATH] = {.waveform = WAVEFORM_NOISE,
                     .pitch = 1400,
                     .slide = -5,
                     .decay = 0.35,
                     .cutoff = 3000,
                     .volume = 0.45},
    [PLAIN_PLAYER_DEATH] = {.waveform = WAVEFORM_NOISE,
                            .pitch = 900,
                            .slide = -3,
                            .hold = 0.1,
                            .decay = 0.9,
                            .cutoff = 1800,
                            .volume = 0.7},
    [PLAIN_COLLECT] = {.waveform = WAVEFORM_TRIANGLE,
                       .pitch = 660,
                       .hold = 0.1,
                       .decay = 0.12,
                       .jump = 5,
                       .jump_every = 0.06,
                       .cutoff = INFINITY,
                       .volume = 0.45},
    [PLAIN_LIFE] = {.waveform = WAVEFORM_TRIANGLE,
                    .pitch = 523,
                    .hold = 0.3,
                    .decay = 0.18,
                    .jump = 4,
                    .jump_every = 0.08,
                    .cutoff = INFINITY,
                    .volume = 0.5},
    [PLAIN_WON] = {.pitch = 330,
                   .hold = 0.4,
                   .decay = 0.2,
                   .jump = 5,
                   .jump_every = 0.15,
                   .cutoff = 2500,
                   .volume = 0.3},
    [PLAIN_LOST] = {.waveform = WAVEFORM_SAW,
                    .pitch = 294,
                    .hold = 0.6,
                    .decay = 0.4,
                    .jump = -3,
                    .jump_every = 0.25,
                    .cutoff = 1500,
                    .volume = 0.35},
};

int compile_sound(const Compiler *compiler, const char *name, PlainSound plain)
{
    if (name || plain == PLAIN_SILENCE)
        return names_find(compiler->sounds, name);
    return (int)compiler->game->sounds->len + (int)plain;
}

static void compile_sounds(Compiler *compiler)
{
    Stage *stage = compiler->stage;
    for (guint i = 0; i < compiler->game->sounds->len; i++) {
        const SoundRecord *record = compiler->game->sounds->pdata[i];
        Sound sound = record->values;
        sound.file = record->file;
        ARRAY_PUSH(stage->sounds, sound);
    }
    for (int i = 0; i < PLAIN_SILENCE; i++)
        ARRAY_PUSH(stage->sounds, plain_sounds[i]);
}

static void compile_background(Background *background, const BackgroundRecord *record)
{
    for (guint i = 0; i < record->colors->len; i++)
        ARRAY_PUSH(background->colors, g_array_index(record->colors, Color, i));
    for (guint i = 0; i < record->images->len; i++) {
        const BackdropRecord *layer = record->images->pdata[i];
        Backdrop backdrop = layer->values;
        backdrop.image = layer->image;
        ARRAY_PUSH(background->images, backdrop);
    }
    for (guint i = 0; i < record->stars->len; i++)
        ARRAY_PUSH(background->stars, ((const StarsRecord *)record->stars->pdata[i])->values);
}

static void compile_rules(Compiler *compiler)
{
    const RulesRecord *record = compiler->game->rules;
    compiler->stage->rules = record->values;
    compiler->stage->rules.sounds = (RuleSounds){
        .life = compile_sound(compiler, record->sounds->life, PLAIN_LIFE),
        .won = compile_sound(compiler, record->sounds->won, PLAIN_WON),
        .lost = compile_sound(compiler, record->sounds->lost, PLAIN_LOST),
    };
}

static void compile_setting(Stage *stage, const LevelRecord *level)
{
    const MarginRecord *margin = level->field->margin;
    Vec size = vec(level->field->width, level->field->height);
    stage->name = level->record.name;
    stage->field = (Box){{0, 0}, size};
    stage->margin =
        (Box){{-margin->left, -margin->top}, {size.x + margin->right, size.y + margin->bottom}};
    stage->forward = level->forward;
    stage->scroll = level->scroll;
    stage->invasion = level->invasion;
    stage->music = level->music;
    if (level->endless)
        stage->endless = level->endless->values;
    compile_background(&stage->background, level->background);
}

/* `compiler` comes with its game, its problems and its purpose. */
static void compile_level(Compiler *compiler, int level)
{
    const GameRecord *game = compiler->game;
    compiler->level = game->levels->pdata[level];
    compiler->types = names_new(game->types);
    compiler->sounds = names_new(game->sounds);
    compiler->paths = names_new(NULL);
    compiler->own_motions = g_hash_table_new(NULL, NULL);
    compiler->path_records = g_ptr_array_new();

    Stage *stage = compiler->stage = stage_new();
    stage->owner = record_ref(game);
    stage->release_owner = record_unref;
    stage->title = game->title;
    stage->level = level;
    stage->level_count = (int)game->levels->len;
    compile_setting(stage, compiler->level);
    compile_sounds(compiler);
    compile_rules(compiler);
    compile_lines(compiler);
    compile_types(compiler);
    compile_waves(compiler);

    g_hash_table_unref(compiler->types);
    g_hash_table_unref(compiler->sounds);
    g_hash_table_unref(compiler->paths);
    g_hash_table_unref(compiler->own_motions);
    g_ptr_array_unref(compiler->path_records);
}

const Stage *game_compile(const GameRecord *game, int level, Problems *problems)
{
    Compiler compiler = {.game = game, .problems = problems};
    compile_level(&compiler, level);
    stage_seal(compiler.stage);
    return compiler.stage;
}

int compile_check_level(const GameRecord *game, int level, Problems *problems)
{
    enum { EFFORT_OF_A_POINT = 32 };
    Compiler compiler = {.game = game, .problems = problems, .only_checking = true};
    compile_level(&compiler, level);
    stage_unref(compiler.stage);
    return compiler.flat_points + compiler.track_effort / EFFORT_OF_A_POINT;
}
