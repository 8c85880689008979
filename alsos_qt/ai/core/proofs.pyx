# cython: language_level=3, cdivision=True
# What a seat's own cards and the rules prove of a figure, however the rest lie and are played.

from .bets cimport decisive_trick, won_its_trick
from .cards cimport LAST_TRICK, WHOLE_SUIT, Cards, bit, lowest
from .table cimport (
    ALL_TRICKS, CAPTURE, EXCHANGE, GAME, NO_TRICK, REACH_POINTS, WIN_TRICK, Figure, Table, by_trump,
    hand_size, in_trumps, meld_points, owner, row_of, total_worth,
)
from .tricks cimport cards_above


cdef inline Cards out_of_play(Table* t, int seat) noexcept nogil:
    """The talon's cards that the seat knows, unless an exchange may still bring them in."""
    if t.talk.taken and t.talk.phase <= EXCHANGE and t.talk.swapper < 0:
        return 0
    return t.talk.face_up | (t.hidden.discards if seat == t.talk.swapper else 0)


cdef Cards master_trumps(Table* t, int seat, Cards gone) noexcept nogil:
    """The seat's trumps that win their trick whenever they are played."""
    cdef Cards hand = t.hidden.hands[seat], masters = 0
    cdef Cards trumps = hand & in_trumps(t, WHOLE_SUIT)
    while trumps:
        if not cards_above(t, lowest(trumps)) & ~hand & ~gone:
            masters |= bit(lowest(trumps))
        trumps &= trumps - 1
    return masters


cdef int proof(Table* t, int seat, int bet) noexcept nogil:
    if bet == GAME:
        return UNPROVEN
    cdef Figure* row = row_of(t, bet)
    cdef int bettor = owner(t, bet), short
    cdef Cards gone = out_of_play(t, seat) | t.tricks.won[0] | t.tricks.won[1] | t.tricks.won[2]
    cdef Cards masters = master_trumps(t, seat, gone), named = row.cards[by_trump(t)]
    cdef Cards for_it = masters if bettor == seat else 0, against_it = masters & ~for_it
    if row.goal == CAPTURE:
        named &= ~t.tricks.won[bettor]
        if named & (gone | against_it):
            return SURELY_LOST
        return UNPROVEN if named & ~for_it else SURELY_MADE
    if row.goal == ALL_TRICKS:
        return SURELY_LOST if against_it or t.tricks.taken[bettor] < t.tricks.done else UNPROVEN
    if row.goal == NO_TRICK:
        return SURELY_LOST if for_it or t.tricks.taken[bettor] else UNPROVEN
    if row.goal == WIN_TRICK:
        if t.tricks.done > decisive_trick(t, row):
            return SURELY_MADE if won_its_trick(t, bettor, row) else SURELY_LOST
        return SURELY_LOST if named & gone else UNPROVEN
    if row.goal != REACH_POINTS:
        return UNPROVEN
    short = row.points[by_trump(t)] - t.tricks.points[bettor]
    if total_worth(t, for_it) + (meld_points(t, bettor, 0) if row.with_melds else 0) >= short:
        return SURELY_MADE
    short -= LAST_TRICK * (t.tricks.done < hand_size(t))
    if not row.with_melds and total_worth(t, ~gone & ~against_it) < short:
        return SURELY_LOST
    return UNPROVEN
