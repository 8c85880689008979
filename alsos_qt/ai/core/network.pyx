# cython: language_level=3, cdivision=True
# The forward pass of the network that network.pxd describes.

LEAK = 0.0625
cdef float NO_BASE[NARROW]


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
    sum_rows(sums, net.second + net.width * NARROW, net.second, NARROW,
             layers.firing, values, count)
    for i in range(NARROW):
        layers.narrow[i] = max(sums[i], sums[i] * LEAK)
    layers.narrow[NARROW - 1] = 1
