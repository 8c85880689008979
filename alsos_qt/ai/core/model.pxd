# The four networks: the name and shape of every input and output, and where their weights lie.
#
# Each field of these structs is a block of inputs or outputs, and holds their row numbers. A file
# of weights knows a block by its field's name, so a new field starts at zero wherever it is put,
# and one whose shape or meaning changes needs a new name. Seats count from the one that looks.

from .cards cimport CARDS, HOLDINGS, RANKS, SUITS
from .network cimport Net, Row
from .table cimport (
    BETLI, BETS, KIND_STEP, MELD_KINDS, MOST_FIGURES, MOST_KONTRAS, MOST_RAISES, MOST_TRICKS, OVER,
    PHASES, SEATS, STAKES,
)

cdef enum:
    EARLY_NET, LATE_NET, CARD_NET, BELIEF_NET, NETS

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
    Row change  # from the usual stake

cdef struct FigureInputs:
    Row points_change[2]  # [without trumps]
    Row cards_missing[RANKS]  # how many of its cards; the last if one is out of play

cdef struct SeatInputs:
    Row bid[BETLI + 1]
    Row passes[OVER]
    Row swapped, proposed
    Row known[2][CARDS]  # [without trumps]
    Row played[2][CARDS]
    Row voids[SUITS]
    Row claim[2][CLAIMS]  # [the melds are shown]
    Row claim_rank
    Row melds_in_tens[21]
    Row meld_points, trick_points

cdef struct BetInputs:
    Row said[2]  # [early]
    Row kontras[3]
    Row at_limit, share

cdef struct TalkInputs:
    Row bias
    Row kontra_limit[2][MOST_KONTRAS + 1]  # [melds in the first trick]
    Row switches[2][2]  # [bela_always_counts][plain_swap]
    StakeInputs stakes[STAKES]
    FigureInputs figures[MOST_FIGURES]
    Row phase[PHASES][2][2]  # [the turn is closed][the seat declares]
    Row contract[1 + GAMES][1 + SEATS][SEATS]  # [none, or which][nobody, or declarer][forehand]
    Row turns[5][2][2]  # [the last one was silent][this one is not]
    Row taken
    Row suit_order[SUITS][SUITS]
    Row indicator_suit[SUITS]
    Row offered_count[2][3]  # [the seat can swap]
    Row offered[2][CARDS]
    Row hand[1 + GAMES][CARDS]
    Row out_of_play[1 + GAMES][CARDS]
    Row holdings[SUIT_CLASSES][HOLDINGS]
    Row trump_counts[RANKS + 1][RANKS + 1]  # [own][unseen]
    Row hand_points, points_out_of_play
    Row held_melds[2][MELD_KINDS]  # [a vannak][the best of the others]
    Row held_meld_points, beats_standing, holds_bela
    Row declared_in_twenties[11]
    Row declared_best[MELD_KINDS * KIND_STEP]
    Row declared_bela
    SeatInputs seats[SEATS]
    BetInputs bets[BETS]
    Row trick[SEATS][SEATS]  # [its cards][who is ahead]
    Row tricks_done[MOST_TRICKS]
    Row proposal[SEATS][MOST_RAISES + 1][3]  # [the first defender is to answer, plays on, folds]

cdef struct OtherSeatClues:
    Row ducked[2][CARDS]  # [in betli or klopitzky]
    Row cheaper[2][CARDS]
    Row lacks[CARDS]

cdef struct ClueInputs:  # the belief network has these after the talk's
    OtherSeatClues others[OTHERS]
    Row led[2][CARDS]

cdef struct OpenBetInputs:
    Row is_open, share

cdef struct CardInputs:
    Row bias
    Row game[GAMES][SEATS][SEATS]  # [declarer][cards in the trick]
    Row tricks_done[2][MOST_TRICKS]  # [in betli or klopitzky]
    Row holdings[PLAYED_CLASSES][HOLDINGS]
    Row suit_lengths[PLAYED_CLASSES][RANKS + 1][RANKS + 1]  # [own][unseen]
    Row own_trumps[RANKS]
    Row unseen_trumps[RANKS]
    Row known_trumps[OTHERS][RANKS]
    Row lack_trumps[2][2]  # [the last seat][the next]
    OpenBetInputs bets[BETS]
    Row points_short[SEATS][10]  # in tenths of those to come
    Row game_share
    Row game_margin[2][21]  # [the seat declares]
    Row own_margin
    Row defenders_margin[SEATS][13]  # [declarer]
    Row tricks_ahead[OTHERS][11]
    Row trick_points[11]
    Row best_card[SEATS][2][4]  # [whose][a trump][unseen cards above it]
    Row named_in_trick[SEATS]
    # The rest are of the card to be scored.
    Row rank[PLAYED_CLASSES][ROLES][RANKS][2]  # [it takes the trick]
    Row effect[PLAYED_CLASSES][ROLES][2][2][2]  # [it takes][the partner is ahead][it is the last]
    Row unseen_around[PLAYED_CLASSES][ROLES][5][5]  # [higher][lower]
    Row own_around[PLAYED_CLASSES][ROLES][4][4]
    Row holding[PLAYED_CLASSES][HOLDINGS]
    Row own_high[PLAYED_CLASSES][RANKS]
    Row unseen_high[PLAYED_CLASSES][RANKS]
    Row others_suit[OTHERS][2][5]  # [not a lead][unknown, low, higher, void, void of trumps too]
    Row named[SEATS][2]  # [by whose figure][it takes]
    Row named_unseen[SEATS][2]  # [one is higher]

cdef struct BetOutputs:
    Row chance, doublings

cdef struct StakeOutputs:
    Row to_come

cdef struct TalkOutputs:
    BetOutputs bets[BETS]
    StakeOutputs stakes[STAKES]

cdef struct BeliefOutputs:
    Row places[CARDS][PLACES]

cdef TalkInputs TALK
cdef ClueInputs CLUES
cdef CardInputs CARD_PLAY
cdef TalkOutputs OUTPUTS
cdef BeliefOutputs BELIEFS


cdef class Model:
    cdef Net nets[NETS]
    cdef Py_buffer buffer
    cdef float* flat
    cdef Py_ssize_t count
    cdef float* next_layer(self, shape) except? NULL
