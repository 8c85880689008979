# Melds. A meld's strength is 16 * kind + 2 * rank + 1 if it is in trumps.

cdef enum:  # kinds; longer sequences follow
    BELA_MELD = 1
    TERC, KVART, VANNAK, KVINT

cdef enum:
    ALL_MELDS = 255
    WITH_VANNAK = 16  # added to the longest sequence in a first-trick claim

cdef struct Meld:
    int strength, points
    Cards cards


cdef int find_melds(Table* t, Cards hand, Meld* found) noexcept nogil:
    """The béla unless it is silent, sequences in the pack's order, then vannaks."""
    cdef int count = 0, suit, rank, run, kind, order
    cdef Cards fours = hand & hand >> 8 & hand >> 16 & hand >> 24
    if has_bela(t, hand) and not t.rules.silent_bela:
        found[0] = Meld(16 * BELA_MELD + 2 * KING + 1, BELA_POINTS, bela_cards(t))
        count = 1
    for suit in range(4):
        run = in_suit(hand, suit)
        if not run & run >> 1 & run >> 2:
            continue
        run = 0
        for rank in range(9):
            if rank < 8 and hand >> (8 * suit + rank) & 1:
                run += 1
                continue
            if run >= 3:
                kind = run - 1 if run < 5 else run
                found[count] = Meld(
                    16 * kind + 2 * (rank - 1) + (suit == t.talk.contract),
                    20 if run == 3 else 50 if run == 4 else 100,
                    (bit(run) - 1) << (8 * suit + rank - run),
                )
                count += 1
            run = 0
    order = TRUMP_ORDER if trump_of(t) >= 0 else PLAIN_ORDER
    while fours:
        rank = lowest(fours)
        fours &= fours - 1
        found[count] = Meld(16 * VANNAK + 2 * STRENGTH[order][rank], 80, (<Cards>EACH_SUIT) << rank)
        count += 1
    return count


cdef inline int run_length(Meld* meld) noexcept nogil:
    cdef int kind = meld.strength >> 4
    return 0 if kind == VANNAK or kind == BELA_MELD else size(meld.cards)


cdef Declared declaration(Table* t, Cards hand, int chosen) noexcept nogil:
    """`chosen` has a bit for each meld, in the order of find_melds."""
    cdef Meld found[MOST_MELDS]
    cdef Declared declared
    cdef int i, group
    memset(&declared, 0, sizeof(Declared))
    for i in range(find_melds(t, hand, found)):
        if not chosen >> i & 1:
            continue
        if found[i].strength >> 4 == BELA_MELD:
            declared.bela = True
            if t.rules.bela_always_counts:
                continue
        group = found[i].strength >> 4 == VANNAK
        declared.best[group] = max(declared.best[group], found[i].strength)
        declared.points[group] += found[i].points
        if found[i].strength >> 4 != BELA_MELD:
            declared.cards[group] |= found[i].cards
    return declared


cdef inline int best_meld(Declared* declared) noexcept nogil:
    return max(declared.best[0], declared.best[1])


cdef inline int claim_of(Table* t, Declared* declared) noexcept nogil:
    if not t.rules.silent_bela:
        return best_meld(declared)
    cdef int kind = declared.best[0] >> 4
    return (kind + 1 if 0 < kind < KVINT else kind) + WITH_VANNAK * (declared.best[1] != 0)


cdef inline void make_known(Table* t, int seat, Cards cards) noexcept nogil:
    t.talk.known[seat] |= cards
    t.talk.maybe_discarded &= ~cards


cdef void show_bela(Table* t, int seat) noexcept nogil:
    make_known(t, seat, bela_cards(t))
    t.talk.stakes[GAME] *= 2


cdef void show(Table* t, int seat, int group) noexcept nogil:
    cdef Declared* declared = &t.hidden.declared[seat]
    cdef Cards cards = declared.cards[group], sevens = EACH_SUIT
    t.talk.melds[seat] += declared.points[group]
    make_known(t, seat, cards)
    if group == 0:  # a sequence is the whole run
        t.talk.lacks[seat] |= (cards << 1 & ~sevens | (cards & ~sevens) >> 1) & ~cards
        if declared.bela:
            show_bela(t, seat)


cdef void declare(Table* t, int seat, int chosen) noexcept nogil:
    cdef Declared* declared = &t.hidden.declared[seat]
    declared[0] = declaration(t, t.hidden.hands[seat], chosen)
    t.talk.claims[seat] = claim_of(t, declared)
    t.talk.to_beat[seat] = t.talk.standing
    if t.rules.silent_bela:
        t.talk.melded = True
        return
    if declared.bela and t.rules.bela_always_counts:
        declared.bela = False
        t.talk.melds[seat] += BELA_POINTS
        show_bela(t, seat)
    if t.talk.claims[seat]:
        t.talk.standing, t.talk.standing_seat = t.talk.claims[seat], seat


cdef void settle_two_contests(Table* t) noexcept nogil:
    cdef int group, seat, best, winner
    for group in range(2):
        best, winner = 0, NOBODY
        for seat in range(t.rules.players):
            if t.hidden.declared[seat].best[group] > best:
                best, winner = t.hidden.declared[seat].best[group], seat
            elif t.hidden.declared[seat].best[group] == best:
                winner = NOBODY
        if winner != NOBODY:
            show(t, winner, group)
