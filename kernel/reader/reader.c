/* The picture reader's eyes. It says what it sees where, and `pictures/` in Python makes a board of that.
 * An instance looks at one picture: call `room_for`, put the pixels there, and call `look`. */
#include "finder.h"
#include "namer.h"

#define EXPORT(name) __attribute__((export_name(#name))) name

static const uint8_t WEIGHTS[] = {
#embed "weights.bin"
};

/* In pixels, as scaled. A first look learns the cards' size, and a closer one is for small cards. */
enum { FIRST_LOOK = 250000, CLOSER_LOOK = 1500000 };

static Picture picture;
static Spots found;
static struct {
    int32_t count; /* of the numbers that follow */
    int32_t card_width;
    struct {
        int32_t box[4], odds, names[NAMES]; /* odds are in tenths */
    } spots[MOST_SPOTS];
} seen;

Pixel *EXPORT(room_for)(int width, int height) {
    picture = (Picture){width, height, zeros(width * height * sizeof(Pixel))};
    return picture.pixels;
}

static float scale_to(float pixels) { return __builtin_sqrtf(pixels / picture.width / picture.height); }

/* Gives a card's width, or 0. */
static float find_cards(const Network *finder) {
    find_spots(finder, picture, scale_to(FIRST_LOOK), &found);
    float width = card_width(&found), closest = scale_to(CLOSER_LOOK);
    find_spots(finder, picture, width ? least(FINDER_CARD / width, closest) : closest, &found);
    return card_width(&found);
}

void *EXPORT(look)(void) {
    const uint8_t *file = WEIGHTS;
    Network finder = unpack(&file), namer = unpack(&file);
    float width = find_cards(&finder), names[NAMES];
    int count = width ? found.count : 0;
    for (int i = 0; i < count; i++) {
        Box box = found.spots[i].box;
        name_spot(&namer, picture, box, width, names);
        Four sides = {box.left, box.top, box.width, box.height};
        for (int j = 0; j < 4; j++) seen.spots[i].box[j] = rounded(sides[j]);
        for (int j = 0; j < NAMES; j++) seen.spots[i].names[j] = rounded(10 * names[j]);
        seen.spots[i].odds = rounded(10 * found.spots[i].odds);
    }
    seen.card_width = rounded(width);
    seen.count = 1 + count * sizeof seen.spots[0] / sizeof(int32_t);
    return &seen;
}
