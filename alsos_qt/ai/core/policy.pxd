# cython: language_level=3, cdivision=True
# What other modules may use of policy.pyx.

from .model cimport EARLY_NET, LATE_NET, OUTPUTS
from .moves cimport MOST_MOVES
from .network cimport Layers, Net, logistic, output
from .table cimport (
    ANNOUNCE, BETLI, BETLI_STAKE, FIRST_TRICK, GAME, KLOPITZKY_STAKE, KONTRA, LATE_TALK, PASS, PLAY,
    WIN_GAME, Table, bet_bit, goal_of, owner, verb_of,
)
from .talk_inputs cimport seen_from

cdef struct Choices:
    int count, best
    int moves[MOST_MOVES]
    double values[MOST_MOVES]
    double chances[MOST_MOVES]  # of the bet that the move is about
    double risks[MOST_MOVES]  # the payoff that the move puts at stake
    bint weighed[MOST_MOVES]  # false for a hopeless or untrained figure, or a reckless doubling

cdef double worth_of(Net* net, Layers* layers, Table* t, int seat) noexcept nogil
cdef void weigh_moves(Net* nets, Table* t, Choices* c) noexcept nogil
cdef int score_cards(Net* nets, Table* t, int* cards, float* scores) noexcept nogil
cdef int best_card(Net* nets, Table* t) noexcept nogil
cdef void play_out(Net* nets, Table* t) noexcept nogil
cdef double card_result(Net* nets, Table* t, int card) noexcept nogil


cdef inline Net* talk_net(Net* nets, Table* t) noexcept nogil:
    return &nets[LATE_NET if t.talk.picked_up else EARLY_NET]


cdef inline bint ends_turn(Table* t, int move) noexcept nogil:
    cdef int verb = verb_of(move)
    return verb != ANNOUNCE and verb != KONTRA and not t.talk.melded or move == PASS


cdef inline double chance(Net* net, Layers* layers, Table* t, int seat, int bet) noexcept nogil:
    cdef double odds = output(net, layers, OUTPUTS.bets[seen_from(t, seat, bet)].chance)
    if t.rules.defenders_pool and goal_of(t, bet) == WIN_GAME:
        odds += net.pool_shift if owner(t, bet) == t.talk.declarer else -net.pool_shift
    return logistic(odds)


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


cdef inline bint wants_card(Table* t) noexcept nogil:
    return t.talk.phase == PLAY or t.card_due
