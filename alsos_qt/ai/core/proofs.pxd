# cython: language_level=3, cdivision=True
# What other modules may use of proofs.pyx.

from .table cimport Table

cdef enum:
    SURELY_LOST = -1
    UNPROVEN, SURELY_MADE

cdef int proof(Table* t, int seat, int bet) noexcept nogil
