/* A careless player, to tell how kind a deal is. It does not see the stock's order and never
 * undoes. It looks only a little way ahead, and misjudges what it sees there. */
#pragma once
#include "plan.h"

enum { CARELESS_GAMES = 100, CARELESS_BUDGET = 12, CARELESS_BLUR = LOG_ODDS / 4, ENDGAME_BUDGET = 60 };

/* Each game's seed is its number. */
static bool wins_carelessly(Planner *planner, const Root *root, uint32_t number) {
    Position position = root->position;
    planner->blur = CARELESS_BLUR, planner->chance = (uint64_t)number << 32;
    for (; stock_left(root, &position); make_move(root, &position, TURN))
        improve(planner, root, &position, false, CARELESS_BUDGET);
    planner->blur = 0; /* so that every step is a gain, and the game ends */
    while (improve(planner, root, &position, false, ENDGAME_BUDGET)) {
    }
    return !position.cards_out;
}
