#include "inspector.h"

#include "form.h"
#include "tree.h"
#include "widgets.h"

#include <glib/gi18n.h>

enum { UPPER, LOWER, PART_COUNT };

struct _SortieInspector {
    AdwBin parent;
    SortieSession *session;
    GtkBox *upper, *lower;
    GtkLabel *upper_title, *upper_remark, *lower_title, *lower_remark;
    GtkAdjustment *scroll;
    Form *forms[PART_COUNT];
    const Table *table; /* of the upper part */
};

G_DEFINE_FINAL_TYPE(SortieInspector, sortie_inspector, ADW_TYPE_BIN)

/* Takes the title and the records. */
static void show_part(SortieInspector *self, int part, char *title, const char *remark,
                      GPtrArray *records)
{
    gtk_label_set_text(part == UPPER ? self->upper_title : self->lower_title, title);
    gtk_label_set_text(part == UPPER ? self->upper_remark : self->lower_remark, remark);
    gtk_widget_set_visible(GTK_WIDGET(part == UPPER ? self->upper : self->lower), TRUE);
    form_show(self->forms[part], records);
    const Table *table = ((const Record *)records->pdata[0])->table;
    if (part == UPPER && table != self->table) {
        self->table = table;
        gtk_adjustment_set_value(self->scroll, 0);
    }
    g_ptr_array_unref(records);
    g_free(title);
}

static GPtrArray *only(const void *record)
{
    GPtrArray *records = record_list_new(NULL);
    g_ptr_array_add(records, record_ref(record));
    return records;
}

static GPtrArray *types_of(const GameRecord *game, const GPtrArray *spawns)
{
    g_autoptr(GHashTable) names = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < spawns->len; i++)
        g_hash_table_add(names, ((const SpawnRecord *)spawns->pdata[i])->type);
    GPtrArray *types = record_list_new(NULL);
    for (guint i = 0; i < game->types->len; i++)
        if (g_hash_table_contains(names, ((const Record *)game->types->pdata[i])->name))
            g_ptr_array_add(types, record_ref(game->types->pdata[i]));
    return types;
}

/* Returns whether there are any. */
static bool show_types(SortieInspector *self, const GPtrArray *spawns)
{
    g_autoptr(GPtrArray) types = types_of(document_game(session_document(self->session)), spawns);
    guint count = types->len;
    if (count == 0)
        return false;
    char *title = count == 1 ? g_strdup(((const Record *)types->pdata[0])->name)
                             : g_strdup_printf(ngettext("%u type", "%u types", count), count);
    show_part(self, LOWER, title, _("type, shared by all its spawns"), g_steal_pointer(&types));
    return true;
}

static char *describe_place(const Document *document, const Record *object)
{
    const LevelRecord *level = document_level(document);
    if (object->table != &spawn_table)
        return g_strdup(object->name ? _(object->table->label) : "");
    for (guint i = 0; i < level->waves->len; i++) {
        const WaveRecord *wave = level->waves->pdata[i];
        if (!tree_list_find(wave->spawns, object->id, NULL))
            continue;
        g_autofree char *name = describe_wave(wave, (int)i);
        return g_strdup_printf(_("in %s"), name);
    }
    return g_strdup(_("from the start"));
}

static char *describe_many(const Table *table, guint count)
{
    if (table == &spawn_table)
        return g_strdup_printf(ngettext("%u spawn", "%u spawns", count), count);
    if (table == &wall_table)
        return g_strdup_printf(ngettext("%u wall", "%u walls", count), count);
    if (table == &track_table)
        return g_strdup_printf(ngettext("%u track", "%u tracks", count), count);
    return g_strdup_printf(ngettext("%u path", "%u paths", count), count);
}

/* Of a mixed selection, it shows the first kind. Returns whether the lower part is used. */
static bool show_objects(SortieInspector *self, const GPtrArray *objects)
{
    const Record *first = objects->pdata[0];
    g_autoptr(GPtrArray) alike = record_list_new(NULL);
    for (guint i = 0; i < objects->len; i++)
        if (((const Record *)objects->pdata[i])->table == first->table)
            g_ptr_array_add(alike, record_ref(objects->pdata[i]));
    g_autofree char *remark = NULL;
    if (objects->len == 1)
        remark = describe_place(session_document(self->session), first);
    else if (alike->len < objects->len)
        remark = g_strdup_printf(_("of %u selected"), objects->len);
    char *title =
        objects->len == 1 ? describe_object(first) : describe_many(first->table, alike->len);
    show_part(self, UPPER, title, remark, g_ptr_array_ref(alike));
    return first->table == &spawn_table && show_types(self, alike);
}

/* Returns whether the lower part is used. */
static bool show_subject(SortieInspector *self, const Document *document)
{
    Subject subject = document_selection(document)->subject;
    const LevelRecord *level = document_level(document);
    const WaveRecord *wave = document_wave(document);
    const TypeRecord *type = document_type(document);
    if (subject == SUBJECT_WAVE && wave) {
        guint index = 0;
        tree_list_find(level->waves, wave->record.id, &index);
        show_part(self, UPPER, describe_wave(wave, (int)index), _("wave"), only(wave));
        return false;
    }
    if (subject == SUBJECT_TYPE && type) {
        show_part(self, UPPER, g_strdup(type->record.name), _("type"), only(type));
        return false;
    }
    show_part(self, UPPER, describe_level(level, document_level_index(document)), "", only(level));
    show_part(self, LOWER, g_strdup(_("Game")), _("all levels"), only(document_game(document)));
    return true;
}

static void on_changed(SortieInspector *self, unsigned changes)
{
    if (!(changes & (CHANGED_GAME | CHANGED_SELECTION)))
        return;
    const Document *document = session_document(self->session);
    g_autoptr(GPtrArray) objects = document_objects(document);
    bool both = objects->len > 0 ? show_objects(self, objects) : show_subject(self, document);
    gtk_widget_set_visible(GTK_WIDGET(self->lower), both);
}

static void sortie_inspector_class_init(SortieInspectorClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget_class, "/org/sortie/Editor/inspector.ui");
    gtk_widget_class_bind_template_child(widget_class, SortieInspector, upper);
    gtk_widget_class_bind_template_child(widget_class, SortieInspector, upper_title);
    gtk_widget_class_bind_template_child(widget_class, SortieInspector, upper_remark);
    gtk_widget_class_bind_template_child(widget_class, SortieInspector, lower);
    gtk_widget_class_bind_template_child(widget_class, SortieInspector, lower_title);
    gtk_widget_class_bind_template_child(widget_class, SortieInspector, lower_remark);
    gtk_widget_class_bind_template_child(widget_class, SortieInspector, scroll);
}

static void sortie_inspector_init(SortieInspector *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

void sortie_inspector_bind(SortieInspector *self, SortieSession *session)
{
    self->session = session;
    self->forms[UPPER] = form_new(session, NULL);
    self->forms[LOWER] = form_new(session, NULL);
    gtk_box_append(self->upper, form_widget(self->forms[UPPER]));
    gtk_box_append(self->lower, form_widget(self->forms[LOWER]));
    session_watch(session, G_CALLBACK(on_changed), self);
}
