#include "gamepad.h"

#include "sdl-gate.h"

#include <SDL.h>
#include <glib.h>

/* In microseconds. */
enum {
    POLL_GAP = 8000,
    SEARCH_GAP = 250000, /* while none is plugged in */
    FIRST_REPEAT = 400000,
    NEXT_REPEAT = 110000,
};

enum { PAD_DIRECTIONS = PAD_LEFT | PAD_RIGHT | PAD_UP | PAD_DOWN };

static const double DEAD_ZONE = 0.22, FULL_TILT = 0.92;

static const struct {
    SDL_GameControllerButton source;
    unsigned menu, play;
} BUTTONS[] = {
    {SDL_CONTROLLER_BUTTON_DPAD_LEFT, PAD_LEFT, BUTTON_LEFT},
    {SDL_CONTROLLER_BUTTON_DPAD_RIGHT, PAD_RIGHT, BUTTON_RIGHT},
    {SDL_CONTROLLER_BUTTON_DPAD_UP, PAD_UP, BUTTON_UP},
    {SDL_CONTROLLER_BUTTON_DPAD_DOWN, PAD_DOWN, BUTTON_DOWN},
    {SDL_CONTROLLER_BUTTON_A, PAD_SOUTH, BUTTON_FIRE},
    {SDL_CONTROLLER_BUTTON_B, PAD_EAST, BUTTON_FIRE2},
    {SDL_CONTROLLER_BUTTON_X, PAD_WEST, BUTTON_FIRE},
    {SDL_CONTROLLER_BUTTON_Y, PAD_NORTH, BUTTON_FIRE2},
    {SDL_CONTROLLER_BUTTON_LEFTSHOULDER, 0, BUTTON_SPIN_LEFT},
    {SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, 0, BUTTON_SPIN_RIGHT},
    {SDL_CONTROLLER_BUTTON_START, PAD_START, 0},
    {SDL_CONTROLLER_BUTTON_BACK, PAD_BACK, 0},
};

typedef struct {
    PadListener listener;
    void *data;
} Ear;

/* The main thread's. */
static GArray *ears;
static guint starter;
static GThread *reader;
static GAsyncQueue *stop; /* anything in it ends the reader */

/* The reader's. */
typedef struct {
    GPtrArray *pads;
    Grip grip;
    unsigned menu;
    int64_t repeat_at;
} Reading;

static gboolean tell(void *event)
{
    for (guint i = 0; ears && i < ears->len; i++) {
        Ear ear = g_array_index(ears, Ear, i);
        if (ear.listener(ear.data, event))
            break;
    }
    return G_SOURCE_REMOVE;
}

static double axis(SDL_GameController *pad, SDL_GameControllerAxis which)
{
    return (double)SDL_GameControllerGetAxis(pad, which) / SDL_JOYSTICK_AXIS_MAX;
}

static Vec stick(SDL_GameController *pad, SDL_GameControllerAxis x, SDL_GameControllerAxis y)
{
    Vec tilt = {axis(pad, x), axis(pad, y)};
    double share = lesser((vec_length(tilt) - DEAD_ZONE) / (FULL_TILT - DEAD_ZONE), 1);
    return share > 0 ? vec_scale(vec_unit(tilt), share) : vec(0, 0);
}

/* It takes more tilt to begin a direction than to keep it, so that a shaky thumb moves once. */
static unsigned menu_direction(Vec tilt, unsigned before)
{
    unsigned across = tilt.x < 0 ? PAD_LEFT : PAD_RIGHT, along = tilt.y < 0 ? PAD_UP : PAD_DOWN;
    if (before & across && fabs(tilt.x) > 0.3)
        return across;
    if (before & along && fabs(tilt.y) > 0.3)
        return along;
    if (vec_length(tilt) < 0.6)
        return 0;
    return fabs(tilt.x) > fabs(tilt.y) ? across : along;
}

static void add_pad(SDL_GameController *pad, Grip *grip, unsigned *menu)
{
    for (gsize i = 0; i < G_N_ELEMENTS(BUTTONS); i++) {
        if (SDL_GameControllerGetButton(pad, BUTTONS[i].source)) {
            grip->buttons |= BUTTONS[i].play;
            *menu |= BUTTONS[i].menu;
        }
    }
    if (axis(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT) > 0.3)
        grip->buttons |= BUTTON_FIRE;
    if (axis(pad, SDL_CONTROLLER_AXIS_TRIGGERLEFT) > 0.3)
        grip->buttons |= BUTTON_FIRE2;
    grip->left =
        vec_add(grip->left, stick(pad, SDL_CONTROLLER_AXIS_LEFTX, SDL_CONTROLLER_AXIS_LEFTY));
    grip->right =
        vec_add(grip->right, stick(pad, SDL_CONTROLLER_AXIS_RIGHTX, SDL_CONTROLLER_AXIS_RIGHTY));
}

/* Opens those that have come, and closes those that have gone. Returns whether any has gone. */
static bool take_roll(GPtrArray *pads)
{
    guint before = pads->len;
    for (guint i = pads->len; i-- > 0;)
        if (!SDL_GameControllerGetAttached(pads->pdata[i]))
            g_ptr_array_remove_index(pads, i);
    bool gone = pads->len < before;
    for (int i = 0; i < SDL_NumJoysticks(); i++) {
        bool known = SDL_GameControllerFromInstanceID(SDL_JoystickGetDeviceInstanceID(i));
        SDL_GameController *pad =
            !known && SDL_IsGameController(i) ? SDL_GameControllerOpen(i) : NULL;
        if (pad)
            g_ptr_array_add(pads, pad);
    }
    return gone;
}

static unsigned presses(Reading *reading, unsigned menu)
{
    int64_t now = g_get_monotonic_time();
    unsigned fresh = menu & ~reading->menu;
    reading->menu = menu;
    if (!fresh && now < reading->repeat_at)
        return 0;
    reading->repeat_at = now + (fresh ? FIRST_REPEAT : NEXT_REPEAT);
    return fresh ? fresh : menu & PAD_DIRECTIONS;
}

static void poll_pads(Reading *reading)
{
    SDL_GameControllerUpdate();
    PadEvent event = {.unplugged = take_roll(reading->pads)};
    unsigned menu = 0;
    for (guint i = 0; i < reading->pads->len; i++)
        add_pad(reading->pads->pdata[i], &event.grip, &menu);
    event.pressed = presses(reading, menu | menu_direction(event.grip.left, reading->menu));
    Grip before = reading->grip;
    reading->grip = event.grip;
    if (event.pressed || event.unplugged || before.buttons != event.grip.buttons ||
        !vec_equal(before.left, event.grip.left) || !vec_equal(before.right, event.grip.right))
        g_idle_add_full(G_PRIORITY_DEFAULT, tell, g_memdup2(&event, sizeof event), g_free);
}

static void *read_pads(void *unused)
{
    sdl_gate_enter();
    SDL_SetHint(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "0");
    bool started = SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0;
    sdl_gate_leave();
    if (!started)
        return NULL;
    /* Nothing reads SDL's queue of events. */
    SDL_JoystickEventState(SDL_IGNORE);
    SDL_GameControllerEventState(SDL_IGNORE);
    Reading reading = {.pads =
                           g_ptr_array_new_with_free_func((GDestroyNotify)SDL_GameControllerClose)};
    do
        poll_pads(&reading);
    while (!g_async_queue_timeout_pop(stop, reading.pads->len > 0 ? POLL_GAP : SEARCH_GAP));
    g_ptr_array_unref(reading.pads);
    sdl_gate_enter();
    SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
    sdl_gate_leave();
    SDL_TLSCleanup();
    return NULL;
}

static gboolean start_reader(void *unused)
{
    starter = 0;
    stop = g_async_queue_new();
    reader = g_thread_new("gamepads", read_pads, NULL);
    return G_SOURCE_REMOVE;
}

void gamepad_listen(PadListener listener, void *data)
{
    if (!ears) {
        ears = g_array_new(false, false, sizeof(Ear));
        /* After the first frame. An idle callback could be starved by an animation. */
        starter = g_timeout_add(200, start_reader, NULL);
    }
    g_array_append_vals(ears, &(Ear){listener, data}, 1);
}

void gamepad_forget(void *data)
{
    for (guint i = 0; ears && i < ears->len; i++)
        if (g_array_index(ears, Ear, i).data == data)
            g_array_remove_index(ears, i--);
    if (!ears || ears->len > 0)
        return;
    g_clear_pointer(&ears, g_array_unref);
    g_clear_handle_id(&starter, g_source_remove);
    if (reader) {
        g_async_queue_push(stop, stop);
        g_thread_join(g_steal_pointer(&reader));
        g_clear_pointer(&stop, g_async_queue_unref);
    }
}
