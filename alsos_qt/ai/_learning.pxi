# Gradients from self-play. Each deal is played once as the networks would, and again from a few
# decisions with another move, so that moves which are not made now still get their true value.

cdef enum:
    BRANCHES = 2
    MOST_NOTES = 96
    LOSSES = 8  # sums for the log: see training.py

cdef double LESSON_RATE = 0.06  # the share of card choices that are tried with every legal card
cdef double BYSTANDER_RATE = 0.12  # how often the others learn from a line with an odd move
cdef double BELIEF_RATE = 0.1

cdef struct Learner:
    Net* nets
    Net* slopes  # shaped like the networks
    uint64_t seed
    double softness  # of the card network's choice
    double losses[LOSSES]

cdef struct Note:
    Table table  # after `say`
    int seat
    bint closed

cdef struct Fork:
    Table table
    int move
    double key


cdef inline void blame_output(Net* net, Net* slope, Layers* layers, Layers* blame, int which,
                              double error) noexcept nogil:
    add_scaled(slope.last + which * NARROW, layers.narrow, <float>error)
    add_scaled(blame.narrow, net.last + which * NARROW, <float>error)


cdef void blame_inputs(Net* slope, Inputs* x, float* blame) noexcept nogil:
    cdef int i, part
    for i in range(x.count):
        for part in range(0, slope.width, 64):
            add_scaled(slope.first + x.rows[i] * slope.width + part, blame + part, x.values[i])


cdef void backward(Net* net, Net* slope, Inputs* x, Layers* layers, Layers* blame) noexcept nogil:
    cdef int i
    for i in range(NARROW):
        blame.narrow[i] *= 1 if layers.narrow[i] > 0 else LEAK
    blame.narrow[NARROW - 1] = 0
    add_scaled(slope.second + net.width * NARROW, blame.narrow, 1)
    for i in layers.firing[:layers.fired]:
        add_scaled(slope.second + i * NARROW, blame.narrow, layers.wide[i])
        blame.wide[i] = dot(net.second + i * NARROW, blame.narrow)
    blame_inputs(slope, x, blame.wide)


cdef inline double tempered(double error) noexcept nogil:
    return min(max(error, -10), 10)


cdef void learn_talk(Learner* learner, Note* note, Table* end, uint32_t played) noexcept nogil:
    """`played` tells what the cards would have made, also if `end` was folded."""
    cdef Table* t = &note.table
    cdef Net* net = talk_net(learner.nets, t)
    cdef Net* slope = talk_net(learner.slopes, t)
    cdef Inputs x
    cdef Layers layers, blame
    cdef int suits[4]
    cdef double to_come[STAKES]
    cdef int seat = note.seat, bet, name, seen
    cdef uint32_t made = bets_made(end) if end.folded else played
    cdef bint same_game = t.talk.contract == end.talk.contract and t.talk.declarer == end.talk.declarer
    cdef double error, final, likely
    talk_inputs(&x, t, seat, note.closed, suits)
    forward(net, &x, NULL, &layers)
    memset(&blame, 0, sizeof(Layers))
    memset(to_come, 0, sizeof(to_come))
    learner.losses[0] += 1
    error = (worth_of(net, &layers, t, seat) - payoff(end, seat, made)) / at_stake(end)
    learner.losses[1] += fabs(error)
    if end.talk.contract == KLOPITZKY:
        to_come[KLOPITZKY_STAKE] = payoff(end, seat, made) / <double>t.rules.stakes[KLOPITZKY_STAKE]
    for bet in range(bet_of(t.rules.players, 0) if end.talk.bets else 0):
        if not (t.talk.stakes[bet] or end.talk.stakes[bet] or bet == GAME or owner(t, bet) == seat):
            continue
        seen, final = seen_from(t, seat, bet), end.talk.stakes[bet] * (1 if made >> bet & 1 else -1)
        likely = chance(net, &layers, t, seat, bet)
        if same_game and (bet == GAME or end.talk.contract != BETLI):
            blame_output(net, slope, &layers, &blame, CHANCE + seen, likely - (played >> bet & 1))
        if t.talk.stakes[bet]:
            if same_game:
                error = final / t.talk.stakes[bet] - (1 if played >> bet & 1 else -1)
                final = 0
            else:  # betli took the game's place
                error = 1 - 2 * likely
            error = output(net, &layers, DOUBLINGS + seen) - error
            blame_output(net, slope, &layers, &blame, DOUBLINGS + seen, 0.25 * tempered(error))
        if final:
            name = game_stake_name(end.talk.contract) if bet == GAME else figure_of(bet)
            to_come[name] += final * share(end, seat, bet) / t.rules.stakes[name]
    for name in range(STAKES):
        if may_come(t, name):
            error = tempered(output(net, &layers, TO_COME + name) - to_come[name])
            error *= 0.15 * sqrt(min(t.rules.stakes[name], 10)) / (t.rules.players - 1)
            blame_output(net, slope, &layers, &blame, TO_COME + name, error)
    backward(net, slope, &x, &layers, &blame)


cdef void learn_card(Learner* learner, Table* t) noexcept nogil:
    """A policy gradient over all legal cards, each played out on the true deal."""
    cdef Net* net = &learner.nets[CARD_NET]
    cdef Net* slope = &learner.slopes[CARD_NET]
    cdef int cards[12]
    cdef float scores[12]
    cdef double odds[12]
    cdef double results[12]
    cdef float base[WIDE]
    cdef float base_blame[WIDE]
    cdef Inputs situation, x
    cdef Sight sight
    cdef Layers layers, blame
    cdef int count = score_cards(learner.nets, t, cards, scores), i, j, best = 0
    cdef double total = 0, mean = 0, most = -9, chosen = 0
    for i in range(count):
        if scores[i] > scores[best]:
            best = i
    for i in range(count):
        odds[i] = exp(scores[i] - scores[best])
        total += odds[i]
        results[i] = card_result(learner.nets, t, cards[i])
        most = max(most, results[i])
        if i == best:
            chosen = results[i]
    learner.losses[2] += 1
    learner.losses[3] += most - chosen
    for i in range(count):
        results[i] -= learner.softness * scores[i]
        odds[i] = 0.9 * odds[i] / total + 0.1 / count  # a shunned card can still be relearned
        mean += odds[i] * results[i]
    situation_inputs(&situation, t, &sight)
    add_inputs(net, &situation, NULL, base)
    memset(base_blame, 0, sizeof(base_blame))
    for i in range(count):
        card_inputs(&x, t, &sight, situation.used, cards[i])
        forward(net, &x, base, &layers)
        memset(&blame, 0, sizeof(Layers))
        blame_output(net, slope, &layers, &blame, 0, odds[i] * (mean - results[i]))
        backward(net, slope, &x, &layers, &blame)
        for j in range(WIDE):
            base_blame[j] += blame.wide[j]
    blame_inputs(slope, &situation, base_blame)


cdef void learn_belief(Learner* learner, Table* t, int seat) noexcept nogil:
    cdef Net* net = &learner.nets[BELIEF_NET]
    cdef Net* slope = &learner.slopes[BELIEF_NET]
    cdef Inputs x
    cdef Layers layers, blame
    cdef int suits[4]
    cdef double odds[3]
    cdef Cards unseen = unseen_by(t, seat)
    cdef int card, slot, where, truth
    belief_inputs(&x, t, seat, suits)
    forward(net, &x, NULL, &layers)
    memset(&blame, 0, sizeof(Layers))
    while unseen:
        card = lowest(unseen)
        unseen &= unseen - 1
        slot, truth = slot_of(card, suits), AWAY
        for where in range(t.rules.players - 1):
            if t.hidden.hands[after(t, seat, where + 1)] >> card & 1:
                truth = where
        read_beliefs(net, &layers, t, slot, odds)
        learner.losses[4] += 1
        learner.losses[5] -= log(odds[truth])
        for where in range(3):
            if odds[where]:
                blame_output(net, slope, &layers, &blame, 3 * slot + where, odds[where] - (where == truth))
    backward(net, slope, &x, &layers, &blame)


cdef void offer_forks(Learner* learner, Table* t, Choices* c, Fork* forks) noexcept nogil:
    """Keeps a weighted random few of the moves not made; close calls weigh most."""
    cdef int i, j, worst
    cdef double weight, key
    for i in range(c.count):
        if i == c.best:
            continue
        weight = exp((c.values[i] - c.values[c.best]) / (0.4 * c.risks[i])) if c.weighed[i] else 0
        weight += 0.04 if c.moves[i] & 255 in (BETLI_STAKE, BETLI) and c.weighed[i] else 0.01
        key = -log(1 - uniform(&learner.seed)) / weight * (4 if t.talk.phase == DISCARD else 1)
        worst = 0
        for j in range(BRANCHES):
            if forks[j].key > forks[worst].key:
                worst = j
        if key < forks[worst].key:
            forks[worst].table, forks[worst].move, forks[worst].key = t[0], c.moves[i], key


cdef double lesson_rate(Table* t) noexcept nogil:
    cdef uint32_t rare = (bit(bet_of(0, ULTIMO)) | bit(bet_of(0, VOLAT))) * (1 | 1 << 10 | 1 << 20)
    return LESSON_RATE * (3 if t.talk.contract >= BETLI else 2 if t.talk.bets & rare else 1)


cdef void learn_line(Learner* learner, Table* t, int first_move, Fork* forks) noexcept nogil:
    """The main line fills `forks`; a branch starts with `first_move` and has none."""
    cdef Note notes[MOST_NOTES]
    cdef Choices c
    cdef Table unfolded
    cdef int count = 0, seat, move, i, explorer = t.talk.to_act
    cdef bint all_learn = forks != NULL or uniform(&learner.seed) < BYSTANDER_RATE
    while t.talk.phase != OVER:
        seat = t.talk.to_act
        if all_learn and uniform(&learner.seed) < BELIEF_RATE:
            i = below(&learner.seed, t.rules.players) if uniform(&learner.seed) < 0.3 else seat
            learn_belief(learner, t, i)
        if wants_card(t):
            if size(playable(t, seat)) > 1 and uniform(&learner.seed) < lesson_rate(t):
                learn_card(learner, t)
            make_move(t, move_of(CARD, best_card(learner.nets, t)))
            continue
        c.count, c.best = talk_moves(t, c.moves), 0
        if c.count > 1 and first_move == NOBODY:
            weigh_moves(learner.nets, t, &c)
            if forks:
                offer_forks(learner, t, &c, forks)
        move, first_move = c.moves[c.best] if first_move == NOBODY else first_move, NOBODY
        say(t, move)
        if c.count > 1 and (all_learn or seat == explorer) and count < MOST_NOTES and not t.folded:
            notes[count].table, notes[count].seat, notes[count].closed = t[0], seat, ends_turn(t, move)
            count += 1
        go_on(t, move)
    unfolded = t[0]
    if t.folded:
        unfolded.folded, unfolded.talk.phase, unfolded.talk.to_act = False, PLAY, t.tricks.leader
        play_out(learner.nets, &unfolded)
    cdef uint32_t played = bets_made(&unfolded)
    for i in range(count):
        learn_talk(learner, &notes[i], t, played)


cdef void deal_at_random(Table* t, uint64_t* seed) noexcept nogil:
    """`t` is a table before the first word, with no cards."""
    cdef Cards pack = ~(<Cards>0)
    cdef int seat
    for seat in range(t.rules.players):
        t.hidden.hands[seat] = take_some(seed, &pack, 2 * hand_size(t) // 3)
        t.hidden.packets[seat] = take_some(seed, &pack, hand_size(t) // 3)
    t.talk.indicator = lowest(take_some(seed, &pack, 1))
    t.talk.top = lowest(take_some(seed, &pack, 1))
    t.talk.face_up = bit(t.talk.indicator) | bit(t.talk.top)
    t.hidden.stock, t.luck = pack, draw(seed)


cdef void learn_deal(Learner* learner, Table* start) noexcept nogil:
    cdef Table t = start[0]
    cdef Fork forks[BRANCHES]
    cdef int i
    for i in range(BRANCHES):
        forks[i].key, forks[i].move = 1e30, NOBODY
    deal_at_random(&t, &learner.seed)
    learn_line(learner, &t, NOBODY, forks)
    learner.losses[6] += 1
    learner.losses[7] += t.talk.contract >= KLOPITZKY
    for i in range(BRANCHES):
        if forks[i].move != NOBODY:
            learn_line(learner, &forks[i].table, forks[i].move, NULL)
