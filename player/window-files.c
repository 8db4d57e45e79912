/* Opening games, and opening and saving replays. */
#include "desktop.h"
#include "files.h"
#include "shelf.h"
#include "window-private.h"

#include <glib/gi18n.h>

static void show_error(SortiePlayerWindow *self, const char *name, const char *text)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    gtk_label_set_text(self->problems, g_strchomp(valid));
    window_show_page(self, self->error_page, name);
    gtk_window_set_focus(GTK_WINDOW(self), self->error_button);
}

static void show_problems(SortiePlayerWindow *self, const char *path, const Problems *problems)
{
    g_autofree char *name = g_filename_display_basename(path);
    g_autofree char *text = problems_describe(problems, name);
    show_error(self, name, text);
}

/* Games */

/* The shape of the field, at a size that a small laptop has room for. */
static void fit_to_field(SortiePlayerWindow *self, const FieldRecord *field)
{
    const Vec room = {1200, 660};
    const double header = 47;
    double scale = lesser(room.x / field->width, room.y / field->height);
    gtk_window_set_default_size(GTK_WINDOW(self), (int)round(field->width * scale),
                                (int)round(field->height * scale + header));
}

/* It waits for the disk, so it comes after the first frame. */
static gboolean add_recent(void *path)
{
    shelf_add_recent(path);
    return G_SOURCE_REMOVE;
}

static void open_game(SortiePlayerWindow *self, const GameRecord *game, const char *path)
{
    const LevelRecord *first = game->levels->pdata[0];
    if (!gtk_widget_get_visible(GTK_WIDGET(self)))
        fit_to_field(self, first->field);
    char *title = desktop_title(game, path), *own_path = g_strdup(path);
    window_show_page(self, GTK_WIDGET(self->view), title);
    g_free(self->title);
    g_free(self->path);
    self->title = title;
    self->path = own_path;
    self->digest = game_digest(game);
    window_load_standings(self);
    g_autoptr(Assets) assets = assets_new(own_path);
    sortie_game_view_open(self->view, game, assets);
    play_raise_best(sortie_game_view_get_play(self->view), self->standings.scores[0].points);
    g_timeout_add_full(G_PRIORITY_DEFAULT, 100, add_recent, g_strdup(own_path), g_free);
}

/* Replays */

static bool open_game_among(SortiePlayerWindow *self, const Replay *replay, GStrv paths)
{
    for (int i = 0; paths[i]; i++) {
        g_autoptr(Problems) problems = problems_new();
        g_autoptr(GameRecord) game = game_load_playable(paths[i], problems);
        if (game && replay_suits(replay, game, NULL)) {
            open_game(self, game, paths[i]);
            return true;
        }
    }
    return false;
}

static bool open_game_of(SortiePlayerWindow *self, const Replay *replay)
{
    g_auto(GStrv) recent = shelf_recent();
    g_auto(GStrv) shipped = shelf_shipped("games");
    return replay->digest != 0 &&
           (open_game_among(self, replay, recent) || open_game_among(self, replay, shipped));
}

/* A game that is open stays open. */
static void refuse_replay(SortiePlayerWindow *self, const char *path, const char *cause)
{
    g_autofree char *name = g_filename_display_basename(path);
    g_autofree char *text = g_strdup_printf("%s: %s", name, cause);
    if (sortie_game_view_get_play(self->view))
        window_notice(self, text);
    else
        show_error(self, name, text);
}

/* Takes the replay. */
static void watch(SortiePlayerWindow *self, const char *path, Replay *replay)
{
    const Play *play = sortie_game_view_get_play(self->view);
    g_autoptr(GError) error = NULL;
    if ((play && replay_suits(replay, play_game(play), &error)) || open_game_of(self, replay)) {
        window_bank_run(self);
        play_watch(sortie_game_view_get_play(self->view), replay);
        sortie_game_view_refresh(self->view);
        return;
    }
    g_autofree char *unknown =
        replay->title ? g_strdup_printf(_("this replay was made for a version of \"%s\" that is "
                                          "not among your games; open that first"),
                                        replay->title)
                      : g_strdup(_("this is a replay; open its game first"));
    refuse_replay(self, path, error ? error->message : unknown);
    replay_free(replay);
}

/* A file is a game or a replay by what is in it. Its name only says whose problems to show. */
void window_open_path(SortiePlayerWindow *self, const char *path)
{
    g_autoptr(Problems) as_game = problems_new();
    g_autoptr(Problems) as_replay = problems_new();
    g_autoptr(GameRecord) game = game_load_playable(path, as_game);
    Replay *replay =
        !game && !g_str_has_suffix(path, GAME_SUFFIX) && g_file_test(path, G_FILE_TEST_IS_REGULAR)
            ? replay_load(path, as_replay)
            : NULL;
    if (game)
        open_game(self, game, path);
    else if (replay)
        watch(self, path, replay);
    else
        show_problems(self, path,
                      g_str_has_suffix(path, REPLAY_SUFFIX) && as_replay->errors > 0 ? as_replay
                                                                                     : as_game);
}

void sortie_player_window_open(SortiePlayerWindow *self, GFile *file)
{
    const char *path = g_file_peek_path(file);
    if (path) {
        window_open_path(self, path);
        return;
    }
    g_autofree char *name = g_file_get_parse_name(file);
    g_autofree char *text = g_strdup_printf(_("%s: this is not a file on this computer"), name);
    show_error(self, name, text);
}

/* Actions */

static void on_chosen(gpointer self, const char *path)
{
    if (path)
        window_open_path(self, path);
}

static void on_open(GtkWidget *widget, const char *action, GVariant *parameter)
{
    desktop_choose_file(widget,
                        &(FileQuestion){_("Open a Game or a Replay"), GTK_FILE_CHOOSER_ACTION_OPEN,
                                        _("Sortie Games and Replays"),
                                        .patterns = "*" GAME_SUFFIX " *" REPLAY_SUFFIX},
                        on_chosen);
}

static void on_open_path(GtkWidget *widget, const char *action, GVariant *path)
{
    window_open_path(SORTIE_PLAYER_WINDOW(widget), g_variant_get_bytestring(path));
}

static char *kept_replay(SortiePlayerWindow *self, GVariant *which)
{
    bool best = g_str_equal(g_variant_get_string(which, NULL), "best");
    char *path = scores_replay(self->digest, best ? RUN_BEST : RUN_LAST);
    if (!path)
        window_notice(self, _("That replay was not kept"));
    return path;
}

static void on_watch(GtkWidget *widget, const char *action, GVariant *which)
{
    g_autofree char *path = kept_replay(SORTIE_PLAYER_WINDOW(widget), which);
    if (path)
        window_open_path(SORTIE_PLAYER_WINDOW(widget), path);
}

static void on_place_chosen(gpointer widget, const char *path)
{
    SortiePlayerWindow *self = widget;
    g_autoptr(GBytes) replay = g_steal_pointer(&self->unsaved);
    g_autoptr(GError) error = NULL;
    if (!path || !replay)
        return;
    if (file_write(path, g_bytes_get_data(replay, NULL), g_bytes_get_size(replay), &error))
        window_notice(self, _("Replay saved"));
    else
        refuse_replay(self, path, error->message);
}

static void on_save_replay(GtkWidget *widget, const char *action, GVariant *which)
{
    SortiePlayerWindow *self = SORTIE_PLAYER_WINDOW(widget);
    g_autofree char *path = kept_replay(self, which);
    g_autoptr(GError) error = NULL;
    g_clear_pointer(&self->unsaved, g_bytes_unref);
    self->unsaved = path ? file_read(path, &error) : NULL;
    window_report(self, error);
    g_autofree char *name = g_strdelimit(g_strconcat(self->title, REPLAY_SUFFIX, NULL), "/", '-');
    if (self->unsaved)
        desktop_choose_file(self,
                            &(FileQuestion){_("Save the Replay"), GTK_FILE_CHOOSER_ACTION_SAVE,
                                            .patterns = "*" REPLAY_SUFFIX, .name = name,
                                            .suffix = REPLAY_SUFFIX},
                            on_place_chosen);
}

void window_install_file_actions(GtkWidgetClass *class)
{
    gtk_widget_class_install_action(class, "win.open", NULL, on_open);
    gtk_widget_class_install_action(class, "win.open-path", "ay", on_open_path);
    gtk_widget_class_install_action(class, "win.watch", "s", on_watch);
    gtk_widget_class_install_action(class, "win.save-replay", "s", on_save_replay);
}
