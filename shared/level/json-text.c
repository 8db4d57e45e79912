#include "json-text.h"

#include <math.h>
#include <stdint.h>

/* Writes `digits` with the last `places` of them behind a point. */
static void append_decimal(GString *out, uint64_t digits, int places)
{
    char buffer[48];
    char *end = buffer + sizeof buffer;
    char *start = end;
    for (int i = 0; digits > 0 || i <= places; i++, digits /= 10) {
        if (i == places && i > 0)
            *--start = '.';
        *--start = (char)('0' + digits % 10);
    }
    g_string_append_len(out, start, end - start);
}

/* The numbers that people type, without printf, which takes most of a save's time. */
static bool append_short(GString *out, double size)
{
    double scale = 1;
    for (int places = 0; places <= 6 && size * scale < 1e15; places++) {
        double digits = rint(size * scale);
        if (digits / scale == size) {
            append_decimal(out, (uint64_t)digits, places);
            return true;
        }
        scale *= 10;
    }
    return false;
}

static void append_long(GString *out, double size)
{
    char text[G_ASCII_DTOSTR_BUF_SIZE];
    /* Any 15 digits survive a double, so a shorter spelling shows as zeros at their end. */
    for (int decimals = isnormal(size) ? 14 : 0; decimals <= 16; decimals++) {
        const char format[] = {'%', '.', (char)('0' + decimals / 10), (char)('0' + decimals % 10),
                               'e', 0};
        if (g_ascii_strtod(g_ascii_formatd(text, sizeof text, format, size), NULL) == size)
            break;
    }
    uint64_t digits = 0;
    int places = -1;
    const char *c = text;
    for (; *c != 'e'; c++) {
        if (*c != '.') {
            digits = digits * 10 + (uint64_t)(*c - '0');
            places++;
        }
    }
    for (; digits % 10 == 0; digits /= 10)
        places--;
    int exponent = (int)g_ascii_strtoll(c + 1, NULL, 10);
    append_decimal(out, digits, exponent < -6 ? places : MAX(places - exponent, 0));
    if (exponent < -6)
        g_string_append_printf(out, "e%d", exponent);
    for (int zeros = exponent - places; zeros > 0; zeros--)
        g_string_append_c(out, '0');
}

void json_append_number(GString *out, double number)
{
    g_return_if_fail(isfinite(number));
    if (number < 0)
        g_string_append_c(out, '-');
    if (!append_short(out, fabs(number)))
        append_long(out, fabs(number));
}

void json_append_text(GString *out, const char *text)
{
    static const char special[] = "\"\\\n\r\t";
    static const char letters[] = "\"\\nrt";
    g_string_append_c(out, '"');
    for (; *text; text++) {
        if (*text != '"' && *text != '\\' && (guchar)*text >= ' ')
            g_string_append_c(out, *text);
        else if (strchr(special, *text))
            g_string_append_printf(out, "\\%c", letters[strchr(special, *text) - special]);
        else
            g_string_append_printf(out, "\\u%04x", (unsigned)*text);
    }
    g_string_append_c(out, '"');
}

void json_append_step(GString *pointer, const char *step)
{
    g_string_append_c(pointer, '/');
    for (; *step; step++) {
        if (*step == '~' || *step == '/')
            g_string_append(pointer, *step == '~' ? "~0" : "~1");
        else
            g_string_append_c(pointer, *step);
    }
}

bool json_parse_number(const char *text, double *number)
{
    char *end = NULL;
    *number = g_ascii_strtod(text, &end);
    return end != text && end[strspn(end, " \t")] == '\0' && isfinite(*number) &&
           !strpbrk(text, "xX");
}
