# The search's state, and the answers that show between two tricks without searching.
# `_search.pxi` explains slack. Here a card is 8 * suit + strength, so that a higher bit wins.

cdef enum:  # bets that one trick can lose
    CAPTURE, WIN_LAST, WIN_NONE

cdef enum:
    AMPLE = 10000
    UNDECIDED = 2 * AMPLE

cdef struct Feat:
    int kind, seat
    Cards cards
    int64_t stake  # what the declarer wins if it is made

cdef struct Quota:
    int seat, need
    int64_t stake

cdef struct Proof:
    int16_t points[2]  # of the declarer and the next seat; the third follows
    int16_t slack

cdef struct Memo:
    uint64_t key
    int32_t target
    uint16_t stamp
    uint8_t lead
    Proof proofs[2]  # failure, success

cdef struct Search:
    int players  # the declarer is seat 0
    # Whether each seat plays to reach the target. As bits of one word, GCC 12 miscompiles the test.
    bint friends[3]
    Cards hands[3]
    Cards trumps
    int trump_shift
    Cards kept[3]  # the VII behind an ultimó
    int worth[32]
    int points[3]
    int melds[3]
    bint has_quota[3]
    int64_t game, settled, target
    int feat_count, quota_count
    Feat feats[30]
    Quota quotas[9]
    bint ducking  # betli or klopitzky
    bint klopitzky  # then `alive` holds each seat's tricks, four bits a seat
    int8_t outlook[2][13][13][13]  # the worst and best klopitzky result from these tricks
    int history[3][32]
    int8_t replies[3][32]
    Memo* memory
    uint16_t stamp
    int64_t nodes, node_limit
    bint stopped
    void* poll

cdef struct Trick:
    int played, led, best, winner, points
    Cards cards


cdef uint8_t OVER_ALL[256]  # the cards that beat all of these
cdef uint8_t CHEAPEST[2][256][9]  # [in trumps][cards][n]: the points of the n lowest
cdef uint8_t SAFE_TRUMPS[256][256]  # [own][others']: the points that no play can take away


cdef void fill_search_tables():
    cdef int worths[2][8]
    cdef int order, rank, cards, count, theirs, spare
    for order in range(2):
        for rank in range(8):
            worths[order][STRENGTH[order][rank]] = WORTH[order][rank]
    for cards in range(256):
        OVER_ALL[cards] = 255 << highest(cards) + 1 if cards else 255
        for order in range(2):
            spare = cards
            for count in range(8):
                rank = worths[order][lowest(spare)] if spare else 0
                CHEAPEST[order][cards][count + 1] = CHEAPEST[order][cards][count] + rank
                spare &= spare - 1
        for theirs in range(256):
            spare = 0  # each higher trump captures one at most
            for rank in range(7, -1, -1):
                if theirs >> rank & 1:
                    spare += 1
                elif cards >> rank & 1 and spare:
                    spare -= 1
                elif cards >> rank & 1:
                    SAFE_TRUMPS[cards][theirs] += worths[TRUMP_ORDER][rank]


fill_search_tables()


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
    for shift in range(0, 32, 8):
        run = own >> shift & OVER_ALL[others >> shift & 255]
        count = min(SIZE[run], SIZE[one >> shift & 255] + one_ruffs, SIZE[two >> shift & 255] + two_ruffs)
        points += CHEAPEST[0][run][8] - CHEAPEST[0][run][SIZE[run] - count]
        points += CHEAPEST[0][one >> shift & 255][count] + CHEAPEST[0][two >> shift & 255][count]
        tricks += count
    return pot if tricks == size(one) else points


cdef inline void weigh_points(Search* s, int* sure, int pot, int64_t* bounds,
                              int* slacks) noexcept nogil:
    cdef int i, seat, floor, ceiling, rival
    if s.game:
        rival = sure[1] + s.melds[1]
        if s.players == 3:
            rival = max(rival, sure[2] + s.melds[2])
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


cdef inline void weigh_feats(Search* s, Cards left, uint32_t alive, int64_t* bounds) noexcept nogil:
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
        if not alive >> i & 1 or (feat.kind == CAPTURE and holder != feat.seat and rest & masters):
            bounds[0] -= feat.stake
            bounds[1] -= feat.stake
        elif not rest or (feat.kind == CAPTURE and not rest & ~masters):
            bounds[0] += feat.stake
            bounds[1] += feat.stake
        else:
            bounds[0] -= max(feat.stake, -feat.stake)
            bounds[1] += max(feat.stake, -feat.stake)


cdef inline int foregone(Search* s, int leader, Cards left, uint32_t alive, int pot) noexcept nogil:
    """The answer, if it shows between two tricks without a search, or else UNDECIDED."""
    cdef int64_t feats[2]
    cdef int64_t bounds[2]
    cdef int slacks[2]
    cdef int sure[3]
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
    for seat in range(3):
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
