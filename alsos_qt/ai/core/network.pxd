# cython: language_level=3, cdivision=True
# A small network: sparse inputs, two rectified layers, linear outputs read one at a time.
# Its weights come as one array: [input][width], [width + 1][NARROW], [output][NARROW]. The last
# narrow unit is always 1, and so is the first input, which gives every layer its bias.

from libc.math cimport exp
from libc.stdint cimport int8_t, int16_t, uint16_t, uint32_t

from .cards cimport CARDS, lowest
from .table cimport BETS, GAME, MOST_FIGURES, STAKES, figure_of

cdef extern from *:
    """
    /* Of two rows of 64, always in eight partial sums, so that no compiler can change a result. */
    static CYTHON_INLINE float alsos_dot(const float *one, const float *other) {
        float parts[8];
        int j;
    #ifdef __GNUC__ /* left to itself, it does not use its vectors for this */
        typedef float lane __attribute__((vector_size(16), aligned(4), may_alias));
        const lane *left = (const lane *)one, *right = (const lane *)other;
        lane even = left[0] * right[0], odd = left[1] * right[1];
        _Pragma("GCC unroll 8") for (j = 2; j < 16; j += 2) {
            even += left[j] * right[j];
            odd += left[j + 1] * right[j + 1];
        }
        *(lane *)parts = even + odd;
    #else
        for (j = 0; j < 8; j++) parts[j] = one[j] * other[j];
        for (j = 8; j < 64; j++) parts[j % 8] += one[j] * other[j];
        for (j = 0; j < 4; j++) parts[j] += parts[j + 4];
    #endif
        return (parts[0] + parts[2]) + (parts[1] + parts[3]);
    }
    """
    float dot "alsos_dot"(const float* one, const float* other) noexcept nogil

cdef enum:
    NARROW = 64  # as in kernels.h
    WIDE = 3 * NARROW
    # Inputs that are set at once: no card is in more than 12, no bet or figure in more than 4.
    MOST_ACTIVE = 12 * CARDS + 4 * (BETS + STAKES) + 128

ctypedef uint16_t Index  # the number of an input or an output, which is its row of weights

cdef struct Net:
    int inputs, outputs
    int width  # of the first layer: a multiple of NARROW, up to WIDE
    uint32_t untrained  # a bit for each figure that it has no weights for
    int8_t known_as[MOST_FIGURES]  # the figure itself, or a trained one that stands in for it
    int16_t* first  # these two in the kernels' whole numbers
    int16_t* second
    float* bias
    float* last

cdef struct Inputs:
    int count, amount_count
    Index flags[MOST_ACTIVE]  # the inputs that are 1
    Index rows[MOST_ACTIVE]  # the others that are not 0
    float amounts[MOST_ACTIVE]

cdef struct Layers:
    int16_t wide[WIDE]
    float narrow[NARROW]

cdef float LEAK  # of the narrow layer, below zero
cdef float WIDE_UNIT  # what 1 stands for in the wide layer

cdef void take_weights(Net* net, const float* weights) noexcept nogil
cdef void add_inputs(Net* net, Inputs* x, int16_t* base, int16_t* wide) noexcept nogil
cdef void forward(Net* net, Inputs* x, int16_t* base, Layers* layers) noexcept nogil


cdef inline int weight_count(Net* net) noexcept nogil:
    return net.inputs * net.width + (net.width + 1 + net.outputs) * NARROW


cdef inline void clear(Inputs* x) noexcept nogil:
    x.count = x.amount_count = 0


cdef inline void amount(Inputs* x, Index row, float value) noexcept nogil:
    x.rows[x.amount_count], x.amounts[x.amount_count] = row, value
    x.amount_count += value != 0


cdef inline void flag(Inputs* x, Index row, bint present) noexcept nogil:
    x.flags[x.count] = row
    x.count += present != 0


cdef inline void one_of(Inputs* x, Index* block, int option) noexcept nogil:
    """Sets one input of a block; a negative option sets none."""
    x.flags[x.count] = block[0] + option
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
