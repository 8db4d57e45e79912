/* SDL's parts may not be started or stopped on two threads at once, and sound and gamepads each
 * have a thread. Hold the gate while doing either. */
#pragma once

void sdl_gate_enter(void);
void sdl_gate_leave(void);
