/* One lattice stroke in C with OpenMP. kernels.h is translated from the kernels' Java, and steps.h from their launches. */
#include <math.h>

#include "peer.h"

static inline float min_float(float a, float b) { return a < b ? a : b; }
static inline float max_float(float a, float b) { return a > b ? a : b; }
static inline int min_int(int a, int b) { return a < b ? a : b; }
static inline int max_int(int a, int b) { return a > b ? a : b; }

#define FloatMath_min(a, b) _Generic((a) + (b), int: min_int, default: min_float)(a, b)
#define FloatMath_max(a, b) _Generic((a) + (b), int: max_int, default: max_float)(a, b)
#define FloatMath_abs fabsf
#define FloatMath_sqrt sqrtf
#define FloatMath_exp expf
#define FloatMath_log logf

#include "kernels.h"
#include "steps.h"

static void *saved[MOST_ARRAYS];
static float *result;

static const char *start(const char *argument) {
    for (int i = 0; arrays[i] != NULL; i++) {
        saved[i] = memcpy(words(lengths[i]), arrays[i], 4 * lengths[i]);
    }
    result = words(ControlSlots_SIZE + 3 * NODE_COUNT);
    return "CPU";
}

static void reset(void) {
    for (int i = 0; arrays[i] != NULL; i++) memcpy(arrays[i], saved[i], 4 * lengths[i]);
}

static void run(void) {
    layLattice();
    tuneLattice();
    do {
        for (int step = 0; step < STEPS_A_ROUND; step++) relaxLattice();
        steerLattice();
        tuneLattice();
    } while (CONTROL[ControlSlots_STATUS] == ControlSlots_RUNNING);
}

/* The control, and then how far each node has moved. */
static const float *fetch(size_t *length) {
    memcpy(result, CONTROL, 4 * ControlSlots_SIZE);
    for (int at = 0; at < 3 * NODE_COUNT; at++) {
        result[ControlSlots_SIZE + at] = NODES[LatticeSlots_node(at / 3) + LatticeSlots_NODE_MOVED + CellSlots_TILE * (at % 3)];
    }
    *length = ControlSlots_SIZE + 3 * NODE_COUNT;
    return result;
}
