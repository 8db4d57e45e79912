#include "read.h"

#include "files.h"
#include "json-text.h"
#include "records.h"
#include "scan.h"
#include "suggest.h"

#include <glib/gi18n.h>

/* The way down to the value in hand. It is spelled out only when something is wrong. */
typedef struct Place {
    const struct Place *parent;
    const char *key; /* or NULL for an item of a list */
    size_t index;
    Problems *problems;
    Pieces *pieces;    /* or NULL if the tree is whole */
    GHashTable *names; /* the references read so far, which records share; or NULL */
} Place;

static Record *read_record(const Place *place, json_object *json, const Table *table);

static Place at_key(const Place *place, const char *key)
{
    return (Place){place, key, 0, place->problems, place->pieces, place->names};
}

static Place at_index(const Place *place, size_t index)
{
    return (Place){place, NULL, index, place->problems, place->pieces, place->names};
}

static GString *spell(const Place *place)
{
    if (!place->parent)
        return g_string_new(NULL);
    GString *pointer = spell(place->parent);
    if (place->key)
        json_append_step(pointer, place->key);
    else
        g_string_append_printf(pointer, "/%zu", place->index);
    return pointer;
}

/* Takes the message. */
static bool refuse(const Place *place, const char *code, char *message)
{
    problems_add(
        place->problems,
        (Problem){SEVERITY_ERROR, code, g_string_free(spell(place), FALSE), .message = message});
    return false;
}

static bool refuse_kind(const Place *place, json_object *json, const char *wanted)
{
    const char *found = json_object_to_json_string_ext(json, JSON_C_TO_STRING_PLAIN |
                                                                 JSON_C_TO_STRING_NOSLASHESCAPE);
    g_autofree char *shown = g_utf8_make_valid(found, (gssize)strnlen(found, 60));
    return refuse(place, "value",
                  g_strdup_printf(_("expected %s, but found %s%s"), wanted, shown,
                                  strlen(found) > 60 ? "…" : ""));
}

static const char *text_of(json_object *json)
{
    return json_object_is_type(json, json_type_string) ? json_object_get_string(json) : NULL;
}

/* The text without spaces around it, or an empty one if the value is no text. Free it. */
static char *word_of(json_object *json)
{
    return g_strstrip(g_strdup(text_of(json) ? text_of(json) : ""));
}

static bool read_number(const Place *place, json_object *json, double min, double max,
                        double *number)
{
    if (!scan_number(json, number))
        return refuse_kind(place, json, _("a number"));
    *number += 0; /* -0 is saved as 0, so it must play as 0 */
    if (*number >= min && *number <= max)
        return true;
    g_autoptr(GString) low = g_string_new(NULL);
    g_autoptr(GString) high = g_string_new(NULL);
    json_append_number(low, min);
    json_append_number(high, max);
    return refuse(place, "range",
                  g_strdup_printf(_("%.40s is out of range; the limits are %s and %s"),
                                  json_object_get_string(json), low->str, high->str));
}

static void read_whole(const Place *place, json_object *json, const Row *row, int *whole)
{
    double number = 0;
    if (!read_number(place, json, row->min, row->max, &number))
        return;
    *whole = (int)number;
    if (*whole != number)
        refuse_kind(place, json, _("a whole number"));
}

static void read_bool(const Place *place, json_object *json, bool *flag)
{
    if (json_object_is_type(json, json_type_boolean)) {
        *flag = json_object_get_boolean(json);
        return;
    }
    g_autofree char *word = word_of(json);
    *flag = g_ascii_strcasecmp(word, "true") == 0;
    if (!*flag && g_ascii_strcasecmp(word, "false") != 0)
        refuse_kind(place, json, _("true or false"));
}

/* Which of `count` words the value is, or NONE. */
static int read_choice(const Place *place, json_object *json, const char *const *words, int count)
{
    g_autofree char *word = word_of(json);
    Suggestion suggestion = {.typed = word};
    for (int i = 0; i < count; i++) {
        if (g_ascii_strcasecmp(word, words[i]) == 0)
            return i;
    }
    g_autoptr(GString) known = g_string_new(NULL);
    for (int i = 0; i < count; i++) {
        suggestion_offer(&suggestion, words[i]);
        g_string_append_printf(known, "%s\"%s\"", i > 0 ? ", " : "", words[i]);
    }
    g_autofree char *wanted = g_strdup_printf(_("one of %s"), known->str);
    if (suggestion.nearest)
        refuse(place, "value",
               suggestion_append(&suggestion,
                                 g_strdup_printf(_("\"%s\" is not known here"), suggestion.typed)));
    else
        refuse_kind(place, json, wanted);
    return NONE;
}

enum { MOST_WORDS = 32 };

static int read_word(const Place *place, json_object *json, const Row *row)
{
    const char *words[MOST_WORDS];
    int count = 0;
    for (; row->words[count].word; count++)
        words[count] = row->words[count].word;
    return read_choice(place, json, words, count);
}

static Color read_color(const Place *place, json_object *json)
{
    g_autofree char *text = word_of(json);
    size_t digits = *text == '#' ? strspn(text + 1, "0123456789abcdefABCDEF") : 0;
    if ((digits != 6 && digits != 8) || text[1 + digits]) {
        refuse_kind(place, json, _("a colour, \"#rrggbb\" or \"#rrggbbaa\""));
        return COLOR_UNSET;
    }
    Color color = g_ascii_strtoll(text + 1, NULL, 16);
    return digits == 6 ? color << 8 | 0xff : color;
}

static Vec read_vec(const Place *place, json_object *json, double min, double max)
{
    double axes[2] = {0, 0};
    if (!json_object_is_type(json, json_type_array) || json_object_array_length(json) != 2) {
        refuse_kind(place, json, _("two numbers, [x, y]"));
        return vec(0, 0);
    }
    for (size_t i = 0; i < 2; i++) {
        Place axis = at_index(place, i);
        read_number(&axis, json_object_array_get_idx(json, i), min, max, &axes[i]);
    }
    return vec(axes[0], axes[1]);
}

static void read_text(const Place *place, json_object *json, const Row *row, GRefString **text)
{
    if (!text_of(json)) {
        refuse_kind(place, json, _("text in quotes"));
        return;
    }
    bool shared = place->names && row->target == TARGET_TYPE;
    GRefString *known = shared ? g_hash_table_lookup(place->names, text_of(json)) : NULL;
    record_set_text(text, known ? NULL : text_of(json));
    if (known)
        *text = g_ref_string_acquire(known);
    else if (shared)
        g_hash_table_add(place->names, g_ref_string_acquire(*text));
}

static bool has_fitting_length(const Place *place, const Row *row, int length)
{
    if (length < row->min)
        return refuse(
            place, "range",
            g_strdup_printf(_("it needs at least %d, but has %d"), (int)row->min, length));
    return row->kind == ROW_WORDS || length <= row->max ||
           refuse(place, "limit",
                  g_strdup_printf(_("it has %d, which is past the limit of %d"), length,
                                  (int)row->max));
}

static Record *read_listed(const Place *place, json_object *json, const Table *table)
{
    if (json || !place->pieces)
        return read_record(place, json, table);
    Place within = *place;
    within.pieces = NULL;
    return read_record(&within, pieces_next(place->pieces), table);
}

static void read_item(const Place *place, json_object *json, const Row *row, void *member)
{
    if (row->kind == ROW_LIST) {
        g_ptr_array_add(*(GPtrArray **)member, read_listed(place, json, row->table));
    } else if (row->kind == ROW_POINTS) {
        Vec point = read_vec(place, json, -MOST_COORDINATE, MOST_COORDINATE);
        g_array_append_val(*(GArray **)member, point);
    } else if (row->kind == ROW_COLORS) {
        Color color = read_color(place, json);
        g_array_append_val(*(GArray **)member, color);
    } else {
        int word = read_word(place, json, row);
        *(unsigned *)member |= word == NONE ? 0 : 1U << word;
    }
}

static void read_array(const Place *place, json_object *json, const Row *row, void *member)
{
    if (!json_object_is_type(json, json_type_array)) {
        refuse_kind(place, json, _("a list, [...]"));
        return;
    }
    size_t length = json_object_array_length(json);
    if (!has_fitting_length(place, row, (int)length))
        return;
    for (size_t i = 0; i < length && place->problems->errors < MOST_PROBLEMS; i++) {
        Place item = at_index(place, i);
        read_item(&item, json_object_array_get_idx(json, i), row, member);
    }
}

static bool is_object(const Place *place, json_object *json)
{
    return json_object_is_type(json, json_type_object) ||
           refuse_kind(place, json, _("an object, {...}"));
}

static void read_map(const Place *place, json_object *json, const Row *row, GPtrArray *list)
{
    if (!is_object(place, json) || !has_fitting_length(place, row, json_object_object_length(json)))
        return;
    json_object_iter entry;
    json_object_object_foreachC (json, entry) {
        Place item = at_key(place, entry.key);
        if (!*entry.key)
            refuse(&item, "value", g_strdup(_("a name cannot be empty")));
        Record *record = read_record(&item, entry.val, row->table);
        record_set_text(&record->name, entry.key);
        g_ptr_array_add(list, record);
    }
}

static void read_member(const Place *place, json_object *json, const Row *row, void *member)
{
    switch (row->kind) {
    case ROW_NUMBER:
        read_number(place, json, row->min, row->max, member);
        break;
    case ROW_WHOLE:
        read_whole(place, json, row, member);
        break;
    case ROW_BOOL:
        read_bool(place, json, member);
        break;
    case ROW_WORD:
        *(int *)member = read_word(place, json, row);
        break;
    case ROW_COLOR:
        *(Color *)member = read_color(place, json);
        break;
    case ROW_VEC:
        *(Vec *)member = read_vec(place, json, row->min, row->max);
        break;
    case ROW_TEXT:
        read_text(place, json, row, member);
        break;
    case ROW_RECORD:
        record_unref(*(Record **)member);
        *(Record **)member = read_record(place, json, row->table);
        break;
    case ROW_MAP:
        read_map(place, json, row, *(GPtrArray **)member);
        break;
    case ROW_WORDS:
    case ROW_COLORS:
    case ROW_POINTS:
    case ROW_LIST:
        read_array(place, json, row, member);
        break;
    }
}

/* Finds a key of the format in any letter case. */
static bool find_key(json_object *json, const char *key, json_object_iter *entry)
{
    json_object_object_foreachC (json, (*entry)) {
        if (g_ascii_strcasecmp(entry->key, key) == 0)
            return true;
    }
    return false;
}

/* NULL if its kind is unknown. */
static const Table *read_variant(const Place *place, json_object *json, const Table *choice)
{
    json_object_iter entry;
    if (!find_key(json, "kind", &entry))
        return choice->variants[0];
    const char *kinds[MOST_WORDS];
    int count = 0;
    for (; choice->variants[count]; count++)
        kinds[count] = choice->variants[count]->name;
    Place kind = at_key(place, entry.key);
    int chosen = read_choice(&kind, entry.val, kinds, count);
    return chosen == NONE ? NULL : choice->variants[chosen];
}

static void refuse_key(const Place *place, const Table *table)
{
    if (problems_overflow(place->problems, SEVERITY_ERROR))
        return;
    Suggestion suggestion = {.typed = place->key};
    suggestion_offer(&suggestion, table->choice ? "kind" : NULL);
    EACH_ROW (row, table)
        suggestion_offer(&suggestion, row->key);
    char *message = table->choice ? g_strdup_printf(_("the kind \"%s\" has no key \"%s\""),
                                                    table->name, place->key)
                                  : g_strdup_printf(_("there is no key \"%s\" here"), place->key);
    refuse(place, "unknown-key", suggestion_append(&suggestion, message));
}

static void read_keys(const Place *place, json_object *json, Record *record)
{
    const Table *table = record->table;
    uint64_t given = 0; /* a bit for each row, and then one for the kind */
    json_object_iter entry;
    json_object_object_foreachC (json, entry) {
        Place member = at_key(place, entry.key);
        const Row *row = table_row(table, entry.key);
        uint64_t bit = UINT64_C(1) << (row ? row - table->rows : table->row_count);
        if (!row && !(table->choice && g_ascii_strcasecmp(entry.key, "kind") == 0)) {
            refuse_key(&member, table);
            continue;
        }
        if (given & bit)
            refuse(&member, "duplicate",
                   g_strdup_printf(_("the key \"%s\" is given twice"), row ? row->key : "kind"));
        else if (row)
            read_member(&member, entry.val, row, record_member(record, row));
        given |= bit;
    }
    EACH_ROW (row, table) {
        if (row->flags & ROW_REQUIRED && !(given >> (row - table->rows) & 1))
            refuse(place, "missing", g_strdup_printf(_("the key \"%s\" is missing"), row->key));
    }
}

/* Always gives a record, so that reading can go on and find the other faults. */
static Record *read_record(const Place *place, json_object *json, const Table *table)
{
    if (!is_object(place, json))
        return record_new(table);
    const Table *chosen = table->variants ? read_variant(place, json, table) : table;
    Record *record = record_new(chosen ? chosen : table);
    if (chosen)
        read_keys(place, json, record);
    return record;
}

static bool is_newer(const Place *root, json_object *json, const Table *table)
{
    const Row *row = table_row(table, "sortie");
    json_object_iter entry;
    double version = 0;
    if (!row || !json_object_is_type(json, json_type_object) || !find_key(json, row->key, &entry) ||
        !scan_number(entry.val, &version) || version <= row->max)
        return false;
    Place place = at_key(root, entry.key);
    refuse(&place, "newer",
           g_strdup_printf(_("the file is from a newer version of Sortie: it has format %.20s, and "
                             "this one reads up to %d"),
                           json_object_get_string(entry.val), (int)row->max));
    return true;
}

static Record *read_tree(const Place *root, json_object *json, const Table *table)
{
    int errors = root->problems->errors;
    if (!json || is_newer(root, json, table))
        return NULL;
    g_autoptr(GHashTable) names =
        g_hash_table_new_full(g_str_hash, g_str_equal, (GDestroyNotify)g_ref_string_release, NULL);
    Place place = *root;
    place.names = names;
    g_autoptr(Record) record = read_record(&place, json, table);
    return root->problems->errors == errors ? g_steal_pointer(&record) : NULL;
}

/* The format has no null, so one that is not a piece's, or a piece out of place, is a fault. */
static Record *read_in_pieces(const Table *table, const char *text, size_t size)
{
    g_autoptr(Problems) unheard = problems_new();
    g_autoptr(Pieces) pieces = NULL;
    g_autoptr(json_object) json = scan_json_in_pieces(text, size, &pieces);
    return read_tree(&(Place){.problems = unheard, .pieces = pieces}, json, table);
}

void *record_read(const Table *table, const char *text, size_t size, Problems *problems)
{
    Record *record = read_in_pieces(table, text, size);
    if (record)
        return record;
    /* Only the whole tree can show what is wrong, and where. */
    g_autoptr(json_object) json = scan_json(text, size, problems);
    return read_tree(&(Place){.problems = problems}, json, table);
}

bool record_read_key(void *record, const Row *row, json_object *json, Problems *problems)
{
    int errors = problems->errors;
    read_member(&(Place){.problems = problems}, json, row, record_member(record, row));
    return problems->errors == errors;
}

GBytes *record_load_bytes(const char *path, Problems *problems)
{
    g_autoptr(GError) error = NULL;
    GBytes *bytes = file_read(path, &error);
    if (!bytes)
        refuse(&(Place){.problems = problems}, "unreadable", g_strdup(error->message));
    return bytes;
}

void *record_load(const Table *table, const char *path, Problems *problems)
{
    g_autoptr(GBytes) bytes = record_load_bytes(path, problems);
    if (!bytes)
        return NULL;
    gsize size = 0;
    const char *text = g_bytes_get_data(bytes, &size);
    return record_read(table, text, size, problems);
}
