# cython: language_level=3, cdivision=True
# Finding, declaring and showing melds.

from libc.string cimport memset

from .cards cimport (
    EACH_SUIT, EIGHT, KING, PLAIN_ORDER, RANKS, SEVEN, STRENGTH, SUITS, TRUMP_ORDER, Cards, bit,
    in_suit, lowest,
)
from .table cimport (
    BELA_MELD, GAME, KIND_STEP, NOBODY, VANNAK, Bets, Declared, Table, bela_cards, bet_bit,
    has_bela, take_bet, trump_of,
)


cdef int find_melds(Table* t, Cards hand, Meld* found) noexcept nogil:
    """The béla unless it is silent, sequences in the pack's order, then vannaks."""
    cdef int count = 0, suit, rank, run, kind, order
    cdef Cards fours = hand & hand >> 8 & hand >> 16 & hand >> 24
    cdef int* values = t.rules.meld_values
    if not t.rules.low_vannak:
        fours &= ~(bit(SEVEN) | bit(EIGHT))
    if has_bela(t, hand) and not t.rules.silent_bela:
        found[0] = Meld(KIND_STEP * BELA_MELD + 2 * KING + 1, values[BELA_MELD], bela_cards(t))
        count = 1
    for suit in range(SUITS):
        run = in_suit(hand, suit)
        if not run & run >> 1 & run >> 2:
            continue
        run = 0
        for rank in range(RANKS + 1):
            if rank < RANKS and hand >> (8 * suit + rank) & 1:
                run += 1
                continue
            if run >= 3:
                kind = run - 1 if run < 5 else run
                found[count] = Meld(
                    KIND_STEP * kind + 2 * (rank - 1) + (suit == t.talk.contract),
                    values[kind],
                    (bit(run) - 1) << (8 * suit + rank - run),
                )
                count += 1
            run = 0
    order = TRUMP_ORDER if trump_of(t) >= 0 else PLAIN_ORDER
    while fours:
        rank = lowest(fours)
        fours &= fours - 1
        found[count] = Meld(
            KIND_STEP * VANNAK + 2 * STRENGTH[order][rank],
            values[VANNAK],
            (<Cards>EACH_SUIT) << rank,
        )
        count += 1
    return count


cdef Declared declaration(Table* t, Cards hand, int chosen) noexcept nogil:
    """`chosen` has a bit for each meld, in the order of find_melds."""
    cdef Meld found[MOST_MELDS]
    cdef Declared declared
    cdef int i, group
    memset(&declared, 0, sizeof(Declared))
    for i in range(find_melds(t, hand, found)):
        if not chosen >> i & 1:
            continue
        if kind_of(found[i].strength) == BELA_MELD:
            declared.bela = True
            if t.rules.bela_always_counts:
                continue
        group = kind_of(found[i].strength) == VANNAK
        if outranks(t, found[i].strength, declared.best[group]):
            declared.best[group] = found[i].strength
        declared.points[group] += found[i].points
        if kind_of(found[i].strength) != BELA_MELD:
            declared.cards[group] |= found[i].cards
    return declared


cdef void show_bela(Table* t, int seat) noexcept nogil:
    cdef Bets bets = t.talk.bets if t.rules.bela_doubles_all else bet_bit(GAME)
    cdef int bet
    make_known(t, seat, bela_cards(t))
    t.talk.bela_doubled = True
    while bets:
        bet = take_bet(&bets)
        t.talk.stakes[bet] *= 2


cdef void show(Table* t, int seat, int group) noexcept nogil:
    cdef Declared* declared = &t.hidden.declared[seat]
    cdef Cards cards = declared.cards[group], sevens = EACH_SUIT
    t.talk.melds[seat] += declared.points[group]
    make_known(t, seat, cards)
    if group == 0:  # a sequence is the whole run
        t.run_ends[seat] |= (cards << 1 & ~sevens | (cards & ~sevens) >> 1) & ~cards
        t.talk.lacks[seat] |= t.run_ends[seat]
        if declared.bela:
            show_bela(t, seat)


cdef void declare(Table* t, int seat, int chosen) noexcept nogil:
    cdef Declared* declared = &t.hidden.declared[seat]
    declared[0] = declaration(t, t.hidden.hands[seat], chosen)
    t.talk.claims[seat] = claim_of(t, declared)
    t.talk.to_beat[seat] = t.talk.standing
    if t.rules.melds_in_first_trick:
        t.talk.melded = True
        return
    if declared.bela and t.rules.bela_always_counts:
        declared.bela = False
        t.talk.melds[seat] += t.rules.meld_values[BELA_MELD]
        show_bela(t, seat)
    if t.talk.claims[seat]:
        t.talk.standing, t.talk.standing_seat = t.talk.claims[seat], seat


cdef void settle_two_contests(Table* t) noexcept nogil:
    cdef int group, seat, best, winner
    for group in range(2):
        best, winner = 0, NOBODY
        for seat in range(t.rules.players):
            if outranks(t, t.hidden.declared[seat].best[group], best):
                best, winner = t.hidden.declared[seat].best[group], seat
            elif t.hidden.declared[seat].best[group] == best:
                winner = NOBODY
        if winner != NOBODY:
            show(t, winner, group)
