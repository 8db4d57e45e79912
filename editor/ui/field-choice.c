/* The editors that choose: a drop-down for words, references and kinds, a switch, and ticks. */
#include "field.h"

#include "key-sense.h"
#include "references.h"
#include "sounds.h"
#include "variants.h"
#include "widgets.h"

#include <glib/gi18n.h>

typedef struct {
    const char *label;
    bool reset;        /* it stands for leaving the key out */
    int word;          /* of a ROW_WORD */
    const void *value; /* a name, or a kind's table */
} Option;

static void add_option(GArray *options, Option option)
{
    g_array_append_val(options, option);
}

static void add_names(GArray *options, const Field *field)
{
    const Document *document = field_document(field);
    g_autoptr(GPtrArray) candidates =
        reference_candidates(document_game(document), document_level(document), field->row->target);
    if (field->row->target == TARGET_SOUND)
        add_option(options, (Option){_("Silence"), .value = ""});
    for (int favoured = 1; favoured >= 0; favoured--) {
        for (guint i = 0; i < candidates->len; i++) {
            const Record *record = candidates->pdata[i];
            bool itself = field->row->target == TARGET_WAVE && record == field_record(field);
            if (!itself && key_favours(field->row, record) == favoured)
                add_option(options, (Option){record->name, .value = record->name});
        }
    }
}

static GArray *list_options(const Field *field)
{
    const Row *row = field->row;
    GArray *options = g_array_new(FALSE, FALSE, sizeof(Option));
    bool optional = row->kind == ROW_TEXT || row->absent || row->flags & ROW_OPTIONAL;
    if (optional && !(row->flags & ROW_REQUIRED))
        add_option(options, (Option){row->absent ? _(row->absent) : _("None"), .reset = true});
    if (row->kind == ROW_TEXT)
        add_names(options, field);
    for (int i = 0; row->kind == ROW_WORD && row->words[i].word; i++)
        add_option(options, (Option){_(row->words[i].label), .word = i});
    for (int i = 0; row->kind == ROW_RECORD && row->table->variants[i]; i++)
        add_option(options,
                   (Option){_(row->table->variants[i]->label), .value = row->table->variants[i]});
    return options;
}

static bool is_current(const Field *field, const Option *option)
{
    const void *value = field_value(field);
    if (option->reset)
        return field->unset;
    if (field->row->kind == ROW_WORD)
        return *(const int *)value == option->word;
    if (field->row->kind == ROW_TEXT)
        return g_strcmp0(*(const char *const *)value, option->value) == 0;
    const Record *child = *(const Record *const *)value;
    return child && child->table == option->value;
}

/* NONE if the records differ, or if a name leads nowhere. */
static int current_option(const Field *field, const GArray *options)
{
    for (guint i = 0; i < options->len; i++)
        if (is_current(field, &g_array_index(options, Option, i)))
            return field->mixed ? NONE : (int)i;
    return NONE;
}

static void on_picked(Field *field, GVariant *index)
{
    g_autoptr(GArray) options = list_options(field);
    guint at = (guint)g_variant_get_int32(index);
    if (at >= options->len)
        return;
    const Option *option = &g_array_index(options, Option, at);
    const Row *row = field->row;
    if (option->reset)
        field_reset(field);
    else if (row->kind == ROW_RECORD)
        field_set_child(field, option->value);
    else if (row->kind == ROW_WORD)
        field_set(field, &option->word);
    else
        field_set(field, &option->value);
}

static const Record *named(const Field *field)
{
    const Document *document = field_document(field);
    return field->mixed ? NULL
                        : reference_follow(document_game(document), document_level(document),
                                           field->row->target, *(const char **)field_value(field));
}

static void on_new_sound(GSimpleAction *action, GVariant *index, gpointer data)
{
    Field *field = data;
    edit_new_sound(field_document(field), field->scope.records, field->row,
                   &sound_presets[g_variant_get_int32(index)]);
    gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(field->editors[1]), TRUE);
}

static void on_go(GSimpleAction *action, GVariant *parameter, gpointer field)
{
    const Record *record = named(field);
    if (record)
        document_reveal(field_document(field), record->id);
}

static void on_variant(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    Field *field = data;
    edit_variant(field_document(field), field->scope.records, field->row);
}

static const GActionEntry commands[] = {
    {"new-sound", .activate = on_new_sound, .parameter_type = "i"},
    {"go", .activate = on_go},
    {"variant", .activate = on_variant},
};

/* What else can be done about a name. */
static void add_commands(GMenu *menu, const Field *field)
{
    Target target = field->row->target;
    g_autoptr(GMenu) section = g_menu_new();
    for (int i = 0; target == TARGET_SOUND && sound_presets[i].name; i++)
        menu_add_choice(section, _(sound_presets[i].name), "field.new-sound", i);
    if (target != TARGET_NOTHING && target != TARGET_SOUND && named(field)) {
        g_menu_append(section, _("Go to It"), "field.go");
        if (target == TARGET_TYPE)
            g_menu_append(section, _("Use a New Variant of It"), "field.variant");
    }
    g_menu_append_section(menu, target == TARGET_SOUND ? _("New sound") : NULL,
                          G_MENU_MODEL(section));
}

/* The menu is made as it opens, which keeps a form of many drop-downs quick to build. */
static void fill_menu(GtkMenuButton *button, gpointer data)
{
    Field *field = data;
    g_autoptr(GArray) options = list_options(field);
    g_autoptr(GMenu) menu = g_menu_new();
    for (guint i = 0; i < options->len; i++)
        menu_add_choice(menu, g_array_index(options, Option, i).label, "field.pick", (int)i);
    add_commands(menu, field);
    g_autoptr(GSimpleActionGroup) group = g_simple_action_group_new();
    g_action_map_add_action_entries(G_ACTION_MAP(group), commands, G_N_ELEMENTS(commands), field);
    g_autoptr(GSimpleAction) pick = g_simple_action_new_stateful(
        "pick", G_VARIANT_TYPE_INT32, g_variant_new_int32(current_option(field, options)));
    g_signal_connect_swapped(pick, "activate", G_CALLBACK(on_picked), field);
    g_action_map_add_action(G_ACTION_MAP(group), G_ACTION(pick));
    gtk_widget_insert_action_group(GTK_WIDGET(button), "field", G_ACTION_GROUP(group));
    gtk_menu_button_set_menu_model(button, G_MENU_MODEL(menu));
}

void choice_editor_show(Field *field)
{
    g_autoptr(GArray) options = list_options(field);
    int current = current_option(field, options);
    bool mixed = field->mixed;
    bool broken = current == NONE && !mixed && field->row->kind == ROW_TEXT;
    const char *text = broken ? *(const char *const *)field_value(field) : _("Mixed");
    if (current != NONE)
        text = g_array_index(options, Option, current).label;
    double by_role = field->unset ? field_by_role(field) : NAN;
    if (!isnan(by_role))
        text = _(field->row->words[(int)by_role].label);
    else if (field->unset && field->hint)
        text = field->hint;
    gtk_label_set_text(GTK_LABEL(field->editors[0]), text);
    widget_set_class(field->editors[0], "dim-label", mixed || field->unset);
    widget_set_class(field->editors[0], "error", broken);
}

GtkWidget *choice_editor_new(Field *field)
{
    GtkWidget *button = gtk_menu_button_new();
    field->editors[0] = label_new(NULL, NULL);
    field->show = choice_editor_show;
    gtk_menu_button_set_child(GTK_MENU_BUTTON(button), field->editors[0]);
    gtk_menu_button_set_always_show_arrow(GTK_MENU_BUTTON(button), TRUE);
    gtk_menu_button_set_create_popup_func(GTK_MENU_BUTTON(button), fill_menu, field, NULL);
    widget_set_name(button, _(field->row->label));
    return button;
}

static void on_switched(Field *field)
{
    bool on = gtk_switch_get_active(GTK_SWITCH(field->editors[0]));
    const Row *row = field->row;
    if (row->kind == ROW_BOOL)
        field_set(field, &on);
    else if (on)
        field_set_child(field, row->table);
    else
        field_reset(field);
}

static void show_switch(Field *field)
{
    GtkWidget *toggle = field->editors[0];
    bool mixed = field->mixed;
    bool on = field->row->kind == ROW_BOOL ? *(const bool *)field_value(field)
                                           : *(void *const *)field_value(field) != NULL;
    g_signal_handlers_block_matched(toggle, G_SIGNAL_MATCH_DATA, 0, 0, NULL, NULL, field);
    gtk_switch_set_active(GTK_SWITCH(toggle), on && !mixed);
    g_signal_handlers_unblock_matched(toggle, G_SIGNAL_MATCH_DATA, 0, 0, NULL, NULL, field);
    gtk_widget_set_visible(field->editors[1], mixed);
}

GtkWidget *switch_editor_new(Field *field)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
    field->editors[0] = gtk_switch_new();
    field->editors[1] = label_new(_("Mixed"), "dim-label");
    field->show = show_switch;
    widget_set_name(field->editors[0], _(field->row->label));
    g_signal_connect_swapped(field->editors[0], "notify::active", G_CALLBACK(on_switched), field);
    gtk_box_append(GTK_BOX(box), field->editors[1]);
    gtk_box_append(GTK_BOX(box), field->editors[0]);
    return box;
}

static void on_ticked(Field *field)
{
    unsigned bits = 0;
    unsigned bit = 1;
    for (GtkWidget *tick = gtk_widget_get_first_child(field->editors[0]); tick;
         tick = gtk_widget_get_next_sibling(tick), bit <<= 1)
        bits |= gtk_check_button_get_active(GTK_CHECK_BUTTON(tick)) ? bit : 0;
    field_set(field, &bits);
}

static void show_words(Field *field)
{
    unsigned bits = *(const unsigned *)field_value(field);
    bool mixed = field->mixed;
    for (GtkWidget *tick = gtk_widget_get_first_child(field->editors[0]); tick;
         tick = gtk_widget_get_next_sibling(tick), bits >>= 1) {
        g_signal_handlers_block_matched(tick, G_SIGNAL_MATCH_DATA, 0, 0, NULL, NULL, field);
        g_object_set(tick, "active", (gboolean)(bits & 1), "inconsistent", (gboolean)mixed, NULL);
        g_signal_handlers_unblock_matched(tick, G_SIGNAL_MATCH_DATA, 0, 0, NULL, NULL, field);
    }
}

GtkWidget *words_editor_new(Field *field)
{
    field->editors[0] = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    field->show = show_words;
    for (const Word *word = field->row->words; word->word; word++) {
        GtkWidget *tick = gtk_check_button_new_with_label(_(word->label));
        g_signal_connect_swapped(tick, "toggled", G_CALLBACK(on_ticked), field);
        gtk_box_append(GTK_BOX(field->editors[0]), tick);
    }
    return field->editors[0];
}
