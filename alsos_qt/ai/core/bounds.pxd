# cython: language_level=3, cdivision=True
# The answers that show between two tricks without searching. `search.pyx` explains slack.

from libc.stdint cimport int64_t, uint8_t, uint64_t

from .cards cimport CARDS, HOLDINGS, RANKS, SIZE, Cards, highest, size
from .search_state cimport AMPLE, UNDECIDED, Feat, Search
from .table cimport CAPTURE, NOBODY, SEATS, points_to_beat

cdef uint8_t OVER_ALL[HOLDINGS]  # the cards that beat all of these
cdef uint8_t CHEAPEST[2][HOLDINGS][RANKS + 1]  # [in trumps][cards][n]: the points of the n lowest
cdef uint8_t SAFE_TRUMPS[HOLDINGS][HOLDINGS]  # [own][others']: the points that are safe


cdef inline int next_seat(int seat, int players) noexcept nogil:
    return seat + 1 if seat + 1 < players else 0


cdef inline void weigh(int64_t stake, int floor, int ceiling, int64_t* bounds,
                       int* slacks) noexcept nogil:
    """Add a bet that the declarer wins if a margin between `floor` and `ceiling` ends >= 0."""
    if floor >= 0:
        bounds[0] += stake
        slacks[0] = min(slacks[0], floor)
    else:
        bounds[0] -= stake
    if ceiling < 0:
        bounds[1] -= stake
        slacks[1] = min(slacks[1], ~ceiling)
    else:
        bounds[1] += stake


cdef inline int in_trumps_of(Search* s, Cards cards) noexcept nogil:
    return (cards & s.trumps) >> s.trump_shift


cdef inline int cashed(Search* s, int leader, Cards left, int pot) noexcept nogil:
    """What the leader can take in a row: top trumps, then the top cards that nobody ruffs."""
    cdef Cards own = s.hands[leader] & ~s.kept[leader], others = left ^ s.hands[leader]
    cdef int second = next_seat(leader, s.players), shift, run, count, points, tricks
    cdef Cards one = s.hands[second], two = others ^ one
    run = in_trumps_of(s, own) & OVER_ALL[in_trumps_of(s, others)]
    tricks = SIZE[run]
    points = CHEAPEST[1][in_trumps_of(s, one)][tricks] + CHEAPEST[1][in_trumps_of(s, two)][tricks]
    cdef int one_ruffs = 0 if SIZE[in_trumps_of(s, one)] > tricks else 8
    cdef int two_ruffs = 0 if SIZE[in_trumps_of(s, two)] > tricks else 8
    own &= ~s.trumps
    for shift in range(0, CARDS, 8):
        run = own >> shift & OVER_ALL[others >> shift & 255]
        count = min(
            SIZE[run], SIZE[one >> shift & 255] + one_ruffs, SIZE[two >> shift & 255] + two_ruffs
        )
        points += CHEAPEST[0][run][RANKS] - CHEAPEST[0][run][SIZE[run] - count]
        points += CHEAPEST[0][one >> shift & 255][count] + CHEAPEST[0][two >> shift & 255][count]
        tricks += count
    return pot if tricks == size(one) else points


cdef inline void weigh_points(Search* s, int* sure, int pot, int64_t* bounds,
                              int* slacks) noexcept nogil:
    cdef int i, seat, floor, ceiling, rival
    if s.game:
        rival = sure[1] + s.melds[1]
        if s.players == 3:
            rival = points_to_beat(s.pooled, rival, sure[2] + s.melds[2])
        i = sure[0] + s.melds[0] - rival - 1
        weigh(s.game, i - pot, i + pot, bounds, slacks)
    for i in range(s.quota_count):
        seat = s.quotas[i].seat
        floor = 2 * (sure[seat] - s.quotas[i].need)
        ceiling = floor + 2 * pot
        if seat == 0:
            weigh(s.quotas[i].stake, floor, ceiling, bounds, slacks)
        else:
            weigh(-s.quotas[i].stake, ~ceiling, ~floor, bounds, slacks)


cdef inline void weigh_feats(Search* s, Cards left, uint64_t alive, int64_t* bounds) noexcept nogil:
    cdef int i, holder = NOBODY
    cdef Cards masters = 0, rest = left & s.trumps
    cdef Feat* feat
    if rest:  # the top trumps in one hand win whenever they are played
        i = highest(rest)
        holder = 0 if s.hands[0] >> i & 1 else 1 if s.hands[1] >> i & 1 else 2
        masters = <Cards>OVER_ALL[in_trumps_of(s, left ^ s.hands[holder])] << s.trump_shift & rest
    for i in range(s.feat_count):
        feat = &s.feats[i]
        rest = feat.cards & left
        if not alive >> i & 1 or (feat.goal == CAPTURE and holder != feat.seat and rest & masters):
            bounds[0] -= feat.stake
            bounds[1] -= feat.stake
        elif not rest or (feat.goal == CAPTURE and not rest & ~masters):
            bounds[0] += feat.stake
            bounds[1] += feat.stake
        else:
            bounds[0] -= max(feat.stake, -feat.stake)
            bounds[1] += max(feat.stake, -feat.stake)


cdef inline int foregone(Search* s, int leader, Cards left, uint64_t alive, int pot) noexcept nogil:
    """The answer, if it shows between two tricks without a search, or else UNDECIDED."""
    cdef int64_t feats[2]
    cdef int64_t bounds[2]
    cdef int slacks[2]
    cdef int sure[SEATS]
    cdef int seat, gain
    if s.klopitzky:
        for seat in range(2):
            feats[seat] = s.outlook[seat][alive & 15][alive >> 4 & 15][alive >> 8]
    else:
        feats[0] = feats[1] = s.settled
        if s.feat_count:
            weigh_feats(s, left, alive, feats)
    if s.ducking:
        return AMPLE if feats[0] >= s.target else ~AMPLE if feats[1] < s.target else UNDECIDED
    for seat in range(SEATS):
        gain = SAFE_TRUMPS[in_trumps_of(s, s.hands[seat])][in_trumps_of(s, left ^ s.hands[seat])]
        sure[seat] = s.points[seat] + gain
        pot -= gain
    bounds[0], bounds[1], slacks[0], slacks[1] = feats[0], feats[1], AMPLE, AMPLE
    weigh_points(s, sure, pot, bounds, slacks)
    if bounds[0] >= s.target:
        return slacks[0]
    if bounds[1] < s.target:
        return ~slacks[1]
    # Cashing is the leader's choice, so it bounds only the side that the leader plays for.
    gain = cashed(s, leader, left, pot)
    sure[leader] += gain
    bounds[0], bounds[1], slacks[0], slacks[1] = feats[0], feats[1], AMPLE, AMPLE
    weigh_points(s, sure, pot - gain, bounds, slacks)
    if s.friends[leader]:
        return slacks[0] if bounds[0] >= s.target else UNDECIDED
    return ~slacks[1] if bounds[1] < s.target else UNDECIDED
