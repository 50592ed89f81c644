/* The search: decide the position, then, if asked, look for a shorter win.
 *
 * Deciding is best first and starts with every rank blind (see moves.h). If it runs dry, the
 * position is lost. If it wins without a cheat, the line is real. If it wins by cheating, the ranks
 * that cheated stop being blind and it starts over, so the last possible round is the exact game. */
#include "estimate.h"
#include "store.h"

enum { MAX_PATH = 8192, MAX_BEAM = 16384, TRAIL = 4096 };

static const uint32_t TRIED = UINT32_MAX; /* in place of a node's link in the queue */

static uint32_t patience, oldest;
static bool shortening;
static bool trail[TRAIL]; /* the crowds on the last cheating win: a real one is likely near */

/* The best win so far: its steps, and how many of its moves do not go home. */
static Step path[MAX_PATH];
static uint32_t path_length, path_cost;

static uint32_t beam[MAX_BEAM + 1], beam_size;
static uint32_t guide, guide_steps; /* a node on the first win, and how far along it is */
static uint32_t winner;


static bool begin_round(void) {
    key_mask = ~(Column)0;
    if (!shortening) EACH_BIT(rank, blind_ranks) key_mask &= ~(3u << (2 * rank - 2));
    if (!clear_store()) return false;
    nodes[node_count++] = (Node){.position = start};
    settle(&nodes[1].position, false);
    remember(1);
    enqueue(1, 0);
    oldest = 1;
    patience = (uint32_t)weights[W_PATIENCE];
    return true;
}

/* Keeps the way to a won node as the path, and writes it out as the job's line. */
static bool keep_win(uint32_t won) {
    path_length = 0;
    for (uint32_t at = won; at != 1; at = nodes[at].parent) path_length++;
    if (path_length > MAX_PATH) return false;
    for (uint32_t at = won, i = path_length; at != 1; at = nodes[at].parent) path[--i] = nodes[at].step;
    Position position = start;
    job.line_length = 0;
    settle(&position, true);
    for (uint32_t i = 0; i < path_length; i++) play(&position, path[i], true);
    path_cost = job.line_length / 3 - 52;
    for (int suit = 0; suit < SUITS; suit++) path_cost += job.foundation[suit];
    return job.line_length <= sizeof job.line;
}

/* The card that led to a node, if nothing went home after it; else 0. */
INLINE unsigned just_moved(uint32_t number) {
    const Node *node = &nodes[number];
    return node->parent && nodes[node->parent].position.needed == node->position.needed ? node->step.card : 0;
}

/* Builds a child in the first free node, which stays free until node_count passes it. */
INLINE Node *draft_child(uint32_t parent, Step step) {
    Node *child = &nodes[node_count];
    child->position = nodes[parent].position;
    child->parent = parent;
    child->step = step;
    child->tally = nodes[parent].tally;
    play(&child->position, step, false);
    return child;
}

static Status begin_shortening(void) {
    shortening = true;
    keeps_twins_apart = false;
    choose_weights(true);
    beam_size = guide_steps = winner = 0;
    guide = 1;
    return begin_round() ? SEARCHING : WINNABLE;
}

static Status reach_win(uint32_t won) {
    if (nodes[won].tally) {
        __builtin_memset(trail, 0, sizeof trail);
        for (uint32_t at = won; at; at = nodes[at].parent) trail[crowd_of(&nodes[at].position, fixed_cards(&nodes[at].position)) % TRAIL] = true;
        blind_ranks &= ~(unsigned)nodes[won].tally;
        keeps_twins_apart = true;
        return begin_round() ? SEARCHING : OUT_OF_MEMORY;
    }
    if (!keep_win(won)) return OUT_OF_MEMORY;
    return job.beam_width && path_cost ? begin_shortening() : WINNABLE;
}

/* Sixteen times the binary logarithm, roughly. */
INLINE int log_16ths(unsigned n) {
    int whole = 31 - __builtin_clz(n);
    return 16 * whole + (int)(n << 4 >> whole & 15);
}

/* The estimate, made worse where shuffling or swapping suits is getting nowhere. */
INLINE int delay_of(const Position *position) {
    Cards fixed;
    int cost = estimate(position, &fixed);
    uint32_t crowd = crowd_of(position, fixed);
    int crowding = log_16ths(join_crowd(crowd)) - weights[W_CROWD_FREE];
    if (crowding > 0) cost += weights[W_CROWD] * crowding / 16;
    if (keeps_twins_apart)
        cost += weights[W_TWIN] * log_16ths(join_twins(position)) / 16 - weights[W_TRAIL] * trail[crowd % TRAIL];
    return cost;
}

/* Tries every move of the most promising position. */
INLINE Status decide_one(void) {
    /* 1. A search can sink into one hopeless corner. So now and then it shelves its whole queue,
     * and whenever the queue is empty it takes up the oldest position not yet tried. */
    if (!patience--) {
        patience = (uint32_t)weights[W_PATIENCE] + job.positions / 64 * (uint32_t)weights[W_PATIENCE_GAIN];
        clear_queue();
    }
    uint32_t parent = dequeue();
    for (; !parent && oldest < node_count; oldest++)
        if (nodes[oldest].next != TRIED) parent = oldest;

    /* 2. With nothing left to try, every position within reach has been seen, and none won. */
    if (!parent) return UNWINNABLE;
    nodes[parent].next = TRIED;
    if (job.positions >= job.max_positions) return OUT_OF_BUDGET;
    if (!room_for_children()) return OUT_OF_MEMORY;
    job.positions++;

    Step steps[MAX_STEPS];
    unsigned count = list_steps(&nodes[parent].position, steps, just_moved(parent), true);
    for (unsigned i = 0; i < count; i++) {
        /* 3. Make the move and the safe moves home that follow it. */
        Node *child = draft_child(parent, steps[i]);
        if (cheats(&nodes[parent].position, steps[i])) child->tally |= (uint16_t)(1 << (steps[i].card >> 2));
        if (child->position.needed == ALL_HOME) return reach_win(node_count);

        /* 4. A position seen before has been tried, or is waiting its turn. */
        if (!remember(node_count)) continue;

        /* 5. Queue it. A line that cheated can only lead to another round, so it waits longer. */
        enqueue(node_count++, delay_of(&child->position) + weights[W_CHEAT] * (int)count_bits(child->tally));
    }
    return SEARCHING;
}

/* Takes the best of the last level as the next. The first win's own position always joins them,
 * so that a beam that has gone astray finds its way again. */
static void next_level(void) {
    uint32_t width = job.beam_width < MAX_BEAM ? job.beam_width : MAX_BEAM;
    for (uint32_t number; beam_size < width && (number = dequeue());) beam[beam_size++] = number;
    for (uint32_t i = 0; i < beam_size / 2; i++) { /* best last, since that end is taken first */
        uint32_t best = beam[i];
        beam[i] = beam[beam_size - 1 - i];
        beam[beam_size - 1 - i] = best;
    }
    clear_queue();
    if (guide_steps + 1 >= path_length || nodes[guide].tally >= path_cost) return;
    Step step = path[guide_steps++];
    uint32_t length = job.line_length, cost = 0;
    if (step.to != HOME) { /* count the step's moves by writing them past the end of the line */
        write_run(&nodes[guide].position, step.from, step.to, step.card >> 2u);
        cost = (job.line_length - length) / 3;
        job.line_length = length;
    }
    draft_child(guide, step)->tally += (uint16_t)cost;
    beam[beam_size++] = guide = node_count++;
}

/* One position of a beam search over single moves, which keeps only lines that can beat the best. */
static Status shorten_one(void) {
    bool room = room_for_children();
    if (room && !beam_size) next_level();
    if (!room || !beam_size) {
        if (winner) keep_win(winner); /* shorter than a line that fitted, so it fits too */
        return WINNABLE;
    }
    uint32_t parent = beam[--beam_size];
    job.positions++;
    Step steps[MAX_STEPS];
    unsigned count = list_steps(&nodes[parent].position, steps, just_moved(parent), false);
    for (unsigned i = 0; i < count; i++) {
        Node *child = draft_child(parent, steps[i]);
        child->tally += steps[i].to != HOME;
        if (child->tally >= path_cost) continue;
        if (child->position.needed == ALL_HOME) {
            path_cost = child->tally;
            winner = node_count++;
        } else if (remember(node_count)) {
            Cards fixed;
            enqueue(node_count++, estimate(&child->position, &fixed) + weights[W_MOVE] * child->tally);
        }
    }
    return SEARCHING;
}

static Status begin_job(void) {
    job.positions = job.line_length = 0;
    if (!load_start()) return BAD_BOARD;
    shortening = keeps_twins_apart = false;
    /* Suits can be forgotten only where columns ignore them and no card waits in a cell. */
    blind_ranks = job.alternate || job.cells ? 0 : 0x3FFC;
    choose_weights(false);
    if (!begin_round()) return OUT_OF_MEMORY;
    return nodes[1].position.needed == ALL_HOME ? reach_win(1) : SEARCHING;
}

Job *job_address(void) { return &job; }

Status run(uint32_t slice) {
    Status status = job.status == NEW_JOB ? begin_job() : (Status)job.status;
    for (; status == SEARCHING && slice; slice--) status = shortening ? shorten_one() : decide_one();
    return job.status = status;
}
