# cython: language_level=3, cdivision=True
# The forward pass of the network that network.pxd describes.

from libc.string cimport memcpy

cdef extern from "kernels.h" nogil:
    const int ALSOS_FIRST_ONE, ALSOS_SECOND_ONE, ALSOS_AMOUNT_ONE
    const float ALSOS_LEAK

    ctypedef struct alsos_sum:
        const int16_t* weights
        int width
        const uint16_t* flags
        const uint16_t* rows
        const int16_t* amounts
        int flag_count, row_count

    bint alsos_has_avx2()
    void alsos_first_plain(int16_t*, const int16_t*, const alsos_sum*) noexcept
    void alsos_first_avx2(int16_t*, const int16_t*, const alsos_sum*) noexcept
    void alsos_second_plain(float*, int16_t*, int, const int16_t*, const float*) noexcept
    void alsos_second_avx2(float*, int16_t*, int, const int16_t*, const float*) noexcept

LEAK, WIDE_UNIT = ALSOS_LEAK, 1.0 / ALSOS_FIRST_ONE
cdef int16_t NO_BASE[WIDE]
cdef bint avx2 = alsos_has_avx2()


def use_avx2(bint wanted):
    global avx2
    avx2 = wanted and alsos_has_avx2()
    return avx2


cdef inline int16_t whole(float value, int one, int most) noexcept nogil:
    cdef int rounded = <int>(value * one + <float>32768.5) - 32768
    return min(max(rounded, -most), most)


cdef void take_weights(Net* net, const float* weights) noexcept nogil:
    cdef int16_t* first = net.first
    cdef int i, j, count = net.inputs * net.width
    for i in range(count):
        first[i] = whole(weights[i], ALSOS_FIRST_ONE, 4 * ALSOS_FIRST_ONE - 1)
    weights += count
    for i in range(net.width):
        for j in range(NARROW):
            net.second[(i - i % 2) * NARROW + 2 * j + i % 2] = whole(
                weights[i * NARROW + j], ALSOS_SECOND_ONE, 32767
            )
    memcpy(net.bias, weights + net.width * NARROW, (1 + net.outputs) * NARROW * sizeof(float))


cdef void add_inputs(Net* net, Inputs* x, int16_t* base, int16_t* wide) noexcept nogil:
    cdef int16_t amounts[MOST_ACTIVE]
    cdef int i
    for i in range(x.amount_count):
        amounts[i] = whole(x.amounts[i], ALSOS_AMOUNT_ONE, 32767)
    cdef alsos_sum total = alsos_sum(
        net.first, net.width, &x.flags[0], &x.rows[0], &amounts[0], x.count, x.amount_count
    )
    if avx2:
        alsos_first_avx2(wide, base if base else NO_BASE, &total)
    else:
        alsos_first_plain(wide, base if base else NO_BASE, &total)


cdef void forward(Net* net, Inputs* x, int16_t* base, Layers* layers) noexcept nogil:
    add_inputs(net, x, base, layers.wide)
    if avx2:
        alsos_second_avx2(layers.narrow, layers.wide, net.width, net.second, net.bias)
    else:
        alsos_second_plain(layers.narrow, layers.wide, net.width, net.second, net.bias)
    layers.narrow[NARROW - 1] = 1
