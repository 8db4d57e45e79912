#include "scores.h"

#include "files.h"
#include "store.h"

#include <glib/gi18n.h>

static const char *const RUN_ENDINGS[] = {"-best" REPLAY_SUFFIX, "-last" REPLAY_SUFFIX};

static char *path_of(uint64_t game, const char *ending)
{
    g_autofree char *name = g_strdup_printf("scores/%016" G_GINT64_MODIFIER "x%s", game, ending);
    return store_path(g_get_user_data_dir(), name);
}

static char *names_path(void)
{
    return store_path(g_get_user_state_dir(), "player.ini");
}

static char *group_of(int place)
{
    return g_strdup_printf("score %d", place + 1);
}

static void set_name(Score *score, const char *name)
{
    g_utf8_strncpy(score->name, name, MOST_NAME_LETTERS);
}

static bool read_score(GKeyFile *keys, const char *group, Score *score)
{
    g_autofree char *name = g_key_file_get_string(keys, group, "name", NULL);
    score->points = g_key_file_get_int64(keys, group, "points", NULL);
    score->when = g_key_file_get_int64(keys, group, "when", NULL);
    int level = g_key_file_get_integer(keys, group, "level", NULL);
    score->level = MAX(level, 1) - 1;
    set_name(score, name ? name : "");
    return name && score->points > 0 && score->when > 0 && level > 0;
}

/* False if anything in it makes no sense, or a place is missing. */
static bool read_standings(GKeyFile *keys, Standings *standings)
{
    int reached = g_key_file_get_integer(keys, "progress", "level", NULL);
    *standings = (Standings){.reached = MAX(reached, 1) - 1};
    for (int place = 0; place < MOST_SCORES; place++) {
        g_autofree char *group = group_of(place);
        if (g_key_file_has_group(keys, group) &&
            (standings->count++ != place || !read_score(keys, group, &standings->scores[place])))
            return false;
    }
    return true;
}

static bool is_valid(GKeyFile *keys)
{
    Standings standings;
    return read_standings(keys, &standings);
}

static void write_standings(GKeyFile *keys, const Standings *standings)
{
    g_key_file_set_integer(keys, "progress", "level", standings->reached + 1);
    for (int place = 0; place < standings->count; place++) {
        const Score *score = &standings->scores[place];
        g_autofree char *group = group_of(place);
        g_key_file_set_string(keys, group, "name", score->name);
        g_key_file_set_int64(keys, group, "points", score->points);
        g_key_file_set_integer(keys, group, "level", score->level + 1);
        g_key_file_set_int64(keys, group, "when", score->when);
    }
}

Standings scores_load(uint64_t game, GError **trouble)
{
    g_autofree char *path = path_of(game, ".ini");
    g_autoptr(GKeyFile) keys = store_read(path, is_valid, trouble);
    Standings standings;
    read_standings(keys, &standings);
    return standings;
}

int standings_find(const Standings *standings, int64_t when)
{
    for (int place = 0; place < standings->count; place++)
        if (standings->scores[place].when == when)
            return place;
    return NONE;
}

static void insert(Standings *standings, const Score *score)
{
    int place = standings->count;
    for (; place > 0 && standings->scores[place - 1].points < score->points; place--)
        if (place < MOST_SCORES)
            standings->scores[place] = standings->scores[place - 1];
    if (place < MOST_SCORES)
        standings->scores[place] = *score;
    standings->count = MIN(standings->count + 1, MOST_SCORES);
}

/* One change to a game's standings. */
typedef struct {
    Score score;       /* with points to add it, or with only `when` to rename it */
    const Replay *run; /* or NULL */
    GError *failure;   /* to keep the replay */
} Change;

static void keep_run(Change *change, const GString *text, KeptRun which)
{
    g_autofree char *path = path_of(change->run->digest, RUN_ENDINGS[which]);
    if (!change->failure && !file_write(path, text->str, text->len, &change->failure))
        g_prefix_error_literal(&change->failure, _("The replay could not be kept: "));
}

/* Under the lock, so that the best replay is always the best score's. */
static void apply(GKeyFile *keys, void *data)
{
    Change *change = data;
    Standings standings;
    read_standings(keys, &standings);
    standings.reached = MAX(standings.reached, change->score.level);
    if (change->score.points > 0)
        insert(&standings, &change->score);
    int place = standings_find(&standings, change->score.when);
    if (place != NONE)
        set_name(&standings.scores[place], change->score.name);
    write_standings(keys, &standings);
    if (!change->run)
        return;
    g_autoptr(GString) text = replay_write(change->run);
    keep_run(change, text, RUN_LAST);
    if (place == 0)
        keep_run(change, text, RUN_BEST);
}

static void commit(uint64_t game, Change *change, GError **trouble)
{
    g_autofree char *path = path_of(game, ".ini");
    store_update(path, is_valid, apply, change, trouble);
    if (change->failure)
        g_propagate_error(trouble && !*trouble ? trouble : NULL, change->failure);
}

void scores_add(const Replay *run, int64_t when, GError **trouble)
{
    g_autofree char *path = names_path();
    g_autoptr(GKeyFile) keys = store_read(path, NULL, NULL);
    g_autofree char *name = g_key_file_get_string(keys, "player", "name", NULL);
    const Leg *last = &run->legs.items[run->legs.count - 1];
    Change change = {{last->end_score, when, .level = last->level}, .run = run};
    set_name(&change.score, name ? name : _("Player"));
    commit(run->digest, &change, trouble);
}

static void remember_name(GKeyFile *keys, void *name)
{
    g_key_file_set_string(keys, "player", "name", name);
}

void scores_name(uint64_t game, int64_t when, const char *name, GError **trouble)
{
    g_autofree char *path = names_path();
    Change change = {.score.when = when};
    set_name(&change.score, name);
    commit(game, &change, trouble);
    store_update(path, NULL, remember_name, change.score.name, NULL);
}

void scores_reach(uint64_t game, int level, GError **trouble)
{
    commit(game, &(Change){.score.level = level}, trouble);
}

char *scores_replay(uint64_t game, KeptRun which)
{
    g_autofree char *path = path_of(game, RUN_ENDINGS[which]);
    return g_file_test(path, G_FILE_TEST_IS_REGULAR) ? g_steal_pointer(&path) : NULL;
}
