/* JSON's scalars as text, the same in every locale. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* In the fewest digits that read back, with an exponent only below 1e-6. It must be finite. */
void json_append_number(GString *out, double number);

/* Quoted, with only what JSON forbids escaped. */
void json_append_text(GString *out, const char *text);

/* Adds "/step" to a JSON Pointer. */
void json_append_step(GString *pointer, const char *step);

/* Reads a finite decimal number that fills the text, but for spaces around it. */
bool json_parse_number(const char *text, double *number);
