#include "preferences.h"

#include "store.h"

#define GROUP "editor"

typedef struct {
    const char *key;
    int value;
} Preference;

static char *preferences_path(void)
{
    return store_path(g_get_user_config_dir(), "editor.ini");
}

int preference_get(const char *key, int otherwise)
{
    g_autofree char *path = preferences_path();
    g_autoptr(GKeyFile) keys = store_read(path, NULL, NULL);
    g_autoptr(GError) error = NULL;
    int value = g_key_file_get_integer(keys, GROUP, key, &error);
    return error ? otherwise : value;
}

static void put(GKeyFile *keys, void *data)
{
    const Preference *preference = data;
    g_key_file_set_integer(keys, GROUP, preference->key, preference->value);
}

void preference_set(const char *key, int value)
{
    g_autofree char *path = preferences_path();
    if (preference_get(key, ~value) != value)
        store_update(path, NULL, put, &(Preference){key, value}, NULL);
}
