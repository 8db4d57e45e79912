/* Changes to bytes seldom leave a file readable. These do, and so reach what lies past the reader.
 */
#include "game.h"
#include "random-records.h"

size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t room);
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned seed);

static void swap_number(GString *text, GRand *rand)
{
    static const char *const edges[] = {
        "0",    "1",    "-1",    "2",     "0.001",      "1e-300",     "0.5",   "64",
        "180",  "1000", "36000", "86400", "250000",     "1000000",    "-1e6",  "1e7",
        "-1e7", "1e9",  "1e18",  "1e308", "2147483647", "4294967295", "-1e308"};
    size_t start = (size_t)g_rand_int_range(rand, 0, (int)text->len + 1);
    start += strcspn(text->str + start, "-0123456789");
    size_t length = strspn(text->str + start, "-.0123456789e");
    g_string_erase(text, (gssize)start, (gssize)length);
    g_string_insert(text, (gssize)start, edges[g_rand_int(rand) % G_N_ELEMENTS(edges)]);
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned seed)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
    g_autoptr(GString) text = g_string_new_len((const char *)data, (gssize)size);
    int choice = g_rand_int_range(rand, 0, 16);
    if (choice == 0 && strstr(text->str, "\"levels\"")) {
        g_autoptr(GameRecord) game = random_game(rand, true);
        g_string_free(text, TRUE);
        text = game_write(game);
    } else if (choice < 10) {
        swap_number(text, rand);
    }
    if (choice >= 10 || text->len > room)
        return LLVMFuzzerMutate(data, size, room);
    memcpy(data, text->str, text->len);
    return text->len;
}
