/* Learns from games in which each turn of the stock is final.
 *
 * Before some turns the player makes a trial: it picks by chance among the best positions that it
 * can reach. How the game goes on from there is set against the facts that the pick had in excess
 * of the others. The network, as critic, learns how each game is going. It sees the stock,
 * which takes out much of the luck. */
#include "../thieves/plan.h"
#include "common.h"

enum { PICKS = 6, CRITIC_BATCH = 8 };
static const float HEAT = 200; /* a pick that costs this much more is e times rarer */
/* For games without the stock's order and with it: how many turns are trials, and the trust in what
 * came later, against the network's word. */
static const float TRIAL_SHARE[] = {0.4f, 0.15f}, LAMBDA[] = {0.95f, 0.8f};
static const float LOSS_WORTH = 0.3f; /* at most: a loss with more cards home is a little better */

typedef float Row __attribute__((ext_vector_type(UNITS)));

typedef struct {
    uint16_t features[MOST_FEATURES], count;
} Facts;

typedef struct {
    Facts facts;
    Row slope; /* how each of the critic's units bears on the log-odds */
    float chance;
} Judgement;

/* How far some positions' facts exceed those of others. */
typedef struct {
    unsigned count;
    uint16_t features[FEATURES];
    float amounts[FEATURES];
} Excess;

typedef struct {
    Judgement picked;
    float usual; /* the critic's word on the best pick */
    Excess excess;
} Turn;

/* The normal equations of a regression on the facts. Only the lower triangle of `products` is kept. */
double products[FEATURES][FEATURES], effects[FEATURES];

static Row critic[FEATURES], gradient[FEATURES], square[FEATURES];
static Planner planner;

static void add_facts(float *sums, const Position *position, const Outlook *outlook, float weight) {
    uint16_t features[MOST_FEATURES];
    for (unsigned i = describe(features, &root, position, outlook); i--;) sums[features[i]] += weight;
}

static void gather(Excess *excess, const float *sums) {
    excess->count = 0;
    for (uint16_t i = 0; i < FEATURES; i++)
        if (fabsf(sums[i]) > 1e-4f)
            excess->features[excess->count] = i, excess->amounts[excess->count++] = sums[i];
}

static void add_products(const Excess *excess, float weight) {
    for (unsigned i = 0; i < excess->count; i++)
        for (unsigned j = 0; j <= i; j++)
            products[excess->features[i]][excess->features[j]] +=
                weight * excess->amounts[i] * excess->amounts[j];
}

static float judge(Judgement *judgement, const Position *position, const Outlook *outlook) {
    Facts *facts = &judgement->facts;
    facts->count = (uint16_t)describe(facts->features, &root, position, outlook);
    Row sums = 0;
    for (unsigned i = 0; i < facts->count; i++) sums += critic[facts->features[i]];
    float log_odds = -1;
    for (unsigned unit = 0; unit < UNITS; unit++) {
        judgement->slope[unit] = (float)slope_of(unit, sums[unit] > 0);
        log_odds += judgement->slope[unit] * sums[unit];
    }
    return judgement->chance = 1 / (1 + expf(-log_odds));
}

/* One step of RMSProp. */
static void teach_critic(float rate) {
    for (unsigned i = 0; i < FEATURES; i++) {
        square[i] += 0.01f * (gradient[i] * gradient[i] - square[i]);
        critic[i] += rate * gradient[i] / __builtin_elementwise_sqrt(square[i] + 1);
        gradient[i] = 0;
        network[i] =
            __builtin_convertvector(__builtin_elementwise_rint(critic[i] * (float)NETWORK_SCALE), Units);
    }
}

/* Fills in the planner's best nodes, best first, and their odds. Gives their count. */
static unsigned list_picks(uint32_t *numbers, float *odds) {
    Node *nodes = planner.tree.nodes;
    int least = nodes[planner.best].cost;
    unsigned count = 0;
    for (; count < PICKS && count < planner.tree.count; count++) {
        uint32_t best = 1;
        for (uint32_t number = 2; number <= planner.tree.count; number++)
            if (nodes[number].cost < nodes[best].cost) best = number;
        odds[count] = expf((float)(least - nodes[best].cost) / HEAT);
        if (odds[count] < 0.02f) break;
        numbers[count] = best, nodes[best].cost = INT32_MAX;
    }
    return count;
}

static Position make_trial(Turn *turn) {
    uint32_t numbers[PICKS];
    float odds[PICKS], sum = 0, excess[FEATURES] = {0};
    unsigned count = list_picks(numbers, odds), picked = 0;
    for (unsigned i = 0; i < count; i++) sum += odds[i];
    for (float left = sum * random_share(); picked + 1 < count && (left -= odds[picked]) > 0;) picked++;
    if (count == 1) return planner.tree.nodes[numbers[0]].position;
    for (unsigned i = 0; i < count; i++)
        add_facts(excess, &planner.tree.nodes[numbers[i]].position, &planner.outlook,
                  (i == picked) - odds[i] / sum);
    gather(&turn->excess, excess);
    return planner.tree.nodes[numbers[picked]].position;
}

static void learn_from(const Turn *turn, float result) {
    for (unsigned i = 0; i < turn->excess.count; i++)
        effects[turn->excess.features[i]] += (result - turn->usual) * turn->excess.amounts[i];
    add_products(&turn->excess, turn->usual * (1 - turn->usual));
}

static bool play(bool sees_order, unsigned budget) {
    static Turn turns[MOST_TALON];
    Position position = (deal(), root.position);
    unsigned count = 0;
    for (; stock_left(&root, &position); make_move(&root, &position, TURN)) {
        Turn *turn = &turns[count++];
        Outlook outlook;
        improve(&planner, &root, &position, sees_order, budget);
        look_ahead(&outlook, &root, position.turned, true);
        turn->usual = judge(&turn->picked, &position, &outlook), turn->excess.count = 0;
        if (random_share() >= TRIAL_SHARE[sees_order] || !position.cards_out) continue;
        position = make_trial(turn);
        if (turn->excess.count) judge(&turn->picked, &position, &outlook);
    }
    while (improve(&planner, &root, &position, sees_order, 4 * budget)) {
    }
    float result = position.cards_out ? LOSS_WORTH * (1 - (float)position.cards_out / ALL_CARDS) : 1;
    while (count--) {
        const Judgement *picked = &turns[count].picked;
        for (unsigned i = 0; i < picked->facts.count; i++)
            gradient[picked->facts.features[i]] += (result - picked->chance) * picked->slope;
        result = picked->chance + LAMBDA[sees_order] * (result - picked->chance);
        learn_from(&turns[count], result);
    }
    return !position.cards_out;
}

/* Adds to the equations, and gives the number of wins. */
unsigned play_games(const int16_t *given, bool sees_order, unsigned seed, unsigned games, unsigned budget,
                    float rate) {
    __builtin_memcpy(&worths[sees_order], given, sizeof *worths);
    chance = (uint64_t)seed << 32;
    for (unsigned i = 0; i < FEATURES;
         i++) /* with a little chance, since units that began alike would stay alike */
        for (unsigned unit = 0; unit < UNITS; unit++)
            critic[i][unit] =
                (network[i][unit] + (network[0][0] ? 0 : 12 * random_share() - 6)) / (float)NETWORK_SCALE;
    unsigned wins = 0;
    for (unsigned game = 1; game <= games; game++) {
        wins += play(sees_order, budget);
        if (game % CRITIC_BATCH == 0) teach_critic(rate);
    }
    return wins;
}

const Units *network_address(void) { return network; }
