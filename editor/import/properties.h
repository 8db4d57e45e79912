/* The custom properties of a map, a layer or an object, and the keys that they set. */
#pragma once

#include "node.h"

/* It borrows from the map's trees. */
typedef struct {
    const char *name, *type;
    json_object *value; /* or NULL */
} Property;

/* Adds those of a node to an array of Property, which is made if it is NULL. They replace any of
 * the same names, and all end up in order of name. */
void properties_gather(GArray **properties, json_object *node, Report *report);

/* The same for the "properties" and "propertytypes" of a node. */
void properties_gather_from(GArray **properties, json_object *values, json_object *types,
                            Report *report);

/* NOLINTBEGIN(bugprone-macro-parentheses): a declaration */
#define EACH_PROPERTY(property, array)                                                             \
    for (const Property *property = (array) ? (const Property *)(void *)(array)->data : NULL;      \
         property && property < (const Property *)(void *)(array)->data + (array)->len;            \
         property++)
/* NOLINTEND(bugprone-macro-parentheses) */

/* The last of that name in any letter case, or NULL. */
const Property *properties_find(const GArray *properties, const char *name);

/* As text_of() its value. The property may be NULL. */
const char *property_text(const Property *property);

/* Adds a line "name: value". */
void property_describe(GString *out, const Property *property);

/* What a property may name. */
typedef struct {
    GHashTable *types, *paths, *waves; /* by name */
    GHashTable *path_names;            /* by the id of the object, as text */
    Report *report;
} Scope;

/* The key of that table that it would set, or NULL. */
const Row *property_row(const Property *property, const Table *table);

/* The name of the path that it names or points to, or NULL. */
const char *property_path(const Property *property, const Scope *scope);

/* Sets the key of an unshared record. If the value will not do, changes nothing and reports why. */
bool property_apply(const Property *property, void *record, const Row *row, const Scope *scope,
                    const char *label);
