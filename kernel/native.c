/* The native host, for the sanitizers and for tuning. It reads jobs from standard input, each as
 * the bytes of a Job before `line`, and prints "status positions moves..." for each. */
#include <stdio.h>
#include <stdlib.h>

#include "batch.h"
#include "search.c"

void *resize_arena(uint32_t bytes) {
    static void *arena;
    void *moved = realloc(arena, bytes);
    return moved ? arena = moved : NULL;
}

static void print_answers(void) {
    uint32_t outputs[3];
    for (uint32_t at = 0; at < batch.written; at += OUTPUT_BYTES + outputs[2]) {
        __builtin_memcpy(outputs, batch.answers + at, OUTPUT_BYTES);
        printf("%u %u %.*s\n", outputs[0], outputs[1], (int)outputs[2], batch.answers + at + OUTPUT_BYTES);
    }
}

/* Arguments, if any, are the number of a set of weights and the weights to put in it. */
int main(int count, char **arguments) {
    for (int i = 2; i < count && i - 2 < WEIGHTS; i++)
        weight_sets[(unsigned)atoi(arguments[1]) % WEIGHT_SETS][i - 2] = atoi(arguments[i]);
    while ((batch.count = (uint32_t)fread(batch.jobs, JOB_BYTES, BATCH_JOBS, stdin))) {
        for (batch.done = 0; batch.done < batch.count; print_answers()) run_batch(1000);
    }
    return 0;
}
