#include "cues.h"

/* Sound in one ear alone is tiring in headphones. */
static const double WIDEST_PAN = 0.75;
static const double GAIN_PER_DOUBLING = 0.125;
static const double MOST_GAIN = 1.5;

static double pan_of(const Stage *stage, Vec at)
{
    return WIDEST_PAN * clamp(2 * at.x / stage->field.max.x - 1, -1, 1);
}

/* The sound's place among the cues, or NONE if there is no room for it. */
static int place_of(Cues *cues, int sound)
{
    for (int i = 0; i < cues->count; i++)
        if (cues->items[i].sound == sound)
            return i;
    if (cues->count == MOST_CUES)
        return NONE;
    cues->items[cues->count].sound = sound;
    return cues->count++;
}

Cues cues_gather(const World *world)
{
    Cues cues = {0};
    int crowd[MOST_CUES] = {0};
    for (int i = world->events.count - 1; i >= 0; i--) {
        const Event *event = &world->events.items[i];
        if (event->tick != world->state.tick)
            break;
        int place = event->sound == NONE ? NONE : place_of(&cues, event->sound);
        if (place == NONE)
            continue;
        cues.items[place].pan += pan_of(world->stage, event->at);
        crowd[place]++;
    }
    for (int i = 0; i < cues.count; i++) {
        cues.items[i].pan /= crowd[i];
        cues.items[i].gain = lesser(1 + GAIN_PER_DOUBLING * log2(crowd[i]), MOST_GAIN);
    }
    return cues;
}
