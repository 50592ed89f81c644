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

/* Arguments, if any, replace the weights of every estimate. */
int main(int count, char **arguments) {
    for (int i = 1; i < count && i <= WEIGHTS; i++)
        for (int set = 0; set < WEIGHT_SETS; set++) weight_sets[set][i - 1] = atoi(arguments[i]);
    while (fread(&job, offsetof(Job, line), 1, stdin) == 1) {
        while (run(1000) == SEARCHING) {}
        printf("%u %u %.*s\n", job.status, job.positions, (int)job.line_length, job.line);
    }
    return 0;
}
