/* Whether the reader would take a game once it is saved: its ranges, its names and the limits of a
 * file. It looks only at what differs from the game that it saw last, so it can follow every edit.
 */
#pragma once

#include "records.h"

/* Of the saved text. `bytes` errs on the large side. */
typedef struct {
    int64_t bytes, containers, values;
} Bulk;

/* All zeros at first. */
typedef struct {
    GameRecord *game;
    Bulk bulk;
} Quota;

/* Why an edit from `before` to `after` cannot be allowed, or NULL. Free it. An edit that makes a
 * game no larger never passes a limit. */
char *quota_check(Quota *quota, const GameRecord *before, const GameRecord *after);

void quota_clear(Quota *quota);
