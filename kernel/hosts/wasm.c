/* The WebAssembly host, linked with one engine. The arena is the end of linear memory. */
#include "batch.h"

#define EXPORT(name) __attribute__((export_name(#name))) name

extern char __heap_base;

static Job job;
static Batch batch;

Job *EXPORT(job_address)(void) { return &job; }
Status EXPORT(run)(uint32_t slice) { return engine_run(&job, slice); }

Batch *EXPORT(batch_address)(void) { return &batch; }
void EXPORT(run_batch)(uint32_t slice) { batch_run(&batch, &job, slice); }

void *resize_arena(uint32_t bytes) {
    uintptr_t start = ((uintptr_t)&__heap_base + 63) & ~(uintptr_t)63;
    uint32_t pages = (uint32_t)(((uint64_t)start + bytes + 0xFFFF) >> 16);
    uint32_t held = __builtin_wasm_memory_size(0);
    if (pages > held && __builtin_wasm_memory_grow(0, pages - held) == (uintptr_t)-1) return 0;
    return (void *)start;
}
