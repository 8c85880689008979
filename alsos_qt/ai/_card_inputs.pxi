# What the card network is told: the situation once, and then each legal card in it.

cdef struct Sight:
    # The seat's own knowledge, in trick order.
    Cards hand, unseen
    Cards known[3]
    Cards named[3]  # by that seat's open bets
    int lacks_trumps[3]
    int seats[3]


cdef bint still_open(Table* t, int bet, Cards gone, int to_come) noexcept nogil:
    cdef int seat = owner(t, bet), figure = figure_of(bet)
    if figure == VOLAT:
        return t.tricks.taken[seat] == t.tricks.done
    if need(t, figure):
        return 0 < points_short(t, bet) <= to_come
    cdef Cards missing = named_cards(t, figure) & ~(0 if figure == ULTIMO else t.tricks.won[seat])
    return missing != 0 and not missing & gone


cdef inline int points_short(Table* t, int bet) noexcept nogil:
    cdef int seat = owner(t, bet), figure = figure_of(bet)
    cdef int melds = meld_points(t, seat, t.talk.known[seat]) if figure == KETSZAZAS else 0
    return need(t, figure) - t.tricks.points[seat] - melds


cdef void stake_inputs(Inputs* x, Table* t, int seat, Sight* sight) noexcept nogil:
    cdef Cards won = t.tricks.won[0] | t.tricks.won[1] | t.tricks.won[2]
    cdef Cards gone = won | t.talk.face_up | (t.hidden.discards if seat == t.talk.swapper else 0)
    cdef int to_come = total_worth(t, ~gone) + LAST_TRICK, bet, step, other, start, margin
    cdef int totals[3]
    cdef uint32_t bets = t.talk.bets & ~bit(GAME)
    cdef double total = at_stake(t), game = t.talk.stakes[GAME]
    cdef float weight
    start = x.used
    while bets:
        bet = lowest(bets)
        bets &= bets - 1
        if figure_of(bet) == KASSZA:
            game += t.talk.stakes[bet]
        elif still_open(t, bet, gone, to_come):
            x.used, step = start, place(t, seat, owner(t, bet))
            weight = <float>(t.talk.stakes[bet] / total)
            sight.named[step] |= by_strength(t, named_cards(t, figure_of(bet)))
            one_of(x, seen_from(t, seat, bet), BETS)
            amount(x, seen_from(t, seat, bet), BETS, weight)
            margin = 10 * points_short(t, bet) // (to_come + 1) if need(t, figure_of(bet)) else -1
            one_of(x, 10 * step + margin if margin >= 0 else -1, 30)
    x.used = start + 2 * BETS + 30
    number(x, game / total)

    totals[2] = 0
    for step in range(t.rules.players):
        other = after(t, t.talk.declarer, step) if t.talk.contract < BETLI else seat
        totals[step] = t.tricks.points[other] + meld_points(
            t, other, t.hidden.hands[seat] if other == seat else t.talk.known[other]
        )
    margin = totals[0] - max(totals[1], totals[2])
    cdef bint counting = t.talk.contract < BETLI
    step = 21 * (seat == t.talk.declarer) + clamp(10 + 10 * margin // to_come, 0, 20)
    one_of(x, step if counting else -1, 42)
    number(x, clamp(margin, -100, 100) / 50.0 * (1 if seat == t.talk.declarer else -1))
    step = 13 * place(t, seat, t.talk.declarer) + clamp((totals[1] - totals[2] + 65) // 10, 0, 12)
    one_of(x, step if counting and t.rules.players == 3 else -1, 39)
    for step in range(1, 3):
        margin = t.tricks.taken[seat] - t.tricks.taken[sight.seats[step]]
        one_of(x, clamp(margin + 5, 0, 10) if t.talk.contract == KLOPITZKY else -1, 11)


cdef void situation_inputs(Inputs* x, Table* t, Sight* sight) noexcept nogil:
    cdef int seat = t.talk.to_act, step, suit, start, kind = max(t.talk.contract - 3, 0), i
    cdef Cards unseen = unseen_by(t, seat), trumps = in_trumps(t, 255), table = 0
    cdef int trump = max(trump_of(t), 0), count = t.tricks.count
    sight.hand, sight.unseen = by_strength(t, t.hidden.hands[seat]), by_strength(t, unseen)
    for step in range(3):
        sight.seats[step] = i = after(t, seat, min(step, t.rules.players - 1))
        sight.known[step] = by_strength(t, t.talk.known[i] & unseen)
        sight.lacks_trumps[step] = not trumps & unseen & ~t.talk.lacks[i]
        sight.named[step] = 0
    x.count = x.used = 0
    flag(x, True)
    one_of(x, 9 * kind + 3 * max(place(t, seat, t.talk.declarer), 0) + count, 36)
    one_of(x, 12 * (kind >= 2) + t.tricks.done, 24)
    start = x.used
    for suit in range(4):
        x.used, kind = start, min(suit_class(t, suit), 3)
        i = SQUEEZED[in_suit(sight.hand | sight.unseen, suit)][in_suit(sight.hand, suit)]
        one_of(x, 256 * kind + i, 4 * 256)
        i = 9 * SIZE[in_suit(sight.hand, suit)] + SIZE[in_suit(sight.unseen, suit)]
        one_of(x, 81 * kind + i, 4 * 81)
    bits(x, in_suit(sight.hand & trumps, trump), 0, 1, 8)
    bits(x, in_suit(sight.unseen & trumps, trump), 0, 1, 8)
    bits(x, in_suit(sight.known[1] & trumps, trump), 0, 1, 8)
    bits(x, in_suit(sight.known[2] & trumps, trump) if t.rules.players == 3 else 0, 0, 1, 8)
    one_of(x, sight.lacks_trumps[1] + 2 * sight.lacks_trumps[2], 4)
    stake_inputs(x, t, seat, sight)
    step = 0
    for i in range(count):
        table |= bit(ranked(t, t.tricks.cards[i]))
        step += worth(t, t.tricks.cards[i])
    one_of(x, min(step // 3, 10) if count else -1, 11)
    i = min(size(cards_above(t, t.tricks.best) & unseen), 3) if count else 0
    i += 4 * (t.tricks.best >> 3 == t.talk.contract) + 8 * place(t, seat, t.tricks.winner)
    one_of(x, i if count else -1, 24)
    for step in range(3):
        flag(x, sight.named[step] & table)


cdef void card_inputs(Inputs* x, Table* t, Sight* sight, int first_row, int card) noexcept nogil:
    cdef int suit = card >> 3, kind = min(suit_class(t, suit), 3), rank = strength(t, card), step
    cdef int own = in_suit(sight.hand, suit), unseen = in_suit(sight.unseen, suit), theirs
    cdef int higher = 255 & ~((2 << rank) - 1), lower = (1 << rank) - 1, count = t.tricks.count
    cdef int role = 0 if not count else 1 if suit == t.tricks.cards[0] >> 3 else 2
    cdef bint takes = not count or beats(t, card, t.tricks.best)
    cdef bint partner = count and same_side(t, t.talk.to_act, t.tricks.winner)
    cdef bint last = count == t.rules.players - 1
    x.count, x.used = 0, first_row
    kind = 3 * kind + role
    one_of(x, 16 * kind + 2 * rank + takes, 12 * 16)
    one_of(x, 8 * kind + 4 * takes + 2 * partner + last, 12 * 8)
    one_of(x, 25 * kind + 5 * min(SIZE[unseen & higher], 4) + min(SIZE[unseen & lower], 4), 12 * 25)
    one_of(x, 16 * kind + 4 * min(SIZE[own & higher], 3) + min(SIZE[own & lower], 3), 12 * 16)
    kind //= 3
    one_of(x, 256 * kind + SQUEEZED[own | unseen][own], 4 * 256)
    bits(x, own & ~(1 << rank) & 0xF0, kind, 4, 8)
    bits(x, unseen & 0xF0, kind, 4, 8)
    for step in range(1, 3):
        theirs = in_suit(sight.known[step], suit)
        if not unseen_by(t, t.talk.to_act) & ~t.talk.lacks[sight.seats[step]] & suit_cards(suit):
            theirs = 3 + sight.lacks_trumps[step]
        else:
            theirs = 2 if theirs & higher else theirs != 0
        one_of(x, 5 * (count > 0) + theirs if step < t.rules.players else -1, 10)
    for step in range(3):
        theirs = in_suit(sight.named[step], suit)
        one_of(x, takes if theirs >> rank & 1 else -1, 2)
        one_of(x, theirs & unseen & higher != 0 if theirs & unseen else -1, 2)
