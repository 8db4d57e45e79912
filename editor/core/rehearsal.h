/* Who flies the ship in the preview, and what the bot makes of the open level. */
#pragma once

#include "playtest.h"
#include "preview.h"

typedef enum { PILOT_NOBODY, PILOT_LAST_RUN, PILOT_BOT, PILOT_COUNT } Pilot;

typedef struct Rehearsal Rehearsal;

/* Both must outlast it. `on_news` is called on the main thread when the bot has something. */
Rehearsal *rehearsal_new(Document *document, Preview *preview, void (*on_news)(void *data),
                         void *data);
void rehearsal_free(Rehearsal *rehearsal);

/* Call it when the game has changed, or which level is open. */
void rehearsal_follow(Rehearsal *rehearsal);

Pilot rehearsal_pilot(const Rehearsal *rehearsal);
void rehearsal_set_pilot(Rehearsal *rehearsal, Pilot pilot);

/* Lets one of the bot's runs fly the preview, until the next edit. */
void rehearsal_show_run(Rehearsal *rehearsal, const PlaytestRun *run);

/* Keeps a copy as the open level's last run, and lets it fly the preview. */
void rehearsal_keep_run(Rehearsal *rehearsal, const Course *course);

/* The exact bot plays once, and then a slower one with several seeds. */
void rehearsal_start_playtest(Rehearsal *rehearsal);
void rehearsal_cancel_playtest(Rehearsal *rehearsal);

/* From 0 to 1, or less than 0 if no playtest is under way. */
double rehearsal_progress(const Rehearsal *rehearsal);

typedef struct {
    const Stage *stage;
    Playtest *exact;
    Playtest *slow; /* or NULL */
    bool stale;     /* the level, its types or its rules have changed since */
} Verdict;

/* Of the last playtest of the open level, or NULL. */
const Verdict *rehearsal_verdict(const Rehearsal *rehearsal);
