/* The commands of the library and the outline: on types, names, order, hiding and locking. */
#include "window-private.h"

#include "alerts.h"
#include "edit-keys.h"
#include "edit-lists.h"
#include "popups.h"
#include "references.h"
#include "type-picker.h"

#include <glib/gi18n.h>

/* What the inspector shows: the selected objects, or else a wave, a type or the level. */
static GPtrArray *subjects(const Document *document)
{
    GPtrArray *records = document_objects(document);
    Subject subject = document_selection(document)->subject;
    const void *other = document_level(document);
    if (subject == SUBJECT_WAVE && document_wave(document))
        other = document_wave(document);
    if (subject == SUBJECT_TYPE && document_type(document))
        other = document_type(document);
    if (records->len == 0)
        g_ptr_array_add(records, (void *)other);
    return records;
}

static bool apply_name(gpointer self, RecordId id, const char *name, GError **error)
{
    Document *document = window_document(self);
    g_autoptr(GPtrArray) chain = tree_chain(document_game(document), id);
    if (chain->len == 0)
        return true;
    const Record *record = chain->pdata[chain->len - 1];
    if (reference_target(record) != TARGET_NOTHING)
        return edit_rename(document, record, name, error);
    g_ptr_array_remove_range(chain, 0, chain->len - 1);
    name = *name ? name : NULL;
    edit_value(document, chain, table_row(record->table, "name"), &name);
    return true;
}

static void on_rename(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    SortieWindow *self = data;
    g_autoptr(GPtrArray) records = subjects(window_settled(self));
    const Record *record = records->pdata[0];
    GtkWidget *focus = gtk_root_get_focus(GTK_ROOT(self));
    if (reference_target(record) != TARGET_NOTHING || table_row(record->table, "name"))
        rename_show(focus ? focus : GTK_WIDGET(window_canvas(self)), record, apply_name, self);
}

static void on_reorder(GSimpleAction *action, GVariant *way, gpointer self)
{
    Document *document = window_settled(self);
    g_autoptr(GPtrArray) records = subjects(document);
    g_autoptr(IdSet) ids = ids_of(records);
    if (records->pdata[0] != document_level(document))
        edit_reorder(document, ids, g_variant_get_int32(way));
}

/* -1 stands for the level's actors. */
static void on_move_to_wave(GSimpleAction *action, GVariant *index, gpointer self)
{
    Document *document = window_settled(self);
    const LevelRecord *level = document_level(document);
    guint wave = (guint)g_variant_get_int32(index);
    const Record *target = wave < level->waves->len ? level->waves->pdata[wave] : &level->record;
    g_autoptr(IdSet) ids = ids_copy(document_selection(document)->objects);
    edit_arrange(document, ids, target->id, true);
}

static MarkKind mark_of(GVariant *kind)
{
    static const char *const words[MARK_KINDS] = {
        [MARK_HIDDEN] = "hidden", [MARK_LOCKED] = "locked"};
    return (MarkKind)target_index(kind, COUNTED(words));
}

static void on_mark(GSimpleAction *action, GVariant *kind, gpointer self)
{
    Document *document = window_settled(self);
    g_autoptr(GPtrArray) records = subjects(document);
    const Record *first = records->pdata[0];
    MarkKind mark = mark_of(kind);
    if (first->table == &level_table || first->table == &type_table)
        return;
    bool on = !document_has_mark(document, mark, first->id);
    if (first->table != &wave_table)
        document_select_nothing(document);
    for (guint i = 0; i < records->len; i++)
        document_mark(document, mark, ((const Record *)records->pdata[i])->id, on);
}

static void on_unmark(GSimpleAction *action, GVariant *kind, gpointer self)
{
    document_unmark_all(window_settled(self), mark_of(kind));
}

static void on_add_type(GSimpleAction *action, GVariant *role, gpointer self)
{
    const Word *words = table_row(&type_table, "role")->words;
    for (int i = 0; i < ROLE_COUNT; i++)
        if (g_str_equal(words[i].word, g_variant_get_string(role, NULL)))
            edit_add_type(window_settled(self), (Role)i);
}

static void on_copy_type(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    Document *document = window_settled(self);
    if (document_type(document))
        edit_copy_type(document, document_type(document));
}

static void delete_type(SortieWindow *self)
{
    Document *document = window_document(self);
    session_choose_tool(self->session, TOOL_SELECT);
    if (document_type(document))
        edit_delete_type(document, document_type(document));
}

static void on_delete_type(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    Document *document = window_settled(self);
    const TypeRecord *type = document_type(document);
    g_autoptr(GPtrArray) uses = type ? type_uses(document_game(document), type) : NULL;
    if (!uses || uses->len == 0) {
        delete_type(self);
        return;
    }
    g_autofree char *heading = g_strdup_printf(_("“%s” Is in Use"), type->record.name);
    AdwMessageDialog *dialog = alert_confirm(
        self, heading, uses, _("Its spawns, and the weapons that fire it, go with it."));
    adw_message_dialog_add_response(dialog, "delete", _("_Delete"));
    adw_message_dialog_set_response_appearance(dialog, "delete", ADW_RESPONSE_DESTRUCTIVE);
    g_signal_connect_swapped(dialog, "response::delete", G_CALLBACK(delete_type), self);
}

static void on_add_stock(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    type_picker_show_stock(self, window_session(self));
}

static void on_add_from_game(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    type_picker_choose_game(self, window_session(self));
}

static void update(SortieWindow *self)
{
    const Document *document = window_document(self);
    window_enable(self, "copy-type", document_type(document));
    window_enable(self, "delete-type", document_type(document));
    window_enable(self, "move-to-wave", ids_count(document_selection(document)->objects) > 0);
}

static const GActionEntry actions[] = {
    {"rename", .activate = on_rename},
    {"reorder", on_reorder, .parameter_type = "i"},
    {"move-to-wave", on_move_to_wave, .parameter_type = "i"},
    {"mark", on_mark, .parameter_type = "s"},
    {"unmark", on_unmark, .parameter_type = "s"},
    {"add-type", on_add_type, .parameter_type = "s"},
    {"copy-type", .activate = on_copy_type},
    {"delete-type", .activate = on_delete_type},
    {"add-stock", .activate = on_add_stock},
    {"add-from-game", .activate = on_add_from_game},
};

static const Command commands[] = {
    {N_("Rename"), "win.rename", "F2", ANYWHERE},
    {N_("Move Up the List"), "win.reorder(-1)", "<Alt>Up", NOT_IN_TEXT},
    {N_("Move Down the List"), "win.reorder(1)", "<Alt>Down", NOT_IN_TEXT},
    {N_("Hide"), "win.mark::hidden", "<Control>h", NOT_IN_TEXT},
    {N_("Show All"), "win.unmark::hidden", "<Control><Shift>h", NOT_IN_TEXT},
    {N_("Lock"), "win.mark::locked", "<Control>l", NOT_IN_TEXT},
    {N_("Unlock All"), "win.unmark::locked", "<Control><Shift>l", NOT_IN_TEXT},
    {N_("Add a Type from Stock…"), "win.add-stock", "<Control>t", ANYWHERE},
    {N_("Add a Type from Another Game…"), "win.add-from-game", NULL, ANYWHERE},
    {N_("New Enemy Type"), "win.add-type::enemy", NULL, ANYWHERE},
    {N_("Duplicate Type"), "win.copy-type", NULL, ANYWHERE},
    {N_("Delete Type"), "win.delete-type", NULL, ANYWHERE},
};

const CommandGroup list_commands = {N_("Library and Outline"), COUNTED(commands), COUNTED(actions),
                                    update};
