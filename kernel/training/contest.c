/* Scores a set of worths by how the solver does with it on one deck. */
#include "../thieves/decide.h"
#include "common.h"

static const float SPEED_WORTH = 0.3f; /* of winning in e times fewer positions */

static Decider decider;

/* At least 1 for a win, and otherwise half the greatest share of the cards that reached home. */
float score(const int16_t *given, unsigned seed, unsigned budget) {
    static Job job;
    __builtin_memcpy(&worths[true], given, sizeof *worths);
    chance = (uint64_t)seed << 32;
    job.positions = 0, job.max_positions = budget, job.max_megabytes = MOST_MEGABYTES;
    Status status = (deal(), begin_deciding(&decider, &root, &job));
    while (status == SEARCHING) status = decide_one(&decider, &root, &job);
    if (status == WINNABLE) return 1 + SPEED_WORTH * logf((float)budget / (float)job.positions);
    unsigned fewest = ALL_CARDS;
    for (uint32_t number = 1; number <= decider.tree.count; number++)
        fewest = at_most(decider.tree.nodes[number].position.cards_out, fewest);
    return (1 - (float)fewest / ALL_CARDS) / 2;
}
