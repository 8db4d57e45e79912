/* Checks what the bot claims. */
#pragma once

#include "playtest.h"
#include "support.h"

/* Fails the test unless the run, saved as a replay and read back, ends just as it says. */
void assert_reproduces(const GameRecord *game, const Stage *stage, const PlaytestRun *run);
