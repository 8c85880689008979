# cython: language_level=3, cdivision=True, auto_pickle=False
# The backward pass, and Adam. Both work on the exact weights; the model has a rounded copy.

from libc.math cimport sqrtf

from .model cimport floats_in
from .network cimport LEAK, WIDE_UNIT, dot, weight_count

cdef extern from *:
    """
    static CYTHON_INLINE void alsos_add_scaled(
            float *CYTHON_RESTRICT target, const float *CYTHON_RESTRICT source, float factor) {
        int j;
        for (j = 0; j < 64; j++) target[j] += factor * source[j];
    }
    """
    void add_scaled "alsos_add_scaled"(float* target, const float* source,
                                       float factor) noexcept nogil


cdef void backward_output(Pupil* pupil, Layers* layers, Deltas* deltas, int which,
                          double error) noexcept nogil:
    add_scaled(pupil.gradient.last + which * NARROW, layers.narrow, <float>error)
    add_scaled(deltas.narrow, pupil.weights.last + which * NARROW, <float>error)


cdef void backward_inputs(Pupil* pupil, Inputs* x, float* deltas) noexcept nogil:
    cdef int i, part, width = pupil.net.width
    cdef float* first = pupil.gradient.first
    for i in range(x.count):
        for part in range(0, width, 64):
            add_scaled(first + x.flags[i] * width + part, deltas + part, 1)
    for i in range(x.amount_count):
        for part in range(0, width, 64):
            add_scaled(first + x.rows[i] * width + part, deltas + part, x.amounts[i])


cdef void backward(Pupil* pupil, Inputs* x, Layers* layers, Deltas* deltas) noexcept nogil:
    """After `backward_output` for each output that has an error."""
    cdef int i
    for i in range(NARROW):
        deltas.narrow[i] *= 1 if layers.narrow[i] > 0 else LEAK
    deltas.narrow[NARROW - 1] = 0
    add_scaled(pupil.gradient.second + pupil.net.width * NARROW, deltas.narrow, 1)
    for i in range(pupil.net.width):
        if layers.wide[i]:
            add_scaled(pupil.gradient.second + i * NARROW, deltas.narrow,
                       layers.wide[i] * WIDE_UNIT)
            deltas.wide[i] = dot(pupil.weights.second + i * NARROW, deltas.narrow)
    backward_inputs(pupil, x, deltas.wide)


cdef Floats layers_at(Net* net, float* first):
    cdef float* second = first + net.inputs * net.width
    return Floats(first, second, second + (net.width + 1) * NARROW)


cdef class Trainer:
    def __cinit__(self, Model model not None, weights, gradients, means, squares):
        cdef Net* net
        cdef int i, start = 0
        self.model, self.arrays = model, (weights, gradients, means, squares)
        self.weights = floats_in(weights, model.count)
        self.gradients = floats_in(gradients, model.count)
        self.means, self.squares = floats_in(means, model.count), floats_in(squares, model.count)
        for i in range(NETS):
            net = &model.nets[i]
            self.pupils[i] = Pupil(
                net, layers_at(net, self.weights + start), layers_at(net, self.gradients + start)
            )
            start += weight_count(net)

    def step(self, float rate, float decay):
        cdef float* weight = self.weights
        cdef float* gradient = self.gradients
        cdef float* mean = self.means
        cdef float* square = self.squares
        cdef Py_ssize_t i, count = self.model.count
        with nogil:
            for i in range(count):
                # The tiny terms keep unused weights out of the slow subnormal numbers.
                mean[i] += <float>0.1 * (gradient[i] + <float>1e-20 - mean[i])
                square[i] += <float>0.002 * (gradient[i] * gradient[i] + <float>1e-20 - square[i])
                weight[i] -= rate * (mean[i] / (sqrtf(square[i]) + <float>1e-4) + decay * weight[i])
                gradient[i] = 0
            self.model.take(weight)
