/* Counts move sequences with the kernel's own moves, its pruning off. It reads boards from standard
 * input, and for each prints the count at every depth up to its argument. */
#include <stdio.h>
#include <stdlib.h>

#include "../../kernel/open/moves.h"

static unsigned sequences(const Root *root, const Position *position, int depth) {
    Step steps[MAX_STEPS];
    unsigned count = list_single_moves(root, position, 0, true, steps), total = 0;
    if (depth == 1) return count;
    for (unsigned i = 0; i < count; i++) {
        Position after = *position;
        move_cards(root, &after, steps[i]);
        total += sequences(root, &after, depth - 1);
    }
    return total;
}

int main(int count, char **arguments) {
    static Root root;
    while (fread(&root.board, sizeof root.board, 1, stdin) && pack_root(&root))
        for (int depth = 1; depth <= atoi(arguments[count - 1]); depth++)
            printf("%u\n", sequences(&root, &root.position, depth));
    return 0;
}
