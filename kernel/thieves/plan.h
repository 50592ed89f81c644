/* The best position to reach before the stock is next turned. It never turns a card itself. */
#pragma once
#include "../common/queue.h"
#include "estimate.h"
#include "tree.h"

enum { STEP_COST = 6 }; /* so that no move is made for nothing */

typedef struct {
    Tree tree;
    Queue queue;
    Outlook outlook;
    uint32_t best;   /* a node */
    uint32_t blur;   /* each estimate is out by up to this much, for a careless player */
    uint64_t chance; /* and this picks by how much */
} Planner;

INLINE void weigh_node(Planner *planner, const Root *root, uint32_t number) {
    Node *node = &planner->tree.nodes[number];
    int cost = estimate(root, &node->position, &planner->outlook) + STEP_COST * node->steps;
    if (planner->blur) cost += (int)((mixed(++planner->chance) >> 32) % planner->blur);
    node->cost = node->position.cards_out ? cost : INT32_MIN / 2;
    if (node->cost < planner->tree.nodes[planner->best].cost) planner->best = number;
    queue_add(&planner->queue, number, &node->link, cost - planner->tree.nodes[1].cost + QUEUE_CENTRE);
}

static bool begin_plan(Planner *planner, const Root *root, const Position *position, bool sees_order,
                       uint32_t max_megabytes) {
    if (!plant_tree(&planner->tree, root, position, max_megabytes)) return false;
    look_ahead(&planner->outlook, root, position->turned, sees_order);
    queue_clear(&planner->queue);
    weigh_node(planner, root, planner->best = 1);
    return true;
}

/* Tries the moves of one more position. False if there is none, no room, or no need. */
static bool plan_one(Planner *planner, const Root *root) {
    Tree *tree = &planner->tree;
    uint32_t number = queue_first(&planner->queue);
    if (!number || !tree->nodes[planner->best].position.cards_out || !make_room(tree)) return false;
    queue_drop_first(&planner->queue, tree->nodes[number].link);
    Move moves[MOST_MOVES];
    unsigned count = list_moves(root, &tree->nodes[number].position, moves);
    for (unsigned i = 0; i < count; i++)
        if (add_child(tree, root, number, moves[i])) weigh_node(planner, root, tree->count);
    return true;
}

/* Moves to the best position found within `budget`. False if nothing is better than staying. */
static bool improve(Planner *planner, const Root *root, Position *position, bool sees_order,
                    unsigned budget) {
    if (!begin_plan(planner, root, position, sees_order, 1)) return false;
    while (budget-- && plan_one(planner, root)) {
    }
    *position = planner->tree.nodes[planner->best].position;
    return planner->best != 1;
}
