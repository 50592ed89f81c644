/* How poor a position looks if the stock is turned now: the log-odds against a win, as a sum over
 * its facts, and with the stock's order seen the network's word too. It only orders searches, and
 * proves nothing. `tools/train.py` learns the worths. */
#pragma once
#include "network.h"

enum { LOG_ODDS = 1024 };                     /* what one unit of log-odds costs */
enum { CARD_OUT = 8, CARD_OUT_AT_END = 128 }; /* these keep a search moving once a win looks certain */
enum { QUEUE_CENTRE = 6 * LOG_ODDS };         /* where a queue keeps the first cost that it is given */

/* For a search that does not see the stock's order, and for one that does. */
static union {
    Features by_kind;
    int16_t by_number[FEATURES];
} worths[2] = {
    {{
#include "blind.inc"
    }},
    {{
#include "seeing.inc"
    }},
};

static int estimate(const Root *root, const Position *position, const Outlook *outlook) {
    uint16_t features[MOST_FEATURES];
    unsigned count = describe(features, root, position, outlook);
    int cost = position->cards_out * (stock_left(root, position) ? CARD_OUT : CARD_OUT_AT_END);
    for (unsigned i = 0; i < count; i++) cost -= worths[outlook->sees_order].by_number[features[i]];
    return outlook->sees_order ? cost - LOG_ODDS / NETWORK_SCALE * judge_by_network(features, count) : cost;
}
