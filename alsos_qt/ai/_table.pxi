# The engine's state once more, as a C struct, so that a deal can be played out in microseconds.
# encoding.py fills it from a View, and the tests hold it to the engine step by step.

cdef enum:  # as the engine's Phase
    TAKING, BIDDING, THROW_IN, BETLI_BIDDING, EARLY_FIGURE, EARLY_TALK, PICK_UP, EXCHANGE, DISCARD
    MELDS, LATE_TALK, FIRST_TRICK, KONTRA_TALK, SHOW_MELDS, GYERUNK, PLAY, OVER

cdef enum:  # contracts; 0 to 3 are the suits
    SZANZADU = 4
    BETLI, KLOPITZKY, THROWN_IN

cdef enum:  # what has a stake; the first ten are the figures
    TULETROA, CSALAD, ABSZOLUT, SZAZAS, NEGYVENNEGYES, KETSZAZAS, ULTIMO, OSSZESADU, VOLAT, KASSZA
    BETLI_STAKE, GAME_STAKE, SZANZADU_STAKE, KLOPITZKY_STAKE, STAKES

cdef enum:
    NOBODY = -1
    FIGURES = 10
    GAME = 0  # the other bets are 1 + FIGURES * seat + figure
    BETS = 31
    BELA_POINTS = 20
    MOST_CARDS = 19  # in a hand: a long exchange can take the whole talon
    MOST_MELDS = 17  # eight sequences, eight vannaks and the béla

cdef struct Rules:
    int players
    int following[17]
    int stakes[14]
    int needs[10][2]  # by figure: with trumps, without
    int early_figures, late_figures  # as bits
    int talk_step, early_factor, early_kontra_factor, kontra_limit, key_ranks, betli_order
    bint rebids, plain_swap, bela_always_counts, long_exchange, silent_bela
    bint declarer_leads_betli, szanzadu_led_before_declarer

cdef struct Declared:  # sequences with the béla, and vannaks
    int best[2]
    int points[2]
    Cards cards[2]
    bint bela

cdef struct Talk:
    int phase, to_act, forehand, contract, declarer
    int turns, silent, passed
    bint spoke, melded, picked_up, taken
    int bids[3]  # the seat's last, or NOBODY
    int passes[3]  # a bit for each phase
    int indicator, top, swapper, discarded, stock_size
    Cards face_up
    int stakes[31]
    int kontras[31]
    uint32_t bets, early_bets
    int standing, standing_seat
    int claims[3]  # what a declaration made public
    int to_beat[3]  # the meld that stood at the seat's turn, or NOBODY before that turn
    int melds[3]  # points shown
    int proposer, raises, first_folded, proposers
    Cards known[3]  # seen to be in this hand
    Cards lacks[3]
    Cards maybe_discarded

cdef struct Hidden:
    Cards hands[3]
    Cards packets[3]
    Cards stock, discards
    Declared declared[3]

cdef struct Tricks:
    int leader, count, done, best, winner, ultimo
    int cards[3]
    int points[3]
    int taken[3]
    Cards played[3]
    Cards won[3]
    Cards led
    Cards ducked[3]  # cards that would have taken a trick from the other side
    Cards cheaper[3]  # cards below one that was given up to the other side

cdef struct Table:
    Rules* rules
    Talk talk
    Hidden hidden
    Tricks tricks
    bint card_due  # in a first trick with talk: this seat has said all
    bint folded
    uint64_t luck  # orders the stock


cdef inline int after(Table* t, int seat, int step) noexcept nogil:
    seat += step
    if seat >= t.rules.players:
        return seat - t.rules.players
    return seat + t.rules.players if seat < 0 else seat


cdef inline int place(Table* t, int seat, int other) noexcept nogil:
    """How many seats after `seat` the other sits; NOBODY for nobody."""
    return NOBODY if other < 0 else after(t, other, -seat)


cdef inline int trump_of(Table* t) noexcept nogil:
    return t.talk.contract if t.talk.contract < SZANZADU else NO_TRUMP


cdef inline int order_of(Table* t, int suit) noexcept nogil:
    if suit == t.talk.contract:
        return TRUMP_ORDER
    return t.rules.betli_order if t.talk.contract == BETLI else PLAIN_ORDER


cdef inline int strength(Table* t, int card) noexcept nogil:
    return STRENGTH[order_of(t, card >> 3)][card & 7]


cdef inline int worth(Table* t, int card) noexcept nogil:
    return WORTH[TRUMP_ORDER if card >> 3 == t.talk.contract else PLAIN_ORDER][card & 7]


cdef int total_worth(Table* t, Cards cards) noexcept nogil:
    cdef int total = 0
    while cards:
        total += worth(t, lowest(cards))
        cards &= cards - 1
    return total


cdef inline int hand_size(Table* t) noexcept nogil:
    return 12 if t.rules.players == 2 else 9


cdef inline bint same_side(Table* t, int one, int other) noexcept nogil:
    return (one == t.talk.declarer) == (other == t.talk.declarer)


cdef inline int bet_of(int seat, int figure) noexcept nogil:
    return 1 + FIGURES * seat + figure


cdef inline int figure_of(int bet) noexcept nogil:
    return (bet - 1) % FIGURES


cdef inline int owner(Table* t, int bet) noexcept nogil:
    return t.talk.declarer if bet == GAME else (bet - 1) // FIGURES


cdef inline int share(Table* t, int seat, int bet) noexcept nogil:
    """What the seat is paid for each unit of the stake if the bet is made."""
    cdef int units = t.rules.players - 1 if seat == t.talk.declarer else 1
    return units if same_side(t, seat, owner(t, bet)) else -units


cdef inline Cards in_trumps(Table* t, int ranks) noexcept nogil:
    return (<Cards>ranks) << 8 * t.talk.contract if trump_of(t) >= 0 else 0


cdef inline Cards bela_cards(Table* t) noexcept nogil:
    return in_trumps(t, 1 << KING | 1 << FELSO)


cdef inline bint has_bela(Table* t, Cards cards) noexcept nogil:
    return bela_cards(t) != 0 and not bela_cards(t) & ~cards


cdef inline Cards named_cards(Table* t, int figure) noexcept nogil:
    if figure == TULETROA:
        return in_trumps(t, 1 << ALSO | 1 << NINE | 1 << SEVEN)
    if figure == CSALAD:
        return in_trumps(t, 1 << ACE | 1 << KING | 1 << FELSO)
    if figure == OSSZESADU:
        return in_trumps(t, 255 & ~(1 << SEVEN | 1 << EIGHT))
    if figure == ULTIMO:
        return in_trumps(t, 1 << SEVEN)
    return (<Cards>EACH_SUIT) << ACE if figure == NEGYVENNEGYES else 0


cdef inline int need(Table* t, int figure) noexcept nogil:
    """The points that a figure needs; 0 if it is not about points."""
    return t.rules.needs[figure][trump_of(t) < 0]


cdef inline Cards all_played(Table* t) noexcept nogil:
    return t.tricks.played[0] | t.tricks.played[1] | t.tricks.played[2]


cdef inline Cards unseen_by(Table* t, int seat) noexcept nogil:
    cdef Cards discards = t.hidden.discards if seat == t.talk.swapper else 0
    return ~(t.hidden.hands[seat] | discards | t.talk.face_up | all_played(t))


cdef inline int meld_points(Table* t, int seat, Cards hand) noexcept nogil:
    """What was shown, and a silent béla among `hand` and the cards that the seat played."""
    cdef bint silent = t.rules.silent_bela and has_bela(t, hand | t.tricks.played[seat])
    return t.talk.melds[seat] + BELA_POINTS * silent
