/* Works the inspector's real widgets from within. It needs a display: test_inspector.py runs it. */
#include "field.h"
#include "inspector.h"
#include "support.h"
#include "tree.h"

enum { PANEL_WIDTH = 310, MOST_OPTIONS = 20 };

typedef struct {
    SortieSession *session;
    GtkWidget *window;
    GHashTable *done; /* the rows that have been edited, and the kinds that have been chosen */
} Bench;

static void settle(void)
{
    while (g_main_context_iteration(NULL, FALSE))
        continue;
}

static Document *document_of(const Bench *bench)
{
    return session_document(bench->session);
}

static Bench *bench_new(GameRecord *game)
{
    adw_init();
    g_autoptr(GtkCssProvider) style = gtk_css_provider_new();
    gtk_css_provider_load_from_resource(style, "/org/sortie/Editor/style.css");
    gtk_style_context_add_provider_for_display(gdk_display_get_default(), GTK_STYLE_PROVIDER(style),
                                               GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
    Bench *bench = g_rc_box_new(Bench);
    SortieInspector *inspector = g_object_new(SORTIE_TYPE_INSPECTOR, NULL);
    *bench = (Bench){session_new(document_new(game, NULL)),
                     g_object_new(GTK_TYPE_WINDOW, "child", inspector, "default-width", PANEL_WIDTH,
                                  "default-height", 300, "decorated", FALSE, NULL),
                     g_hash_table_new(NULL, NULL)};
    sortie_inspector_bind(inspector, bench->session);
    gtk_window_present(GTK_WINDOW(bench->window));
    settle();
    return bench;
}

static void bench_free(Bench *bench)
{
    gtk_window_destroy(GTK_WINDOW(bench->window));
    g_object_unref(bench->session);
    g_hash_table_unref(bench->done);
    g_rc_box_release(bench);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Bench, bench_free)

static void add_visible(GPtrArray *widgets, GtkWidget *widget)
{
    if (!gtk_widget_get_visible(widget))
        return;
    g_ptr_array_add(widgets, g_object_ref(widget));
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child))
        add_visible(widgets, child);
}

static GPtrArray *visible_in(GtkWidget *widget)
{
    GPtrArray *widgets = g_ptr_array_new_with_free_func(g_object_unref);
    add_visible(widgets, widget);
    return widgets;
}

static gpointer first_of_type(GtkWidget *within, GType type)
{
    g_autoptr(GPtrArray) widgets = visible_in(within);
    for (guint i = 0; i < widgets->len; i++)
        if (G_TYPE_CHECK_INSTANCE_TYPE(widgets->pdata[i], type))
            return widgets->pdata[i];
    return NULL;
}

static Field *field_for(const Bench *bench, const char *key)
{
    g_autoptr(GPtrArray) widgets = visible_in(bench->window);
    for (guint i = 0; i < widgets->len; i++) {
        Field *field = g_object_get_data(widgets->pdata[i], "field");
        if (field && g_str_equal(field->row->key, key))
            return field;
    }
    g_error("no field for %s", key);
}

static void type_into(Field *field, const char *text)
{
    GtkWidget *editor = field->editors[0];
    if (GTK_IS_TEXT_VIEW(editor))
        gtk_text_buffer_set_text(gtk_text_view_get_buffer(GTK_TEXT_VIEW(editor)), text, -1);
    else
        gtk_editable_set_text(GTK_EDITABLE(editor), text);
}

/* A menu cannot open off the screen, and a newly added item may scroll the view away again. */
static void scroll_to(GtkWidget *widget)
{
    GtkWidget *view = gtk_widget_get_ancestor(widget, GTK_TYPE_VIEWPORT);
    GtkAdjustment *scroll = gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(view));
    for (;;) {
        graphene_rect_t bounds;
        gtk_test_widget_wait_for_draw(view);
        g_assert_true(gtk_widget_compute_bounds(widget, view, &bounds));
        if (bounds.origin.y >= 0 && bounds.origin.y < (float)gtk_widget_get_height(view))
            return;
        gtk_adjustment_set_value(scroll, gtk_adjustment_get_value(scroll) + bounds.origin.y);
    }
}

static void pick(const Field *field, int option)
{
    GtkMenuButton *button = first_of_type(field->widget, GTK_TYPE_MENU_BUTTON);
    scroll_to(GTK_WIDGET(button));
    gtk_menu_button_popup(button);
    gtk_menu_button_popdown(button);
    g_assert_true(gtk_widget_activate_action(GTK_WIDGET(button), "field.pick", "i", option));
}

/* Later attempts try other values, since the first may be out of range, or what it had. */
static void operate(Field *field, int attempt)
{
    static const char *const numbers[] = {"2", "0,25", "50", "0.5"};
    const Row *row = field->row;
    GtkWidget *editor = field->editors[0];
    if (GTK_IS_SWITCH(editor)) {
        gtk_switch_set_active(GTK_SWITCH(editor), !gtk_switch_get_active(GTK_SWITCH(editor)));
    } else if (row->kind == ROW_COLOR) {
        gtk_color_chooser_set_rgba(GTK_COLOR_CHOOSER(editor), &(GdkRGBA){1, 0, 0.2F, 1});
        g_signal_emit_by_name(editor, "color-set");
    } else if (row->kind == ROW_COLORS) {
        g_signal_emit_by_name(gtk_widget_get_next_sibling(field->editors[1]), "clicked");
    } else if (GTK_IS_LABEL(editor)) {
        pick(field, attempt);
    } else {
        const char *text = row->kind == ROW_POINTS ? "1 2\n3,5 4" : numbers[attempt % 4];
        type_into(field, text);
        session_settle(field->session);
    }
    settle();
}

static void edit_field(Bench *bench, Field *field)
{
    g_autoptr(Record) before = record_ref(field_record(field));
    const Row *row = field->row;
    for (int attempt = 0; attempt < MOST_OPTIONS; attempt++) {
        operate(field, attempt);
        g_autoptr(GPtrArray) chain = tree_chain(document_game(document_of(bench)), before->id);
        if (!tree_key_equal(before, chain->pdata[chain->len - 1], row)) {
            g_hash_table_add(bench->done, (void *)row);
            return;
        }
    }
    g_error("%s of %s does not change", row->key, before->table->name);
}

static void note_filled_lists(const Record *record, void *done)
{
    EACH_ROW (row, record->table)
        if (row_is_list(row) && record_child_count(record, row) > 0)
            g_hash_table_add(done, (void *)row);
}

static bool is_add_button(GtkWidget *widget)
{
    return GTK_IS_BUTTON(widget) &&
           gtk_widget_has_css_class(gtk_widget_get_parent(widget), "section-header") &&
           g_strcmp0(gtk_button_get_icon_name(GTK_BUTTON(widget)), "list-add-symbolic") == 0 &&
           !g_str_equal(g_object_get_data(G_OBJECT(widget), "tip"), "Add Phase");
}

/* Returns whether there was anything new to do with it. */
static bool work(Bench *bench, GtkWidget *widget)
{
    Field *field = g_object_get_data(G_OBJECT(widget), "field");
    if (gtk_widget_has_css_class(widget, "fold") &&
        !gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(widget))) {
        gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(widget), TRUE);
    } else if (is_add_button(widget) && !g_object_get_data(G_OBJECT(widget), "pressed")) {
        g_object_set_data(G_OBJECT(widget), "pressed", widget);
        g_signal_emit_by_name(widget, "clicked");
        settle();
    } else if (field && !g_hash_table_contains(bench->done, field->row)) {
        edit_field(bench, field);
    } else {
        return false;
    }
    return true;
}

static bool choose_another_kind(Bench *bench, GtkWidget *widget)
{
    const Field *field = g_object_get_data(G_OBJECT(widget), "field");
    const Table *const *kinds = field && field->row->table ? field->row->table->variants : NULL;
    for (int i = 0; kinds && kinds[i]; i++) {
        if (g_hash_table_add(bench->done, (void *)kinds[i])) {
            pick(field, i + (field->row->absent != NULL));
            settle();
            return true;
        }
    }
    return false;
}

/* With `all`, it goes on past the first widget for which the function is true. */
static bool visit(Bench *bench, bool (*function)(Bench *, GtkWidget *), bool all)
{
    g_autoptr(GPtrArray) widgets = visible_in(bench->window);
    bool any = false;
    for (guint i = 0; i < widgets->len && (all || !any); i++)
        if (gtk_widget_get_root(widgets->pdata[i]) && gtk_widget_is_visible(widgets->pdata[i]))
            any |= function(bench, widgets->pdata[i]);
    return any;
}

static bool check_whole(Bench *bench, GtkWidget *widget)
{
    if (GTK_IS_LABEL(widget) && !gtk_widget_has_css_class(widget, "fold-detail") &&
        pango_layout_is_ellipsized(gtk_label_get_layout(GTK_LABEL(widget))))
        g_error("\"%s\" is clipped", gtk_label_get_text(GTK_LABEL(widget)));
    return false;
}

static void explore(Bench *bench, const void *record)
{
    document_reveal(document_of(bench), ((const Record *)record)->id);
    settle();
    do {
        while (visit(bench, work, true))
            continue;
        gtk_test_widget_wait_for_draw(bench->window);
        g_assert_cmpint(gtk_widget_get_width(bench->window), ==, PANEL_WIDTH);
        visit(bench, check_whole, true);
        record_walk(document_game(document_of(bench)), note_filled_lists, bench->done);
    } while (visit(bench, choose_another_kind, false));
}

static bool is_edited_elsewhere(const Table *table, const Row *row)
{
    static const char *const elsewhere[] = {
        "game.$schema", "game.sortie",                                /* about the file */
        "game.levels",  "game.types",  "game.paths",  "level.waves",  /* the side panel */
        "level.actors", "wave.spawns", "level.walls", "level.tracks", /* the canvas */
        "level.paths",  NULL,
    };
    g_autofree char *name = g_strdup_printf("%s.%s", table->name, row->key);
    return g_strv_contains(elsewhere, name);
}

/* Returns how many keys it checked. A record that is always there is edited through its keys. */
static int assert_all_done(const Bench *bench, const Table *table)
{
    int count = 0;
    for (int i = 0; table->variants && table->variants[i]; i++)
        count += assert_all_done(bench, table->variants[i]);
    for (int i = 0; i < table->row_count; i++, count++) {
        const Row *row = &table->rows[i];
        bool fixed =
            row->kind == ROW_RECORD && !row->table->variants && !(row->flags & ROW_OPTIONAL);
        if (!fixed && !g_hash_table_contains(bench->done, row) && !is_edited_elsewhere(table, row))
            g_error("%s of %s cannot be edited", row->key, table->name);
        if (row->table)
            count += assert_all_done(bench, row->table);
    }
    return count;
}

static GameRecord *small_game(void)
{
    g_autofree char *json = test_json(
        "'a': {'role': 'enemy'}, 'b': {'role': 'shot'}, 'c': {'role': 'enemy'}",
        "'paths': {'p': {'points': [[0, 0], [9, 9]]}}, 'walls': [{'points': [[0, 0], [9, 9]]}],"
        "'tracks': {'t': {'points': [[0, 0], [9, 9]]}}, 'waves': [{'spawns': [{'type': 'a', 'at':"
        "[1, 1]}, {'type': 'a', 'at': [2, 2], 'count': 4}]}, {'name': 'w'}]",
        "");
    return test_game(json);
}

TEST(every_key_can_be_edited_and_fits_the_panel)
{
    g_autoptr(GameRecord) game = small_game();
    g_autoptr(Bench) bench = bench_new(record_ref(game));
    const LevelRecord *level = game->levels->pdata[0];
    const WaveRecord *wave = level->waves->pdata[0];
    explore(bench, level);
    explore(bench, game->types->pdata[0]);
    explore(bench, wave);
    explore(bench, level->walls->pdata[0]);
    explore(bench, level->tracks->pdata[0]);
    explore(bench, level->paths->pdata[0]);
    explore(bench, wave->spawns->pdata[0]);
    g_assert_cmpint(assert_all_done(bench, &game_table), >, 300);
}

static const GPtrArray *spawns_of(const Bench *bench)
{
    return ((const WaveRecord *)document_level(document_of(bench))->waves->pdata[0])->spawns;
}

static void select_spawn(const Bench *bench, guint index)
{
    document_reveal(document_of(bench), ((const Record *)spawns_of(bench)->pdata[index])->id);
    settle();
}

static const char *grey_text(const Bench *bench, const char *key)
{
    return gtk_entry_get_placeholder_text(GTK_ENTRY(field_for(bench, key)->editors[0]));
}

TEST(typed_text_goes_to_the_records_that_it_was_typed_for)
{
    g_autoptr(Bench) bench = bench_new(small_game());
    select_spawn(bench, 0);
    type_into(field_for(bench, "delay"), "80,5");
    select_spawn(bench, 1);
    g_assert_cmpfloat(((const SpawnRecord *)spawns_of(bench)->pdata[0])->delay, ==, 80.5);
    session_settle(bench->session);
    g_assert_cmpfloat(((const SpawnRecord *)spawns_of(bench)->pdata[1])->delay, ==, 0);
}

TEST(grey_values_say_what_is_mixed_and_what_a_default_comes_to)
{
    g_autoptr(Bench) bench = bench_new(small_game());
    document_select_objects(document_of(bench), ids_of(spawns_of(bench)));
    settle();
    g_assert_cmpstr(grey_text(bench, "count"), ==, "Mixed");
    g_assert_cmpstr(grey_text(bench, "direction"), ==, "180°");
    g_assert_cmpstr(gtk_label_get_text(GTK_LABEL(field_for(bench, "motion")->editors[0])), ==,
                    "Still");
}

TEST(a_list_of_points_with_a_slip_stays_to_be_mended)
{
    g_autoptr(Bench) bench =
        bench_new(test_game("{'sortie': 1, 'levels': [{'field': {'width': 99, 'height': 99}, "
                            "'walls': [{'points': [[0, 0], [9, 9]]}]}]}"));
    document_reveal(document_of(bench),
                    ((const Record *)document_level(document_of(bench))->walls->pdata[0])->id);
    settle();
    g_autoptr(GPtrArray) widgets = visible_in(bench->window);
    for (guint i = 0; i < widgets->len; i++)
        if (gtk_widget_has_css_class(widgets->pdata[i], "more"))
            gtk_toggle_button_set_active(widgets->pdata[i], TRUE);
    Field *field = field_for(bench, "points");
    g_autofree char *text = NULL;
    type_into(field, "1, 2\n3, x");
    session_settle(bench->session);
    settle();
    g_object_get(gtk_text_view_get_buffer(GTK_TEXT_VIEW(field->editors[0])), "text", &text, NULL);
    g_assert_cmpstr(text, ==, "1, 2\n3, x");
    g_assert_false(document_is_modified(document_of(bench)));
}
