/* A map as a game. */
#pragma once

#include "map.h"
#include "records.h"

/* It has not been checked, and is of no use if the map's report has failed. */
GameRecord *convert_map(const Map *map, const char *title, const char *type_property);

/* The rest is shared by convert.c and convert-spawns.c. */

typedef struct {
    const Map *map;
    Report *report;
    const char *type_property;
    GameRecord *game;
    LevelRecord *level;
    Scope scope;
    GHashTable *kinds; /* the types made so far, by their class and the properties that they take */
    GHashTable *firsts; /* the classes that have a type of their own name */
    const char *bolt;   /* the type that ships fire, once there is one */
} Conversion;

/* The name of the object's type, if it is the first of its class. */
const char *object_type_name(const MapObject *object, const char *type_property);

/* The property that gave it, or NULL. */
const Property *object_type_property(const MapObject *object, const char *type_property);

void convert_spawn(Conversion *conversion, const MapObject *object, Vec at);

/* Adds `wanted` to one of the scope's sets, or else "wanted 2" and so on. The set owns the result.
 * A second "lane 1" is never "lane 2", as in the editor: the map may use that name further on. */
const char *claim_name(GHashTable *names, const char *wanted);

/* Sets the key of the first of the records to have one of that name, or else adds the property to
 * the note. `records` ends with NULL. */
void convert_property(const Conversion *conversion, const Property *property, void *const *records,
                      GString *note, const char *label);

/* Takes the note. */
void set_note(void *record, GString *note);
