# What the open-hand search works on. Its cards are in trick order, so that a higher bit wins.
# `alive`, which the search hands down, has a bit for each feat that is not lost.

from libc.stdint cimport int8_t, int16_t, int64_t, uint8_t, uint16_t, uint64_t

from .cards cimport CARDS, Cards
from .table cimport BETS, MOST_TRICKS, SEATS

cdef enum:
    AMPLE = 10000
    UNDECIDED = 2 * AMPLE

cdef struct Feat:  # a bet that one trick can lose
    int goal, seat  # CAPTURE, WIN_TRICK or NO_TRICK; all tricks is the capture of every card
    int tricks_after  # those that follow the trick to win
    Cards cards
    int64_t stake  # what the declarer wins if it is made

cdef struct Quota:  # a bet on a seat's own points
    int seat, need
    int64_t stake

cdef struct Proof:
    int16_t points[2]  # of the declarer and the next seat; the third follows
    int16_t slack

cdef struct Memo:
    uint64_t key  # the cards left, the leader, and as many open feats as fit
    uint64_t question  # the target, and the other open feats
    uint16_t stamp
    uint8_t lead
    Proof proofs[2]  # failure, success

cdef struct Search:
    int players  # the declarer is seat 0
    # Whether each seat plays to reach the target. As bits of one word, GCC 12 miscompiles the test.
    bint friends[SEATS]
    Cards hands[SEATS]
    Cards trumps
    int trump_shift
    Cards kept[SEATS]  # played only when no other card is legal
    int worth[CARDS]
    int points[SEATS]
    int melds[SEATS]
    bint has_quota[SEATS]
    int64_t game, settled, target
    int feat_count, quota_count
    bint pooled  # the defenders' points count together for the game
    bint overtaking  # whoever can must beat the trick so far; only without trumps
    bint ducking  # betli or klopitzky
    bint klopitzky  # then `alive` holds each seat's tricks, four bits a seat
    # The worst and the best klopitzky result from these tricks.
    int8_t outlook[2][MOST_TRICKS + 1][MOST_TRICKS + 1][MOST_TRICKS + 1]
    int history[SEATS][CARDS]
    int8_t replies[SEATS][CARDS]
    Memo* memory
    uint16_t stamp
    int64_t nodes, node_limit
    bint stopped
    void* poll
    Feat feats[BETS]
    Quota quotas[BETS]

cdef struct Trick:
    int played, led, best, winner, points
    Cards cards
