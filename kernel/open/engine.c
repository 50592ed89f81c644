/* The engine for the open games of one deck. It decides the position, and then runs whichever
 * further searches the job asks for. */
#include "careless.h"
#include "decide.h"
#include "shorten.h"
#include "shortest.h"
#include "why.h"

_Static_assert(sizeof(Board) <= BOARD_BYTES, "a job must hold the board");

typedef enum { DECIDING, SHORTENING, PROVING, PLAYING, ENDED } Stage;

static struct {
    Root root;
    Stage stage;
    Win win;
    Decider decider;
    Shortener shortener;
    Prover prover;
    Careless careless;
    Bound bound;
} engine;

static Status begin_job(Job *job) {
    job->positions = job->line_length = job->at_least = job->careless_wins = 0;
    engine.stage = DECIDING;
    __builtin_memcpy(&engine.root.board, job->board, sizeof(Board));
    return pack_root(&engine.root) ? begin_deciding(&engine.decider, &engine.root, job, &engine.win)
                                   : BAD_BOARD;
}

/* Spends some of the slice on the search in hand. */
static Status carry_on(Job *job, uint32_t *slice) {
    const Root *root = &engine.root;
    Win *win = &engine.win;
    Bound *bound = &engine.bound;
    Status status = SEARCHING;
    uint32_t left = *slice;
#define REPEAT(step)                                                                                         \
    for (; status == SEARCHING && left; left--) status = (step)
    if (engine.stage == DECIDING) REPEAT(decide_one(&engine.decider, root, job, win));
    else if (engine.stage == SHORTENING) REPEAT(shorten_one(&engine.shortener, root, bound, job, win));
    else if (engine.stage == PROVING) REPEAT(prove_one(&engine.prover, root, bound, job, win));
    else REPEAT(play_carelessly(&engine.careless, root, job));
#undef REPEAT
    *slice = left;
    return status;
}

/* Takes up the next search once one has ended with `status`. */
static Status move_on(Job *job, Status status) {
    const Root *root = &engine.root;
    Stage ended = engine.stage;
    engine.stage = ENDED;
    if (status == UNWINNABLE) write_why(&engine.decider, root, job);
    if (ended == PROVING) {
        job->at_least = cards_out(root) + (status == WINNABLE ? engine.win.cost : engine.prover.least);
    } else if (status != WINNABLE) {
        return status;
    } else if (ended == DECIDING && job->beam_width && engine.win.cost) {
        engine.stage = SHORTENING;
        prepare_bound(&engine.bound, root);
        return begin_shortening(&engine.shortener, root, &engine.bound, job, &engine.win);
    } else if (job->goal == FIND_SHORTEST) {
        engine.stage = PROVING;
        if (ended == DECIDING) prepare_bound(&engine.bound, root);
        return begin_proving(&engine.prover, root, &engine.bound, job);
    } else if (job->goal == PLAY_CARELESSLY && ended != PLAYING) {
        engine.stage = PLAYING;
        return begin_playing(&engine.careless, root, job);
    }
    return status;
}

Status engine_run(Job *job, uint32_t slice) {
    Status status = job->status == NEW_JOB ? begin_job(job) : (Status)job->status;
    while (engine.stage != ENDED && (slice || status != SEARCHING))
        status = status == SEARCHING ? carry_on(job, &slice) : move_on(job, status);
    return job->status = status;
}

void engine_set_weight(unsigned set, unsigned index, int weight) {
    if (set < WEIGHT_SETS && index < WEIGHTS) weight_sets[set][index] = weight;
}
