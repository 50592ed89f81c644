/* A search with no pruning at all, to hold the kernel against: it makes every legal single-card
 * move from every position. It only sorts columns and cells before it compares two positions.
 *
 * Each input line: the number of cells, 1 if colours alternate, then twelve piles (eight columns,
 * four cells) as cards closed by a 0. Each output line is a verdict. The argument is a budget. */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { PILES = 12, KEY = 64 };
typedef struct {
    uint8_t card[PILES][53], size[PILES], home[4];
} Table;

static int cells, alternate;
static uint8_t (*keys)[KEY];
static uint32_t *slots, *stack, slot_count, count, waiting;

static int is_red(int card) { return card % 4 == 1 || card % 4 == 2; }

static void visit(const Table *t) {
    int order[PILES], first[PILES];
    for (int i = 0; i < PILES; i++) {
        int at = i;
        first[i] = (i >= 8) * 100 + (t->size[i] ? t->card[i][0] : 99);
        for (; at && first[order[at - 1]] > first[i]; at--) order[at] = order[at - 1];
        order[at] = i;
    }
    uint8_t *key = memset(keys[count], 0, KEY), *end = key;
    for (int i = 0; i < PILES; i++)
        end = (uint8_t *)memcpy(end, t->card[order[i]], t->size[order[i]]) + t->size[order[i]] + 1;
    uint64_t hash = 0, word;
    for (int i = 0; i < KEY; i += 8)
        memcpy(&word, key + i, 8), hash = (hash ^ hash >> 29 ^ word) * 0x9E3779B97F4A7C15;
    uint32_t at = (uint32_t)(hash >> 32) % slot_count;
    for (; slots[at]; at = (at + 1) % slot_count)
        if (!memcmp(keys[slots[at] - 1], key, KEY)) return;
    stack[waiting++] = count;
    slots[at] = ++count;
}

static void unpack(const uint8_t *key, Table *t) {
    memset(t->home, 13, 4);
    for (int i = 0; i < PILES; i++, key++)
        for (t->size[i] = 0; *key; key++) t->card[i][t->size[i]++] = *key, t->home[*key % 4]--;
}

static const char *decide(Table *t, uint32_t budget) {
    memset(slots, 0, slot_count * sizeof *slots);
    count = waiting = 0;
    visit(t);
    while (waiting) {
        if (count > budget) return "unknown";
        unpack(keys[stack[--waiting]], t);
        if (t->home[0] + t->home[1] + t->home[2] + t->home[3] == 52) return "winnable";
        for (int to = 0; to <= 8 + cells; to++) { /* the last is home, so that it is followed first */
            for (int from = 0; from < PILES; from++) {
                if (!t->size[from]) continue;
                int card = t->card[from][--t->size[from]];
                if (to == 8 + cells) {
                    if (t->home[card % 4] == card / 4 - 1) visit(t);
                } else if (to != from) {
                    int onto = t->size[to] ? t->card[to][t->size[to] - 1] : 0;
                    if (!onto || (to < 8 && onto / 4 == card / 4 + 1 &&
                                  (!alternate || is_red(onto) != is_red(card)))) {
                        t->card[to][t->size[to]++] = (uint8_t)card;
                        visit(t);
                        t->size[to]--;
                    }
                }
                t->size[from]++;
            }
        }
    }
    return "unwinnable";
}

int main(int argc, char **argv) {
    uint32_t budget = (uint32_t)atoi(argv[argc - 1]);
    keys = malloc((budget + 200) * sizeof *keys);
    stack = malloc((budget + 200) * sizeof *stack);
    slots = malloc((slot_count = 2 * budget + 401) * sizeof *slots);
    for (Table t; scanf("%d %d", &cells, &alternate) == 2;) {
        for (int i = 0, card; i < PILES; i++)
            for (t.size[i] = 0; scanf("%d", &card) == 1 && card;) t.card[i][t.size[i]++] = (uint8_t)card;
        puts(decide(&t, budget));
    }
    return 0;
}
