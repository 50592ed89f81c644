/* Moves: which are tried, what they do, and which follow by force.
 *
 * A rank may be *blind*. Positions that differ only in where the loose cards of a blind rank lie
 * then count as one, and to make up for it an exposed loose card may *cheat*: it goes home as any
 * loose card of its rank. Columns that ignore suit cannot tell such cards apart, so every real
 * line has its like among these positions, and if none of them wins the real game is lost. */
#pragma once
#include "line.h"

enum { MAX_STEPS = 160 }; /* 12 sources, each with at most 8 columns, a cell, a run and homes */

/* `card` is the first card of the run that moves, or the card as which it goes home. */
typedef struct {
    uint8_t from : 4, to : 4;
    uint8_t card;
} Step;

static unsigned blind_ranks; /* bit r is rank r */

INLINE bool cheats(const Position *position, Step step) {
    return step.to == HOME && step.from < COLUMNS && exposed_card(position->column[step.from]) != step.card;
}

/* The needed cards that can go home without losing a win. A card left in play serves only to carry
 * others, and here each card that could ever be put on it can go home instead. */
INLINE Cards safe_cards(const Position *position, Cards fixed) {
    Cards needed = position->needed;
    if (job.alternate) {
        /* The other colour needs rank - 1 or more, so those can go home. What they would have
         * carried is of this colour and rank - 2, so this colour must need that or more. */
        const Cards RED = 0x6666666666666666;
        unsigned red = lowest_bit(needed & RED) >> 2, black = lowest_bit(needed & ~RED) >> 2;
        return needed & ((RED & up_to_rank(black + 1) & up_to_rank(red + 2)) |
                         (~RED & up_to_rank(red + 1) & up_to_rank(black + 2)));
    }
    /* Every card of the lowest rank out can go home, and nothing lower is left to carry. */
    unsigned lowest = lowest_bit(needed) >> 2;
    Cards safe = needed & up_to_rank(lowest + 1);
    /* Of a blind rank, all loose cards go or none: else it is a real choice which ones stay. */
    Cards stuck = (needed & of_rank(lowest)) << 4 & ~fixed;
    return stuck && blind_ranks >> (lowest + 1) & 1 ? safe & (fixed | of_rank(lowest)) : safe;
}

INLINE void send_home(Position *position, unsigned from, unsigned card) {
    if (from < COLUMNS) position->column[from] = without_run(position->column[from], card >> 2);
    else position->cell[from - COLUMNS] = 0;
    position->needed ^= (Cards)0x11 << card;
}

/* Plays safe cards home until none is exposed. An anchor goes only when no loose card can, so
 * that the loose cards of a blind rank have all left before it uncovers more of them. */
static void settle(Position *position, bool written) {
    Cards fixed = fixed_cards(position);
    for (;;) {
        Cards safe = safe_cards(position, fixed);
        unsigned from = 0, found = 0;
        for (unsigned i = 0; i < COLUMNS + (unsigned)job.cells; i++) {
            unsigned card = i >= COLUMNS ? position->cell[i - COLUMNS]
                            : position->column[i] ? exposed_card(position->column[i]) : 0;
            if (!(safe >> card & 1)) continue;
            from = i;
            found = card;
            if (!(fixed >> card & 1)) break;
        }
        if (!found) return;
        if (written) write_move(from, HOME);
        send_home(position, from, found);
        if (fixed >> found & 1) fixed = fixed_cards(position);
    }
}

/* Makes the exposed card of a column trade places with the loose `card` of the same rank. */
static void trade_places(Position *position, unsigned from, unsigned card) {
    unsigned rank = card >> 2;
    Column change = (exposed_card(position->column[from]) ^ card) << (2 * rank - 2);
    for (int i = 0; i < COLUMNS; i++) {
        Column column = position->column[i];
        if (column && exposed_rank(column) <= rank && rank <= anchor_of(column)->rank &&
            card_at(column, rank) == card)
            position->column[i] ^= change;
    }
}

/* Assumes a settled position and one of its steps; leaves it settled. */
INLINE void play(Position *position, Step step, bool written) {
    unsigned rank = step.card >> 2;
    if (written) write_run(position, step.from, step.to, rank);
    if (step.to == HOME) {
        if (cheats(position, step)) trade_places(position, step.from, step.card);
        send_home(position, step.from, step.card);
        settle(position, written);
        return;
    }
    Column run = run_of_card(step.card), left = 0;
    if (step.from < COLUMNS) {
        run = run_up_to(position->column[step.from], rank);
        left = position->column[step.from] = without_run(position->column[step.from], rank);
    } else {
        position->cell[step.from - COLUMNS] = 0;
    }
    if (step.to < COLUMNS) position->column[step.to] = with_run(position->column[step.to], run, rank);
    else position->cell[step.to - COLUMNS] = step.card;
    /* Only the uncovered card can have become safe. In a blind rank its suit may be another's, but
     * then it is forced only if every loose card of the rank is needed, this one included. */
    if (left && position->needed >> exposed_card(left) & 1) settle(position, written);
}

/* Lists the single-card moves, less those that reach nothing new:
 * - Empty columns are alike, so one is tried and a lone card never moves to another. So are cells.
 * - `moved`, the card that has just moved, goes nowhere but home. Wherever else it could go now, it
 *   could have gone in the first place, and that position has been reached already.
 * When `deciding`, it adds cheats, and whole runs as shortcuts where single moves could carry them. */
INLINE unsigned list_steps(const Position *position, Step *steps, unsigned moved, bool deciding) {
#define ADD(source, target, which) (steps[count++] = (Step){(source) & 15, (target) & 15, (uint8_t)(which)})
    unsigned count = 0, empty = 0, free_cells = 0;
    uint8_t exposing[2][16] = {0}; /* the columns that expose each rank, by thread */
    for (unsigned i = 0; i < COLUMNS; i++) {
        unsigned card = position->column[i] ? exposed_card(position->column[i]) : 0;
        if (card) exposing[thread_of(card)][card >> 2] |= (uint8_t)(1 << i);
        else empty |= 1u << i;
    }
    unsigned first_empty = empty & -empty;
    for (unsigned i = 0; i < job.cells; i++) {
        unsigned card = position->cell[i];
        if (!card) {
            free_cells |= 1u << i;
            continue;
        }
        if (card != moved) EACH_BIT(to, first_empty | exposing[thread_of(card)][(card >> 2) + 1]) ADD(COLUMNS + i, to, card);
        if (position->needed >> card & 1) ADD(COLUMNS + i, HOME, card);
    }
    unsigned reach = deciding ? (count_bits(free_cells) + 1) << count_bits(empty) : 1;
    unsigned first_cell = (free_cells & -free_cells) << COLUMNS;
    Cards fixed = deciding && blind_ranks ? fixed_cards(position) : ~(Cards)0;
    EACH_BIT(from, ~empty & 0xFF) {
        Column column = position->column[from];
        unsigned card = exposed_card(column), rank = card >> 2, first = anchor_of(column)->rank;
        unsigned length = first - rank + 1;
        const uint8_t *takers = exposing[thread_of(card)];
        unsigned targets = takers[rank + 1] | first_cell | (length > 1 || is_anchored(column) ? first_empty : 0);
        EACH_BIT(to, card == moved ? 0 : targets) ADD(from, to, card);
        targets = takers[first + 1] | (2 * length <= reach && is_anchored(column) ? first_empty : 0);
        EACH_BIT(to, length > 1 && length <= reach ? targets : 0) ADD(from, to, card_at(column, first));
        Cards guises = blind_ranks >> rank & 1 && !(fixed >> card & 1) ? of_rank(rank) & ~fixed : just(card);
        EACH_BIT(guise, position->needed & guises) ADD(from, HOME, guise);
    }
    return count;
#undef ADD
}
