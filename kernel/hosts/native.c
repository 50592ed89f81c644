/* The native host, for the sanitizers and for tuning. It reads jobs from standard input, each as
 * the bytes of a Job before `line`, and prints the outputs and the line of each. */
#include <stdio.h>
#include <stdlib.h>

#include "batch.h"

void *resize_arena(uint32_t bytes) {
    static void *arena;
    void *moved = realloc(arena, bytes);
    return moved ? arena = moved : NULL;
}

static void print_answers(const Batch *batch) {
    static Job ended;
    for (uint32_t at = 0; at < batch->written; at += OUTPUT_BYTES + ended.line_length) {
        const char *answer = batch->answers + at;
        __builtin_memcpy(&ended, answer, OUTPUT_BYTES);
        printf("%u %u %u %u %.*s\n", ended.status, ended.positions, ended.at_least, ended.careless_wins,
               (int)ended.line_length, answer + OUTPUT_BYTES);
    }
}

/* Arguments, if any, are the number of a set of weights and the weights to put in it. */
int main(int count, char **arguments) {
    static Job job;
    static Batch batch;
    for (int i = 2; i < count; i++)
        engine_set_weight((unsigned)atoi(arguments[1]), (unsigned)i - 2, atoi(arguments[i]));
    while ((batch.count = (uint32_t)fread(batch.jobs, JOB_BYTES, BATCH_JOBS, stdin))) {
        for (batch.done = 0; batch.done < batch.count; print_answers(&batch)) batch_run(&batch, &job, 1000);
    }
    return 0;
}
