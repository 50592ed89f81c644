/* A hash table of node numbers. A hash picks the slot and the whole key decides a match, so a
 * collision never loses a position. */
#pragma once
#include "bits.h"

typedef struct {
    uint32_t *slots; /* each has a node's number under spare bits of its hash, or 0 */
    uint32_t mask;   /* one less than their number, a power of two above every node's number */
} Table;

typedef bool SameKey(const void *nodes, uint32_t a, uint32_t b);

/* The slot of the node with this one's key, or else the empty slot where this one belongs.
 * `nodes` is only passed on. */
INLINE uint32_t *table_find(const Table *table, uint32_t number, uint64_t hash, SameKey *same,
                            const void *nodes) {
    uint32_t *slots = table->slots, mask = table->mask;
    uint32_t tag = (uint32_t)hash & ~mask, at = (uint32_t)(hash >> 32) & mask;
    for (; slots[at]; at = (at + 1) & mask)
        if ((slots[at] & ~mask) == tag && same(nodes, number, slots[at] & mask)) break;
    return &slots[at];
}

/* Enters a node, unless one with its key is there already: then it gives that one's slot. */
INLINE uint32_t *table_add(const Table *table, uint32_t number, uint64_t hash, SameKey *same,
                           const void *nodes) {
    uint32_t *slot = table_find(table, number, hash, same, nodes);
    if (*slot) return slot;
    *slot = ((uint32_t)hash & ~table->mask) | number;
    return NULL;
}

INLINE uint32_t table_number(const Table *table, const uint32_t *slot) { return *slot & table->mask; }

/* Gives a slot to another node with the same key. */
INLINE void table_replace(const Table *table, uint32_t *slot, uint32_t number) {
    *slot = (*slot & ~table->mask) | number;
}
