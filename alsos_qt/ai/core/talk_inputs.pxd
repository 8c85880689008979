# cython: language_level=3, cdivision=True
# What other modules may use of talk_inputs.pyx.

from .cards cimport SEQUENCE_ORDER, SUITS, Cards, in_suit
from .model cimport BESIDE_TRUMPS, DUCKED_PLAIN, DUCKED_SEQUENCE, IN_SZANZADU, NOT_YET_KNOWN, TRUMPS
from .network cimport Inputs, Net
from .table cimport GAME, SZANZADU, Table, bet_of, figure_of, order_of, owner, place

cdef void talk_inputs(Inputs* x, Net* net, Table* t, int seat, bint closed,
                      int* suits) noexcept nogil


cdef inline int seen_from(Table* t, int seat, int bet) noexcept nogil:
    return GAME if bet == GAME else bet_of(place(t, seat, owner(t, bet)), figure_of(bet))


cdef inline int stand_in(Net* net, Table* t, int seat, int bet) noexcept nogil:
    """As `seen_from`, but an untrained figure is shown as the trained one most like it."""
    return bet_of(place(t, seat, owner(t, bet)), net.known_as[figure_of(bet)])


cdef inline int suit_class(Table* t, int suit) noexcept nogil:
    if t.talk.contract < 0:
        return NOT_YET_KNOWN
    if t.talk.contract < SZANZADU:
        return TRUMPS if suit == t.talk.contract else BESIDE_TRUMPS
    if t.talk.contract == SZANZADU:
        return IN_SZANZADU
    return DUCKED_SEQUENCE if order_of(t, suit) == SEQUENCE_ORDER else DUCKED_PLAIN


cdef inline int game_kind(Table* t) noexcept nogil:
    """Which of the GAMES is played, or -1."""
    return -1 if t.talk.contract < 0 else max(t.talk.contract - SZANZADU + 1, 0)


cdef inline Cards in_order(Cards cards, int* suits) noexcept nogil:
    cdef Cards moved = 0
    cdef int i
    for i in range(SUITS):
        moved |= <Cards>in_suit(cards, suits[i]) << 8 * i
    return moved
