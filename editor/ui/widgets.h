/* Small things that several panels do to their widgets. */
#pragma once

#include "records.h"

#include <adwaita.h>

void widget_set_name(GtkWidget *widget, const char *accessible_name);

/* A tooltip that may be NULL. GTK's own setter asks the display where the pointer is, which is
 * slow. */
void widget_set_tip(GtkWidget *widget, const char *text);
void widget_set_class(GtkWidget *widget, const char *css_class, bool on);

/* Unparents every child. */
void widget_clear(GtkWidget *widget);

/* Scrolls a new widget into view, once it has a place. */
void widget_reveal(GtkWidget *widget);

/* Removes its rows, and keeps its placeholder. */
void list_box_clear(GtkListBox *list);

/* Left-aligned, ellipsized and never markup. `css_class` may be NULL. */
GtkWidget *label_new(const char *text, const char *css_class);

/* Does nothing, and so costs no layout, if the text is the same. */
void label_update(GtkLabel *label, const char *text);

/* A flat button whose name is also its tooltip. */
GtkWidget *icon_button_new(const char *icon, const char *name);

/* The label stays plain text. `target` may be NULL. */
void menu_add(GMenu *menu, const char *label, const char *action, GVariant *target);
void menu_add_choice(GMenu *menu, const char *label, const char *action, int target);

static const Color ACCENT_BLUE = 0x3584e4ff;
static const Color HIT_SHAPE_GREEN = 0x57e389ff;

GdkRGBA rgba_of(Color color);
void set_cairo_color(cairo_t *cr, Color color, double opacity);

/* A starter's title or info, or a stock type's note, translated. Any other text, or NULL, comes
 * back as it is. */
const char *stock_text(const char *text);
