/* A convolutional network, as `tools/reader/networks.py` trains and packs it. */
#pragma once
#include "planes.h"

enum { MOST_LAYERS = 8, AT_ONCE = 4 /* points in a row */ };

typedef struct {
    int32_t outputs, side, stride, spacing; /* `outputs` is a multiple of 8 */
    float *biases, *weights;
} Layer;

typedef struct {
    int32_t count;
    Layer layers[MOST_LAYERS];
} Network;

static void *take(const uint8_t **file, void *into, int bytes) {
    *file += bytes;
    return __builtin_memcpy(into, *file - bytes, bytes);
}

/* Reads one network and moves `file` past it. The weights of each eight outputs are put together. */
static Network unpack(const uint8_t **file) {
    Network network;
    take(file, &network.count, sizeof(int32_t));
    for (int i = 0, inputs = 3; i < network.count; inputs = network.layers[i++].outputs) {
        Layer *layer = take(file, &network.layers[i], 4 * sizeof(int32_t));
        int size = layer->side * layer->side * inputs, bytes = layer->outputs * sizeof(float);
        float *scales = take(file, zeros(bytes), bytes);
        layer->biases = take(file, zeros(bytes), bytes);
        layer->weights = zeros(size * bytes);
        for (int input = 0; input < size; input++)
            for (int output = 0; output < layer->outputs; output++)
                layer->weights[(output / 8 * size + input) * 8 + output % 8] =
                    (int8_t)*(*file)++ * scales[output];
    }
    return network;
}

/* Eight outputs, from `first` on, for a few points from (x, y) on. */
static void weigh(const Layer *layer, Planes from, Planes to, int x, int y, int first) {
    const Four *biases = (const Four *)(layer->biases + first);
    const Four *weights = (const Four *)(layer->weights + first * layer->side * layer->side * from.depth);
    Four sums[AT_ONCE][2];
    for (int point = 0; point < AT_ONCE; point++) sums[point][0] = biases[0], sums[point][1] = biases[1];
    int half = layer->side / 2, apart = layer->stride * from.depth;
    for (int down = -half; down <= half; down++)
        for (int across = -half; across <= half; across++) {
            const float *input = at(from, x * layer->stride + across * layer->spacing,
                                    y * layer->stride + down * layer->spacing);
            for (int i = 0; i < from.depth; i++, weights += 2)
                for (int point = 0; point < AT_ONCE; point++) {
                    sums[point][0] += weights[0] * input[point * apart + i];
                    sums[point][1] += weights[1] * input[point * apart + i];
                }
        }
    for (int point = 0; point < AT_ONCE; point++)
        if (x + point < to.width) {
            Four *output = (Four *)(at(to, x + point, y) + first);
            output[0] = sums[point][0], output[1] = sums[point][1];
        }
}

static Planes apply(const Layer *layer, Planes from) {
    int stride = layer->stride;
    Planes to =
        new_planes((from.width + stride - 1) / stride, (from.height + stride - 1) / stride, layer->outputs);
    for (int y = 0; y < to.height; y++)
        for (int first = 0; first < to.depth; first += 8)
            for (int x = 0; x < to.width; x += AT_ONCE) weigh(layer, from, to, x, y, first);
    return to;
}

/* What all but the last layer make. One that keeps its input's shape adds to that input. */
static Planes features(const Network *network, Planes planes) {
    for (const Layer *layer = network->layers; layer < network->layers + network->count - 1; layer++) {
        Planes made = apply(layer, planes);
        float kept = layer->stride == 1 && made.depth == planes.depth;
        for (int y = 0; y < made.height; y++) {
            float *row = at(made, 0, y), *before = kept ? at(planes, 0, y) : row;
            for (int i = 0; i < made.width * made.depth; i++) row[i] = most(0, row[i] + kept * before[i]);
        }
        planes = made;
    }
    return planes;
}

static Planes answers(const Network *network, Planes features) {
    return apply(&network->layers[network->count - 1], features);
}
