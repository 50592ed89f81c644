/* Many jobs in one call, since a call from Python costs a tenth as much as a whole easy deal. */
#pragma once
#include <stddef.h>

#include "../common/job.h"

enum { BATCH_JOBS = 128, JOB_BYTES = offsetof(Job, line), OUTPUT_BYTES = offsetof(Job, max_positions) };

typedef struct {
    uint32_t count;   /* of `jobs` */
    uint32_t done;    /* the host sets this, and `begun`, to 0 for a new batch */
    uint32_t begun;   /* whether the next job is under way */
    uint32_t written; /* out: bytes that this call put in `answers` */
    char jobs[BATCH_JOBS][JOB_BYTES];
    char answers[2 * sizeof(Job)]; /* for each job ended: its outputs, then its line */
} Batch;

/* Carries the batch on until it is done, `answers` is full, or about `slice` positions are spent.
 * `job` holds the one under way, from call to call. */
static inline void batch_run(Batch *batch, Job *job, uint32_t slice) {
    batch->written = 0;
    for (uint64_t spent = 0; spent < slice && batch->done < batch->count; spent += job->positions) {
        if (batch->written + sizeof(Job) > sizeof batch->answers) return;
        if (!batch->begun) __builtin_memcpy(job, batch->jobs[batch->done], JOB_BYTES);
        batch->begun = engine_run(job, slice) == SEARCHING;
        if (batch->begun) return;
        char *answer = batch->answers + batch->written;
        __builtin_memcpy(answer, job, OUTPUT_BYTES);
        __builtin_memcpy(answer + OUTPUT_BYTES, job->line, job->line_length);
        batch->written += OUTPUT_BYTES + job->line_length;
        batch->done++;
    }
}
