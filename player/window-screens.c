/* What each of a game's screens offers, and the storing of runs. */
#include "cards.h"
#include "window-private.h"

#include <glib/gi18n.h>

enum { SCORES_AT_THE_END = 5 };

static Play *play_of(SortiePlayerWindow *self)
{
    return sortie_game_view_get_play(self->view);
}

void window_load_standings(SortiePlayerWindow *self)
{
    g_autoptr(GError) trouble = NULL;
    self->standings = scores_load(self->digest, &trouble);
    window_report(self, trouble);
    if (play_of(self) && self->standings.count > 0)
        play_raise_best(play_of(self), self->standings.scores[0].points);
}

static void store_name(SortiePlayerWindow *self)
{
    g_autofree char *name = g_strstrip(g_strdup(gtk_editable_get_text(self->name)));
    g_autoptr(GError) trouble = NULL;
    self->naming = false;
    g_clear_object(&self->name);
    if (*name)
        scores_name(self->digest, self->banked, name, &trouble);
    window_report(self, trouble);
    window_load_standings(self);
}

void window_bank_run(SortiePlayerWindow *self)
{
    if (self->name)
        store_name(self);
    const Replay *run = play_of(self) ? play_recording(play_of(self)) : NULL;
    if (!run || self->banked)
        return;
    /* A run given up before it scored is not worth the last replay's place. */
    if (play_world(play_of(self))->state.score == 0 && !play_is_over(play_of(self)))
        return;
    g_autoptr(GError) trouble = NULL;
    self->banked = g_get_real_time();
    scores_add(run, self->banked, &trouble);
    window_report(self, trouble);
    window_load_standings(self);
}

static void note_progress(SortiePlayerWindow *self)
{
    const World *world = play_world(play_of(self));
    int level = MIN(world->stage->level + (world->state.status == STATUS_WON),
                    world->stage->level_count - 1);
    if (play_mode(play_of(self)) != MODE_RUN || level <= self->standings.reached)
        return;
    g_autoptr(GError) trouble = NULL;
    scores_reach(self->digest, level, &trouble);
    window_report(self, trouble);
    self->standings.reached = level;
}

/* Screens */

static SortieCard *instead_of(SortieCard *plain, SortieCard *card)
{
    g_object_unref(g_object_ref_sink(plain));
    return card;
}

static SortieCard *ask_for_name(SortiePlayerWindow *self, int place, bool won)
{
    Score score = self->standings.scores[place];
    if (self->name)
        g_strlcpy(score.name, gtk_editable_get_text(self->name), sizeof score.name);
    GtkEditable *name = NULL;
    SortieCard *card = name_card_new(&score, place, won, &name);
    g_set_object(&self->name, name);
    return card;
}

/* The score is stored first and named afterwards, so that nothing can lose it. */
static SortieCard *end_card(SortiePlayerWindow *self, SortieCard *plain, bool won)
{
    if (!self->banked) {
        window_bank_run(self);
        self->naming = true;
    }
    int place = standings_find(&self->standings, self->banked);
    if (self->naming && place != NONE)
        return instead_of(plain, ask_for_name(self, place, won));
    if (self->standings.count > 0)
        sortie_card_add(plain, scores_table_new(&self->standings, SCORES_AT_THE_END, self->banked));
    sortie_card_add_button(plain, _("Watch Replay"), "win.watch::last");
    sortie_card_add_button(plain, _("High Scores"), "win.scores");
    sortie_card_add_button(plain, _("Title Screen"), "win.title");
    sortie_card_add_button(plain, _("All Games"), "win.games");
    return plain;
}

static void show_toggle(SortiePlayerWindow *self, Screen screen)
{
    bool running = screen == SCREEN_NONE || screen == SCREEN_CLEARED;
    gtk_button_set_icon_name(GTK_BUTTON(self->toggle_button),
                             running ? "media-playback-pause-symbolic"
                                     : "media-playback-start-symbolic");
    gtk_widget_set_tooltip_text(self->toggle_button, running ? _("Pause (P)") : _("Start (P)"));
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->toggle_button),
                                   GTK_ACCESSIBLE_PROPERTY_LABEL, running ? _("Pause") : _("Start"),
                                   -1);
}

SortieCard *window_make_card(gpointer data, Screen screen, SortieCard *plain)
{
    SortiePlayerWindow *self = data;
    show_toggle(self, screen);
    note_progress(self);
    if (screen == SCREEN_GAME_OVER || screen == SCREEN_VICTORY)
        return end_card(self, plain, screen == SCREEN_VICTORY);
    self->banked = 0;
    if (screen == SCREEN_TITLE)
        return instead_of(plain,
                          title_card_new(play_game(play_of(self)), self->title, &self->standings));
    if (screen == SCREEN_PAUSED) {
        sortie_card_add_button(plain, _("How to Play"), "game.info");
        sortie_card_add_button(plain, _("Settings"), "win.settings");
        sortie_card_add_button(plain, _("Restart"), "win.restart");
    }
    if (screen == SCREEN_PAUSED || screen == SCREEN_REPLAY_OVER)
        sortie_card_add_button(plain, _("Title Screen"), "win.title");
    return plain;
}

/* Actions */

static void on_change(GtkWidget *widget, const char *action, GVariant *level)
{
    SortiePlayerWindow *self = SORTIE_PLAYER_WINDOW(widget);
    if (!play_of(self))
        return;
    window_bank_run(self);
    if (level)
        play_start(play_of(self), g_variant_get_int32(level));
    else if (g_str_equal(action, "win.restart"))
        play_restart(play_of(self));
    else if (g_str_equal(action, "win.title"))
        play_show_title(play_of(self));
    sortie_game_view_refresh(self->view);
}

static void on_card(GtkWidget *widget, const char *action, GVariant *parameter)
{
    SortiePlayerWindow *self = SORTIE_PLAYER_WINDOW(widget);
    if (!play_of(self))
        return;
    window_load_standings(self);
    SortieCard *card = NULL;
    if (g_str_equal(action, "win.levels"))
        card = levels_card_new(play_game(play_of(self)), self->standings.reached);
    else if (g_str_equal(action, "win.scores"))
        card = scores_card_new(self->digest, &self->standings, self->banked);
    else
        card = settings_card_new(self->view);
    sortie_game_view_show_card(self->view, card);
}

void window_go_back(SortiePlayerWindow *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    Screen screen = play_of(self) ? play_screen(play_of(self)) : SCREEN_TITLE;
    if (screen == SCREEN_NONE || screen == SCREEN_CLEARED || screen == SCREEN_PAUSED)
        gtk_widget_activate_action(GTK_WIDGET(self->view), "game.toggle", NULL);
    else if (screen != SCREEN_TITLE)
        gtk_widget_activate_action(widget, self->name ? "win.name" : "win.title", NULL);
    else if (gtk_stack_get_visible_child(self->pages) != GTK_WIDGET(self->gallery))
        gtk_widget_activate_action(widget, "win.games", NULL);
    else
        gtk_window_unfullscreen(GTK_WINDOW(self));
}

void window_install_screen_actions(GtkWidgetClass *class)
{
    gtk_widget_class_install_action(class, "win.start", "i", on_change);
    gtk_widget_class_install_action(class, "win.restart", NULL, on_change);
    gtk_widget_class_install_action(class, "win.title", NULL, on_change);
    gtk_widget_class_install_action(class, "win.name", NULL, on_change);
    gtk_widget_class_install_action(class, "win.levels", NULL, on_card);
    gtk_widget_class_install_action(class, "win.scores", NULL, on_card);
    gtk_widget_class_install_action(class, "win.settings", NULL, on_card);
}
