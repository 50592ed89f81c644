/* The moves worth trying, and what they do. */
#pragma once
#include "position.h"

/* A move is its source, times 16, plus its target: a column or one of these. */
enum { WASTE = COLUMNS, HOME, STOCK };
typedef uint8_t Move;
enum { TURN = STOCK << 4 | WASTE, MOST_MOVES = 4 * (COLUMNS + 1) };

/* The card that a column or the waste exposes, or 0. */
INLINE unsigned exposed_card(const Root *root, const Position *position, unsigned source) {
    if (source == WASTE) return position->waste ? root->talon[highest_bit(position->waste)] : 0;
    return position->piles[source] ? run_top(root, position->piles[source]) : 0;
}

INLINE bool can_go_home(const Position *position, unsigned card) {
    unsigned below = rank_of(card) - 1;
    return below == higher_home(position, suit_of(card)) || below == lower_home(position, suit_of(card));
}

/* The move must be legal. */
INLINE void make_move(const Root *root, Position *position, Move move) {
    unsigned source = move >> 4, target = move & 15;
    if (move == TURN) {
        position->waste |= 1ull << position->turned++;
        return;
    }
    unsigned card = exposed_card(root, position, source);
    if (source == WASTE) position->waste ^= 1ull << highest_bit(position->waste);
    else if (run_length(position->piles[source]) > 1) position->piles[source]--;
    else position->piles[source] = under_run(root, position->piles[source]);
    if (target == HOME) {
        position->homes[suit_of(card)] += rank_of(card) > higher_home(position, suit_of(card)) ? 16 : 1;
        position->cards_out--;
    } else if (position->piles[target]) position->piles[target]++;
    else position->piles[target] = (Pile)(card << 4 | 1);
}

/* A move home that spoils no win, or 0. Once both foundations of a suit have reached the rank
 * below a card, nothing is left to build on it, and its twin has a place of its own. So any win
 * still wins with this card sent home first and its later moves left out. */
INLINE Move safe_move(const Root *root, const Position *position) {
    for (unsigned source = 0; source <= WASTE; source++) {
        unsigned card = exposed_card(root, position, source);
        if (card && rank_of(card) == lower_home(position, suit_of(card)) + 1)
            return (Move)(source << 4 | HOME);
    }
    return 0;
}

INLINE void play_safe_moves(const Root *root, Position *position) {
    for (Move move; (move = safe_move(root, position));) make_move(root, position, move);
}

/* All but the turn of the stock. Since the order of the columns does not matter, only the first
 * empty one is used, and never for a card that is alone in its own. */
INLINE unsigned list_moves(const Root *root, const Position *position, Move *moves) {
    uint16_t exposing[CARD_LIMIT + 4] = {0}; /* for each card, a set of columns; for 0, the empty ones */
    uint8_t cards[WASTE + 1];
    for (unsigned source = 0; source <= WASTE; source++)
        cards[source] = (uint8_t)exposed_card(root, position, source);
    for (unsigned column = 0; column < COLUMNS; column++) exposing[cards[column]] |= 1u << column;
    unsigned count = 0, first_empty = exposing[0] & -exposing[0];
    for (unsigned source = 0; source <= WASTE; source++) {
        unsigned card = cards[source];
        if (!card) continue;
        bool is_alone = source < COLUMNS && position->piles[source] == (card << 4 | 1);
        unsigned targets = exposing[card + 4] | (is_alone ? 0 : first_empty);
        EACH_BIT(target, targets | (unsigned)can_go_home(position, card) << HOME)
            moves[count++] = (Move)(source << 4 | target);
    }
    return count;
}
