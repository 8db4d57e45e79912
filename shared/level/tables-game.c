/* The field tables of a game, its levels, and the lines drawn in them. */
#include "rows.h"

#define RECORD LineRecord
enum { MOST_LINE_POINTS = 100000 };

/* clang-format off */
#define WALL_ROWS \
    {NUMBER("bounce", bounce), N_("Bounce"), \
     N_("The share of the speed across the wall that is kept."), SHARE, .initial = 1}, \
    {NUMBER("damage", damage), N_("Damage"), \
     N_("Health lost by all but shots on striking the wall."), AMOUNT}, \
    {COLOR("stroke", stroke), N_("Colour"), \
     N_("Of the wall's line. A plain one is red if it does damage, else the hue of its " \
        "fill, else yellow."), \
     UNLESS(COLOR_UNSET, N_("Plain"))}
/* clang-format on */

static const Row path_rows[] = {LINE_ROWS(MOST_LINE_POINTS), NOTE_ROW};
const Table path_table = {"path", N_("Path"), N_("A line for actors to fly along."),
                          ROWS(path_rows)};

static const Row track_rows[] = {
    LINE_ROWS(MOST_LINE_POINTS),
    {NUMBER("width", width), N_("Width"), N_("The distance between its two walls."),
     RANGE(1, 1e6, N_("px")), .initial = 100},
    WALL_ROWS,
    {COLOR("fill", fill), N_("Surface"), N_("The colour between its walls."),
     UNLESS(COLOR_UNSET, N_("None"))},
    NOTE_ROW,
};
const Table track_table = {"track", N_("Track"),
                           N_("A centre line that gives two walls, and a path of its name."),
                           ROWS(track_rows)};

static const Row wall_rows[] = {
    NAME_ROW(ROW_RARE),
    LINE_ROWS(MOST_LINE_POINTS),
    WALL_ROWS,
    {COLOR("fill", fill), N_("Fill"), N_("Paints the area within it as terrain."),
     UNLESS(COLOR_UNSET, N_("None"))},
    NOTE_ROW,
};
const Table wall_table = {"wall", N_("Wall"), N_("A line without thickness that stops actors."),
                          ROWS(wall_rows)};

#undef RECORD
#define RECORD MarginRecord
static const Row margin_rows[] = {
    {NUMBER("top", top), N_("Top"), N_("Above the field."), LENGTH, .initial = 100},
    {NUMBER("right", right), N_("Right"), N_("Right of the field."), LENGTH, .initial = 100},
    {NUMBER("bottom", bottom), N_("Bottom"), N_("Below the field."), LENGTH, .initial = 100},
    {NUMBER("left", left), N_("Left"), N_("Left of the field."), LENGTH, .initial = 100},
    NOTE_ROW,
};
static const Table margin_table = {"margin", N_("Margin"), N_("The unseen room around the field."),
                                   ROWS(margin_rows)};

#undef RECORD
#define RECORD FieldRecord
static const Row field_rows[] = {
    {NUMBER("width", width), N_("Width"), N_("From the left edge to the right."),
     RANGE(1, 1e6, N_("px")), .initial = 480, REQUIRED},
    {NUMBER("height", height), N_("Height"), N_("From the top edge to the bottom."),
     RANGE(1, 1e6, N_("px")), .initial = 640, REQUIRED},
    {CHILD("margin", margin, margin_table), N_("Margin"),
     N_("How far an actor may stray from the field before it leaves."), RARE},
    NOTE_ROW,
};
const Table field_table = {"field", N_("Field"), N_("The area that the player sees."),
                           ROWS(field_rows)};

#undef RECORD
#define RECORD EndlessRecord
#define FACTOR RANGE(0.1, 10, N_("×")), .initial = 1
static const Row endless_rows[] = {
    {NUMBER("count", values.count), N_("Count"),
     N_("Multiplies the waves' counts each round; they round up."), FACTOR},
    {NUMBER("speed", values.speed), N_("Speed"),
     N_("Multiplies the waves' speeds each round, but not those of their shots."), FACTOR},
    {NUMBER("fire", values.fire), N_("Fire"), N_("Multiplies the waves' rates of fire each round."),
     FACTOR},
    {WHOLE("peak", values.peak), N_("Peak"), N_("The round after which nothing grows."),
     RANGE(1, 1000, NULL), .initial = 20},
    NOTE_ROW,
};
static const Table endless_table = {"endless", N_("Endless"),
                                    N_("How the waves grow each time that they start again."),
                                    ROWS(endless_rows)};

#undef RECORD
#define RECORD LevelRecord
#define ONE_TO_A_LINE(most) RANGE(0, most, NULL), .flags = ROW_LINE_EACH
static const Row level_rows[] = {
    NAME_ROW(0),
    {CHILD("field", field, field_table), N_("Field"), N_("The area that the player sees."),
     REQUIRED},
    {CHILD("background", background, background_table), N_("Background"),
     N_("What lies behind the play.")},
    {NAME("music", music, TARGET_SOUND_FILE), N_("Music"), N_("A sound file that plays in a loop."),
     .absent = N_("None")},
    {NUMBER("forward", forward), N_("Forward"),
     N_("The way that players and bases start out facing. All else starts the opposite way."),
     ANGLE},
    {VEC("scroll", scroll), N_("Scroll"),
     N_("How fast the ground moves, with the walls and grounded actors on it."), VELOCITY},
    {NUMBER("invasion", invasion), N_("Invasion line"),
     N_("The level is lost when an enemy's centre is below this y; above it, if forward points "
        "downwards."),
     PLACE, UNLESS(INFINITY, N_("None")), RARE},
    {CHILD("endless", endless, endless_table), N_("Endless"),
     N_("Clearing the waves starts them again, instead of winning."), .absent = N_("Off"),
     .flags = ROW_OPTIONAL},
    NOTE_ROW,
    {MAP("paths", paths, path_table), N_("Paths"), N_("This level's own paths, by name."),
     ONE_TO_A_LINE(MOST_ACTORS)},
    {MAP("tracks", tracks, track_table), N_("Tracks"), N_("Its tracks, by name."),
     ONE_TO_A_LINE(100)},
    {LIST("walls", walls, wall_table), N_("Walls"), N_("Its walls."), ONE_TO_A_LINE(MOST_ACTORS)},
    {LIST("actors", actors, spawn_table), N_("Actors"), N_("Spawns that are there from the start."),
     ONE_TO_A_LINE(MOST_ACTORS)},
    {LIST("waves", waves, wave_table), N_("Waves"), N_("Its waves."), ONE_TO_A_LINE(10000)},
};
const Table level_table = {"level", N_("Level"), N_("A field, and all that happens on it."),
                           ROWS(level_rows), .block = true};

#undef RECORD
#define RECORD RuleSoundsRecord
static const Row rule_sounds_rows[] = {
    {NAME("life", life, TARGET_SOUND), N_("Extra life"), N_("When a life is gained."),
     .absent = N_("Plain")},
    {NAME("won", won, TARGET_SOUND), N_("Won"), N_("When a level is won."), .absent = N_("Plain")},
    {NAME("lost", lost, TARGET_SOUND), N_("Lost"), N_("When a level is lost."),
     .absent = N_("Plain")},
    NOTE_ROW,
};
static const Table rule_sounds_table = {"rule sounds", N_("Sounds of the rules"),
                                        N_("Each is a sound's name; the empty name is silence."),
                                        ROWS(rule_sounds_rows)};

#undef RECORD
#define RECORD RulesRecord
static const Row rules_rows[] = {
    {WHOLE("lives", values.lives), N_("Lives"), N_("How many the player starts with."),
     RANGE(1, MOST_LIVES, NULL), .initial = 3},
    {WHOLE("extra_life", values.extra_life), N_("Extra life at"),
     N_("The score that earns the first extra life, if that differs from the interval."),
     RANGE(1, 1e9, NULL), UNLESS(NO_LIMIT, N_("None"))},
    {WHOLE("extra_life_every", values.extra_life_every), N_("Extra life every"),
     N_("The interval: the points from one extra life to the next."), RANGE(1, 1e9, NULL),
     UNLESS(NO_LIMIT, N_("None"))},
    {NUMBER("respawn", values.respawn), N_("Return after"),
     N_("How long a destroyed player takes to return to its start."), SECONDS, .initial = 1, RARE},
    {NUMBER("safe", values.safe), N_("Safe for"), N_("How long it then cannot be hurt."), SECONDS,
     .initial = 2, RARE},
    {CHILD("sounds", sounds, rule_sounds_table), N_("Sounds"), N_("For the game's own events."),
     RARE},
    NOTE_ROW,
};
const Table rules_table = {"rules", N_("Rules"), N_("What holds in every level."),
                           ROWS(rules_rows)};

#undef RECORD
#define RECORD GameRecord
static const Row game_rows[] = {
    {TEXT("$schema", schema), N_("Schema"), N_("Where a text editor finds the JSON Schema."),
     .flags = ROW_HIDDEN},
    {WHOLE("sortie", version), N_("Format"), N_("The version of the format."),
     RANGE(1, FORMAT_VERSION, NULL), .initial = FORMAT_VERSION, .flags = ROW_REQUIRED | ROW_HIDDEN},
    {TEXT("title", title), N_("Title"), N_("The game's name."), .absent = N_("Untitled")},
    {TEXT("author", author), N_("Author"), N_("Who made it.")},
    {TEXT("info", info), N_("Info"), N_("What to tell the player."), .flags = ROW_PROSE},
    NOTE_ROW,
    {CHILD("rules", rules, rules_table), N_("Rules"), N_("What holds in every level.")},
    {MAP("sounds", sounds, sound_table), N_("Sounds"), N_("Its sounds, by name."),
     ONE_TO_A_LINE(1000)},
    {MAP("types", types, type_table), N_("Types"), N_("Its types, by name."), ONE_TO_A_LINE(10000)},
    {MAP("paths", paths, path_table), N_("Paths"), N_("Paths for all levels, by name."),
     ONE_TO_A_LINE(10000)},
    {LIST("levels", levels, level_table), N_("Levels"), N_("Its levels, in the order of play."),
     RANGE(1, 1000, NULL), .flags = ROW_REQUIRED | ROW_LINE_EACH},
};
const Table game_table = {"game", N_("Game"),
                          N_("One or more levels, and the types that they share."), ROWS(game_rows),
                          .block = true};
