/* The field tables of waves, spawns and formations. */
#include "rows.h"

#define RECORD FormationRecord
#define SPACING RANGE(-1e6, 1e6, N_("px")), .initial = 40

static const Row grid_rows[] = {
    {WHOLE("columns", values.columns), N_("Columns"), N_("Members in a row."), HEADCOUNT,
     UNLESS(NO_LIMIT, N_("One row"))},
    {VEC("spacing", values.spacing), N_("Spacing"), N_("Between columns, and between rows."),
     SPACING},
    NOTE_ROW,
};
static const Table grid_table = {"grid", N_("Grid"),
                                 N_("Centred on the spawn's place, and filled row by row."),
                                 VARIANT(formation_table, FORMATION_GRID, grid_rows)};

static const Row line_rows[] = {
    {VEC("spacing", values.spacing), N_("Spacing"), N_("From each member to the next."),
     RANGE(-1e6, 1e6, N_("px")), UNLESS(NAN, N_("Abreast, 40 px"))},
    NOTE_ROW,
};
static const Table line_table = {"line", N_("Line"),
                                 N_("A line at any slant, centred on the spawn's place."),
                                 VARIANT(formation_table, FORMATION_LINE, line_rows)};

static const Row v_rows[] = {
    {VEC("spacing", values.spacing), N_("Spacing"),
     N_("How far each pair is beside, and behind, the one before."), SPACING},
    NOTE_ROW,
};
static const Table v_table = {"v", N_("V"),
                              N_("A leader at the spawn's place, and pairs that trail it."),
                              VARIANT(formation_table, FORMATION_V, v_rows)};

static const Row ring_rows[] = {
    {NUMBER("radius", values.radius), N_("Radius"), N_("From the centre to each member."), LENGTH,
     .initial = 60},
    {FLAG("outward", values.outward), N_("Outward"), N_("Each faces away from the centre.")},
    NOTE_ROW,
};
static const Table ring_table = {
    "ring", N_("Ring"), N_("Evenly around the spawn's place, clockwise from its direction."),
    VARIANT(formation_table, FORMATION_RING, ring_rows)};

static const Row scatter_rows[] = {
    {VEC("size", values.size), N_("Size"), N_("Of the box that they are scattered in."), LENGTH,
     .initial = 200},
    {NUMBER("spread", values.spread), N_("Spread"),
     N_("How far each one's direction may differ, either way."), RANGE(0, 180, N_("°"))},
    NOTE_ROW,
};
static const Table scatter_table = {"scatter", N_("Scatter"),
                                    N_("At random, in a box centred on the spawn's place."),
                                    VARIANT(formation_table, FORMATION_SCATTER, scatter_rows)};

static const Table *const formations[] = {&grid_table, &line_table,    &v_table,
                                          &ring_table, &scatter_table, NULL};
const Table formation_table = {"formation", N_("Formation"),
                               N_("Where the members of a spawn stand."), .variants = formations};

#undef RECORD
#define RECORD SpawnRecord
static const Word mirrors[] = {
    {"none", N_("Off")}, {"x", N_("Left and right")}, {"y", N_("Top and bottom")}, {0}};

static const Row spawn_rows[] = {
    NAME_ROW(ROW_RARE),
    {NAME("type", type, TARGET_TYPE), N_("Type"), N_("What it brings."), REQUIRED},
    {VEC("at", at), N_("Place"), N_("Where it starts. Only a spawn on a path can do without."),
     PLACE, UNLESS(NAN, N_("Path's start"))},
    {NUMBER("direction", direction), N_("Direction"),
     N_("The way it heads: forward for a player or base, and the opposite for all else."), ANGLE,
     UNLESS(NAN, N_("By role"))},
    {WHOLE("count", count), N_("Count"), N_("How many members it has."), HEADCOUNT, .initial = 1},
    {NUMBER("delay", delay), N_("Delay"), N_("From the start of its wave to its first member."),
     SECONDS},
    {NUMBER("gap", gap), N_("Gap"), N_("From each member to the next."), SECONDS},
    {CHILD("formation", formation, formation_table), N_("Formation"),
     N_("Where its members stand."), .absent = N_("Single file"), .flags = ROW_OPTIONAL},
    {WORD("mirror", mirror, mirrors), N_("Mirror"),
     N_("Gives each member a twin across the middle of the field.")},
    {NUMBER("every", every), N_("Repeat every"),
     N_("Brings it again after this long, or once its last member is out if that is later."),
     SECONDS, UNLESS(INFINITY, N_("Never")), RARE},
    {WHOLE("times", times), N_("Times"),
     N_("How often it comes in all. With no limit, its wave waits for only the first time."),
     RANGE(1, 1e6, NULL), UNLIMITED(NO_LIMIT), RARE},
    {NAME("drop", drop, TARGET_TYPE), N_("Drop"),
     N_("What the last member leaves if the player's side destroys them all."),
     .absent = N_("None"), RARE},
    {CHILD("motion", motion, motion_table), N_("Motion"), N_("Replaces the type's motion."),
     .absent = N_("The type's"), .flags = ROW_OPTIONAL},
    NOTE_ROW,
};
const Table spawn_table = {"spawn", N_("Spawn"),
                           N_("One actor or a squadron, and where it starts."), ROWS(spawn_rows)};

#undef RECORD
#define RECORD WaveRecord
static const Row wave_rows[] = {
    NAME_ROW(0),
    {NUMBER("start", values.start), N_("Start"),
     N_("When it begins, from the level's start or from the wave that it waits for."), SECONDS},
    {NAME("after", after, TARGET_WAVE), N_("After"),
     N_("Waits until that wave has spawned everything and its enemies, vital or not, are gone."),
     .absent = N_("None")},
    {WHOLE("remaining", values.remaining), N_("Remaining"),
     N_("How many of that wave's enemies may still live."), RANGE(0, MOST_ACTORS, NULL), RARE},
    {TEXT("banner", banner), N_("Banner"), N_("Shown to the player as it begins."),
     .absent = N_("None")},
    {NAME("sound", sound, TARGET_SOUND), N_("Sound"), N_("Played as it begins."),
     .absent = N_("None"), RARE},
    {WHOLE("bonus", values.bonus), N_("Bonus"),
     N_("Points for clearing it, if the player's side destroyed every vital enemy in it."), AMOUNT,
     RARE},
    {FLAG("tally", values.tally), N_("Tally"),
     N_("When it is over, what is left scores its bonus, and ammunition is refilled."), RARE},
    NOTE_ROW,
    {LIST("spawns", spawns, spawn_table), N_("Spawns"), N_("What it brings."),
     RANGE(0, MOST_ACTORS, NULL), .flags = ROW_LINE_EACH},
};
const Table wave_table = {"wave", N_("Wave"), N_("Spawns that share a starting time."),
                          ROWS(wave_rows), .block = true};
