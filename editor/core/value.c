#include "value.h"

#include "records.h"

#include <glib/gi18n.h>
#include <locale.h>

static size_t plain_size(RowKind kind)
{
    switch (kind) {
    case ROW_NUMBER:
        return sizeof(double);
    case ROW_BOOL:
        return sizeof(bool);
    case ROW_COLOR:
        return sizeof(Color);
    case ROW_VEC:
        return sizeof(Vec);
    default:
        return sizeof(int);
    }
}

static bool is_array(const Row *row)
{
    return row->kind == ROW_COLORS || row->kind == ROW_POINTS;
}

static bool arrays_equal(GArray *a, GArray *b)
{
    size_t bytes = (size_t)a->len * g_array_get_element_size(a);
    return a == b || (a->len == b->len && (bytes == 0 || memcmp(a->data, b->data, bytes) == 0));
}

bool value_equal(const Row *row, const void *a, const void *b)
{
    if (row->kind == ROW_TEXT)
        return *(char *const *)a == *(char *const *)b ||
               g_strcmp0(*(char *const *)a, *(char *const *)b) == 0;
    if (is_array(row))
        return arrays_equal(*(GArray *const *)a, *(GArray *const *)b);
    return memcmp(a, b, plain_size(row->kind)) == 0;
}

void value_set(void *record, const Row *row, const void *value)
{
    void *member = record_member(record, row);
    if (row->kind == ROW_TEXT) {
        record_set_text(member, *(const char *const *)value);
    } else if (is_array(row)) {
        GArray *old = *(GArray **)member;
        *(GArray **)member = g_array_ref(*(GArray *const *)value);
        g_array_unref(old);
    } else {
        memcpy(member, value, plain_size(row->kind));
    }
}

double value_number(const void *record, const Row *row, int axis)
{
    const void *member = record_member(record, row);
    if (row->kind == ROW_VEC)
        return axis == 0 ? ((const Vec *)member)->x : ((const Vec *)member)->y;
    return row->kind == ROW_WHOLE ? *(const int *)member : *(const double *)member;
}

void value_set_number(void *record, const Row *row, int axis, double number)
{
    void *member = record_member(record, row);
    number = clamp(number, row->min, row->max) + 0.0; /* the sum turns -0 into 0 */
    if (row->kind == ROW_WHOLE)
        *(int *)member = (int)round(number);
    else if (row->kind == ROW_NUMBER)
        *(double *)member = number;
    else if (value_is_absent(record, row))
        *(Vec *)member = vec(number, number);
    else if (axis == 0)
        ((Vec *)member)->x = number;
    else
        ((Vec *)member)->y = number;
}

void value_set_key(void *record, const char *key, int axis, double number)
{
    value_set_number(record, table_row(((Record *)record)->table, key), axis, number);
}

void value_set_seconds(void *record, const char *key, double seconds)
{
    value_set_key(record, key, 0, round_to(seconds, 0.001));
}

bool value_is_absent(const void *record, const Row *row)
{
    return row->absent && record_is_default(record, row);
}

double number_add(double a, double b)
{
    return b == 0 ? a : round((a + b) * 1e9) / 1e9 + 0.0;
}

double number_step(const Row *row)
{
    bool seconds = g_strcmp0(row->unit, "s") == 0;
    if (row->kind != ROW_NUMBER)
        return 1;
    if (row->max <= 1 || (seconds && row->max <= 10))
        return 0.01;
    return seconds || g_strcmp0(row->unit, "×") == 0 || g_strcmp0(row->unit, "/s") == 0 ? 0.1 : 1;
}

Vec point_limit(Vec point)
{
    return box_clamp(box_around(vec(0, 0), vec(MOST_COORDINATE, MOST_COORDINATE)), point);
}

char *number_format(double number, const Row *row)
{
    const char *unit = row && row->unit ? _(row->unit) : "";
    bool attached = !*unit || g_str_has_prefix(unit, "°");
    return g_strdup_printf("%.12g%s%s", number, attached ? "" : " ", unit);
}

/* Such as "1,500", where the comma is not the locale's decimal mark. */
static bool may_be_thousands(const char *text)
{
    static const char digits[] = "0123456789";
    text += strspn(text, " \t+-");
    size_t leading = strspn(text, digits);
    char mark = text[leading];
    return leading >= 1 && leading <= 3 && *text != '0' && (mark == '.' || mark == ',') &&
           mark != *localeconv()->decimal_point && strspn(text + leading + 1, digits) == 3;
}

/* Returns where the number ends, or NULL if none begins there. */
static const char *scan_number(const char *text, double *number)
{
    if (may_be_thousands(text))
        return NULL;
    text += strspn(text, " \t");
    g_autofree char *digits = g_strndup(text, strspn(text, "0123456789+-.,eE"));
    char *end = NULL;
    *number = g_ascii_strtod(g_strdelimit(digits, ",", '.'), &end);
    return end > digits && isfinite(*number) ? text + (end - digits) : NULL;
}

G_GNUC_PRINTF(2, 3)
static bool refuse(GError **error, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_propagate_error(error, g_error_new_valist(G_NUMBER_PARSER_ERROR,
                                                G_NUMBER_PARSER_ERROR_INVALID, format, arguments));
    va_end(arguments);
    return false;
}

bool number_parse(const char *text, const Row *row, double *number, GError **error)
{
    if (may_be_thousands(text))
        return refuse(error, _("Write thousands with no separator, and decimals with “%s”"),
                      localeconv()->decimal_point);
    const char *end = scan_number(text, number);
    g_autofree char *rest = g_strstrip(g_strdup(end ? end : ""));
    if (!end || (*rest && (!row->unit || strcmp(rest, _(row->unit)) != 0)))
        return refuse(error, _("%s needs a number"), _(row->label));
    if (row->kind == ROW_WHOLE && *number != round(*number))
        return refuse(error, _("%s needs a whole number"), _(row->label));
    if (*number < row->min || *number > row->max)
        return refuse(error, _("%s must be from %.12g to %.12g"), _(row->label), row->min,
                      row->max);
    return true;
}

char *points_format(const GArray *points)
{
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < points->len; i++) {
        Vec point = g_array_index(points, Vec, i);
        g_string_append_printf(text, "%s%.12g  %.12g", i ? "\n" : "", point.x, point.y);
    }
    return g_string_free(text, FALSE);
}

static bool scan_point(const char *text, Vec *point)
{
    text = scan_number(text, &point->x);
    if (text)
        text = scan_number(text + (*text == ','), &point->y);
    return text && !*text && vec_equal(*point, point_limit(*point));
}

GArray *points_parse(const char *text, const Row *row, GError **error)
{
    g_autoptr(GArray) points = g_array_new(FALSE, FALSE, sizeof(Vec));
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    for (int i = 0; lines[i]; i++) {
        Vec point = {0, 0};
        if (!*g_strstrip(lines[i]))
            continue;
        if (!scan_point(lines[i], &point)) {
            refuse(error, _("Line %d needs two numbers, x and y, with a space between"), i + 1);
            return NULL;
        }
        g_array_append_val(points, point);
    }
    if (points->len < row->min || points->len > row->max) {
        refuse(error, _("%s needs from %.0f to %.0f points"), _(row->label), row->min, row->max);
        return NULL;
    }
    return g_steal_pointer(&points);
}
