#include "outline-model.h"

#include "widgets.h"

#include <glib/gi18n.h>

/* The list makes a widget for each of its first 200 or so rows, which takes several frames. */
enum { ROWS_AT_ONCE = 48, ROWS_WITH_WIDGETS = 240, FRAME_MILLISECONDS = 16 };

typedef ARRAY(OutlineEntry) Entries;

struct _SortieOutlineModel {
    GObject parent;
    SortieSession *session;
    GameRecord *game; /* which keeps the entries' records alive */
    Entries entries;
    guint announced;  /* how many of them the list has been told of */
    guint announcing; /* the source that will tell it of more, or 0 */
    RecordId level;
    IdSet *folded; /* waves */
    bool refolded;
};

static void list_init(GListModelInterface *interface);
static void selection_init(GtkSelectionModelInterface *interface);

G_DEFINE_FINAL_TYPE_WITH_CODE(SortieOutlineModel, sortie_outline_model, G_TYPE_OBJECT,
                              G_IMPLEMENT_INTERFACE(G_TYPE_LIST_MODEL, list_init)
                                  G_IMPLEMENT_INTERFACE(GTK_TYPE_SELECTION_MODEL, selection_init))

static GType get_item_type(GListModel *model)
{
    return G_TYPE_OBJECT;
}

static guint get_n_items(GListModel *model)
{
    return SORTIE_OUTLINE_MODEL(model)->announced;
}

static gpointer get_item(GListModel *model, guint position)
{
    return position < get_n_items(model) ? g_object_new(G_TYPE_OBJECT, NULL) : NULL;
}

OutlineEntry sortie_outline_model_entry(SortieOutlineModel *self, guint position)
{
    return position < (guint)self->entries.count ? self->entries.items[position]
                                                 : (OutlineEntry){0};
}

static void list_init(GListModelInterface *interface)
{
    interface->get_item_type = get_item_type;
    interface->get_n_items = get_n_items;
    interface->get_item = get_item;
}

static inline bool entry_is_selected(const OutlineEntry *entry, const Selection *selection)
{
    return entry->id && (ids_has(selection->objects, entry->id) ||
                         (selection->subject == SUBJECT_WAVE && entry->id == selection->wave));
}

static gboolean is_selected(GtkSelectionModel *model, guint position)
{
    SortieOutlineModel *self = SORTIE_OUTLINE_MODEL(model);
    OutlineEntry entry = sortie_outline_model_entry(self, position);
    return entry_is_selected(&entry, document_selection(session_document(self->session)));
}

static gboolean set_selection(GtkSelectionModel *model, GtkBitset *selected, GtkBitset *mask)
{
    SortieOutlineModel *self = SORTIE_OUTLINE_MODEL(model);
    Document *document = session_document(self->session);
    g_autoptr(IdSet) objects = ids_new();
    RecordId wave = 0;
    for (guint i = 0; i < (guint)self->entries.count; i++) {
        const Record *record = self->entries.items[i].record;
        bool wanted =
            gtk_bitset_contains(mask, i) ? gtk_bitset_contains(selected, i) : is_selected(model, i);
        if (wanted && record && record->table == &wave_table)
            wave = record->id;
        else if (wanted && record && document_offers(document, record->id))
            ids_add(objects, record->id);
    }
    if (wave && ids_count(objects) == 0)
        document_select_wave(document, wave);
    else
        document_select_objects(document, g_steal_pointer(&objects));
    return TRUE;
}

static void selection_init(GtkSelectionModelInterface *interface)
{
    interface->is_selected = is_selected;
    interface->set_selection = set_selection;
}

static void add_records(Entries *entries, const char *heading, const GPtrArray *records)
{
    if (heading && records->len > 0)
        ARRAY_PUSH(*entries, (OutlineEntry){.heading = heading});
    for (guint i = 0; i < records->len; i++)
        ARRAY_PUSH(*entries, (OutlineEntry){.record = records->pdata[i],
                                            .id = ((const Record *)records->pdata[i])->id});
}

static Entries list_entries(const GameRecord *game, const LevelRecord *level, IdSet *folded)
{
    Entries entries = {0};
    add_records(&entries, _("From the start"), level->actors);
    for (guint i = 0; i < level->waves->len; i++) {
        const WaveRecord *wave = level->waves->pdata[i];
        ARRAY_PUSH(entries,
                   (OutlineEntry){.record = &wave->record, .id = wave->record.id, .wave = (int)i});
        if (!ids_has(folded, wave->record.id))
            add_records(&entries, NULL, wave->spawns);
    }
    add_records(&entries, _("Walls"), level->walls);
    add_records(&entries, _("Tracks"), level->tracks);
    add_records(&entries, _("Paths"), level->paths);
    add_records(&entries, _("Paths for all levels"), game->paths);
    return entries;
}

static void announce(SortieOutlineModel *self, guint count)
{
    guint before = self->announced;
    guint kept = MIN(before, count);
    self->announced = count;
    if (before != count)
        g_list_model_items_changed(G_LIST_MODEL(self), kept, before - kept, count - kept);
}

static gboolean announce_more(gpointer data)
{
    SortieOutlineModel *self = data;
    guint all = (guint)self->entries.count;
    announce(self,
             self->announced < ROWS_WITH_WIDGETS ? MIN(all, self->announced + ROWS_AT_ONCE) : all);
    g_clear_handle_id(&self->announcing, g_source_remove);
    if (self->announced < all)
        self->announcing = g_timeout_add_full(G_PRIORITY_DEFAULT_IDLE, FRAME_MILLISECONDS,
                                              announce_more, self, NULL);
    return G_SOURCE_REMOVE;
}

static void relist(SortieOutlineModel *self, const Document *document)
{
    GameRecord *old_game = self->game;
    free(self->entries.items);
    self->game = record_ref(document_game(document));
    self->level = document_level(document)->record.id;
    self->entries = list_entries(self->game, document_level(document), self->folded);
    self->refolded = false;
    announce_more(self);
    record_unref(old_game);
}

void sortie_outline_model_update(SortieOutlineModel *self)
{
    const Document *document = session_document(self->session);
    if (self->refolded || self->game != document_game(document) ||
        self->level != document_level(document)->record.id)
        relist(self, document);
    if (self->announced > 0)
        gtk_selection_model_selection_changed(GTK_SELECTION_MODEL(self), 0, self->announced);
}

void sortie_outline_model_reach(SortieOutlineModel *self, guint position)
{
    if (position >= self->announced)
        announce(self, (guint)self->entries.count);
}

bool sortie_outline_model_is_folded(SortieOutlineModel *self, RecordId wave)
{
    return ids_has(self->folded, wave);
}

void sortie_outline_model_toggle_fold(SortieOutlineModel *self, RecordId wave)
{
    self->refolded = true;
    if (ids_has(self->folded, wave))
        ids_remove(self->folded, wave);
    else
        ids_add(self->folded, wave);
}

guint sortie_outline_model_first_selected(SortieOutlineModel *self)
{
    const Selection *selection = document_selection(session_document(self->session));
    for (guint i = 0; i < (guint)self->entries.count; i++)
        if (entry_is_selected(&self->entries.items[i], selection))
            return i;
    return GTK_INVALID_LIST_POSITION;
}

static void finalize(GObject *object)
{
    SortieOutlineModel *self = SORTIE_OUTLINE_MODEL(object);
    g_clear_handle_id(&self->announcing, g_source_remove);
    free(self->entries.items);
    ids_unref(self->folded);
    record_unref(self->game);
    G_OBJECT_CLASS(sortie_outline_model_parent_class)->finalize(object);
}

static void sortie_outline_model_class_init(SortieOutlineModelClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
}

static void sortie_outline_model_init(SortieOutlineModel *self)
{
    self->folded = ids_new();
}

SortieOutlineModel *sortie_outline_model_new(SortieSession *session)
{
    SortieOutlineModel *self = g_object_new(SORTIE_TYPE_OUTLINE_MODEL, NULL);
    self->session = session;
    return self;
}
