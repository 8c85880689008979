# Playing a card, and who made which bet.


cdef inline Cards kept_seven(Table* t, int seat) noexcept nogil:
    return in_trumps(t, 1 << SEVEN) if t.talk.stakes[bet_of(seat, ULTIMO)] else 0


cdef inline Cards playable(Table* t, int seat) noexcept nogil:
    cdef Cards cards = t.hidden.hands[seat]
    if t.tricks.count:
        if cards & suit_cards(t.tricks.cards[0] >> 3):
            cards &= suit_cards(t.tricks.cards[0] >> 3)
        elif cards & in_trumps(t, 255):
            cards &= in_trumps(t, 255)
    return cards & ~kept_seven(t, seat) if cards & ~kept_seven(t, seat) else cards


cdef inline bint beats(Table* t, int card, int best) noexcept nogil:
    if card >> 3 == best >> 3:
        return strength(t, card) > strength(t, best)
    return card >> 3 == t.talk.contract


cdef inline Cards cards_above(Table* t, int card) noexcept nogil:
    return (<Cards>ABOVE[order_of(t, card >> 3)][card & 7]) << (card & 24)


cdef int first_leader(Table* t) noexcept nogil:
    if t.talk.contract == BETLI and t.rules.declarer_leads_betli:
        return t.talk.declarer
    if t.talk.contract == SZANZADU and t.rules.szanzadu_led_before_declarer:
        return after(t, t.talk.declarer, -1)
    return t.talk.forehand


cdef inline void note_card(Table* t, int seat, int card) noexcept nogil:
    """All that a played card changes in public."""
    cdef Tricks* tricks = &t.tricks
    cdef Cards own_suit = suit_cards(card >> 3)
    cdef int i
    if tricks.count == 0:
        tricks.led |= bit(card)
        tricks.best, tricks.winner = card, seat
    else:
        if card >> 3 != tricks.cards[0] >> 3:
            t.talk.lacks[seat] |= suit_cards(tricks.cards[0] >> 3) | in_trumps(t, 255) & ~own_suit
        if beats(t, card, tricks.best):
            tricks.best, tricks.winner = card, seat
        elif not same_side(t, seat, tricks.winner):
            tricks.ducked[seat] |= cards_above(t, tricks.best) & own_suit
            tricks.cheaper[seat] |= own_suit & ~cards_above(t, card)
    if bit(card) == kept_seven(t, seat):
        t.talk.lacks[seat] |= own_suit
    tricks.played[seat] |= bit(card)
    tricks.cards[tricks.count] = card
    tricks.count += 1
    if tricks.count < t.rules.players:
        return
    for i in range(tricks.count):
        tricks.won[tricks.winner] |= bit(tricks.cards[i])
        tricks.points[tricks.winner] += worth(t, tricks.cards[i])
    tricks.taken[tricks.winner] += 1
    tricks.done += 1
    tricks.count, tricks.leader = 0, tricks.winner
    if tricks.done == hand_size(t):
        tricks.points[tricks.winner] += LAST_TRICK
        if bit(tricks.best) == in_trumps(t, 1 << SEVEN):
            tricks.ultimo = tricks.winner


cdef inline void play_card(Table* t, int card) noexcept nogil:
    cdef int seat = t.talk.to_act
    t.hidden.hands[seat] ^= bit(card)
    note_card(t, seat, card)
    t.talk.to_act = after(t, seat, 1) if t.tricks.count else t.tricks.leader
    if t.tricks.done == hand_size(t) or (
        t.talk.contract == BETLI and t.tricks.taken[t.talk.declarer]
    ):
        t.talk.phase, t.talk.to_act = OVER, NOBODY


cdef int game_margin(Table* t) noexcept nogil:
    """The declarer's points, melds included, less the best defender's."""
    cdef int seat, total, own = 0, rival = 0
    for seat in range(t.rules.players):
        total = t.tricks.points[seat] + meld_points(t, seat, t.hidden.hands[seat])
        if seat == t.talk.declarer:
            own = total
        else:
            rival = max(rival, total)
    return own - rival


cdef uint32_t bets_made(Table* t) noexcept nogil:
    """A bit for every bet that was made in a finished deal, announced or not."""
    cdef int seat, figure, bet
    cdef bint done
    cdef uint32_t made = 0
    if t.talk.contract > BETLI:
        return 0
    if t.folded:
        for bet in range(bet_of(t.rules.players, 0)):
            made |= <uint32_t>same_side(t, owner(t, bet), t.talk.proposer) << bet
        return made
    if t.talk.contract == BETLI:
        return t.tricks.taken[t.talk.declarer] == 0
    made = game_margin(t) > 0
    for seat in range(t.rules.players):
        for figure in range(FIGURES):
            if figure == ULTIMO:
                done = t.tricks.ultimo == seat
            elif figure == VOLAT:
                done = t.tricks.taken[seat] == hand_size(t)
            elif figure == KASSZA:
                done = (made & 1) == (seat == t.talk.declarer)
            elif figure == KETSZAZAS:
                done = t.tricks.points[seat] + meld_points(t, seat, 0) >= need(t, figure)
            elif need(t, figure):
                done = t.tricks.points[seat] >= need(t, figure)
            else:
                done = named_cards(t, figure) and not named_cards(t, figure) & ~t.tricks.won[seat]
            made |= <uint32_t>done << bet_of(seat, figure)
    return made


cdef int klopitzky_units(int players, int own, int second, int third) noexcept nogil:
    cdef int most = max(own, second, third)
    return (players - 1) * (own < most) - (second < most) - (players == 3 and third < most)


cdef int64_t payoff(Table* t, int seat, uint32_t made) noexcept nogil:
    cdef int* taken = t.tricks.taken
    cdef uint32_t bets = t.talk.bets
    cdef int64_t total = 0
    cdef int bet
    if t.talk.contract == KLOPITZKY:
        return t.rules.stakes[KLOPITZKY_STAKE] * klopitzky_units(
            t.rules.players, taken[seat], taken[after(t, seat, 1)],
            taken[after(t, seat, 2)] if t.rules.players == 3 else 0,
        )
    while bets:
        bet = lowest(bets)
        bets &= bets - 1
        total += <int64_t>t.talk.stakes[bet] * share(t, seat, bet) * (1 if made >> bet & 1 else -1)
    return total


cdef double at_stake(Table* t) noexcept nogil:
    cdef double total = 0
    cdef int bet
    for bet in range(BETS):
        total += t.talk.stakes[bet]
    return total if total else max(t.rules.stakes[KLOPITZKY_STAKE], 1)
