/* Decides a position.
 *
 * The search is best first and starts with every rank blind (see moves.h). If it runs dry, the
 * position is lost. If it wins without a cheat, the line is real. If it wins by cheating, the ranks
 * that cheated stop being blind and it starts over, so the last possible round is the exact game.
 *
 * With cells or colours, forgetting suits slows the easy positions. So there it starts with the exact
 * game, and goes blind only if that takes long. */
#pragma once
#include "estimate.h"
#include "win.h"

enum { TWOS_TO_KINGS = 0x3FFC, TRAIL = 4096 };

#ifndef LONG_SEARCH /* the tests lower it */
#define LONG_SEARCH 100000
#endif

static const uint32_t TRIED = UINT32_MAX; /* in place of a node's link */

typedef struct {
    Tree tree;
    uint32_t patience; /* positions to go until the queue is shelved */
    uint32_t oldest;   /* every node before this one has been tried */
    bool has_cheated;  /* whether an earlier round won by cheating */
    bool trail[TRAIL]; /* the crowds on that win: a real one is likely near */
    Queue queue;
    Estimator estimator;
} Decider;

/* The estimate, made worse where shuffling or swapping suits is getting nowhere. */
INLINE int delay_of(const Decider *search, const Root *root, const Position *position) {
    const int *weights = search->estimator.weights;
    Cards fixed;
    int cost = estimate(&search->estimator, root, position, &fixed);
    uint32_t crowd = crowd_of(position, fixed);
    int crowding = log_16ths(counts_add(&search->tree.counts, crowd)) - weights[W_CROWD_FREE];
    if (crowding > 0) cost += weights[W_CROWD] * crowding / 16;
    if (!search->has_cheated) return cost;
    int twins = log_16ths(counts_add(&search->tree.counts, twins_of(position)));
    return cost + weights[W_TWIN] * twins / 16 - weights[W_TRAIL] * search->trail[crowd % TRAIL];
}

static bool grow_and_recount(Decider *search, const Root *root) {
    Tree *tree = &search->tree;
    if (!grow_tree(tree)) return false;
    for (uint32_t number = FIRST_NODE; number < tree->count; number++) {
        const Position *position = &node_at(tree, number)->position;
        counts_add(&tree->counts, crowd_of(position, fixed_cards(root, position)));
        if (search->has_cheated) counts_add(&tree->counts, twins_of(position));
    }
    return true;
}

static Status begin_round(Decider *search, const Root *root, Ranks blind, const Job *job) {
    if (!plant_tree(&search->tree, root, blind, mask_without(root, blind), job->max_megabytes))
        return OUT_OF_MEMORY;
    queue_clear(&search->queue);
    enqueue(&search->queue, &search->tree, FIRST_NODE, 0);
    search->oldest = FIRST_NODE;
    search->patience = (uint32_t)search->estimator.weights[W_PATIENCE];
    return SEARCHING;
}

/* Keeps a real win. After one with cheats, begins the next round. */
static Status reach_win(Decider *search, const Root *root, uint32_t won, Job *job, Win *win) {
    const Tree *tree = &search->tree;
    Ranks cheated = node_at(tree, won)->cheated;
    if (!cheated) return keep_win(win, tree, root, won, job) ? WINNABLE : OUT_OF_MEMORY;
    __builtin_memset(search->trail, 0, sizeof search->trail);
    for (uint32_t at = won; at; at = node_at(tree, at)->parent) {
        const Position *position = &node_at(tree, at)->position;
        search->trail[crowd_of(position, fixed_cards(root, position)) % TRAIL] = true;
    }
    search->has_cheated = true;
    return begin_round(search, root, tree->blind & ~cheated, job);
}

INLINE bool starts_exact(const Root *root) { return root->board.alternate || root->board.cells; }

/* This and `decide_one` return SEARCHING until there is an answer. With WINNABLE, `win` holds it. */
static Status begin_deciding(Decider *search, const Root *root, Job *job, Win *win) {
    search->has_cheated = false;
    prepare_estimator(&search->estimator, root, FOR_DECIDING);
    Status status = begin_round(search, root, starts_exact(root) ? 0 : TWOS_TO_KINGS, job);
    if (status != SEARCHING || !is_won(&node_at(&search->tree, FIRST_NODE)->position)) return status;
    return reach_win(search, root, FIRST_NODE, job, win);
}

/* Moves the steps that fill a cell or an empty column to the end, and returns where they begin. */
INLINE unsigned put_parking_last(const Position *position, Step *steps, unsigned count) {
    unsigned parks = 0xF << COLUMNS, others = 0;
    for (unsigned i = 0; i < COLUMNS; i++) parks |= (unsigned)!position->column[i] << i;
    for (unsigned i = 0; i < count; i++) {
        Step step = steps[i];
        steps[i] = steps[others];
        steps[others] = step;
        others += !(parks >> step.to & 1);
    }
    return others;
}

/* Tries every move of the most promising position. */
INLINE Status decide_one(Decider *search, const Root *root, Job *job, Win *win) {
    Tree *tree = &search->tree;
    const int *weights = search->estimator.weights;

    /* 1. A search can sink into one hopeless corner. So now and then it shelves its whole queue,
     * and whenever the queue is empty it takes up the oldest position not yet tried. */
    if (!search->patience--) {
        search->patience =
            (uint32_t)weights[W_PATIENCE] + job->positions / 64 * (uint32_t)weights[W_PATIENCE_GAIN];
        queue_clear(&search->queue);
    }
    uint32_t parent = dequeue(&search->queue, tree);
    bool may_hurry = parent && root->board.cells && !tree->blind && !node_at(tree, parent)->hurried;
    int own_delay = queue_lowest_cost(&search->queue), best_delay = own_delay;
    for (; !parent && search->oldest < tree->count; search->oldest++)
        if (node_at(tree, search->oldest)->link != TRIED) parent = search->oldest;

    /* 2. With nothing left to try, every position within reach has been seen, and none won. */
    if (!parent) return UNWINNABLE;
    node_at(tree, parent)->link = TRIED;
    if (job->positions >= job->max_positions) return OUT_OF_BUDGET;
    if (!has_room(tree) && !grow_and_recount(search, root)) return OUT_OF_MEMORY;
    if (++job->positions == LONG_SEARCH && starts_exact(root))
        return begin_round(search, root, TWOS_TO_KINGS, job);

    Node *node = node_at(tree, parent);
    Step steps[MAX_STEPS];
    unsigned count = steps_from(tree, root, parent, WITH_SHORTCUTS, steps);
    unsigned first_parking = may_hurry ? put_parking_last(&node->position, steps, count) : count;
    for (unsigned i = 0; i < count; i++) {
        /* 3. With cells there are many ways to park a card. After one good move, the rest can wait. */
        if (i >= first_parking && best_delay < own_delay - weights[W_HASTE]) {
            node->hurried = true;
            enqueue(&search->queue, tree, parent, own_delay + weights[W_AFTER_HASTE]);
            break;
        }
        /* 4. Make the move and the safe moves home that follow it. */
        Node *child = draft_child(tree, root, parent, steps[i]);
        child->cheated = node->cheated, child->hurried = false;
        if (cheats(&node->position, steps[i])) child->cheated |= (uint16_t)(1 << rank_of(steps[i].card));
        if (is_won(&child->position)) return reach_win(search, root, tree->count, job, win);

        /* 5. A position seen before has been tried, or is waiting its turn. */
        if (!remember(tree, tree->count)) continue;

        /* 6. Queue it. A line that cheated can only lead to another round, so it waits longer. So
         * does a run, which is many moves to write and check. */
        int delay =
            delay_of(search, root, &child->position) + weights[W_CHEAT] * (int)count_bits(child->cheated);
        delay +=
            weights[W_MOVE] * (int)(rank_of(steps[i].card) - rank_of(top_of(&node->position, steps[i].from)));
        enqueue(&search->queue, tree, tree->count++, delay);
        if (delay < best_delay) best_delay = delay;
    }
    return SEARCHING;
}
