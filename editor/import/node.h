/* Tiled's files as trees in the shape of its JSON, whichever way they were saved. */
#pragma once

#include "report.h"
#include "scan.h"

/* A map, a tileset or a template, in JSON or XML. NULL with an error. */
json_object *node_read(GBytes *bytes, Problems *problems);

/* From XML, every value is text, and so is the list of a polygon's points. */
json_object *node_read_xml(const char *text, size_t size, Problems *problems);

/* These take any tree, or NULL, and give NULL or "" for a member that is not there. */

static inline json_object *member(json_object *node, const char *key)
{
    json_object *value = NULL;
    json_object_object_get_ex(node, key, &value);
    return value;
}

/* Of a single value; a list or an object has none. */
static inline const char *text_of(json_object *value)
{
    bool single = value && !json_object_is_type(value, json_type_object) &&
                  !json_object_is_type(value, json_type_array);
    return single ? json_object_get_string(value) : "";
}

static inline const char *member_text(json_object *node, const char *key)
{
    return text_of(member(node, key));
}

/* The length of a list, and 0 for anything else. */
static inline size_t length_of(json_object *list)
{
    return json_object_is_type(list, json_type_array) ? json_object_array_length(list) : 0;
}

/* Under the key of Tiled 1.9, or that of the versions before and after. */
static inline const char *class_of(json_object *node)
{
    return *member_text(node, "class") ? member_text(node, "class") : member_text(node, "type");
}

static inline bool is_false(json_object *value)
{
    return g_str_equal(text_of(value), "false") || g_str_equal(text_of(value), "0");
}

static inline bool node_is_map(json_object *root)
{
    return g_str_equal(member_text(root, "type"), "map") ||
           (member(root, "layers") && member(root, "tilewidth"));
}

/* A node of the map, with the words that name it in a message. */
typedef struct {
    json_object *node;
    const char *label;
    Report *report;
} Labelled;

/* `fallback` if it is not there. If it is no number, the import fails. */
double node_number(Labelled at, const char *key, double fallback);

/* NULL if it is not there. If it is no list, the import fails. */
json_object *node_list(Labelled at, const char *key);
