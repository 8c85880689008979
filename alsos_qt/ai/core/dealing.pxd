# cython: language_level=3, cdivision=True
# What other modules may use of dealing.pyx.

from libc.stdint cimport uint64_t

from .cards cimport CARDS, bit, lowest
from .model cimport PLACES
from .network cimport Inputs, Layers, Net
from .table cimport MOST_TRICKS, TRICKS_OF_THREE, Table
from .talk_inputs cimport in_order

cdef enum:  # cards in a hand, with two players and with three: a long exchange can take the talon
    MOST_CARDS = CARDS - MOST_TRICKS - 1
    MOST_OF_THREE = CARDS - 2 * TRICKS_OF_THREE - 1

cdef struct Dealer:
    int seat, count
    int sizes[2]
    int cards[CARDS]
    double weights[CARDS][PLACES]
    # To deal the cards from this one on, with so many still to go to the next seat and the last.
    double ways[CARDS + 1][MOST_CARDS + 1][MOST_OF_THREE + 1]

cdef void hear_talk(Net* net, Table* t, int seat, Inputs* x, Layers* layers,
                    int* suits) noexcept nogil
cdef void read_beliefs(Net* net, Layers* layers, Table* t, int slot, double* odds) noexcept nogil
cdef bint prepare(Dealer* d, Net* nets, Table* t, int seat, int* sizes) noexcept nogil
cdef double fit_of_melds(Table* t, int viewer) noexcept nogil
cdef int draw_world(Dealer* d, Table* view, Table* world, bint soft,
                    uint64_t* seed) noexcept nogil


cdef inline int slot_of(int card, int* suits) noexcept nogil:
    return lowest(in_order(bit(card), suits))
