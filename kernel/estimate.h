/* How far a position looks from a win. It only orders the search, so it cannot change a verdict. */
#pragma once
#include "position.h"

enum {
    /* for each card in a column */
    W_CARD,
    W_BURIES,     /* a loose card lies over a lower one... */
    W_BURIES_GAP, /* ...for each rank between them */
    /* for each anchor */
    W_ANCHOR,
    W_ANCHOR_RANK,
    W_ANCHOR_BURIES,
    W_ANCHOR_GAP,
    W_ANCHOR_PAIRS, /* for each lower card under it */
    W_ANCHOR_SUIT,  /* a lower card of its own suit is under it */
    W_ANCHOR_STACK, /* for each run under it */
    W_LOW_BASE,     /* for each rank by which a column's first card is short of a king */
    /* for the position */
    W_NONE_EMPTY,
    W_ONE_EMPTY,
    W_COLUMN,
    W_FEWEST_RUNS,  /* in the column nearest to empty */
    W_NEEDED_DEPTH, /* for each card over a needed one... */
    W_LOWEST_DEPTH, /* ...and again over the lowest of them */
    W_SECOND_DEPTH, /* for each card over the one after a needed one */
    W_LOWEST_RANK,
    W_LANDING, /* for each rank that starts a run and has a card to go on */
    W_VARIETY, /* for each different rank exposed */
    W_CELL,
    W_CELL_RANK,
    W_NO_ROOM, /* divided by one more than the number of empty piles */
    /* for the way there (search.c) */
    W_CROWD,      /* for each doubling of the position's crowd... */
    W_CROWD_FREE, /* ...beyond this many sixteenths of a doubling */
    W_TWIN,       /* for each doubling of its twins */
    W_TRAIL,      /* off, where a cheating win passed through its crowd */
    W_CHEAT,      /* for each rank that cheated */
    W_MOVE,       /* for each move so far, when shortening */
    WEIGHTS
};

enum { WEIGHT_SETS = 4 };
static int weight_sets[WEIGHT_SETS][WEIGHTS] = {
#include "weights.h"
};
static const int *weights;
static int column_cost[ANCHORS][KING + 1]; /* by anchor and exposed rank */

static void price_run(unsigned id, int cost, int lowest) {
    for (int rank = anchors[id].rank; rank >= 1; rank--) {
        column_cost[id][rank] = cost += weights[W_CARD];
        if (rank - 1 > lowest) cost += weights[W_BURIES] + weights[W_BURIES_GAP] * (rank - 1 - lowest);
    }
}

static void choose_weights(bool shortening) {
    weights = weight_sets[2 * (job.cells > 0) + shortening];
    for (unsigned rank = 2; rank <= KING; rank++)
        price_run(GROUND + rank - 2, weights[W_LOW_BASE] * (int)(KING - rank), KING);
    const uint8_t *next = job.board;
    for (int i = 0; i < COLUMNS; i++, next++) {
        for (; *next; next++) { /* upwards, so that what lies below is priced first */
            unsigned card = *next, id = card - 4;
            const Anchor *anchor = &anchors[id];
            if (!anchor->fixed) continue;
            Column below = anchor->below;
            int rank = anchor->rank, lowest = (int)lowest_bit(anchor->fixed) >> 2;
            Cards lower = anchor->fixed & up_to_rank(anchor->rank - 1u);
            int cost = below ? column_cost[below >> ANCHOR_SHIFT][exposed_rank(below)] : 0;
            cost += weights[W_ANCHOR] + weights[W_ANCHOR_RANK] * rank + weights[W_ANCHOR_STACK] * anchor->runs;
            if (lower) cost += weights[W_ANCHOR_BURIES] + weights[W_ANCHOR_GAP] * (rank - lowest);
            if (lower & (Cards)0x1111111111111111 << (card & 3)) cost += weights[W_ANCHOR_SUIT];
            price_run(id, cost + weights[W_ANCHOR_PAIRS] * (int)count_bits(lower), lowest);
        }
    }
}

INLINE int estimate(const Position *position) {
    int cost = 0, empty = 0, fewest_runs = CARDS_END, height[COLUMNS];
    unsigned exposed = 0, firsts = 0;
    Cards fixed = 0;
    for (int i = 0; i < COLUMNS; i++) {
        Column column = position->column[i];
        if (!column) {
            height[i] = 0;
            empty++;
            continue;
        }
        const Anchor *anchor = anchor_of(column);
        unsigned rank = exposed_rank(column);
        cost += column_cost[column >> ANCHOR_SHIFT][rank];
        height[i] = anchor->under + anchor->rank - (int)rank;
        fewest_runs = anchor->runs < fewest_runs ? anchor->runs : fewest_runs;
        fixed |= anchor->fixed;
        exposed |= 1u << rank;
        firsts |= 2u << anchor->rank;
    }
    Cards lowest = of_rank(lowest_bit(position->needed) >> 2);
    EACH_BIT(card, position->needed & fixed) {
        int weight = weights[W_NEEDED_DEPTH] + (lowest >> card & 1 ? weights[W_LOWEST_DEPTH] : 0);
        cost += weight * (height[dealt[card].column] - dealt[card].height);
    }
    EACH_BIT(card, position->needed << 4 & fixed)
        cost += weights[W_SECOND_DEPTH] * (height[dealt[card].column] - dealt[card].height);
    int room = empty;
    for (int i = 0; i < job.cells; i++) {
        if (position->cell[i]) cost += weights[W_CELL] + weights[W_CELL_RANK] * (position->cell[i] >> 2);
        else room++;
    }
    return cost + (empty == 0) * weights[W_NONE_EMPTY] + (empty <= 1) * weights[W_ONE_EMPTY] -
           empty * weights[W_COLUMN] + fewest_runs * weights[W_FEWEST_RUNS] -
           (int)(lowest_bit(lowest) >> 2) * weights[W_LOWEST_RANK] -
           (int)count_bits(exposed & firsts) * weights[W_LANDING] -
           (int)count_bits(exposed) * weights[W_VARIETY] + weights[W_NO_ROOM] / (room + 1);
}
