/* The records of a game, and their tables. Where the stage has a struct for the same thing, the
 * record holds one as `values`, with the numbers as the file gives them; the names beside it are
 * what compiling resolves. Arrays are never NULL. */
#pragma once

#include "record.h"
#include "stage.h"

enum { FORMAT_VERSION = 1, MOST_COORDINATE = 10000000, DEFAULT_RADIUS = 8 };

/* Part of each record that is drawn. */
typedef struct {
    GArray *points;
    bool closed, smooth;
} LineKeys;

static inline Line line_of(const LineKeys *keys)
{
    return (Line){(const Vec *)(void *)keys->points->data, (int)keys->points->len, keys->closed,
                  keys->smooth};
}

/* A path, a wall or a track: its table says which, and so which of the members count. */
typedef struct {
    Record record;
    LineKeys line;
    double width, bounce, damage;
    Color stroke, fill;
} LineRecord;

typedef struct {
    Record record;
    LineKeys line;
    Shape values;
} ShapeRecord;

typedef struct {
    Record record;
    Sprite values;
    GRefString *image;
} SpriteRecord;

typedef struct {
    Record record;
    Flame values;
} FlameRecord;

typedef struct {
    Record record;
    Explosion values;
} ExplosionRecord;

typedef struct {
    Record record;
    Look values;
    GPtrArray *shapes;
    GRefString *image;
    FlameRecord *flame; /* or NULL */
    ExplosionRecord *explosion;
    SpriteRecord *death; /* or NULL */
} LookRecord;

typedef struct {
    Record record;
    Sound values;
    GRefString *file;
} SoundRecord;

typedef struct {
    Record record;
    Sine values;
} SineRecord;

typedef struct {
    Record record;
    int point;
    double seconds;
} PauseRecord;

/* Its kind is its table's tag. Only the members in that table count, and the rest are zero. */
typedef struct {
    Record record;
    Motion values;
    GRefString *path, *dive;
    SineRecord *vx, *vy;
    GPtrArray *pauses;
} MotionRecord;

typedef struct {
    Record record;
    Weapon values;
    GRefString *fires, *sound;
    GArray *muzzles;
} WeaponRecord;

typedef struct {
    Record record;
    Part values;
    GRefString *type;
} PartRecord;

typedef struct {
    Record record;
    Become values;
    GRefString *type;
} BecomeRecord;

typedef struct {
    Record record;
    Gift values;
} GiftRecord;

typedef struct {
    Record record;
    GRefString *hit, *death, *bounce, *collect;
} TypeSoundsRecord;

typedef struct {
    Record record;
    ActorType values;
    MotionRecord *motion;
    GPtrArray *weapons, *parts;
    BecomeRecord *become; /* or NULL */
    GiftRecord *gives;
    TypeSoundsRecord *sounds;
    LookRecord *look;
} TypeRecord;

/* Its kind is its table's tag. */
typedef struct {
    Record record;
    Formation values;
} FormationRecord;

typedef struct {
    Record record;
    GRefString *type, *drop;
    Vec at;           /* or NAN */
    double direction; /* or NAN */
    int count, times;
    double delay, gap, every;
    Mirror mirror;
    FormationRecord *formation; /* or NULL */
    MotionRecord *motion;       /* or NULL */
} SpawnRecord;

/* With their twins. */
static inline int spawn_record_members(const SpawnRecord *spawn)
{
    return spawn->mirror == MIRROR_NONE ? spawn->count : 2 * spawn->count;
}

typedef struct {
    Record record;
    Wave values;
    GRefString *after, *banner, *sound;
    GPtrArray *spawns;
} WaveRecord;

typedef struct {
    Record record;
    double top, right, bottom, left;
} MarginRecord;

typedef struct {
    Record record;
    double width, height;
    MarginRecord *margin;
} FieldRecord;

typedef struct {
    Record record;
    Stars values;
} StarsRecord;

typedef struct {
    Record record;
    Backdrop values;
    GRefString *image;
} BackdropRecord;

typedef struct {
    Record record;
    GArray *colors;
    GPtrArray *images, *stars;
} BackgroundRecord;

typedef struct {
    Record record;
    Endless values;
} EndlessRecord;

typedef struct {
    Record record;
    FieldRecord *field;
    BackgroundRecord *background;
    GRefString *music;
    double forward, invasion;
    Vec scroll;
    EndlessRecord *endless; /* or NULL */
    GPtrArray *paths, *tracks, *walls, *actors, *waves;
} LevelRecord;

/* A level's lists of spawns are numbered as a stage's waves are: its actors, and then each wave. */
static inline guint level_spawn_lists(const LevelRecord *level)
{
    return 1 + level->waves->len;
}

static inline const GPtrArray *level_spawns(const LevelRecord *level, guint list)
{
    return list == ACTORS_WAVE ? level->actors
                               : ((const WaveRecord *)level->waves->pdata[list - 1])->spawns;
}

typedef struct {
    Record record;
    GRefString *life, *won, *lost;
} RuleSoundsRecord;

typedef struct {
    Record record;
    Rules values;
    RuleSoundsRecord *sounds;
} RulesRecord;

typedef struct {
    Record record;
    GRefString *schema;
    int version;
    GRefString *title, *author, *info;
    RulesRecord *rules;
    GPtrArray *sounds, *types, *paths, *levels;
} GameRecord;

extern const Table game_table, rules_table, level_table, field_table, background_table;
extern const Table path_table, track_table, wall_table;
extern const Table wave_table, spawn_table, formation_table;
extern const Table type_table, motion_table, weapon_table;
extern const Table look_table, shape_table, sound_table;

G_DEFINE_AUTOPTR_CLEANUP_FUNC(GameRecord, record_unref)
