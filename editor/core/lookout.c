#include "lookout.h"

#include "chore.h"
#include "files.h"
#include "read.h"

#include <errno.h>
#include <glib/gstdio.h>

/* A file is read only once it has held still between two looks, so never half written. */
enum { LOOK_MILLISECONDS = 1000, SETTLE_MILLISECONDS = 200 };

struct Lookout {
    const Document *document;
    bool (*on_sighting)(const Sighting *, void *data);
    void *data;
    Chore *chore;
    char *seen, *dealt_with; /* signs of the file, or NULL */
    char *reported;          /* the checksum of what was last reported, or NULL */
};

typedef struct {
    char *path, *known, *seen, *dealt_with;
    char *sign, *checksum; /* the latter only if it was read */
    bool examined;
    Sighting sighting;
} Glance;

static void *prepare(void *data)
{
    const Lookout *lookout = data;
    const char *path = document_path(lookout->document);
    Glance glance = {.path = g_strdup(path)};
    if (!path)
        return NULL;
    glance.known = g_strdup(document_checksum(lookout->document));
    glance.seen = g_strdup(lookout->seen);
    glance.dealt_with = g_strdup(lookout->dealt_with);
    glance.sighting.problems = problems_new();
    return g_memdup2(&glance, sizeof glance);
}

static void examine(Glance *glance)
{
    g_autoptr(GBytes) bytes = record_load_bytes(glance->path, glance->sighting.problems);
    if (!bytes)
        return;
    glance->checksum = source_checksum(bytes);
    glance->sighting.back = g_strcmp0(glance->checksum, glance->known) == 0;
    if (!glance->sighting.back)
        glance->sighting.source = source_read(bytes, glance->sighting.problems);
}

static void work(void *data, const atomic_bool *cancelled)
{
    Glance *glance = data;
    glance->sign = file_sign(glance->path);
    if (g_strcmp0(glance->sign, glance->seen) != 0 ||
        g_strcmp0(glance->sign, glance->dealt_with) == 0)
        return;
    GStatBuf status;
    int cause = g_stat(glance->path, &status) == 0 ? 0 : errno;
    /* Reading a pipe would wait, and take what was not meant for us. */
    glance->examined = cause || S_ISREG(status.st_mode);
    glance->sighting.gone = cause == ENOENT || cause == ENOTDIR;
    if (glance->examined && !glance->sighting.gone)
        examine(glance);
}

static void assign(char **member, const char *text)
{
    g_free(*member);
    *member = g_strdup(text);
}

static void finish(void *data, void *task)
{
    Lookout *lookout = data;
    const Glance *glance = task;
    bool moving = g_strcmp0(glance->sign, lookout->seen) != 0;
    assign(&lookout->seen, glance->sign);
    chore_request(lookout->chore, moving ? SETTLE_MILLISECONDS : LOOK_MILLISECONDS);
    if (!glance->examined)
        return;
    const char *content = glance->checksum ? glance->checksum : glance->sign;
    bool news = g_strcmp0(content, lookout->reported ? lookout->reported : glance->known) != 0;
    if (news && !lookout->on_sighting(&glance->sighting, lookout->data))
        return;
    assign(&lookout->dealt_with, glance->sign);
    assign(&lookout->reported, content);
}

static void glance_free(gpointer data)
{
    Glance *glance = data;
    char *texts[] = {glance->path,       glance->known, glance->seen,
                     glance->dealt_with, glance->sign,  glance->checksum};
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++)
        g_free(texts[i]);
    source_clear(&glance->sighting.source);
    problems_free(glance->sighting.problems);
    g_free(glance);
}

Lookout *lookout_new(const Document *document, bool (*on_sighting)(const Sighting *, void *data),
                     void *data)
{
    static const ChoreKind kind = {prepare, work, finish, glance_free};
    Lookout *lookout = g_new(Lookout, 1);
    *lookout = (Lookout){document, on_sighting, data, .chore = chore_new(&kind, lookout)};
    lookout_restart(lookout);
    return lookout;
}

static void forget(Lookout *lookout)
{
    assign(&lookout->seen, NULL);
    assign(&lookout->dealt_with, NULL);
    assign(&lookout->reported, NULL);
}

void lookout_free(Lookout *lookout)
{
    chore_free(lookout->chore);
    forget(lookout);
    g_free(lookout);
}

void lookout_restart(Lookout *lookout)
{
    forget(lookout);
    chore_restart(lookout->chore, 0);
}
