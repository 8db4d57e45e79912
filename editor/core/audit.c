#include "audit.h"

#include "chore.h"
#include "objects.h"
#include "review.h"

enum { QUIET_MILLISECONDS = 150 };

struct Audit {
    Document *document;
    void (*on_news)(void *data);
    void *data;
    Chore *chore;
    Problems *problems;
    IdSet *faulty;
};

typedef struct {
    GameRecord *game;
    Assets *assets;
    Problems *problems;
    IdSet *faulty;
} Round;

static void *prepare(void *data)
{
    const Document *document = ((Audit *)data)->document;
    Round round = {record_ref(document_game(document)), assets_new(document_path(document)),
                   problems_new(), ids_new()};
    return g_memdup2(&round, sizeof round);
}

/* Returns whether the record or one within it is to blame. */
static bool find_faulty(const Record *record, const IdSet *blamed, IdSet *faulty)
{
    bool found = ids_has(blamed, record->id);
    EACH_ROW (row, record->table)
        for (guint i = 0; i < record_child_count(record, row); i++)
            found |= find_faulty(record_child(record, row, i), blamed, faulty);
    if (found && (is_spawn(record) || table_is_line(record->table)))
        ids_add(faulty, record->id);
    return found;
}

static void work(void *data, const atomic_bool *cancelled)
{
    const Round *round = data;
    game_check(round->game, round->assets, round->problems);
    review_game(round->game, cancelled, round->problems);
    g_autoptr(IdSet) blamed = ids_new();
    for (guint i = 0; i < round->problems->list->len; i++)
        ids_add(blamed, ((const Problem *)round->problems->list->pdata[i])->record);
    if (ids_count(blamed) > 0)
        find_faulty(&round->game->record, blamed, round->faulty);
}

static void publish(Audit *audit, Problems **problems)
{
    Problems *old = audit->problems;
    audit->problems = *problems;
    *problems = old;
    audit->on_news(audit->data);
}

static void finish(void *owner, void *task)
{
    Audit *audit = owner;
    Round *round = task;
    ids_unref(audit->faulty);
    audit->faulty = ids_ref(round->faulty);
    publish(audit, &round->problems);
}

static void round_free(gpointer data)
{
    Round *round = data;
    record_unref(round->game);
    assets_unref(round->assets);
    problems_free(round->problems);
    ids_unref(round->faulty);
    g_free(round);
}

Audit *audit_new(Document *document, void (*on_news)(void *data), void *data)
{
    static const ChoreKind kind = {prepare, work, finish, round_free};
    Audit *audit = g_new(Audit, 1);
    *audit = (Audit){document, on_news, data, chore_new(&kind, audit), problems_new(), ids_new()};
    return audit;
}

void audit_free(Audit *audit)
{
    chore_free(audit->chore);
    problems_free(audit->problems);
    ids_unref(audit->faulty);
    g_free(audit);
}

void audit_follow(Audit *audit)
{
    chore_restart(audit->chore, QUIET_MILLISECONDS);
}

const Problems *audit_problems(const Audit *audit)
{
    return audit->problems;
}

IdSet *audit_faulty(const Audit *audit)
{
    return audit->faulty;
}

bool audit_allows_play(Audit *audit)
{
    g_autoptr(Problems) problems = problems_new();
    game_check(document_game(audit->document), NULL, problems);
    if (problems->errors == 0)
        return true;
    publish(audit, &problems);
    return false;
}
