# cython: language_level=3, cdivision=True
# Who made which bet, and what it pays.

from libc.stdint cimport int64_t

from .cards cimport Cards, bit
from .table cimport (
    ALL_TRICKS, BETLI, CAPTURE, GAME, KLOPITZKY, KLOPITZKY_STAKE, REACH_POINTS, WIN_GAME, WIN_TRICK,
    Bets, Figure, Table, after, bet_bit, bet_of, by_trump, hand_size, meld_points, points_to_beat,
    row_of, same_side, share, take_bet,
)


cdef int game_margin(Table* t) noexcept nogil:
    """The declarer's points, melds included, less those to beat."""
    cdef int seat, total, own = 0, rival = 0
    for seat in range(t.rules.players):
        total = t.tricks.points[seat] + meld_points(t, seat, t.hidden.hands[seat])
        if seat == t.talk.declarer:
            own = total
        else:
            rival = points_to_beat(t.rules.defenders_pool, rival, total)
    return own - rival


cdef bint won_its_trick(Table* t, int seat, Figure* row) noexcept nogil:
    cdef int trick = decisive_trick(t, row)
    if t.tricks.done <= trick:
        return False
    return bit(t.tricks.winning_cards[trick]) & row.cards[by_trump(t)] & t.tricks.played[seat] != 0


cdef inline bint goal_met(Table* t, int seat, Figure* row, bint game_made) noexcept nogil:
    cdef Cards cards = row.cards[by_trump(t)]
    cdef int melds
    if row.goal == CAPTURE:
        return cards != 0 and not cards & ~t.tricks.won[seat]
    if row.goal == REACH_POINTS:
        melds = meld_points(t, seat, 0) if row.with_melds else 0
        return t.tricks.points[seat] + melds >= row.points[by_trump(t)]
    if row.goal == WIN_TRICK:
        return won_its_trick(t, seat, row)
    if row.goal == WIN_GAME:
        return game_made == (seat == t.talk.declarer)
    return t.tricks.taken[seat] == (hand_size(t) if row.goal == ALL_TRICKS else 0)


cdef Bets bets_made(Table* t) noexcept nogil:
    """Every bet that was made in a finished deal, announced or not."""
    cdef int seat, figure
    cdef bint done
    if t.talk.contract > BETLI:
        return 0
    if t.folded:
        done = same_side(t, t.talk.declarer, t.talk.proposer)
    elif t.talk.contract == BETLI:
        return t.tricks.taken[t.talk.declarer] == 0
    else:
        done = game_margin(t) > 0
    cdef Bets made = done
    for seat in range(t.rules.players):
        for figure in range(t.rules.figure_count):
            if t.folded:
                done = same_side(t, seat, t.talk.proposer)
            else:
                done = goal_met(t, seat, &t.rules.figures[figure], made & 1)
            made |= <Bets>done << bet_of(seat, figure)
    return made


cdef int klopitzky_units(int players, int own, int second, int third) noexcept nogil:
    cdef int most = max(own, second, third)
    return (players - 1) * (own < most) - (second < most) - (players == 3 and third < most)


cdef int64_t payoff(Table* t, int seat, Bets made) noexcept nogil:
    cdef int* taken = t.tricks.taken
    cdef Bets bets = t.talk.bets
    cdef int64_t total = 0
    cdef int bet
    if t.talk.contract == KLOPITZKY:
        return t.rules.stakes[KLOPITZKY_STAKE] * klopitzky_units(
            t.rules.players, taken[seat], taken[after(t, seat, 1)],
            taken[after(t, seat, 2)] if t.rules.players == 3 else 0,
        )
    while bets:
        bet = take_bet(&bets)
        total += <int64_t>t.talk.stakes[bet] * share(t, seat, bet) * (1 if made >> bet & 1 else -1)
    return total


cdef double at_stake(Table* t) noexcept nogil:
    cdef double total = 0
    cdef Bets bets = t.talk.bets
    while bets:
        total += t.talk.stakes[take_bet(&bets)]
    return total if total else max(t.rules.stakes[KLOPITZKY_STAKE], 1)


cdef Bets bets_with_goal(Table* t, int goal) noexcept nogil:
    """Of the live bets but the game, those with this kind of goal."""
    cdef Bets bets = t.talk.bets & ~bet_bit(GAME), found = 0
    cdef int bet
    while bets:
        bet = take_bet(&bets)
        found |= <Bets>(row_of(t, bet).goal == goal) << bet
    return found
