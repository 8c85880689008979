# Playing from the networks alone. Every choice here reads only the chooser's own view.
#
# A talk network does not value a position in one number. It gives each bet's chance, what later
# doublings add to each, and the result of each bet not yet made, all for a stake of one. The
# rules' own stakes then weigh them.

cdef enum:  # a talk network's outputs
    CHANCE = 0
    DOUBLINGS = 31
    TO_COME = 62
    TALK_OUTPUTS = 76
    BELIEF_OUTPUTS = 96

cdef double HOPELESS = 0.03  # a figure that is rarer than this unannounced gets no further thought
cdef double CARD_POINT = 0.15 / 162  # of all stakes: keeps the play sensible in a decided deal

cdef struct Choices:
    int count, best
    int moves[MOST_MOVES]
    double values[MOST_MOVES]
    double chances[MOST_MOVES]  # of the bet that the move is about
    double risks[MOST_MOVES]  # the payoff that the move puts at stake
    bint weighed[MOST_MOVES]  # false for a hopeless figure or a reckless doubling


cdef inline Net* talk_net(Net* nets, Table* t) noexcept nogil:
    return &nets[LATE_NET if t.talk.picked_up else EARLY_NET]


cdef inline bint ends_turn(Table* t, int move) noexcept nogil:
    return move >> 8 != ANNOUNCE and move >> 8 != KONTRA and not t.talk.melded or move == PASS


cdef inline double chance(Net* net, Layers* layers, Table* t, int seat, int bet) noexcept nogil:
    return logistic(output(net, layers, CHANCE + seen_from(t, seat, bet)))


cdef double worth_of(Net* net, Layers* layers, Table* t, int seat) noexcept nogil:
    cdef uint32_t bets = t.talk.bets
    cdef double value = 0
    cdef int bet
    while bets:
        bet = lowest(bets)
        bets &= bets - 1
        value += <double>t.talk.stakes[bet] * share(t, seat, bet) * (
            2 * chance(net, layers, t, seat, bet) - 1
            + output(net, layers, DOUBLINGS + seen_from(t, seat, bet))
        )
    for bet in range(STAKES):
        if may_come(t, bet):
            value += t.rules.stakes[bet] * output(net, layers, TO_COME + bet)
    return value


cdef inline bint may_come(Table* t, int name) noexcept nogil:
    """Whether a bet of this name can still arise."""
    if t.rules.stakes[name] == 0:
        return False
    if not t.talk.bets:
        return not t.talk.picked_up or name == BETLI_STAKE or name == KLOPITZKY_STAKE
    if t.talk.contract == BETLI or t.talk.phase > FIRST_TRICK or name > BETLI_STAKE:
        return False
    if name == BETLI_STAKE and (t.talk.bets != 1 or t.talk.phase >= LATE_TALK):
        return False
    return (t.rules.late_figures | (0 if t.talk.picked_up else t.rules.early_figures)) >> name & 1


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


cdef void weigh_moves(Net* nets, Table* t, Choices* c) noexcept nogil:
    """Values `c.moves`, of which the first is the quiet one."""
    cdef Net* net = talk_net(nets, t)
    cdef Table said
    cdef Inputs x
    cdef Layers quiet, other
    cdef Layers* layers
    cdef int suits[4]
    cdef int seat = t.talk.to_act, i, verb, what, bet
    cdef double own, units = t.rules.players - 1 if seat == t.talk.declarer else 1
    c.best = 0
    for i in range(c.count):
        verb, what = c.moves[i] >> 8, c.moves[i] & 255
        bet = what if verb == KONTRA else GAME
        said = t[0]
        say(&said, c.moves[i])
        c.risks[i], c.weighed[i] = units * (said.talk.stakes[GAME] or 2), True
        if verb == KONTRA:
            c.risks[i] = units * (said.talk.stakes[bet] - t.talk.stakes[bet])
        elif verb == ANNOUNCE and what < FIGURES:
            bet = bet_of(seat, what)
            c.risks[i] = units * said.talk.stakes[bet]
            c.chances[i] = chance(net, &quiet, t, seat, bet)
            if c.chances[i] < HOPELESS and what != ULTIMO:
                c.values[i], c.weighed[i] = c.values[0] - 1.5 * c.risks[i], False
                continue
        if said.folded:
            c.chances[i] = bets_made(&said) & 1
            c.values[i] = payoff(&said, seat, bets_made(&said))
        else:
            layers = &other if i else &quiet
            talk_inputs(&x, &said, seat, ends_turn(&said, c.moves[i]), suits)
            forward(net, &x, NULL, layers)
            c.chances[i] = chance(net, layers, &said, seat, bet)
            c.values[i] = worth_of(net, layers, &said, seat)
            own = c.chances[i] if same_side(t, seat, owner(t, bet)) else 1 - c.chances[i]
            if net.prudent and own < chance_needed(t, verb, bet):
                c.values[i], c.weighed[i] = min(c.values[i], c.values[0] - 0.1 * c.risks[i]), False
            if net.prudent and verb == PASS and t.talk.contract < 0:
                go_on(&said, PASS)
                if said.talk.contract == THROWN_IN:
                    c.values[i] = 0
        if c.values[i] > c.values[c.best]:
            c.best = i


cdef int score_cards(Net* nets, Table* t, int* cards, float* scores) noexcept nogil:
    """The legal cards, and the logarithm of how often the network would play each."""
    cdef Net* net = &nets[CARD_NET]
    cdef Cards legal = playable(t, t.talk.to_act)
    cdef Inputs x
    cdef Sight sight
    cdef Layers layers
    cdef float base[WIDE]
    cdef int count = 0, first_row
    situation_inputs(&x, t, &sight)
    add_inputs(net, &x, NULL, base)
    first_row = x.used
    while legal:
        cards[count] = lowest(legal)
        legal &= legal - 1
        card_inputs(&x, t, &sight, first_row, cards[count])
        forward(net, &x, base, &layers)
        scores[count] = output(net, &layers, 0)
        count += 1
    return count


cdef int best_card(Net* nets, Table* t) noexcept nogil:
    cdef Cards legal = playable(t, t.talk.to_act)
    cdef int cards[12]
    cdef float scores[12]
    cdef int i, best = 0
    if not legal & (legal - 1):
        return lowest(legal)
    for i in range(score_cards(nets, t, cards, scores)):
        if scores[i] > scores[best]:
            best = i
    return cards[best]


cdef inline bint wants_card(Table* t) noexcept nogil:
    return t.talk.phase == PLAY or t.card_due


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
