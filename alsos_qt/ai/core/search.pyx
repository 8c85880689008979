# cython: language_level=3, cdivision=True
# The open-hand search. It answers one question: can the declarer reach a target sum of stakes?
#
# An answer carries its slack: by how much every condition on points may move against it while
# it still holds. A point that changes hands costs two. Success is `slack`, failure is `~slack`.
# With the slack, one stored answer serves positions reached with other points, and a failed
# card also refutes its neighbour that is worth a few points more.

from libc.stdint cimport uint32_t, uint64_t

from .bounds cimport foregone, next_seat
from .cards cimport CARDS, LAST_TRICK, Cards, bit, highest, lowest, size, suit_cards
from .search_state cimport AMPLE, UNDECIDED, Feat, Memo, Proof, Search, Trick
from .table cimport MOST_TRICKS, NOBODY, NO_TRICK, WIN_TRICK, bet_bit, points_to_beat


cdef bint asked_to_stop(Search* s) noexcept with gil:
    return (<object>s.poll)()


cdef inline int slack_left(Search* s, Proof* proof, int sign) noexcept nogil:
    """A proof's slack at the present points; `sign` is 1 for a success, -1 for a failure."""
    cdef int lost = sign * (proof.points[0] - s.points[0])
    if s.players == 2:
        return proof.slack - 2 * lost
    cdef int first = sign * (s.points[1] - proof.points[1])
    cdef int second = lost - first
    cdef int worst = lost + points_to_beat(s.pooled, first, second)
    if s.has_quota[0]:
        worst = max(worst, 2 * lost)
    if s.has_quota[1]:
        worst = max(worst, 2 * first)
    if s.has_quota[2]:
        worst = max(worst, 2 * second)
    return proof.slack - worst


cdef int open_trick(Search* s, int leader, uint64_t alive, int pot) noexcept nogil:
    cdef Cards left = s.hands[0] | s.hands[1] | s.hands[2]
    cdef int answer = foregone(s, leader, left, alive, pot), lead = -1
    if answer != UNDECIDED:
        return answer
    s.nodes += 1
    if s.nodes > s.node_limit or (not s.nodes & POLL_NODES and s.poll and asked_to_stop(s)):
        s.stopped = True
    if s.stopped:
        return 0
    cdef uint64_t key = left | <uint64_t>leader << CARDS | alive << 64 - FEATS_IN_KEY
    cdef uint64_t question = <uint32_t>s.target | alive >> FEATS_IN_KEY << 32
    cdef uint64_t mixed = (key + <uint64_t>s.target * 0x51ED270B1ULL) * 0x9E3779B97F4A7C15ULL
    # Of each pair, the first keeps the position with most cards and the second the latest.
    cdef Memo* memo = &s.memory[2 * (mixed >> (65 - MEMORY_BITS))]
    if memo.stamp == s.stamp and (memo.key != key or memo.question != question) and (
        memo[1].key == key or size(<Cards>memo.key) > size(left)
    ):
        memo += 1
    if memo.key == key and memo.stamp == s.stamp and memo.question == question:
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
    if memo.key != key or memo.stamp != s.stamp or memo.question != question:
        memo.key, memo.stamp, memo.question = key, s.stamp, question
        memo.proofs[0].slack = memo.proofs[1].slack = -AMPLE
    cdef Proof* proof = &memo.proofs[answer >= 0]
    proof.points[0], proof.points[1] = s.points[0], s.points[1]
    proof.slack = min(answer if answer >= 0 else ~answer, AMPLE)
    memo.lead = lead
    return answer


cdef inline bint loses(Search* s, Feat* feat, Trick* trick) noexcept nogil:
    """Whether this finished trick loses the feat."""
    if not trick.cards & feat.cards:
        return feat.tricks_after != 0 and size(s.hands[0]) == feat.tricks_after
    if feat.goal == NO_TRICK:
        return trick.winner == feat.seat
    if trick.winner != feat.seat:
        return True
    return feat.goal == WIN_TRICK and size(s.hands[0]) != feat.tricks_after


cdef inline int try_card(Search* s, int seat, int card, Trick* before, uint64_t alive,
                         int pot) noexcept nogil:
    cdef Trick trick = before[0]
    cdef int answer, i, hint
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
            if loses(s, &s.feats[i], &trick):
                alive &= ~bet_bit(i)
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


cdef inline Cards playable(Search* s, int seat, Trick* trick) noexcept nogil:
    cdef Cards cards = s.hands[seat], higher
    if trick.played:
        cards = answers(s, seat, trick.led)
        if s.overtaking:
            higher = cards & suit_cards(trick.best >> 3) & ~(bit(trick.best) - 1)
            if higher:
                return higher
    return cards & ~s.kept[seat] if cards & ~s.kept[seat] else cards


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
    if trick.played == 0:  # a lead that leaves few answers is quickest to prove
        if (winner == 0) != (seat == 0):
            return -s.worth[card] // 2 - (card & 7) - 6 * choices
        return s.worth[card] + (card & 7) - 10 * choices
    if (winner == 0) != (seat == 0):
        return -2 * s.worth[card] - (card & 7) - 6 * choices
    if s.trumps >> card & 1 and card & 7 >= 6:
        return 60 - (card & 7)
    return 60 + 2 * s.worth[card] - (card & 7)


cdef int choose_card(Search* s, int seat, Trick* trick, uint64_t alive, int pot,
                     int* hint) noexcept nogil:
    cdef Cards legal = playable(s, seat, trick)
    if not legal & (legal - 1):
        hint[0] = lowest(legal)
        return try_card(s, seat, hint[0], trick, alive, pot)

    cdef bint wants = s.friends[seat]
    cdef int cards[MOST_TRICKS]
    cdef int scores[MOST_TRICKS]
    cdef int refuted[CARDS]  # slack by which a card is already known to fail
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


cdef int search_on(Search* s, int seat, int card, Trick* trick, uint64_t alive,
                   int pot) noexcept nogil:
    """The answer after the seat plays this card, or its best one for NOBODY."""
    cdef int hint = -1
    if card != NOBODY:
        return try_card(s, seat, card, trick, alive, pot)
    if trick.played == 0:
        return open_trick(s, seat, alive, pot)
    return choose_card(s, seat, trick, alive, pot, &hint)
