# cython: language_level=3, cdivision=True
# Dealing the unseen cards. Each has a weight for each place (the next seat, the one after, out
# of play), zero only where a hard fact forbids it. A table of partial sums then draws whole
# deals with exactly the right hand sizes, so odd play can never leave nothing to draw.

from libc.math cimport exp
from libc.stdint cimport uint64_t
from libc.string cimport memcpy, memset

from .cards cimport (
    ACE, CARDS, EACH_SUIT, PLAIN_ORDER, RANKS, STRENGTH, SUITS, TRUMP_ORDER, WHOLE_SUIT, Cards, bit,
    lowest, size,
)
from .melds cimport (
    MOST_MELDS, Meld, claim_of, declaration, find_melds, kind_of, outranks, run_length,
)
from .model cimport AWAY, BELIEFS, BELIEF_NET
from .network cimport Inputs, Layers, Net, forward, is_untrained, output
from .randomness cimport below, draw, take_some, uniform
from .table cimport (
    BELA_MELD, NOBODY, SZANZADU, VANNAK, WITH_VANNAK, Bets, Table, after, bela_cards, by_trump,
    hand_size, in_trumps, owner, row_of, take_bet, trump_of, unseen_by,
)
from .talk_inputs cimport talk_inputs
from .tricks cimport take_back_cards

cdef enum:
    TRIES = 60

cdef double DOUBT = 0.04  # the share of a belief that is left to plain chance
cdef double HIDES_A_MELD = 0.05
cdef double HOLDS_WHAT_IT_NAMES = 10  # the odds for an untrained figure's announcer


cdef void read_beliefs(Net* net, Layers* layers, Table* t, int slot, double* odds) noexcept nogil:
    cdef int where
    cdef double total = 0
    for where in range(PLACES):
        odds[where] = exp(min(max(output(net, layers, BELIEFS.places[slot][where]), -30), 30))
        if where == 1 and t.rules.players == 2:
            odds[where] = 0
        total += odds[where]
    for where in range(PLACES):
        odds[where] /= total


cdef void hear_talk(Net* net, Table* t, int seat, Inputs* x, Layers* layers,
                    int* suits) noexcept nogil:
    """Shows a network what was said, with all cards back in their hands."""
    cdef Table before = t[0]
    take_back_cards(&before)
    talk_inputs(x, net, &before, seat, False, suits)
    forward(net, x, NULL, layers)


cdef Cards named_untrained(Net* net, Table* t, int seat) noexcept nogil:
    """The cards that the seat's figures name, as far as the network knows nothing of them."""
    cdef Bets bets = t.talk.bets
    cdef Cards named = 0
    cdef int bet
    while bets:
        bet = take_bet(&bets)
        if is_untrained(net, bet) and owner(t, bet) == seat:
            named |= row_of(t, bet).cards[by_trump(t)]
    return named


cdef void weigh_places(Dealer* d, Net* nets, Table* t, int seat, int* sizes) noexcept nogil:
    """Without `nets`, all deals that obey the hard facts are equally likely."""
    cdef Cards unseen = unseen_by(t, seat)
    cdef Inputs x
    cdef Layers layers
    cdef int suits[SUITS]
    cdef int card, where, other, total = size(unseen)
    cdef double* odds
    d.seat, d.count = seat, 0
    d.sizes[0] = sizes[after(t, seat, 1)]
    d.sizes[1] = sizes[after(t, seat, 2)] if t.rules.players == 3 else 0
    if nets:
        hear_talk(&nets[BELIEF_NET], t, seat, &x, &layers, suits)
    while unseen:
        card = d.cards[d.count] = lowest(unseen)
        unseen &= unseen - 1
        odds = d.weights[d.count]
        d.count += 1
        odds[0] = odds[1] = odds[AWAY] = 1
        if nets:
            read_beliefs(&nets[BELIEF_NET], &layers, t, slot_of(card, suits), odds)
            odds[0] += DOUBT * d.sizes[0] / total
            odds[1] += DOUBT * d.sizes[1] / total
            odds[AWAY] += DOUBT * (total - d.sizes[0] - d.sizes[1]) / total
        if t.talk.stock_size == 0 and card >> 3 == t.talk.contract:
            odds[AWAY] = 0
        for where in range(t.rules.players - 1):
            other = after(t, seat, where + 1)
            if nets and named_untrained(&nets[BELIEF_NET], t, other) >> card & 1:
                odds[where] *= HOLDS_WHAT_IT_NAMES
            if t.talk.lacks[other] >> card & 1:
                odds[where] = 0
            if t.talk.known[other] >> card & 1:
                odds[1 - where] = 0
                if not t.talk.maybe_discarded >> card & 1:
                    odds[AWAY] = 0


cdef bint count_ways(Dealer* d) noexcept nogil:
    cdef int i, first, second
    cdef double ways
    memset(d.ways[d.count], 0, sizeof(d.ways[0]))
    d.ways[d.count][0][0] = 1
    for i in range(d.count - 1, -1, -1):
        for first in range(d.sizes[0] + 1):
            for second in range(d.sizes[1] + 1):
                ways = d.weights[i][AWAY] * d.ways[i + 1][first][second]
                if first:
                    ways += d.weights[i][0] * d.ways[i + 1][first - 1][second]
                if second:
                    ways += d.weights[i][1] * d.ways[i + 1][first][second - 1]
                d.ways[i][first][second] = ways
    return d.ways[0][d.sizes[0]][d.sizes[1]] > 0


cdef bint prepare(Dealer* d, Net* nets, Table* t, int seat, int* sizes) noexcept nogil:
    """False if no deal fits the seat's view. `sizes` are those of the hands."""
    weigh_places(d, nets, t, seat, sizes)
    return count_ways(d)


cdef bint deal_unseen(Dealer* d, Table* t, uint64_t* seed) noexcept nogil:
    """False if what is left out of play cannot hold the discards."""
    cdef Cards piles[PLACES]
    cdef Cards plain, sure = 0
    cdef int i, first = d.sizes[0], second = d.sizes[1], seat
    cdef double pick, to_first, to_second, away
    piles[0] = piles[1] = piles[AWAY] = 0
    for i in range(d.count):
        to_first = d.weights[i][0] * d.ways[i + 1][first - 1][second] if first else 0
        to_second = d.weights[i][1] * d.ways[i + 1][first][second - 1] if second else 0
        away = d.weights[i][AWAY] * d.ways[i + 1][first][second]
        pick = uniform(seed) * (to_first + to_second + away)
        seat = 0 if pick < to_first else 1 if pick < to_first + to_second else AWAY
        piles[seat] |= bit(d.cards[i])
        first -= seat == 0
        second -= seat == 1
    for i in range(t.rules.players - 1):
        t.hidden.hands[after(t, d.seat, i + 1)] = piles[i]
    cdef bint sound = True
    if t.talk.swapper != d.seat:
        sure = piles[AWAY] & t.talk.maybe_discarded
        plain = piles[AWAY] & ~sure & ~in_trumps(t, WHOLE_SUIT)
        t.hidden.discards = sure | take_some(seed, &plain, t.talk.discarded - size(sure))
        piles[AWAY] &= ~t.hidden.discards
        sound = size(t.hidden.discards) == t.talk.discarded
    for seat in range(0 if t.talk.picked_up else t.rules.players):
        t.hidden.packets[seat] = take_some(seed, &piles[AWAY], hand_size(t) // 3)
    t.hidden.stock, t.luck = piles[AWAY], draw(seed)
    return sound


cdef inline bint within_claim(Table* t, Meld* meld, int claim) noexcept nogil:
    if not t.rules.melds_in_first_trick:
        return not outranks(t, meld.strength, claim)
    if kind_of(meld.strength) == VANNAK:
        return claim >= WITH_VANNAK
    return run_length(meld) <= claim % WITH_VANNAK


cdef double fit_of_melds(Table* t, int viewer) noexcept nogil:
    """0 if a hand lacks what was claimed, little if it hides a better meld. Fills `declared`."""
    cdef Meld found[MOST_MELDS]
    cdef Cards hand
    cdef int seat, i, chosen, claim
    cdef double fit = 1
    for seat in range(t.rules.players):
        if seat == viewer or t.talk.to_beat[seat] == NOBODY or t.talk.contract > SZANZADU:
            continue
        hand, claim, chosen = t.hidden.hands[seat] | t.tricks.played[seat], t.talk.claims[seat], 0
        for i in range(find_melds(t, hand, found)):
            if kind_of(found[i].strength) == BELA_MELD:  # there are good reasons to hide it
                chosen |= claim != 0 and not t.rules.bela_always_counts
            elif within_claim(t, &found[i], claim):
                chosen |= 1 << i
            elif outranks(t, found[i].strength, t.talk.to_beat[seat]):
                fit = HIDES_A_MELD
        t.hidden.declared[seat] = declaration(t, hand, chosen)
        if claim_of(t, &t.hidden.declared[seat]) != claim:
            return 0
    return fit


cdef Cards some_meld(Table* t, int kind, int top, int trumps, uint64_t* seed) noexcept nogil:
    """Random cards for a meld of this kind; `top` and `trumps` may be NOBODY for any."""
    cdef int length = kind + 1 if kind < VANNAK else kind, rank
    if kind == BELA_MELD:
        return bela_cards(t)
    if kind == VANNAK:
        for rank in range(RANKS):
            if STRENGTH[TRUMP_ORDER if trump_of(t) >= 0 else PLAIN_ORDER][rank] == top:
                return (<Cards>EACH_SUIT) << rank
        return (<Cards>EACH_SUIT) << below(seed, RANKS)
    if top == NOBODY:
        top = ACE - below(seed, RANKS + 1 - length)
    cdef int suit = t.talk.contract if trumps == 1 else below(seed, SUITS)
    return (bit(length) - 1) << 8 * suit + top + 1 - length


cdef bint force_claims(Dealer* d, Table* t, uint64_t* seed) noexcept nogil:
    """Hand each claimant some cards that would make the claim good."""
    cdef Cards cards, unseen = unseen_by(t, d.seat)
    cdef int where, i, seat, claim, length
    for where in range(t.rules.players - 1):
        seat = after(t, d.seat, where + 1)
        claim, cards = t.talk.claims[seat], 0
        if claim and not t.rules.melds_in_first_trick:
            cards = some_meld(t, kind_of(claim), claim >> 1 & 7, claim & 1, seed)
        elif claim:
            length = claim % WITH_VANNAK
            if length:
                cards = some_meld(t, length - (length < 5), NOBODY, NOBODY, seed)
            if claim >= WITH_VANNAK:
                cards |= some_meld(t, VANNAK, NOBODY, NOBODY, seed)
        if cards & ~(unseen | t.tricks.played[seat]):
            return False
        for i in range(d.count):
            if cards >> d.cards[i] & 1:
                d.weights[i][1 - where] = d.weights[i][AWAY] = 0
    return count_ways(d)


cdef int draw_world(Dealer* d, Table* view, Table* world, bint soft,
                    uint64_t* seed) noexcept nogil:
    """Returns the number of tries. Rejection is exact; forcing the claimed melds is for claims too
    rare to be met by it."""
    cdef Dealer forced
    cdef Dealer* source = d
    cdef int attempt
    cdef double fit
    world[0] = view[0]
    for attempt in range(2000 * TRIES):
        if attempt >= TRIES:
            source = &forced
            memcpy(source, d, <char*>&d.ways - <char*>d)
            if not force_claims(source, view, seed):
                continue
        if not deal_unseen(source, world, seed):
            continue
        fit = fit_of_melds(world, d.seat)
        if fit and (not soft or attempt >= 20 * TRIES or uniform(seed) < fit):
            break
    return attempt + 1
