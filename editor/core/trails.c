#include "trails.h"

/* More would only hide each other. */
enum { MOST_SPAWNS = 24 };

static void add_trail(const Spawn *spawn, const Flight *flight, void *data)
{
    Trails *trails = data;
    Trail trail = {spawn->source, flight->first_tick, {0}};
    ARRAY_COPY(trail.line, flight->points);
    ARRAY_PUSH(*trails, trail);
}

static void continue_trail(Trail *trail, const Trail *old, int known_tick)
{
    int known = trail->line.count;
    bool ended = trail->first_tick + known * FLIGHT_TICKS <= known_tick;
    if (known == 0)
        trail->first_tick = old->first_tick;
    else if (ended || known >= old->line.count)
        return;
    Vec shift =
        known ? vec_sub(trail->line.items[known - 1], old->line.items[known - 1]) : vec(0, 0);
    for (int i = known; i < old->line.count; i++)
        ARRAY_PUSH(trail->line, vec_add(old->line.items[i], shift));
}

void trails_update(Trails *trails, Preview *preview, IdSet *spawns)
{
    if (ids_count(spawns) == 0) {
        trails_clear(trails);
        return;
    }
    Trails fresh = {0};
    bool complete = preview_survey(preview, 0);
    int known_tick = preview_outlook(preview)->tick;
    preview_visit_flights(preview, spawns, MOST_SPAWNS, add_trail, &fresh);
    if (!complete && fresh.count == 0 && trails->count > 0 &&
        ids_has(spawns, trails->items[0].spawn))
        return;
    for (int i = 0; !complete && i < fresh.count && i < trails->count; i++)
        if (fresh.items[i].spawn == trails->items[i].spawn)
            continue_trail(&fresh.items[i], &trails->items[i], known_tick);
    trails_clear(trails);
    *trails = fresh;
}

void trails_clear(Trails *trails)
{
    EACH (Trail, trail, *trails)
        free(trail->line.items);
    free(trails->items);
    *trails = (Trails){0};
}
