/* The field tables of looks, backgrounds and sounds: all that has no bearing on play. */
#include "rows.h"

#define WHITE 0xffffffff

/* clang-format off */
/* NOLINTBEGIN(bugprone-macro-parentheses): member names */
#define SCALE_ROWS(values) \
    {NUMBER("scale", values.scale), N_("Scale"), N_("Field pixels to a pixel of the image."), \
     RANGE(0.01, 100, N_("×")), .initial = 1, RARE}, \
    {FLAG("sharp", values.sharp), N_("Sharp"), N_("Keeps the pixels square, for pixel art."), RARE}

#define SPRITE_ROWS(values, image_flags) \
    {NAME("image", image, TARGET_IMAGE_FILE), N_("Image"), \
     N_("A picture file, by its path from the game's folder."), .flags = (image_flags)}, \
    {VEC("from", values.from), N_("First frame"), N_("Its top left corner on the sheet."), \
     RANGE(0, 32767, N_("px")), RARE}, \
    {VEC("frame", values.frame), N_("Frame size"), \
     N_("Frames run to the right, and then on the rows below."), RANGE(1, 32767, N_("px")), \
     UNLESS(NAN, N_("Equal columns")), RARE}, \
    {WHOLE("frames", values.frames), N_("Frames"), N_("How many there are."), \
     RANGE(1, 1000, NULL), .initial = 1, RARE}, \
    {NUMBER("fps", values.fps), N_("Frame rate"), N_("Frames a second."), RANGE(0, 60, N_("/s")), \
     .initial = 10, RARE}, \
    SCALE_ROWS(values)
/* NOLINTEND(bugprone-macro-parentheses) */

#define LAYER_ROWS \
    {NUMBER("speed", values.speed), N_("Speed"), N_("How fast it drifts, against the level's forward."), VELOCITY}, \
    {NUMBER("opacity", values.opacity), N_("Opacity"), N_("From unseen to solid."), SHARE, \
     .initial = 1}
/* clang-format on */

#define RECORD ShapeRecord
static const Row shape_rows[] = {
    LINE_ROWS(1000),
    {COLOR("stroke", values.stroke), N_("Stroke"),
     N_("The colour of its line; white if it has no fill either."),
     UNLESS(COLOR_UNSET, N_("None"))},
    {COLOR("fill", values.fill), N_("Fill"), N_("The colour within it."),
     UNLESS(COLOR_UNSET, N_("None"))},
    {NUMBER("width", values.width), N_("Width"), N_("Of its line."), RANGE(0, 1000, N_("px")),
     .initial = 2},
    NOTE_ROW,
};
const Table shape_table = {"shape", N_("Shape"),
                           N_("A line about the actor's centre, drawn pointing up."),
                           ROWS(shape_rows)};

#undef RECORD
#define RECORD SpriteRecord
static const Row sprite_rows[] = {SPRITE_ROWS(values, ROW_REQUIRED), NOTE_ROW};
static const Table sprite_table = {
    "sprite", N_("Death sprite"), N_("Frames that play once, for 3 s at most."), ROWS(sprite_rows)};

#undef RECORD
#define RECORD FlameRecord
static const Row flame_rows[] = {
    {VEC("at", values.at), N_("Place"), N_("Of the nozzle, as if the actor faced up."),
     RANGE(-1e4, 1e4, N_("px"))},
    {NUMBER("length", values.length), N_("Length"), N_("From the nozzle to the tip."),
     RANGE(0, 1000, N_("px")), .initial = 14},
    {COLOR("color", values.color), N_("Colour"), N_("Of the flame."), .initial = 0xffb347ff},
    NOTE_ROW,
};
static const Table flame_table = {
    "flame", N_("Flame"),
    N_("Shows while the player pushes the ship, and on anything else that is moving."),
    ROWS(flame_rows)};

#undef RECORD
#define RECORD ExplosionRecord
static const Row explosion_rows[] = {
    {NUMBER("size", values.size), N_("Size"), N_("Its radius; 0 is no explosion."),
     RANGE(0, 1000, N_("px")), UNLESS(NAN, N_("To suit"))},
    {WHOLE("sparks", values.sparks), N_("Sparks"), N_("How many fly out."), RANGE(0, 200, NULL),
     .initial = 14},
    {COLOR("color", values.color), N_("Colour"), N_("Of the blast and the sparks."),
     UNLESS(COLOR_UNSET, N_("The look's"))},
    {NUMBER("shake", values.shake), N_("Shake"), N_("How far it jolts the picture."),
     RANGE(0, 100, N_("px"))},
    NOTE_ROW,
};
static const Table explosion_table = {"explosion", N_("Explosion"),
                                      N_("Shown where an actor dies."), ROWS(explosion_rows)};

#undef RECORD
#define RECORD LookRecord
static const Row look_rows[] = {
    {LIST("shapes", shapes, shape_table), N_("Shapes"), N_("Drawn in order, over any image."),
     RANGE(0, 256, NULL)},
    SPRITE_ROWS(values.sprite, 0),
    {FLAG("rotate", values.rotate), N_("Rotate"), N_("Turns the way that the actor faces.")},
    {NUMBER("spin", values.spin), N_("Spin"), N_("Turns steadily, clockwise."), TURNING, RARE},
    {NUMBER("glow", values.glow), N_("Glow"),
     N_("How far the light of its shapes reaches. Images do not glow."), RANGE(0, 64, N_("px")),
     .initial = 6},
    {WHOLE("layer", values.layer), N_("Layer"),
     N_("Higher layers are drawn later, and walls just under 0. By role: decorations -2, obstacles "
        "0, pickups 1, enemies 2, shots 3, bases 4 and players 5."),
     RANGE(-9, 9, NULL), UNLESS(NO_LIMIT, N_("By role")), RARE},
    {FLAG("flash", values.flash), N_("Flash"), N_("Lights up when hurt."), .initial = true, RARE},
    {FLAG("wear", values.wear), N_("Wear"),
     N_("Lost health, and not time, picks the frame; shapes fade."), RARE},
    {CHILD("flame", flame, flame_table), N_("Flame"), N_("Its exhaust."), .absent = N_("None"),
     .flags = ROW_OPTIONAL | ROW_RARE},
    {CHILD("explosion", explosion, explosion_table), N_("Explosion"), N_("Shown where it dies."),
     RARE},
    {CHILD("death", death, sprite_table), N_("Death sprite"),
     N_("Played where it dies, in place of the default explosion."), .absent = N_("None"),
     .flags = ROW_OPTIONAL | ROW_RARE},
    NOTE_ROW,
};
const Table look_table = {"look", N_("Look"),
                          N_("Shapes, an image or both. With neither, each role has a plain one."),
                          ROWS(look_rows)};

#undef RECORD
#define RECORD StarsRecord
static const Row stars_rows[] = {
    LAYER_ROWS,
    {WHOLE("count", values.count), N_("Count"), N_("Stars on the field at once."),
     RANGE(0, 10000, NULL), .initial = 100},
    {NUMBER("size", values.size), N_("Size"), N_("The width of a star."), RANGE(0.1, 64, N_("px")),
     .initial = 1.5, RARE},
    {COLOR("color", values.color), N_("Colour"), N_("Of the stars."), .initial = WHITE, RARE},
    NOTE_ROW,
};
static const Table stars_table = {"stars", N_("Stars"), N_("One layer of stars."),
                                  ROWS(stars_rows)};

#undef RECORD
#define RECORD BackdropRecord
static const Row backdrop_rows[] = {
    {NAME("image", image, TARGET_IMAGE_FILE), N_("Image"),
     N_("A picture file, by its path from the game's folder."), REQUIRED},
    LAYER_ROWS,
    SCALE_ROWS(values),
    NOTE_ROW,
};
static const Table backdrop_table = {"backdrop", N_("Backdrop"),
                                     N_("An image that is tiled across the field."),
                                     ROWS(backdrop_rows)};

#undef RECORD
#define RECORD BackgroundRecord
static const Row background_rows[] = {
    {TYPED("colors", ROW_COLORS, colors, GArray *), N_("Colours"),
     N_("A gradient from top to bottom; one colour is flat."), RANGE(0, 64, NULL),
     .absent = N_("Dark")},
    {LIST("images", images, backdrop_table), N_("Images"), N_("Drawn in order, over the colours."),
     RANGE(0, 8, NULL), RARE},
    {LIST("stars", stars, stars_table), N_("Stars"), N_("Layers of stars, over the images."),
     RANGE(0, 16, NULL)},
    NOTE_ROW,
};
const Table background_table = {"background", N_("Background"), N_("What lies behind the play."),
                                ROWS(background_rows)};

#undef RECORD
#define RECORD SoundRecord
#define MOMENT RANGE(0, 5, N_("s"))
static const Word waveforms[] = {{"square", N_("Square")},     {"saw", N_("Saw")},
                                 {"triangle", N_("Triangle")}, {"sine", N_("Sine")},
                                 {"noise", N_("Noise")},       {0}};

static const Row sound_rows[] = {
    {NAME("file", file, TARGET_SOUND_FILE), N_("File"),
     N_("A sound file, by its path from the game's folder. Then only the volume counts."),
     .absent = N_("Synthesized")},
    {WORD("waveform", values.waveform, waveforms), N_("Waveform"), N_("The kind of tone.")},
    {NUMBER("pitch", values.pitch), N_("Pitch"), N_("At the start."), RANGE(10, 20000, N_("Hz")),
     .initial = 440},
    {NUMBER("slide", values.slide), N_("Slide"), N_("How fast the pitch rises."),
     RANGE(-100, 100, N_("octaves/s"))},
    {NUMBER("attack", values.attack), N_("Attack"), N_("The time in which it swells."), MOMENT},
    {NUMBER("hold", values.hold), N_("Hold"), N_("The time for which it stays loud."), MOMENT},
    {NUMBER("decay", values.decay), N_("Decay"), N_("The time in which it dies away."), MOMENT,
     .initial = 0.2},
    {NUMBER("jump", values.jump), N_("Jump"), N_("Added to the pitch in steps, for an arpeggio."),
     RANGE(-48, 48, N_("semitones")), RARE},
    {NUMBER("jump_every", values.jump_every), N_("Jump every"), N_("The time between the steps."),
     MOMENT, .initial = 0.1, RARE},
    {NUMBER("vibrato", values.vibrato), N_("Vibrato"), N_("How far the pitch wavers."),
     RANGE(0, 48, N_("semitones")), RARE},
    {NUMBER("vibrato_rate", values.vibrato_rate), N_("Vibrato rate"), N_("How fast it wavers."),
     RANGE(0, 1000, N_("Hz")), .initial = 8, RARE},
    {NUMBER("cutoff", values.cutoff), N_("Cutoff"), N_("Muffles what is higher than this."),
     RANGE(20, 20000, N_("Hz")), UNLESS(INFINITY, N_("None")), RARE},
    {NUMBER("volume", values.volume), N_("Volume"), N_("From silent to full."), SHARE,
     .initial = 0.5},
    NOTE_ROW,
};
const Table sound_table = {"sound", N_("Sound"),
                           N_("A file, or a few numbers for the synthesizer."), ROWS(sound_rows)};
