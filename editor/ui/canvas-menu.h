/* The canvas's menus, made from the rows of the commands. */
#pragma once

#include "tools.h"

#include <gio/gio.h>

/* For what is selected. */
GMenuModel *canvas_menu_new(Tools *tools, const Document *document);

/* Zooming, snapping and what is shown. */
GMenuModel *canvas_view_menu_new(void);
