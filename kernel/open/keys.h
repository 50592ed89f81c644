/* When two positions count as one. A mask says which bits of a column tell positions apart. */
#pragma once
#include "moves.h"

typedef Column FourColumns __attribute__((vector_size(16), aligned(4), may_alias));

/* The exposed card's mark always counts. */
#define KEY_OF(column, mask) ((column) & ((mask) | ((column) ^ ((column) - 1))))

static const Column EXACT = ~(Column)0;

/* Where colours alternate, a blind rank keeps the colour. */
INLINE Column mask_without(const Root *root, Ranks blind) {
    Column mask = EXACT;
    EACH_BIT(rank, blind) mask &= ~((root->board.alternate ? 1u : 3u) << (2 * rank - 2));
    return mask;
}

INLINE FourColumns keys_of(const Position *position, int first, Column mask) {
    FourColumns columns = *(const FourColumns *)&position->column[first];
    return KEY_OF(columns, mask);
}

INLINE FourColumns mixed(FourColumns keys) {
    keys = (keys ^ keys >> 16) * 0x9E3779B1;
    return keys ^ keys >> 15;
}

/* A sum, so that the order of the columns does not matter. */
INLINE uint64_t hash_of(const Position *position, Column mask) {
    FourColumns sums = mixed(keys_of(position, 0, mask)) + mixed(keys_of(position, 4, mask));
    uint64_t hash = (position->needed * 0x9E3779B97F4A7C15 + (sums[0] + sums[1] + sums[2] + sums[3])) *
                    0xD6E8FEB86659FD93;
    return hash ^ hash >> 32;
}

/* Columns may come in any order, since the rules treat all alike. The cells need no look: they
 * hold whatever cards are nowhere else. */
INLINE bool same_position(const Position *a, const Position *b, Column mask) {
    FourColumns bits =
        ((FourColumns)(keys_of(a, 0, mask) != keys_of(b, 0, mask)) & (FourColumns){1, 2, 4, 8}) |
        ((FourColumns)(keys_of(a, 4, mask) != keys_of(b, 4, mask)) & (FourColumns){16, 32, 64, 128});
    unsigned unmatched = bits[0] | bits[1] | bits[2] | bits[3], open = unmatched;
    EACH_BIT(i, unmatched) {
        unsigned others = open;
        Column key = KEY_OF(a->column[i], mask);
        while (others && key != KEY_OF(b->column[lowest_bit(others)], mask)) others &= others - 1;
        if (!others) return false;
        open ^= others & -others;
    }
    return a->needed == b->needed;
}

/* A crowd is the positions with the same anchors and foundations, a few shuffles apart. */
INLINE uint32_t crowd_of(const Position *position, Cards fixed) {
    return (uint32_t)((fixed + position->needed * 0x9E3779B97F4A7C15) * 0xD6E8FEB86659FD93 >> 36);
}

/* Twins differ only in the suits of loose cards. */
INLINE uint32_t twins_of(const Position *position) {
    return (uint32_t)hash_of(position, ~(Column)0 << ANCHOR_SHIFT);
}
