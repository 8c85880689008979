# cython: language_level=3, cdivision=True, auto_pickle=False
# From a table with open hands to exact values, by a few searches with different targets.

from libc.stdint cimport int64_t, uint64_t
from libc.stdlib cimport calloc, free
from libc.string cimport memcpy, memset

from .bets cimport bets_made, decisive_trick, klopitzky_units, won_its_trick
from .cards cimport CARDS, LAST_TRICK, WHOLE_SUIT, Cards, bit, highest
from .moves cimport go_on, say, skip_talk
from .position cimport Position
from .search cimport MEMORY_BITS, add_card, search_on
from .search_state cimport Feat, Memo, Quota, Search, Trick
from .table cimport (
    ALL_TRICKS, BETLI, BID, CAPTURE, GAME, KLOPITZKY, KLOPITZKY_STAKE, NOBODY, NO_TRICK, OVER,
    REACH_POINTS, SEATS, WIN_GAME, WIN_TRICK, Bets, Figure, Table, after, bet_bit, by_strength,
    by_trump, goal_of, hand_size, in_trumps, meld_points, owner, place, ranked, row_of, share,
    take_bet, total_worth, trump_of, verb_of, worth,
)
from .tricks cimport must_overtake, playable

cdef enum:
    MOST_SUMS = 256
    MOST_DEALS = 16

cdef enum:  # who plays for the declarer's result, as a bit for each seat
    CONTEST = 1
    NOBODY_DOES = 0
    ALL_DO = (1 << SEATS) - 1

cdef struct Root:
    int seat  # to act, counted from the declarer
    Trick trick
    uint64_t alive
    int pot
    int sum_count  # 0 if there are too many to list
    int64_t sums[MOST_SUMS]  # every result that the bets can add up to, ascending
    int64_t least, most


cdef void add_stake(Root* root, int64_t stake) noexcept nogil:
    """Merge the sums that win this stake with those that lose it."""
    cdef int64_t old[MOST_SUMS]
    cdef int count = root.sum_count, low = 0, high = 0
    cdef int64_t value
    stake = max(stake, -stake)
    root.least -= stake
    root.most += stake
    memcpy(old, root.sums, count * sizeof(int64_t))
    root.sum_count = 0
    while high < count <= MOST_SUMS // 2:
        value = old[high] + stake
        if low < count and old[low] - stake <= value:
            value = old[low] - stake
            low += 1
        high += old[high] + stake == value
        root.sums[root.sum_count] = value
        root.sum_count += 1


cdef Cards still_to_win(Table* t, int seat) noexcept nogil:
    """The seat's hand and its card in the present trick."""
    cdef Cards won = t.tricks.won[0] | t.tricks.won[1] | t.tricks.won[2]
    return t.hidden.hands[seat] | t.tricks.played[seat] & ~won


cdef bint already_lost(Table* t, int bet, int goal) noexcept nogil:
    cdef int seat = owner(t, bet), other
    if goal == NO_TRICK:
        return t.tricks.taken[seat] > 0
    if goal == ALL_TRICKS:
        return t.tricks.taken[seat] < t.tricks.done
    cdef Figure* row = row_of(t, bet)
    cdef Cards cards = row.cards[by_trump(t)]
    if goal == WIN_TRICK:
        return t.tricks.done > decisive_trick(t, row) or not cards & still_to_win(t, seat)
    for other in range(t.rules.players):
        cards &= ~still_to_win(t, other)
    return cards & ~t.tricks.won[seat] != 0


cdef void add_feat(Search* s, Root* root, Table* t, int bet, int goal,
                   int64_t stake) noexcept nogil:
    cdef Feat* feat = &s.feats[s.feat_count]
    feat.goal = CAPTURE if goal == ALL_TRICKS else goal
    feat.seat, feat.stake = place(t, t.talk.declarer, owner(t, bet)), stake
    feat.tricks_after = row_of(t, bet).from_end - 1 if goal == WIN_TRICK else 0
    feat.cards = ~(<Cards>0)
    if goal == CAPTURE or goal == WIN_TRICK:
        feat.cards = by_strength(t, row_of(t, bet).cards[by_trump(t)])
    root.alive |= bet_bit(s.feat_count)
    s.feat_count += 1
    add_stake(root, stake)


cdef void add_quota(Search* s, Root* root, Table* t, int bet, int64_t stake) noexcept nogil:
    cdef Figure* row = row_of(t, bet)
    cdef int seat = place(t, t.talk.declarer, owner(t, bet))
    cdef int need = row.points[by_trump(t)] - (s.melds[seat] if row.with_melds else 0)
    s.quotas[s.quota_count] = Quota(seat, need, stake)
    s.has_quota[seat] = True
    s.quota_count += 1
    add_stake(root, stake)


cdef void set_bets(Search* s, Root* root, Table* t) noexcept nogil:
    cdef Bets bets = t.talk.bets
    cdef int bet, goal, i
    cdef int64_t stake
    while bets:
        bet = take_bet(&bets)
        goal = goal_of(t, bet)
        stake = t.talk.stakes[bet] if owner(t, bet) == t.talk.declarer else -t.talk.stakes[bet]
        if goal == WIN_GAME:
            s.game += t.talk.stakes[bet]
        elif goal == REACH_POINTS:
            add_quota(s, root, t, bet, stake)
        elif goal == WIN_TRICK and won_its_trick(t, owner(t, bet), row_of(t, bet)):
            s.settled += stake
        elif already_lost(t, bet, goal):
            s.settled -= stake
        else:
            add_feat(s, root, t, bet, goal, stake)
    add_stake(root, s.game)
    root.least += s.settled
    root.most += s.settled
    for i in range(root.sum_count):
        root.sums[i] += s.settled


cdef void set_klopitzky(Search* s, Root* root, int tricks) noexcept nogil:
    cdef int done, own, second, third, side, best, value, winner
    for done in range(tricks, -1, -1):
        for own in range(done + 1):
            for second in range(0 if s.players == 3 else done - own, done - own + 1):
                third = done - own - second
                for side in range(2):
                    best = klopitzky_units(s.players, own, second, third)
                    for winner in range(s.players if done < tricks else 0):
                        value = s.outlook[side][own + (winner == 0)][second + (winner == 1)][
                            third + (winner == 2)
                        ]
                        if winner == 0 or (value > best if side else value < best):
                            best = value
                    s.outlook[side][own][second][third] = best
    s.klopitzky = True
    root.least, root.most, root.sum_count = -2, 2, 0


cdef void set_up(Search* s, Root* root, Table* t, int first, int friends) noexcept nogil:
    """`first` becomes seat 0: the declarer, or in klopitzky the seat whose result counts."""
    cdef int i, seat, card
    s.stamp += 1
    if s.stamp == 0:
        memset(s.memory, 0, sizeof(Memo) << MEMORY_BITS)
        s.stamp = 1
    s.players, s.trumps = t.rules.players, in_trumps(t, WHOLE_SUIT)
    s.trump_shift = 8 * max(trump_of(t), 0)
    s.game = s.settled = s.feat_count = s.quota_count = s.klopitzky = 0
    s.ducking = t.talk.contract >= BETLI
    s.pooled, s.overtaking = t.rules.defenders_pool, must_overtake(t)
    memset(s.history, 0, sizeof(s.history))
    memset(s.replies, -1, sizeof(s.replies))
    memset(&root.trick, 0, sizeof(Trick))
    root.seat, root.alive, root.pot = place(t, first, t.talk.to_act), 0, LAST_TRICK
    root.sum_count = 1
    root.sums[0] = root.least = root.most = 0
    for card in range(CARDS):
        s.worth[ranked(t, card)] = worth(t, card) if t.talk.contract < BETLI else 0
    for i in range(SEATS):
        s.hands[i] = s.kept[i] = s.points[i] = s.melds[i] = s.has_quota[i] = 0
        s.friends[i] = friends >> i & 1
    for i in range(s.players):
        seat = after(t, first, i)
        s.hands[i] = by_strength(t, t.hidden.hands[seat])
        s.kept[i] = by_strength(t, t.talk.kept[seat])
        s.points[i] = t.tricks.points[seat]
        s.melds[i] = meld_points(t, seat, t.hidden.hands[seat])
        root.pot += total_worth(t, t.hidden.hands[seat])
        if t.talk.contract == KLOPITZKY:
            root.alive |= t.tricks.taken[seat] << 4 * i
    for i in range(t.tricks.count):
        seat = place(t, first, after(t, t.tricks.leader, i))
        add_card(s, &root.trick, seat, ranked(t, t.tricks.cards[i]))
    root.pot += root.trick.points
    if t.talk.contract == KLOPITZKY:
        set_klopitzky(s, root, hand_size(t))
    else:
        set_bets(s, root, t)


cdef bint reaches(Search* s, Root* root, int card, int64_t target) noexcept nogil:
    """After this card, or after the best one for NOBODY."""
    s.target = target
    return search_on(s, root.seat, card, &root.trick, root.alive, root.pot) >= 0


cdef int64_t exact_value(Search* s, Root* root, int card, int64_t guess) noexcept nogil:
    """Tests the guess and its neighbour, which mostly settles it, and then halves the range."""
    cdef int64_t low = 0, high = root.most - root.least, middle = guess - root.least
    cdef int tests = 0
    if root.sum_count:
        high, middle = root.sum_count - 1, 0
        while middle < high and root.sums[middle] < guess:
            middle += 1
    while low < high and not s.stopped:
        middle = min(max(middle, low + 1), high) if tests < 3 else (low + high + 1) // 2
        if reaches(s, root, card, root.sums[middle] if root.sum_count else root.least + middle):
            low = middle
        else:
            high = middle - 1
        tests += 1
    return root.sums[low] if root.sum_count else root.least + low


cdef inline int solved_for(Table* t, int seat) noexcept nogil:
    return seat if t.talk.contract == KLOPITZKY else t.talk.declarer


cdef inline int payoff_unit(Table* t, int seat) noexcept nogil:
    return t.rules.stakes[KLOPITZKY_STAKE] if t.talk.contract == KLOPITZKY else share(t, seat, GAME)


cdef void solve_cards(Search* s, Table* t, Cards cards, int64_t* values) noexcept nogil:
    """The payoff of the seat to act after each of these cards, by card."""
    cdef Root root
    cdef int seat = t.talk.to_act, card
    cdef int64_t guess
    set_up(s, &root, t, solved_for(t, seat), CONTEST)
    guess = root.most
    while cards:
        card = highest(cards)
        cards ^= bit(card)
        guess = exact_value(s, &root, ranked(t, card), guess)
        values[card] = guess * payoff_unit(t, seat)


cdef int64_t solve_table(Search* s, Table* t, int seat, int friends) noexcept nogil:
    cdef Root root
    set_up(s, &root, t, solved_for(t, seat), friends)
    return exact_value(s, &root, NOBODY, root.most) * payoff_unit(t, seat)


cdef bint can_make(Search* s, Table* t, int bet) noexcept nogil:
    """Whether this bet is made if both sides play for it alone."""
    cdef Root root
    cdef Table alone = t[0]
    if t.talk.phase == OVER:
        return bets_made(t) >> bet & 1
    alone.talk.bets, alone.talk.stakes[bet] = bet_bit(bet), 1
    set_up(s, &root, &alone, t.talk.declarer, CONTEST)
    return reaches(s, &root, NOBODY, 1) == (owner(t, bet) == t.talk.declarer)


cdef class Solver:
    cdef Search search
    cdef object should_stop

    def __init__(self, should_stop=None, int64_t node_limit=1LL << 62):
        self.search.memory = <Memo*>calloc(1 << MEMORY_BITS, sizeof(Memo))
        if not self.search.memory:
            raise MemoryError
        self.should_stop, self.search.node_limit = should_stop, node_limit
        self.search.poll = <void*>should_stop if should_stop is not None else NULL

    def __dealloc__(self):
        free(self.search.memory)

    @property
    def nodes(self):
        return self.search.nodes

    @property
    def stopped(self):
        return self.search.stopped

    def allow(self, int64_t nodes):
        self.search.node_limit, self.search.stopped = self.search.nodes + nodes, False

    def card_values(self, Position position, Cards cards, bint all_declare):
        cdef Table t = position.table
        cdef int64_t values[CARDS]
        with nogil:
            skip_talk(&t, all_declare)
            cards &= playable(&t, t.talk.to_act)
            solve_cards(&self.search, &t, cards, values)
        return {card: values[card] for card in range(CARDS) if cards >> card & 1}

    def cards_in_deals(self, positions, Cards cards):
        cdef Table tables[MOST_DEALS]
        cdef int64_t values[MOST_DEALS][CARDS]
        cdef int count = len(positions), done = 0, i
        if count > MOST_DEALS:
            raise ValueError("too many deals")
        for i in range(count):
            tables[i] = (<Position?>positions[i]).table
        with nogil:
            while done < count:
                skip_talk(&tables[done], True)
                solve_cards(&self.search, &tables[done], cards, values[done])
                if self.search.stopped:
                    break
                done += 1
        return [[values[i][c] if cards >> c & 1 else 0 for c in range(CARDS)] for i in range(done)]

    def value_range(self, Position position, int seat):
        cdef Table t = position.table
        cdef int64_t one, other
        with nogil:
            skip_talk(&t, False)
            one = solve_table(&self.search, &t, seat, NOBODY_DOES)
            other = solve_table(&self.search, &t, seat, ALL_DO)
        return min(one, other), max(one, other)

    def can_make(self, Position position, int move, int bet):
        cdef Table t = position.table
        cdef bint made
        with nogil:
            if move != NOBODY:
                say(&t, move)
                if verb_of(move) == BID:
                    t.talk.passed = (1 << SEATS) - 1
                go_on(&t, move)
            skip_talk(&t, True)
            made = can_make(&self.search, &t, bet)
        return made
