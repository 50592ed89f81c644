/* The kernel's interface. One search at a time: the host fills in `job`, then calls `run` until
 * the status is no longer SEARCHING. The kernel owns all memory. */
#pragma once
#include <stdint.h>

enum { COLUMNS = 8, CELLS = 4, SUITS = 4, KING = 13, LINE_MOVES = 32768 };

typedef enum {
    NEW_JOB,       /* set by the host: begin again from `board` */
    SEARCHING,     /* the slice ended; call `run` again */
    WINNABLE,      /* `line` puts every card on the foundations */
    UNWINNABLE,    /* a proof: no line wins */
    OUT_OF_BUDGET, /* these two say nothing about the position */
    OUT_OF_MEMORY,
    BAD_BOARD, /* `board` does not hold each card exactly once */
} Status;

/* A card is 4 * rank + suit, with the ace as rank 1 and suits in the order C D H S. */
typedef struct {
    uint32_t status;
    uint32_t positions;     /* out: positions whose moves were tried */
    uint32_t line_length;   /* out: characters in `line` */
    uint32_t max_positions; /* the budget for the verdict; shortening comes on top */
    uint32_t max_megabytes;
    uint32_t beam_width; /* 0 keeps the first win found */
    uint8_t cells;       /* how many free cells the game has */
    uint8_t alternate;   /* whether columns build in alternating colours */
    uint8_t foundation[SUITS];
    uint8_t cell[CELLS];       /* 0 where empty */
    uint8_t board[62];         /* eight columns, buried card first, each closed by a 0 */
    char line[3 * LINE_MOVES]; /* out: single-card moves in standard notation, "53 6h " */
} Job;

Job *job_address(void);

/* Carries the job on for at most `slice` more positions and returns its status.
 * How the work is sliced changes neither the verdict, the line nor the count of positions. */
Status run(uint32_t slice);

/* Supplied by the host: makes the arena `bytes` long, keeping its contents. NULL if it cannot. */
void *resize_arena(uint32_t bytes);
