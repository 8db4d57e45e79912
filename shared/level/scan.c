#include "scan.h"

#include "array.h"
#include "files.h"
#include "json-text.h"

#include <glib/gi18n.h>
#include <math.h>

typedef struct {
    const char *text; /* between the quotes, with any escapes undone */
    int length;
    const char *place;
} Key;

typedef struct {
    const char *start, *end;
} Extent;

/* Each call of json-c costs as much as a small object, so it is given many at a time. */
enum { PIECES_TO_A_BATCH = 64 };

struct Pieces {
    GString *text; /* lists of them, one after another, each ending in a NUL */
    int count, parsed;
    size_t offset; /* of the next list */
    json_object *batch;
};

typedef struct {
    const char *start;
    int first_key;
    int marks; /* see count_marks() */
} Container;

typedef struct {
    const char *typed; /* the text as it came */
    char *text;        /* a copy, in which the scan turns comments to spaces */
    const char *end;
    Problems *problems;
    int containers, values, depth;
    Container open[MOST_DEPTH];
    Pieces *pieces; /* or NULL to leave the text whole */
    ARRAY(Key) keys;
    GPtrArray *decoded;        /* the strings that escaped keys point into */
    ARRAY(Extent) odd_numbers; /* which json-c refuses or misreads unless they are quoted */
    const char *rest;          /* what follows the first whole value */
} Scan;

G_GNUC_PRINTF(4, 5)
static bool refuse(Scan *scan, const char *place, const char *code, const char *format, ...)
{
    Problem problem = {SEVERITY_ERROR, code, g_strdup(""), .line = 1, .column = 1};
    for (ptrdiff_t i = 0, count = place - scan->text; i < count; i++) {
        const char *c = &scan->typed[i];
        bool ends_line = *c == '\n' || (*c == '\r' && (i + 1 == count || c[1] != '\n'));
        problem.line += ends_line;
        problem.column = ends_line ? 1 : problem.column + ((*c & 0xc0) != 0x80);
    }
    va_list arguments;
    va_start(arguments, format);
    problem.message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    problems_add(scan->problems, problem);
    return false;
}

/* The text ends in a NUL, so looking one ahead is always safe. */
static const char *skip_blanks(const char *c)
{
    for (;;) {
        while (g_ascii_isspace(*c))
            c++;
        if (c[0] == '/' && c[1] == '/') {
            c += strcspn(c, "\r\n");
        } else if (c[0] == '/' && c[1] == '*' && strstr(c + 2, "*/")) {
            c = strstr(c + 2, "*/") + 2;
        } else {
            return c;
        }
    }
}

/* json-c misses the end of a comment that closes with two stars, and silently drops what follows.
 * So it is shown no comments. */
static const char *erase_blanks(Scan *scan, const char *start)
{
    const char *end = skip_blanks(start);
    memset(scan->text + (start - scan->text), ' ', (size_t)(end - start));
    return end;
}

static int compare_key_texts(const Key *a, const Key *b)
{
    return a->length != b->length ? a->length - b->length
                                  : memcmp(a->text, b->text, (size_t)a->length);
}

static int compare_keys(const void *one, const void *other)
{
    int order = compare_key_texts(one, other);
    return order ? order : COMPARE(((const Key *)one)->place, ((const Key *)other)->place);
}

static bool count_value(Scan *scan, const char *place)
{
    return ++scan->values <= MOST_VALUES ||
           refuse(scan, place, "limit", _("the file is past the limit of %d values"), MOST_VALUES);
}

/* The places so far that json-c will not be shown as they were typed. A piece holds none. */
static int count_marks(const Scan *scan)
{
    return scan->odd_numbers.count + (scan->pieces ? scan->pieces->count : 0);
}

static bool open_container(Scan *scan, const char *place)
{
    if (scan->depth == MOST_DEPTH)
        return refuse(scan, place, "limit", _("the nesting is past the limit of %d deep"),
                      MOST_DEPTH);
    if (++scan->containers > MOST_CONTAINERS)
        return refuse(scan, place, "limit",
                      _("the file is past the limit of %d objects and arrays"), MOST_CONTAINERS);
    scan->open[scan->depth++] = (Container){place, scan->keys.count, count_marks(scan)};
    return count_value(scan, place);
}

static bool check_keys(Scan *scan, int first)
{
    int count = scan->keys.count - first;
    scan->keys.count = first;
    if (count < 2)
        return true;
    Key *keys = scan->keys.items + first;
    if (count > MOST_KEYS)
        return refuse(scan, keys[MOST_KEYS].place, "limit",
                      _("an object is past the limit of %d keys"), MOST_KEYS);
    qsort(keys, (size_t)count, sizeof *keys, compare_keys);
    for (const Key *key = keys + 1; key < keys + count; key++) {
        if (compare_key_texts(key - 1, key) == 0)
            return refuse(scan, key->place, "duplicate", _("the key \"%.*s\" is given twice"),
                          key->length, key->text);
    }
    return true;
}

static void cut_piece(Scan *scan, const char *start, size_t length)
{
    static const char stand_in[] = {'n', 'u', 'l', 'l'};
    if (length <= sizeof stand_in)
        return;
    GString *text = scan->pieces->text;
    bool first = scan->pieces->count++ % PIECES_TO_A_BATCH == 0;
    if (!first)
        g_string_truncate(text, text->len - 2);
    g_string_append_c(text, first ? '[' : ',');
    g_string_append_len(text, start, (gssize)length);
    g_string_append_len(text, "]", 2);
    char *place = memset(scan->text + (start - scan->text), ' ', length);
    memcpy(place, stand_in, sizeof stand_in);
}

static bool close_container(Scan *scan, const char *end)
{
    const Container *closed = &scan->open[--scan->depth];
    if (!check_keys(scan, closed->first_key))
        return false;
    if (scan->pieces && scan->depth > 0 && *closed[-1].start == '[' && *closed->start == '{' &&
        closed->marks == count_marks(scan))
        cut_piece(scan, closed->start, (size_t)(end - closed->start));
    return true;
}

static void add_key(Scan *scan, const char *start, const char *end)
{
    Key key = {start + 1, (int)(end - start) - 2, start};
    if (memchr(key.text, '\\', (size_t)key.length)) {
        g_autofree char *quoted = g_strndup(start, (size_t)(end - start));
        g_autoptr(json_object) plain = json_tokener_parse(quoted);
        if (plain) {
            char *text = g_strdup(json_object_get_string(plain));
            g_ptr_array_add(scan->decoded, text);
            key = (Key){text, json_object_get_string_len(plain), start};
        }
    }
    ARRAY_PUSH(scan->keys, key);
}

static bool scan_string(Scan *scan, const char **cursor)
{
    const char *start = *cursor;
    const char *c = start + 1;
    for (; *c && *c != *start; c++) {
        if (*c == '\\' && strncmp(c, "\\u0000", 6) == 0)
            return refuse(scan, c, "syntax", _("text cannot hold the character \\u0000"));
        c += *c == '\\' && c[1];
    }
    *cursor = *c ? c + 1 : c;
    /* Keys count too, or a text of nothing but keys would pass every limit. */
    if (*skip_blanks(*cursor) != ':' || scan->keys.count > MOST_VALUES)
        return count_value(scan, start);
    add_key(scan, start, *cursor);
    return true;
}

/* A sign or a point in front, a leading zero, too many digits, or anything else after the first
 * point, such as an exponent, which json-c takes even cut short. */
static bool is_odd_number(const char *start, const char *end)
{
    const char *digits = start + (*start == '-');
    if (*digits == '+' || *digits == '.' || (digits[0] == '0' && g_ascii_isdigit(digits[1])))
        return true;
    const char *rest = digits + strspn(digits, "0123456789");
    if (*rest == '.')
        rest += 1 + strspn(rest + 1, "0123456789");
    return g_ascii_isdigit(*digits) && (rest < end || end - digits > 18);
}

static bool scan_word(Scan *scan, const char **cursor)
{
    const char *start = *cursor;
    const char *end = start + 1;
    while (g_ascii_isalnum(*end) || *end == '.' || *end == '+' || *end == '-')
        end++;
    if (is_odd_number(start, end))
        ARRAY_PUSH(scan->odd_numbers, (Extent){start, end});
    *cursor = end;
    return count_value(scan, start);
}

/* Goes to the end of the first value. Faults of syntax are left for json-c to name. */
static bool scan_value(Scan *scan)
{
    const char *c = scan->text;
    do {
        bool fine = true;
        c = erase_blanks(scan, c);
        if (*c == '\0' || (c[0] == '/' && c[1] == '*'))
            c = scan->end;
        else if (*c == '{' || *c == '[')
            fine = open_container(scan, c++);
        else if ((*c == '}' || *c == ']') && scan->depth > 0)
            fine = close_container(scan, ++c);
        else if (*c == '"' || *c == '\'')
            fine = scan_string(scan, &c);
        else if (*c == ',' || *c == ':')
            c++;
        else
            fine = scan_word(scan, &c);
        if (!fine)
            return false;
    } while (scan->depth > 0 && c < scan->end);
    scan->rest = c;
    return true;
}

typedef struct {
    json_tokener *tokener;
    json_object *tree;
    const char *stopped; /* where in the text it finished or failed; NULL while it wants more */
} Parse;

/* Feeds json-c one piece, which stands at `place` in the text. */
static void feed(Parse *parse, const char *piece, const char *end, const char *place)
{
    if (parse->stopped)
        return;
    parse->tree = json_tokener_parse_ex(parse->tokener, piece, (int)(end - piece));
    if (json_tokener_get_error(parse->tokener) != json_tokener_continue)
        parse->stopped = place + json_tokener_get_parse_end(parse->tokener);
}

static json_object *parse_value(Scan *scan)
{
    static const char quote[] = "\"";
    Parse parse = {json_tokener_new_ex(MOST_DEPTH + 1), NULL, NULL};
    const char *from = scan->text;
    EACH (const Extent, number, scan->odd_numbers) {
        feed(&parse, from, number->start, from);
        feed(&parse, quote, quote + 1, number->start);
        feed(&parse, number->start, number->end, number->start);
        feed(&parse, quote, quote + 1, number->end);
        from = number->end;
    }
    feed(&parse, from, scan->rest, from);
    feed(&parse, quote + 1, quote + 2, scan->rest);
    enum json_tokener_error error = json_tokener_get_error(parse.tokener);
    json_tokener_free(parse.tokener);
    if (parse.tree)
        return parse.tree;
    if (error == json_tokener_success)
        refuse(scan, scan->text, "syntax", _("the file holds only null"));
    else if (!parse.stopped || parse.stopped >= scan->end)
        refuse(scan, scan->end, "syntax", _("the file ends too soon"));
    else
        refuse(scan, parse.stopped, "syntax", _("this is not JSON: %s"),
               json_tokener_error_desc(error));
    return NULL;
}

static bool is_readable(Scan *scan)
{
    const char *bad = NULL;
    if (scan->end - scan->text > MOST_FILE_BYTES)
        return refuse(scan, scan->text, "limit", _("the file is past the limit of %d MiB"),
                      MOST_FILE_BYTES >> 20);
    if (!g_utf8_validate_len(scan->text, (gsize)(scan->end - scan->text), &bad))
        return refuse(scan, bad, "encoding", _("the file is not UTF-8 text; save it as UTF-8"));
    return *skip_blanks(scan->text) || refuse(scan, scan->text, "empty", _("the file is empty"));
}

void scan_skip_mark(const char **text, size_t *size)
{
    static const char mark[] = "\xef\xbb\xbf";
    if (*size >= strlen(mark) && memcmp(*text, mark, strlen(mark)) == 0) {
        *text += strlen(mark);
        *size -= strlen(mark);
    }
}

static json_object *scan_text(const char *text, size_t size, Problems *problems, Pieces *pieces)
{
    scan_skip_mark(&text, &size);
    g_autoptr(GString) copy = g_string_new_len(text, (gssize)size);
    g_autoptr(GPtrArray) decoded = g_ptr_array_new_with_free_func(g_free);
    Scan scan = {text,     copy->str,          copy->str + copy->len,
                 problems, .decoded = decoded, .pieces = pieces};

    json_object *tree = is_readable(&scan) && scan_value(&scan) ? parse_value(&scan) : NULL;
    if (tree && *skip_blanks(scan.rest)) {
        refuse(&scan, skip_blanks(scan.rest), "syntax", _("there is more text after the end"));
        g_clear_pointer(&tree, json_object_put);
    }
    free(scan.keys.items);
    free(scan.odd_numbers.items);
    return tree;
}

json_object *scan_json(const char *text, size_t size, Problems *problems)
{
    return scan_text(text, size, problems, NULL);
}

json_object *scan_json_in_pieces(const char *text, size_t size, Pieces **pieces)
{
    g_autoptr(Problems) unheard = problems_new();
    *pieces = g_new0(Pieces, 1);
    (*pieces)->text = g_string_new(NULL);
    return scan_text(text, size, unheard, *pieces);
}

json_object *pieces_next(Pieces *pieces)
{
    if (pieces->parsed == pieces->count)
        return NULL;
    size_t index = (size_t)(pieces->parsed++ % PIECES_TO_A_BATCH);
    if (index == 0) {
        const char *list = pieces->text->str + pieces->offset;
        pieces->offset += strlen(list) + 1;
        json_object_put(pieces->batch);
        pieces->batch = json_tokener_parse(list);
    }
    return pieces->batch ? json_object_array_get_idx(pieces->batch, index) : NULL;
}

void pieces_free(Pieces *pieces)
{
    g_string_free(pieces->text, TRUE);
    json_object_put(pieces->batch);
    g_free(pieces);
}

bool scan_number(json_object *json, double *number)
{
    if (json_object_is_type(json, json_type_string))
        return json_parse_number(json_object_get_string(json), number);
    if (!json_object_is_type(json, json_type_double) && !json_object_is_type(json, json_type_int))
        return false;
    *number = json_object_get_double(json);
    return isfinite(*number);
}
