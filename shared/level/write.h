/* Records to text, by their field tables. */
#pragma once

#include "record.h"

/* Appends the record in the saved layout, with no line break after it. */
void record_write(GString *out, const void *record);
