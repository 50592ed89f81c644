/* What the stock will bring: known to a search that sees its order, and expected by one that does not. */
#pragma once
#include "position.h"

/* A lane for each suit's first copy to go home, then one for each suit's second. */
typedef int16_t Chains __attribute__((vector_size(2 * SUITS * sizeof(int16_t))));

typedef struct {
    Chains wait[KING + 1];          /* for each rank: half the turns until all below it have come */
    uint8_t coming[CARD_LIMIT + 4]; /* 0 if no copy is in the stock, else up to 3 the sooner one is due */
    uint8_t builds[CARD_LIMIT];     /* how many cards in a row the stock can build on it, up to 4 */
    uint8_t unseen[CARD_LIMIT + 4]; /* copies in the stock */
    /* The stock's cards, each with whether a twin comes before it, and whether a lower card of
     * either chain comes after it. Sorted, and with no such lower cards, if the order is unseen. */
    struct Arrival {
        uint8_t card, is_last, is_early[2];
    } arrivals[MOST_TALON];
    bool sees_order;
} Outlook;

static void look_at_order(Outlook *outlook, const uint8_t *stock, unsigned left) {
    uint8_t arrives[2][CARD_LIMIT] = {
        0}; /* the turn of each card's first copy in the stock, and of its last */
    for (unsigned turn = 1; turn <= left; turn++) {
        unsigned card = stock[turn - 1];
        if (!arrives[0][card]) arrives[0][card] = (uint8_t)turn;
        arrives[1][card] = (uint8_t)turn;
    }
    Chains wait = {0};
    for (unsigned card = 4; card < CARD_LIMIT; card++) {
        unsigned first = arrives[0][card], suit = suit_of(card);
        if (!suit) outlook->wait[rank_of(card)] = (wait + 1) >> 1;
        for (unsigned copy = 0; copy < outlook->unseen[card]; copy++) {
            int turn = arrives[copy][card];
            outlook->arrivals[turn - 1] = (struct Arrival){
                (uint8_t)card, (uint8_t)copy, {turn < wait[suit], turn < wait[SUITS + suit]}};
        }
        if (outlook->unseen[card] == 2 && (int)first > wait[suit]) wait[suit] = (int16_t)first;
        if (arrives[1][card] > wait[SUITS + suit]) wait[SUITS + suit] = arrives[1][card];
        outlook->coming[card] = !first ? 0 : first <= 5 ? 3 : first <= 16 ? 2 : 1;
        for (unsigned next = card - 4, after = 0; next >= 8 && outlook->builds[card] < 4; next -= 4) {
            if (arrives[1][next] <= after) break;
            after = arrives[arrives[0][next] <= after][next];
            outlook->builds[card]++;
        }
    }
}

static void expect_any_order(Outlook *outlook, unsigned left) {
    unsigned pairs[SUITS] = {0}, singles[SUITS] = {0}; /* unseen among the lower ranks */
    for (unsigned card = 4, count = 0; card < CARD_LIMIT; card++) {
        unsigned suit = suit_of(card), both = pairs[suit], any = singles[suit];
        for (uint8_t copy = 0; copy < outlook->unseen[card]; copy++)
            outlook->arrivals[count++] = (struct Arrival){(uint8_t)card, copy, {both > 0, any > 1}};
        /* The last of n cards comes n / (n + 1) of the way; the first fraction is near that for pairs. */
        outlook->wait[rank_of(card)][suit] = (int16_t)((left * 5 * both / (7 * both + 8) + 1) / 2);
        outlook->wait[rank_of(card)][SUITS + suit] = (int16_t)((left * any / (any + 1) + 1) / 2);
        pairs[suit] += outlook->unseen[card] == 2, singles[suit] += outlook->unseen[card];
        outlook->coming[card] = outlook->unseen[card];
        unsigned builds = card >= 12 && outlook->unseen[card - 4] ? outlook->builds[card - 4] + 1u : 0;
        outlook->builds[card] = (uint8_t)(builds < 4 ? builds : 4);
    }
}

/* Without `sees_order`, it depends only on which cards the stock holds. */
static void look_ahead(Outlook *outlook, const Root *root, unsigned turned, bool sees_order) {
    __builtin_memset(outlook, 0, sizeof *outlook);
    outlook->sees_order = sees_order;
    for (unsigned i = turned; i < root->talon_length; i++) outlook->unseen[root->talon[i]]++;
    if (sees_order) look_at_order(outlook, root->talon + turned, root->talon_length - turned);
    else expect_any_order(outlook, root->talon_length - turned);
}
