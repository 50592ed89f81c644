/* A position of Forty Thieves, packed against the board that the search began from.
 * A card is 4 * rank + suit, and its two copies are alike. */
#pragma once
#include "../common/bits.h"

enum { COLUMNS = 10, SUITS = 4, KING = 13, CARD_LIMIT = 4 * (KING + 1), ALL_CARDS = 104, MOST_TALON = 64 };

typedef struct {
    uint8_t foundations[2 * SUITS]; /* their heights */
    uint8_t
        piles[ALL_CARDS + COLUMNS + 2]; /* columns, waste, and the stock from its next card; a 0 ends each */
} Board;

/* A column is its top run: a seat, times 16, plus the run's length. An empty one is 0. A seat says
 * which card begins the run and what lies under it. One below CARD_LIMIT is that card on the floor. */
typedef uint16_t Pile;
enum { SEATS = CARD_LIMIT + ALL_CARDS };

typedef struct {
    uint64_t waste; /* a bit for each card of the talon that is turned and not yet played */
    Pile piles[COLUMNS];
    uint8_t homes[SUITS]; /* the higher foundation's rank, times 16, plus the lower's */
    uint8_t turned;       /* cards of the talon */
    uint8_t cards_out;
} __attribute__((packed, aligned(2))) Position;

typedef struct {
    uint8_t seat_card[SEATS];
    Pile under_seat[SEATS];
    uint8_t talon[MOST_TALON]; /* the waste and then the stock, in the order of turning */
    unsigned talon_length;
    Position position;
} Root;

INLINE unsigned rank_of(unsigned card) { return card >> 2; }
INLINE unsigned suit_of(unsigned card) { return card & 3; }
INLINE unsigned run_length(Pile pile) { return pile & 15; }
INLINE unsigned run_bottom(const Root *root, Pile pile) { return root->seat_card[pile >> 4]; }
INLINE unsigned run_top(const Root *root, Pile pile) {
    return run_bottom(root, pile) + 4 - 4 * run_length(pile);
}
INLINE Pile under_run(const Root *root, Pile pile) { return root->under_seat[pile >> 4]; }
INLINE unsigned higher_home(const Position *position, unsigned suit) { return position->homes[suit] >> 4; }
INLINE unsigned lower_home(const Position *position, unsigned suit) { return position->homes[suit] & 15; }
INLINE unsigned highest_bit(uint64_t bits) { return 63 - (unsigned)__builtin_clzll(bits); }
INLINE unsigned stock_left(const Root *root, const Position *position) {
    return root->talon_length - position->turned;
}

/* False unless the board has each card twice, and no more talon than a deal has. */
static bool pack_root(Root *root, const Board *board) {
    __builtin_memset(root, 0, sizeof *root);
    Position *position = &root->position;
    unsigned copies[CARD_LIMIT] = {0}, seats = CARD_LIMIT, at = 0;
    for (unsigned card = 4; card < CARD_LIMIT; card++) root->seat_card[card] = (uint8_t)card;
    for (unsigned pile = 0; pile < COLUMNS + 2; pile++, at++) {
        for (unsigned card; at < sizeof board->piles && (card = board->piles[at]); at++) {
            if (card < 4 || card >= CARD_LIMIT || ++copies[card] > 2) return false;
            position->cards_out++;
            if (pile >= COLUMNS) {
                if (root->talon_length == MOST_TALON) return false;
                if (pile == COLUMNS) position->waste |= 1ull << position->turned++;
                root->talon[root->talon_length++] = (uint8_t)card;
                continue;
            }
            Pile under = position->piles[pile];
            if (!under) position->piles[pile] = (Pile)(card << 4 | 1);
            else if (run_top(root, under) == card + 4) position->piles[pile]++;
            else {
                root->seat_card[seats] = (uint8_t)card, root->under_seat[seats] = under;
                position->piles[pile] = (Pile)(seats++ << 4 | 1);
            }
        }
    }
    for (unsigned suit = 0; suit < SUITS; suit++) {
        unsigned a = board->foundations[suit], b = board->foundations[SUITS + suit];
        if (a > KING || b > KING) return false;
        position->homes[suit] = (uint8_t)(a > b ? a << 4 | b : b << 4 | a);
        for (unsigned rank = 1; rank <= KING; rank++)
            if (copies[4 * rank + suit] + (rank <= a) + (rank <= b) != 2) return false;
    }
    return true;
}

INLINE uint64_t mixed(uint64_t bits) {
    bits = (bits ^ bits >> 31) * 0x9E3779B97F4A7C15;
    return (bits ^ bits >> 29) * 0xBF58476D1CE4E5B9;
}

/* The rules treat all columns alike, so positions that differ only in their order are one. The
 * foundations follow from the rest. */
INLINE uint64_t hash_of(const Position *position) {
    uint64_t sum = mixed(position->waste) + position->turned;
    for (unsigned i = 0; i < COLUMNS; i++) sum += mixed(position->piles[i]);
    return mixed(sum);
}

static bool same_position(const Position *a, const Position *b) {
    if (a->waste != b->waste || a->turned != b->turned) return false;
    unsigned unmatched = 0;
    for (unsigned i = 0; i < COLUMNS; i++) unmatched |= (unsigned)(a->piles[i] != b->piles[i]) << i;
    EACH_BIT(i, unmatched) {
        unsigned j = 0;
        while (j < COLUMNS && !(unmatched >> j & 1 && b->piles[j] == a->piles[i])) j++;
        if (j == COLUMNS) return false;
        unmatched ^= 1u << j;
    }
    return true;
}
