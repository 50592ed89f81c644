/* How far a position looks from a win. It only orders the search, so it cannot change a verdict. */
#pragma once
#include "position.h"

enum {
    /* for each card in a column */
    W_CARD,
    W_PERCHED,    /* it is loose, but on an anchor */
    W_BURIES,     /* it is loose and lies over a lower card... */
    W_BURIES_GAP, /* ...for each rank between them */
    /* for each anchor */
    W_ANCHOR,
    W_ANCHOR_RANK,
    W_ANCHOR_BURIES,
    W_ANCHOR_GAP,
    W_ANCHOR_PAIRS, /* for each lower card under it */
    W_ANCHOR_KING,
    W_ANCHOR_STACK, /* for each run under it */
    W_LOW_BASE,     /* for each rank by which a column's first card is short of a king */
    /* for the position */
    W_NONE_EMPTY,
    W_ONE_EMPTY,
    W_COLUMN,
    W_FEWEST_RUNS,  /* in the column nearest to empty, or 0 */
    W_NEEDED_DEPTH, /* for each card over a needed one... */
    W_LOWEST_DEPTH, /* ...and again over the lowest of them */
    W_SECOND_DEPTH, /* for each card over the one after a needed one */
    W_LOWEST_RANK,
    W_CELL,
    W_CELL_RANK,
    W_NO_ROOM, /* divided by one more than the number of empty piles */
    /* off, for each different rank (and colour, if it matters) */
    W_EXPOSED,
    W_ANCHOR_FITS, /* of an anchor that has a card to go on */
    W_BARE_FITS,   /* likewise, of a column's only run or of a card in a cell */
    W_LONE_FITS,   /* likewise, of a run of one card */
    W_NEXT_FITS,   /* likewise, of the run under an anchor */
    W_NEXT_TAKES,  /* of a run that could go on the card under an anchor */
    /* for the way there (decide.h, shorten.h) */
    W_CROWD,         /* for each doubling of the position's crowd... */
    W_CROWD_FREE,    /* ...beyond this many sixteenths of a doubling */
    W_TWIN,          /* for each doubling of its twins */
    W_TRAIL,         /* off, where a cheating win passed through its crowd */
    W_CHEAT,         /* for each rank that cheated */
    W_PATIENCE,      /* positions between shelvings... */
    W_PATIENCE_GAIN, /* ...plus this many 64ths of all so far */
    W_HASTE,         /* the gain by one move, after which those that park a card can wait... */
    W_AFTER_HASTE,   /* ...for this long */
    W_MOVE,          /* for each move so far, or when deciding, each card carried */
    W_ASIDE,         /* for each card that must still step aside (bound.h) */
    W_TANGLED,       /* where the last move may have added one more */
    WEIGHTS
};

/* Games without cells have a set for each purpose, and so do games with them. */
typedef enum { FOR_DECIDING, FOR_SHORTENING, PURPOSES } Purpose;
enum { WEIGHT_SETS = 2 * PURPOSES };
static int weight_sets[WEIGHT_SETS][WEIGHTS] = {
#include "weights.inc"
};

/* Two sets of ranks (see `marks`) for each family: 16 bits a set, and family 1 in the high half. */
typedef uint64_t Marks;
static const Marks FIRST_SET = 0x0000FFFF0000FFFF;

typedef uint64_t Pair __attribute__((vector_size(16)));

/* All that the estimate knows of a column, worked out beforehand. */
typedef struct {
    Pair fixed_and_exposed; /* the fixed cards; marks for the exposed card, then for a lone one */
    Pair first_and_next;    /* marks for an anchor, then a bare run; for both ends of the next run */
    int32_t cost;
    uint32_t runs; /* a 1 in the hexadecimal place of their number, so that a sum counts columns */
    int32_t height;
} ColumnFacts;

enum { RANK_OF_EMPTY = 17 }; /* where `facts_of` puts an empty column */

typedef struct {
    const int *weights;
    ColumnFacts facts[ANCHORS][RANK_OF_EMPTY + 1][2]; /* by anchor, exposed rank and, if it matters, colour */
} Estimator;

INLINE const ColumnFacts *facts_of(const Estimator *estimator, const Root *root, Column column) {
    unsigned mark = column ? (unsigned)__builtin_ctz(column) : 32, suit = column >> (mark & 31) >> 1;
    return &estimator->facts[column >> ANCHOR_SHIFT][(mark + 3) >> 1][suit >> 1 & root->board.alternate];
}

INLINE Marks marks(unsigned family, unsigned rank) { return (Marks)1 << (32 * family + rank); }

static void price_run(Estimator *estimator, const Root *root, unsigned id, unsigned family, int cost,
                      int lowest) {
    const int *weights = estimator->weights;
    const Anchor *anchor = &root->anchors[id];
    unsigned first = anchor->rank;
    Marks next = 0;
    if (anchor->below) {
        unsigned card = exposed_card(anchor->below), its_family = family_of(root, card);
        next = marks(its_family, anchor_of(root, anchor->below)->rank) | marks(its_family, rank_of(card))
                                                                             << 16;
    }
    for (unsigned rank = first; rank >= 1; rank--) {
        cost += weights[W_CARD];
        estimator->facts[id][rank][rank > 1 && family != family_of(root, 4 * rank)] = (ColumnFacts){
            .fixed_and_exposed = {anchor->fixed, marks(family, rank) * (rank == first ? 0x10001 : 1)},
            .first_and_next = {marks(family, first) << (id < GROUND ? 0 : 16), next},
            .cost = cost,
            .runs = 1u << 4 * (anchor->runs < 7 ? anchor->runs : 7),
            .height = (int)(anchor->under + first - rank),
        };
        if (id < GROUND) cost += weights[W_PERCHED];
        if ((int)rank - 1 > lowest)
            cost += weights[W_BURIES] + weights[W_BURIES_GAP] * ((int)rank - 1 - lowest);
    }
}

static void price_anchor(Estimator *estimator, const Root *root, unsigned id) {
    const int *weights = estimator->weights;
    const Anchor *anchor = &root->anchors[id];
    int rank = anchor->rank, lowest = (int)lowest_rank(anchor->fixed);
    int lower = (int)count_bits(anchor->fixed & up_to_rank(anchor->rank - 1u));
    int cost = anchor->below ? facts_of(estimator, root, anchor->below)->cost : 0;
    cost += weights[W_ANCHOR] + weights[W_ANCHOR_RANK] * rank + weights[W_ANCHOR_STACK] * anchor->runs;
    if (rank == KING) cost += weights[W_ANCHOR_KING];
    if (lower)
        cost += weights[W_ANCHOR_BURIES] + weights[W_ANCHOR_GAP] * (rank - lowest) +
                weights[W_ANCHOR_PAIRS] * lower;
    price_run(estimator, root, id, family_of(root, id + 4), cost, lowest);
}

static void prepare_estimator(Estimator *estimator, const Root *root, Purpose purpose) {
    const int *weights = estimator->weights = weight_sets[PURPOSES * (root->board.cells > 0) + purpose];
    estimator->facts[0][RANK_OF_EMPTY][0] = (ColumnFacts){.cost = -weights[W_COLUMN], .runs = 1};
    for (unsigned rank = 2; rank <= KING; rank++)
        for (unsigned family = 0; family <= root->board.alternate; family++)
            price_run(estimator, root, GROUND + rank - 2, family, weights[W_LOW_BASE] * (int)(KING - rank),
                      KING);
    const uint8_t *next = root->board.columns;
    for (int i = 0; i < COLUMNS; i++, next++)
        for (; *next; next++) /* upwards, so that what lies below is priced first */
            if (root->anchors[*next - 4].fixed) price_anchor(estimator, root, *next - 4u);
}

/* Also gives the position's fixed cards, which it meets on the way. */
INLINE int estimate(const Estimator *estimator, const Root *root, const Position *position,
                    Cards *fixed_out) {
    const int *weights = estimator->weights;
    int cost = 0, height[COLUMNS];
    unsigned runs = 0;
    Pair fixed_and_exposed = {0}, first_and_next = {0};
    for (int i = 0; i < COLUMNS; i++) {
        const ColumnFacts *facts = facts_of(estimator, root, position->column[i]);
        fixed_and_exposed |= facts->fixed_and_exposed;
        first_and_next |= facts->first_and_next;
        cost += facts->cost;
        runs += facts->runs;
        height[i] = facts->height;
    }
    Cards fixed = fixed_and_exposed[0];
    Marks exposed_and_lone = fixed_and_exposed[1], anchor_and_bare = first_and_next[0],
          next = first_and_next[1];
    int empty = runs & 15, fewest_runs = __builtin_ctz(runs) / 4;
    if (root->board.cells) {
        int room = empty;
        for (int i = 0; i < CELLS; i++) {
            unsigned card = position->cell[i];
            cost += weights[W_CELL] * (card != 0) + weights[W_CELL_RANK] * (int)rank_of(card);
            anchor_and_bare |= marks(family_of(root, card), rank_of(card)) << 16;
            room += !card;
        }
        cost += weights[W_NO_ROOM] / (room + 1);
    }
    Cards needed = position->needed;
    unsigned lowest = lowest_rank(needed);
    const Place *dealt = root->dealt;
    for (int suit = 0; suit < SUITS; suit++, needed &= needed - 1) {
        unsigned card = lowest_bit(needed);
        int weight = weights[W_NEEDED_DEPTH] + (suit == 0) * weights[W_LOWEST_DEPTH];
        cost += -(int)(fixed >> card & 1) & weight * (height[dealt[card].column] - dealt[card].height);
        card += 4;
        cost += -(int)(fixed >> card & 1) &
                weights[W_SECOND_DEPTH] * (height[dealt[card].column] - dealt[card].height);
    }
    *fixed_out = fixed;
    Marks fits = exposed_and_lone >> 1 & FIRST_SET, stuck = (anchor_and_bare | anchor_and_bare >> 16) & ~fits;
#define OFF(weight, set) -weights[weight] * (int)count_bits(set)
    return cost + (empty == 0) * weights[W_NONE_EMPTY] + (empty <= 1) * weights[W_ONE_EMPTY] +
           fewest_runs * weights[W_FEWEST_RUNS] - (int)lowest * weights[W_LOWEST_RANK] +
           OFF(W_EXPOSED, fits) + OFF(W_ANCHOR_FITS, anchor_and_bare & fits) +
           OFF(W_BARE_FITS, anchor_and_bare >> 16 & fits) + OFF(W_LONE_FITS, exposed_and_lone >> 16 & fits) +
           OFF(W_NEXT_FITS, next & fits) + OFF(W_NEXT_TAKES, stuck & next >> 17 & FIRST_SET);
#undef OFF
}
