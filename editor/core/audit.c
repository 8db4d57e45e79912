#include "audit.h"

#include "chore.h"
#include "examine.h"
#include "objects.h"

enum { QUIET_MILLISECONDS = 150 };

struct Audit {
    Document *document;
    void (*on_news)(void *data);
    void *data;
    Chore *chore;
    GoodImages *images; /* which only the chore's thread uses */
    Problems *problems;
    Faults faults;
};

typedef struct {
    GameRecord *game;
    Assets *assets;
    GoodImages *images;
    Problems *problems;
    Faults faults;
} Round;

static Faults faults_new(void)
{
    return (Faults){ids_new(), g_hash_table_new_full(NULL, NULL, NULL, g_free)};
}

static void faults_clear(Faults *faults)
{
    ids_unref(faults->objects);
    g_hash_table_unref(faults->messages);
}

static void *prepare(void *data)
{
    const Audit *audit = data;
    const Document *document = audit->document;
    Round round = {record_ref(document_game(document)), assets_new(document_path(document)),
                   audit->images, problems_new(), faults_new()};
    return g_memdup2(&round, sizeof round);
}

/* Returns what is wrong with the record or one within it, or NULL. */
static const char *find_faults(const Record *record, GHashTable *blamed, Faults *faults)
{
    const char *message = g_hash_table_lookup(blamed, GUINT_TO_POINTER(record->id));
    EACH_ROW (row, record->table) {
        for (guint i = 0; i < record_child_count(record, row); i++) {
            const char *within = find_faults(record_child(record, row, i), blamed, faults);
            message = message ? message : within;
        }
    }
    if (message && (is_spawn(record) || table_is_line(record->table))) {
        ids_add(faults->objects, record->id);
        g_hash_table_insert(faults->messages, GUINT_TO_POINTER(record->id), g_strdup(message));
    }
    return message;
}

static void work(void *data, const atomic_bool *cancelled)
{
    Round *round = data;
    game_examine(round->game, round->assets, round->images, cancelled, round->problems);
    g_autoptr(GHashTable) blamed = g_hash_table_new(NULL, NULL);
    for (guint i = round->problems->list->len; i-- > 0;) {
        const Problem *problem = round->problems->list->pdata[i];
        g_hash_table_insert(blamed, GUINT_TO_POINTER(problem->record), problem->message);
    }
    if (g_hash_table_size(blamed) > 0)
        find_faults(&round->game->record, blamed, &round->faults);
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
    Faults old = audit->faults;
    audit->faults = round->faults;
    round->faults = old;
    publish(audit, &round->problems);
}

static void round_free(gpointer data)
{
    Round *round = data;
    record_unref(round->game);
    assets_unref(round->assets);
    problems_free(round->problems);
    faults_clear(&round->faults);
    g_free(round);
}

Audit *audit_new(Document *document, void (*on_news)(void *data), void *data)
{
    static const ChoreKind kind = {prepare, work, finish, round_free};
    Audit *audit = g_new(Audit, 1);
    *audit = (Audit){document,          on_news,        data,        chore_new(&kind, audit),
                     good_images_new(), problems_new(), faults_new()};
    return audit;
}

void audit_free(Audit *audit)
{
    chore_free(audit->chore);
    problems_free(audit->problems);
    faults_clear(&audit->faults);
    g_hash_table_unref(audit->images);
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

const Faults *audit_faults(const Audit *audit)
{
    return &audit->faults;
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
