# cython: language_level=3, cdivision=True
# The engine's state once more, as a C struct, so that a deal can be played out in microseconds.
# The package `encoding` fills it from a View, and the tests hold it to the engine step by step.

from libc.stdint cimport int8_t, int16_t, uint32_t, uint64_t

from .cards cimport (
    BY_STRENGTH, CARDS, FELSO, KING, NO_TRUMP, PLAIN_ORDER, RANKS, STRENGTH, SUITS, TRUMP_ORDER,
    WORTH, Cards, in_suit, lowest,
)

cdef enum:  # in the order of a deal, except that THROW_IN follows BETLI_BIDDING where both are
    TAKING, BIDDING, THROW_IN, BETLI_BIDDING, EARLY_FIGURE, EARLY_TALK, PICK_UP, EXCHANGE, DISCARD
    MELDS, LATE_TALK, FIRST_TRICK, KONTRA_TALK, SHOW_MELDS, GYERUNK, PLAY, OVER, PHASES

cdef enum:  # contracts; those below these are the suits
    SZANZADU = SUITS
    BETLI, KLOPITZKY, THROWN_IN

cdef enum:  # the kinds of goal
    WIN_GAME, CAPTURE, REACH_POINTS, WIN_TRICK, ALL_TRICKS, NO_TRICK

cdef enum:  # a move is MOVE_STEP * verb + what it is said of
    PASS, TAKE, BID, ANNOUNCE, KONTRA, SWAP, THROW_AWAY, MELD, CARD, PROPOSE, FOLD, ACCEPT, RAISE
    MOVE_STEP = 256

cdef enum:  # the kinds of meld; from KVINT up, a sequence's kind is its length
    BELA_MELD = 1
    TERC, KVART, VANNAK, KVINT
    MELD_KINDS = RANKS + 1
    KIND_STEP = 2 * RANKS  # a meld's strength is KIND_STEP * kind + 2 * rank + 1 if in trumps
    WITH_VANNAK = 16  # added to the longest sequence in a first-trick claim

cdef enum:
    NOBODY = -1
    SEATS = 3
    MOST_FIGURES = 20  # beside the game and betli
    GAME = 0  # the other bets are 1 + MOST_FIGURES * seat + figure
    BETS = 1 + SEATS * MOST_FIGURES
    MOST_KONTRAS = 5
    MOST_RAISES = 4
    MOST_TRICKS = 12
    TRICKS_OF_THREE = 9

cdef enum:  # what has a stake; those below these are the figures
    BETLI_STAKE = MOST_FIGURES
    GAME_STAKE, SZANZADU_STAKE, KLOPITZKY_STAKE, STAKES

ctypedef uint64_t Bets  # a bit for each

cdef struct Figure:  # a row of the engine's, with the options applied
    int goal
    # Each of these three is by trump suit, and last for a deal without trumps.
    Cards cards[SUITS + 1]  # to capture, or to win the trick with
    Cards held[SUITS + 1]  # what its announcer must have in hand
    int points[SUITS + 1]
    int usual_points  # the networks are told how far `points` are from these
    int from_end  # the trick to win, 1 for the last
    int rung  # 0 if it is not on the ladder
    bint with_melds, needs_trumps, keeps_held
    bint other_reading  # an option has changed its goal

cdef struct Rules:
    int players
    int following[PHASES]
    int figure_count
    Figure figures[MOST_FIGURES]
    int stakes[STAKES]
    int usual_stakes[STAKES]  # the networks are told how far `stakes` are from these
    uint32_t early_figures, late_figures  # a bit for each figure, and BETLI_STAKE
    uint32_t switched  # likewise: on where the preset has it off, or off where it is on
    int meld_values[MELD_KINDS]
    int usual_meld_values[MELD_KINDS]
    int talk_step, early_factor, early_kontra_factor, kontra_limit, betli_order
    int key_ranks  # as bits; the lowest that is not face up is the key
    bint rebids, plain_swap, bela_always_counts, long_exchange, silent_bela
    bint melds_in_first_trick  # in two contests, and a claim is only an outline
    bint declarer_leads_betli, szanzadu_led_before_declarer
    bint declarer_first, trump_meld_wins, bela_doubles_all, low_vannak, defenders_pool
    bint betli_overtake
    bint betli_bid  # before the deal is thrown in, where there is no klopitzky

cdef struct Declared:  # sequences with the béla, and vannaks
    int best[2]
    int points[2]
    Cards cards[2]
    bint bela

cdef struct Talk:
    int phase, to_act, forehand, contract, declarer
    int turns, silent, passed
    bint spoke, melded, picked_up, taken
    bint bela_doubled  # the game
    int bids[SEATS]  # the seat's last, or NOBODY
    int passes[SEATS]  # a bit for each phase
    int indicator, top, swapper, discarded, stock_size
    Cards face_up
    int stakes[BETS]
    int16_t kontras[BETS]
    Bets bets, early_bets
    Cards kept[SEATS]  # for the seat's own figures
    int standing, standing_seat
    int claims[SEATS]  # what a declaration made public
    int to_beat[SEATS]  # the meld that stood at the seat's turn, or NOBODY before that turn
    int melds[SEATS]  # points shown
    int proposer, raises, first_folded, proposers
    Cards known[SEATS]  # seen to be in this hand
    Cards lacks[SEATS]
    Cards maybe_discarded

cdef struct Hidden:
    Cards hands[SEATS]
    Cards packets[SEATS]
    Cards stock, discards
    Declared declared[SEATS]

cdef struct Tricks:
    int leader, count, done, best, winner
    int8_t winning_cards[MOST_TRICKS]
    int cards[SEATS]
    int points[SEATS]
    int taken[SEATS]
    Cards played[SEATS]
    Cards won[SEATS]
    int8_t order[CARDS]  # every card so far

cdef struct Table:
    Rules* rules
    Talk talk
    Hidden hidden
    Tricks tricks
    bint card_due  # in a first trick with talk: this seat has said all
    bint folded
    int16_t redoubled[BETS]  # the stakes that kontras have added, since the table was set
    Cards run_ends[SEATS]  # what the seat lacks by its melds, before any card told more
    uint64_t luck  # orders the stock


cdef inline int after(Table* t, int seat, int step) noexcept nogil:
    seat += step
    if seat >= t.rules.players:
        return seat - t.rules.players
    return seat + t.rules.players if seat < 0 else seat


cdef inline int place(Table* t, int seat, int other) noexcept nogil:
    """How many seats after `seat` the other sits; NOBODY for nobody."""
    return NOBODY if other < 0 else after(t, other, -seat)


cdef inline int opener(Table* t) noexcept nogil:
    """Who starts the round of melds and, unless the contract says otherwise, leads first."""
    return t.talk.declarer if t.rules.declarer_first and t.talk.declarer >= 0 else t.talk.forehand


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


cdef inline int total_worth(Table* t, Cards cards) noexcept nogil:
    cdef int total = 0
    while cards:
        total += worth(t, lowest(cards))
        cards &= cards - 1
    return total


cdef inline int hand_size(Table* t) noexcept nogil:
    return MOST_TRICKS if t.rules.players == 2 else TRICKS_OF_THREE


cdef inline bint same_side(Table* t, int one, int other) noexcept nogil:
    return (one == t.talk.declarer) == (other == t.talk.declarer)


cdef inline int move_of(int verb, int what) noexcept nogil:
    return MOVE_STEP * verb + what


cdef inline int verb_of(int move) noexcept nogil:
    return <unsigned int>move // MOVE_STEP


cdef inline int what_of(int move) noexcept nogil:
    return <unsigned int>move % MOVE_STEP


cdef inline Bets bet_bit(int bet) noexcept nogil:
    return (<Bets>1) << bet


cdef inline int take_bet(Bets* bets) noexcept nogil:
    """Removes the lowest of these bets, and returns it."""
    cdef uint32_t low = <uint32_t>bets[0], high = <uint32_t>(bets[0] >> 32)
    bets[0] &= bets[0] - 1
    return lowest(low) if low else 32 + lowest(high)


cdef inline int bet_of(int seat, int figure) noexcept nogil:
    return 1 + MOST_FIGURES * seat + figure


cdef inline int figure_of(int bet) noexcept nogil:
    return (bet - 1) % MOST_FIGURES


cdef inline Figure* row_of(Table* t, int bet) noexcept nogil:
    """Of any bet but the game."""
    return &t.rules.figures[figure_of(bet)]


cdef inline int goal_of(Table* t, int bet) noexcept nogil:
    if bet == GAME:
        return NO_TRICK if t.talk.contract == BETLI else WIN_GAME
    return row_of(t, bet).goal


cdef inline int owner(Table* t, int bet) noexcept nogil:
    return t.talk.declarer if bet == GAME else (bet - 1) // MOST_FIGURES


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


cdef inline int by_trump(Table* t) noexcept nogil:
    """The index into a figure's `cards`, `held` and `points`."""
    return t.talk.contract if 0 <= t.talk.contract < SUITS else SUITS


cdef inline Cards by_strength(Table* t, Cards cards) noexcept nogil:
    """The cards in trick order: each at 8 * suit + strength, so that a higher bit wins."""
    cdef Cards moved = 0
    cdef int suit
    for suit in range(SUITS):
        moved |= <Cards>BY_STRENGTH[order_of(t, suit)][in_suit(cards, suit)] << 8 * suit
    return moved


cdef inline int ranked(Table* t, int card) noexcept nogil:
    """One card in trick order."""
    return (card & 24) + strength(t, card)


cdef inline Cards all_played(Table* t) noexcept nogil:
    return t.tricks.played[0] | t.tricks.played[1] | t.tricks.played[2]


cdef inline Cards unseen_by(Table* t, int seat) noexcept nogil:
    cdef Cards discards = t.hidden.discards if seat == t.talk.swapper else 0
    return ~(t.hidden.hands[seat] | discards | t.talk.face_up | all_played(t))


cdef inline int meld_points(Table* t, int seat, Cards hand) noexcept nogil:
    """What was shown, and a silent béla among `hand` and the cards that the seat played."""
    cdef bint silent = t.rules.silent_bela and has_bela(t, hand | t.tricks.played[seat])
    return t.talk.melds[seat] + t.rules.meld_values[BELA_MELD] * silent


cdef inline int points_to_beat(bint pooled, int one, int other) noexcept nogil:
    """What the declarer must exceed to win the game, from the two defenders' points."""
    return one + other if pooled else max(one, other)
