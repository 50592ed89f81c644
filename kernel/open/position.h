/* Positions, packed against the *root*: the position that the search began from.
 *
 * The root's columns are cut into runs. The first card of each, unless it is at the bottom of
 * its column, is an *anchor*: it and everything under it are *fixed*, exactly as they began. All
 * other cards in play are *loose*. So a column is one anchor and one run, and fits in 32 bits
 * however long it is:
 *
 *   bits 26-31        the anchor (card - 4), or GROUND + (rank - 2) of a run on the bare table
 *   bits 2r-2, 2r-1   the suit of the run's card of rank r
 *   lowest set bit    just under the exposed card's suit, which gives its rank
 *
 * An ace goes home as soon as it is exposed, so it is only ever an anchor; its mark is bit 0. */
#pragma once
#include "cards.h"

enum { GROUND = 52, ANCHORS = 64, ANCHOR_SHIFT = 26 };

typedef uint32_t Column;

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

typedef struct {
    uint8_t column, height;
} Place;

typedef struct {
    Anchor anchors[ANCHORS];
    Place dealt[64]; /* where each card began */
    Board board;
    Position position;
} Root;

INLINE bool is_won(const Position *position) { return position->needed == of_rank(KING + 1); }

INLINE unsigned cards_out(const Root *root) {
    const uint8_t *home = root->board.foundation;
    return SUITS * KING - home[0] - home[1] - home[2] - home[3];
}

/* Where colours alternate, the cards fall into two families: red odd and black even ranks, and the
 * rest. A run keeps to one. Elsewhere all cards are of family 0. */
INLINE unsigned family_of(const Root *root, unsigned card) {
    return (rank_of(card) ^ (card >> 1)) & root->board.alternate;
}

/* The cards that columns cannot tell from this one. */
INLINE Cards alike(const Root *root, unsigned card) {
    return root->board.alternate ? (Cards)3 << (card & ~1u) : of_rank(rank_of(card));
}

INLINE const Anchor *anchor_of(const Root *root, Column column) {
    return &root->anchors[column >> ANCHOR_SHIFT];
}
INLINE bool is_anchored(Column column) { return column && column >> ANCHOR_SHIFT < GROUND; }

/* These three assume that the column is not empty. */
INLINE unsigned exposed_rank(Column column) { return ((unsigned)__builtin_ctz(column) + 3) >> 1; }
INLINE unsigned card_at(Column column, unsigned rank) { return 4 * rank + (column >> (2 * rank - 2) & 3); }
INLINE unsigned exposed_card(Column column) {
    return column & 1 ? (column >> ANCHOR_SHIFT) + 4 : card_at(column, exposed_rank(column));
}

/* A run on its own, without an anchor: one card, or a column's cards up to `rank`. */
INLINE Column run_of_card(unsigned card) { return (suit_of(card) << 1 | 1) << (2 * rank_of(card) - 3); }
INLINE Column run_up_to(Column column, unsigned rank) { return column & ((1u << 2 * rank) - 1); }

INLINE Column with_run(Column column, Column run, unsigned rank) {
    return (column ? column & (column - 1) : (GROUND + rank - 2) << ANCHOR_SHIFT) | run;
}

INLINE Column without_run(const Root *root, Column column, unsigned rank) {
    const Anchor *anchor = anchor_of(root, column);
    return rank == anchor->rank ? anchor->below : (column >> 2 * rank << 1 | 1) << (2 * rank - 1);
}

INLINE Cards fixed_cards(const Root *root, const Position *position) {
    Cards fixed = 0;
    for (int i = 0; i < COLUMNS; i++)
        fixed |= anchor_of(root, position->column[i])->fixed & -(Cards)(position->column[i] != 0);
    return fixed;
}

static void renumber_by_colour(Board *board) {
    static const uint8_t RENUMBERED[SUITS] = {0, 2, 3, 1};
    Board given = *board;
    for (unsigned suit = 0; suit < SUITS; suit++)
        board->foundation[RENUMBERED[suit]] = given.foundation[suit];
#define RENUMBER(cards)                                                                                      \
    for (unsigned i = 0; i < sizeof cards; i++) cards[i] = (cards[i] & ~3) | RENUMBERED[cards[i] & 3]
    RENUMBER(board->cell);
    RENUMBER(board->columns);
#undef RENUMBER
}

/* Works the rest of the root out from its board. False unless that holds each card exactly once. */
static bool pack_root(Root *root) {
    const Board *board = &root->board;
    Position *position = &root->position;
    Cards seen = 0, deck = up_to_rank(KING) & ~of_rank(0);
    if (board->cells > CELLS || board->alternate > 1) return false;
    if (board->alternate) renumber_by_colour(&root->board);
    *position = (Position){0};
    for (unsigned id = 0; id < GROUND; id++) root->anchors[id].fixed = 0;
    for (unsigned rank = 2; rank <= KING; rank++)
        root->anchors[GROUND + rank - 2] = (Anchor){.rank = (uint8_t)rank, .runs = 1};
    for (unsigned suit = 0; suit < SUITS; suit++) {
        if (board->foundation[suit] > KING) return false;
        for (unsigned rank = 1; rank <= board->foundation[suit]; rank++) seen |= just(4 * rank + suit);
        position->needed |= just(4 * (board->foundation[suit] + 1u) + suit);
    }
    for (unsigned i = 0; i < CELLS; i++) {
        unsigned card = position->cell[i] = board->cell[i];
        if (!card) continue;
        if (i >= board->cells || card >= CARDS_END || !(deck & ~seen & just(card))) return false;
        seen |= just(card);
    }
    const uint8_t *next = board->columns; /* at most 52 cards pass the check, so this stays inside */
    for (uint8_t i = 0; i < COLUMNS; i++, next++) {
        Column column = 0;
        Cards under = 0;
        for (uint8_t height = 0, runs = 0; *next; height++, next++) {
            unsigned card = *next, rank = rank_of(card);
            if (card >= CARDS_END || !(deck & ~seen & just(card))) return false;
            seen |= just(card);
            under |= just(card);
            root->dealt[card] = (Place){i, height};
            bool builds = column && exposed_rank(column) == rank + 1 &&
                          family_of(root, next[-1]) == family_of(root, card);
            runs += !builds || rank == 1;
            if (rank > 1 && (builds || !column)) {
                column = with_run(column, run_of_card(card), rank);
            } else {
                root->anchors[card - 4] = (Anchor){under, column, (uint8_t)rank, height, runs};
                column = (card - 4) << ANCHOR_SHIFT | (rank > 1 ? run_of_card(card) : 1);
            }
        }
        position->column[i] = column;
    }
    return seen == deck;
}
