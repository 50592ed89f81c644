/* Looks for a shorter win than the one in hand, by beam searches over single moves, which keep only
 * lines that the bound allows to beat the best so far. Whatever happens, the job ends with a win. */
#pragma once
#include "bound.h"
#include "estimate.h"
#include "win.h"

enum { MAX_BEAM = 16384, SWEEPS = 4 };

/* A sweep is made only if the win in hand is `gap` moves over the bound or more. A narrow one comes
 * first, since a good win in hand makes the next one cheaper and better. */
static const struct {
    uint8_t quarters; /* of the job's width */
    uint8_t gap[2];   /* without cells, and with them */
} SWEEP[SWEEPS] = {{1, {1, 1}}, {4, {1, 1}}, {12, {20, 12}}, {36, {32, 24}}};

typedef struct {
    Tree tree;
    uint32_t best, best_cost;    /* the node of the shortest win so far, or 0 for the one in hand */
    uint32_t guide, guide_steps; /* a node on the win in hand, and how far along it is */
    uint32_t least;              /* the bound at the root */
    uint32_t sweeps, width;
    uint32_t beam_size;
    uint32_t beam[MAX_BEAM + 1]; /* the nodes of this level that are still to try */
    Queue queue;                 /* those of the next */
    Estimator estimator;
} Shortener;

static Status begin_sweep(Shortener *search, const Root *root, const Job *job, const Win *win) {
    unsigned sweep = search->sweeps++;
    if (sweep == SWEEPS || win->cost - search->least < SWEEP[sweep].gap[root->board.cells > 0])
        return WINNABLE;
    if (!plant_tree(&search->tree, root, win->blind, EXACT, job->max_megabytes)) return WINNABLE;
    uint64_t width = ((uint64_t)job->beam_width * SWEEP[sweep].quarters + 3) / 4;
    search->width = width < MAX_BEAM ? (uint32_t)width : MAX_BEAM;
    search->best = search->guide_steps = search->beam_size = 0;
    search->best_cost = win->cost;
    search->guide = FIRST_NODE;
    queue_clear(&search->queue);
    enqueue(&search->queue, &search->tree, FIRST_NODE, 0);
    return SEARCHING;
}

/* This and `shorten_one` return SEARCHING, and at the end WINNABLE. */
static Status begin_shortening(Shortener *search, const Root *root, Bound *bound, const Job *job,
                               const Win *win) {
    prepare_estimator(&search->estimator, root, FOR_SHORTENING);
    search->sweeps = 0;
    search->least = count_of(must_step_aside(bound, root, &root->position));
    return begin_sweep(search, root, job, win);
}

/* The next position of the win in hand joins each level, so that a beam that has gone astray finds
 * its way again. */
static void advance_guide(Shortener *search, const Root *root, const Win *win) {
    Tree *tree = &search->tree;
    const Node *guide = node_at(tree, search->guide);
    if (search->guide_steps + 1 >= win->length || guide->cost >= search->best_cost) return;
    Step step = win->steps[search->guide_steps++];
    Line counter = {0};
    if (step.to != HOME) write_run(&counter, root, &guide->position, step.from, step.to, rank_of(step.card));
    draft_child(tree, root, search->guide, step)->cost = (uint16_t)(guide->cost + counter.moves);
    search->beam[search->beam_size++] = search->guide = tree->count++;
}

/* Takes the best of the queue as the next level. */
static void next_level(Shortener *search, const Root *root, const Win *win) {
    uint32_t *beam = search->beam, size = 0, width = search->width;
    for (uint32_t number; size < width && (number = dequeue(&search->queue, &search->tree));)
        beam[size++] = number;
    for (uint32_t i = 0; i < size / 2; i++) { /* best last, since that end is taken first */
        uint32_t better = beam[i];
        beam[i] = beam[size - 1 - i];
        beam[size - 1 - i] = better;
    }
    search->beam_size = size;
    queue_clear(&search->queue);
    advance_guide(search, root, win);
}

/* The estimate, with the way here and the bound. A beam of positions much alike is a narrow one. */
INLINE int promise_of(const Shortener *search, const Root *root, const Node *node, unsigned aside) {
    const int *weights = search->estimator.weights;
    const Counts *counts = &search->tree.counts;
    Cards fixed;
    int ahead = estimate(&search->estimator, root, &node->position, &fixed);
    int crowding = log_16ths(counts_add(counts, crowd_of(&node->position, fixed) + node->cost));
    int twins = log_16ths(counts_add(counts, twins_of(&node->position)));
    return ahead + weights[W_MOVE] * node->cost + weights[W_ASIDE] * (int)aside +
           (weights[W_CROWD] * crowding + weights[W_TWIN] * twins) / 16;
}

/* Tries every move of one position of the beam. */
static Status shorten_one(Shortener *search, const Root *root, Bound *bound, Job *job, Win *win) {
    Tree *tree = &search->tree;

    /* 1. A sweep ends with its last level, and the search with its memory. */
    bool room = has_room(tree) || grow_tree(tree);
    if (room && !search->beam_size) next_level(search, root, win);
    if (!room || !search->beam_size) {
        if (search->best) keep_win(win, tree, root, search->best, job); /* shorter than a line that fitted */
        return room ? begin_sweep(search, root, job, win) : WINNABLE;
    }
    uint32_t parent = search->beam[--search->beam_size];
    job->positions++;

    const Node *node = node_at(tree, parent);
    const int *weights = search->estimator.weights;
    Aside aside = must_step_aside(bound, root, &node->position);
    Step steps[MAX_STEPS];
    unsigned count = list_single_moves(root, &node->position, just_moved(tree, node), false, steps);
    unsigned needless = needless_tops(&node->position, aside);
    for (unsigned i = 0; i < count; i++) {
        /* 2. Every card goes home exactly once, so only the other moves count. */
        Waste waste = waste_of(root, &node->position, needless, steps[i]);
        unsigned total = node->cost + count_of(aside) + waste.moves;
        if (total >= search->best_cost) continue;
        Node *child = draft_child(tree, root, parent, steps[i]);
        child->cost = (uint16_t)(node->cost + (steps[i].to != HOME));

        /* 3. Keep a better win, and queue a new position for the next level. */
        if (is_won(&child->position)) {
            search->best_cost = child->cost;
            search->best = tree->count++;
        } else if (remember(tree, tree->count)) {
            int delay = promise_of(search, root, child, total - child->cost);
            enqueue(&search->queue, tree, tree->count++, delay + weights[W_TANGLED] * waste.is_tangled);
        }
    }
    return SEARCHING;
}
