#include "sounds.h"

#include "edit-keys.h"
#include "references.h"

#include <glib/gi18n.h>

/* clang-format off */
const SoundPreset sound_presets[] = {
    /*                                   pitch slide attack hold decay jump every vibrato rate cutoff volume */
    {N_("Laser"),     {NULL, WAVEFORM_SAW,      1400, -12, 0,    0.02, 0.15, 0,  0.1,  0, 8,  6000,     0.3}},
    {N_("Shot"),      {NULL, WAVEFORM_SQUARE,   520,  -9,  0,    0,    0.12, 0,  0.1,  0, 8,  3500,     0.3}},
    {N_("Hit"),       {NULL, WAVEFORM_NOISE,    1800, -6,  0,    0.01, 0.09, 0,  0.1,  0, 8,  5000,     0.4}},
    {N_("Explosion"), {NULL, WAVEFORM_NOISE,    700,  -3,  0,    0.08, 0.7,  0,  0.1,  0, 8,  2200,     0.6}},
    {N_("Bounce"),    {NULL, WAVEFORM_SINE,     180,  7,   0,    0.02, 0.14, 0,  0.1,  0, 8,  INFINITY, 0.6}},
    {N_("Pickup"),    {NULL, WAVEFORM_SQUARE,   990,  0,   0,    0.06, 0.1,  5,  0.08, 0, 8,  7000,     0.3}},
    {N_("Power-up"),  {NULL, WAVEFORM_TRIANGLE, 330,  0,   0,    0.3,  0.2,  4,  0.06, 0, 8,  INFINITY, 0.5}},
    {N_("Alarm"),     {NULL, WAVEFORM_SAW,      600,  0,   0.05, 0.9,  0.2,  0,  0.1,  4, 4,  2500,     0.3}},
    {0},
};
/* clang-format on */

/* Within an octave of the number, in steps of 1 / `parts`. */
static double shake(GRand *rand, double number, double parts)
{
    return round(number * exp2(g_rand_double_range(rand, -1, 1)) * parts) / parts;
}

Sound sound_random(GRand *rand, double volume)
{
    Sound sound = sound_presets[g_rand_int_range(rand, 0, G_N_ELEMENTS(sound_presets) - 1)].sound;
    if (sound.waveform != WAVEFORM_NOISE)
        sound.waveform = (Waveform)g_rand_int_range(rand, 0, WAVEFORM_NOISE);
    sound.pitch = shake(rand, sound.pitch, 1);
    sound.slide = shake(rand, sound.slide, 10);
    sound.hold = shake(rand, sound.hold, 100);
    sound.decay = shake(rand, sound.decay, 100);
    sound.jump = shake(rand, sound.jump, 1);
    sound.vibrato = shake(rand, sound.vibrato, 10);
    sound.cutoff = shake(rand, sound.cutoff, 1);
    sound.volume = volume;
    return sound;
}

static void set_sound(void *record, void *values)
{
    SoundRecord *sound = record;
    sound->values = *(const Sound *)values;
    record_set_text(&sound->file, NULL);
}

void edit_sound(Document *document, const GPtrArray *sounds, const Sound *values)
{
    g_autoptr(IdSet) ids = ids_of(sounds);
    document_begin(document, _("Change Sound"));
    document_write(document, tree_change(document_game(document), ids, set_sound, (void *)values));
    document_commit(document);
}

void edit_new_sound(Document *document, const GPtrArray *records, const Row *row,
                    const SoundPreset *preset)
{
    const GameRecord *game = document_game(document);
    if (game->sounds->len >= table_row(&game_table, "sounds")->max)
        return;
    g_autoptr(Namer) namer = namer_new(game->sounds);
    const char *name = namer_take(namer, _(preset->name));
    SoundRecord *sound = record_new(&sound_table);
    sound->values = preset->sound;
    record_set_text(&sound->record.name, name);
    document_begin(document, _("New Sound"));
    edit_append(document, game->record.id, "sounds", sound);
    edit_value(document, records, row, &name);
    document_commit(document);
}

World *sound_audition(const SoundRecord *sound)
{
    g_autoptr(GameRecord) game = record_new(&game_table);
    LevelRecord *level = record_new(&level_table);
    WaveRecord *wave = record_new(&wave_table);
    record_set_text(&wave->sound, sound->record.name);
    g_ptr_array_add(level->waves, wave);
    g_ptr_array_add(game->levels, level);
    g_ptr_array_add(game->sounds, record_ref(sound));
    const Stage *stage = game_compile(game, 0, NULL);
    World *world = world_new(stage, NULL);
    stage_unref(stage);
    return world;
}
