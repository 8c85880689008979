# From a table with open hands to exact values, by a few searches with different targets.

cdef enum:
    MOST_SUMS = 256

cdef enum:  # who plays for the declarer's result
    CONTEST = 1
    NOBODY_DOES = 0
    ALL_DO = 7

cdef struct Root:
    int seat  # to act, counted from the declarer
    Trick trick
    uint32_t alive
    int pot
    int sum_count  # 0 if there are too many to list
    int64_t sums[MOST_SUMS]  # every result that the bets can add up to, ascending
    int64_t least, most


cdef Cards by_strength(Table* t, Cards cards) noexcept nogil:
    cdef Cards moved = 0
    cdef int suit
    for suit in range(4):
        moved |= <Cards>BY_STRENGTH[order_of(t, suit)][in_suit(cards, suit)] << 8 * suit
    return moved


cdef inline int ranked(Table* t, int card) noexcept nogil:
    return (card & 24) + strength(t, card)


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


cdef bint already_lost(Table* t, int bet, Cards in_play) noexcept nogil:
    cdef int seat = owner(t, bet), figure = figure_of(bet)
    if bet == GAME:  # betli
        return t.tricks.taken[seat] > 0
    if figure == VOLAT:
        return t.tricks.taken[seat] < t.tricks.done
    if figure != ULTIMO:
        in_play |= t.tricks.won[seat]
    return named_cards(t, figure) & ~in_play != 0


cdef void set_bets(Search* s, Root* root, Table* t) noexcept nogil:
    cdef int bet, figure, seat, first = t.talk.declarer, kind, target, i
    cdef Cards cards, in_play = t.hidden.hands[0] | t.hidden.hands[1] | t.hidden.hands[2]
    cdef int64_t stake
    for i in range(t.tricks.count):
        in_play |= bit(t.tricks.cards[i])
    for bet in range(BETS):
        if not t.talk.stakes[bet]:
            continue
        figure, seat = figure_of(bet), owner(t, bet)
        stake = t.talk.stakes[bet] if seat == first else -t.talk.stakes[bet]
        if t.talk.contract != BETLI and (bet == GAME or figure == KASSZA):
            s.game += t.talk.stakes[bet]
        elif bet != GAME and need(t, figure):
            target = need(t, figure) - (s.melds[place(t, first, seat)] if figure == KETSZAZAS else 0)
            s.quotas[s.quota_count] = Quota(place(t, first, seat), target, stake)
            s.has_quota[place(t, first, seat)] = True
            s.quota_count += 1
            add_stake(root, stake)
        elif already_lost(t, bet, in_play):
            s.settled -= stake
        else:
            kind = WIN_NONE if bet == GAME else WIN_LAST if figure == ULTIMO else CAPTURE
            cards = named_cards(t, figure) if bet != GAME else 0
            cards = by_strength(t, cards) if cards else ~cards
            s.feats[s.feat_count] = Feat(kind, place(t, first, seat), cards, stake)
            root.alive |= bit(s.feat_count)
            s.feat_count += 1
            add_stake(root, stake)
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
    s.players, s.trumps = t.rules.players, in_trumps(t, 255)
    s.trump_shift = 8 * max(trump_of(t), 0)
    s.game = s.settled = s.feat_count = s.quota_count = s.klopitzky = 0
    s.ducking = t.talk.contract >= BETLI
    memset(s.history, 0, sizeof(s.history))
    memset(s.replies, -1, sizeof(s.replies))
    memset(&root.trick, 0, sizeof(Trick))
    root.seat, root.alive, root.pot = place(t, first, t.talk.to_act), 0, LAST_TRICK
    root.sum_count = 1
    root.sums[0] = root.least = root.most = 0
    for card in range(32):
        s.worth[ranked(t, card)] = worth(t, card) if t.talk.contract < BETLI else 0
    for i in range(3):
        s.hands[i] = s.kept[i] = s.points[i] = s.melds[i] = s.has_quota[i] = 0
        s.friends[i] = friends >> i & 1
    for i in range(s.players):
        seat = after(t, first, i)
        s.hands[i] = by_strength(t, t.hidden.hands[seat])
        s.kept[i] = kept_seven(t, seat)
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
    cdef int hint = -1
    s.target = target
    if card != NOBODY:
        return try_card(s, root.seat, card, &root.trick, root.alive, root.pot) >= 0
    if root.trick.played == 0:
        return open_trick(s, root.seat, root.alive, root.pot) >= 0
    return choose_card(s, root.seat, &root.trick, root.alive, root.pot, &hint) >= 0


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
    cdef int seat
    memset(alone.talk.stakes, 0, sizeof(alone.talk.stakes))
    alone.talk.stakes[bet] = 1
    set_up(s, &root, &alone, t.talk.declarer, CONTEST)
    for seat in range(s.players):
        s.kept[seat] |= kept_seven(t, after(t, t.talk.declarer, seat))
    return reaches(s, &root, NOBODY, 1) == (owner(t, bet) == t.talk.declarer)
