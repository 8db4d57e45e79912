/* What a key means where it stands: whether it deserves a place in front, what its default comes
 * to, and how to explain it. `roles` has a bit for the role of each type concerned, or is 0. */
#pragma once

#include "records.h"

unsigned types_roles(const GPtrArray *types);

/* Whether an inspector shows the key at all. Other panels hold what it leaves out. */
bool key_is_inspected(const Row *row);

/* Whether the key has any effect, given the roles and the record's other keys. */
bool key_matters(const Record *record, const Row *row, unsigned roles);

/* Whether it matters, and is either common or just what such a record is about. */
bool key_is_prominent(const Record *record, const Row *row, unsigned roles);

/* The number, or the index of the word, that a default "by role" comes to. NAN if the key has no
 * such default, or the roles disagree. */
double key_by_role(const LevelRecord *level, const Row *row, unsigned roles);

/* Its help, range and default, as plain text. Free it. */
char *key_help(const Row *row);

/* A few words on the record, such as "3 × Spark", or else the keys that it sets. Free it. */
char *record_summary(const Record *record);

/* Whether a menu for the key should offer the record among the first, as a shot for a weapon. */
bool key_favours(const Row *row, const Record *record);
