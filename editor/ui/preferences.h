/* What the editor remembers between runs about how it is laid out. None of it is a user's work, so
 * trouble with the file is passed over in silence. */
#pragma once

int preference_get(const char *key, int otherwise);
void preference_set(const char *key, int value);
