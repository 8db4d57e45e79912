#include "suggest.h"

#include <glib/gi18n.h>

enum { LONGEST = 64 };

/* Letters to add, drop or change, whatever their case. */
static int edit_distance(const char *one, int one_length, const char *other, int other_length)
{
    int costs[LONGEST + 1] = {0};
    for (int j = 0; j <= other_length; j++)
        costs[j] = j;
    for (int i = 1; i <= one_length; i++) {
        int diagonal = costs[0]++;
        for (int j = 1; j <= other_length; j++) {
            int changed = diagonal + (g_ascii_tolower(one[i - 1]) != g_ascii_tolower(other[j - 1]));
            diagonal = costs[j];
            costs[j] = MIN(changed, MIN(costs[j], costs[j - 1]) + 1);
        }
    }
    return costs[other_length];
}

void suggestion_offer(Suggestion *suggestion, const char *name)
{
    if (!name)
        return;
    int typed_length = (int)strnlen(suggestion->typed, LONGEST);
    int name_length = (int)strnlen(name, LONGEST);
    int distance = edit_distance(suggestion->typed, typed_length, name, name_length);
    int bearable =
        suggestion->nearest ? suggestion->distance - 1 : (MAX(typed_length, name_length) + 1) / 2;
    if (distance <= bearable) {
        suggestion->nearest = name;
        suggestion->distance = distance;
    }
}

char *suggestion_append(const Suggestion *suggestion, char *message)
{
    if (!suggestion->nearest)
        return message;
    g_autofree char *plain = message;
    return g_strdup_printf(_("%s; did you mean \"%s\"?"), plain, suggestion->nearest);
}
