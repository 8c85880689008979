# cython: language_level=3, cdivision=True
# Playing from the networks alone. Every choice here reads only the chooser's own view.
#
# A talk network does not value a position in one number. It gives each bet's chance, what later
# doublings add to each, and the result of each bet not yet made, all for a stake of one. The
# rules' own stakes then weigh them.

from libc.stdlib cimport abs

from .bets cimport (
    at_stake, bets_made, bets_with_goal, decisive_trick, game_margin, payoff, present_stake,
)
from .card_inputs cimport Sight, card_inputs, situation_inputs
from .cards cimport SUITS, Cards, bit, lowest
from .model cimport CARD_NET, OUTPUTS
from .moves cimport game_stake_name, go_on, make_move, say, skip_talk, talk_moves
from .network cimport (
    WIDE, Inputs, Layers, Net, add_inputs, forward, is_untrained, logistic, output,
)
from .table cimport (
    ANNOUNCE, BETLI, BETLI_BIDDING, BID, CARD, GAME, KLOPITZKY, KONTRA, MOST_FIGURES, MOST_TRICKS,
    OVER, PASS, PLAY, PROPOSE, RAISE, STAKES, THROWN_IN, WIN_TRICK, Bets, Table, bet_of, by_trump,
    move_of, owner, row_of, same_side, share, take_bet, verb_of, what_of,
)
from .talk_inputs cimport seen_from, talk_inputs
from .tricks cimport play_card, playable

cdef double HOPELESS = 0.03  # a figure that is rarer than this unannounced gets no further thought
cdef double CARD_POINT = 0.15 / 162  # of all stakes: keeps the play sensible in a decided deal
cdef float PLAIN_CHOICE = 20  # outweighs any liking of the card network's


cdef double pool_cost(Net* net, Layers* layers, Table* t, int seat) noexcept nogil:
    """What `pool_shift` takes from a bid, whose game is valued as a bet still to come."""
    cdef double unpooled = logistic(output(net, layers, OUTPUTS.bets[GAME].chance))
    cdef int stake = t.rules.stakes[game_stake_name(t.talk.contract)] * share(t, seat, GAME)
    return 2 * stake * (chance(net, layers, t, seat, GAME) - unpooled)


cdef double worth_of(Net* net, Layers* layers, Table* t, int seat) noexcept nogil:
    cdef Bets bets = t.talk.bets
    cdef double value = 0
    cdef int bet
    while bets:
        bet = take_bet(&bets)
        value += <double>t.talk.stakes[bet] * share(t, seat, bet) * (
            2 * chance(net, layers, t, seat, bet) - 1
            + output(net, layers, OUTPUTS.bets[seen_from(t, seat, bet)].doublings)
        )
    for bet in range(STAKES):
        if may_come(t, bet):
            value += present_stake(t, bet) * output(net, layers, OUTPUTS.stakes[bet].to_come)
    if t.rules.defenders_pool and not t.talk.bets and 0 <= t.talk.contract < BETLI:
        value += pool_cost(net, layers, t, seat)
    return value


cdef double chance_needed(Table* t, int verb, int bet) noexcept nogil:
    """For the speaker's side. Long wars of doubling are too rare in self-play to be learnt, and
    each step of one multiplies the price of the networks' error."""
    cdef int doublings = t.talk.kontras[bet]
    if verb == ANNOUNCE:
        return 0.3
    if verb == PROPOSE or (verb == BID and t.talk.phase == BETLI_BIDDING):
        return 0.5
    if verb == RAISE:
        return 1 - 0.25 / (1 + t.talk.raises)
    if verb != KONTRA:
        return 0
    if doublings == 0 or t.rules.kontra_limit <= 2:
        return 0.45
    return 1 - (0.4 if t.talk.picked_up else 0.25) / (doublings * doublings)


cdef bint gives_up_deal(Table* said) noexcept nogil:
    """Whether after this pass the deal is thrown in, unless somebody has a rare betli to bid."""
    go_on(said, PASS)
    return said.talk.contract == THROWN_IN or (
        said.talk.phase == BETLI_BIDDING and said.rules.betli_bid
    )


cdef void weigh_moves(Net* nets, Table* t, Choices* c) noexcept nogil:
    """Values `c.moves`, of which the first is the quiet one."""
    cdef Net* net = talk_net(nets, t)
    cdef Table said
    cdef Table* sides
    cdef Inputs x
    cdef Layers quiet, other
    cdef Layers* layers
    cdef int suits[SUITS]
    cdef int seat = t.talk.to_act, i, verb, what, bet
    cdef double own, units = t.rules.players - 1 if seat == t.talk.declarer else 1
    cdef bint hopeless
    c.best = 0
    for i in range(c.count):
        verb, what = verb_of(c.moves[i]), what_of(c.moves[i])
        bet, hopeless, c.chances[i] = what if verb == KONTRA else GAME, False, 0
        said = t[0]
        say(&said, c.moves[i])
        c.risks[i], c.weighed[i] = units * (said.talk.stakes[GAME] or 2), True
        if verb == KONTRA:
            c.risks[i] = units * (said.talk.stakes[bet] - t.talk.stakes[bet])
        elif verb == ANNOUNCE and what < MOST_FIGURES:
            bet = bet_of(seat, what)
            c.risks[i] = units * said.talk.stakes[bet]
            c.chances[i] = chance(net, &quiet, t, seat, bet)
            # Nobody wins a given trick by chance, so its rareness says nothing.
            hopeless = c.chances[i] < HOPELESS and row_of(t, bet).goal != WIN_TRICK
        if hopeless or is_untrained(net, bet):
            c.values[i], c.weighed[i] = c.values[0] - 1.5 * c.risks[i], False
            continue
        if said.folded:
            c.chances[i] = bets_made(&said) & 1
            c.values[i] = payoff(&said, seat, bets_made(&said))
        else:
            layers = &other if i else &quiet
            talk_inputs(&x, net, &said, seat, ends_turn(&said, c.moves[i]), suits)
            forward(net, &x, NULL, layers)
            c.chances[i] = chance(net, layers, &said, seat, bet)
            c.values[i] = worth_of(net, layers, &said, seat)
            sides = &said if said.talk.bets else t  # a bid that is a bet at once has a declarer
            own = c.chances[i] if same_side(sides, seat, owner(sides, bet)) else 1 - c.chances[i]
            if net.prudent and own < chance_needed(t, verb, bet):
                c.values[i], c.weighed[i] = min(c.values[i], c.values[0] - 0.1 * c.risks[i]), False
            if net.prudent and verb == PASS and t.talk.contract < 0 and gives_up_deal(&said):
                c.values[i] = 0
        if c.values[i] > c.values[c.best]:
            c.best = i


cdef int timeliness(Net* net, Table* t, Bets bets, int card) noexcept nogil:
    """1 if the seat's untrained figure must win this trick with the card, -1 if a later one."""
    cdef int bet, wait
    while bets:
        bet = take_bet(&bets)
        if is_untrained(net, bet) and owner(t, bet) == t.talk.to_act:
            wait = decisive_trick(t, row_of(t, bet)) - t.tricks.done
            if wait >= 0 and row_of(t, bet).cards[by_trump(t)] == bit(card):
                return -1 if wait else 1
    return 0


cdef int score_cards(Net* nets, Table* t, int* cards, float* scores) noexcept nogil:
    """The legal cards, and the logarithm of how often the network would play each."""
    cdef Net* net = &nets[CARD_NET]
    cdef Cards legal = playable(t, t.talk.to_act)
    cdef Inputs x
    cdef Sight sight
    cdef Layers layers
    cdef float base[WIDE]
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
            scores[count] += PLAIN_CHOICE * timeliness(net, t, timed, cards[count])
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


cdef void play_out(Net* nets, Table* t) noexcept nogil:
    cdef Choices c
    while t.talk.phase != OVER:
        if t.talk.phase == PLAY:
            play_card(t, best_card(nets, t))
        elif t.card_due:
            make_move(t, move_of(CARD, best_card(nets, t)))
        else:
            c.count, c.best = talk_moves(t, c.moves), 0
            if c.count > 1:
                weigh_moves(nets, t, &c)
            make_move(t, c.moves[c.best])


cdef double card_result(Net* nets, Table* t, int card) noexcept nogil:
    """The share of all stakes that a card brings if everyone then plays on without talk."""
    cdef Table line = t[0]
    cdef int seat = t.talk.to_act
    skip_talk(&line, True)
    play_card(&line, card)
    play_out(nets, &line)
    cdef double result = payoff(&line, seat, bets_made(&line)) / at_stake(t)
    if t.talk.contract == KLOPITZKY:
        return result / (t.rules.players - 1) - 0.02 * line.tricks.taken[seat]
    result /= abs(share(t, seat, GAME))
    if t.talk.contract == BETLI:
        return result
    return result + CARD_POINT * game_margin(&line) * (1 if seat == t.talk.declarer else -1)
