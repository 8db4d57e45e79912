/* `sortie playtest`: lets the bot play a level, and says how it fared. */
#include "playback.h"

#include "json-text.h"
#include "playtest.h"

#include <glib/gi18n.h>

enum { MOST_RUNS = 1000, MOST_REACTION = 2 * TICKS_PER_SECOND, CURVE_WIDTH = 60 };

static const char *const endings[] = {
    [ENDING_WON] = "won",
    [ENDING_ROUNDS_CLEARED] = "rounds-cleared",
    [ENDING_SURVIVED] = "survived",
    [ENDING_NO_LIVES] = "no-lives",
    [ENDING_NO_BASES] = "no-bases",
    [ENDING_INVADED] = "invaded",
    [ENDING_OUT_OF_TIME] = "out-of-time",
};

static void append_text(GString *out, const char *opening, const char *text)
{
    g_string_append(out, opening);
    if (text)
        json_append_text(out, text);
    else
        g_string_append(out, "null");
}

static void append_death(GString *out, const Stage *stage, const Death *death)
{
    const Culprit *culprit = &death->culprit;
    bool known = culprit->type != NONE;
    append_member(out, "{\"tick\": ", death->tick);
    append_text(out, ", \"type\": ", stage->types.items[death->type].name);
    append_member(out, ", \"x\": ", rint(death->at.x));
    append_member(out, ", \"y\": ", rint(death->at.y));
    append_text(out, ", \"by\": ", known ? stage->types.items[culprit->type].name : NULL);
    append_text(out, ", \"wave\": ",
                known ? stage->waves.items[stage->spawns.items[culprit->spawn].wave].name : NULL);
    g_string_append_c(out, '}');
}

/* Leaves the object open. */
static void append_run(GString *out, const Stage *stage, const PlaytestRun *run)
{
    g_autofree char *message = playtest_describe_run(stage, run);
    append_text(out, "{\"status\": ", status_word(run->end.status));
    append_member(out, ", \"tick\": ", run->end.tick);
    append_member(out, ", \"score\": ", (double)run->end.score);
    append_member(out, ", \"lives\": ", run->end.lives);
    append_member(out, ", \"round\": ", run->end.round);
    g_string_append_printf(out, ", \"seed\": %" G_GINT64_FORMAT, (gint64)run->start.seed);
    append_text(out, ", \"ending\": ", endings[run->ending]);
    append_text(out, ", \"message\": ", message);
    g_string_append(out, ", \"deaths\": [");
    for (int i = 0; i < run->deaths.count; i++) {
        g_string_append(out, i > 0 ? ", " : "");
        append_death(out, stage, &run->deaths.items[i]);
    }
    g_string_append_c(out, ']');
}

static void append_json(GString *out, const Stage *stage, const Playtest *playtest)
{
    append_run(out, stage, &playtest->runs.items[playtest->best]);
    append_member(out, ", \"win_rate\": ", (double)playtest->wins / playtest->runs.count);
    g_string_append(out, ", \"danger\": [");
    for (int i = 0; i < playtest->danger.count; i++)
        append_member(out, i > 0 ? ", " : "", rint(playtest->danger.items[i] * 100) / 100);
    g_string_append(out, "], \"runs\": [");
    for (int i = 0; i < playtest->runs.count; i++) {
        g_string_append(out, i > 0 ? ", " : "");
        append_run(out, stage, &playtest->runs.items[i]);
        g_string_append_c(out, '}');
    }
    g_string_append(out, "]}\n");
}

static void append_curve(GString *out, const Playtest *playtest)
{
    int seconds = playtest->danger.count;
    int each = (seconds + CURVE_WIDTH - 1) / CURVE_WIDTH;
    g_string_append_printf(out, _("Danger from 0 to 9, with a digit for each %d s:\n"), each);
    for (int first = 0; first < seconds; first += each) {
        double most = 0;
        for (int i = first; i < first + each && i < seconds; i++)
            most = greater(most, playtest->danger.items[i]);
        g_string_append_printf(out, "%.0f", most * 9);
    }
    g_string_append_c(out, '\n');
}

static void append_report(GString *out, const Stage *stage, const Playtest *playtest)
{
    EACH (const PlaytestRun, run, playtest->runs) {
        g_autofree char *message = playtest_describe_run(stage, run);
        g_autofree char *seed = g_strdup_printf("%" G_GINT64_FORMAT, (gint64)run->start.seed);
        g_string_append_printf(out, _("Seed %s: %s Score %.0f, lives %d, round %d.\n"), seed,
                               message, (double)run->end.score, run->end.lives, run->end.round);
        EACH (const Death, death, run->deaths) {
            g_autofree char *line = playtest_describe_death(stage, death);
            g_string_append_printf(out, "  %s\n", line);
        }
    }
    if (playtest->runs.count > 1)
        g_string_append_printf(out, _("Wins: %d of %d.\n"), playtest->wins, playtest->runs.count);
    if (playtest->wins == 0)
        g_string_append(out, _("A person may still find a way that the bot did not.\n"));
    append_curve(out, playtest);
}

static Exit save_replay(const Playback *play, const PlaytestRun *run, const char *path)
{
    g_autoptr(Replay) replay = playtest_replay(play->game, play->world->stage, run);
    g_autoptr(GString) text = replay_write(replay);
    return command_output(path, text->str, text->len);
}

static Exit test_level(const Playback *play, const PlaytestOptions *options, const char *output,
                       bool json)
{
    const Stage *stage = play->world->stage;
    g_autoptr(Playtest) playtest = playtest_run(stage, options);
    if (output && save_replay(play, &playtest->runs.items[playtest->best], output) != EXIT_FINE)
        return EXIT_FAULT;
    g_autoptr(GString) out = g_string_new(NULL);
    (json ? append_json : append_report)(out, stage, playtest);
    return command_output(NULL, out->str, out->len);
}

static Exit read_times(const Command *command, const char *seconds, const char *reaction,
                       PlaytestOptions *options)
{
    options->ticks = seconds ? command_ticks(command, "--seconds", seconds) : PLAYTEST_TICKS;
    options->reaction = reaction ? command_ticks(command, "--reaction", reaction) : 0;
    if (options->ticks == NONE || options->reaction == NONE)
        return EXIT_USAGE;
    if (options->ticks == 0)
        return command_misused(command, _("--seconds must be at least one tick"));
    if (options->reaction > MOST_REACTION)
        return command_misused(command, _("--reaction is in seconds, from 0 to 2, such as 0.25"));
    return EXIT_FINE;
}

Exit playtest_command(const Command *command, char **words)
{
    g_autofree char *seconds = NULL;
    g_autofree char *reaction = NULL;
    g_autofree char *output = NULL;
    gboolean json = FALSE;
    PlaytestOptions options = {.runs = 1, .rounds = INT_MIN};
    const GOptionEntry entries[] = {
        {"seconds", 0, 0, G_OPTION_ARG_STRING, &seconds, N_("Stop a run after this long (600)"),
         "T"},
        {"rounds", 0, 0, G_OPTION_ARG_INT, &options.rounds,
         N_("Rounds of an endless level to clear (3)"), "N"},
        {"reaction", 0, 0, G_OPTION_ARG_STRING, &reaction,
         N_("Play like a person who reacts in this many seconds"), "T"},
        {"runs", 0, 0, G_OPTION_ARG_INT, &options.runs, N_("Play with this many seeds (1)"), "N"},
        {"output", 'o', 0, G_OPTION_ARG_FILENAME, &output, N_("Save the best run as a replay"),
         N_("REPLAY")},
        {"json", 0, 0, G_OPTION_ARG_NONE, &json, N_("Print the result as JSON"), NULL},
        G_OPTION_ENTRY_NULL,
    };
    g_auto(PlayOptions) play_options = {0};
    g_auto(GStrv) files = command_parse(command, words, entries, &play_options, false);
    if (!files || (output && !command_has_output(command, files[0], output)) ||
        read_times(command, seconds, reaction, &options) != EXIT_FINE)
        return EXIT_USAGE;
    if (options.runs < 1 || options.runs > MOST_RUNS)
        return command_misused(command, _("--runs must be from 1 to %d"), MOST_RUNS);
    if (options.rounds == INT_MIN) {
        options.rounds = PLAYTEST_ROUNDS;
        options.plays_on = seconds != NULL;
    }
    if (options.rounds < 1)
        return command_misused(command, _("--rounds needs 1 or more"));
    if (play_options.input)
        return command_misused(command, _("the bot makes its own input, so --input has no use"));

    g_auto(Playback) play = {0};
    Exit result = playback_start(&play, command, files[0], &play_options);
    options.start = play.options;
    return result == EXIT_FINE ? test_level(&play, &options, output, json) : result;
}
