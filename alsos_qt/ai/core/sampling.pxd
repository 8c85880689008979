# cython: language_level=3, cdivision=True
# What other modules may use of sampling.pyx.

from .cards cimport bit, lowest
from .network cimport Layers, Net
from .table cimport Table
from .talk_inputs cimport in_order

cdef void read_beliefs(Net* net, Layers* layers, Table* t, int slot, double* odds) noexcept nogil


cdef inline int slot_of(int card, int* suits) noexcept nogil:
    return lowest(in_order(bit(card), suits))
