# cython: language_level=3, cdivision=True
# Gradients from self-play. Each deal is played once as the networks would, and again from a few
# decisions with another move, so that moves which are not made now still get their true value.

from libc.math cimport exp, fabs, log, sqrt, sqrtf
from libc.stdint cimport uint64_t
from libc.string cimport memset

from .bets cimport at_stake, bets_made, bets_with_goal, payoff, present_stake
from .card_inputs cimport Sight, card_inputs, situation_inputs
from .cards cimport SUITS, Cards, bit, lowest, size
from .model cimport AWAY, BELIEFS, BELIEF_NET, CARD_NET, OUTPUTS, PLACES, BetOutputs, Model
from .moves cimport game_stake_name, go_on, make_move, say, talk_moves
from .network cimport (
    LEAK, NARROW, WIDE, Inputs, Layers, Net, add_inputs, add_scaled, dot, forward, output,
)
from .policy cimport (
    Choices, best_card, card_result, chance, ends_turn, may_come, play_out, score_cards, talk_net,
    wants_card, weigh_moves, worth_of,
)
from .position cimport Position
from .randomness cimport below, draw, take_some, uniform
from .sampling cimport read_beliefs, slot_of
from .table cimport (
    ALL_TRICKS, ANNOUNCE, BETLI, BETLI_STAKE, BID, CARD, DISCARD, GAME, KLOPITZKY, KLOPITZKY_STAKE,
    MOST_TRICKS, NOBODY, OVER, PLAY, STAKES, WIN_TRICK, Bets, Table, after, bet_of, figure_of,
    hand_size, move_of, owner, share, unseen_by,
)
from .talk_inputs cimport belief_inputs, seen_from, talk_inputs
from .tricks cimport playable

cdef enum:
    BRANCHES = 2
    MOST_NOTES = 96

cdef enum:  # what is measured for the log
    TALK_ERROR, CARD_REGRET, BELIEF_LOSS, UNBID_DEALS, MEASURES

cdef double CARD_SAMPLE_RATE = 0.06  # the share of choices that are tried with every legal card
cdef double BYSTANDER_RATE = 0.12  # how often the others learn from a line with an odd move
cdef double BELIEF_RATE = 0.1

cdef struct Learner:
    Net* nets
    Net* gradients  # shaped like the networks
    uint64_t seed
    double softness  # of the card network's choice
    double losses[MEASURES][2]  # a count and a sum

cdef struct Note:  # a word to learn from, once the deal's end is known
    Table table  # after `say`
    int seat
    bint closed

cdef struct Fork:  # a move that was not made, to play the deal again from
    Table table
    int move
    double key


cdef inline void measure(Learner* learner, int which, double value) noexcept nogil:
    learner.losses[which][0] += 1
    learner.losses[which][1] += value


cdef inline void backward_output(Net* net, Net* gradient, Layers* layers, Layers* deltas, int which,
                                 double error) noexcept nogil:
    """`deltas` sums the loss's derivative by each hidden unit."""
    add_scaled(gradient.last + which * NARROW, layers.narrow, <float>error)
    add_scaled(deltas.narrow, net.last + which * NARROW, <float>error)


cdef void backward_inputs(Net* gradient, Inputs* x, float* deltas) noexcept nogil:
    cdef int i, part
    for i in range(x.count):
        for part in range(0, gradient.width, 64):
            add_scaled(gradient.first + x.rows[i] * gradient.width + part, deltas + part,
                       x.values[i])


cdef void backward(Net* net, Net* gradient, Inputs* x, Layers* layers,
                   Layers* deltas) noexcept nogil:
    cdef int i
    for i in range(NARROW):
        deltas.narrow[i] *= 1 if layers.narrow[i] > 0 else LEAK
    deltas.narrow[NARROW - 1] = 0
    add_scaled(gradient.second + net.width * NARROW, deltas.narrow, 1)
    for i in layers.firing[:layers.fired]:
        add_scaled(gradient.second + i * NARROW, deltas.narrow, layers.wide[i])
        deltas.wide[i] = dot(net.second + i * NARROW, deltas.narrow)
    backward_inputs(gradient, x, deltas.wide)


cdef inline double clipped(double error) noexcept nogil:
    return min(max(error, -10), 10)


cdef void learn_talk(Learner* learner, Note* note, Table* end, Bets played) noexcept nogil:
    """`played` tells what the cards would have made, also if `end` was folded."""
    cdef Table* t = &note.table
    cdef Net* net = talk_net(learner.nets, t)
    cdef Net* gradient = talk_net(learner.gradients, t)
    cdef Inputs x
    cdef Layers layers, deltas
    cdef int suits[SUITS]
    cdef double to_come[STAKES]
    cdef int seat = note.seat, bet, name
    cdef BetOutputs* seen
    cdef Bets made = bets_made(end) if end.folded else played
    cdef bint same_game = (
        t.talk.contract == end.talk.contract and t.talk.declarer == end.talk.declarer
    )
    cdef double error, final, likely
    talk_inputs(&x, net, t, seat, note.closed, suits)
    forward(net, &x, NULL, &layers)
    memset(&deltas, 0, sizeof(Layers))
    memset(to_come, 0, sizeof(to_come))
    error = (worth_of(net, &layers, t, seat) - payoff(end, seat, made)) / at_stake(end)
    measure(learner, TALK_ERROR, fabs(error))
    if end.talk.contract == KLOPITZKY:
        to_come[KLOPITZKY_STAKE] = payoff(end, seat, made) / <double>t.rules.stakes[KLOPITZKY_STAKE]
    for bet in range(bet_of(t.rules.players, 0) if end.talk.bets else 0):
        if bet != GAME and figure_of(bet) >= t.rules.figure_count:
            continue
        if not (t.talk.stakes[bet] or end.talk.stakes[bet] or bet == GAME or owner(t, bet) == seat):
            continue
        seen = &OUTPUTS.bets[seen_from(t, seat, bet)]
        final = end.talk.stakes[bet] * (1 if made >> bet & 1 else -1)
        likely = chance(net, &layers, t, seat, bet)
        if same_game and (bet == GAME or end.talk.contract != BETLI):
            backward_output(net, gradient, &layers, &deltas, seen.chance,
                            likely - (played >> bet & 1))
        if t.talk.stakes[bet]:
            if same_game:
                error = final / t.talk.stakes[bet] - (1 if played >> bet & 1 else -1)
                final = 0
            else:  # betli took the game's place
                error = 1 - 2 * likely
            error = output(net, &layers, seen.doublings) - error
            backward_output(net, gradient, &layers, &deltas, seen.doublings, 0.25 * clipped(error))
        if final:
            name = game_stake_name(end.talk.contract) if bet == GAME else figure_of(bet)
            to_come[name] += final * share(end, seat, bet) / present_stake(t, name)
    for name in range(STAKES):
        if may_come(t, name):
            error = clipped(output(net, &layers, OUTPUTS.stakes[name].to_come) - to_come[name])
            error *= 0.15 * sqrt(min(t.rules.stakes[name], 10)) / (t.rules.players - 1)
            backward_output(net, gradient, &layers, &deltas, OUTPUTS.stakes[name].to_come, error)
    backward(net, gradient, &x, &layers, &deltas)


cdef void learn_card(Learner* learner, Table* t) noexcept nogil:
    """A policy gradient over all legal cards, each played out on the true deal."""
    cdef Net* net = &learner.nets[CARD_NET]
    cdef Net* gradient = &learner.gradients[CARD_NET]
    cdef int cards[MOST_TRICKS]
    cdef float scores[MOST_TRICKS]
    cdef double odds[MOST_TRICKS]
    cdef double results[MOST_TRICKS]
    cdef float base[WIDE]
    cdef float base_deltas[WIDE]
    cdef Inputs situation, x
    cdef Sight sight
    cdef Layers layers, deltas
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
    measure(learner, CARD_REGRET, most - chosen)
    for i in range(count):
        results[i] -= learner.softness * scores[i]
        odds[i] = 0.9 * odds[i] / total + 0.1 / count  # a shunned card can still be relearned
        mean += odds[i] * results[i]
    situation_inputs(&situation, net, t, &sight)
    add_inputs(net, &situation, NULL, base)
    memset(base_deltas, 0, sizeof(base_deltas))
    for i in range(count):
        card_inputs(&x, t, &sight, cards[i])
        forward(net, &x, base, &layers)
        memset(&deltas, 0, sizeof(Layers))
        backward_output(net, gradient, &layers, &deltas, 0, odds[i] * (mean - results[i]))
        backward(net, gradient, &x, &layers, &deltas)
        for j in range(WIDE):
            base_deltas[j] += deltas.wide[j]
    backward_inputs(gradient, &situation, base_deltas)


cdef void learn_belief(Learner* learner, Table* t, int seat) noexcept nogil:
    cdef Net* net = &learner.nets[BELIEF_NET]
    cdef Net* gradient = &learner.gradients[BELIEF_NET]
    cdef Inputs x
    cdef Layers layers, deltas
    cdef int suits[SUITS]
    cdef double odds[PLACES]
    cdef Cards unseen = unseen_by(t, seat)
    cdef int card, slot, where, truth
    belief_inputs(&x, net, t, seat, suits)
    forward(net, &x, NULL, &layers)
    memset(&deltas, 0, sizeof(Layers))
    while unseen:
        card = lowest(unseen)
        unseen &= unseen - 1
        slot, truth = slot_of(card, suits), AWAY
        for where in range(t.rules.players - 1):
            if t.hidden.hands[after(t, seat, where + 1)] >> card & 1:
                truth = where
        read_beliefs(net, &layers, t, slot, odds)
        measure(learner, BELIEF_LOSS, -log(odds[truth]))
        for where in range(PLACES):
            if odds[where]:
                backward_output(net, gradient, &layers, &deltas, BELIEFS.places[slot][where],
                                odds[where] - (where == truth))
    backward(net, gradient, &x, &layers, &deltas)


cdef void offer_forks(Learner* learner, Table* t, Choices* c, Fork* forks) noexcept nogil:
    """Keeps a weighted random few of the moves not made; close calls weigh most."""
    cdef int i, j, worst
    cdef double weight, key
    cdef bint betli
    for i in range(c.count):
        if i == c.best:
            continue
        weight = exp((c.values[i] - c.values[c.best]) / (0.4 * c.risks[i])) if c.weighed[i] else 0
        betli = c.moves[i] in (move_of(ANNOUNCE, BETLI_STAKE), move_of(BID, BETLI))
        weight += 0.04 if betli and c.weighed[i] else 0.01
        key = -log(1 - uniform(&learner.seed)) / weight * (4 if t.talk.phase == DISCARD else 1)
        worst = 0
        for j in range(BRANCHES):
            if forks[j].key > forks[worst].key:
                worst = j
        if key < forks[worst].key:
            forks[worst].table, forks[worst].move, forks[worst].key = t[0], c.moves[i], key


cdef double card_sample_rate(Table* t) noexcept nogil:
    cdef Bets rare = bets_with_goal(t, WIN_TRICK) | bets_with_goal(t, ALL_TRICKS)
    return CARD_SAMPLE_RATE * (3 if t.talk.contract >= BETLI else 2 if rare else 1)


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
            if size(playable(t, seat)) > 1 and uniform(&learner.seed) < card_sample_rate(t):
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
            notes[count].table, notes[count].seat = t[0], seat
            notes[count].closed = ends_turn(t, move)
            count += 1
        go_on(t, move)
    unfolded = t[0]
    if t.folded:
        unfolded.folded, unfolded.talk.phase, unfolded.talk.to_act = False, PLAY, t.tricks.leader
        play_out(learner.nets, &unfolded)
    cdef Bets played = bets_made(&unfolded)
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
    measure(learner, UNBID_DEALS, t.talk.contract >= KLOPITZKY)
    for i in range(BRANCHES):
        if forks[i].move != NOBODY:
            learn_line(learner, &forks[i].table, forks[i].move, NULL)


def self_play(Model model, Model gradients, starts, uint64_t seed, double softness):
    cdef Learner learner
    cdef Position start
    memset(&learner, 0, sizeof(Learner))
    learner.nets, learner.gradients = model.nets, gradients.nets
    learner.seed, learner.softness = seed, softness
    for start in starts:
        with nogil:
            learn_deal(&learner, &start.table)
    return learner.losses


def adam_step(Model model, Model gradients, Model means, Model squares, float rate, float decay):
    cdef float* weight = model.flat
    cdef float* gradient = gradients.flat
    cdef float* mean = means.flat
    cdef float* square = squares.flat
    cdef Py_ssize_t i, count = model.count
    with nogil:
        for i in range(count):
            # The tiny terms keep unused weights out of the slow subnormal numbers.
            mean[i] += <float>0.1 * (gradient[i] + <float>1e-20 - mean[i])
            square[i] += <float>0.002 * (gradient[i] * gradient[i] + <float>1e-20 - square[i])
            weight[i] -= rate * (mean[i] / (sqrtf(square[i]) + <float>1e-4) + decay * weight[i])
            gradient[i] = 0
