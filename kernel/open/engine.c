/* The engine for the open games of one deck: decide the position, then, if asked, shorten the win. */
#include "decide.h"
#include "shorten.h"

_Static_assert(sizeof(Board) <= BOARD_BYTES, "a job must hold the board");

static struct {
    Root root;
    bool is_shortening;
    Win win;
    Decider decider;
    Shortener shortener;
} engine;

static Status begin_job(Job *job) {
    job->positions = job->line_length = 0;
    engine.is_shortening = false;
    __builtin_memcpy(&engine.root.board, job->board, sizeof(Board));
    return pack_root(&engine.root) ? begin_deciding(&engine.decider, &engine.root, job, &engine.win)
                                   : BAD_BOARD;
}

Status engine_run(Job *job, uint32_t slice) {
    const Root *root = &engine.root;
    Win *win = &engine.win;
    Status status = job->status == NEW_JOB ? begin_job(job) : (Status)job->status;
    if (!engine.is_shortening) {
        for (; status == SEARCHING && slice; slice--) status = decide_one(&engine.decider, root, job, win);
        engine.is_shortening = status == WINNABLE && job->beam_width && win->cost;
        if (!engine.is_shortening) return job->status = status;
        status = begin_shortening(&engine.shortener, root, job, win);
    }
    for (; status == SEARCHING && slice; slice--) status = shorten_one(&engine.shortener, root, job, win);
    return job->status = status;
}

void engine_set_weight(unsigned set, unsigned index, int weight) {
    if (set < WEIGHT_SETS && index < WEIGHTS) weight_sets[set][index] = weight;
}
