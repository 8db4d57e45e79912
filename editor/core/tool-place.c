/* Places a spawn of the selected type with each click. */
#include "tool.h"

#include "edit-objects.h"

#include <glib/gi18n.h>

static Vec shift_of(const Tools *tools, const TypeRecord *type)
{
    return type->values.grounded ? tools->sheet.ground : vec(0, 0);
}

static Vec position(Tools *tools, const TypeRecord *type)
{
    Vec shift = shift_of(tools, type);
    tool_find_magnets(tools, NULL);
    return tool_snap(tools, vec_sub(tools->pointer.at, shift), shift);
}

static int wave_start(const Tools *tools)
{
    return preview_wave_start(tools->preview, document_selection(tools->document)->wave);
}

void place_type(Tools *tools, const TypeRecord *type)
{
    Vec at = position(tools, type);
    edit_place(tools->document, type, at, preview_playhead(tools->preview), wave_start(tools));
}

void place_show(Tools *tools, const TypeRecord *type, Overlay *overlay)
{
    overlay->ghost = type->record.id;
    overlay->cursor = vec_add(position(tools, type), shift_of(tools, type));
}

static void press(Tools *tools)
{
    const TypeRecord *type = document_type(tools->document);
    if (type)
        place_type(tools, type);
}

/* Without a pointer, Enter places it in the middle, from where the arrows take it. */
static bool key(Tools *tools, ToolKey pressed)
{
    if (pressed != TOOL_KEY_ENTER || !document_type(tools->document))
        return false;
    if (!tools->inside)
        tools->pointer.at = box_centre(tools->sheet.layout->stage->field);
    press(tools);
    return true;
}

static void overlay(Tools *tools, Overlay *result)
{
    const TypeRecord *type = document_type(tools->document);
    if (type && tools->inside)
        place_show(tools, type, result);
}

static const char *hint(Tools *tools)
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

const Tool place_tool = {.press = press, .key = key, .overlay = overlay, .hint = hint};
