#include "sound-bar.h"

#include "audio.h"
#include "sounds.h"
#include "widgets.h"

#include <glib/gi18n.h>

/* The device opens when a sound is first played. */
static Audio *audio_of(SortieSession *session)
{
    GObject *holder = G_OBJECT(session);
    Assets *assets = session_assets(session);
    if (g_object_get_data(holder, "audio assets") != assets) {
        g_object_set_data(holder, "audio assets", assets); /* which the audio keeps alive */
        g_object_set_data_full(holder, "audio", audio_new(assets), (GDestroyNotify)audio_free);
    }
    return g_object_get_data(holder, "audio");
}

static void play_sound(SortieSession *session, const char *name)
{
    session_settle(session);
    const SoundRecord *sound =
        record_list_find(document_game(session_document(session))->sounds, name);
    if (!sound)
        return;
    World *world = sound_audition(sound);
    audio_set_stage(audio_of(session), world->stage);
    audio_hear(audio_of(session), world);
    world_free(world);
}

static SortieSession *session_of(GtkWidget *bar)
{
    return g_object_get_data(G_OBJECT(bar), "session");
}

static const GPtrArray *sounds_of(GtkWidget *bar)
{
    return g_object_get_data(G_OBJECT(bar), "sounds");
}

static void on_play(GtkWidget *bar)
{
    play_sound(session_of(bar), ((const Record *)sounds_of(bar)->pdata[0])->name);
}

static void change_to(GtkWidget *bar, Sound sound)
{
    session_settle(session_of(bar));
    edit_sound(session_document(session_of(bar)), sounds_of(bar), &sound);
    on_play(bar);
}

static void on_randomize(GtkWidget *bar)
{
    g_autoptr(GRand) rand = g_rand_new();
    const SoundRecord *old = sounds_of(bar)->pdata[0];
    change_to(bar, sound_random(rand, old->values.volume));
}

static void on_preset(GSimpleAction *action, GVariant *index, gpointer bar)
{
    change_to(bar, sound_presets[g_variant_get_int32(index)].sound);
}

static GtkWidget *presets_new(GtkWidget *bar)
{
    static const GActionEntry preset = {"preset", .activate = on_preset, .parameter_type = "i"};
    g_autoptr(GSimpleActionGroup) group = g_simple_action_group_new();
    g_autoptr(GMenu) menu = g_menu_new();
    g_action_map_add_action_entries(G_ACTION_MAP(group), &preset, 1, bar);
    gtk_widget_insert_action_group(bar, "sound", G_ACTION_GROUP(group));
    for (int i = 0; sound_presets[i].name; i++)
        menu_add_choice(menu, _(sound_presets[i].name), "sound.preset", i);
    return g_object_new(GTK_TYPE_MENU_BUTTON, "label", _("Preset"), "menu-model", menu, "hexpand",
                        TRUE, NULL);
}

GtkWidget *sound_bar_new(SortieSession *session)
{
    GtkWidget *bar = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 4);
    GtkWidget *randomize = gtk_button_new_with_label(_("Randomize"));
    GtkWidget *play = icon_button_new("media-playback-start-symbolic", _("Play the Sound"));
    g_object_set_data(G_OBJECT(bar), "session", session);
    gtk_widget_add_css_class(bar, "field");
    gtk_widget_remove_css_class(play, "flat");
    gtk_widget_set_valign(play, GTK_ALIGN_FILL);
    g_signal_connect_swapped(randomize, "clicked", G_CALLBACK(on_randomize), bar);
    g_signal_connect_swapped(play, "clicked", G_CALLBACK(on_play), bar);
    gtk_box_append(GTK_BOX(bar), presets_new(bar));
    gtk_box_append(GTK_BOX(bar), randomize);
    gtk_box_append(GTK_BOX(bar), play);
    return bar;
}

void sound_bar_show(GtkWidget *bar, GPtrArray *sounds)
{
    g_object_set_data_full(G_OBJECT(bar), "sounds", g_ptr_array_ref(sounds),
                           (GDestroyNotify)g_ptr_array_unref);
}
