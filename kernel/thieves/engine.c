/* The engine for Forty Thieves. It decides a position with every card known, or advises on one
 * without the order of its stock. */
#include "careless.h"
#include "decide.h"
#include "line.h"

_Static_assert(sizeof(Board) <= BOARD_BYTES, "a job must hold the board");

enum { POSITIONS_IN_A_GAME = 500 }; /* about what one careless game costs a slice */

static struct {
    Root root;
    Decider decider;
    Planner planner;
    Line line;
    uint32_t games; /* careless ones played */
    bool is_decided;
} engine;

static Status begin_job(Job *job) {
    Root *root = &engine.root;
    job->positions = job->line_length = job->at_least = job->careless_wins = 0;
    engine.is_decided = false, engine.games = engine.planner.blur = 0;
    if (!pack_root(root, (const Board *)job->board)) return BAD_BOARD;
    if (job->goal != ADVISE) return begin_deciding(&engine.decider, root, job);
    return begin_plan(&engine.planner, root, &root->position, false, job->max_megabytes) ? SEARCHING
                                                                                         : OUT_OF_MEMORY;
}

static bool give_line(Job *job, const Tree *tree, uint32_t number) {
    if (!trace_line(&engine.line, tree, &engine.root, number)) return false;
    if (job->beam_width) tidy_line(&engine.line, &engine.root);
    write_line(&engine.line, job);
    return true;
}

static Status advise_one(Job *job) {
    Planner *planner = &engine.planner;
    if (job->positions < job->max_positions && plan_one(planner, &engine.root))
        return job->positions++, SEARCHING;
    return give_line(job, &planner->tree, planner->best) ? ADVISED : OUT_OF_MEMORY;
}

static Status play_one(Job *job, uint32_t *slice) {
    *slice -= at_most(*slice, POSITIONS_IN_A_GAME);
    job->careless_wins += wins_carelessly(&engine.planner, &engine.root, engine.games++);
    return engine.games < CARELESS_GAMES ? SEARCHING : WINNABLE;
}

Status engine_run(Job *job, uint32_t slice) {
    Status status = job->status == NEW_JOB ? begin_job(job) : (Status)job->status;
    while (status == SEARCHING && slice) {
        slice--;
        status = job->goal == ADVISE ? advise_one(job)
                 : engine.is_decided ? play_one(job, &slice)
                                     : decide_one(&engine.decider, &engine.root, job);
        if (status != WINNABLE || engine.is_decided) continue;
        engine.is_decided = true;
        if (!give_line(job, &engine.decider.tree, engine.decider.won)) status = OUT_OF_MEMORY;
        else if (job->goal == CARELESS) status = SEARCHING;
    }
    return job->status = status;
}

void engine_set_weight(unsigned set, unsigned index, int weight) {
    if (set < 2 && index < FEATURES) worths[set].by_number[index] = (int16_t)weight;
}
