#include "settings.h"

#include "store.h"

static const char *const CONTROL_KEYS[CONTROL_COUNT] = {
    "left", "right", "up", "down", "spin_left", "spin_right", "fire", "fire2",
};

static char *settings_path(void)
{
    return store_path(g_get_user_config_dir(), "settings.ini");
}

/* Each reader leaves the value alone if the key is absent, and is false if it makes no sense. */
static bool read_volume(GKeyFile *keys, const char *key, double *volume)
{
    g_autoptr(GError) error = NULL;
    if (g_key_file_has_key(keys, "sound", key, NULL))
        *volume = g_key_file_get_integer(keys, "sound", key, &error) / 100.0;
    return !error && *volume >= 0 && *volume <= 1;
}

static bool read_binding(GKeyFile *keys, Control control, Bindings *bindings)
{
    if (!g_key_file_has_key(keys, "keys", CONTROL_KEYS[control], NULL))
        return true;
    gsize count = 0;
    g_autofree int *codes =
        g_key_file_get_integer_list(keys, "keys", CONTROL_KEYS[control], &count, NULL);
    for (gsize set = 0; codes && set < count && set < KEY_SETS; set++) {
        if (codes[set] < 0 || codes[set] >= KEY_COUNT)
            return false;
        bindings->keys[control][set] = (unsigned)codes[set];
    }
    return count == KEY_SETS;
}

static bool read_settings(GKeyFile *keys, Settings *settings)
{
    *settings = (Settings){DEFAULT_BINDINGS, DEFAULT_VOLUMES};
    settings->volumes.muted = g_key_file_get_boolean(keys, "sound", "muted", NULL);
    bool valid = read_volume(keys, "effects", &settings->volumes.effects) &&
                 read_volume(keys, "music", &settings->volumes.music);
    for (Control control = 0; control < CONTROL_COUNT; control++)
        valid = valid && read_binding(keys, control, &settings->bindings);
    return valid;
}

static bool is_valid(GKeyFile *keys)
{
    Settings settings;
    return read_settings(keys, &settings);
}

Settings settings_load(GError **trouble)
{
    g_autofree char *path = settings_path();
    g_autoptr(GKeyFile) keys = store_read(path, is_valid, trouble);
    Settings settings;
    read_settings(keys, &settings);
    return settings;
}

static void write_bindings(GKeyFile *keys, void *data)
{
    const Bindings *bindings = data;
    for (Control control = 0; control < CONTROL_COUNT; control++) {
        int codes[KEY_SETS] = {(int)bindings->keys[control][0], (int)bindings->keys[control][1]};
        g_key_file_set_integer_list(keys, "keys", CONTROL_KEYS[control], codes, KEY_SETS);
    }
}

void settings_save_bindings(const Bindings *bindings, GError **trouble)
{
    g_autofree char *path = settings_path();
    store_update(path, is_valid, write_bindings, (void *)bindings, trouble);
}

static void write_volumes(GKeyFile *keys, void *data)
{
    const Volumes *volumes = data;
    g_key_file_set_integer(keys, "sound", "effects", (int)round(volumes->effects * 100));
    g_key_file_set_integer(keys, "sound", "music", (int)round(volumes->music * 100));
    g_key_file_set_boolean(keys, "sound", "muted", volumes->muted);
}

void settings_save_volumes(Volumes volumes, GError **trouble)
{
    g_autofree char *path = settings_path();
    store_update(path, is_valid, write_volumes, &volumes, trouble);
}
