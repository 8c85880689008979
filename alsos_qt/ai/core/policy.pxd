# cython: language_level=3, cdivision=True
# What other modules may use of policy.pyx.

from .model cimport Mind
from .moves cimport MOST_MOVES
from .network cimport Layers, Net
from .table cimport PLAY, Table

cdef struct Choices:
    int count, best
    int moves[MOST_MOVES]
    double values[MOST_MOVES]
    double chances[MOST_MOVES]  # of the bet that the move is about
    double risks[MOST_MOVES]  # the payoff that the move puts at stake
    bint hopeless[MOST_MOVES]  # or untrained: the network was not asked
    bint reckless[MOST_MOVES]  # it falls short of the chance that a prudent player wants

cdef bint throws_in(Table* t) noexcept nogil
cdef void look_back(Net* net, Table* said, int seat, int move, Layers* layers) noexcept nogil
cdef void weigh_moves(Mind* mind, Table* t, Choices* c) noexcept nogil
cdef int score_cards(Net* nets, Table* t, int* cards, float* scores) noexcept nogil
cdef int best_card(Net* nets, Table* t) noexcept nogil
cdef int best_move(Mind* mind, Table* t) noexcept nogil
cdef void play_out(Mind* minds, Table* t) noexcept nogil


cdef inline bint wants_card(Table* t) noexcept nogil:
    return t.talk.phase == PLAY or t.card_due
