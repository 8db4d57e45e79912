/* A level in play. A world depends only on its stage, its options and the inputs so far, down to
 * the last bit. Read it freely, and change it only through these functions. */
#pragma once

#include "actor.h"
#include "input.h"

typedef enum { STATUS_PLAYING, STATUS_WON, STATUS_LOST } Status;

/* All zeros is an ordinary first level. */
typedef struct {
    uint64_t seed;
    int64_t score; /* carried in */
    int lives;     /* carried in, or 0 for the rules' */
    /* For an editor: players and bases neither fire nor touch anything, the level never ends, and a
     * wave that another waits for is taken as destroyed PREVIEW_CLEAR_SECONDS after it is out. */
    bool preview;
} WorldOptions;

enum { PREVIEW_CLEAR_SECONDS = 8 };

/* What an editor can switch between in the middle of a run. */
typedef enum {
    STAKES_REAL,
    STAKES_PARKED,       /* a preview */
    STAKES_INVULNERABLE, /* players and bases cannot be hurt, and the level cannot be lost */
} Stakes;

typedef enum {
    EVENT_FIRE,    /* `index` is the weapon */
    EVENT_HIT,     /* hurt, and still alive */
    EVENT_DEATH,   /* `index` is the Fate, which is never FATE_LEFT */
    EVENT_BOUNCE,  /* `index` is the wall's segment, or NONE at the field's edge */
    EVENT_COLLECT, /* of the pickup */
    EVENT_WAVE,    /* begins; `index` is the wave */
    EVENT_BONUS,   /* for clearing; `index` is the wave */
    EVENT_LIFE,    /* gained */
    EVENT_ROUND,   /* a new one begins */
    EVENT_END,     /* `index` is the Status */
    EVENT_KIND_COUNT,
} EventKind;

/* How long an event is kept, which bounds how long its effect can show. EVENT_FIRE lasts a tick. */
enum { EVENT_TICKS = 3 * TICKS_PER_SECOND };

/* Something to show or sound. Effects are drawn from these alone, so seeking shows them too. In a
 * great crowd, only some of the events are kept. */
typedef struct {
    EventKind kind;
    int tick;
    int type; /* of the actor, or NONE */
    int index;
    int sound; /* to play, or NONE */
    int age;   /* the actor's */
    Vec at;    /* the actor's centre then, or else the field's */
    double facing;
    int64_t points; /* scored by it */
    uint64_t seed;  /* for effects, which never alter play */
} Event;

/* The state of one weapon on one actor. */
typedef struct {
    int ready_at;  /* tick */
    int ammo;      /* or NO_LIMIT */
    int refill_at; /* tick */
    int volleys;   /* so far */
    int burst;     /* volleys so far in the burst under way, or 0 */
    int burst_at;  /* tick of its next volley */
} Gun;

typedef enum {
    WAVE_BEGUN = 1 << 0,
    WAVE_HAD_VITAL = 1 << 1,
    WAVE_SPOILED = 1 << 2, /* a vital enemy went other than by the player's side */
    WAVE_OVER = 1 << 3,    /* it is out, it had vital enemies, and none is left */
} WaveMark;

typedef struct {
    int start;               /* tick, or NEVER while it waits for another wave */
    int out_at;              /* the tick by which it had spawned everything, or NEVER */
    int unspawned;           /* how many of its spawns have members to come */
    int enemies, vital;      /* alive */
    unsigned marks;          /* of WaveMark */
    int marchers, march_way; /* how many have joined; 1 to the right or -1 to the left */
    double march_saved;      /* pixels towards the next hop */
    int64_t dive_at;         /* tick */
} WaveState;

/* The next member that a spawn owes. */
typedef struct {
    int tick, spawn, member;
    int pass, pass_start; /* of a repeating spawn: which, from 0, and its tick */
    int squad;
} Arrival;

/* The members of one pass of a spawn with a `drop`, while none has got away. */
typedef struct {
    int id, left;
} Squad;

/* That a piercing shot has hurt an actor. */
typedef struct {
    uint64_t shot, victim;
} Wound;

/* A destroyed player on its way back. */
typedef struct {
    int tick, spawn, member;
    int type; /* NONE if the spawn says; else it was fired, and returns at `at` */
    Vec at;
} Comeback;

typedef struct {
    uint64_t seed, next_id;
    int64_t score;
    int64_t next_squad;
    int64_t skipped; /* actors that were not spawned because the world was full */
    Vec pointer;     /* NAN until there has been one */
    int tick;
    Status status;
    int lives, round;
    unsigned buttons; /* held in the last step */
    int vital_bases;  /* alive, or NONE until there has been one */
} WorldState;

typedef struct Step Step;

typedef struct {
    const Stage *stage;
    bool preview, invulnerable;
    WorldState state;
    ARRAY(Actor) actors; /* in order of id */
    ARRAY(Gun) guns;
    ARRAY(WaveState) waves;
    ARRAY(int) living;       /* for each type */
    ARRAY(Arrival) arrivals; /* a heap */
    ARRAY(Squad) squads;     /* in order of id */
    ARRAY(Wound) wounds;     /* in order */
    ARRAY(Comeback) comebacks;
    ARRAY(Event) events; /* oldest first; the last step's have the world's tick */
    Step *step;          /* working memory, which is no part of the state */
} World;

/* The world at tick 0. It holds a reference to the stage. `options` may be NULL. */
World *world_new(const Stage *stage, const WorldOptions *options);
World *world_copy(const World *world);
void world_free(World *world);

/* Makes `to` a copy of `from`, reusing its memory. */
void world_assign(World *to, const World *from);

void world_set_stakes(World *world, Stakes stakes);

/* Advances one tick. A level that has ended stays as it is. `input` may be NULL. */
void world_step(World *world, const Input *input);

/* Of all that bears on play, and so not of the events. */
uint64_t world_hash(const World *world);

/* The memory that a copy takes, in bytes. */
size_t world_size(const World *world);

/* The living actor with that id, or NULL. */
const Actor *world_find(const World *world, uint64_t id);

static inline const ActorType *world_type(const World *world, const Actor *actor)
{
    return &world->stage->types.items[actor->type];
}
