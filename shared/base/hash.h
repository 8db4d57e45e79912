/* Hashes, and random numbers made from them. A draw is a pure function of a seed and a counter,
 * so the order in which a program draws changes nothing. None of this is cryptographic. */
#pragma once

#include <stddef.h>
#include <stdint.h>

/* Folds `word` into `hash`, with the finaliser of SplitMix64. */
static inline uint64_t hash_word(uint64_t hash, uint64_t word)
{
    uint64_t bits = hash * 0x9e3779b97f4a7c15U + word + 0x632be59bd9b4e019U;
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111ebU;
    return bits ^ (bits >> 31);
}

static inline uint64_t hash_int(uint64_t hash, int number)
{
    return hash_word(hash, (uint64_t)(int64_t)number);
}

uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t size);

/* NULL hashes like the empty text. */
uint64_t hash_text(uint64_t hash, const char *text);

/* From 0 up to, and not including, 1. */
static inline double random_share(uint64_t seed, int counter)
{
    return (double)(hash_int(seed, counter) >> 11) * 0x1p-53;
}

/* From -1 to 1. */
static inline double random_signed(uint64_t seed, int counter)
{
    return 2 * random_share(seed, counter) - 1;
}

/* Glides between -1 and 1, through a new random value at each whole `time`, which is 0 or more. */
double random_smooth(uint64_t seed, double time);
