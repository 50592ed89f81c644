/* Finds the spots of a picture: what shows of each card, and each empty place.
 * The network answers for every cell of 4 by 4 pixels. The cells at a spot's head all describe it. */
#pragma once
#include "network.h"

enum { FINDER_CARD = 54, CELL = 4, MOST_SPOTS = 160 };
enum { ODDS, ACROSS, DOWN, WIDTH, HEIGHT, CARD_WIDTH, CELL_ANSWERS };
static const float LEAST_ODDS = -2; /* as a logarithm, like all odds and sizes from the network */

typedef struct {
    Box box;
    float odds, card_width;
} Spot;

typedef struct {
    int count;
    Spot spots[MOST_SPOTS];
} Spots;

static float exponential(float power) {
    double value = 1 + power / 65536.0;
    for (int i = 0; i < 16; i++) value *= value;
    return (float)value;
}

static float area(Box box) { return box.width * box.height; }

static float shared_area(Box a, Box b) {
    float width = least(a.left + a.width, b.left + b.width) - most(a.left, b.left);
    float height = least(a.top + a.height, b.top + b.height) - most(a.top, b.top);
    return most(0, width) * most(0, height);
}

/* In the picture's own pixels. Gives their count. */
static int spots_of_cells(Planes made, float scale, Spot *spots) {
    int count = 0;
    for (int y = 0; y < 2 * made.height; y++)
        for (int x = 0; x < 2 * made.width; x++) {
            const float *cell = at(made, x / 2, y / 2) + (y % 2 * 2 + x % 2) * CELL_ANSWERS;
            if (cell[ODDS] < LEAST_ODDS) continue;
            float middle = ((x + 0.5f) * CELL + 8 * cell[ACROSS]) / scale;
            float top = ((y + 0.5f) * CELL + 8 * cell[DOWN]) / scale, unit = 32 / scale;
            float width = unit * exponential(cell[WIDTH]), height = unit * exponential(cell[HEIGHT]);
            Box box = {middle - width / 2, top, width, height};
            spots[count++] = (Spot){box, cell[ODDS], unit * exponential(cell[CARD_WIDTH])};
        }
    return count;
}

/* The mean of the likeliest spot and those much like it. All that mostly overlap it are dropped. */
static Spot take_likeliest(Spot *spots, int *count) {
    Spot best = spots[0];
    for (int i = 0; i < *count; i++)
        if (spots[i].odds > best.odds) best = spots[i];
    Four sum = {0};
    float total = 0;
    for (int i = *count - 1; i >= 0; i--) {
        Box box = spots[i].box;
        float shared = shared_area(box, best.box), chance = 1 / (1 + exponential(-spots[i].odds));
        if (shared >= 0.6f * most(area(box), area(best.box)))
            sum += chance * (Four){box.left, box.top, box.width, box.height}, total += chance;
        if (shared >= 0.6f * least(area(box), area(best.box))) spots[i] = spots[--*count];
    }
    sum /= total;
    return (Spot){{sum[0], sum[1], sum[2], sum[3]}, best.odds, best.card_width};
}

/* One look at the picture, made larger by `scale`. The likeliest spots come first. */
static void find_spots(const Network *finder, Picture picture, float scale, Spots *found) {
    char *mark = unused;
    int width = rounded(most(1, picture.width * scale)), height = rounded(most(1, picture.height * scale));
    Planes planes = new_planes(width, height, 3);
    copy_scaled(picture, (Box){0, 0, width / scale, height / scale}, planes, 0, width, height);
    Planes made = answers(finder, features(finder, planes));
    Spot *spots = zeros(4 * made.width * made.height * sizeof(Spot));
    int count = spots_of_cells(made, scale, spots);
    for (found->count = 0; count && found->count < MOST_SPOTS;) {
        Spot spot = take_likeliest(spots, &count);
        float taken = 0; /* true spots do not overlap */
        for (int i = 0; i < found->count; i++) taken += shared_area(spot.box, found->spots[i].box);
        if (taken < 0.5f * area(spot.box)) found->spots[found->count++] = spot;
    }
    unused = mark;
}

/* The median of what the likeliest spots say, or 0 if too few are likely. */
static float card_width(const Spots *found) {
    int count = 0;
    while (count < found->count && count < 25 && found->spots[count].odds > 1) count++;
    float widths[count + 1];
    for (int i = 0, j; i < count; widths[j] = found->spots[i++].card_width)
        for (j = i; j && widths[j - 1] > found->spots[i].card_width; j--) widths[j] = widths[j - 1];
    return count < 4 ? 0 : widths[count / 2];
}
