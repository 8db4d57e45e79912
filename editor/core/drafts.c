#include "drafts.h"

#include "files.h"
#include "tree.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <sys/file.h>
#include <unistd.h>

#define GAME_NAME "game.sortie.json"
#define NOTES_NAME "draft.ini"
#define LOCK_NAME "lock"

enum { DRAFT_VERSION = 1 };

struct Draft {
    char *folder, *location; /* NULL until it is on disk */
    int lock;
    bool noted;            /* whether its notes are on disk */
    char *path, *checksum; /* of the game's own file; either may be NULL */
    gint64 time;
};

static char *drafts_folder(void)
{
    return g_build_filename(g_get_user_data_dir(), "sortie", "drafts", NULL);
}

static Draft *blank_draft(void)
{
    Draft *draft = g_new0(Draft, 1);
    draft->lock = -1;
    return draft;
}

Draft *draft_new(const Document *document)
{
    Draft *draft = blank_draft();
    draft->path = g_strdup(document_path(document));
    draft->checksum = g_strdup(document_checksum(document));
    return draft;
}

static void leave_folder(Draft *draft)
{
    if (draft->lock >= 0)
        close(draft->lock);
    draft->lock = -1;
    draft->noted = false;
    g_clear_pointer(&draft->folder, g_free);
    g_clear_pointer(&draft->location, g_free);
}

/* False if another holds it. The lock ends with the process, however that ends. */
static bool enter_folder(Draft *draft, const char *folder)
{
    g_autofree char *lock = g_build_filename(folder, LOCK_NAME, NULL);
    draft->lock = open(lock, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
    draft->folder = g_strdup(folder);
    draft->location = g_build_filename(folder, GAME_NAME, NULL);
    return draft->lock >= 0 && flock(draft->lock, LOCK_EX | LOCK_NB) == 0;
}

/* Nobody else tries the lock until the folder holds a game. */
static bool make_folder(Draft *draft, GError **error)
{
    g_autofree char *drafts = drafts_folder();
    g_autofree char *folder = g_build_filename(drafts, "XXXXXX", NULL);
    if (!file_make_folder(drafts, error))
        return false;
    if (g_mkdtemp(folder) && enter_folder(draft, folder))
        return true;
    file_fail(error, errno);
    leave_folder(draft);
    g_rmdir(folder);
    return false;
}

/* The file is noted as a URI, since a path need not be UTF-8. */
static bool write_notes(const Draft *draft, GError **error)
{
    g_autoptr(GKeyFile) keys = g_key_file_new();
    g_autofree char *uri = draft->path ? g_filename_to_uri(draft->path, NULL, NULL) : NULL;
    g_key_file_set_integer(keys, "sortie", "version", DRAFT_VERSION);
    if (uri)
        g_key_file_set_string(keys, "draft", "file", uri);
    if (draft->checksum)
        g_key_file_set_string(keys, "draft", "sha256", draft->checksum);
    g_autofree char *text = g_key_file_to_data(keys, NULL, NULL);
    g_autofree char *notes = g_build_filename(draft->folder, NOTES_NAME, NULL);
    return file_write(notes, text, strlen(text), error);
}

/* False if a later release wrote them. With damaged notes, the game is still worth having. */
static bool read_notes(Draft *draft)
{
    g_autoptr(GKeyFile) keys = g_key_file_new();
    g_autofree char *notes = g_build_filename(draft->folder, NOTES_NAME, NULL);
    draft->noted = g_key_file_load_from_file(keys, notes, G_KEY_FILE_NONE, NULL);
    g_autofree char *uri = g_key_file_get_string(keys, "draft", "file", NULL);
    draft->path = uri ? g_filename_from_uri(uri, NULL, NULL) : NULL;
    draft->checksum = g_key_file_get_string(keys, "draft", "sha256", NULL);
    return g_key_file_get_integer(keys, "sortie", "version", NULL) <= DRAFT_VERSION;
}

bool draft_write(Draft *draft, const GameRecord *game, GError **error)
{
    if (draft->folder && !g_file_test(draft->folder, G_FILE_TEST_IS_DIR))
        leave_folder(draft);
    if (!draft->folder && !make_folder(draft, error))
        return false;
    draft->noted = draft->noted || write_notes(draft, error);
    return draft->noted && game_save(game, draft->location, error);
}

void draft_release(Draft *draft)
{
    leave_folder(draft);
    g_free(draft->path);
    g_free(draft->checksum);
    g_free(draft);
}

/* The game goes first, since that is what makes the folder a draft. */
void draft_discard(Draft *draft)
{
    if (draft->folder) {
        g_unlink(draft->location);
        g_autoptr(GDir) entries = g_dir_open(draft->folder, 0, NULL);
        for (const char *name; entries && (name = g_dir_read_name(entries));) {
            g_autofree char *path = g_build_filename(draft->folder, name, NULL);
            g_unlink(path);
        }
        g_rmdir(draft->folder);
    }
    draft_release(draft);
}

static Draft *claim(const char *folder)
{
    g_autofree char *location = g_build_filename(folder, GAME_NAME, NULL);
    if (!g_file_test(location, G_FILE_TEST_IS_REGULAR))
        return NULL;
    Draft *draft = blank_draft();
    GStatBuf status;
    /* Its editor may have removed it before letting go of the lock. */
    if (enter_folder(draft, folder) && g_stat(location, &status) == 0 && read_notes(draft)) {
        draft->time = status.st_mtime;
        return draft;
    }
    draft_release(draft);
    return NULL;
}

static int compare_times(const void *a, const void *b)
{
    return COMPARE((*(Draft *const *)a)->time, (*(Draft *const *)b)->time);
}

GPtrArray *drafts_claim(void)
{
    GPtrArray *drafts = g_ptr_array_new_with_free_func((GDestroyNotify)draft_release);
    g_autofree char *top = drafts_folder();
    g_autoptr(GDir) entries = g_dir_open(top, 0, NULL);
    for (const char *name; entries && (name = g_dir_read_name(entries));) {
        g_autofree char *folder = g_build_filename(top, name, NULL);
        Draft *draft = claim(folder);
        if (draft)
            g_ptr_array_add(drafts, draft);
    }
    g_ptr_array_sort(drafts, compare_times);
    return drafts;
}

const char *draft_location(const Draft *draft)
{
    return draft->location;
}

gint64 draft_time(const Draft *draft)
{
    return draft->time;
}

Document *draft_recover(const Draft *draft, Problems *problems)
{
    g_autoptr(GameRecord) game = game_load(draft->location, problems);
    if (!game)
        return NULL;
    g_autoptr(Problems) ignored = problems_new();
    bool has_file = draft->path && g_file_test(draft->path, G_FILE_TEST_IS_REGULAR);
    g_autoptr(Document) document = has_file ? document_open(draft->path, ignored) : NULL;
    if (document && (g_strcmp0(document_checksum(document), draft->checksum) == 0 ||
                     tree_equal(document_game(document), game))) {
        document_replace(document, _("Recover Changes"), game);
        return g_steal_pointer(&document);
    }
    return document_new_unsaved(g_steal_pointer(&game), draft->path, draft->checksum);
}
