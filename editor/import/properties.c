#include "properties.h"

#include "read.h"
#include "records.h"

#include <glib/gi18n.h>

enum { PROPERTY_BYTES = 16 }; /* charged for each, so that empty ones are not free */

static bool is_text(json_object *value)
{
    return json_object_is_type(value, json_type_string);
}

/* Without quotes, since XML does not tell a number from text. */
static void append_value(GString *out, json_object *value)
{
    const char *separator = "";
    if (json_object_is_type(value, json_type_object)) {
        json_object_iter entry;
        g_string_append_c(out, '{');
        json_object_object_foreachC (value, entry) {
            g_string_append_printf(out, "%s%s: ", separator, entry.key);
            append_value(out, entry.val);
            separator = ", ";
        }
        g_string_append_c(out, '}');
    } else if (json_object_is_type(value, json_type_array)) {
        g_string_append_c(out, '[');
        for (size_t i = 0; i < length_of(value); i++, separator = ", ") {
            json_object *item = json_object_array_get_idx(value, i);
            append_value(g_string_append(out, separator),
                         member(item, "value") ? member(item, "value") : item);
        }
        g_string_append_c(out, ']');
    } else if (value) {
        g_string_append(out, json_object_get_string(value));
    }
}

void property_describe(GString *out, const Property *property)
{
    g_string_append(out, out->len > 0 ? "\n" : "");
    if (g_ascii_strcasecmp(property->name, "note") != 0)
        g_string_append(g_string_append(out, property->name), ": ");
    append_value(out, property->value);
}

static void add(GArray **properties, Property property, Report *report)
{
    size_t size = property.value ? strlen(json_object_get_string(property.value)) : 0;
    if (!report_spend(report, PROPERTY_BYTES + strlen(property.name) + size))
        return;
    if (!*properties)
        *properties = g_array_new(FALSE, FALSE, sizeof(Property));
    g_array_append_val(*properties, property);
}

static int compare_names(const void *one, const void *other)
{
    return strcmp(((const Property *)one)->name, ((const Property *)other)->name);
}

static void keep_last_of_each_name(GArray *properties)
{
    g_array_sort(properties, compare_names); /* which is stable */
    Property *items = (Property *)(void *)properties->data;
    guint kept = 0;
    for (guint i = 0; i < properties->len; i++) {
        if (i + 1 == properties->len || compare_names(&items[i], &items[i + 1]) != 0)
            items[kept++] = items[i];
    }
    g_array_set_size(properties, kept);
}

void properties_gather_from(GArray **properties, json_object *values, json_object *types,
                            Report *report)
{
    if (!values || report->failed)
        return;
    for (size_t i = 0; i < length_of(values) && !report->failed; i++) {
        json_object *item = json_object_array_get_idx(values, i);
        add(properties,
            (Property){member_text(item, "name"), member_text(item, "type"), member(item, "value")},
            report);
    }
    if (json_object_is_type(values, json_type_object)) {
        json_object_iter entry;
        json_object_object_foreachC (values, entry)
            add(properties, (Property){entry.key, member_text(types, entry.key), entry.val},
                report);
    }
    if (*properties)
        keep_last_of_each_name(*properties);
}

void properties_gather(GArray **properties, json_object *node, Report *report)
{
    properties_gather_from(properties, member(node, "properties"), member(node, "propertytypes"),
                           report);
}

const Property *properties_find(const GArray *properties, const char *name)
{
    const Property *found = NULL;
    EACH_PROPERTY (property, properties) {
        if (g_ascii_strcasecmp(property->name, name) == 0)
            found = property;
    }
    return found;
}

const char *property_text(const Property *property)
{
    return text_of(property ? property->value : NULL);
}

const Row *property_row(const Property *property, const Table *table)
{
    const Row *row = table_row(table, property->name);
    if (!row || row->flags & ROW_HIDDEN || row->offset == offsetof(Record, note))
        return NULL;
    /* Lists come from the map itself, and these two have their keys set one by one. */
    if (row->kind == ROW_RECORD)
        return row->table == &field_table || row->table == &rules_table ? NULL : row;
    return row->kind <= ROW_TEXT ? row : NULL;
}

const char *property_path(const Property *property, const Scope *scope)
{
    bool points = property && g_str_equal(property->type, "object");
    const char *text = property_text(property);
    if (points)
        return g_hash_table_lookup(scope->path_names, text);
    return g_hash_table_contains(scope->paths, text) ? text : NULL;
}

/* The value as a game's file would spell it. NULL with an error, or if it is null. */
static json_object *spell(const Property *property, const Row *row, const Scope *scope,
                          Problems *problems)
{
    const char *text = property_text(property);
    bool nested = row->kind == ROW_RECORD || row->kind == ROW_VEC;
    if (nested && (*text == '{' || *text == '['))
        return scan_json(text, strlen(text), problems);
    if (row->kind == ROW_RECORD && row->table->variants && is_text(property->value)) {
        json_object *choice = json_object_new_object();
        json_object_object_add(choice, "kind", json_object_new_string(text));
        return choice;
    }
    if (g_str_equal(property->type, "color") && *text == '#' &&
        strlen(text) == strlen("#aarrggbb") && g_str_is_ascii(text)) {
        g_autofree char *color = g_strdup_printf("#%s%.2s", text + 3, text + 1);
        return json_object_new_string(color);
    }
    if (row->target == TARGET_PATH && property_path(property, scope))
        return json_object_new_string(property_path(property, scope));
    return *text ? json_object_new_string(text) : json_object_get(property->value);
}

typedef struct {
    const Scope *scope;
    const char *unknown;
} Search;

static void check_name(const void *record, const Row *row, Search *search)
{
    const Scope *scope = search->scope;
    const char *name = row->target ? *(const char **)record_member(record, row) : NULL;
    GHashTable *known = row->target == TARGET_TYPE   ? scope->types
                        : row->target == TARGET_PATH ? scope->paths
                        : row->target == TARGET_WAVE ? scope->waves
                                                     : NULL;
    if (name && !(known && g_hash_table_contains(known, name)))
        search->unknown = name;
}

static void check_names(const Record *record, void *search)
{
    EACH_ROW (row, record->table)
        check_name(record, row, search);
}

/* The first thing that is wrong with the value, or NULL. Free it. */
static char *try_value(json_object *value, const void *record, const Row *row, const Scope *scope,
                       Problems *problems)
{
    g_autoptr(Record) trial = record_copy(record);
    if (problems->errors > 0 || !record_read_key(trial, row, value, problems))
        return g_strdup(((const Problem *)problems->list->pdata[0])->message);
    Search search = {scope, NULL};
    check_name(trial, row, &search);
    if (record_child_count(trial, row) > 0)
        record_walk(record_child(trial, row, 0), check_names, &search);
    return search.unknown ? g_strdup_printf(_("the game has no \"%.80s\""), search.unknown) : NULL;
}

bool property_apply(const Property *property, void *record, const Row *row, const Scope *scope,
                    const char *label)
{
    g_autoptr(Problems) problems = problems_new();
    g_autoptr(json_object) value = spell(property, row, scope, problems);
    g_autofree char *fault = try_value(value, record, row, scope, problems);
    if (fault)
        report_add(scope->report, label, _("the property \"%s\" is kept only as a note (%.400s)"),
                   property->name, fault);
    return !fault && record_read_key(record, row, value, problems);
}
