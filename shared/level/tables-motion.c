/* The field tables of the motions. */
#include "rows.h"

#define RECORD SineRecord
static const Row swing_rows[] = {
    {NUMBER("base", values.base), N_("Base"), N_("The steady part."), VELOCITY},
    {NUMBER("amplitude", values.amplitude), N_("Amplitude"), N_("How far it swings either way."),
     VELOCITY},
    {NUMBER("period", values.period), N_("Period"), N_("The time of one whole swing."), PERIOD},
    {NUMBER("phase", values.phase), N_("Phase"), N_("Where in the swing it starts."), ANGLE},
    NOTE_ROW,
};
static const Table swing_table = {
    "swing", N_("Swing"), N_("A velocity of base + amplitude · sin(360° · age / period + phase)."),
    ROWS(swing_rows)};

#undef RECORD
#define RECORD PauseRecord
static const Row pause_rows[] = {
    {WHOLE("point", point), N_("Point"), N_("Which of the path's points, counted from 1."),
     RANGE(1, 100000, NULL), .initial = 1, REQUIRED},
    {NUMBER("seconds", seconds), N_("Time"), N_("How long it waits there."), SECONDS, .initial = 1},
    NOTE_ROW,
};
static const Table pause_table = {"pause", N_("Pause"), N_("A halt at a point of a path."),
                                  ROWS(pause_rows)};

#undef RECORD
#define RECORD MotionRecord

/* clang-format off */
#define SPEED_ROW(help_text) {NUMBER("speed", values.speed), N_("Speed"), help_text, SPEED}
#define VARY_ROW \
    {NUMBER("vary", values.vary), N_("Vary"), \
     N_("Each actor is faster or slower at random, by up to this share."), SHARE, RARE}
#define ACCEL_ROW(help_text) \
    {NUMBER("accel", values.accel), N_("Acceleration"), help_text, ACCELERATION}
#define MAX_SPEED_ROW \
    {NUMBER("max_speed", values.max_speed), N_("Top speed"), N_("It gets no faster than this."), \
     SPEED, UNLIMITED(INFINITY), RARE}
#define RAMP_ROWS \
    ACCEL_ROW(N_("Speed gained each second.")), \
    {NUMBER("min_speed", values.min_speed), N_("Least speed"), \
     N_("It gets no slower than this. Below 0, it flies backwards."), VELOCITY, \
     UNLIMITED(-INFINITY), RARE}, \
    MAX_SPEED_ROW
#define GRAVITY_ROW \
    {VEC("gravity", values.gravity), N_("Gravity"), N_("A steady pull, right and down."), \
     ACCELERATION, RARE}
#define DRAG_ROW(name, member, text) \
    {NUMBER(name, values.member), text, \
     N_("Each tick multiplies the speed by 1 − this / 60."), RANGE(0, 60, N_("/s"))}
#define AXES_ROW \
    {WORD("axes", values.axes, axes), N_("Axes"), N_("The ways in which it can move.")}
/* clang-format on */

static const Word axes[] = {
    {"both", N_("Both")}, {"x", N_("Left and right")}, {"y", N_("Up and down")}, {0}};
static const Word ends[] = {{"straight", N_("Fly straight on")},
                            {"stop", N_("Stop")},
                            {"repeat", N_("Repeat from there")},
                            {"reverse", N_("Go back and forth")},
                            {"leave", N_("Leave quietly")},
                            {"die", N_("Die")},
                            {0}};

static const Row still_rows[] = {NOTE_ROW};
static const Table still_table = {"still", N_("Still"), N_("Stays where it is."),
                                  VARIANT(motion_table, MOTION_STILL, still_rows)};

static const Row straight_rows[] = {
    {NUMBER("speed", values.speed), N_("Speed"), N_("Along its direction, at the start."),
     VELOCITY},
    RAMP_ROWS,
    {NUMBER("turn", values.turn), N_("Turn"), N_("How fast it curves, clockwise."), TURNING},
    GRAVITY_ROW,
    VARY_ROW,
    NOTE_ROW,
};
static const Table straight_table = {"straight", N_("Straight"), N_("Flies along its direction."),
                                     VARIANT(motion_table, MOTION_STRAIGHT, straight_rows)};

static const Row sine_rows[] = {
    {CHILD("vx", vx, swing_table), N_("Across"), N_("Its velocity to the right.")},
    {CHILD("vy", vy, swing_table), N_("Down"), N_("Its velocity downwards.")},
    VARY_ROW,
    NOTE_ROW,
};
static const Table sine_table = {"sine", N_("Sine"),
                                 N_("Swings on each axis of the field, whatever its direction. A "
                                    "bounce mirrors the rest of its flight."),
                                 VARIANT(motion_table, MOTION_SINE, sine_rows)};

static const Row path_rows[] = {
    {NAME("path", path, TARGET_PATH), N_("Path"),
     N_("The path or track to follow. It cannot fly without one.")},
    SPEED_ROW(N_("Along the path.")),
    {WORD("end", values.end, ends), N_("At the end"),
     N_("What it does at the end of an open path. A closed one laps.")},
    {FLAG("relative", values.relative), N_("Relative"),
     N_("The path is drawn pointing up, and flown from where the actor is, in its direction."),
     RARE},
    {FLAG("backwards", values.backwards), N_("Backwards"), N_("Flies it from its last point."),
     RARE},
    {NUMBER("ease", values.ease), N_("Ease"),
     N_("The time that it takes to reach its speed, and to brake for a halt."), SECONDS, RARE},
    {NUMBER("weave", values.weave), N_("Weave"),
     N_("How far it may stray from the line, at random. It never strays into a track's walls."),
     LENGTH, RARE},
    VARY_ROW,
    {LIST("pauses", pauses, pause_table), N_("Pauses"), N_("Points at which it halts."),
     RANGE(0, 64, NULL), RARE},
    NOTE_ROW,
};
static const Table on_path_table = {"path", N_("Follow a path"),
                                    N_("Flies along a path, ignoring walls."),
                                    VARIANT(motion_table, MOTION_PATH, path_rows)};

static const Row march_rows[] = {
    SPEED_ROW(N_("With all of them alive. It grows as they fall, if the top speed is higher.")),
    {NUMBER("max_speed", values.max_speed), N_("Top speed"), N_("It gets no faster than this."),
     SPEED, UNLESS(NAN, N_("Same as speed"))},
    {NUMBER("drop", values.drop), N_("Descent"), N_("How far they come down at each side."),
     RANGE(-1e6, 1e6, N_("px"))},
    {NUMBER("hop", values.hop), N_("Hop"), N_("Moves in jumps of this length; 0 glides."), LENGTH},
    NOTE_ROW,
};
static const Table march_table = {
    "march", N_("March"),
    N_("A wave's marchers move from side to side as one, first to the right."),
    VARIANT(motion_table, MOTION_MARCH, march_rows)};

static const Row swarm_rows[] = {
    {NAME("path", path, TARGET_PATH), N_("Entry"), N_("The path by which it comes in."),
     .absent = N_("None")},
    SPEED_ROW(N_("While it enters, dives and returns.")),
    {NUMBER("sway", values.sway), N_("Sway"), N_("How far the swarm swings to each side."), LENGTH},
    {NUMBER("period", values.period), N_("Period"), N_("The time of one whole swing."), PERIOD},
    {NAME("dive", dive, TARGET_PATH), N_("Dive"),
     N_("A path, shifted to start at its slot and mirrored to end on the player's side."),
     .absent = N_("None")},
    {NUMBER("dive_every", values.dive_every), N_("Dive every"),
     N_("The time between one dive in its wave and the next."), SECONDS, .initial = 2},
    {WHOLE("divers", values.divers), N_("Divers"),
     N_("How many of its wave may be away on dives at once."), HEADCOUNT, .initial = 2},
    {FLAG("hold_fire", values.hold_fire), N_("Hold fire"), N_("Fires only while it dives.")},
    NOTE_ROW,
};
static const Table swarm_table = {
    "swarm", N_("Swarm"),
    N_("Enters by a path, settles into its place in a swaying formation, dives and returns. It "
       "ignores walls."),
    VARIANT(motion_table, MOTION_SWARM, swarm_rows)};

static const Row chase_rows[] = {
    SPEED_ROW(N_("Along its direction, at the start.")),
    RAMP_ROWS,
    {NUMBER("turn", values.turn), N_("Turn"), N_("How fast it can turn."), RANGE(0, 1e6, N_("°/s")),
     UNLIMITED(INFINITY)},
    {NUMBER("duration", values.duration), N_("Duration"),
     N_("After this long it gives up and flies straight."), SECONDS, UNLIMITED(INFINITY)},
    VARY_ROW,
    NOTE_ROW,
};
static const Table chase_table = {
    "chase", N_("Chase"),
    N_("Homes in on the nearest player, or else base; if it is friendly, on the nearest enemy."),
    VARIANT(motion_table, MOTION_CHASE, chase_rows)};

static const Row wander_rows[] = {
    SPEED_ROW(N_("Along its direction.")),
    {NUMBER("turn", values.turn), N_("Turn"), N_("How fast it can turn."),
     RANGE(0, 1e6, N_("°/s"))},
    {NUMBER("period", values.period), N_("Period"), N_("How often it changes its mind."), PERIOD},
    VARY_ROW,
    NOTE_ROW,
};
static const Table wander_table = {"wander", N_("Wander"), N_("Turns this way and that at random."),
                                   VARIANT(motion_table, MOTION_WANDER, wander_rows)};

static const Row orbit_rows[] = {
    {NUMBER("radius", values.radius), N_("Radius"),
     N_("It starts this far along its direction from where it would otherwise be."), LENGTH},
    {NUMBER("turn", values.turn), N_("Turn"), N_("How fast it circles, clockwise."), TURNING},
    {NUMBER("spiral", values.spiral), N_("Spiral"), N_("How fast the circle widens."), VELOCITY},
    NOTE_ROW,
};
static const Table orbit_table = {
    "orbit", N_("Orbit"),
    N_("Circles its spawn's place, the point that it was fired from, or the actor that it is a "
       "part of. It ignores walls."),
    VARIANT(motion_table, MOTION_ORBIT, orbit_rows)};

static const Row slide_rows[] = {SPEED_ROW(N_("The way that is held.")), AXES_ROW, NOTE_ROW};
static const Table slide_table = {"slide", N_("Player: slide"),
                                  N_("Moves the way that is held, diagonals included."),
                                  VARIANT(motion_table, MOTION_SLIDE, slide_rows)};

static const Row drift_rows[] = {
    ACCEL_ROW(N_("How hard a direction pushes it.")),
    DRAG_ROW("drag", drag, N_("Drag")),
    {NUMBER("spin_accel", values.spin_accel), N_("Spin acceleration"),
     N_("How hard a spin button turns it."), RANGE(-1e6, 1e6, N_("°/s²"))},
    DRAG_ROW("spin_drag", spin_drag, N_("Spin drag")),
    MAX_SPEED_ROW,
    GRAVITY_ROW,
    NOTE_ROW,
};
static const Table drift_table = {
    "drift", N_("Player: drift"),
    N_("Directions push it along the screen's axes, and spin buttons turn it."),
    VARIANT(motion_table, MOTION_DRIFT, drift_rows)};

static const Row thrust_rows[] = {
    ACCEL_ROW(N_("How hard up pushes it along its direction.")),
    DRAG_ROW("drag", drag, N_("Drag")),
    {NUMBER("turn", values.turn), N_("Turn"), N_("How fast left and right turn it."), TURNING},
    MAX_SPEED_ROW,
    GRAVITY_ROW,
    NOTE_ROW,
};
static const Table thrust_table = {"thrust", N_("Player: turn and thrust"),
                                   N_("Left, right and the spin buttons turn it, and up thrusts."),
                                   VARIANT(motion_table, MOTION_THRUST, thrust_rows)};

static const Row twin_stick_rows[] = {
    SPEED_ROW(N_("The way that is held.")),
    {NUMBER("turn", values.turn), N_("Turn"), N_("How fast the spin buttons turn it."), TURNING},
    NOTE_ROW,
};
static const Table twin_stick_table = {
    "twin_stick", N_("Player: twin stick"),
    N_("Slides, and faces the aiming stick, or the pointer when that is used."),
    VARIANT(motion_table, MOTION_TWIN_STICK, twin_stick_rows)};

static const Row follow_rows[] = {SPEED_ROW(N_("The fastest that it moves.")), AXES_ROW, NOTE_ROW};
static const Table follow_table = {"follow", N_("Player: follow the pointer"),
                                   N_("Makes for the pointer, and stops on it."),
                                   VARIANT(motion_table, MOTION_FOLLOW, follow_rows)};

static const Table *const motions[] = {
    &still_table, &straight_table, &sine_table,       &on_path_table, &march_table,
    &swarm_table, &chase_table,    &wander_table,     &orbit_table,   &slide_table,
    &drift_table, &thrust_table,   &twin_stick_table, &follow_table,  NULL,
};
const Table motion_table = {"motion", N_("Motion"), N_("How an actor moves."), .variants = motions};
