/* The JSON Schema of a game. It describes the clean spelling, which is all that Sortie writes. */
#include "manual.h"

#include "json-text.h"

#include <json.h>

static json_object *add(json_object *object, const char *key, json_object *value)
{
    json_object_object_add(object, key, value);
    return value;
}

static json_object *add_object(json_object *object, const char *key)
{
    return add(object, key, json_object_new_object());
}

static void add_text(json_object *object, const char *key, const char *text)
{
    add(object, key, json_object_new_string(text));
}

static void add_number(json_object *object, const char *key, double number)
{
    g_autoptr(GString) text = g_string_new(NULL);
    json_append_number(text, number);
    add(object, key, json_object_new_double_s(number, text->str));
}

/* To the list at `key`, which it starts if need be. */
static json_object *append(json_object *object, const char *key, json_object *item)
{
    json_object *list = json_object_object_get(object, key);
    json_object_array_add(list ? list : add(object, key, json_object_new_array()), item);
    return item;
}

static void refer(json_object *schema, const Table *table)
{
    g_autofree char *anchor = manual_anchor(table);
    g_autofree char *pointer = g_strconcat("#/definitions/", anchor, NULL);
    add_text(schema, "$ref", pointer);
}

static void describe_number(json_object *schema, const char *type, double min, double max)
{
    add_text(schema, "type", type);
    add_number(schema, "minimum", min);
    add_number(schema, "maximum", max);
}

/* Gives the schema of its items, to fill. */
static json_object *describe_array(json_object *schema, double least, double most)
{
    add_text(schema, "type", "array");
    if (least > 0)
        add_number(schema, "minItems", least);
    if (isfinite(most))
        add_number(schema, "maxItems", most);
    return add_object(schema, "items");
}

static void describe_vec(json_object *schema, double min, double max)
{
    describe_number(describe_array(schema, 2, 2), "number", min, max);
}

static void describe_word(json_object *schema, const Word *words)
{
    for (; words->word; words++)
        append(schema, "enum", json_object_new_string(words->word));
}

static void describe_color(json_object *schema)
{
    add_text(schema, "type", "string");
    add_text(schema, "pattern", "^#[0-9a-fA-F]{6}([0-9a-fA-F]{2})?$");
}

static void describe_map(json_object *schema, const Row *row)
{
    add_text(schema, "type", "object");
    add_number(schema, "maxProperties", row->max);
    add_number(add_object(schema, "propertyNames"), "minLength", 1);
    refer(add_object(schema, "additionalProperties"), row->table);
}

static void describe_value(json_object *schema, const Row *row)
{
    switch (row->kind) {
    case ROW_NUMBER:
        describe_number(schema, "number", row->min, row->max);
        break;
    case ROW_WHOLE:
        describe_number(schema, "integer", row->min, row->max);
        break;
    case ROW_BOOL:
        add_text(schema, "type", "boolean");
        break;
    case ROW_WORD:
        describe_word(schema, row->words);
        break;
    case ROW_WORDS:
        describe_word(describe_array(schema, row->min, INFINITY), row->words);
        break;
    case ROW_COLOR:
        describe_color(schema);
        break;
    case ROW_VEC:
        describe_vec(schema, row->min, row->max);
        break;
    case ROW_TEXT:
        add_text(schema, "type", "string");
        break;
    case ROW_COLORS:
        describe_color(describe_array(schema, row->min, row->max));
        break;
    case ROW_POINTS:
        describe_vec(describe_array(schema, row->min, row->max), -MOST_COORDINATE, MOST_COORDINATE);
        break;
    case ROW_RECORD: /* whatever stood beside a "$ref" would be ignored */
        refer(append(schema, "allOf", json_object_new_object()), row->table);
        break;
    case ROW_LIST:
        refer(describe_array(schema, row->min, row->max), row->table);
        break;
    case ROW_MAP:
        describe_map(schema, row);
        break;
    }
}

static void describe_row(json_object *schema, const Row *row)
{
    g_autofree char *help =
        row->unit ? g_strdup_printf("%s (%s)", row->help, row->unit) : g_strdup(row->help);
    g_autofree char *initial = manual_default(row);
    add_text(schema, "description", help);
    describe_value(schema, row);
    if (initial)
        add(schema, "default", json_tokener_parse(initial));
}

static void describe_record(json_object *schema, const Table *table)
{
    json_object *properties = add_object(schema, "properties");
    if (table->choice)
        add_text(add_object(properties, "kind"), "const", table->name);
    EACH_ROW (row, table) {
        describe_row(add_object(properties, row->key), row);
        if (row->flags & ROW_REQUIRED)
            append(schema, "required", json_object_new_string(row->key));
    }
    add(schema, "additionalProperties", json_object_new_boolean(false));
}

/* Conditions, and not a "oneOf", so that a validator names the fault within the chosen kind. */
static void describe_choice(json_object *schema, const Table *choice)
{
    json_object *kind = add_object(add_object(schema, "properties"), "kind");
    add_text(kind, "default", choice->variants[0]->name);
    for (const Table *const *variant = choice->variants; *variant; variant++) {
        append(kind, "enum", json_object_new_string((*variant)->name));
        json_object *rule = append(schema, "allOf", json_object_new_object());
        json_object *condition = add_object(rule, "if");
        add_text(add_object(add_object(condition, "properties"), "kind"), "const",
                 (*variant)->name);
        if (variant != choice->variants)
            append(condition, "required", json_object_new_string("kind"));
        refer(add_object(rule, "then"), *variant);
    }
}

static void describe_table(json_object *schema, const Table *table)
{
    add_text(schema, "title", table->label);
    add_text(schema, "description", table->help);
    add_text(schema, "type", "object");
    if (table->variants)
        describe_choice(schema, table);
    else
        describe_record(schema, table);
}

GString *manual_schema(void)
{
    g_autoptr(GPtrArray) tables = manual_tables();
    json_object *root = json_object_new_object();
    add_text(root, "$schema", "http://json-schema.org/draft-07/schema#");
    add_text(root, "$comment", "Generated from the field tables by: " MANUAL_COMMAND);
    describe_table(root, tables->pdata[0]);
    json_object *definitions = add_object(root, "definitions");
    for (guint i = 1; i < tables->len; i++) {
        g_autofree char *anchor = manual_anchor(tables->pdata[i]);
        describe_table(add_object(definitions, anchor), tables->pdata[i]);
    }
    GString *text = g_string_new(json_object_to_json_string_ext(
        root, JSON_C_TO_STRING_PRETTY | JSON_C_TO_STRING_SPACED | JSON_C_TO_STRING_NOSLASHESCAPE));
    json_object_put(root);
    return g_string_append_c(text, '\n');
}
