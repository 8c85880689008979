# What the talk and belief networks are told: one seat's own cards and what is public. Seats are
# counted from that seat, and suits are sorted by its holding, so equal hands look equal.

cdef double USUAL_STAKES[14]
USUAL_STAKES[:] = [2, 2, 2, 4, 4, 4, 5, 6, 10, 1, 10, 1, 2, 3]
cdef int USUAL_NEEDS[10]
USUAL_NEEDS[:] = [0, 0, 82, 100, 0, 200, 0, 0, 0, 0]


cdef inline int seen_from(Table* t, int seat, int bet) noexcept nogil:
    return GAME if bet == GAME else bet_of(place(t, seat, owner(t, bet)), figure_of(bet))


cdef inline int suit_class(Table* t, int suit) noexcept nogil:
    """Trump, plain beside trumps, szanzadu, betli and klopitzky by order, or not yet known."""
    if t.talk.contract < 0:
        return 5
    if t.talk.contract < SZANZADU:
        return suit != t.talk.contract
    return 2 if t.talk.contract == SZANZADU else 3 + (order_of(t, suit) == SEQUENCE_ORDER)


cdef void sort_suits(Table* t, int seat, int* suits) noexcept nogil:
    cdef int keys[4]
    cdef int suit, key, i
    cdef int first = t.talk.indicator >> 3 if t.talk.contract < 0 else t.talk.contract
    for suit in range(4):
        key = in_suit(t.hidden.hands[seat] | t.tricks.played[seat], suit)
        key = BY_STRENGTH[PLAIN_ORDER][key] + 256 * (suit == first)
        i = suit
        while i and keys[i - 1] < key:
            keys[i], suits[i] = keys[i - 1], suits[i - 1]
            i -= 1
        keys[i], suits[i] = key, suit


cdef inline Cards in_order(Cards cards, int* suits) noexcept nogil:
    cdef Cards moved = 0
    cdef int i
    for i in range(4):
        moved |= <Cards>in_suit(cards, suits[i]) << 8 * i
    return moved


cdef void rule_inputs(Inputs* x, Table* t) noexcept nogil:
    cdef Rules* rules = t.rules
    cdef int i
    one_of(x, 6 * rules.silent_bela + rules.kontra_limit, 12)
    one_of(x, rules.plain_swap + 2 * rules.bela_always_counts, 4)
    for i in range(STAKES):
        amount(x, -1 if rules.stakes[i] == 0 else 0, 1,
               min(max(rules.stakes[i] / USUAL_STAKES[i] - 1, -1), 2) / 2)
    for i in range(FIGURES):
        if USUAL_NEEDS[i]:
            number(x, clamp(rules.needs[i][0] - USUAL_NEEDS[i], -80, 80) / 20.0)
            number(x, clamp(rules.needs[i][1] - USUAL_NEEDS[i] + 20, -80, 80) / 20.0)


cdef void hand_inputs(Inputs* x, Table* t, int seat, int* suits) noexcept nogil:
    cdef Talk* talk = &t.talk
    cdef Cards hand = t.hidden.hands[seat], dead = ~(unseen_by(t, seat) | hand), key = 0, offered = 0
    cdef int kind = 0 if talk.contract < 0 else max(talk.contract - 2, 1), i, suit, order, start
    cdef int trump = talk.indicator >> 3 if talk.phase == TAKING else trump_of(t)
    if talk.phase <= EXCHANGE and talk.swapper < 0 and (talk.taken or talk.phase == TAKING):
        key = key_card(t) & ~kept_seven(t, seat)
    if key:
        offered = bit(talk.indicator) | (bit(talk.top) if is_prize(t, talk.top) else 0)
    cdef bint swaps = hand & key and not talk.passes[seat] >> EXCHANGE & 1
    one_of(x, size(offered) + 3 * swaps, 6)
    bits(x, in_order(offered, suits), swaps, 2, 32)
    bits(x, in_order(hand, suits), kind, 5, 32)
    bits(x, in_order(dead & ~offered & ~all_played(t), suits), kind, 5, 32)
    if swaps:
        hand, dead = hand ^ key | offered, dead & ~offered | key
    start = x.used
    for suit in range(4):
        x.used, order = start, TRUMP_ORDER if suit == trump else order_of(t, suit)
        i = SQUEEZED[BY_STRENGTH[order][in_suit(~dead, suit)]][BY_STRENGTH[order][in_suit(hand, suit)]]
        one_of(x, 256 * (0 if suit == trump else suit_class(t, suit)) + i, 6 * 256)
    one_of(x, 9 * size(hand & suit_cards(trump)) + size(~dead & ~hand & suit_cards(trump)), 81)
    number(x, total_worth(t, hand) / 50.0)
    number(x, total_worth(t, dead & ~all_played(t)) / 20.0)
    cdef Cards named, own = hand | t.tricks.won[seat]
    for i in range(FIGURES):
        named = named_cards(t, i)
        one_of(x, -1 if not named else 7 if named & dead & ~own else size(named & ~own), 8)
    cdef Declared held = declaration(t, hand | t.tricks.played[seat], ALL_MELDS)
    cdef bint open_contest = talk.to_beat[seat] == NOBODY
    one_of(x, (held.best[0] >> 4) + 9 * (held.best[1] != 0) if open_contest else -1, 18)
    number(x, (held.points[0] + held.points[1]) / 80.0 * open_contest)
    flag(x, open_contest and best_meld(&held) > talk.standing)
    flag(x, has_bela(t, hand | t.tricks.played[seat]))
    cdef bint pending = talk.phase == MELDS or FIRST_TRICK <= talk.phase < SHOW_MELDS
    held = t.hidden.declared[seat]
    one_of(x, min((held.points[0] + held.points[1]) // 20, 10) if pending else -1, 11)
    one_of(x, held.best[0] if pending and held.best[0] else -1, 144)
    flag(x, pending and held.bela)


cdef void seat_inputs(Inputs* x, Table* t, int seat, int* suits) noexcept nogil:
    cdef Talk* talk = &t.talk
    cdef int step, other, i, bid, start = x.used, claim, width = 0
    cdef bint shown = talk.phase == LATE_TALK or talk.phase >= SHOW_MELDS
    for step in range(t.rules.players):
        other = after(t, seat, step)
        bid = talk.bids[other]
        for i in range(4):
            if talk.bids[other] == suits[i]:
                bid = i
        one_of(x, bid, 6)
        bits(x, talk.passes[other], 0, 1, 16)
        flag(x, talk.swapper == other)
        flag(x, talk.proposers >> other & 1)
        bits(x, in_order(talk.known[other] & ~all_played(t), suits), talk.contract >= SZANZADU, 2, 32)
        bits(x, in_order(t.tricks.played[other], suits), talk.contract >= SZANZADU, 2, 32)
        for i in range(4):
            flag(x, in_suit(talk.lacks[other], suits[i]) == 255)
        claim = talk.claims[other]
        if t.rules.silent_bela:
            claim = 9 + min(claim % WITH_VANNAK, 6) + 7 * (claim >= WITH_VANNAK)
        else:
            claim >>= 4
        one_of(x, -1 if talk.to_beat[other] == NOBODY else claim + 23 * shown, 46)
        number(x, (talk.claims[other] & 15) / 8.0 * (not shown and not t.rules.silent_bela))
        one_of(x, min(talk.melds[other] // 10, 20) if shown else -1, 21)
        number(x, talk.melds[other] / 50.0)
        number(x, t.tricks.points[other] / 30.0)
        width = width or x.used - start
    x.used = start + 3 * width


cdef void bet_inputs(Inputs* x, Table* t, int seat) noexcept nogil:
    cdef uint32_t bets = t.talk.bets
    cdef int bet, seen, start = x.used
    cdef double total = at_stake(t)
    while bets:
        bet = lowest(bets)
        bets &= bets - 1
        x.used, seen = start, seen_from(t, seat, bet)
        one_of(x, 2 * seen + (t.talk.early_bets >> bet & 1), 2 * BETS)
        one_of(x, 3 * seen + min(t.talk.kontras[bet], 3) - 1 if t.talk.kontras[bet] else -1, 3 * BETS)
        one_of(x, seen if t.talk.kontras[bet] >= t.rules.kontra_limit else -1, BETS)
        amount(x, seen, BETS, t.talk.stakes[bet] / total)
    x.used = start + 7 * BETS


cdef void talk_inputs(Inputs* x, Table* t, int seat, bint closed, int* suits) noexcept nogil:
    """`closed`: the seat has just ended its turn. Fills `suits` with the order of the suits."""
    cdef Talk* talk = &t.talk
    cdef int kind = 0 if talk.contract < 0 else max(talk.contract - 2, 1), i, start
    cdef int declarer = place(t, seat, talk.declarer) + 1
    cdef bint talking = talk.phase == EARLY_TALK or LATE_TALK <= talk.phase <= KONTRA_TALK
    x.count = x.used = 0
    sort_suits(t, seat, suits)
    flag(x, True)
    rule_inputs(x, t)
    one_of(x, 4 * talk.phase + 2 * closed + (declarer == 1), 4 * 17)
    one_of(x, 12 * kind + 3 * declarer + place(t, seat, talk.forehand), 60)
    one_of(x, 4 * min(talk.turns, 4) + 2 * min(talk.silent, 1) + talk.spoke if talking else -1, 20)
    flag(x, talk.taken)
    for i in range(4):  # who can still overcall, and with what
        one_of(x, suits[i] if talk.phase <= BIDDING else -1, 4)
        flag(x, suits[i] == talk.indicator >> 3)
    hand_inputs(x, t, seat, suits)
    seat_inputs(x, t, seat, suits)
    bet_inputs(x, t, seat)
    i = place(t, seat, t.tricks.winner if t.tricks.count else t.tricks.leader)
    one_of(x, 3 * t.tricks.count + i if t.tricks.count or t.tricks.done else -1, 9)
    one_of(x, t.tricks.done - 1, 12)
    i = 5 * place(t, seat, talk.proposer) + talk.raises
    one_of(x, 3 * i + talk.first_folded + 1 if talk.proposer != NOBODY else -1, 45)


cdef void belief_inputs(Inputs* x, Table* t, int seat, int* suits) noexcept nogil:
    cdef Cards unseen = unseen_by(t, seat)
    cdef int step, other, misere = t.talk.contract >= BETLI
    talk_inputs(x, t, seat, False, suits)
    for step in range(1, 3):
        other = after(t, seat, min(step, t.rules.players - 1))
        if step == t.rules.players:
            unseen = 0
        bits(x, in_order(t.tricks.ducked[other] & unseen, suits), misere, 2, 32)
        bits(x, in_order(t.tricks.cheaper[other] & unseen, suits), misere, 2, 32)
        bits(x, in_order(t.talk.lacks[other] & unseen, suits), 0, 1, 32)
    bits(x, in_order(t.tricks.led & ~t.tricks.played[seat], suits), misere, 2, 32)
