/* A small network's log-odds of a win, for a search that sees the stock. Sums of facts rank like
 * positions well. This is for unlike ones, where a fact's worth depends on the others. */
#pragma once
#include "facts.h"

/* Half the units count for a win and half against, and all but the first only above zero. */
enum { UNITS = 32, NETWORK_SCALE = 512 };
typedef int16_t Units __attribute__((vector_size(UNITS * sizeof(int16_t))));

static Units network[FEATURES] = {
#include "network.inc"
};

INLINE int slope_of(unsigned unit, bool is_above_zero) {
    return unit && !is_above_zero ? 0 : unit < UNITS / 2 ? 1 : -1;
}

/* In parts of NETWORK_SCALE. */
INLINE int judge_by_network(const uint16_t *features, unsigned count) {
    Units sums = {0};
    for (unsigned i = 0; i < count; i++) sums += network[features[i]];
    int log_odds = 0;
    for (unsigned unit = 0; unit < UNITS; unit++) log_odds += slope_of(unit, sums[unit] > 0) * sums[unit];
    return log_odds;
}
