#include "help-page.h"

#include "help-text.h"
#include "widgets.h"

enum { SPACING = 12, INDENT = 28, CELL_GAP = 18, ROW_GAP = 6 };

typedef struct {
    GtkBox *page;
    GtkGrid *table; /* the last one */
    int columns;    /* of that table */
    GCallback on_link;
    gpointer data;
} PageLayout;

static GtkWidget *text_new(const PageLayout *layout, const HelpBlock *block)
{
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "use-markup", TRUE, "label", block->markup->str,
                                    "wrap", TRUE, "xalign", 0.0, "yalign", 0.0, NULL);
    g_signal_connect_swapped(label, "activate-link", layout->on_link, layout->data);
    return label;
}

static GtkWidget *heading_new(const PageLayout *layout, const HelpBlock *block)
{
    GtkWidget *label = text_new(layout, block);
    gtk_widget_set_name(label, block->target);
    gtk_widget_add_css_class(label, block->depth == 1   ? "title-1"
                                    : block->depth == 2 ? "title-3"
                                                        : "heading");
    return label;
}

static GtkWidget *code_new(const HelpBlock *block)
{
    g_autofree char *code = g_strchomp(g_strdup(block->plain->str));
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", code, "selectable", TRUE, "wrap", TRUE,
                                    "wrap-mode", PANGO_WRAP_WORD_CHAR, "xalign", 0.0, NULL);
    g_autoptr(PangoAttrList) attributes = pango_attr_list_new();
    pango_attr_list_insert(attributes, pango_attr_insert_hyphens_new(FALSE));
    gtk_label_set_attributes(GTK_LABEL(label), attributes);
    gtk_widget_add_css_class(label, "code");
    return label;
}

/* It shrinks to the page, but is never enlarged. */
static GtkWidget *picture_new(const HelpBlock *block)
{
    g_autofree char *path = help_path(block->target);
    g_autoptr(GdkTexture) texture = gdk_texture_new_from_filename(path, NULL);
    if (!texture)
        return label_new(block->plain->str, "dim-label");
    int width = gdk_texture_get_width(texture);
    GtkWidget *picture = g_object_new(GTK_TYPE_PICTURE, "paintable", texture, "alternative-text",
                                      block->plain->str, NULL);
    return g_object_new(ADW_TYPE_CLAMP, "child", picture, "maximum-size", width,
                        "tightening-threshold", width, NULL);
}

/* The grid's odd rows are the rules between the table's. */
static void add_cell(PageLayout *layout, const HelpBlock *block)
{
    if (block->row == 0 && block->column == 0) {
        layout->table =
            g_object_new(GTK_TYPE_GRID, "column-spacing", CELL_GAP, "row-spacing", ROW_GAP, NULL);
        gtk_box_append(layout->page, GTK_WIDGET(layout->table));
    }
    if (block->row == 0)
        layout->columns = block->column + 1;
    else if (block->column == 0)
        gtk_grid_attach(layout->table, gtk_separator_new(GTK_ORIENTATION_HORIZONTAL), 0,
                        2 * block->row - 1, layout->columns, 1);
    gtk_grid_set_row_baseline_position(layout->table, 2 * block->row, GTK_BASELINE_POSITION_TOP);
    if (block->plain->len == 0)
        return;
    GtkWidget *label = text_new(layout, block);
    widget_set_class(label, "heading", block->row == 0);
    gtk_widget_set_hexpand(label, TRUE);
    gtk_widget_set_valign(label, GTK_ALIGN_BASELINE);
    gtk_grid_attach(layout->table, label, block->column, 2 * block->row, 1, 1);
}

static GtkWidget *indented(GtkWidget *widget, const HelpBlock *block)
{
    if (block->depth == 0)
        return widget;
    GtkWidget *line = g_object_new(GTK_TYPE_BOX, "margin-start", INDENT * (block->depth - 1), NULL);
    gtk_box_append(GTK_BOX(line),
                   g_object_new(GTK_TYPE_LABEL, "label", block->bullet ? block->bullet : "",
                                "width-request", INDENT, "xalign", 0.3, "yalign", 0.0, NULL));
    gtk_widget_set_hexpand(widget, TRUE);
    gtk_box_append(GTK_BOX(line), widget);
    return line;
}

static void add_block(PageLayout *layout, const HelpBlock *block)
{
    switch (block->kind) {
    case HELP_PARAGRAPH:
        gtk_box_append(layout->page, indented(text_new(layout, block), block));
        break;
    case HELP_HEADING:
        gtk_box_append(layout->page, heading_new(layout, block));
        break;
    case HELP_CODE:
        gtk_box_append(layout->page, indented(code_new(block), block));
        break;
    case HELP_PICTURE:
        gtk_box_append(layout->page, picture_new(block));
        break;
    case HELP_CELL:
        add_cell(layout, block);
        break;
    }
}

GtkWidget *help_page_new(const GPtrArray *blocks, GCallback on_link, gpointer data)
{
    GtkWidget *page = gtk_box_new(GTK_ORIENTATION_VERTICAL, SPACING);
    PageLayout layout = {.page = GTK_BOX(page), .on_link = on_link, .data = data};
    gtk_widget_add_css_class(page, "help-page");
    for (guint i = 0; i < blocks->len; i++)
        add_block(&layout, blocks->pdata[i]);
    return page;
}

GtkWidget *help_page_find(GtkWidget *page, const char *anchor)
{
    GtkWidget *child = gtk_widget_get_first_child(page);
    while (child && strcmp(gtk_widget_get_name(child), anchor) != 0)
        child = gtk_widget_get_next_sibling(child);
    return child;
}
