# The five networks: the name and shape of every input and output, and where their weights lie.
#
# Each field of these structs is a block of inputs or outputs, and holds their row numbers. A file
# of weights knows a block by its field's name, so a new field starts at zero wherever it is put,
# and one whose shape or meaning changes needs a new name. Seats count from the one that looks.

from libc.stdint cimport uint32_t, uint64_t

from .cards cimport CARDS, HOLDINGS, RANKS, SUITS
from .network cimport Index, Net
from .table cimport (
    BETLI, BETS, KIND_STEP, KVINT, MELD_KINDS, MOST_FIGURES, MOST_KONTRAS, MOST_RAISES, MOST_TRICKS,
    OVER, PHASES, SEATS, STAKES,
)

cdef enum:
    EARLY_NET, LATE_NET, CARD_NET, BELIEF_NET, FIT_NET, NETS

cdef enum:  # where an unseen card may be
    NEXT_SEAT, LAST_SEAT, AWAY, PLACES  # away is in the talon, or in a packet

cdef enum:  # what a suit is in this deal; `suit_class` tells
    TRUMPS, BESIDE_TRUMPS, IN_SZANZADU, DUCKED_PLAIN, DUCKED_SEQUENCE, NOT_YET_KNOWN, SUIT_CLASSES
    PLAYED_CLASSES = DUCKED_PLAIN + 1  # the card network takes the two ducked ones as one

cdef enum:
    OTHERS = SEATS - 1
    GAMES = 4  # with trumps, szanzadu, betli, klopitzky
    ROLES = 3  # a card leads, follows suit, or does not
    OUTLINES = 7  # the longest sequence in a first-trick claim, as far as it is told apart
    CLAIMS = MELD_KINDS + 2 * OUTLINES

cdef struct StakeInputs:
    Index change  # from the usual stake
    Index switched  # on or off, against the preset

cdef struct FigureInputs:
    Index points_change[2]  # [without trumps]
    Index other_reading
    Index cards_missing[RANKS]  # how many of its cards; the last if one is out of play

cdef struct SeatInputs:
    Index bid[BETLI + 1]
    Index passes[OVER]
    Index swapped, proposed
    Index known[2][CARDS]  # [without trumps]
    Index played[2][CARDS]
    Index voids[SUITS]
    Index claim[2][CLAIMS]  # [the melds are shown]
    Index claim_rank
    Index melds_in_tens[21]
    Index meld_points, trick_points

cdef struct BetInputs:
    Index said[2]  # [early]
    Index kontras[3]
    Index at_limit, share

cdef struct TalkInputs:
    Index bias
    Index kontra_limit[2][MOST_KONTRAS + 1]  # [melds in the first trick]
    Index switches[2][2]  # [bela_always_counts][plain_swap]
    Index declarer_first, trump_meld_wins, bela_doubles_all, no_low_vannak, defenders_pool
    Index betli_overtake, betli_bid
    Index meld_value_changes[KVINT]  # [the kind, from the béla]
    StakeInputs stakes[STAKES]
    FigureInputs figures[MOST_FIGURES]
    Index phase[PHASES][2][2]  # [the turn ends with no figure][the seat declares]
    Index contract[1 + GAMES][1 + SEATS][SEATS]  # [none, or which][nobody, or declarer][opener]
    Index turns[5][2][2]  # [the last one was silent][this one is not]
    Index taken
    Index suit_order[SUITS][SUITS]
    Index indicator_suit[SUITS]
    Index offered_count[2][3]  # [the seat can swap]
    Index offered[2][CARDS]
    Index hand[1 + GAMES][CARDS]
    Index out_of_play[1 + GAMES][CARDS]
    Index holdings[SUIT_CLASSES][HOLDINGS]
    Index overtaking_holdings[HOLDINGS]  # in a betli in which one must overtake
    Index trump_counts[RANKS + 1][RANKS + 1]  # [own][unseen]
    Index hand_points, points_out_of_play
    Index held_melds[2][MELD_KINDS]  # [a vannak][the best of the others]
    Index held_meld_points, beats_standing, holds_bela
    Index declared_in_twenties[11]
    Index declared_best[MELD_KINDS * KIND_STEP]
    Index declared_bela
    SeatInputs seats[SEATS]
    BetInputs bets[BETS]
    Index trick[SEATS][SEATS]  # [its cards][who is ahead]
    Index tricks_done[MOST_TRICKS]
    Index proposal[SEATS][MOST_RAISES + 1][3]  # [the first defender is to answer, plays on, folds]

cdef struct OpenBetInputs:
    Index is_open, share

cdef struct CardInputs:
    Index bias
    Index defenders_pool, must_overtake
    Index game[GAMES][SEATS][SEATS]  # [declarer][cards in the trick]
    Index tricks_done[2][MOST_TRICKS]  # [in betli or klopitzky]
    Index holdings[PLAYED_CLASSES][HOLDINGS]
    Index suit_lengths[PLAYED_CLASSES][RANKS + 1][RANKS + 1]  # [own][unseen]
    Index own_trumps[RANKS]
    Index unseen_trumps[RANKS]
    Index known_trumps[OTHERS][RANKS]
    Index lack_trumps[2][2]  # [the last seat][the next]
    OpenBetInputs bets[BETS]
    Index points_short[SEATS][10]  # in tenths of those to come
    Index game_share
    Index game_margin[2][21]  # [the seat declares]
    Index own_margin
    Index defenders_margin[SEATS][13]  # [declarer]
    Index tricks_ahead[OTHERS][11]
    Index trick_points[11]
    Index best_card[SEATS][2][4]  # [whose][a trump][unseen cards above it]
    Index named_in_trick[SEATS]
    # The rest are of the card to be scored.
    Index rank[PLAYED_CLASSES][ROLES][RANKS][2]  # [it takes the trick]
    Index effect[PLAYED_CLASSES][ROLES][2][2][2]  # [it takes][the partner is ahead][it is the last]
    Index unseen_around[PLAYED_CLASSES][ROLES][5][5]  # [higher][lower]
    Index overtaking_around[2][ROLES][5][5]  # likewise, where one must; [the seat declares]
    Index own_around[PLAYED_CLASSES][ROLES][4][4]
    Index holding[PLAYED_CLASSES][HOLDINGS]
    Index own_high[PLAYED_CLASSES][RANKS]
    Index unseen_high[PLAYED_CLASSES][RANKS]
    Index others_suit[OTHERS][2][5]  # [not a lead][unknown, low, higher, void, void of trumps too]
    Index named[SEATS][2]  # [by whose figure][it takes]
    Index named_unseen[SEATS][2]  # [one is higher]

cdef struct BetOutputs:
    Index chance
    Index kontras, doublings  # what later ones add; the second are a béla's and a gyerünk's

cdef struct StakeOutputs:
    Index own_to_come, to_come  # from bets of this name not yet made: the seat's, the others'

cdef struct TalkOutputs:
    BetOutputs bets[BETS]
    StakeOutputs stakes[STAKES]

cdef struct BeliefOutputs:
    Index places[CARDS][PLACES]

cdef struct Temper:  # how a player turns the networks' values into words
    bint sound  # counts on no error of the other side's, and on no turn that may never come
    bint prudent  # does not bluff, and shuns wars of doubling
    # The rest are a person's ways. The numbers are shares of the payoff that a word puts at risk.
    double to_bid, to_announce, to_double
    double misjudgement  # the spread of a lasting error about each word
    uint64_t whim  # which errors those are
    uint32_t withheld  # a bit for each figure that is not said
    bint waits  # until the second turn only
    bint hides_melds

cdef struct Mind:  # what plays a seat
    Net* nets
    Temper temper

cdef TalkInputs TALK
cdef CardInputs CARD_PLAY
cdef TalkOutputs OUTPUTS
cdef BeliefOutputs BELIEFS

cdef float* floats_in(array, Py_ssize_t count) except NULL


cdef class Model:
    cdef Net nets[NETS]
    cdef Mind mind
    cdef list memory
    cdef Py_ssize_t count  # of the weights
    cdef void* room(self, Py_ssize_t length) except NULL
    cdef void take(self, const float* weights) noexcept nogil
