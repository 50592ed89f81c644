/* Says which card a spot shows, from its head. */
#pragma once
#include "network.h"

enum { NAMER_CARD = 92, NAMER_HEIGHT = 64 };      /* in pixels */
enum { NAMES = 18 };                              /* no card, the ranks from the ace up, and the suits */
static const float MARGIN = 0.02f, NARROW = 0.6f; /* in card widths */

static int in_eights(int size) { return (size + 7) / 8 * 8; }

/* A narrow spot may be a card's right edge, so its foot is turned round and set beside its head. */
static Planes patch(Picture picture, Box box, float card_width) {
    float scale = NAMER_CARD / card_width, margin = MARGIN * card_width;
    int parts = box.width < NARROW * card_width ? 2 : 1;
    float left = box.left - margin, wide = least(box.width, card_width) + 2 * margin;
    float top = box.top - margin, high = box.height + 2 * margin;
    float shown = least(high / parts, NAMER_HEIGHT / scale);
    int width = rounded(wide * scale), height = rounded(shown * scale);
    Planes planes = new_planes(in_eights(parts * width), in_eights(height), 3);
    copy_scaled(picture, (Box){left, top, wide, shown}, planes, 0, width, height);
    if (parts == 2)
        copy_scaled(picture, (Box){left + wide, top + high, -wide, -shown}, planes, width, width, height);
    return planes;
}

/* Gives the odds of each name, as logarithms. */
static void name_spot(const Network *namer, Picture picture, Box box, float card_width, float *odds) {
    char *mark = unused;
    Planes made = features(namer, patch(picture, box, card_width)), greatest = new_planes(1, 1, made.depth);
    float *pooled = at(greatest, 0, 0);
    for (int y = 0; y < made.height; y++)
        for (int x = 0; x < made.width; x++)
            for (int i = 0; i < made.depth; i++) pooled[i] = most(pooled[i], at(made, x, y)[i]);
    __builtin_memcpy(odds, at(answers(namer, greatest), 0, 0), NAMES * sizeof(float));
    unused = mark;
}
