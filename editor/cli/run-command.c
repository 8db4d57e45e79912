/* `sortie run`: plays a level with no window, and prints its states. */
#include "playback.h"

#include "json-text.h"

#include <glib/gi18n.h>

static const char *const statuses[] = {
    [STATUS_PLAYING] = N_("playing"), [STATUS_WON] = N_("won"), [STATUS_LOST] = N_("lost")};

const char *status_word(Status status)
{
    return statuses[status];
}

static void append_actor(GString *out, const World *world, const Actor *actor)
{
    const ActorType *type = world_type(world, actor);
    Vec velocity =
        type->grounded ? vec_add(actor->velocity, world->stage->scroll) : actor->velocity;
    append_member(out, "{\"id\": ", (double)actor->id);
    g_string_append(out, ", \"type\": ");
    json_append_text(out, type->name);
    append_member(out, ", \"x\": ", actor->at.x);
    append_member(out, ", \"y\": ", actor->at.y);
    append_member(out, ", \"vx\": ", velocity.x);
    append_member(out, ", \"vy\": ", velocity.y);
    append_member(out, ", \"direction\": ", actor->direction);
    append_member(out, ", \"health\": ", actor->health);
    g_string_append_c(out, '}');
}

static void append_json(GString *out, const World *world)
{
    const WorldState *state = &world->state;
    g_string_append_printf(out,
                           "{\"tick\": %d, \"status\": \"%s\", \"score\": %" G_GINT64_FORMAT
                           ", \"lives\": %d, \"round\": %d, \"hash\": \"%016" G_GINT64_MODIFIER
                           "x\", \"actors\": [",
                           state->tick, statuses[state->status], state->score, state->lives,
                           state->round, world_hash(world));
    for (int i = 0; i < world->actors.count; i++) {
        g_string_append(out, i > 0 ? ", " : "");
        append_actor(out, world, &world->actors.items[i]);
    }
    g_string_append(out, "]}\n");
}

static Exit print_state(const World *world, bool json)
{
    const WorldState *state = &world->state;
    g_autoptr(GString) line = g_string_new(NULL);
    if (json)
        append_json(line, world);
    else
        g_string_printf(line, _("%.2f s: %s, score %.0f, lives %d, round %d, actors %d\n"),
                        seconds_of(state->tick), _(statuses[state->status]), (double)state->score,
                        state->lives, state->round, world->actors.count);
    return command_output(NULL, line->str, line->len);
}

static Exit play_through(Playback *play, int ticks, int every, bool json)
{
    const WorldState *state = &play->world->state;
    do {
        bool last = state->tick == ticks || state->status != STATUS_PLAYING;
        if ((last || (every != NO_LIMIT && state->tick % every == 0)) &&
            print_state(play->world, json) != EXIT_FINE)
            return EXIT_FAULT;
    } while (playback_step(play, ticks));
    return EXIT_FINE;
}

Exit run_command(const Command *command, char **words)
{
    g_autofree char *seconds = NULL;
    int every = NO_LIMIT;
    gboolean json = FALSE;
    const GOptionEntry entries[] = {
        {"seconds", 0, 0, G_OPTION_ARG_STRING, &seconds, N_("Play this long, or to the end"), "T"},
        {"every", 0, 0, G_OPTION_ARG_INT, &every, N_("Also print tick 0 and each multiple of this"),
         N_("TICKS")},
        {"json", 0, 0, G_OPTION_ARG_NONE, &json, N_("Print each state whole, as a line of JSON"),
         NULL},
        G_OPTION_ENTRY_NULL,
    };
    g_auto(PlayOptions) options = {0};
    g_auto(GStrv) files = command_parse(command, words, entries, &options, false);
    int ticks = files ? command_ticks(command, "--seconds", seconds) : NONE;
    if (ticks == NONE)
        return EXIT_USAGE;
    if (every < 1)
        return command_misused(command, _("--every needs 1 or more ticks"));

    g_auto(Playback) play = {0};
    Exit result = playback_start(&play, command, files[0], &options);
    if (result != EXIT_FINE)
        return result;
    return play_through(&play, playback_last_tick(&play, ticks), every, json);
}
