#include "edit-keys.h"

#include "hash.h"
#include "inherit.h"
#include "references.h"
#include "value.h"

#include <gio/gio.h>
#include <glib/gi18n.h>

typedef struct {
    const Document *document;
    const Row *row;
    const void *value;
    int axis, index;
    double number;
} KeyEdit;

void edit_record(Document *document, RecordId id, Change change, void *data)
{
    g_autoptr(IdSet) ids = ids_one(id);
    document_write(document, tree_change(document_game(document), ids, change, data));
}

typedef struct {
    const char *key;
    void *item;
} Addition;

static void append(void *record, void *data)
{
    const Addition *addition = data;
    const Row *row = table_row(((Record *)record)->table, addition->key);
    g_ptr_array_add(tree_own_list(record_member(record, row)), record_ref(addition->item));
}

void edit_append(Document *document, RecordId id, const char *key, void *item)
{
    edit_record(document, id, append, &(Addition){key, item});
    record_unref(item);
}

static uint64_t run_of(const GPtrArray *records, const Row *row, int axis)
{
    uint64_t run = hash_int(hash_text(0, row->key), axis);
    for (guint i = 0; i < records->len; i++)
        run = hash_word(run, ((const Record *)records->pdata[i])->id);
    return run;
}

static void begin_key(Document *document, const GPtrArray *records, const Row *row, int axis)
{
    g_autofree char *name = g_strdup_printf(_("Change %s"), _(row->label));
    document_begin_run(document, name, row_has_records(row) ? 0 : run_of(records, row, axis));
}

GPtrArray *edit_begin_key(Document *document, const GPtrArray *records, const GPtrArray *heirs,
                          const Row *row, int axis)
{
    GPtrArray *own = record_list_new(heirs ? NULL : records);
    GameRecord *game =
        heirs ? motions_override(document_game(document), heirs, records, own) : NULL;
    begin_key(document, own, row, axis);
    if (game)
        document_write(document, game);
    return own;
}

static void edit_key(Document *document, const GPtrArray *records, Change change, KeyEdit edit)
{
    g_autoptr(IdSet) ids = ids_of(records);
    edit.document = document;
    begin_key(document, records, edit.row, edit.axis);
    document_write(document, tree_change(document_game(document), ids, change, &edit));
    document_commit(document);
}

/* A start that counted from the level's beginning would be a long pause after another wave. */
static void begin_waiting(Record *record, const KeyEdit *edit)
{
    if (edit->row == table_row(&wave_table, "after") && !((WaveRecord *)record)->after &&
        *(const char *const *)edit->value)
        record_reset(record, table_row(&wave_table, "start"));
}

static void set_value(void *record, void *data)
{
    const KeyEdit *edit = data;
    begin_waiting(record, edit);
    value_set(record, edit->row, edit->value);
}

void edit_value(Document *document, const GPtrArray *records, const Row *row, const void *value)
{
    edit_key(document, records, set_value, (KeyEdit){.row = row, .value = value});
}

/* A hit shape is a circle or a box, never both. */
static void drop_rival(Record *record, const Row *row)
{
    if (record->table != &type_table)
        return;
    const Row *radius = table_row(&type_table, "radius");
    const Row *size = table_row(&type_table, "size");
    if (row == radius || row == size)
        record_reset(record, row == radius ? size : radius);
}

/* A first volley of several would otherwise fly as one shot. */
static void fan_out(Record *record, const KeyEdit *edit)
{
    enum { FIRST_SPREAD = 15 };
    if (edit->row != table_row(&weapon_table, "count") || edit->number < 2)
        return;
    Weapon *weapon = &((WeaponRecord *)record)->values;
    if (weapon->count == 1 && weapon->spread == 0 && weapon->jitter == 0)
        weapon->spread = FIRST_SPREAD;
}

static void set_number(void *record, void *data)
{
    const KeyEdit *edit = data;
    fan_out(record, edit);
    value_set_number(record, edit->row, edit->axis, edit->number);
    drop_rival(record, edit->row);
}

void edit_number(Document *document, const GPtrArray *records, const Row *row, int axis,
                 double number)
{
    edit_key(document, records, set_number, (KeyEdit){.row = row, .axis = axis, .number = number});
}

static void step_number(void *record, void *data)
{
    KeyEdit edit = *(KeyEdit *)data;
    if (!value_is_absent(record, edit.row))
        edit.number = number_add(value_number(record, edit.row, edit.axis), edit.number);
    set_number(record, &edit);
}

void edit_step(Document *document, const GPtrArray *records, const Row *row, int axis, double by)
{
    edit_key(document, records, step_number, (KeyEdit){.row = row, .axis = axis, .number = by});
}

static void reset(void *record, void *data)
{
    record_reset(record, ((KeyEdit *)data)->row);
}

void edit_reset(Document *document, const GPtrArray *records, const Row *row)
{
    edit_key(document, records, reset, (KeyEdit){.row = row, .axis = RESET_AXIS});
}

static bool is_fired_by_side(const GameRecord *game, const TypeRecord *shot, bool friendly)
{
    for (guint i = 0; i < game->types->len; i++) {
        const TypeRecord *type = game->types->pdata[i];
        if (type->values.role == ROLE_SHOT || role_is_friendly(type->values.role) != friendly)
            continue;
        for (guint j = 0; j < type->weapons->len; j++)
            if (g_str_equal(((const WeaponRecord *)type->weapons->pdata[j])->fires,
                            shot->record.name))
                return true;
    }
    return false;
}

/* A weapon wants a shot, and best one that its side fires already. All else wants an enemy. */
static int fitness(const GameRecord *game, const Record *owner, const Record *record,
                   const TypeRecord *type)
{
    bool weapon = record->table == &weapon_table;
    if (type->record.id == owner->id || type->values.role != (weapon ? ROLE_SHOT : ROLE_ENEMY))
        return 0;
    return 1 +
           (weapon && is_fired_by_side(game, type,
                                       role_is_friendly(((const TypeRecord *)owner)->values.role)));
}

/* The first of the fittest things that the reference could name. */
static const char *first_name(const Document *document, const Record *owner, const Record *record,
                              const Row *row)
{
    enum { FITTEST = 2 };
    const GameRecord *game = document_game(document);
    g_autoptr(GPtrArray) candidates =
        reference_candidates(game, document_level(document), row->target);
    for (int wanted = FITTEST; row->target == TARGET_TYPE && wanted > 0; wanted--)
        for (guint i = 0; i < candidates->len; i++)
            if (fitness(game, owner, record, candidates->pdata[i]) == wanted)
                return ((const Record *)candidates->pdata[i])->name;
    return candidates->len > 0 ? ((const Record *)candidates->pdata[0])->name : _("unnamed");
}

static void fill_required(const Document *document, const Record *owner, Record *record,
                          const Row *row)
{
    static const Vec triangle[] = {{0, -10}, {8, 8}, {-8, 8}};
    if (row->target == TARGET_IMAGE_FILE) {
        record_set_text(record_member(record, row), _("choose an image"));
    } else if (row->kind == ROW_TEXT) {
        record_set_text(record_member(record, row), first_name(document, owner, record, row));
    } else if (row->kind == ROW_POINTS) {
        g_autoptr(GArray) points = g_array_new(FALSE, FALSE, sizeof(Vec));
        g_array_append_vals(points, triangle, G_N_ELEMENTS(triangle));
        value_set(record, row, &points);
    } else if (row->kind == ROW_NUMBER || row->kind == ROW_WHOLE || row->kind == ROW_VEC) {
        double number = value_number(record, row, 0);
        if (!(number >= row->min && number <= row->max))
            value_set_number(record, row, 0, 1);
    }
}

static bool is_in_range(const Record *old, const Row *twin, const Row *row)
{
    if (row->kind != ROW_NUMBER && row->kind != ROW_WHOLE)
        return twin->min >= row->min && twin->max <= row->max;
    double number = value_number(old, twin, 0);
    return number >= row->min && number <= row->max;
}

static void carry_over(Record *record, const Row *row, const Record *old)
{
    const Row *twin = old ? table_row(old->table, row->key) : NULL;
    if (twin && twin->kind == row->kind && !row_has_records(row) && !record_is_default(old, twin) &&
        is_in_range(old, twin, row))
        value_set(record, row, record_member(old, twin));
}

/* By the format's defaults most motions stand still, which shows nothing of what they are. */
static void set_going(MotionRecord *motion)
{
    static const struct {
        const char *kind, *key; /* with no kind, it holds for all that have the key */
        double number;
    } starts[] = {
        {NULL, "speed", 100},    {"march", "drop", 20},   {"swarm", "sway", 40},
        {"wander", "turn", 120}, {"orbit", "radius", 60}, {"orbit", "turn", 90},
        {"drift", "accel", 500}, {"drift", "drag", 1},    {"thrust", "accel", 500},
        {"thrust", "drag", 1},   {"thrust", "turn", 240}, {"twin_stick", "turn", 240},
    };
    const Table *table = motion->record.table;
    for (size_t i = 0; i < G_N_ELEMENTS(starts); i++) {
        const Row *row = table_row(table, starts[i].key);
        if (row && (!starts[i].kind || g_str_equal(starts[i].kind, table->name)))
            value_set_number(motion, row, 0, starts[i].number);
    }
    if (table->tag == MOTION_SINE)
        motion->vx->values = (Sine){.amplitude = 100, .period = 2, .phase = 90};
}

/* Other records whose defaults would do nothing, or hide their owner. */
static void set_off(Record *child, const Record *owner)
{
    enum { PART_GAP = 12 };
    if (child->table == table_row(&level_table, "endless")->table) {
        value_set_key(child, "count", 0, 1.2);
        value_set_key(child, "speed", 0, 1.1);
        value_set_key(child, "fire", 0, 1.1);
    } else if (child->table == table_row(&type_table, "parts")->table) {
        const ActorType *type = &((const TypeRecord *)owner)->values;
        value_set_key(child, "at", 0,
                      round(isnan(type->size.x) ? type->radius : type->size.x / 2) + PART_GAP);
    }
}

static Record *new_child(const Document *document, const Record *owner, const Table *table,
                         const Record *old)
{
    Record *child = record_new(table);
    if (table->choice == &motion_table)
        set_going((MotionRecord *)child);
    set_off(child, owner);
    /* A death sprite is most often further on in its look's own sheet. */
    if (owner->table == &look_table && table_row(child->table, "image"))
        old = owner;
    EACH_ROW (row, child->table) {
        if (row->flags & ROW_REQUIRED)
            fill_required(document, owner, child, row);
        carry_over(child, row, old);
    }
    return child;
}

static void set_child(void *record, void *data)
{
    const KeyEdit *edit = data;
    Record **member = record_member(record, edit->row);
    Record *old = *member;
    if (old && old->table == edit->value)
        return;
    *member = new_child(edit->document, record, edit->value, old);
    record_unref(old);
}

static void add_child(void *record, void *data)
{
    const KeyEdit *edit = data;
    GPtrArray *list = tree_own_list(record_member(record, edit->row));
    if (list->len >= edit->row->max)
        return;
    Record *child = new_child(edit->document, record, edit->value, NULL);
    if (edit->row->kind == ROW_MAP) {
        g_autoptr(Namer) namer = namer_new(list);
        record_set_text(&child->name, namer_take(namer, _(child->table->label)));
    }
    g_ptr_array_add(list, child);
}

void edit_child(Document *document, const GPtrArray *records, const Row *row, const Table *table)
{
    edit_key(document, records, row_is_list(row) ? add_child : set_child,
             (KeyEdit){.row = row, .value = table});
}

static void move_item(void *record, void *data)
{
    const KeyEdit *edit = data;
    GPtrArray *list = tree_own_list(record_member(record, edit->row));
    int to = edit->index + (int)edit->number;
    if (MIN(edit->index, to) >= 0 && MAX(edit->index, to) < (int)list->len)
        g_ptr_array_insert(list, to, g_ptr_array_steal_index(list, (guint)edit->index));
}

void edit_move_item(Document *document, const GPtrArray *records, const Row *row, int index, int by)
{
    edit_key(document, records, move_item, (KeyEdit){.row = row, .index = index, .number = by});
}

static void copy_item(void *record, void *data)
{
    const KeyEdit *edit = data;
    GPtrArray *list = tree_own_list(record_member(record, edit->row));
    if (edit->index >= (int)list->len || list->len >= edit->row->max)
        return;
    Record *copy = record_duplicate(list->pdata[edit->index]);
    if (edit->row->kind == ROW_MAP) {
        g_autoptr(Namer) namer = namer_new(list);
        record_set_text(&copy->name, namer_take(namer, copy->name));
    }
    g_ptr_array_insert(list, edit->index + 1, copy);
}

void edit_copy_item(Document *document, const GPtrArray *records, const Row *row, int index)
{
    edit_key(document, records, copy_item, (KeyEdit){.row = row, .index = index});
}

static void remove_item(void *record, void *data)
{
    const KeyEdit *edit = data;
    GPtrArray *list = tree_own_list(record_member(record, edit->row));
    if (edit->index < (int)list->len && list->len > edit->row->min)
        g_ptr_array_remove_index(list, (guint)edit->index);
}

void edit_remove_item(Document *document, const GPtrArray *records, const Row *row, int index)
{
    edit_key(document, records, remove_item, (KeyEdit){.row = row, .index = index});
}

typedef struct {
    const GameRecord *game;
    const Record *record;
    const char *name;
} Renaming;

/* Whether the record's name leads to that record when it is looked up from the level. */
static bool leads_to(const Renaming *renaming, const LevelRecord *level)
{
    const Record *record = renaming->record;
    const Record *found =
        reference_follow(renaming->game, level, reference_target(record), record->name);
    return found && found->id == record->id;
}

/* Types are shared, so they keep a name that means another path in another level. */
static bool types_follow(const Renaming *renaming)
{
    const Record *record = renaming->record;
    const GPtrArray *levels = renaming->game->levels;
    for (guint i = 0; i < levels->len && !leads_to(renaming, NULL); i++)
        if (!leads_to(renaming, levels->pdata[i]) &&
            reference_follow(renaming->game, levels->pdata[i], reference_target(record),
                             record->name))
            return false;
    return true;
}

static const void *follow_name(const Record *record, void *data)
{
    const Renaming *renaming = data;
    const Record *renamed = renaming->record;
    bool follows = record->table == &level_table
                       ? leads_to(renaming, (const LevelRecord *)record)
                       : (record->table == &type_table || record->table == &rules_table) &&
                             types_follow(renaming);
    if (!follows)
        return record;
    Record *new =
        references_replace(record, reference_target(renamed), renamed->name, renaming->name);
    if (new == record)
        record_unref(new);
    return new;
}

/* In the open level, or in any other from which the record can be named. */
static bool is_taken(const Renaming *renaming, const LevelRecord *open)
{
    const GPtrArray *levels = renaming->game->levels;
    for (guint i = 0; i < levels->len; i++) {
        const LevelRecord *level = levels->pdata[i];
        const Record *holder = reference_follow(renaming->game, level,
                                                reference_target(renaming->record), renaming->name);
        if (holder && holder->id != renaming->record->id &&
            (level == open || leads_to(renaming, level)))
            return true;
    }
    return false;
}

static void set_name(void *record, void *name)
{
    record_set_text(&((Record *)record)->name, name);
}

bool edit_rename(Document *document, const Record *record, const char *name, GError **error)
{
    const GameRecord *game = document_game(document);
    Renaming renaming = {game, record, name};
    if (!name || !*name) {
        g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA, _("It needs a name"));
        return false;
    }
    if (is_taken(&renaming, document_level(document))) {
        g_set_error(error, G_IO_ERROR, G_IO_ERROR_EXISTS, _("The name “%s” is taken"), name);
        return false;
    }
    RecordId id = record->id;
    document_begin(document, _("Rename"));
    document_write(document, tree_rewrite(game, follow_name, &renaming));
    edit_record(document, id, set_name, (void *)name);
    document_commit(document);
    return true;
}
