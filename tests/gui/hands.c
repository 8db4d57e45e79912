/* Linked into a copy of the player, this gives it what Xvfb has not: a gamepad, which is SDL's own
 * virtual one, and fingers. It obeys the lines written to the pipe that SORTIE_HANDS names:
 *
 *     plug, unplug, button NAME 0|1, axis NAME VALUE, finger ID PHASE X Y
 */
#include "game-view-private.h"
#include "window-private.h"

#include <SDL.h>

static SDL_Joystick *pad;

static void plug(void)
{
    while (!SDL_WasInit(SDL_INIT_GAMECONTROLLER))
        g_usleep(10000);
    SDL_LockJoysticks();
    pad = SDL_JoystickOpen(SDL_JoystickAttachVirtual(
        SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0));
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERLEFT, SDL_JOYSTICK_AXIS_MIN);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, SDL_JOYSTICK_AXIS_MIN);
    SDL_UnlockJoysticks();
    while (!SDL_GameControllerFromInstanceID(SDL_JoystickInstanceID(pad)))
        g_usleep(1000);
}

static int number(const char *word)
{
    return (int)g_ascii_strtoll(word, NULL, 10);
}

/* Waits until the player has seen it, so that no press is lost on a loaded machine. */
static void set_button(int button, Uint8 down)
{
    SDL_JoystickSetVirtualButton(pad, button, down);
    while (SDL_JoystickGetButton(pad, button) != down)
        g_usleep(1000);
}

static gboolean feel(void *data)
{
    char **words = data;
    g_autoptr(SortiePlayerWindow) window = g_list_model_get_item(gtk_window_get_toplevels(), 0);
    game_view_feel(window->view, GINT_TO_POINTER(number(words[1])), (TouchPhase)number(words[2]),
                   vec(number(words[3]), number(words[4])));
    return G_SOURCE_REMOVE;
}

static void obey(char **words)
{
    if (g_str_equal(words[0], "plug"))
        plug();
    else if (g_str_equal(words[0], "unplug"))
        SDL_JoystickDetachVirtual(SDL_NumJoysticks() - 1);
    else if (g_str_equal(words[0], "button"))
        set_button(SDL_GameControllerGetButtonFromString(words[1]), (Uint8)number(words[2]));
    else if (g_str_equal(words[0], "axis"))
        SDL_JoystickSetVirtualAxis(pad, SDL_GameControllerGetAxisFromString(words[1]),
                                   (Sint16)number(words[2]));
    else
        g_idle_add_full(G_PRIORITY_DEFAULT, feel, g_strdupv(words), (GDestroyNotify)g_strfreev);
}

static void *listen_to_pipe(void *path)
{
    FILE *pipe = fopen(path, "r");
    for (char line[100]; pipe && fgets(line, sizeof line, pipe);) {
        g_auto(GStrv) words = g_strsplit(g_strchomp(line), " ", -1);
        obey(words);
    }
    g_clear_pointer(&pipe, fclose);
    return NULL;
}

__attribute__((constructor)) static void start_listening(void)
{
    g_thread_unref(g_thread_new("hands", listen_to_pipe, getenv("SORTIE_HANDS")));
}
