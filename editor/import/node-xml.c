/* Tiled's XML as the tree that its JSON would give, within the same limits. */
#include "node.h"

#include <glib/gi18n.h>

typedef enum {
    AS_ITEM,   /* of the parent's list under `key` */
    AS_MEMBER, /* of the parent */
    AS_PARENT, /* what it holds belongs to the parent */
} Attachment;

typedef struct {
    const char *tag;
    const char *parents; /* each between spaces */
    Attachment attachment;
    const char *key;
    const char *type;      /* given to it, or NULL */
    const char *attribute; /* that stands for the whole element, or NULL */
} Element;

/* Any other element is passed over, with all that it holds. */
static const Element elements[] = {
    {"object", " objectgroup ", .key = "objects"},
    {"properties", " map group objectgroup object tile property item ", .attachment = AS_PARENT},
    {"property", " properties ", .key = "properties"},
    {"item", " property item ", .key = "value"},
    {"point", " object ", AS_MEMBER, .key = "point"},
    {"ellipse", " object ", AS_MEMBER, .key = "ellipse"},
    {"capsule", " object ", AS_MEMBER, .key = "capsule"},
    {"text", " object ", AS_MEMBER, .key = "text"},
    {"polygon", " object ", AS_MEMBER, "polygon", .attribute = "points"},
    {"polyline", " object ", AS_MEMBER, "polyline", .attribute = "points"},
    {"objectgroup", " map group ", .key = "layers", .type = "objectgroup"},
    {"group", " map group ", .key = "layers", .type = "group"},
    {"layer", " map group ", .key = "layers", .type = "tilelayer"},
    {"imagelayer", " map group ", .key = "layers", .type = "imagelayer"},
    {"tileset", " map ", .key = "tilesets"},
    {"tileset", " template ", AS_MEMBER, .key = "tileset"},
    {"object", " template ", AS_MEMBER, .key = "object"},
    {"tile", " tileset ", .key = "tiles"},
    {"tileoffset", " tileset ", AS_MEMBER, .key = "tileoffset"},
    {"image", " tile ", AS_MEMBER, .key = "image"},
};

typedef struct {
    char tag[16];      /* between spaces */
    json_object *node; /* NULL if it is passed over */
} Open;

typedef struct {
    json_object *root;
    Open open[MOST_DEPTH];
    int depth, containers, values;
    GString *text; /* since the last tag */
} Builder;

/* Takes the value. */
static void put(json_object *node, const char *key, json_object *value)
{
    json_object_object_add(node, key, value);
}

static json_object *list_in(Builder *builder, json_object *node, const char *key)
{
    if (!json_object_is_type(member(node, key), json_type_array)) {
        put(node, key, json_object_new_array_ext(1));
        builder->containers++;
    }
    return member(node, key);
}

static json_object *node_of(Builder *builder, const char **names, const char **values,
                            GError **error)
{
    json_object *node = json_object_new_object();
    builder->containers++;
    for (int i = 0; names[i] && !*error; i++, builder->values++) {
        if (member(node, names[i]))
            g_set_error(error, G_MARKUP_ERROR, G_MARKUP_ERROR_INVALID_CONTENT,
                        _("the attribute \"%s\" is given twice"), names[i]);
        put(node, names[i], json_object_new_string(values[i]));
    }
    return node;
}

static const Element *find_element(const Open *parent, const char *tag)
{
    for (size_t i = 0; parent->node && i < G_N_ELEMENTS(elements); i++) {
        if (g_str_equal(elements[i].tag, tag) && strstr(elements[i].parents, parent->tag))
            return &elements[i];
    }
    return NULL;
}

/* Takes the node, and returns it if the parent now holds it. */
static json_object *attach(Builder *builder, json_object *parent, const Element *element,
                           json_object *node)
{
    if (element->type)
        put(node, "type", json_object_new_string(element->type));
    if (element->attribute) {
        put(parent, element->key, json_object_new_string(member_text(node, element->attribute)));
        json_object_put(node);
        return NULL;
    }
    if (element->attachment == AS_ITEM)
        json_object_array_add(list_in(builder, parent, element->key), node);
    else
        put(parent, element->key, node);
    return node;
}

static void open_element(GMarkupParseContext *context, const char *tag, const char **names,
                         const char **values, void *data, GError **error)
{
    Builder *builder = data;
    if (builder->depth == MOST_DEPTH) {
        g_set_error(error, G_MARKUP_ERROR, G_MARKUP_ERROR_INVALID_CONTENT,
                    _("the nesting is past the limit of %d deep"), MOST_DEPTH);
        return;
    }
    Open *open = &builder->open[builder->depth++];
    *open = (Open){0};
    g_snprintf(open->tag, sizeof open->tag, " %s ", tag);
    g_string_truncate(builder->text, 0);
    const Element *element = builder->depth > 1 ? find_element(open - 1, tag) : NULL;
    if (element && element->attachment == AS_PARENT) {
        open->node = open[-1].node;
    } else if (element) {
        open->node =
            attach(builder, open[-1].node, element, node_of(builder, names, values, error));
    } else if (!builder->root) {
        open->node = builder->root = node_of(builder, names, values, error);
        put(open->node, "type", json_object_new_string(tag));
    } else if (builder->depth == 1) {
        g_set_error_literal(error, G_MARKUP_ERROR, G_MARKUP_ERROR_INVALID_CONTENT,
                            _("there is more text after the end"));
    }
    if (!*error && (builder->containers > MOST_CONTAINERS || builder->values > MOST_VALUES))
        g_set_error(error, G_MARKUP_ERROR, G_MARKUP_ERROR_INVALID_CONTENT,
                    _("the file is past the limit of %d elements and lists, or %d attributes"),
                    MOST_CONTAINERS, MOST_VALUES);
}

/* That of a class is its members, and text of several lines stands between the tags. */
static void settle_value(json_object *property, const char *text)
{
    json_object *members = member(property, "properties");
    if (members || g_str_equal(member_text(property, "type"), "class")) {
        json_object *value = json_object_new_object();
        for (size_t i = 0; i < length_of(members); i++) {
            json_object *each = json_object_array_get_idx(members, i);
            put(value, member_text(each, "name"), json_object_get(member(each, "value")));
        }
        put(property, "value", value);
        json_object_object_del(property, "properties");
    } else if (!member(property, "value")) {
        put(property, "value", json_object_new_string(text));
    }
}

static void close_element(GMarkupParseContext *context, const char *tag, void *data, GError **error)
{
    Builder *builder = data;
    json_object *node = builder->open[--builder->depth].node;
    if (node && (g_str_equal(tag, "property") || g_str_equal(tag, "item")))
        settle_value(node, builder->text->str);
    if (node && builder->depth > 0 && g_str_equal(tag, "image")) {
        json_object *tile = builder->open[builder->depth - 1].node;
        put(tile, "imagewidth", json_object_get(member(node, "width")));
        put(tile, "imageheight", json_object_get(member(node, "height")));
    }
}

static void add_text(GMarkupParseContext *context, const char *text, gsize size, void *data,
                     GError **error)
{
    Builder *builder = data;
    if (builder->depth > 0 && builder->open[builder->depth - 1].node)
        g_string_append_len(builder->text, text, (gssize)size);
}

json_object *node_read_xml(const char *text, size_t size, Problems *problems)
{
    static const GMarkupParser parser = {open_element, close_element, .text = add_text};
    g_autoptr(GString) between = g_string_new(NULL);
    Builder builder = {.text = between};
    g_autoptr(GMarkupParseContext) context =
        g_markup_parse_context_new(&parser, G_MARKUP_TREAT_CDATA_AS_TEXT, &builder, NULL);
    g_autoptr(GError) error = NULL;
    if (g_markup_parse_context_parse(context, text, (gssize)size, &error) &&
        g_markup_parse_context_end_parse(context, &error) && builder.root)
        return builder.root;
    /* GLib's own messages begin with their place, and may quote a single byte of a letter. */
    const char *message = error ? error->message : _("the file is empty");
    if (error && error->code != G_MARKUP_ERROR_INVALID_CONTENT && strstr(message, ": "))
        message = strstr(message, ": ") + strlen(": ");
    Problem problem = {SEVERITY_ERROR, "syntax", g_strdup(""),
                       .message = g_utf8_make_valid(message, -1)};
    g_markup_parse_context_get_position(context, &problem.line, &problem.column);
    problems_add(problems, problem);
    json_object_put(builder.root);
    return NULL;
}
