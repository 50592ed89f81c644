/* The one block of memory that a search has: its nodes, and after them whatever indexes them.
 * Nodes are numbered from 1, so that 0 can mean none. */
#pragma once
#include "bits.h"
#include "job.h"

enum { MOST_MEGABYTES = 4000 }; /* WebAssembly addresses 4 GiB */

typedef struct {
    uint32_t node_bytes, max_megabytes; /* set by the search */
    uint32_t capacity;                  /* in nodes */
    void *nodes, *index;
} Arena;

/* Lays the arena out for `wanted` nodes, or as many as the limit allows. The nodes keep their
 * contents but may move, and the index is zeroed. False, with all as it was, unless more than
 * `least` fit. */
static bool arena_resize(Arena *arena, uint32_t wanted, uint32_t least, uint64_t index_bytes) {
    uint64_t limit = (uint64_t)(arena->max_megabytes < MOST_MEGABYTES ? arena->max_megabytes : MOST_MEGABYTES)
                     << 20;
    uint64_t fit = limit > index_bytes ? (limit - index_bytes) / arena->node_bytes : 0;
    uint32_t capacity = fit < wanted ? (uint32_t)fit : wanted;
    if (capacity <= least) return false;
    char *nodes = resize_arena((uint32_t)(capacity * arena->node_bytes + index_bytes));
    if (!nodes) return false;
    arena->capacity = capacity;
    arena->nodes = nodes;
    arena->index = __builtin_memset(nodes + capacity * arena->node_bytes, 0, (uint32_t)index_bytes);
    return true;
}
