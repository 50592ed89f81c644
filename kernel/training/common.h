/* What the two ways of learning share. `tools/train.py` builds each as a library. */
#pragma once
#include <math.h>
#include <stdlib.h>

#include "../common/job.h"
#include "../thieves/estimate.h"

static uint64_t chance;
static Root root;

void *resize_arena(uint32_t bytes) {
    static void *arena;
    static uint32_t held;
    return bytes > held ? arena = realloc(arena, held = bytes) : arena;
}

static float random_share(void) { return (float)(mixed(++chance) >> 40) / (1 << 24); }

static void deal(void) {
    uint8_t deck[ALL_CARDS] = {0};
    for (unsigned i = 0; i < ALL_CARDS; i++) {
        unsigned j = (mixed(++chance) >> 32) % (i + 1);
        deck[i] = deck[j], deck[j] = (uint8_t)(4 + i / 2);
    }
    Board board = {0};
    for (unsigned i = 0; i < ALL_CARDS; i++) board.piles[i + (i < 40 ? i / 4 : i == 40 ? 10 : 11)] = deck[i];
    pack_root(&root, &board);
}
