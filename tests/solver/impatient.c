/* The kernel, made to do at once what it keeps for long searches: it forgets suits in every game, and
 * calls a scout that is soon full. Jobs come as for the native host. For each, it prints the status,
 * the positions and the line. */
#include <stddef.h>
#include <stdio.h>
#include <stdlib.h>

#define LONG_SEARCH 1
#define FIRST_TURN 2
#define SCOUT_NODES 1024
#include "../../kernel/open/engine.c"

void *resize_arena(uint32_t bytes) {
    static void *arena;
    return arena = realloc(arena, bytes);
}

int main(void) {
    static Job job;
    for (unsigned number = 0; fread(&job, offsetof(Job, line), 1, stdin); number++) {
        engine_run(&job, 0);
        engine.decider.has_cheated |= number % 2; /* real wins with cheats are too rare to wait for */
        engine_run(&job, UINT32_MAX);
        printf("%u %u %.*s\n", job.status, job.positions, (int)job.line_length, job.line);
    }
    return 0;
}
