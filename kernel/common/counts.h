/* How often each hash has been met. Hashes may collide, so counts may only order a search. */
#pragma once
#include "bits.h"

typedef struct {
    uint16_t *of_hash;
    uint32_t mask;
} Counts;

/* Counts the hash once more, and returns its count. */
INLINE unsigned counts_add(const Counts *counts, uint32_t hash) {
    uint16_t *count = &counts->of_hash[hash & counts->mask];
    return *count += *count < UINT16_MAX;
}
