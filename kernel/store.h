/* The positions seen so far, and the queue of those still to try.
 * The arena holds the nodes, then the hash table, then the counts, and doubles when full. */
#pragma once
#include "moves.h"

enum { FIRST_CAPACITY = 8192, BUCKETS = 4096 };

typedef struct {
    Position position;
    uint32_t parent; /* nodes are numbered from 1; 0 is none */
    uint32_t next;   /* in the same bucket of the queue */
    Step step;       /* from the parent to here */
    uint16_t tally;  /* deciding: the ranks that cheated on the way; shortening: moves not home */
} Node;

static Node *nodes;
static uint32_t node_count, capacity;
static uint32_t *slots, slot_mask; /* a slot has a node's number under spare bits of its hash */
static uint16_t *counts;
static bool keeps_twins_apart;
static Column key_mask; /* the bits of a column that tell positions apart */

static uint32_t buckets[BUCKETS], first_bucket;

typedef Column Wing __attribute__((vector_size(16), aligned(4), may_alias)); /* four columns */
#define KEY_OF(column, mask) ((column) & ((mask) | ((column) ^ ((column) - 1))))

INLINE Wing keys_of(const Position *position, int wing, Column mask) {
    Wing columns = *(const Wing *)&position->column[4 * wing];
    return KEY_OF(columns, mask);
}

INLINE Wing mixed(Wing keys) {
    keys = (keys ^ keys >> 16) * 0x9E3779B1;
    return keys ^ keys >> 15;
}

/* A sum, so that the order of the columns does not matter. */
INLINE uint64_t hash_of(const Position *position, Column mask) {
    Wing sums = mixed(keys_of(position, 0, mask)) + mixed(keys_of(position, 1, mask));
    uint64_t hash = (position->needed * 0x9E3779B97F4A7C15 + (sums[0] + sums[1] + sums[2] + sums[3])) * 0xD6E8FEB86659FD93;
    return hash ^ hash >> 32;
}

/* The whole key decides a match. Columns may come in any order, since the rules treat all alike.
 * The cells need no look: they hold whatever cards are nowhere else. */
INLINE bool same_position(const Position *a, const Position *b) {
    Wing bits = ((Wing)(keys_of(a, 0, key_mask) != keys_of(b, 0, key_mask)) & (Wing){1, 2, 4, 8}) |
                ((Wing)(keys_of(a, 1, key_mask) != keys_of(b, 1, key_mask)) & (Wing){16, 32, 64, 128});
    unsigned unmatched = bits[0] | bits[1] | bits[2] | bits[3], open = unmatched;
    EACH_BIT(i, unmatched) {
        unsigned others = open;
        Column key = KEY_OF(a->column[i], key_mask);
        while (others && key != KEY_OF(b->column[lowest_bit(others)], key_mask)) others &= others - 1;
        if (!others) return false;
        open ^= others & -others;
    }
    return a->needed == b->needed;
}

/* Enters node `number` in the table, unless its position is there already. */
INLINE bool remember(uint32_t number) {
    const Position *position = &nodes[number].position;
    uint64_t hash = hash_of(position, key_mask);
    uint32_t tag = (uint32_t)hash & ~slot_mask, at = (uint32_t)(hash >> 32) & slot_mask;
    for (; slots[at]; at = (at + 1) & slot_mask)
        if ((slots[at] & ~slot_mask) == tag && same_position(position, &nodes[slots[at] & slot_mask].position))
            return false;
    slots[at] = tag | number;
    return true;
}

/* A crowd is the positions with the same anchors and foundations, a few shuffles apart. Twins
 * differ only in the suits of loose cards. Their counts may collide: they only order the search. */
INLINE uint32_t crowd_of(const Position *position, Cards fixed) {
    return (uint32_t)((fixed + position->needed * 0x9E3779B97F4A7C15) * 0xD6E8FEB86659FD93 >> 36);
}

INLINE unsigned join_crowd(uint32_t crowd) {
    uint16_t *count = &counts[crowd & slot_mask >> 1];
    return *count += *count < UINT16_MAX;
}

INLINE unsigned join_twins(const Position *position) {
    return join_crowd((uint32_t)hash_of(position, ~(Column)0 << ANCHOR_SHIFT));
}

/* Lays the arena out for `wanted` nodes, or as many as the memory limit allows. */
static bool make_room(uint32_t wanted) {
    uint64_t limit = (uint64_t)(job.max_megabytes < 4000 ? job.max_megabytes : 4000) << 20;
    uint64_t index_bytes = (uint64_t)wanted * (2 * sizeof *slots + sizeof *counts);
    uint64_t fit = limit > index_bytes ? (limit - index_bytes) / sizeof(Node) : 0;
    uint32_t room = fit < wanted ? (uint32_t)fit : wanted;
    if (room <= node_count + MAX_STEPS) return false;
    Node *arena = resize_arena((uint32_t)(room * sizeof(Node) + index_bytes));
    if (!arena) return false;
    nodes = arena;
    capacity = room;
    slot_mask = 2 * wanted - 1;
    slots = (uint32_t *)(nodes + room);
    counts = (uint16_t *)(slots + 2 * wanted);
    __builtin_memset(slots, 0, (uint32_t)index_bytes);
    for (uint32_t number = 1; number < node_count; number++) {
        remember(number);
        join_crowd(crowd_of(&nodes[number].position, fixed_cards(&nodes[number].position)));
        if (keeps_twins_apart) join_twins(&nodes[number].position);
    }
    return true;
}

/* Ensures room for every child of one more position. It may move the nodes. */
INLINE bool room_for_children(void) { return node_count + MAX_STEPS < capacity || make_room(slot_mask + 1); }

static void clear_queue(void) {
    __builtin_memset(buckets, 0, sizeof buckets);
    first_bucket = BUCKETS;
}

static bool clear_store(void) {
    node_count = 1;
    clear_queue();
    return make_room(FIRST_CAPACITY);
}

/* The queue gives the lowest cost first, and of equal costs the newest. */
INLINE void enqueue(uint32_t number, int cost) {
    int scaled = cost / 8 + BUCKETS / 4;
    uint32_t bucket = scaled < 0 ? 0 : scaled >= BUCKETS ? BUCKETS - 1 : (uint32_t)scaled;
    nodes[number].next = buckets[bucket];
    buckets[bucket] = number;
    if (bucket < first_bucket) first_bucket = bucket;
}

INLINE uint32_t dequeue(void) {
    while (first_bucket < BUCKETS && !buckets[first_bucket]) first_bucket++;
    if (first_bucket == BUCKETS) return 0;
    uint32_t number = buckets[first_bucket];
    buckets[first_bucket] = nodes[number].next;
    return number;
}
