/* How hard each card is to reach, and so how soon it is due to go home. */
#pragma once
#include "moves.h"
#include "outlook.h"

/* A place is the number of cards in the way, times 16, plus the column or WASTE. */
enum { AT_HOME = -1, IN_STOCK = INT16_MAX, DUE_GRADES = 10 };

typedef struct {
    Chains place[KING + 1];   /* the copy that is easier to reach counts as the first */
    Chains due[KING + 1];     /* below DUE_GRADES, and 0 if it can go home once exposed */
    Chains digging[KING + 1]; /* how many cards cover the lower ones, in grades from 0 to 5 */
    uint64_t exposed, in_columns, begins_top_run, begins_run, in_waste, near_waste_top; /* sets of cards */
    unsigned empty_columns;
} Access;

INLINE void note_place(Access *access, unsigned card, unsigned place) {
    int16_t *first = (int16_t *)&access->place[rank_of(card)] + suit_of(card), *second = first + SUITS;
    int16_t own = (int16_t)place, harder = own > *first ? own : *first;
    *first = own < *first ? own : *first;
    *second = harder < *second ? harder : *second;
}

INLINE bool is_second(const Access *access, unsigned card, unsigned place) {
    return ((const int16_t *)&access->place[rank_of(card)])[suit_of(card)] != (int)place;
}

INLINE unsigned due_of(const Access *access, unsigned card, bool second) {
    return (unsigned)((const int16_t *)&access->due[rank_of(card)])[SUITS * second + suit_of(card)];
}

/* A card is due after the digging for every lower card of its chain, and the wait for them. */
INLINE void find_dues(Access *access, const Outlook *outlook) {
    static const int16_t grade_from[DUE_GRADES - 1] = {1, 3, 5, 8, 12, 17, 24, 33, 45};
    Chains digging = {0}, covering = {0}, deepest_in_waste = {0};
    for (unsigned rank = 1; rank <= KING; rank++) {
        Chains due = digging + deepest_in_waste + outlook->wait[rank], grade = {0},
               place = access->place[rank];
        for (unsigned i = 0; i < DUE_GRADES - 1; i++) grade -= due >= grade_from[i]; /* true is -1 */
        access->due[rank] = grade;
        Chains cover = covering + deepest_in_waste;
        access->digging[rank] = -(cover >= 1) - (cover >= 3) - (cover >= 6) - (cover >= 10) - (cover >= 16);
        Chains is_out = place >= 0, depth = place >> 4;
        Chains in_column = depth & ((place & 15) < (int16_t)WASTE);
        Chains in_waste = depth & ((place & 15) == (int16_t)WASTE);
        digging += (is_out & 1) + in_column, covering += in_column;
        deepest_in_waste += (in_waste - deepest_in_waste) & (in_waste > deepest_in_waste);
    }
}

INLINE void survey_access(Access *access, const Root *root, const Position *position,
                          const Outlook *outlook) {
    Chains heights;
    for (unsigned suit = 0; suit < SUITS; suit++) {
        heights[suit] = (int16_t)higher_home(position, suit);
        heights[SUITS + suit] = (int16_t)lower_home(position, suit);
    }
    for (int16_t rank = 1; rank <= KING; rank++) access->place[rank] = (heights >= rank) | (int16_t)IN_STOCK;
    uint64_t exposed = 0, in_columns = 0, begins_top_run = 0, begins_run = 0, in_waste = 0, near_top = 0;
    access->empty_columns = 0;
    for (unsigned column = 0; column < COLUMNS; column++) {
        Pile pile = position->piles[column];
        if (!pile) {
            access->empty_columns++;
            continue;
        }
        exposed |= 1ull << run_top(root, pile), begins_top_run |= 1ull << run_bottom(root, pile);
        for (unsigned over = 0; pile; over += run_length(pile), pile = under_run(root, pile)) {
            unsigned bottom = run_bottom(root, pile);
            begins_run |= 1ull << bottom;
            for (unsigned card = run_top(root, pile); card <= bottom; card += 4)
                note_place(access, card, over << 4 | column), in_columns |= 1ull << card;
        }
    }
    unsigned over = count_bits(position->waste);
    EACH_BIT(i, position->waste) {
        unsigned card = root->talon[i];
        note_place(access, card, --over << 4 | WASTE);
        in_waste |= 1ull << card, near_top |= (uint64_t)(over < 4) << card;
    }
    access->exposed = exposed, access->in_columns = in_columns, access->begins_top_run = begins_top_run;
    access->begins_run = begins_run, access->in_waste = in_waste, access->near_waste_top = near_top;
    find_dues(access, outlook);
}
