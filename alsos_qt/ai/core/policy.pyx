# cython: language_level=3, cdivision=True
# Playing from the networks alone. Every choice here reads only the chooser's own view.
#
# A word is valued as the last of its turn. So a turn grows by its best word for as long as that
# is better than to stop.

from libc.stdint cimport int16_t, uint64_t

from .bets cimport bets_made, bets_with_goal, decisive_trick, payoff
from .card_inputs cimport Sight, card_inputs, situation_inputs
from .cards cimport SUITS, Cards, bit, lowest
from .model cimport CARD_NET, Temper
from .moves cimport make_move, say_last, talk_moves
from .network cimport WIDE, Inputs, add_inputs, forward, is_untrained, output
from .randomness cimport bell
from .table cimport (
    ANNOUNCE, BETLI_BIDDING, BID, CARD, EARLY_FIGURE, GAME, KONTRA, MELD, MOST_FIGURES, MOST_TRICKS,
    OVER, PASS, PROPOSE, RAISE, TAKE, THROWN_IN, WIN_TRICK, Bets, bet_of, by_trump, move_of, owner,
    row_of, same_side, take_bet, verb_of, what_of,
)
from .talk_inputs cimport talk_inputs
from .tricks cimport play_card, playable
from .values cimport chance, talk_net, worth_of

cdef double HOPELESS = 0.04  # a figure that is rarer than this unannounced gets no further thought
cdef double HOPELESS_KONTRA = 0.25  # and for a prudent player, a kontra with less of a chance
cdef float PLAIN_CHOICE = 20  # outweighs any liking of the card network's
cdef float HEAD_START = 8  # or self-play would never make such a figure, and so never learn it


cdef double chance_needed(Table* t, int verb, int bet) noexcept nogil:
    """For the speaker's side. Long wars of doubling are too rare in self-play to be learnt, and
    each step of one multiplies the price of the networks' error."""
    cdef int doublings = t.talk.kontras[bet]
    if verb == ANNOUNCE:
        return 0.35
    if verb == PROPOSE or (verb == BID and t.talk.phase == BETLI_BIDDING):
        return 0.5
    if verb == RAISE:
        return 1 - 0.25 / (1 + t.talk.raises)
    if verb != KONTRA:
        return 0
    if doublings == 0 or t.rules.kontra_limit <= 2:
        return 0.45
    return 1 - (0.4 if t.talk.picked_up else 0.25) / (doublings * doublings)


cdef bint throws_in(Table* t) noexcept nogil:
    """Whether a pass ends the deal without a game."""
    if t.talk.contract >= 0:
        return False
    cdef Table passed = t[0]
    make_move(&passed, PASS)
    return passed.talk.contract == THROWN_IN


cdef inline double own_chance(Table* t, int seat, int bet, double made) noexcept nogil:
    return made if same_side(t, seat, owner(t, bet)) else 1 - made


cdef void look_back(Net* net, Table* said, int seat, int move, Layers* layers) noexcept nogil:
    """The talk network's view of a turn that has ended with this word."""
    cdef Inputs x
    cdef int suits[SUITS]
    cdef bint figure_ends_it = said.talk.phase == EARLY_FIGURE and verb_of(move) == ANNOUNCE
    talk_inputs(&x, net, said, seat, not figure_ends_it, suits)
    forward(net, &x, NULL, layers)


cdef double leaning(Temper* temper, Table* t, int move) noexcept nogil:
    """How much better a person finds the word than it is, as a share of its risk."""
    cdef int verb = verb_of(move), what = what_of(move)
    cdef uint64_t whim = temper.whim + move
    cdef double error = temper.misjudgement * bell(&whim)
    if verb == ANNOUNCE:
        if temper.withheld >> what & 1 and (not temper.waits or t.talk.turns < t.rules.players):
            return -100
        return error + temper.to_announce
    if verb == KONTRA:
        return error + (temper.to_double if t.talk.kontras[what] == 0 else 0)
    if verb == TAKE or verb == BID:
        return error + temper.to_bid
    if verb == MELD and temper.hides_melds:
        return -100
    return error if verb >= PROPOSE else error / 4


cdef void weigh_moves(Mind* mind, Table* t, Choices* c) noexcept nogil:
    """Values `c.moves`, of which the first is the quiet one."""
    cdef Net* net = talk_net(mind.nets, t)
    cdef Temper* temper = &mind.temper
    cdef Table said
    cdef Layers quiet, other
    cdef Layers* layers
    cdef int seat = t.talk.to_act, i, verb, what, bet
    cdef double own, felt, most = 0, units = t.rules.players - 1 if seat == t.talk.declarer else 1
    for i in range(c.count):
        verb, what = verb_of(c.moves[i]), what_of(c.moves[i])
        bet, c.hopeless[i], c.reckless[i] = GAME, False, False
        if verb == KONTRA:
            bet, c.chances[i] = what, chance(net, &quiet, t, seat, what)
            if temper.prudent:
                c.hopeless[i] = own_chance(t, seat, bet, c.chances[i]) < HOPELESS_KONTRA
        elif verb == ANNOUNCE and what < MOST_FIGURES:
            bet = bet_of(seat, what)
            c.chances[i] = chance(net, &quiet, t, seat, bet)
            # Nobody wins a given trick by chance, so its rareness says nothing.
            c.hopeless[i] = c.chances[i] < HOPELESS and row_of(t, bet).goal != WIN_TRICK
        c.hopeless[i] |= is_untrained(net, bet)
        said = t[0]
        say_last(&said, c.moves[i])
        c.risks[i] = units * (said.talk.stakes[bet] or 2)
        if verb == KONTRA:
            c.risks[i] -= units * t.talk.stakes[bet]
        if c.hopeless[i]:
            c.values[i] = c.values[0] - 1.5 * c.risks[i]
        elif said.folded:
            c.chances[i] = bets_made(&said) & 1
            c.values[i] = payoff(&said, seat, bets_made(&said))
        elif verb == PASS and throws_in(t):
            c.chances[i] = c.values[i] = 0
        else:
            layers = &other if i else &quiet
            look_back(net, &said, seat, c.moves[i], layers)
            c.chances[i] = chance(net, layers, &said, seat, bet)
            c.values[i] = worth_of(net, layers, &said, seat, temper.sound)
            own = own_chance(&said, seat, bet, c.chances[i])
            c.reckless[i] = temper.prudent and own < chance_needed(t, verb, bet)
        felt = c.values[i]
        if i and temper.misjudgement:
            felt += c.risks[i] * leaning(temper, t, c.moves[i])
        if i == 0 or felt > most and not c.reckless[i] and not c.hopeless[i]:
            c.best, most = i, felt


cdef float timeliness(Net* net, Table* t, Bets bets, int card) noexcept nogil:
    """For the card with which the seat is to win a given trick: in that trick, and not before."""
    cdef int bet, wait
    cdef float liking
    while bets:
        bet = take_bet(&bets)
        if owner(t, bet) == t.talk.to_act and row_of(t, bet).cards[by_trump(t)] == bit(card):
            wait = decisive_trick(t, row_of(t, bet)) - t.tricks.done
            if wait >= 0:
                liking = PLAIN_CHOICE if is_untrained(net, bet) else HEAD_START
                return -liking if wait else liking
    return 0


cdef int score_cards(Net* nets, Table* t, int* cards, float* scores) noexcept nogil:
    """The legal cards, and the logarithm of how often the network would play each."""
    cdef Net* net = &nets[CARD_NET]
    cdef Cards legal = playable(t, t.talk.to_act)
    cdef Inputs x
    cdef Sight sight
    cdef Layers layers
    cdef int16_t base[WIDE]
    cdef int count = 0
    cdef Bets timed = bets_with_goal(t, WIN_TRICK)
    situation_inputs(&x, net, t, &sight)
    add_inputs(net, &x, NULL, base)
    while legal:
        cards[count] = lowest(legal)
        legal &= legal - 1
        card_inputs(&x, t, &sight, cards[count])
        forward(net, &x, base, &layers)
        scores[count] = output(net, &layers, 0)
        if timed:
            scores[count] += timeliness(net, t, timed, cards[count])
        count += 1
    return count


cdef int best_card(Net* nets, Table* t) noexcept nogil:
    cdef Cards legal = playable(t, t.talk.to_act)
    cdef int cards[MOST_TRICKS]
    cdef float scores[MOST_TRICKS]
    cdef int i, best = 0
    if not legal & (legal - 1):
        return lowest(legal)
    for i in range(score_cards(nets, t, cards, scores)):
        if scores[i] > scores[best]:
            best = i
    return cards[best]


cdef int best_move(Mind* mind, Table* t) noexcept nogil:
    cdef Choices c
    if wants_card(t):
        return move_of(CARD, best_card(mind.nets, t))
    c.count, c.best = talk_moves(t, c.moves), 0
    if c.count > 1:
        weigh_moves(mind, t, &c)
    return c.moves[c.best]


cdef void play_out(Mind* minds, Table* t) noexcept nogil:
    """`minds` are by seat."""
    while t.talk.phase < PLAY:
        make_move(t, best_move(&minds[t.talk.to_act], t))
    while t.talk.phase != OVER:
        play_card(t, best_card(minds[t.talk.to_act].nets, t))
