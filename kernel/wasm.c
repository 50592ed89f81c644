/* The WebAssembly host: the arena is the end of linear memory. */
#include "batch.h"
#include "search.c"

extern char __heap_base;

void *resize_arena(uint32_t bytes) {
    uintptr_t start = ((uintptr_t)&__heap_base + 63) & ~(uintptr_t)63;
    uint32_t pages = (uint32_t)(((uint64_t)start + bytes + 0xFFFF) >> 16);
    uint32_t held = __builtin_wasm_memory_size(0);
    if (pages > held && __builtin_wasm_memory_grow(0, pages - held) == (uintptr_t)-1) return 0;
    return (void *)start;
}
