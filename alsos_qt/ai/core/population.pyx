# cython: language_level=3, cdivision=True
# Who sits at the table in training, and what they are dealt. Among players who never deviate,
# silence would seem to prove what it only suggests.

from libc.math cimport exp

from .cards cimport (
    ACE, BY_STRENGTH, PLAIN_ORDER, RANKS, SUITS, TEN, TRUMP_ORDER, WORTH, Cards, bit, in_suit,
    lowest,
)
from .moves cimport MOST_MOVES, is_betli, make_move, talk_moves
from .policy cimport best_move
from .randomness cimport bell, below, draw, take_some, uniform
from .table cimport (
    BETLI_STAKE, BIDDING, FIRST_TRICK, PASS, TAKE, TAKING, hand_size, move_of,
)

cdef double PEOPLE = 0.25  # shares of the seats
cdef double LURERS = 0.15


cdef void draw_person(Temper* temper, uint64_t* seed) noexcept nogil:
    temper.prudent, temper.misjudgement = False, 0.2
    temper.to_bid, temper.to_announce = 0.2 * bell(seed), 0.25 * bell(seed)
    temper.to_double = 0.25 * bell(seed)
    if uniform(seed) < 0.55:  # forgets figures, or lies in wait with some or with all
        temper.waits = uniform(seed) < 0.5
        temper.withheld = <unsigned int>draw(seed) if uniform(seed) < 0.75 else 0xFFFFFFFFU
    if uniform(seed) < 0.1:  # bluffs
        temper.to_double += 0.7
    if uniform(seed) < 0.05:  # hardly knows the game
        temper.misjudgement = 0.8
    temper.hides_melds = uniform(seed) < 0.15


cdef void draw_lure(Temper* temper, uint64_t* seed) noexcept nogil:
    """Sound in all else, it hides its melds, or keeps figures back until it is doubled, or both."""
    temper.whim, temper.misjudgement = draw(seed), 0.04
    temper.hides_melds, temper.waits = uniform(seed) < 0.7, True
    if not temper.hides_melds or uniform(seed) < 0.5:
        temper.withheld = <unsigned int>draw(seed)


cdef bint draw_mind(Mind* mind, Mind* taught, Mind* lurer, uint64_t* seed) noexcept nogil:
    """Returns whether it plays as it is taught. A lurer plays for any error that it can expect:
    from the taught networks as they are now, or from its own, if it has been trained to."""
    cdef double kind = uniform(seed)
    mind[0] = taught[0]
    mind.temper.whim, mind.temper.misjudgement = draw(seed), 0.04
    if kind < PEOPLE:
        draw_person(&mind.temper, seed)
    elif lurer and kind < PEOPLE + LURERS / 2:
        mind[0] = lurer[0]
    elif kind < PEOPLE + LURERS:
        mind.temper.sound = mind.temper.prudent = False
    return kind >= PEOPLE + LURERS


cdef void deal_around(Table* t, int first, Cards cards, uint64_t* seed) noexcept nogil:
    """The `first` seat gets these cards. `t` is a table before the first word."""
    cdef Cards pack = ~cards
    cdef int seat
    for seat in range(t.rules.players):
        t.hidden.packets[seat] = cards if seat == first else take_some(seed, &pack, hand_size(t))
        t.hidden.hands[seat] = take_some(seed, &t.hidden.packets[seat], 2 * hand_size(t) // 3)
    t.talk.indicator = lowest(take_some(seed, &pack, 1))
    t.talk.top = lowest(take_some(seed, &pack, 1))
    t.talk.face_up = bit(t.talk.indicator) | bit(t.talk.top)
    t.hidden.stock, t.luck = pack, draw(seed)


cdef Cards some_hand(Table* t, uint64_t* seed) noexcept nogil:
    cdef Cards pack = ~(<Cards>0)
    return take_some(seed, &pack, hand_size(t))


cdef void deal_at_random(Table* t, uint64_t* seed) noexcept nogil:
    deal_around(t, 0, some_hand(t, seed), seed)


cdef int might(Table* t, int seat, bint with_packet) noexcept nogil:
    """Of the seat's cards, with the indicator's suit as trumps."""
    cdef Cards hand = t.hidden.hands[seat] | (t.hidden.packets[seat] if with_packet else 0)
    cdef int card, total = 0
    while hand:
        card = lowest(hand)
        hand &= hand - 1
        if card >> 3 == t.talk.indicator >> 3:
            total += 8 + WORTH[TRUMP_ORDER][card & 7]
        else:
            total += WORTH[PLAIN_ORDER][card & 7] * (card & 7 == ACE or card & 7 == TEN)
    return total


cdef void deal_strong(Table* t, int seat, bint with_packet, uint64_t* seed) noexcept nogil:
    """The best of some deals for the seat. Without its packet, that goes by what it sees itself,
    so all that it does not see is as likely as ever."""
    cdef Table other = t[0]
    cdef int _try
    deal_at_random(t, seed)
    for _try in range(<int>exp(2 + 3.5 * uniform(seed))):
        deal_at_random(&other, seed)
        if might(&other, seat, with_packet) > might(t, seat, with_packet):
            t[0] = other


cdef int danger(Table* t, Cards hand) noexcept nogil:
    """0 for a hand that can duck every lead, and more for each low card that it lacks."""
    cdef int suit, height, held, worst, total = 0
    for suit in range(SUITS):
        held = worst = 0
        for height in range(RANKS):
            if BY_STRENGTH[t.rules.betli_order][in_suit(hand, suit)] >> height & 1:
                worst = max(worst, height - 2 * held)
                held += 1
        total += worst
    return total


cdef bint deal_for_betli(Table* t, Mind* minds, uint64_t* seed) noexcept nogil:
    """Deals one seat low cards, and goes on to where it may say betli. False if it never may."""
    cdef int moves[MOST_MOVES]
    cdef int seat = below(seed, t.rules.players), i, _try
    cdef Cards hand = some_hand(t, seed), other
    cdef bint announced = t.rules.late_figures >> BETLI_STAKE & 1
    if t.rules.betli_bid and uniform(seed) < 0.6:
        announced = False
    for _try in range(<int>exp(3.5 + 3.5 * uniform(seed))):
        other = some_hand(t, seed)
        if danger(t, other) < danger(t, hand):
            hand = other
    deal_around(t, seat, hand, seed)
    while t.talk.phase < FIRST_TRICK:
        for i in range(talk_moves(t, moves) if t.talk.to_act == seat else 0):
            if is_betli(moves[i]):
                return True
        if t.talk.phase > BIDDING:
            make_move(t, best_move(&minds[t.talk.to_act], t))
        elif announced and t.talk.to_act == seat and t.talk.phase == TAKING:
            make_move(t, move_of(TAKE, 0))
        else:
            make_move(t, PASS)
    return False
