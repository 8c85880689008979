# cython: language_level=3, cdivision=True
# What other modules may use of values.pyx.

from .model cimport EARLY_NET, LATE_NET, OUTPUTS
from .network cimport Layers, Net, logistic, output
from .proofs cimport SURELY_MADE, proof
from .table cimport (
    BETLI, BETLI_STAKE, BETS, FIRST_TRICK, GAME, KLOPITZKY_STAKE, LATE_TALK, STAKES, Bets, Table,
    bet_bit,
)
from .talk_inputs cimport seen_from

cdef enum:  # the parts of a payoff; a live bet's number is that of its own part
    KONTRA_PARTS = BETS  # by live bet: what later kontras add to it
    OWN_PARTS = KONTRA_PARTS + BETS  # by name: the seat's bets that are not yet made
    OTHER_PARTS = OWN_PARTS + STAKES  # and those of the others
    PARTS = OTHER_PARTS + STAKES

cdef struct Forecast:  # the parts that are not 0
    int count
    int parts[PARTS]
    double values[PARTS]
    double caps[PARTS]  # the most that a sound player counts on

cdef void forecast(Net* net, Layers* layers, Table* t, int seat, Forecast* f) noexcept nogil
cdef double worth_of(Net* net, Layers* layers, Table* t, int seat, bint sound) noexcept nogil
cdef void split_payoff(Table* said, Table* end, int seat, Bets made, float* parts) noexcept nogil
cdef void split_off_kontras(Table* said, Table* end, int seat, float* parts) noexcept nogil


cdef inline Net* talk_net(Net* nets, Table* t) noexcept nogil:
    return &nets[LATE_NET if t.talk.picked_up else EARLY_NET]


cdef inline double guessed_chance(Net* net, Layers* layers, Table* t, int seat,
                                  int bet) noexcept nogil:
    return logistic(output(net, layers, OUTPUTS.bets[seen_from(t, seat, bet)].chance))


cdef inline double chance(Net* net, Layers* layers, Table* t, int seat, int bet) noexcept nogil:
    """A proof outranks the network."""
    cdef int proven = proof(t, seat, bet)
    if proven:
        return proven == SURELY_MADE
    return guessed_chance(net, layers, t, seat, bet)


cdef inline bint may_come(Table* t, int name) noexcept nogil:
    """Whether a bet of this name can still arise."""
    if t.rules.stakes[name] == 0:
        return False
    if not t.talk.bets:
        return not t.talk.picked_up or name == BETLI_STAKE or name == KLOPITZKY_STAKE
    if t.talk.contract == BETLI or t.talk.phase > FIRST_TRICK or name > BETLI_STAKE:
        return False
    if name == BETLI_STAKE and (t.talk.bets != bet_bit(GAME) or t.talk.phase >= LATE_TALK):
        return False
    return (t.rules.late_figures | (0 if t.talk.picked_up else t.rules.early_figures)) >> name & 1


cdef inline bint same_game(Table* one, Table* other) noexcept nogil:
    return one.talk.contract == other.talk.contract and one.talk.declarer == other.talk.declarer
