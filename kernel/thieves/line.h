/* The moves that lead to a node, with the safe ones put back, and their text. */
#pragma once
#include "tree.h"

typedef struct {
    Move moves[LINE_MOVES]; /* 0 is no move */
    uint32_t length;
} Line;

/* False if it does not fit. */
static bool trace_line(Line *line, const Tree *tree, const Root *root, uint32_t number) {
    uint32_t next = LINE_MOVES;
    for (; number > 1; number = tree->nodes[number].parent) {
        if (next == ALL_CARDS + 1) return false; /* no more moves than cards are safe, and one may follow */
        line->moves[--next] = tree->nodes[number].move;
    }
    Position position = root->position;
    line->length = 0;
    for (Move move;
         (move = safe_move(root, &position)) || (next < LINE_MOVES && (move = line->moves[next++]));)
        make_move(root, &position, line->moves[line->length++] = move);
    return true;
}

static bool is_legal(const Root *root, const Position *position, Move move) {
    if (move == TURN) return stock_left(root, position);
    unsigned card = exposed_card(root, position, move >> 4), target = move & 15;
    if (!card || target == HOME) return card && can_go_home(position, card);
    return !position->piles[target] || exposed_card(root, position, target) == card + 4;
}

/* Whether the moves from `first` up to `end` are legal, and lead from `position` to `goal`. */
static bool leads_to(const Line *line, uint32_t first, uint32_t end, const Root *root, Position position,
                     const Position *goal) {
    for (uint32_t i = first; i < end; i++) {
        if (!line->moves[i]) continue;
        if (!is_legal(root, &position, line->moves[i])) return false;
        make_move(root, &position, line->moves[i]);
    }
    bool is_alike = position.waste == goal->waste;
    for (unsigned i = 0; i < COLUMNS; i++) is_alike &= position.piles[i] == goal->piles[i];
    return is_alike;
}

/* Tries to make one move of the move at `at` and that card's next, at the time of either. */
static bool join_moves(Line *line, uint32_t at, const Root *root, const Position *before) {
    Move *moves = line->moves, first = moves[at];
    unsigned stop = first & 15, over = 0;
    if (!first || stop >= COLUMNS) return false;
    Position after = *before;
    make_move(root, &after, first);
    for (uint32_t i = at + 1; i < line->length; i++) {
        Move second = moves[i];
        if (!second) continue;
        make_move(root, &after, second);
        over += (second & 15) == stop;
        if (second >> 4 != stop || over--) continue;
        Move joined = first >> 4 == (second & 15) ? 0 : (first & 0xF0) | (second & 15);
        for (unsigned early = 0; early < 2; early++) {
            moves[at] = early ? joined : 0, moves[i] = early ? 0 : joined;
            if (leads_to(line, at, i + 1, root, *before, &after)) return true;
        }
        moves[at] = first, moves[i] = second;
        break;
    }
    return false;
}

/* Leaves out the stops that cards need not make. The line ends where it did. */
static void tidy_line(Line *line, const Root *root) {
    for (bool again = true; again;) {
        Position position = root->position;
        again = false;
        for (uint32_t at = 0; at < line->length; at++) {
            again |= join_moves(line, at, root, &position);
            if (line->moves[at]) make_move(root, &position, line->moves[at]);
        }
    }
}

static void write_line(const Line *line, Job *job) {
    static const char NAMES[] = "1234567890whs";
    char *out = job->line;
    for (uint32_t i = 0; i < line->length; i++)
        if (line->moves[i])
            *out++ = NAMES[line->moves[i] >> 4], *out++ = NAMES[line->moves[i] & 15], *out++ = ' ';
    job->line_length = (uint32_t)(out - job->line);
}
