/* The native host, for the sanitizers and for tuning. It reads jobs from standard input, each as
 * the bytes of a Job before `line`, and prints "status positions moves..." for each. */
#include <stddef.h>
#include <stdio.h>
#include <stdlib.h>

#include "search.c"

void *resize_arena(uint32_t bytes) {
    static void *arena;
    void *moved = realloc(arena, bytes);
    return moved ? arena = moved : NULL;
}

/* Arguments, if any, are the number of a set of weights and the weights to put in it. */
int main(int count, char **arguments) {
    for (int i = 2; i < count && i - 2 < WEIGHTS; i++)
        weight_sets[(unsigned)atoi(arguments[1]) % WEIGHT_SETS][i - 2] = atoi(arguments[i]);
    while (fread(&job, offsetof(Job, line), 1, stdin) == 1) {
        while (run(1000) == SEARCHING) {}
        printf("%u %u %.*s\n", job.status, job.positions, (int)job.line_length, job.line);
    }
    return 0;
}
