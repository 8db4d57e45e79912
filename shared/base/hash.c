#include "hash.h"

#include <math.h>
#include <string.h>

uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t size)
{
    const unsigned char *byte = bytes;
    size_t done = 0;
    for (uint64_t word = 0; done + sizeof word <= size; done += sizeof word) {
        memcpy(&word, byte + done, sizeof word);
        hash = hash_word(hash, word);
    }
    for (; done < size; done++)
        hash = hash_word(hash, byte[done]);
    return hash_word(hash, size);
}

uint64_t hash_text(uint64_t hash, const char *text)
{
    return hash_bytes(hash, text, text ? strlen(text) : 0);
}

double random_smooth(uint64_t seed, double time)
{
    double whole = floor(time);
    double part = time - whole;
    int counter = (int)fmod(whole, 1 << 30);
    double from = random_signed(seed, counter);
    double to = random_signed(seed, counter + 1);
    return from + (to - from) * part * part * (3 - 2 * part);
}
