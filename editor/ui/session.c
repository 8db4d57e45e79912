#include "session.h"

#include "art-watch.h"
#include "hash.h"

enum { POLL_MILLISECONDS = 30 };

struct _SortieSession {
    GObject parent;
    Document *document;
    Preview *preview;
    Tools *tools;
    Rehearsal *rehearsal;
    Audit *audit;
    ArtWatch *art_watch;
    TickRange loop;
    Assets *assets;
    Renderer *renderer;
    uint64_t outlook_digest; /* as last announced */
    unsigned pending;
    guint idle, poll;
};

G_DEFINE_FINAL_TYPE(SortieSession, sortie_session, G_TYPE_OBJECT)

static guint changed_signal, flush_signal, notice_signal;

static void unload(SortieSession *self)
{
    g_clear_pointer(&self->art_watch, art_watch_free);
    g_clear_pointer(&self->audit, audit_free);
    g_clear_pointer(&self->rehearsal, rehearsal_free);
    g_clear_pointer(&self->tools, tools_free);
    g_clear_pointer(&self->preview, preview_free);
    g_clear_pointer(&self->document, document_free);
}

static void drop_assets(SortieSession *self)
{
    g_clear_pointer(&self->renderer, renderer_free);
    g_clear_pointer(&self->assets, assets_unref);
}

static void finalize(GObject *object)
{
    SortieSession *self = SORTIE_SESSION(object);
    g_clear_handle_id(&self->idle, g_source_remove);
    g_clear_handle_id(&self->poll, g_source_remove);
    unload(self);
    drop_assets(self);
    G_OBJECT_CLASS(sortie_session_parent_class)->finalize(object);
}

static void sortie_session_class_init(SortieSessionClass *class)
{
    GType type = G_TYPE_FROM_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = finalize;
    changed_signal = g_signal_new("changed", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                  G_TYPE_NONE, 1, G_TYPE_UINT);
    flush_signal =
        g_signal_new("flush", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    notice_signal = g_signal_new("notice", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void sortie_session_init(SortieSession *self)
{
}

SortieSession *session_new(Document *document)
{
    SortieSession *self = g_object_new(SORTIE_TYPE_SESSION, NULL);
    session_load(self, document);
    return self;
}

void session_load_assets(SortieSession *self)
{
    drop_assets(self);
    self->assets = assets_new(document_path(self->document));
    self->renderer = renderer_new(self->assets);
    preview_set_renderer(self->preview, self->renderer);
    session_changed(self, CHANGED_ASSETS);
}

static void on_document_changed(unsigned changes, void *self)
{
    session_changed(self, changes);
}

static void on_flown(void *self)
{
    session_changed(self, CHANGED_PILOT);
}

static void on_audited(void *self)
{
    session_changed(self, CHANGED_PROBLEMS);
}

static void on_art_changed(void *self)
{
    session_load_assets(self);
}

void session_load(SortieSession *self, Document *document)
{
    unload(self);
    self->document = document;
    self->preview = preview_new(document);
    self->tools = tools_new(document, self->preview);
    self->rehearsal = rehearsal_new(document, self->preview, on_flown, self);
    self->audit = audit_new(document, on_audited, self);
    self->art_watch = art_watch_new(document, on_art_changed, self);
    self->loop = (TickRange){0, 0};
    document_watch(document, on_document_changed, self);
    session_load_assets(self);
    session_changed(self, G_MAXUINT);
}

Document *session_document(SortieSession *self)
{
    return self->document;
}

Preview *session_preview(SortieSession *self)
{
    return self->preview;
}

Tools *session_tools(SortieSession *self)
{
    return self->tools;
}

Rehearsal *session_rehearsal(SortieSession *self)
{
    return self->rehearsal;
}

Audit *session_audit(SortieSession *self)
{
    return self->audit;
}

Assets *session_assets(SortieSession *self)
{
    return self->assets;
}

Renderer *session_renderer(SortieSession *self)
{
    return self->renderer;
}

void session_watch(SortieSession *self, GCallback handler, gpointer widget)
{
    g_signal_connect_object(self, "changed", handler, widget, G_CONNECT_SWAPPED);
}

static uint64_t digest_of(const Outlook *outlook)
{
    uint64_t digest = hash_int(hash_int(0, outlook->length), outlook->deaths.count);
    EACH (const WaveLife, life, outlook->waves)
        digest = hash_int(hash_int(hash_int(digest, life->start), life->out), life->end);
    return digest;
}

/* Only a selection's flight shows each step of the survey. */
static gboolean poll_survey(gpointer data)
{
    SortieSession *self = data;
    bool complete = preview_survey(self->preview, 0);
    uint64_t digest = digest_of(preview_outlook(self->preview));
    guint selected = ids_count(document_selection(self->document)->objects);
    if (complete || digest != self->outlook_digest ||
        (selected > 0 && !layout_is_crowded(preview_layout(self->preview))))
        session_changed(self, CHANGED_OUTLOOK);
    self->outlook_digest = digest;
    if (complete)
        self->poll = 0;
    return !complete;
}

/* Sets going all that is worked out in the background. */
static void follow(SortieSession *self, unsigned changes)
{
    if (changes & CHANGED_GAME)
        rehearsal_follow(self->rehearsal);
    if (changes & (CHANGED_GAME | CHANGED_ASSETS))
        audit_follow(self->audit);
    if (changes & (CHANGED_GAME | CHANGED_PILOT | CHANGED_ASSETS) && !self->poll)
        self->poll = g_timeout_add(POLL_MILLISECONDS, poll_survey, self);
}

static gboolean announce(gpointer data)
{
    SortieSession *self = data;
    unsigned changes = self->pending;
    self->pending = 0;
    self->idle = 0;
    follow(self, changes);
    g_signal_emit(self, changed_signal, 0, changes);
    return G_SOURCE_REMOVE;
}

/* Waiting lets a handler rebuild the very widget whose signal made the edit. */
void session_changed(SortieSession *self, unsigned changes)
{
    self->pending |= changes;
    if (!self->idle)
        self->idle = g_idle_add_full(G_PRIORITY_HIGH, announce, self, NULL);
}

void session_notice(SortieSession *self, const char *text)
{
    g_signal_emit(self, notice_signal, 0, text);
}

void session_flush(SortieSession *self)
{
    g_signal_emit(self, flush_signal, 0);
}

void session_settle(SortieSession *self)
{
    document_cancel(self->document);
    session_flush(self);
}

void session_seek(SortieSession *self, int tick)
{
    preview_set_playhead(self->preview, tick);
    session_changed(self, CHANGED_PLAYHEAD);
}

TickRange session_loop(SortieSession *self)
{
    return self->loop;
}

void session_set_loop(SortieSession *self, TickRange loop)
{
    self->loop = loop;
    session_changed(self, CHANGED_OUTLOOK);
}

void session_choose_tool(SortieSession *self, ToolKind kind)
{
    tools_choose(self->tools, kind);
    session_changed(self, CHANGED_TOOL);
}
