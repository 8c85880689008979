# The open-hand search. It answers one question: can the declarer reach a target sum of stakes?
#
# An answer carries its slack: by how much every condition on points may move against it while
# it still holds. A point that changes hands costs two. Success is `slack`, failure is `~slack`.
# With the slack, one stored answer serves positions reached with other points, and a failed
# card also refutes its neighbour that is worth a few points more.
#
# Here a card is 8 * suit + strength, so that a higher bit wins.

cdef enum:  # bets that one trick can lose
    CAPTURE, WIN_LAST, WIN_NONE

cdef enum:
    AMPLE = 10000
    MEMORY_BITS = 16
    POLL_NODES = 32767
    REPLY_BONUS = 1000
    HISTORY_TOP = 4096
    HISTORY_SHIFT = 6
    HISTORY_RATE = 3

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


cdef bint asked_to_stop(Search* s) noexcept with gil:
    return (<object>s.poll)()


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


cdef inline void bound(Search* s, Cards left, uint32_t alive, int pot, int64_t* bounds,
                       int* slacks) noexcept nogil:
    """The least and the most that the declarer can still get, between two tricks."""
    cdef int sure[3]
    cdef int i, seat, card, holder = -1, floor, ceiling, rival
    cdef Cards masters = 0, rest = left & s.trumps
    cdef Feat* feat
    slacks[0] = slacks[1] = AMPLE
    if s.klopitzky:
        for i in range(2):
            bounds[i] = s.outlook[i][alive & 15][alive >> 4 & 15][alive >> 8]
        return
    bounds[0] = bounds[1] = s.settled
    sure[0], sure[1], sure[2] = s.points[0], s.points[1], s.points[2]
    if rest:  # the top trumps in one hand win whenever they are played
        card = highest(rest)
        holder = 0 if s.hands[0] >> card & 1 else 1 if s.hands[1] >> card & 1 else 2
        while rest and s.hands[holder] >> highest(rest) & 1:
            card = highest(rest)
            masters |= bit(card)
            rest ^= bit(card)
            sure[holder] += s.worth[card]
            pot -= s.worth[card]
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


cdef inline int slack_left(Search* s, Proof* proof, int sign) noexcept nogil:
    """A proof's slack at the present points; `sign` is 1 for a success, -1 for a failure."""
    cdef int lost = sign * (proof.points[0] - s.points[0])
    if s.players == 2:
        return proof.slack - 2 * lost
    cdef int first = sign * (s.points[1] - proof.points[1])
    cdef int second = lost - first
    cdef int worst = lost + max(first, second)
    if s.has_quota[0]:
        worst = max(worst, 2 * lost)
    if s.has_quota[1]:
        worst = max(worst, 2 * first)
    if s.has_quota[2]:
        worst = max(worst, 2 * second)
    return proof.slack - worst


cdef int open_trick(Search* s, int leader, uint32_t alive, int pot) noexcept nogil:
    cdef Cards left = s.hands[0] | s.hands[1] | s.hands[2]
    cdef int64_t bounds[2]
    cdef int slacks[2]
    cdef int answer, lead = -1
    bound(s, left, alive, pot, bounds, slacks)
    if bounds[0] >= s.target:
        return slacks[0]
    if bounds[1] < s.target:
        return ~slacks[1]
    s.nodes += 1
    if s.nodes > s.node_limit or (not s.nodes & POLL_NODES and s.poll and asked_to_stop(s)):
        s.stopped = True
    if s.stopped:
        return 0
    cdef uint64_t key = left | <uint64_t>leader << 32 | <uint64_t>alive << 34
    cdef Memo* memo = &s.memory[
        (key + <uint64_t>s.target * 0x51ED270B1ULL) * 0x9E3779B97F4A7C15ULL >> (64 - MEMORY_BITS)
    ]
    if memo.key == key and memo.stamp == s.stamp and memo.target == s.target:
        answer = slack_left(s, &memo.proofs[1], 1)
        if answer >= 0:
            return answer
        answer = slack_left(s, &memo.proofs[0], -1)
        if answer >= 0:
            return ~answer
        lead = memo.lead
    cdef Trick trick
    trick.played = trick.points = trick.cards = trick.led = trick.best = trick.winner = 0
    answer = choose_card(s, leader, &trick, alive, pot, &lead)
    if memo.key != key or memo.stamp != s.stamp or memo.target != s.target:
        memo.key, memo.stamp, memo.target = key, s.stamp, <int32_t>s.target
        memo.proofs[0].slack = memo.proofs[1].slack = -AMPLE
    cdef Proof* proof = &memo.proofs[answer >= 0]
    proof.points[0], proof.points[1] = s.points[0], s.points[1]
    proof.slack = min(answer if answer >= 0 else ~answer, AMPLE)
    memo.lead = lead
    return answer


cdef inline bint tops(Search* s, int card, int best) noexcept nogil:
    return card > best if card >> 3 == best >> 3 else s.trumps >> card & 1


cdef inline void add_card(Search* s, Trick* trick, int seat, int card) noexcept nogil:
    if trick.played == 0:
        trick.led = card
    if trick.played == 0 or tops(s, card, trick.best):
        trick.best, trick.winner = card, seat
    trick.played += 1
    trick.points += s.worth[card]
    trick.cards |= bit(card)


cdef inline int try_card(Search* s, int seat, int card, Trick* before, uint32_t alive,
                         int pot) noexcept nogil:
    cdef Trick trick = before[0]
    cdef int answer, i, hint
    cdef Feat* feat
    add_card(s, &trick, seat, card)
    s.hands[seat] ^= bit(card)
    if trick.played < s.players:
        i = next_seat(seat, s.players)
        hint = s.replies[i][card]
        answer = choose_card(s, i, &trick, alive, pot, &hint)
        s.replies[i][card] = hint
    else:
        if s.klopitzky:
            alive += 1 << 4 * trick.winner
        elif not s.hands[0]:
            trick.points += LAST_TRICK
        for i in range(s.feat_count):
            feat = &s.feats[i]
            if trick.cards & feat.cards and (
                trick.winner == feat.seat if feat.kind == WIN_NONE
                else trick.winner != feat.seat or (feat.kind == WIN_LAST and s.hands[0] != 0)
            ):
                alive &= ~bit(i)
        s.points[trick.winner] += trick.points
        answer = open_trick(s, trick.winner, alive, pot - trick.points)
        s.points[trick.winner] -= trick.points
    s.hands[seat] ^= bit(card)
    return answer


cdef inline Cards answers(Search* s, int seat, int led) noexcept nogil:
    cdef Cards hand = s.hands[seat]
    if hand & suit_cards(led >> 3):
        return hand & suit_cards(led >> 3)
    return hand & s.trumps if hand & s.trumps else hand


cdef inline bint can_top(Search* s, Cards cards, int best) noexcept nogil:
    return tops(s, highest(cards), best)


cdef inline int promise(Search* s, int seat, int card, Trick* trick) noexcept nogil:
    """How early to try a card: by who would take the trick if all who can overtake do."""
    cdef int led = trick.led if trick.played else card
    cdef int best = trick.best, winner = trick.winner, other = seat, choices = 0, _i
    cdef Cards cards
    if trick.played == 0 or tops(s, card, best):
        best, winner = card, seat
    for _i in range(s.players - 1 - trick.played):
        other = next_seat(other, s.players)
        cards = answers(s, other, led)
        if (other == 0) != (seat == 0):
            choices += size(cards)
        if (other == 0) != (winner == 0) and can_top(s, cards, best):
            best, winner = highest(cards), other
    if s.ducking:
        return (card & 7) - 4 * choices + (40 if winner != seat else 0)
    if (winner == 0) != (seat == 0):
        return -2 * s.worth[card] - (card & 7) - 6 * choices
    if trick.played == 0:
        return 40 + s.worth[card] + (card & 7) - 6 * choices
    if s.trumps >> card & 1 and card & 7 >= 6:
        return 60 - (card & 7)
    return 60 + 2 * s.worth[card] - (card & 7)


cdef int choose_card(Search* s, int seat, Trick* trick, uint32_t alive, int pot,
                     int* hint) noexcept nogil:
    cdef Cards legal = answers(s, seat, trick.led) if trick.played else s.hands[seat]
    if legal & ~s.kept[seat]:
        legal &= ~s.kept[seat]
    if not legal & (legal - 1):
        hint[0] = lowest(legal)
        return try_card(s, seat, hint[0], trick, alive, pot)

    cdef bint wants = s.friends[seat]
    cdef int cards[12]
    cdef int scores[12]
    cdef int refuted[32]  # slack by which a card is already known to fail
    cdef int count = 0, i, j, card, score, answer, other, slack, least = AMPLE
    cdef Cards rest = legal, named = s.kept[seat], run
    while rest:
        card = lowest(rest)
        rest &= rest - 1
        score = promise(s, seat, card, trick)
        if card == hint[0]:
            score += 1000 if trick.played == 0 else REPLY_BONUS
        if trick.played == 0:
            score += s.history[seat][card] >> HISTORY_SHIFT
        refuted[card] = -1
        j = count
        while j and scores[j - 1] < score:
            scores[j], cards[j] = scores[j - 1], cards[j - 1]
            j -= 1
        scores[j], cards[j] = score, card
        count += 1
    for i in range(s.feat_count):
        if alive >> i & 1 and s.feats[i].cards != <Cards>0xFFFFFFFFU:
            named |= s.feats[i].cards
    # Cards that separate neighbours: those of others, those on the table, those that a bet names.
    cdef Cards walls = (s.hands[0] | s.hands[1] | s.hands[2] | trick.cards) & ~(legal & ~named)

    for i in range(count):
        card = cards[i]
        if refuted[card] >= 0:
            least = min(least, refuted[card])
            continue
        answer = try_card(s, seat, card, trick, alive, pot)
        slack = answer if answer >= 0 else ~answer
        if (answer >= 0) == wants:
            hint[0] = card
            if trick.played == 0:
                s.history[seat][card] += (HISTORY_TOP - s.history[seat][card]) >> HISTORY_RATE
                for j in range(i):
                    s.history[seat][cards[j]] -= s.history[seat][cards[j]] >> HISTORY_RATE
            return answer
        least = min(least, slack)
        if walls >> card & 1:
            continue
        run = legal & suit_cards(card >> 3)
        rest = walls & (bit(card) - 1)
        if rest:
            run &= ~((bit(highest(rest)) << 1) - 1)
        rest = walls & ~(bit(card) - 1)
        if rest:
            run &= bit(lowest(rest)) - 1
        while run:
            other = lowest(run)
            run &= run - 1
            score = s.worth[other] - s.worth[card]
            refuted[other] = max(refuted[other], slack - 2 * max(score, -score))
    hint[0] = cards[0]
    return ~least if wants else least
