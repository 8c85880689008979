# cython: language_level=3, cdivision=True
# What other modules may use of population.pyx.

from libc.stdint cimport uint64_t

from .model cimport Mind, Temper
from .table cimport Table

cdef void draw_lure(Temper* temper, uint64_t* seed) noexcept nogil
cdef bint draw_mind(Mind* mind, Mind* taught, Mind* lurer, uint64_t* seed) noexcept nogil
cdef void deal_at_random(Table* t, uint64_t* seed) noexcept nogil
cdef void deal_strong(Table* t, int seat, bint with_packet, uint64_t* seed) noexcept nogil
cdef bint deal_for_betli(Table* t, Mind* minds, uint64_t* seed) noexcept nogil
