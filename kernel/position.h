/* Positions, packed against the position that the search began from.
 *
 * The starting columns are cut into runs. The first card of each, unless it is at the bottom of
 * its column, is an *anchor*: it and everything under it are *fixed*, exactly as they began. All
 * other cards in play are *loose*. So a column is one anchor and one run, and fits in 32 bits
 * however long it is:
 *
 *   bits 26-31    the anchor (card - 4), or GROUND + (rank - 2) of a run on the bare table
 *   bits 2r-2, 2r-1   the suit of the run's card of rank r
 *   lowest set bit    just under the exposed card's suit, which gives its rank
 *
 * An ace goes home as soon as it is exposed, so it is only ever an anchor; its mark is bit 0. */
#pragma once
#include <stdbool.h>

#include "solver.h"

#define INLINE static inline __attribute__((always_inline))
#define EACH_BIT(bit, set) \
    for (uint64_t rest = (set), bit; rest && (bit = lowest_bit(rest), true); rest &= rest - 1)

enum { GROUND = 52, ANCHORS = 64, ANCHOR_SHIFT = 26, CARDS_END = 56 };

typedef uint32_t Column;
typedef uint64_t Cards __attribute__((aligned(4))); /* bit n is card n */

typedef struct {
    Column column[COLUMNS];
    Cards needed; /* the next card of each foundation; rank 14 once it is full */
    uint8_t cell[CELLS];
} Position;

typedef struct {
    Cards fixed;   /* the anchor and every card under it */
    Column below;  /* the column once the anchor has left */
    uint8_t rank;  /* of the first card of the run */
    uint8_t under; /* how many cards lie under the run */
    uint8_t runs;  /* how many runs the column holds */
} Anchor;

static Job job;
static Position start;
static Anchor anchors[ANCHORS];
static struct { uint8_t column, height; } dealt[64]; /* where each card began */

static const Cards ALL_HOME = (Cards)15 << CARDS_END;

INLINE unsigned lowest_bit(uint64_t bits) { return (unsigned)__builtin_ctzll(bits); }
INLINE unsigned count_bits(uint64_t bits) { return (unsigned)__builtin_popcountll(bits); }
INLINE Cards just(unsigned card) { return (Cards)1 << card; }
INLINE Cards of_rank(unsigned rank) { return (Cards)15 << 4 * rank; }
INLINE Cards up_to_rank(unsigned rank) { return rank >= 15 ? ~(Cards)0 : just(4 * rank + 4) - 1; }

/* Two cards can share a run only if this is the same for both. */
INLINE unsigned thread_of(unsigned card) { return ((card >> 2) ^ (card >> 1) ^ card) & job.alternate; }

INLINE const Anchor *anchor_of(Column column) { return &anchors[column >> ANCHOR_SHIFT]; }
INLINE bool is_anchored(Column column) { return column && column >> ANCHOR_SHIFT < GROUND; }

/* These three assume that the column is not empty. */
INLINE unsigned exposed_rank(Column column) { return ((unsigned)__builtin_ctz(column) + 3) >> 1; }
INLINE unsigned card_at(Column column, unsigned rank) { return 4 * rank + (column >> (2 * rank - 2) & 3); }
INLINE unsigned exposed_card(Column column) {
    return column & 1 ? (column >> ANCHOR_SHIFT) + 4 : card_at(column, exposed_rank(column));
}

/* A run on its own, without an anchor: one card, or a column's cards up to `rank`. */
INLINE Column run_of_card(unsigned card) { return ((card & 3) << 1 | 1) << (2 * (card >> 2) - 3); }
INLINE Column run_up_to(Column column, unsigned rank) { return column & ((1u << 2 * rank) - 1); }

INLINE Column with_run(Column column, Column run, unsigned rank) {
    return (column ? column & (column - 1) : (GROUND + rank - 2) << ANCHOR_SHIFT) | run;
}

INLINE Column without_run(Column column, unsigned rank) {
    const Anchor *anchor = anchor_of(column);
    return rank == anchor->rank ? anchor->below : (column >> 2 * rank << 1 | 1) << (2 * rank - 1);
}

INLINE Cards fixed_cards(const Position *position) {
    Cards fixed = 0;
    for (int i = 0; i < COLUMNS; i++) fixed |= anchor_of(position->column[i])->fixed & -(Cards)!!position->column[i];
    return fixed;
}

/* Packs the job's board into `start`. False unless it holds each card exactly once. */
static bool load_start(void) {
    Cards seen = 0, deck = up_to_rank(KING) & ~of_rank(0);
    if (job.cells > CELLS || job.alternate > 1) return false;
    start = (Position){0};
    for (unsigned id = 0; id < GROUND; id++) anchors[id].fixed = 0;
    for (unsigned rank = 2; rank <= KING; rank++)
        anchors[GROUND + rank - 2] = (Anchor){.rank = (uint8_t)rank, .runs = 1};
    for (unsigned suit = 0; suit < SUITS; suit++) {
        if (job.foundation[suit] > KING) return false;
        for (unsigned rank = 1; rank <= job.foundation[suit]; rank++) seen |= just(4 * rank + suit);
        start.needed |= just(4 * (job.foundation[suit] + 1u) + suit);
    }
    for (unsigned i = 0; i < CELLS; i++) {
        unsigned card = start.cell[i] = job.cell[i];
        if (!card) continue;
        if (i >= job.cells || card >= CARDS_END || !(deck & ~seen & just(card))) return false;
        seen |= just(card);
    }
    const uint8_t *next = job.board; /* at most 52 cards pass the check, so this stays inside */
    for (uint8_t i = 0; i < COLUMNS; i++, next++) {
        Column column = 0;
        Cards under = 0;
        for (uint8_t height = 0, runs = 0; *next; height++, next++) {
            unsigned card = *next, rank = card >> 2;
            if (card >= CARDS_END || !(deck & ~seen & just(card))) return false;
            seen |= just(card);
            under |= just(card);
            dealt[card].column = i;
            dealt[card].height = height;
            bool builds = column && exposed_rank(column) == rank + 1 && thread_of(next[-1]) == thread_of(card);
            runs += !builds || rank == 1;
            if (rank > 1 && (builds || !column)) {
                column = with_run(column, run_of_card(card), rank);
            } else {
                anchors[card - 4] = (Anchor){under, column, (uint8_t)rank, height, runs};
                column = (card - 4) << ANCHOR_SHIFT | (rank > 1 ? run_of_card(card) : 1);
            }
        }
        start.column[i] = column;
    }
    return seen == deck;
}
