/* The field tables of types and their weapons. */
#include "rows.h"

#define RECORD WeaponRecord
enum { MOST_POWER = 100 };

static const Word triggers[] = {
    {"fire", N_("Fire button")}, {"fire2", N_("Second fire button")}, {"auto", N_("By itself")},
    {"death", N_("On dying")},   {"kill", N_("On being shot down")},  {0}};
static const Word aims[] = {{"facing", N_("Straight ahead")}, {"player", N_("At the player")},
                            {"base", N_("At a base")},        {"pointer", N_("At the pointer")},
                            {"enemy", N_("At an enemy")},     {0}};

static const Row weapon_rows[] = {
    {NAME("fires", fires, TARGET_TYPE), N_("Fires"),
     N_("Any type: enemies give carriers and splitting rocks, and a pickup gives a drop."),
     REQUIRED},
    {WORD("trigger", values.trigger, triggers), N_("Trigger"),
     N_("What sets it off. By role, a player or base fires by the button, and all else by itself."),
     UNLESS(TRIGGER_UNSET, N_("By role"))},
    {NUMBER("every", values.every), N_("Every"), N_("The time that it takes to reload."), SECONDS,
     .initial = 1},
    {NUMBER("delay", values.delay), N_("First delay"),
     N_("Until it is first loaded. By trigger, that is one reload if it fires by itself, and else "
        "no time."),
     SECONDS, UNLESS(NAN, N_("By trigger")), RARE},
    {NUMBER("chance", values.chance), N_("Chance"),
     N_("The chance of firing in each tick once it is loaded, or of firing at all on dying."),
     SHARE, .initial = 1, RARE},
    {FLAG("once", values.once), N_("Once a press"), N_("Holding the button fires no more."), RARE},
    {WHOLE("count", values.count), N_("Count"), N_("Shots in a volley."), HEADCOUNT, .initial = 1},
    {NUMBER("spread", values.spread), N_("Spread"),
     N_("Between neighbouring shots, centred on the aim."), ANGLE},
    {NUMBER("spin", values.spin), N_("Spin"), N_("Added to the aim after each volley."), ANGLE},
    {WORD("aim", values.aim, aims), N_("Aim"),
     N_("At the nearest, or straight ahead if there is none. Of the actors that aim at the "
        "pointer, only the nearest that can fire does.")},
    {NUMBER("angle", values.angle), N_("Angle"), N_("Added to the aim."), ANGLE, RARE},
    {NUMBER("jitter", values.jitter), N_("Jitter"),
     N_("How far each shot may stray at random, either way."), RANGE(0, 180, N_("°")), RARE},
    {POINTS("muzzles", muzzles), N_("Muzzles"),
     N_("Each fires the whole volley. They are placed as if the actor faced up."),
     RANGE(0, 64, NULL), .absent = N_("Its centre"), RARE},
    {WHOLE("burst", values.burst), N_("Burst"), N_("Volleys for each reload."),
     RANGE(1, 1000, NULL), .initial = 1, RARE},
    {NUMBER("burst_gap", values.burst_gap), N_("Burst gap"), N_("Between the volleys of a burst."),
     SECONDS, .initial = 0.1, RARE},
    {NUMBER("speed", values.speed), N_("Speed"),
     N_("Replaces the speed of what it fires, unless that moves by sine, march, orbit or the "
        "player's input."),
     SPEED, UNLESS(NAN, N_("The type's")), RARE},
    {NUMBER("ramp", values.ramp), N_("Ramp"), N_("Speed added for each further volley of a burst."),
     VELOCITY, RARE},
    {FLAG("detonate", values.detonate), N_("Detonate"),
     N_("The shot dies exactly on the point that it was aimed at."), RARE},
    {FLAG("spare_bases", values.spare_bases), N_("Spare bases"),
     N_("Holds fire while the pointer is on a base."), RARE},
    {FLAG("front_only", values.front_only), N_("Front only"),
     N_("Holds fire while an enemy of its wave is straight ahead."), RARE},
    {FLAG("friendly", values.friendly), N_("Friendly"),
     N_("Its shots are on the player's side, whoever fires them. This makes blasts chain."), RARE},
    {WHOLE("ammo", values.ammo), N_("Ammunition"), N_("Volleys in all."), AMOUNT,
     UNLIMITED(NO_LIMIT), RARE},
    {NUMBER("refill", values.refill), N_("Refill"), N_("The time in which it regains one volley."),
     SECONDS, UNLESS(INFINITY, N_("Never")), RARE},
    {WHOLE("bonus", values.bonus), N_("Bonus"), N_("Points for each volley left at a tally."),
     RANGE(0, 1e6, NULL), RARE},
    {WHOLE("limit", values.limit), N_("Limit"), N_("Its own shots alive at once."), HEADCOUNT,
     UNLIMITED(NO_LIMIT), RARE},
    {WHOLE("power", values.power), N_("From power"),
     N_("It works once pickups have given this much power."), RANGE(0, MOST_POWER, NULL), RARE},
    {WHOLE("max_power", values.max_power), N_("Up to power"),
     N_("With more power than this, it stops working."), RANGE(0, MOST_POWER, NULL),
     UNLIMITED(NO_LIMIT), RARE},
    {NAME("sound", sound, TARGET_SOUND), N_("Sound"),
     N_("Played for each volley. Only a button has a plain one."), .absent = N_("Plain"), RARE},
    NOTE_ROW,
};
const Table weapon_table = {"weapon", N_("Weapon"), N_("Brings other actors about."),
                            ROWS(weapon_rows)};

#undef RECORD
#define RECORD PartRecord
static const Row part_rows[] = {
    {NAME("type", type, TARGET_TYPE), N_("Type"), N_("Of its motions, only an orbit counts."),
     REQUIRED},
    {VEC("at", values.at), N_("Place"), N_("From its parent's centre."), PLACE},
    {FLAG("rotate", values.rotate), N_("Rotate"),
     N_("It is placed as if its parent faced up, and turns with it.")},
    NOTE_ROW,
};
static const Table part_table = {
    "part", N_("Part"), N_("An actor that comes, moves and dies with another."), ROWS(part_rows)};

#undef RECORD
#define RECORD BecomeRecord
static const Row become_rows[] = {
    {NAME("type", type, TARGET_TYPE), N_("Type"), N_("What it turns into."), REQUIRED},
    {NUMBER("age", values.age), N_("At age"),
     N_("Once it is this old, and the new type is below its cap."), SECONDS,
     UNLESS(INFINITY, N_("Never"))},
    {NUMBER("health", values.health), N_("At health"),
     N_("Once its health is down to this. No blow can destroy it first."), AMOUNT,
     UNLESS(-INFINITY, N_("Never"))},
    NOTE_ROW,
};
static const Table become_table = {
    "become", N_("Become"),
    N_("A change of type. It takes the new type's health and starts again at age 0, but keeps its "
       "id, place, direction, wave, parts and memory of whom it has hurt."),
    ROWS(become_rows)};

#undef RECORD
#define RECORD GiftRecord
static const Row gift_rows[] = {
    {WHOLE("power", values.power), N_("Power"), N_("Brings in the weapons that ask for it."),
     RANGE(0, MOST_POWER, NULL)},
    {NUMBER("shield", values.shield), N_("Shield"), N_("Damage that is taken before health is."),
     AMOUNT},
    {NUMBER("speed", values.speed), N_("Speed"),
     N_("A share added to the ship's speed, up to twice its own."), SHARE},
    {NUMBER("health", values.health), N_("Health"), N_("Repairs this much."), AMOUNT},
    {WHOLE("lives", values.lives), N_("Lives"), N_("Extra lives."), RANGE(0, MOST_LIVES, NULL)},
    {FLAG("ammo", values.ammo), N_("Ammunition"), N_("Refills every weapon.")},
    NOTE_ROW,
};
static const Table gift_table = {
    "gift", N_("Gift"),
    N_("What a pickup gives. Power, shield and speed last until the ship or the level ends."),
    ROWS(gift_rows)};

#undef RECORD
#define RECORD TypeSoundsRecord
static const Row sounds_rows[] = {
    {NAME("hit", hit, TARGET_SOUND), N_("Hit"), N_("When it is hurt and lives."),
     .absent = N_("Plain")},
    {NAME("death", death, TARGET_SOUND), N_("Death"),
     N_("When it dies. Shots, pickups and decorations have no plain one."), .absent = N_("Plain")},
    {NAME("bounce", bounce, TARGET_SOUND), N_("Bounce"), N_("When it rebounds."),
     .absent = N_("None")},
    {NAME("collect", collect, TARGET_SOUND), N_("Collect"), N_("When it is collected."),
     .absent = N_("Plain")},
    NOTE_ROW,
};
static const Table sounds_table = {"type sounds", N_("Sounds of a type"),
                                   N_("Each is a sound's name; the empty name is silence."),
                                   ROWS(sounds_rows)};

#undef RECORD
#define RECORD TypeRecord
static const Word roles[] = {{"player", N_("Player")},
                             {"enemy", N_("Enemy")},
                             {"shot", N_("Shot")},
                             {"base", N_("Base")},
                             {"obstacle", N_("Obstacle")},
                             {"pickup", N_("Pickup")},
                             {"decoration", N_("Decoration")},
                             {0}};
static const Word wall_answers[] = {
    {"bounce", N_("Bounce")}, {"die", N_("Die")}, {"pass", N_("Pass through")}, {0}};
static const Word edge_answers[] = {{"leave", N_("Leave")},
                                    {"stop", N_("Stop")},
                                    {"bounce", N_("Bounce")},
                                    {"wrap", N_("Wrap around")},
                                    {0}};

static const Row type_rows[] = {
    {WORD("role", values.role, roles), N_("Role"), N_("Decides what it touches."),
     .initial = ROLE_ENEMY, REQUIRED},
    {NUMBER("radius", values.radius), N_("Radius"), N_("Of its hit shape, if that is a circle."),
     LENGTH, .initial = DEFAULT_RADIUS},
    {VEC("size", values.size), N_("Box"),
     N_("Makes its hit shape an upright box. Against walls, that is a circle of half its shorter "
        "side."),
     RANGE(0.001, 1e6, N_("px")), UNLESS(NAN, N_("Circle")), RARE},
    {NUMBER("grow", values.grow), N_("Grow"),
     N_("Added to its radius each second. It dies if it shrinks to nothing."), VELOCITY, RARE},
    {NUMBER("health", values.health), N_("Health"), N_("The damage that it takes to destroy it."),
     RANGE(0.001, 1e9, NULL), .initial = 1},
    {NUMBER("damage", values.damage), N_("Damage"), N_("Health lost by what it touches."), AMOUNT,
     .initial = 1},
    {WHOLE("points", values.points), N_("Points"),
     N_("Scored when the player's side destroys or collects it."), AMOUNT},
    {WHOLE("max_points", values.max_points), N_("Most points"),
     N_("Makes it worth a random multiple of its points, up to this."), AMOUNT,
     UNLESS(NONE, N_("Same as points")), RARE},
    {WHOLE("bonus", values.bonus), N_("Bonus"), N_("Points for each one alive at a tally."), AMOUNT,
     RARE},
    {FLAG("pierce", values.pierce), N_("Pierce"),
     N_("As a shot, it flies on after a contact, and hurts each actor once."), RARE},
    {FLAG("shootable", values.shootable), N_("Shootable"),
     N_("As a shot, it loses health to the other side's shots."), RARE},
    {FLAG("vital", values.vital), N_("Vital"),
     N_("As an enemy or base, it counts towards winning or losing."), .initial = true, RARE},
    {FLAG("boss", values.boss), N_("Boss"), N_("Shows its health as a bar."), RARE},
    {FLAG("grounded", values.grounded), N_("Grounded"), N_("It rides the scrolling ground."), RARE},
    {WHOLE("cap", values.cap), N_("Cap"),
     N_("While this many live, no more are fired, and nothing becomes one by age."), HEADCOUNT,
     UNLIMITED(NO_LIMIT), RARE},
    {NUMBER("facing", values.facing), N_("Facing"), N_("A fixed way to face."), ANGLE,
     UNLESS(NAN, N_("Its direction")), RARE},
    {NUMBER("lifetime", values.lifetime), N_("Lifetime"), N_("Until it dies by itself."), SECONDS,
     UNLIMITED(INFINITY), RARE},
    {WORD("on_wall", values.on_wall, wall_answers), N_("At a wall"),
     N_("By role, a shot dies and all else bounces. What steers itself slides along instead of "
        "bouncing."),
     UNLESS(ON_WALL_UNSET, N_("By role")), RARE},
    {WORD("on_edge", values.on_edge, edge_answers), N_("At the edge"),
     N_("By role, a player stops, and all else leaves once it is beyond the margin."),
     UNLESS(ON_EDGE_UNSET, N_("By role")), RARE},
    {CHILD("motion", motion, motion_table), N_("Motion"), N_("How it moves.")},
    {LIST("weapons", weapons, weapon_table), N_("Weapons"), N_("What it fires."),
     RANGE(0, 16, NULL)},
    {LIST("parts", parts, part_table), N_("Parts"), N_("What it carries, such as turrets."),
     RANGE(0, 64, NULL), RARE},
    {CHILD("become", become, become_table), N_("Become"), N_("For promotions and boss phases."),
     .absent = N_("Never"), .flags = ROW_OPTIONAL | ROW_RARE},
    {CHILD("gives", gives, gift_table), N_("Gives"), N_("What a pickup gives, beside its points."),
     RARE},
    {CHILD("sounds", sounds, sounds_table), N_("Sounds"), N_("For what happens to it."), RARE},
    {CHILD("look", look, look_table), N_("Look"), N_("How it is drawn.")},
    NOTE_ROW,
};
const Table type_table = {"type", N_("Type"),
                          N_("A kind of actor: a ship, an enemy, a bullet, a blast or a bunker."),
                          ROWS(type_rows)};
