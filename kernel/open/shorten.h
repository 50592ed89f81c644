/* Looks for a shorter win than the one in hand, by a beam search over single moves that keeps only
 * lines that can beat the best so far. Whatever happens, the job ends with a win. */
#pragma once
#include "estimate.h"
#include "win.h"

enum { MAX_BEAM = 16384 };

typedef struct {
    Tree tree;
    uint32_t best, best_cost;    /* the node of the shortest win so far, or 0 for the one in hand */
    uint32_t guide, guide_steps; /* a node on the win in hand, and how far along it is */
    uint32_t beam_size;
    uint32_t beam[MAX_BEAM + 1]; /* the nodes of this level that are still to try */
    Queue queue;                 /* those of the next */
    Estimator estimator;
} Shortener;

/* This and `shorten_one` return SEARCHING, and at the end WINNABLE. */
static Status begin_shortening(Shortener *search, const Root *root, const Job *job, const Win *win) {
    if (!plant_tree(&search->tree, root, win->blind, mask_without(0), job->max_megabytes)) return WINNABLE;
    prepare_estimator(&search->estimator, root, FOR_SHORTENING);
    search->best = search->guide_steps = search->beam_size = 0;
    search->best_cost = win->cost;
    search->guide = FIRST_NODE;
    queue_clear(&search->queue);
    enqueue(&search->queue, &search->tree, FIRST_NODE, 0);
    return SEARCHING;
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
static void next_level(Shortener *search, const Root *root, const Job *job, const Win *win) {
    uint32_t *beam = search->beam, size = 0, width = job->beam_width < MAX_BEAM ? job->beam_width : MAX_BEAM;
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

/* Tries every move of one position of the beam. */
INLINE Status shorten_one(Shortener *search, const Root *root, Job *job, Win *win) {
    Tree *tree = &search->tree;

    /* 1. The search ends with its last level, or with its memory. */
    bool room = has_room(tree) || grow_tree(tree);
    if (room && !search->beam_size) next_level(search, root, job, win);
    if (!room || !search->beam_size) {
        if (search->best) keep_win(win, tree, root, search->best, job); /* shorter than a line that fitted */
        return WINNABLE;
    }
    uint32_t parent = search->beam[--search->beam_size];
    job->positions++;

    Step steps[MAX_STEPS];
    unsigned count = steps_from(tree, root, parent, USEFUL_MOVES, steps);
    for (unsigned i = 0; i < count; i++) {
        /* 2. Every card goes home exactly once, so only the other moves count. */
        Node *child = draft_child(tree, root, parent, steps[i]);
        child->cost = (uint16_t)(node_at(tree, parent)->cost + (steps[i].to != HOME));
        if (child->cost >= search->best_cost) continue;

        /* 3. Keep a better win, and queue a new position for the next level. */
        if (is_won(&child->position)) {
            search->best_cost = child->cost;
            search->best = tree->count++;
        } else if (remember(tree, tree->count)) {
            Cards fixed;
            int ahead = estimate(&search->estimator, root, &child->position, &fixed);
            enqueue(&search->queue, tree, tree->count++,
                    ahead + search->estimator.weights[W_MOVE] * child->cost);
        }
    }
    return SEARCHING;
}
