# cython: language_level=3, cdivision=True
# A small network: sparse inputs, two rectified layers, linear outputs read one at a time.
# Its weights are one array: [input][width], [width + 1][NARROW], [output][NARROW]. The last
# narrow unit is always 1, and so is the first input, which gives every layer its bias.

from libc.math cimport exp
from libc.stdint cimport int8_t, uint16_t, uint32_t

from .cards cimport CARDS, lowest
from .table cimport BETS, GAME, MOST_FIGURES, STAKES, figure_of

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

    static CYTHON_UNUSED void alsos_sum_rows(
            float *out, const float *base, const float *matrix, int stride,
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

    static CYTHON_UNUSED void alsos_add_scaled(float *target, const float *source, float factor) {
        int j;
        ALSOS_EACH(j, ALSOS_ROW)
            ((alsos_lane *)target)[j] += factor * ((const alsos_lane *)source)[j];
    }

    /* Always in eight partial sums, so that the width of the lanes cannot change a result. */
    #define ALSOS_SUMS (8 / ALSOS_LANES)
    static CYTHON_UNUSED float alsos_dot(const float *one, const float *other) {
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
    void add_scaled "alsos_add_scaled"(float* target, const float* source,
                                       float factor) noexcept nogil
    float dot "alsos_dot"(const float* one, const float* other) noexcept nogil

cdef enum:
    NARROW = 64  # as the rows of the C functions above
    WIDE = 3 * NARROW
    # Inputs that are set at once: no card is in more than 12, no bet or figure in more than 4.
    MOST_ACTIVE = 12 * CARDS + 4 * (BETS + STAKES) + 128

ctypedef uint16_t Index  # the number of an input or an output, which is its row of weights

cdef struct Net:
    int width  # of the first layer: a multiple of NARROW, up to WIDE
    bint prudent  # not in training, where it has to try everything
    uint32_t untrained  # a bit for each figure that it has no weights for
    int8_t known_as[MOST_FIGURES]  # the figure itself, or a trained one that stands in for it
    float pool_shift  # to the log-odds of a pooled game, if it has not learnt that rule
    float* first
    float* second
    float* last

cdef struct Inputs:
    int count  # of those that are not 0
    int rows[MOST_ACTIVE]
    float values[MOST_ACTIVE]

cdef struct Layers:
    float wide[WIDE]
    float narrow[NARROW]
    int fired
    int firing[WIDE]

cdef float LEAK  # of the narrow layer, below zero

cdef void add_inputs(Net* net, Inputs* x, float* base, float* wide) noexcept nogil
cdef void forward(Net* net, Inputs* x, float* base, Layers* layers) noexcept nogil


cdef inline void amount(Inputs* x, Index row, float value) noexcept nogil:
    x.rows[x.count], x.values[x.count] = row, value
    x.count += value != 0


cdef inline void flag(Inputs* x, Index row, bint present) noexcept nogil:
    x.rows[x.count], x.values[x.count] = row, 1
    x.count += present != 0


cdef inline void one_of(Inputs* x, Index* block, int option) noexcept nogil:
    """Sets one input of a block; a negative option sets none."""
    x.rows[x.count], x.values[x.count] = block[0] + option, 1
    x.count += option >= 0


cdef inline void bits(Inputs* x, Index* block, uint32_t mask) noexcept nogil:
    while mask:
        one_of(x, block, lowest(mask))
        mask &= mask - 1


cdef inline float output(Net* net, Layers* layers, int which) noexcept nogil:
    return dot(net.last + which * NARROW, layers.narrow)


cdef inline double logistic(double value) noexcept nogil:
    return 1 / (1 + exp(-value))


cdef inline bint is_untrained(Net* net, int bet) noexcept nogil:
    return bet != GAME and net.untrained >> figure_of(bet) & 1
