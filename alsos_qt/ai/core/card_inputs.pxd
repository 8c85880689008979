# What other modules may use of card_inputs.pyx.

from .cards cimport Cards
from .network cimport Inputs, Net
from .table cimport SEATS, Table

cdef struct Sight:  # the seat's own knowledge, in trick order; seats count from it
    Cards hand, unseen
    Cards known[SEATS]
    Cards named[SEATS]  # by that seat's open bets
    int lacks_trumps[SEATS]
    int seats[SEATS]

cdef void situation_inputs(Inputs* x, Net* net, Table* t, Sight* sight) noexcept nogil
cdef void card_inputs(Inputs* x, Table* t, Sight* sight, int card) noexcept nogil
