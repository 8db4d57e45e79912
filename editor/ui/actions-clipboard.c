/* Cut, copy and paste. The clipboard holds text in the level format. */
#include "window-private.h"

#include "clip.h"
#include "edit-objects.h"

#include <glib/gi18n.h>

/* The content keeps its records too, which spares this process from reading them back. */
#define CLIP_KEY "sortie-clip"

static void on_copy(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    GameRecord *clip = clip_copy(window_settled(self));
    g_autoptr(GString) text = game_write(clip);
    g_autoptr(GdkContentProvider) content =
        gdk_content_provider_new_typed(G_TYPE_STRING, text->str);
    g_object_set_data_full(G_OBJECT(content), CLIP_KEY, clip, record_unref);
    gdk_clipboard_set_content(gtk_widget_get_clipboard(self), content);
}

static void on_cut(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    on_copy(action, parameter, self);
    Document *document = window_document(self);
    document_begin(document, _("Cut"));
    edit_delete(document);
    document_commit(document);
}

static void append_names(GString *text, const GPtrArray *records, guint first)
{
    for (guint i = first; i < records->len; i++)
        g_string_append_printf(text, "%s%s", text->len ? ", " : "",
                               ((const Record *)records->pdata[i])->name);
}

static void paste(SortieWindow *self, const GameRecord *clip, Vec at)
{
    g_autoptr(GError) error = NULL;
    session_choose_tool(self->session, TOOL_SELECT);
    const Sheet *sheet = tools_sheet(window_tools(self));
    double grid = greater(sortie_canvas_get_grid(window_canvas(self)), sheet->unit);
    guint types = document_game(window_document(self))->types->len;
    guint sounds = document_game(window_document(self))->sounds->len;
    if (!edit_paste(sheet, clip, at, grid, &error)) {
        session_notice(self->session, error->message);
        return;
    }
    window_focus_canvas(self);
    g_autoptr(GString) names = g_string_new(NULL);
    append_names(names, document_game(window_document(self))->types, types);
    append_names(names, document_game(window_document(self))->sounds, sounds);
    g_autofree char *text = g_strdup_printf(_("Also added to this game: %s"), names->str);
    if (names->len > 0)
        session_notice(self->session, text);
}

typedef struct {
    GWeakRef window;
    Vec at;
} Request;

static void on_text(GObject *clipboard, GAsyncResult *result, gpointer data)
{
    g_autofree Request *request = data;
    g_autofree char *text = gdk_clipboard_read_text_finish(GDK_CLIPBOARD(clipboard), result, NULL);
    g_autoptr(GObject) window = g_weak_ref_get(&request->window);
    g_weak_ref_clear(&request->window);
    if (!window || !gtk_widget_get_visible(GTK_WIDGET(window)))
        return;
    g_autoptr(Problems) problems = problems_new();
    g_autoptr(GameRecord) clip = text ? game_read(text, strlen(text), problems) : NULL;
    if (clip)
        paste(SORTIE_WINDOW(window), clip, request->at);
    else
        session_notice(window_session(window), _("The clipboard holds nothing from a level"));
}

static void on_paste(GSimpleAction *action, GVariant *in_place, gpointer self)
{
    GdkClipboard *clipboard = gtk_widget_get_clipboard(self);
    GdkContentProvider *content = gdk_clipboard_get_content(clipboard);
    const GameRecord *clip = content ? g_object_get_data(G_OBJECT(content), CLIP_KEY) : NULL;
    Vec at = g_variant_get_boolean(in_place) ? vec(NAN, NAN)
                                             : sortie_canvas_get_pointer(window_canvas(self));
    if (clip) {
        paste(self, clip, at);
        return;
    }
    Request *request = g_new0(Request, 1);
    g_weak_ref_init(&request->window, self);
    request->at = at;
    gdk_clipboard_read_text_async(clipboard, NULL, on_text, request);
}

static void update(SortieWindow *self)
{
    bool any = edit_can_delete(window_document(self));
    window_enable(self, "cut", any);
    window_enable(self, "copy", any);
}

static const GActionEntry actions[] = {
    {"cut", .activate = on_cut},
    {"copy", .activate = on_copy},
    {"paste", on_paste, .parameter_type = "b"},
};

static const Command commands[] = {
    {N_("Cut"), "win.cut", "<Control>x", NOT_IN_TEXT},
    {N_("Copy"), "win.copy", "<Control>c", NOT_IN_TEXT},
    {N_("Paste"), "win.paste(false)", "<Control>v", NOT_IN_TEXT},
    {N_("Paste in Place"), "win.paste(true)", "<Control><Shift>v", NOT_IN_TEXT},
};

const CommandGroup clipboard_commands = {N_("Clipboard"), COUNTED(commands), COUNTED(actions),
                                         update};
