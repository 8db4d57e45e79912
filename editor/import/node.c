#include "node.h"

#include <glib/gi18n.h>

/* A template's numbers are read again for each use. */
enum { MOST_DIGITS = 400 };

json_object *node_read(GBytes *bytes, Problems *problems)
{
    size_t size = 0;
    const char *text = g_bytes_get_data(bytes, &size);
    scan_skip_mark(&text, &size);
    size_t first = 0;
    while (first < size && g_ascii_isspace(text[first]))
        first++;
    /* scan_json() gives the place of what is not UTF-8, before it looks for JSON. */
    bool xml = first < size && text[first] == '<' && g_utf8_validate_len(text, size, NULL);
    return xml ? node_read_xml(text, size, problems) : scan_json(text, size, problems);
}

double node_number(Labelled at, const char *key, double fallback)
{
    json_object *value = member(at.node, key);
    double number = 0;
    if (value && json_object_get_string_len(value) <= MOST_DIGITS && scan_number(value, &number))
        return number;
    if (json_object_object_get_ex(at.node, key, NULL))
        report_fail(at.report, "value", _("%s: \"%s\" must be a number, but is %.40s"), at.label,
                    key, json_object_to_json_string_ext(value, JSON_C_TO_STRING_NOSLASHESCAPE));
    return fallback;
}

json_object *node_list(Labelled at, const char *key)
{
    json_object *value = member(at.node, key);
    if (!value || json_object_is_type(value, json_type_array))
        return value;
    report_fail(at.report, "value", _("%s: \"%s\" must be a list"), at.label, key);
    return NULL;
}
