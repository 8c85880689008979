# A small network: sparse inputs, two rectified layers, linear outputs read one at a time.
# Its weights are one array: [input][width], [width + 1][NARROW], [output][NARROW]. The last
# narrow unit is always 1, and so is the first input, which gives every layer its bias.

cdef extern from *:
    """
    /* Rows of 64 floats. Left to itself GCC vectorises across the rows, ten times slower. */
    #ifdef __GNUC__
    #ifdef __AVX__
    #define ALSOS_LANES 8
    #else
    #define ALSOS_LANES 4
    #endif
    typedef float alsos_lane __attribute__((vector_size(4 * ALSOS_LANES), aligned(4), may_alias));
    #define ALSOS_EACH(j, count) _Pragma("GCC unroll 16") for (j = 0; j < (count); j++)
    #else
    #define ALSOS_LANES 1
    typedef float alsos_lane;
    #define ALSOS_EACH(j, count) for (j = 0; j < (count); j++)
    #endif
    #define ALSOS_ROW (64 / ALSOS_LANES)
    #define ALSOS_PART (ALSOS_LANES == 4 ? 8 : ALSOS_ROW) /* what fits in the registers */

    static void alsos_sum_rows(float *out, const float *base, const float *matrix, int stride,
                               const int *rows, const float *values, int count) {
        int part, i, j;
        for (part = 0; part < ALSOS_ROW; part += ALSOS_PART) {
            alsos_lane sums[ALSOS_PART];
            ALSOS_EACH(j, ALSOS_PART) sums[j] = ((const alsos_lane *)base)[part + j];
            for (i = 0; i < count; i++) {
                const alsos_lane *row = (const alsos_lane *)(matrix + rows[i] * stride) + part;
                ALSOS_EACH(j, ALSOS_PART) sums[j] += values[i] * row[j];
            }
            ALSOS_EACH(j, ALSOS_PART) ((alsos_lane *)out)[part + j] = sums[j];
        }
    }

    static void alsos_add_scaled(float *target, const float *source, float factor) {
        int j;
        ALSOS_EACH(j, ALSOS_ROW)
            ((alsos_lane *)target)[j] += factor * ((const alsos_lane *)source)[j];
    }

    /* Always in eight partial sums, so that the width of the lanes cannot change a result. */
    #define ALSOS_SUMS (8 / ALSOS_LANES)
    static float alsos_dot(const float *one, const float *other) {
        const alsos_lane *left = (const alsos_lane *)one, *right = (const alsos_lane *)other;
        alsos_lane sums[ALSOS_SUMS];
        float parts[8];
        int j;
        ALSOS_EACH(j, ALSOS_SUMS) sums[j] = left[j] * right[j];
        ALSOS_EACH(j, ALSOS_ROW - ALSOS_SUMS)
            sums[j % ALSOS_SUMS] += left[j + ALSOS_SUMS] * right[j + ALSOS_SUMS];
        ALSOS_EACH(j, ALSOS_SUMS) ((alsos_lane *)parts)[j] = sums[j];
        ALSOS_EACH(j, 4) parts[j] += parts[j + 4];
        return (parts[0] + parts[2]) + (parts[1] + parts[3]);
    }
    """
    void sum_rows "alsos_sum_rows"(float* out, const float* base, const float* matrix, int stride,
                                   const int* rows, const float* values, int count) noexcept nogil
    void add_scaled "alsos_add_scaled"(float* target, const float* source, float factor) noexcept nogil
    float dot "alsos_dot"(const float* one, const float* other) noexcept nogil

cdef enum:
    WIDE = 192
    NARROW = 64
    MOST_ACTIVE = 512

cdef enum:  # the networks of a model
    EARLY_NET, LATE_NET, CARD_NET, BELIEF_NET, NETS

cdef struct Net:
    int width  # of the first layer: a multiple of 64, up to WIDE
    bint prudent  # not in training, where it has to try everything
    float* first
    float* second
    float* last

cdef struct Inputs:
    int count, used  # active inputs, and the inputs laid out so far
    int rows[MOST_ACTIVE]
    float values[MOST_ACTIVE]

cdef struct Layers:
    float wide[WIDE]
    float narrow[NARROW]
    int fired
    int firing[WIDE]

cdef float LEAK = 0.0625  # of the narrow layer, below zero
cdef float NO_BASE[NARROW]


cdef inline void amount(Inputs* x, int option, int options, float value) noexcept nogil:
    """Lay out a block of inputs and set one of them; a negative option sets none."""
    x.rows[x.count], x.values[x.count] = x.used + option, value
    x.count += (option >= 0) & (value != 0)
    x.used += options


cdef inline void one_of(Inputs* x, int option, int options) noexcept nogil:
    amount(x, option, options, 1)


cdef inline void flag(Inputs* x, bint present) noexcept nogil:
    amount(x, 0, 1, present != 0)


cdef inline void number(Inputs* x, double value) noexcept nogil:
    amount(x, 0, 1, <float>value)


cdef inline void bits(Inputs* x, uint32_t mask, int block, int blocks, int width) noexcept nogil:
    while mask:
        x.rows[x.count], x.values[x.count] = x.used + block * width + lowest(mask), 1
        x.count += 1
        mask &= mask - 1
    x.used += blocks * width


cdef void add_inputs(Net* net, Inputs* x, float* base, float* wide) noexcept nogil:
    cdef int part
    for part in range(0, net.width, 64):
        sum_rows(wide + part, base + part if base else NO_BASE, net.first + part, net.width,
                 x.rows, x.values, x.count)


cdef void forward(Net* net, Inputs* x, float* base, Layers* layers) noexcept nogil:
    cdef float values[WIDE]
    cdef float sums[NARROW]
    cdef float value
    cdef int i, count = 0
    add_inputs(net, x, base, layers.wide)
    for i in range(net.width):
        value = layers.wide[i]
        layers.firing[count], values[count] = i, value
        count += value > 0
    layers.fired = count
    sum_rows(sums, net.second + net.width * NARROW, net.second, NARROW, layers.firing, values, count)
    for i in range(NARROW):
        layers.narrow[i] = max(sums[i], sums[i] * LEAK)
    layers.narrow[NARROW - 1] = 1


cdef inline float output(Net* net, Layers* layers, int which) noexcept nogil:
    return dot(net.last + which * NARROW, layers.narrow)


cdef inline double logistic(double value) noexcept nogil:
    return 1 / (1 + exp(-value))
