/* Times commands in the editor's real window: all that the main thread does from the input until
 * the frame that shows it is on the screen, less what it idles while waiting for that frame.
 * With a second argument it edits for ten minutes, and prints the resident memory as each ends. */
#include "desktop.h"
#include "stopwatch.h"
#include "window-private.h"

enum { MOVES = 60, ROUNDS = 5, DRAGGED = 100, MINUTES = 10 };

static SortieWindow *window;
static Stopwatch watch;
static bool painted;

static gint poll_off_the_clock(GPollFD *fds, guint count, gint timeout)
{
    gint64 began = g_get_monotonic_time();
    gint ready = g_poll(fds, count, timeout);
    watch.began += g_get_monotonic_time() - began;
    return ready;
}

static void on_painted(void)
{
    painted = true;
}

static void show_frame(void)
{
    session_changed(window->session, CHANGED_TOOL);
    for (painted = false; !painted;)
        g_main_context_iteration(NULL, TRUE);
}

static void show_and_lap(void)
{
    show_frame();
    stopwatch_lap(&watch);
}

static void run(const char *action)
{
    command_run(&(Command){.action = action}, window);
}

static void settle(void)
{
    preview_advance(session_preview(window->session), G_TIME_SPAN_HOUR);
    show_frame();
}

static GObject *canvas_controller(GType type)
{
    g_autoptr(GListModel) all = gtk_widget_observe_controllers(GTK_WIDGET(window_canvas(window)));
    for (guint i = 0;; i++) {
        g_autoptr(GObject) controller = g_list_model_get_item(all, i);
        if (G_OBJECT_TYPE(controller) == type)
            return controller;
    }
}

static void time_panning(void)
{
    GObject *scroll = canvas_controller(GTK_TYPE_EVENT_CONTROLLER_SCROLL);
    gboolean handled = FALSE;
    for (int i = 0; i < MOVES; i++) {
        stopwatch_start(&watch);
        g_signal_emit_by_name(scroll, "scroll", i < MOVES / 2 ? 0.1 : -0.1, 0.0, &handled);
        show_and_lap();
    }
    stopwatch_report(&watch, "pan");
}

static void time_zooming(void)
{
    double fitted = sortie_canvas_get_zoom(window_canvas(window));
    for (int i = 0; i < MOVES; i++) {
        stopwatch_start(&watch);
        sortie_canvas_set_zoom(window_canvas(window), fitted * pow(1.05, i));
        show_and_lap();
    }
    stopwatch_report(&watch, "zoom");
    run("win.zoom-fit");
}

static void time_picking(void)
{
    GObject *motion = canvas_controller(GTK_TYPE_EVENT_CONTROLLER_MOTION);
    double fitted = sortie_canvas_get_zoom(window_canvas(window));
    for (int i = 0; i < MOVES; i++) {
        Tools *tools = session_tools(window->session);
        stopwatch_start(&watch);
        g_signal_emit_by_name(motion, "motion", 300.0 + 3 * i, 200.0 + 2 * i);
        tools_press(tools, (Pointer){sortie_canvas_get_pointer(window_canvas(window)),
                                     .pixel = 1 / fitted});
        tools_release(tools);
        show_and_lap();
    }
    stopwatch_report(&watch, "pick");
}

static void time_dragging(void)
{
    Tools *tools = session_tools(window->session);
    const Layout *layout = preview_layout(session_preview(window->session));
    Pointer pointer = {layout->markers.items[0].at, .pixel = 0.01, .attract = true};
    IdSet *ids = ids_new();
    for (int i = 0; i < DRAGGED; i++)
        ids_add(ids, layout->stage->spawns.items[i].source);
    document_select_objects(window_document(window), ids);
    settle();
    tools_press(tools, pointer);
    for (int i = 0; i < MOVES; i++) {
        pointer.at.x += 5;
        stopwatch_start(&watch);
        tools_move(tools, pointer);
        show_and_lap();
    }
    g_assert(document_in_transaction(window_document(window)));
    g_assert(ids_count(document_selection(window_document(window))->objects) == DRAGGED);
    tools_release(tools);
    stopwatch_report(&watch, "drag");
}

static void time_whole_edits(void)
{
    static const char *const actions[] = {"win.select-all",  "win.copy", "win.delete",
                                          "win.paste(true)", "win.undo", "win.undo"};
    static const char *const names[] = {"select-all", "copy",       "delete",
                                        "paste",      "undo-paste", "undo-delete"};
    Stopwatch each[G_N_ELEMENTS(actions)] = {0};
    for (int round = 0; round < ROUNDS; round++) {
        document_select_nothing(window_document(window));
        for (size_t i = 0; i < G_N_ELEMENTS(actions); i++) {
            settle();
            watch = each[i];
            stopwatch_start(&watch);
            run(actions[i]);
            show_and_lap();
            each[i] = watch;
        }
    }
    for (size_t i = 0; i < G_N_ELEMENTS(actions); i++)
        stopwatch_report(&each[i], names[i]);
}

/* Each edit is undone, since the history is meant to grow, up to its own limit. */
static void edit_at_random(GRand *rand)
{
    static const char *const edits[] = {"win.nudge((3, 0))", "win.duplicate", "win.delete",
                                        "win.rotate(90)"};
    run(g_rand_int_range(rand, 0, 8) == 0 ? "win.select-all" : "win.select-next(1)");
    session_seek(window->session, g_rand_int_range(rand, 0, 30 * TICKS_PER_SECOND));
    sortie_canvas_set_zoom(window_canvas(window), g_rand_double_range(rand, 0.3, 4));
    show_frame();
    run(edits[g_rand_int_range(rand, 0, G_N_ELEMENTS(edits))]);
    settle();
    run("win.undo");
    settle();
}

static void hold(void)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    gint64 began = g_get_monotonic_time();
    g_print("resident");
    for (int minute = 1; minute <= MINUTES; minute++) {
        while (g_get_monotonic_time() - began < minute * G_TIME_SPAN_MINUTE)
            edit_at_random(rand);
        g_print(" %.2f", resident_mib());
    }
    g_print("\n");
}

int main(int argc, char **argv)
{
    desktop_init();
    g_autoptr(AdwApplication) editor =
        adw_application_new("org.sortie.Editor", G_APPLICATION_NON_UNIQUE);
    g_autoptr(Problems) problems = problems_new();
    g_application_register(G_APPLICATION(editor), NULL, NULL);
    window = sortie_window_new(GTK_APPLICATION(editor), document_open(argv[1], problems));
    gtk_stack_set_visible_child_name(window->side, "outline");
    gtk_window_present(GTK_WINDOW(window));
    g_signal_connect(gtk_widget_get_frame_clock(GTK_WIDGET(window)), "after-paint", on_painted,
                     NULL);
    g_main_context_set_poll_func(NULL, poll_off_the_clock);
    for (int i = 0; i < ROUNDS; i++)
        settle();
    if (argc > 2) {
        hold();
        return EXIT_SUCCESS;
    }
    time_panning();
    time_zooming();
    time_picking();
    time_dragging();
    time_whole_edits();
    return EXIT_SUCCESS;
}
