/* Playing the unsaved game: inside the window, or in the player. */
#include "window-private.h"

#include "alerts.h"
#include "desktop.h"
#include "files.h"
#include "links.h"
#include "program.h"

#include <glib/gi18n.h>

enum { CATCH_UP_MICROSECONDS = 2000000 };

bool window_is_playing(SortieWindow *self)
{
    return g_strcmp0(gtk_stack_get_visible_child_name(self->pages), "play") == 0;
}

bool window_may_play(SortieWindow *self)
{
    session_settle(self->session);
    if (audit_allows_play(session_audit(self->session)))
        return true;
    session_notice(self->session, _("The game cannot be played until its errors are fixed"));
    sortie_timeline_show_problems(self->timeline);
    return false;
}

/* `self->course` has led to that world. */
static void play_from(SortieWindow *self, const World *origin)
{
    g_autoptr(GVariant) safe =
        g_action_group_get_action_state(G_ACTION_GROUP(self), "invulnerable");
    Stakes stakes = g_variant_get_boolean(safe) ? STAKES_INVULNERABLE : STAKES_REAL;
    World *world = world_copy(origin);
    world_set_stakes(world, stakes);
    course_set_stakes(&self->course, world->state.tick, stakes);
    gtk_stack_set_visible_child_name(self->pages, "play");
    sortie_game_view_play_from(self->game_view, document_shown_game(window_document(self)),
                               session_assets(self->session), world, &self->course.start,
                               &self->course.tape);
    world_free(world);
}

static void on_play(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    SortieWindow *self = data;
    Preview *preview = session_preview(self->session);
    if (!window_may_play(self))
        return;
    if (!preview_advance(preview, CATCH_UP_MICROSECONDS)) {
        session_notice(self->session, _("The preview has not reached the playhead yet"));
    } else if (preview_world(preview)->state.status != STATUS_PLAYING) {
        session_notice(self->session, _("The run has ended here. Rewind, or press Shift+F5"));
    } else {
        course_assign(&self->course, preview_course(preview));
        play_from(self, preview_world(preview));
    }
}

static void on_play_start(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    SortieWindow *self = data;
    if (!window_may_play(self))
        return;
    World *world = world_new(preview_layout(session_preview(self->session))->stage, NULL);
    course_clear(&self->course);
    play_from(self, world);
    world_free(world);
}

/* The run becomes the preview, in the level where it stopped. */
static void keep_run(SortieWindow *self, const Replay *run)
{
    Document *document = window_document(self);
    const Leg *leg = &run->legs.items[run->legs.count - 1];
    if (run->legs.count > 1) {
        const Record *level = document_game(document)->levels->pdata[leg->level];
        document_select_level(document, level->id);
        course_clear(&self->course);
    }
    self->course.start = leg->options;
    tape_assign(&self->course.tape, &leg->tape);
    course_set_stakes(&self->course, leg->ticks, STAKES_PARKED);
    rehearsal_keep_run(session_rehearsal(self->session), &self->course);
    session_seek(self->session, leg->ticks);
    session_changed(self->session, CHANGED_PILOT);
}

static void on_stop(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    SortieWindow *self = data;
    const Play *play = sortie_game_view_get_play(self->game_view);
    if (play && play_recording(play))
        keep_run(self, play_recording(play));
    sortie_game_view_stop(self->game_view);
    gtk_stack_set_visible_child_name(self->pages, "edit");
    window_focus_canvas(self);
}

/* It lies beside the editor once they are installed, and in a folder of its own in a build. */
static char *find_player(void)
{
    static const char *const ways[] = {"sortie-player", "../../player/sortie-player"};
    return program_find_near(ways, G_N_ELEMENTS(ways));
}

/* The game's own file if that is up to date, or else a copy in the cache. */
static char *file_to_play(SortieWindow *self, GError **error)
{
    const Document *document = window_document(self);
    const char *own = document_path(document);
    if (own && !document_is_modified(document))
        return g_strdup(own);
    g_autoptr(GameRecord) copy =
        links_embed(document_game(document), session_assets(self->session));
    g_autofree char *folder = g_build_filename(g_get_user_cache_dir(), "sortie", NULL);
    g_autofree char *path = g_build_filename(folder, "Untitled" GAME_SUFFIX, NULL);
    return file_make_folder(folder, error) && game_save(copy, path, error) ? g_steal_pointer(&path)
                                                                           : NULL;
}

static void on_play_apart(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    if (!window_may_play(self))
        return;
    g_autoptr(GError) error = NULL;
    g_autofree char *player = find_player();
    g_autofree char *path = file_to_play(self, &error);
    char *words[] = {player ? player : "sortie-player", path, NULL};
    if (path)
        g_spawn_async(NULL, words, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, NULL, &error);
    if (error)
        alert_show(self, _("Cannot Start the Player"), error->message);
}

static const GActionEntry actions[] = {
    {"play", .activate = on_play},
    {"play-start", .activate = on_play_start},
    {"play-apart", .activate = on_play_apart},
    {"invulnerable", .state = "false"},
    {"stop", .activate = on_stop},
};

static const Command commands[] = {
    {N_("Play from the Playhead"), "win.play", "F5", ALSO_IN_PLAY},
    {N_("Play from the Start"), "win.play-start", "<Shift>F5", ALSO_IN_PLAY},
    {N_("Open in the Player"), "win.play-apart", "<Control>F5", ANYWHERE},
    {N_("Invulnerable"), "win.invulnerable", NULL, ANYWHERE},
    {N_("Stop Playing"), "win.stop", "Escape", ONLY_IN_PLAY},
};

const CommandGroup play_commands = {N_("Playing"), COUNTED(commands), COUNTED(actions), NULL};
