# cython: language_level=3, cdivision=True
# What other modules may use of losses.pyx.

from libc.stdint cimport uint64_t

from .gradients cimport Pupil
from .model cimport Mind
from .table cimport SEATS, Bets, Table

cdef enum:  # what is measured for the log
    TALK_ERROR, CARD_REGRET, BELIEF_LOSS, FIT_GAIN, UNBID_DEALS, PAYOFF, MEASURES

cdef struct Learner:
    Pupil* pupils
    Mind minds[SEATS]  # in the present deal
    uint64_t seed
    double losses[MEASURES][2]  # a count and a sum

cdef struct Note:  # a turn to learn from, once the deal's end is known
    Table table  # when all of it is said
    int seat
    bint figure_ends_it
    bint as_taught  # the seat goes on as the networks would, so its later words count too

cdef void learn_talk(Learner* learner, Note* note, Table* end, Bets played) noexcept nogil
cdef void learn_card(Learner* learner, Table* t) noexcept nogil
cdef void learn_belief(Learner* learner, Table* t, int seat) noexcept nogil
cdef void learn_fit(Learner* learner, Table* t, int seat) noexcept nogil


cdef inline void measure(Learner* learner, int which, double value) noexcept nogil:
    learner.losses[which][0] += 1
    learner.losses[which][1] += value
