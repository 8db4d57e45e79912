/* Places a spawn of the selected type with each click. */
#include "tool.h"

#include "edit-objects.h"

#include <glib/gi18n.h>

static Vec shift_of(Tools *tools, const TypeRecord *type)
{
    return type->values.grounded ? preview_ground(tools->preview) : vec(0, 0);
}

static Vec position(Tools *tools, const TypeRecord *type)
{
    return tool_snap(tools, vec_sub(tools->pointer.at, shift_of(tools, type)));
}

static int wave_start(const Tools *tools)
{
    return preview_wave_start(tools->preview, document_selection(tools->document)->wave);
}

static void press(Tools *tools)
{
    const TypeRecord *type = document_type(tools->document);
    if (type)
        edit_place(tools->document, type, position(tools, type), preview_playhead(tools->preview),
                   wave_start(tools));
}

static void overlay(Tools *tools, Overlay *result)
{
    const TypeRecord *type = document_type(tools->document);
    if (!type || !tools->inside)
        return;
    result->ghost = type->record.id;
    result->cursor = vec_add(position(tools, type), shift_of(tools, type));
}

static const char *hint(const Tools *tools)
{
    const TypeRecord *type = document_type(tools->document);
    if (!type)
        return _("Pick a type in the library to place it");
    if (type_joins_actors(type))
        return _("Click to place it, there from the start · Escape stops placing");
    if (wave_start(tools) > preview_playhead(tools->preview))
        return _("Click to place it in a new wave at the playhead · Escape stops placing");
    return _("Click to place it in the selected wave, at the playhead · Escape stops placing");
}

const Tool place_tool = {.press = press, .overlay = overlay, .hint = hint};
