# cython: language_level=3, cdivision=True
# Playing a card.

from libc.string cimport memset

from .cards cimport ABOVE, LAST_TRICK, WHOLE_SUIT, Cards, bit, suit_cards
from .table cimport (
    BETLI, NOBODY, OVER, SZANZADU, Table, Tricks, after, hand_size, in_trumps, opener, order_of,
    strength, worth,
)


cdef inline Cards cards_above(Table* t, int card) noexcept nogil:
    return (<Cards>ABOVE[order_of(t, card >> 3)][card & 7]) << (card & 24)


cdef inline bint must_overtake(Table* t) noexcept nogil:
    return t.rules.betli_overtake and t.talk.contract == BETLI


cdef inline Cards playable(Table* t, int seat) noexcept nogil:
    cdef Cards cards = t.hidden.hands[seat]
    if t.tricks.count:
        if must_overtake(t) and cards & cards_above(t, t.tricks.best):
            return cards & cards_above(t, t.tricks.best)
        if cards & suit_cards(t.tricks.cards[0] >> 3):
            cards &= suit_cards(t.tricks.cards[0] >> 3)
        elif cards & in_trumps(t, WHOLE_SUIT):
            cards &= in_trumps(t, WHOLE_SUIT)
    return cards & ~t.talk.kept[seat] if cards & ~t.talk.kept[seat] else cards


cdef inline bint beats(Table* t, int card, int best) noexcept nogil:
    if card >> 3 == best >> 3:
        return strength(t, card) > strength(t, best)
    return card >> 3 == t.talk.contract


cdef inline int first_leader(Table* t) noexcept nogil:
    if t.talk.contract == BETLI and t.rules.declarer_leads_betli:
        return t.talk.declarer
    if t.talk.contract == SZANZADU and t.rules.szanzadu_led_before_declarer:
        return after(t, t.talk.declarer, -1)
    return opener(t)


cdef inline void note_card(Table* t, int seat, int card) noexcept nogil:
    """All that a played card changes in public."""
    cdef Tricks* tricks = &t.tricks
    cdef Cards own_suit = suit_cards(card >> 3)
    cdef int i
    if tricks.count == 0:
        tricks.best, tricks.winner = card, seat
    else:
        if card >> 3 != tricks.cards[0] >> 3:
            t.talk.lacks[seat] |= suit_cards(tricks.cards[0] >> 3)
            t.talk.lacks[seat] |= in_trumps(t, WHOLE_SUIT) & ~own_suit
        if beats(t, card, tricks.best):
            tricks.best, tricks.winner = card, seat
        elif must_overtake(t):
            t.talk.lacks[seat] |= cards_above(t, tricks.best)
    tricks.played[seat] |= bit(card)
    if bit(card) & t.talk.kept[seat]:  # so the suit had no other card that was free
        t.talk.lacks[seat] |= own_suit & (~t.talk.kept[seat] | tricks.played[seat])
    tricks.cards[tricks.count] = tricks.order[t.rules.players * tricks.done + tricks.count] = card
    tricks.count += 1
    if tricks.count < t.rules.players:
        return
    for i in range(tricks.count):
        tricks.won[tricks.winner] |= bit(tricks.cards[i])
        tricks.points[tricks.winner] += worth(t, tricks.cards[i])
    tricks.taken[tricks.winner] += 1
    tricks.winning_cards[tricks.done] = tricks.best
    tricks.done += 1
    tricks.count, tricks.leader = 0, tricks.winner
    if tricks.done == hand_size(t):
        tricks.points[tricks.winner] += LAST_TRICK


cdef inline void play_card(Table* t, int card) noexcept nogil:
    cdef int seat = t.talk.to_act
    t.hidden.hands[seat] ^= bit(card)
    note_card(t, seat, card)
    t.talk.to_act = after(t, seat, 1) if t.tricks.count else t.tricks.leader
    if t.tricks.done == hand_size(t) or (
        t.talk.contract == BETLI and t.tricks.taken[t.talk.declarer]
    ):
        t.talk.phase, t.talk.to_act = OVER, NOBODY


cdef inline int take_back_cards(Table* t) noexcept nogil:
    """Every card goes back to its hand, and the talk stays. Returns how many they were."""
    cdef int seat, count = t.rules.players * t.tricks.done + t.tricks.count
    if count:
        for seat in range(t.rules.players):
            t.hidden.hands[seat] |= t.tricks.played[seat]
            t.talk.lacks[seat] = t.run_ends[seat]
        memset(&t.tricks, 0, sizeof(Tricks))
        t.tricks.leader = t.talk.to_act = first_leader(t)
    return count
