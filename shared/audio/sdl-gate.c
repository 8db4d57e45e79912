#include "sdl-gate.h"

#include <SDL.h>
#include <glib.h>

static GMutex gate;

void sdl_gate_enter(void)
{
    g_mutex_lock(&gate);
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
}

void sdl_gate_leave(void)
{
    g_mutex_unlock(&gate);
}
