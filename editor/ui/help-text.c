#include "help-text.h"

#include "shelf.h"

#include <md4c.h>

typedef struct {
    GPtrArray *blocks;
    HelpBlock *open; /* which text is added to, or NULL */
    GArray *lists;   /* for each list that is open, its next number; or 0 for bullets */
    char *bullet;    /* for the next block */
    int row, column;
} Reader;

static void block_free(gpointer data)
{
    HelpBlock *block = data;
    g_string_free(block->markup, TRUE);
    g_string_free(block->plain, TRUE);
    g_free(block->target);
    g_free(block->bullet);
    g_free(block);
}

static void begin(Reader *reader, HelpKind kind)
{
    reader->open = g_new(HelpBlock, 1);
    *reader->open = (HelpBlock){.kind = kind,
                                .markup = g_string_new(""),
                                .plain = g_string_new(""),
                                .bullet = g_steal_pointer(&reader->bullet),
                                .depth = (int)reader->lists->len,
                                .row = reader->row,
                                .column = reader->column};
    g_ptr_array_add(reader->blocks, reader->open);
}

/* The item of a tight list has text with no paragraph around it. */
static HelpBlock *open_block(Reader *reader)
{
    if (!reader->open)
        begin(reader, HELP_PARAGRAPH);
    return reader->open;
}

/* As the sites that show Markdown make them, so that one link serves both. */
static char *anchor_of(const char *heading)
{
    g_autofree char *lower = g_utf8_strdown(heading, -1);
    g_auto(GStrv) parts = g_regex_split_simple("[^\\w -]", lower, 0, 0);
    return g_strdelimit(g_strjoinv("", parts), " ", '-');
}

static void begin_item(Reader *reader)
{
    unsigned *number = &g_array_index(reader->lists, unsigned, reader->lists->len - 1);
    g_free(reader->bullet);
    reader->bullet = *number ? g_strdup_printf("%u.", (*number)++) : g_strdup("•");
}

static int enter_block(MD_BLOCKTYPE type, void *detail, void *data)
{
    Reader *reader = data;
    reader->open = NULL;
    if (type == MD_BLOCK_UL || type == MD_BLOCK_OL) {
        unsigned first = type == MD_BLOCK_OL ? ((MD_BLOCK_OL_DETAIL *)detail)->start : 0;
        g_array_append_val(reader->lists, first);
    } else if (type == MD_BLOCK_LI) {
        begin_item(reader);
    } else if (type == MD_BLOCK_H) {
        begin(reader, HELP_HEADING);
        reader->open->depth = (int)((MD_BLOCK_H_DETAIL *)detail)->level;
    } else if (type == MD_BLOCK_CODE) {
        begin(reader, HELP_CODE);
    } else if (type == MD_BLOCK_TH || type == MD_BLOCK_TD) {
        begin(reader, HELP_CELL);
        reader->column++;
    }
    return 0;
}

static int leave_block(MD_BLOCKTYPE type, void *detail, void *data)
{
    Reader *reader = data;
    if (type == MD_BLOCK_UL || type == MD_BLOCK_OL) {
        g_array_set_size(reader->lists, reader->lists->len - 1);
    } else if (type == MD_BLOCK_H) {
        g_free(reader->open->target);
        reader->open->target = anchor_of(reader->open->plain->str);
    } else if (type == MD_BLOCK_TR) {
        reader->row++;
        reader->column = 0;
    } else if (type == MD_BLOCK_TABLE) {
        reader->row = 0;
    }
    reader->open = NULL;
    return 0;
}

static void begin_link(HelpBlock *block, const MD_ATTRIBUTE *address)
{
    g_autofree char *escaped = g_markup_escape_text(address->text, address->size);
    g_string_append_printf(block->markup, "<a href=\"%s\">", escaped);
    if (!block->target)
        block->target = g_strndup(address->text, address->size);
}

static int enter_span(MD_SPANTYPE type, void *detail, void *data)
{
    Reader *reader = data;
    if (type == MD_SPAN_IMG) {
        const MD_ATTRIBUTE *file = &((MD_SPAN_IMG_DETAIL *)detail)->src;
        begin(reader, HELP_PICTURE);
        reader->open->target = g_strndup(file->text, file->size);
    } else if (type == MD_SPAN_A) {
        begin_link(open_block(reader), &((MD_SPAN_A_DETAIL *)detail)->href);
    } else {
        g_string_append(open_block(reader)->markup,
                        type == MD_SPAN_CODE     ? "<span font_family=\"monospace\" size=\"90%\">"
                        : type == MD_SPAN_STRONG ? "<span weight=\"bold\">"
                                                 : "<span style=\"italic\">");
    }
    return 0;
}

static int leave_span(MD_SPANTYPE type, void *detail, void *data)
{
    Reader *reader = data;
    if (type == MD_SPAN_IMG)
        reader->open = NULL;
    else
        g_string_append(open_block(reader)->markup, type == MD_SPAN_A ? "</a>" : "</span>");
    return 0;
}

static int add_text(MD_TEXTTYPE type, const char *text, MD_SIZE size, void *reader)
{
    if (type == MD_TEXT_HTML)
        return 0;
    HelpBlock *block = open_block(reader);
    g_autofree char *plain = type == MD_TEXT_SOFTBR ? g_strdup(" ") : g_strndup(text, size);
    g_autofree char *escaped = g_markup_escape_text(plain, -1);
    g_string_append(block->plain, plain);
    g_string_append(block->markup, escaped);
    return 0;
}

char *help_path(const char *name)
{
    g_autofree char *data = shelf_folder();
    return g_build_filename(data, "manual", name, NULL);
}

GPtrArray *help_read(const char *page, GError **error)
{
    static const MD_PARSER parser = {.flags = MD_FLAG_TABLES,
                                     .enter_block = enter_block,
                                     .leave_block = leave_block,
                                     .enter_span = enter_span,
                                     .leave_span = leave_span,
                                     .text = add_text};
    g_autofree char *path = help_path(page);
    g_autofree char *text = NULL;
    gsize size = 0;
    if (!g_file_get_contents(path, &text, &size, error))
        return NULL;
    g_autoptr(GArray) lists = g_array_new(FALSE, FALSE, sizeof(unsigned));
    Reader reader = {.blocks = g_ptr_array_new_with_free_func(block_free), .lists = lists};
    md_parse(text, (MD_SIZE)size, &parser, &reader);
    g_free(reader.bullet);
    return reader.blocks;
}
