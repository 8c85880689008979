# cython: language_level=3, cdivision=True
# What other modules may use of gradients.pyx.

from .model cimport NETS, Model
from .network cimport NARROW, WIDE, Inputs, Layers, Net

cdef struct Floats:  # a network's three layers
    float* first
    float* second
    float* last

cdef struct Pupil:  # a network that learns
    Net* net
    Floats weights, gradient

cdef struct Deltas:  # the loss's derivative by each hidden unit
    float wide[WIDE]
    float narrow[NARROW]

cdef void backward_output(Pupil* pupil, Layers* layers, Deltas* deltas, int which,
                          double error) noexcept nogil
cdef void backward_inputs(Pupil* pupil, Inputs* x, float* deltas) noexcept nogil
cdef void backward(Pupil* pupil, Inputs* x, Layers* layers, Deltas* deltas) noexcept nogil


cdef class Trainer:
    cdef readonly Model model
    cdef Pupil pupils[NETS]
    cdef tuple arrays
    cdef float* weights
    cdef float* gradients
    cdef float* means
    cdef float* squares
