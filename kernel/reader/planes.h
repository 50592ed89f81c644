/* Grids of numbers for the networks to work on, and how a part of the picture becomes one. */
#pragma once
#include <stdint.h>

typedef float Four __attribute__((vector_size(16), aligned(4)));
typedef uint8_t Pixel __attribute__((vector_size(4))); /* red, green, blue and opacity */

typedef struct {
    int width, height;
    Pixel *pixels;
} Picture;

typedef struct {
    float left, top, width, height;
} Box;

/* `depth` numbers for each point. A border of zeros lies all round, so no window needs a test. */
typedef struct {
    int width, height, depth;
    float *numbers;
} Planes;

enum { BORDER = 8 };

/* Memory is taken from one end. To give it back, restore `unused`. */
extern char __heap_base;
static char *unused = &__heap_base;

static void *zeros(uint32_t bytes) {
    char *start = unused;
    unused += (bytes + 15) & ~15u;
    int lacking = (int)((uintptr_t)unused >> 16) + 1 - (int)__builtin_wasm_memory_size(0);
    if (lacking > 0) __builtin_wasm_memory_grow(0, lacking); /* if it cannot, the next line traps */
    return __builtin_memset(start, 0, bytes);
}

static float least(float a, float b) { return a < b ? a : b; }
static float most(float a, float b) { return a > b ? a : b; }
static int rounded(float value) { return (int)__builtin_floorf(value + 0.5f); }

static Planes new_planes(int width, int height, int depth) {
    int count = (width + 2 * BORDER) * (height + 2 * BORDER) * depth;
    return (Planes){width, height, depth, zeros(count * sizeof(float))};
}

static float *at(Planes planes, int x, int y) {
    return planes.numbers + ((y + BORDER) * (planes.width + 2 * BORDER) + x + BORDER) * planes.depth;
}

/* The mean of the pixels round a point, the nearer ones counting more, as Pillow's BILINEAR has it. */
static Four colour_near(Picture picture, float x, float y, float reach) {
    x = least(most(x, 0.5f), picture.width - 0.5f), y = least(most(y, 0.5f), picture.height - 0.5f);
    int left = rounded(most(0, x - reach)), right = rounded(least(picture.width, x + reach));
    int top = rounded(most(0, y - reach)), bottom = rounded(least(picture.height, y + reach));
    Four sum = {0};
    float total = 0;
    for (int row = top; row < bottom; row++)
        for (int column = left; column < right; column++) {
            float share =
                (reach - __builtin_fabsf(column + 0.5f - x)) * (reach - __builtin_fabsf(row + 0.5f - y));
            sum += share * __builtin_convertvector(picture.pixels[row * picture.width + column], Four);
            total += share;
        }
    return sum / total;
}

/* Fills `width` columns from `left` on, and `height` rows. A box of negative size comes turned round. */
static void copy_scaled(Picture picture, Box box, Planes planes, int left, int width, int height) {
    float across = box.width / width, down = box.height / height, reach = most(1, __builtin_fabsf(across));
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++) {
            Four colour =
                colour_near(picture, box.left + (x + 0.5f) * across, box.top + (y + 0.5f) * down, reach);
            for (int i = 0; i < 3; i++) at(planes, left + x, y)[i] = (colour[i] - 128) / 64;
        }
}
