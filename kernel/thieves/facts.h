/* A position as a list of small facts, which the estimate weighs. */
#pragma once
#include "access.h"

/* Each kind of fact has a worth for every combination of its parts. */
typedef struct {
    int16_t run_depth[4][DUE_GRADES][2]; /* runs over it, when its top is due, and which copy that is */
    int16_t run_shape[3][5][5];          /* its footing, length and highest rank */
    int16_t run_host[3][7][2][2]; /* its footing, where a card to take it is, whether covered, and long */
    int16_t run_block[DUE_GRADES][DUE_GRADES]; /* when it is due to leave, and the soonest card under it */
    int16_t top_guest[2][4][4][3]; /* footing, and the card it would take: in stock, waste, columns */
    int16_t top_builds[3][5];      /* footing, and what the stock can build on it */
    int16_t waste_card[KING][3];   /* rank, and whether first, second, or with a twin to come */
    int16_t waste_depth[6][DUE_GRADES];
    int16_t waste_host[3][2][6]; /* how it blocks its own suit, which copy, and where a card to take it is */
    int16_t empty_columns[8][6]; /* by the stock that is left, as are the next two */
    int16_t waste_size[4][12];
    int16_t stock[MOST_TALON / 2 + 1];
    int16_t home[2][KING + 1];
    int16_t next_home[2][12];   /* where a foundation's next card is */
    int16_t next_turn[5][3][4]; /* which turn, where its card could go, and when that is due */
    int16_t takes[8];           /* the share of unseen cards that could be played */
    int16_t stock_home[3][2][2]
                      [6]; /* how soon it comes, which copy, whether early, and the digging below it */
    int16_t stock_host[3][2][4][4]; /* how soon it comes, which copy, its rank, and what could take it */
    int16_t home_reach[2][3]
                      [KING + 1]; /* how high each foundation could go with little, some or much digging */
    int16_t waste_next[2][4][4];  /* which copy, how far under it the card it would take is, and its host */
} Features;

enum { FEATURES = sizeof(Features) / 2, MOST_FEATURES = 4 * ALL_CARDS + 96 };
enum { ON_FLOOR, IN_ORDER, BLOCKING }; /* a run's footing */

#define NOTE(fact) (*out++ = (uint16_t)(offsetof(Features, fact) / 2))

INLINE unsigned at_most(unsigned value, unsigned most) { return value < most ? value : most; }
INLINE bool has(uint64_t cards, unsigned card) { return cards >> card & 1; }

INLINE uint16_t *describe_column(uint16_t *out, const Root *root, const Position *position,
                                 const Outlook *outlook, const Access *access, unsigned column) {
    static const uint8_t length_grade[KING + 1] = {0, 0, 1, 2, 3, 3, 4, 4, 4, 4, 4, 4, 4, 4};
    static const uint8_t rank_grade[KING + 1] = {0, 0, 0, 0, 0, 1, 1, 1, 2, 2, 2, 3, 3, 4};
    Pile runs[ALL_CARDS];
    unsigned count = 0, over = 0, soonest = DUE_GRADES;
    for (Pile pile = position->piles[column]; pile; pile = under_run(root, pile))
        runs[count++] = pile, over += run_length(pile);
    while (count--) {
        Pile run = runs[count];
        unsigned top = run_top(root, run), bottom = run_bottom(root, run), length = run_length(run);
        unsigned place = (over -= length) << 4 | column, host = bottom + 4, guest = top - 4;
        bool second = is_second(access, top, place);
        unsigned due = due_of(access, top, second),
                 leaves = due_of(access, bottom, is_second(access, bottom, place));
        unsigned footing = soonest == DUE_GRADES ? ON_FLOOR : leaves > soonest ? BLOCKING : IN_ORDER;
        unsigned host_is = has(access->exposed, host)      ? 6
                           : outlook->coming[host] > 1     ? 2 + outlook->coming[host]
                           : has(access->in_columns, host) ? 3
                           : outlook->coming[host]         ? 2
                                                           : has(access->in_waste, host);
        NOTE(run_depth[at_most(count, 3)][due][second]);
        NOTE(run_shape[footing][length_grade[length]][rank_grade[rank_of(bottom)]]);
        NOTE(run_host[footing][host_is][count > 0][length > 1]);
        if (footing != ON_FLOOR) NOTE(run_block[leaves][soonest]);
        soonest = at_most(soonest, due);
        if (count) continue;
        unsigned in_waste = has(access->in_waste, guest) + has(access->near_waste_top, guest) +
                            (guest >= 4 && exposed_card(root, position, WASTE) == guest);
        unsigned in_column = has(access->begins_run, guest) + has(access->begins_top_run, guest);
        NOTE(top_guest[footing == BLOCKING][outlook->coming[guest]][in_waste][in_column]);
        NOTE(top_builds[footing][outlook->builds[top]]);
    }
    return out;
}

INLINE unsigned nearness(unsigned met, unsigned over) {
    return met ? 1 + (met <= over + 6) + (met <= over + 2) : 0;
}

INLINE uint16_t *describe_waste(uint16_t *out, const Root *root, const Position *position,
                                const Outlook *outlook, const Access *access) {
    unsigned over = count_bits(position->waste);
    uint64_t under[2] = {0};           /* the first copies under the card in hand, and the second */
    uint8_t met[CARD_LIMIT + 4] = {0}; /* how many cards are over the nearest copy under it, plus one */
    EACH_BIT(i, position->waste) {
        unsigned card = root->talon[i], host = card + 4;
        bool second = is_second(access, card, --over << 4 | WASTE);
        uint64_t lower_of_suit = (0x1111111111111111ull << suit_of(card)) & ((1ull << (card & ~3u)) - 1);
        unsigned blocks = under[0] & lower_of_suit ? 2 : (under[1] & lower_of_suit) != 0;
        unsigned host_is = has(access->exposed, host)                             ? 5
                           : has(access->in_waste & ~(under[0] | under[1]), host) ? 4
                           : outlook->coming[host] ? 2 + has(access->in_columns, host)
                                                   : has(access->in_columns, host);
        NOTE(waste_card[rank_of(card) - 1][second ? 1 : 2 * outlook->unseen[card]]);
        NOTE(waste_depth[over ? at_most(highest_bit(over) + 1, 5) : 0][due_of(access, card, second)]);
        NOTE(waste_host[blocks][second][host_is]);
        if (met[card - 4] | met[host])
            NOTE(waste_next[second][nearness(met[card - 4], over)][nearness(met[host], over)]);
        met[card] = (uint8_t)(over + 1);
        under[second] |= 1ull << card;
    }
    return out;
}

INLINE uint16_t *describe_homes(uint16_t *out, const Position *position, const Outlook *outlook,
                                const Access *access) {
    Chains reach[3] = {0};
    for (unsigned rank = 1; rank <= KING; rank++)
        for (int16_t effort = 0; effort < 3; effort++)
            reach[effort] -= access->digging[rank] <= (int16_t)(effort + 1);
    for (unsigned lane = 0; lane < 2 * SUITS; lane++) {
        unsigned suit = lane % SUITS, second = lane / SUITS;
        unsigned height = second ? lower_home(position, suit) : higher_home(position, suit);
        NOTE(home[second][height]);
        if (height == KING) continue;
        for (unsigned effort = 0; effort < 3; effort++) NOTE(home_reach[second][effort][reach[effort][lane]]);
        unsigned place = (unsigned)access->place[height + 1][lane], over = place >> 4;
        NOTE(next_home[second][place == IN_STOCK       ? 8u + outlook->coming[4 * height + 4 + suit]
                               : (place & 15) == WASTE ? 5u + (over > 0) + (over > 2) + (over > 6)
                                                       : at_most(over, 4)]);
    }
    return out;
}

INLINE uint16_t *describe_stock(uint16_t *out, const Root *root, const Position *position,
                                const Outlook *outlook, const Access *access) {
    unsigned left = stock_left(root, position), waste = count_bits(position->waste);
    NOTE(stock[(left + 1) / 2]);
    NOTE(empty_columns[at_most((left + 6) / 9, 7)][at_most(access->empty_columns, 5)]);
    NOTE(waste_size[at_most((left + 12) / 16, 3)][at_most(waste / 3, 11)]);
    uint64_t homeward = 0, building = access->exposed >> 4;
    for (unsigned suit = 0; suit < SUITS; suit++)
        homeward |= (16ull << 4 * higher_home(position, suit) | 16ull << 4 * lower_home(position, suit))
                    << suit;
    if (outlook->sees_order) {
        for (unsigned turn = 0; turn < at_most(left, 5); turn++) {
            unsigned card = root->talon[position->turned + turn];
            unsigned due = due_of(access, card, access->place[rank_of(card)][suit_of(card)] != IN_STOCK);
            NOTE(next_turn[turn][has(homeward, card) ? 2 : has(building, card)][(due + 1) / 3]);
        }
    } else if (left) {
        unsigned playable = 0;
        EACH_BIT(card, homeward | building) playable += outlook->unseen[card];
        NOTE(takes[at_most(12 * playable / left, 7)]);
    }
    return out;
}

/* Where the order is seen, each card that cannot go home is built on a column that would take it. */
INLINE uint16_t *describe_arrivals(uint16_t *out, const Outlook *outlook, const Access *access,
                                   unsigned left) {
    uint64_t tops = access->exposed, guests = access->begins_top_run | access->near_waste_top;
    for (unsigned turn = 0; turn < left; turn++) {
        struct Arrival arrival = outlook->arrivals[turn];
        unsigned card = arrival.card, soon = outlook->sees_order ? (turn >= 8) + (turn >= 22) : 0;
        bool second = arrival.is_last | (outlook->unseen[card] == 1), early = arrival.is_early[second];
        unsigned digging =
            (unsigned)((const int16_t *)&access->digging[rank_of(card)])[SUITS * second + suit_of(card)];
        NOTE(stock_home[soon][second][early][digging]);
        if (!early && !digging) continue;
        bool built = has(tops, card + 4), takes = built & has(guests, card - 4);
        NOTE(stock_host[soon][second][(rank_of(card) - 1) * 4 / KING]
                       [built ? 2 + takes : has(access->in_columns, card + 4)]);
        uint64_t moved = (uint64_t)(built & outlook->sees_order) << card, guest = takes ? moved >> 4 : 0;
        tops = (tops ^ moved << 4) | (guest ? guest : moved), guests ^= guest;
    }
    return out;
}

#undef NOTE

/* Fills in the features, and gives their count. */
static unsigned describe(uint16_t *features, const Root *root, const Position *position,
                         const Outlook *outlook) {
    Access access;
    survey_access(&access, root, position, outlook);
    uint16_t *out = describe_waste(features, root, position, outlook, &access);
    for (unsigned column = 0; column < COLUMNS; column++)
        out = describe_column(out, root, position, outlook, &access, column);
    out = describe_arrivals(out, outlook, &access, stock_left(root, position));
    out = describe_homes(out, position, outlook, &access);
    return (unsigned)(describe_stock(out, root, position, outlook, &access) - features);
}
