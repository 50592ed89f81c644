/* The positions that a search has met, each once, with the move that led to it. */
#pragma once
#include "../common/arena.h"
#include "../common/table.h"
#include "moves.h"

typedef struct {
    Position position; /* after its move and the safe ones that follow */
    Move move;
    uint8_t steps; /* moves since the stock was last turned, safe ones apart */
    int32_t cost;
    uint32_t parent, link, turn_link;
} Node;

typedef struct {
    Arena arena;
    Table table;
    Node *nodes;
    uint32_t count; /* the root is number 1 */
} Tree;

enum { FIRST_SLOTS = 1024 };

static bool same_node(const void *nodes, uint32_t a, uint32_t b) {
    return same_position(&((const Node *)nodes)[a].position, &((const Node *)nodes)[b].position);
}

INLINE bool enter_node(Tree *tree, uint32_t number) {
    return !table_add(&tree->table, number, hash_of(&tree->nodes[number].position), same_node, tree->nodes);
}

static bool resize_tree(Tree *tree, uint32_t slots) {
    if (!arena_resize(&tree->arena, slots / 4 * 3, tree->count + MOST_MOVES + 2,
                      (uint64_t)slots * sizeof(uint32_t)))
        return false;
    tree->nodes = tree->arena.nodes;
    tree->table = (Table){tree->arena.index, slots - 1};
    for (uint32_t number = 1; number <= tree->count; number++) enter_node(tree, number);
    return true;
}

/* Whether one more position's children will fit. The nodes may move. */
INLINE bool make_room(Tree *tree) {
    return tree->count + MOST_MOVES + 2 < tree->arena.capacity ||
           resize_tree(tree, 2 * (tree->table.mask + 1));
}

static bool plant_tree(Tree *tree, const Root *root, const Position *position, uint32_t max_megabytes) {
    *tree = (Tree){.arena = {.node_bytes = sizeof(Node), .max_megabytes = max_megabytes}};
    if (!resize_tree(tree, FIRST_SLOTS)) return false;
    tree->nodes[tree->count = 1] = (Node){.position = *position};
    play_safe_moves(root, &tree->nodes[1].position);
    return enter_node(tree, 1);
}

/* The new node, or NULL if its position has been met. */
INLINE Node *add_child(Tree *tree, const Root *root, uint32_t parent, Move move) {
    const Node *from = &tree->nodes[parent];
    Node *child = &tree->nodes[tree->count + 1];
    uint8_t steps = move == TURN ? 0 : from->steps + (from->steps < UINT8_MAX);
    *child = (Node){.position = from->position, .move = move, .steps = steps, .parent = parent};
    make_move(root, &child->position, move);
    play_safe_moves(root, &child->position);
    if (!enter_node(tree, tree->count + 1)) return NULL;
    tree->count++;
    return child;
}
