/* Writes a win into the job as single-card moves. */
#pragma once
#include "position.h"

enum { HOME = COLUMNS + CELLS }; /* piles are numbered: columns, cells, then any foundation */

/* Past the end of the buffer it only counts, so that the caller can tell. */
static void write_move(unsigned from, unsigned to) {
    static const char NAMES[] = "12345678abcdh";
    if (job.line_length < sizeof job.line) {
        char *text = job.line + job.line_length;
        text[0] = NAMES[from], text[1] = NAMES[to], text[2] = ' ';
    }
    job.line_length += 3;
}

/* Parks the top of the run on one spare pile, carries the rest, and fetches the top again.
 * `spare` has a bit for each empty pile, and enough of them for `length` cards. */
static void carry(unsigned from, unsigned to, unsigned length, unsigned spare) {
    if (length == 1) {
        write_move(from, to);
        return;
    }
    unsigned park = lowest_bit(spare), others = spare & (spare - 1);
    unsigned reach = (count_bits(others >> COLUMNS) + 1) << count_bits(others & 0xFF);
    unsigned parked = length > reach ? length - reach : 1;
    carry(from, park, parked, others);
    carry(from, to, length - parked, others);
    carry(park, to, parked, others);
}

/* Writes the moves that take the cards up to `rank` from one pile to another. */
static void write_run(const Position *position, unsigned from, unsigned to, unsigned rank) {
    unsigned spare = 0;
    for (unsigned i = 0; i < COLUMNS + (unsigned)job.cells; i++)
        if (i != to && !(i < COLUMNS ? position->column[i] : position->cell[i - COLUMNS])) spare |= 1u << i;
    carry(from, to, from < COLUMNS ? rank - exposed_rank(position->column[from]) + 1 : 1, spare);
}
