# cython: language_level=3, cdivision=True
# What the talk and belief networks are told: one seat's own cards and what is public. Seats are
# counted from that seat, and suits are sorted by its holding, so equal hands look equal.

from .bets cimport at_stake
from .cards cimport (
    BY_STRENGTH, HOLDINGS, PLAIN_ORDER, RANKS, SQUEEZED, SUITS, TRUMP_ORDER, WHOLE_SUIT, Cards, bit,
    clamp, in_suit, size, suit_cards,
)
from .melds cimport ALL_MELDS, best_meld, declaration, kind_of, outranks
from .model cimport OUTLINES, TALK, TRUMPS, BetInputs, SeatInputs
from .moves cimport is_prize, key_card
from .network cimport Index, Inputs, Net, amount, bits, clear, flag, is_untrained, one_of
from .table cimport (
    BELA_MELD, BIDDING, EARLY_TALK, EXCHANGE, FIRST_TRICK,
    KIND_STEP, KONTRA_TALK, KVINT, LATE_TALK, MELDS, MELD_KINDS, NOBODY, REACH_POINTS, SHOW_MELDS,
    STAKES, SZANZADU, TAKING, WITH_VANNAK, Bets, Declared, Figure, Rules, Table, Talk, after,
    all_played, by_trump, has_bela, opener, order_of, place, row_of, take_bet, total_worth,
    trump_of, unseen_by,
)
from .tricks cimport must_overtake

cdef enum:
    MOST_MELD_POINTS = 400  # over any hand's at the usual values; the networks are told no more


cdef void sort_suits(Table* t, int seat, int* suits) noexcept nogil:
    cdef int keys[SUITS]
    cdef int suit, key, i
    cdef int first = t.talk.indicator >> 3 if t.talk.contract < 0 else t.talk.contract
    for suit in range(SUITS):
        key = in_suit(t.hidden.hands[seat] | t.tricks.played[seat], suit)
        key = BY_STRENGTH[PLAIN_ORDER][key] + HOLDINGS * (suit == first)
        i = suit
        while i and keys[i - 1] < key:
            keys[i], suits[i] = keys[i - 1], suits[i - 1]
            i -= 1
        keys[i], suits[i] = key, suit


cdef void option_inputs(Inputs* x, Rules* rules) noexcept nogil:
    """None of these is set under a preset's own rules."""
    cdef int kind, change
    flag(x, TALK.declarer_first, rules.declarer_first)
    flag(x, TALK.trump_meld_wins, rules.trump_meld_wins)
    flag(x, TALK.bela_doubles_all, rules.bela_doubles_all)
    flag(x, TALK.no_low_vannak, not rules.low_vannak)
    flag(x, TALK.defenders_pool, rules.defenders_pool)
    flag(x, TALK.betli_overtake, rules.betli_overtake)
    flag(x, TALK.betli_bid, rules.betli_bid)
    for kind in range(BELA_MELD, KVINT + 1):
        change = rules.meld_values[kind] - rules.usual_meld_values[kind]
        if change:
            amount(x, TALK.meld_value_changes[kind - BELA_MELD], clamp(change, -100, 100) / 50.0)
    for kind in range(STAKES if rules.switched else 0):
        flag(x, TALK.stakes[kind].switched, rules.switched >> kind & 1)


cdef inline bint is_left_off(Rules* rules, int figure) noexcept nogil:
    """Whether the figure is off, as it is in the preset. The networks hear nothing of it."""
    return not rules.stakes[figure] and not rules.switched >> figure & 1


cdef void rule_inputs(Inputs* x, Rules* rules) noexcept nogil:
    cdef Figure* row
    cdef Index* change
    cdef int i
    one_of(x, TALK.kontra_limit[rules.melds_in_first_trick], rules.kontra_limit)
    one_of(x, TALK.switches[rules.bela_always_counts], rules.plain_swap)
    option_inputs(x, rules)
    for i in range(STAKES):
        if rules.stakes[i] and rules.stakes[i] != rules.usual_stakes[i]:
            amount(x, TALK.stakes[i].change,
                   min(rules.stakes[i] / <double>rules.usual_stakes[i] - 1, 2) / 2)
    for i in range(rules.figure_count):
        row, change = &rules.figures[i], TALK.figures[i].points_change
        if row.other_reading:
            flag(x, TALK.figures[i].other_reading, True)
        if row.goal == REACH_POINTS and not is_left_off(rules, i):
            # Without trumps, about 20 fewer are usual
            amount(x, change[0], clamp(row.points[0] - row.usual_points, -80, 80) / 20.0)
            amount(x, change[1], clamp(row.points[SUITS] - row.usual_points + 20, -80, 80) / 20.0)


cdef void hand_inputs(Inputs* x, Table* t, int seat, int* suits) noexcept nogil:
    cdef Talk* talk = &t.talk
    cdef Cards hand = t.hidden.hands[seat], key = 0, offered = 0
    cdef Cards dead = ~(unseen_by(t, seat) | hand)
    cdef int kind = 1 + game_kind(t), i, suit, order, live, missing
    cdef int trump = talk.indicator >> 3 if talk.phase == TAKING else trump_of(t)
    if talk.phase <= EXCHANGE and talk.swapper < 0 and (talk.taken or talk.phase == TAKING):
        key = key_card(t) & ~talk.kept[seat]
    if key:
        offered = bit(talk.indicator) | (bit(talk.top) if is_prize(t, talk.top) else 0)
    cdef bint swaps = hand & key != 0 and not talk.passes[seat] >> EXCHANGE & 1
    one_of(x, TALK.offered_count[swaps], size(offered))
    bits(x, TALK.offered[swaps], in_order(offered, suits))
    bits(x, TALK.hand[kind], in_order(hand, suits))
    bits(x, TALK.out_of_play[kind], in_order(dead & ~offered & ~all_played(t), suits))
    if swaps:
        hand, dead = hand ^ key | offered, dead & ~offered | key
    for suit in range(SUITS):
        order = TRUMP_ORDER if suit == trump else order_of(t, suit)
        live = BY_STRENGTH[order][in_suit(~dead, suit)]
        i = SQUEEZED[live][BY_STRENGTH[order][in_suit(hand, suit)]]
        one_of(x, TALK.holdings[TRUMPS if suit == trump else suit_class(t, suit)], i)
        one_of(x, TALK.overtaking_holdings, i if must_overtake(t) else -1)
    one_of(x, TALK.trump_counts[size(hand & suit_cards(trump))],
           size(~dead & ~hand & suit_cards(trump)))
    amount(x, TALK.hand_points, total_worth(t, hand) / 50.0)
    amount(x, TALK.points_out_of_play, total_worth(t, dead & ~all_played(t)) / 20.0)
    cdef Cards named, own = hand | t.tricks.won[seat]
    for i in range(t.rules.figure_count):
        named = t.rules.figures[i].cards[by_trump(t)]
        if named and not is_left_off(t.rules, i):
            missing = RANKS - 1 if named & dead & ~own else min(size(named & ~own), RANKS - 2)
            one_of(x, TALK.figures[i].cards_missing, missing)
    meld_inputs(x, t, seat, hand | t.tricks.played[seat])


cdef void meld_inputs(Inputs* x, Table* t, int seat, Cards hand) noexcept nogil:
    cdef Declared melds
    cdef int points
    if t.talk.to_beat[seat] == NOBODY:
        melds = declaration(t, hand, ALL_MELDS)
        one_of(x, TALK.held_melds[melds.best[1] != 0], kind_of(melds.best[0]))
        points = min(melds.points[0] + melds.points[1], MOST_MELD_POINTS)
        amount(x, TALK.held_meld_points, points / 80.0)
        flag(x, TALK.beats_standing, outranks(t, best_meld(&melds), t.talk.standing))
    flag(x, TALK.holds_bela, has_bela(t, hand))
    if t.talk.phase == MELDS or FIRST_TRICK <= t.talk.phase < SHOW_MELDS:
        melds = t.hidden.declared[seat]
        one_of(x, TALK.declared_in_twenties, min((melds.points[0] + melds.points[1]) // 20, 10))
        one_of(x, TALK.declared_best, melds.best[0] or -1)
        flag(x, TALK.declared_bela, melds.bela)


cdef void seat_inputs(Inputs* x, Table* t, int seat, int* suits) noexcept nogil:
    cdef Talk* talk = &t.talk
    cdef SeatInputs* rows
    cdef int step, other, i, bid, claim
    cdef bint shown = talk.phase == LATE_TALK or talk.phase >= SHOW_MELDS
    cdef bint no_trumps = talk.contract >= SZANZADU, outlined = t.rules.melds_in_first_trick
    for step in range(t.rules.players):
        rows, other = &TALK.seats[step], after(t, seat, step)
        bid = talk.bids[other]
        for i in range(SUITS):
            if talk.bids[other] == suits[i]:
                bid = i
        one_of(x, rows.bid, bid)
        bits(x, rows.passes, talk.passes[other])
        flag(x, rows.swapped, talk.swapper == other)
        flag(x, rows.proposed, talk.proposers >> other & 1)
        bits(x, rows.known[no_trumps], in_order(talk.known[other] & ~all_played(t), suits))
        bits(x, rows.played[no_trumps], in_order(t.tricks.played[other], suits))
        for i in range(SUITS):
            flag(x, rows.voids[i], in_suit(talk.lacks[other], suits[i]) == WHOLE_SUIT)
        claim = talk.claims[other]
        if outlined:
            i = min(claim % WITH_VANNAK, OUTLINES - 1)
            claim = MELD_KINDS + i + OUTLINES * (claim >= WITH_VANNAK)
        else:
            claim //= KIND_STEP
        one_of(x, rows.claim[shown], -1 if talk.to_beat[other] == NOBODY else claim)
        if shown:
            one_of(x, rows.melds_in_tens, min(talk.melds[other] // 10, 20))
        elif not outlined:
            amount(x, rows.claim_rank, talk.claims[other] % KIND_STEP / 8.0)
        amount(x, rows.meld_points, min(talk.melds[other], MOST_MELD_POINTS) / 50.0)
        amount(x, rows.trick_points, t.tricks.points[other] / 30.0)


cdef void bet_inputs(Inputs* x, Net* net, Table* t, int seat) noexcept nogil:
    cdef Bets bets = t.talk.bets
    cdef BetInputs* rows
    cdef int bet
    cdef double total = at_stake(t)
    while bets:
        bet = take_bet(&bets)
        rows = &TALK.bets[seen_from(t, seat, bet)]
        # A stand-in that names other cards would tell of the wrong hand.
        if is_untrained(net, bet) and not row_of(t, bet).cards[by_trump(t)]:
            rows = &TALK.bets[stand_in(net, t, seat, bet)]
        one_of(x, rows.said, t.talk.early_bets >> bet & 1)
        one_of(x, rows.kontras, min(t.talk.kontras[bet], 3) - 1)
        flag(x, rows.at_limit, t.talk.kontras[bet] >= t.rules.kontra_limit)
        amount(x, rows.share, t.talk.stakes[bet] / total)


cdef void talk_inputs(Inputs* x, Net* net, Table* t, int seat, bint closed,
                      int* suits) noexcept nogil:
    """Fills `x`, and `suits` with the order of the suits. `closed`: no figure ends the turn."""
    cdef Talk* talk = &t.talk
    cdef int declarer = place(t, seat, talk.declarer), i
    clear(x)
    sort_suits(t, seat, suits)
    flag(x, TALK.bias, True)
    rule_inputs(x, t.rules)
    one_of(x, TALK.phase[talk.phase][closed], declarer == 0)
    one_of(x, TALK.contract[1 + game_kind(t)][1 + declarer], place(t, seat, opener(t)))
    if talk.phase == EARLY_TALK or LATE_TALK <= talk.phase <= KONTRA_TALK:
        one_of(x, TALK.turns[min(talk.turns, 4)][talk.silent > 0], talk.spoke)
    flag(x, TALK.taken, talk.taken)
    for i in range(SUITS):  # who can still overcall, and with what
        one_of(x, TALK.suit_order[i], suits[i] if talk.phase <= BIDDING else -1)
        flag(x, TALK.indicator_suit[i], suits[i] == talk.indicator >> 3)
    hand_inputs(x, t, seat, suits)
    seat_inputs(x, t, seat, suits)
    bet_inputs(x, net, t, seat)
    if t.tricks.count or t.tricks.done:
        i = place(t, seat, t.tricks.winner if t.tricks.count else t.tricks.leader)
        one_of(x, TALK.trick[t.tricks.count], i)
    one_of(x, TALK.tricks_done, t.tricks.done - 1)
    if talk.proposer != NOBODY:
        one_of(x, TALK.proposal[place(t, seat, talk.proposer)][talk.raises], talk.first_folded + 1)
