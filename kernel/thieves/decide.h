/* Whether a position can be won, with every card known.
 *
 * Positions compare well only when as many cards have been turned, so each number is a stage with
 * queues of its own. The stages are served in rotation: each turns a card in the best positions of
 * the one before, and then makes other moves in its own best. Nothing is ever dropped, so when all
 * the queues are empty, no win exists. */
#pragma once
#include "../common/counts.h"
#include "../common/queue.h"
#include "estimate.h"
#include "tree.h"

/* A round's width is how many positions each stage takes over. For each of them it tries the moves
 * of TRIES positions, or in the last stage, where the waste must be unwound, of LAST_TRIES. */
enum { FIRST_WIDTH = 4, GROWTH = 2, TRIES = 7, LAST_TRIES = 60 };
enum { CROWDING = 5, CROWD_SLOTS = 1 << 18 };

typedef struct {
    Queue to_move, to_turn;
    Outlook outlook;
    int first_cost; /* the queues hold costs as they differ from this */
} Stage;

typedef struct {
    Tree tree;
    Stage stages[MOST_TALON + 1];
    uint16_t crowds[CROWD_SLOTS];
    uint32_t turned, reached;        /* the stage in hand, and the first that has had no node */
    uint32_t width;                  /* how many positions a stage takes over in this round */
    uint32_t turns_left, tries_left; /* for the stage in hand */
    uint32_t waiting;                /* in all the queues */
    uint32_t won;                    /* a node */
} Decider;

INLINE int count_crowd(Decider *decider, uint64_t kind) {
    return log_16ths(counts_add(&(Counts){decider->crowds, CROWD_SLOTS - 1}, (uint32_t)(mixed(kind) >> 32)));
}

/* Many positions differ by little. One counts for less the more have been met with its waste and
 * foundations, and the more with its columns dug as deep. */
INLINE int crowding(Decider *decider, const Position *position) {
    uint64_t played = mixed(position->waste) + 256u * position->turned + position->cards_out,
             dug = position->turned;
    for (unsigned i = 0; i < COLUMNS; i++)
        dug += position->piles[i] >> 4 >= CARD_LIMIT ? mixed(position->piles[i] >> 4) : 0;
    return CROWDING * (count_crowd(decider, played) + count_crowd(decider, dug));
}

INLINE void queue_node(Decider *decider, const Root *root, uint32_t number) {
    Node *node = &decider->tree.nodes[number];
    const Position *position = &node->position;
    Stage *stage = &decider->stages[position->turned];
    if (!position->cards_out) decider->won = number;
    int cost = estimate(root, position, &stage->outlook), crowd = crowding(decider, position);
    if (position->turned == decider->reached) stage->first_cost = cost, decider->reached++;
    cost -= stage->first_cost;
    /* A move for the worse may be the start of a manoeuvre, so for further moves it counts half. */
    int before = node->parent && node->move != TURN ? decider->tree.nodes[node->parent].cost : cost;
    node->cost = cost > before ? (cost + before) / 2 : cost;
    queue_add(&stage->to_move, number, &node->link, (node->cost + crowd) / 2 + QUEUE_CENTRE);
    decider->waiting++;
    if (!stock_left(root, position)) return;
    queue_add(&stage->to_turn, number, &node->turn_link, (cost + crowd) / 2 + QUEUE_CENTRE);
    decider->waiting++;
}

static Status begin_deciding(Decider *decider, const Root *root, const Job *job) {
    if (!plant_tree(&decider->tree, root, &root->position, job->max_megabytes)) return OUT_OF_MEMORY;
    for (unsigned turned = root->position.turned; turned <= root->talon_length; turned++) {
        Stage *stage = &decider->stages[turned];
        queue_clear(&stage->to_move), queue_clear(&stage->to_turn);
        look_ahead(&stage->outlook, root, turned, true);
    }
    __builtin_memset(decider->crowds, 0, sizeof decider->crowds);
    decider->reached = root->position.turned, decider->turned = root->talon_length;
    decider->width = FIRST_WIDTH - GROWTH;
    decider->waiting = decider->won = decider->turns_left = decider->tries_left = 0;
    queue_node(decider, root, 1);
    return SEARCHING;
}

static void next_stage(Decider *decider, const Root *root) {
    bool is_new_round = decider->turned++ == root->talon_length;
    if (is_new_round) decider->turned = root->position.turned, decider->width += GROWTH;
    decider->turns_left = is_new_round ? 0 : decider->width;
    decider->tries_left = decider->width * (decider->turned == root->talon_length ? LAST_TRIES : TRIES);
}

/* Turns the cards that are due, and gives the next node whose other moves to try, or 0 for none yet. */
INLINE uint32_t next_node(Decider *decider, const Root *root) {
    Tree *tree = &decider->tree;
    Stage *stage = &decider->stages[decider->turned];
    uint32_t number;
    if (decider->turns_left && (number = queue_first(&stage[-1].to_turn))) {
        queue_drop_first(&stage[-1].to_turn, tree->nodes[number].turn_link);
        decider->turns_left--, decider->waiting--;
        if (add_child(tree, root, number, TURN)) queue_node(decider, root, tree->count);
        return 0;
    }
    if (!decider->tries_left || !(number = queue_first(&stage->to_move))) return next_stage(decider, root), 0;
    queue_drop_first(&stage->to_move, tree->nodes[number].link);
    decider->tries_left--, decider->waiting--;
    return number;
}

static Status decide_one(Decider *decider, const Root *root, Job *job) {
    Tree *tree = &decider->tree;
    uint32_t number = 0;
    while (!number) {
        if (decider->won) return WINNABLE;
        if (!decider->waiting) return UNWINNABLE;
        if (job->positions >= job->max_positions) return OUT_OF_BUDGET;
        if (!make_room(tree)) return OUT_OF_MEMORY;
        number = next_node(decider, root);
    }
    job->positions++;
    Move moves[MOST_MOVES];
    unsigned count = list_moves(root, &tree->nodes[number].position, moves);
    for (unsigned i = 0; i < count; i++)
        if (add_child(tree, root, number, moves[i])) queue_node(decider, root, tree->count);
    return decider->won ? WINNABLE : SEARCHING;
}
