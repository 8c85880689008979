# cython: language_level=3, boundscheck=False, wraparound=False, cdivision=True
# cython: initializedcheck=False, auto_pickle=False
"""The compiled core of club and master. `_solver.pyi` documents what Python sees of it."""

from libc.math cimport exp, fabs, log, sqrt, sqrtf
from libc.stdint cimport int8_t, int16_t, int32_t, int64_t, uint8_t, uint16_t, uint32_t, uint64_t
from libc.stdlib cimport abs, calloc, free
from libc.string cimport memcpy, memset

include "_bits.pxi"
include "_table.pxi"
include "_melds.pxi"
include "_tricks.pxi"
include "_moves.pxi"
include "_bounds.pxi"
include "_search.pxi"
include "_solve.pxi"
include "_network.pxi"
include "_talk_inputs.pxi"
include "_card_inputs.pxi"
include "_policy.pxi"
include "_worlds.pxi"
include "_learning.pxi"

cdef enum:
    MOST_LINES = MOST_MOVES + 512  # any choice among nine melds may be a move


cdef void* allocate(size_t count, size_t item) except NULL:
    cdef void* memory = calloc(count, item)
    if not memory:
        raise MemoryError
    return memory


def network_shapes():
    cdef Rules rules
    cdef Table t
    cdef Inputs x
    cdef Sight sight
    cdef int suits[4]
    memset(&rules, 0, sizeof(Rules))
    memset(&t, 0, sizeof(Table))
    rules.players, t.rules = 3, &rules
    talk_inputs(&x, &t, 0, False, suits)
    talk = x.used
    belief_inputs(&x, &t, 0, suits)
    belief = x.used
    situation_inputs(&x, &t, &sight)
    card_inputs(&x, &t, &sight, x.used, 0)
    sizes = [(talk, WIDE, TALK_OUTPUTS)] * 2 + [(x.used, 128, 1), (belief, 128, BELIEF_OUTPUTS)]
    return [((ins, width), (width + 1, NARROW), (outs, NARROW)) for ins, width, outs in sizes]


cdef class Model:
    cdef Net nets[NETS]
    cdef readonly object weights

    def __init__(self, weights, bint prudent=False):
        cdef float[::1] flat = weights
        cdef Py_ssize_t starts[3 * NETS + 1]
        cdef int i
        starts[0] = 0
        layers = [layer for net in network_shapes() for layer in net]
        for i, (rows, columns) in enumerate(layers):
            starts[i + 1] = starts[i] + rows * columns
        if starts[3 * NETS] != flat.shape[0]:
            raise ValueError("the weights do not fit the networks")
        self.weights = weights
        for i in range(NETS):
            self.nets[i].width, self.nets[i].prudent = layers[3 * i][1], prudent
            self.nets[i].first = &flat[starts[3 * i]]
            self.nets[i].second = &flat[starts[3 * i + 1]]
            self.nets[i].last = &flat[starts[3 * i + 2]]


cdef class Position:
    cdef Rules rules
    cdef Table table

    def __init__(self, Rules rules, Talk talk, Hidden hidden, cards, bint card_due=False):
        self.rules = rules
        self.table.rules, self.table.talk, self.table.hidden = &self.rules, talk, hidden
        self.table.card_due = card_due
        self.table.tricks.ultimo = NOBODY
        if talk.phase >= FIRST_TRICK:
            self.table.tricks.leader = first_leader(&self.table)
        for card in cards:
            seat = after(&self.table, self.table.tricks.leader, self.table.tricks.count)
            note_card(&self.table, seat, card)

    def state(self):
        return self.table.talk, self.table.hidden

    @property
    def to_act(self):
        return self.table.talk.to_act

    def hand(self, int seat):
        return self.table.hidden.hands[seat]

    def card_moves(self):
        cdef Cards cards = playable(&self.table, self.to_act) if wants_card(&self.table) else 0
        return [move_of(CARD, card) for card in range(32) if cards >> card & 1]

    def talk_moves(self):
        cdef int moves[MOST_MOVES]
        if wants_card(&self.table) or self.table.talk.phase == OVER:
            return []
        return [moves[i] for i in range(talk_moves(&self.table, moves))]

    def after(self, int move):
        cdef Position following = position_of(&self.table)
        make_move(&following.table, move)
        return following

    def payoff(self, int seat):
        return payoff(&self.table, seat, bets_made(&self.table))

    def weigh_talk(self, Model model):
        cdef Choices c
        c.count = talk_moves(&self.table, c.moves)
        weigh_moves(model.nets, &self.table, &c)
        return [
            (c.moves[i], c.values[i], c.chances[i], c.risks[i], c.weighed[i]) for i in range(c.count)
        ]

    def chances_after(self, Model model, int move):
        cdef Table said = self.table
        cdef Net* net = talk_net(model.nets, &said)
        cdef Inputs x
        cdef Layers layers
        cdef int suits[4]
        cdef int seat = said.talk.to_act
        say(&said, move)
        talk_inputs(&x, &said, seat, ends_turn(&said, move), suits)
        forward(net, &x, NULL, &layers)
        return [chance(net, &layers, &said, seat, bet) for bet in range(bet_of(said.rules.players, 0))]

    def score_cards(self, Model model):
        cdef int cards[12]
        cdef float scores[12]
        cdef int count = score_cards(model.nets, &self.table, cards, scores)
        return {cards[i]: scores[i] for i in range(count)}

    def play_out(self, Model model, moves, int seat):
        cdef int firsts[MOST_LINES]
        cdef int64_t payoffs[MOST_LINES]
        cdef uint32_t made[MOST_LINES]
        cdef Table line
        cdef int count = len(moves), i
        if count > MOST_LINES:
            raise ValueError("too many moves")
        for i in range(count):
            firsts[i] = moves[i]
        with nogil:  # once for all the moves: a busy window is slow to give the GIL back
            for i in range(count):
                line = self.table
                if firsts[i] != NOBODY:
                    make_move(&line, firsts[i])
                play_out(model.nets, &line)
                made[i] = bets_made(&line)
                payoffs[i] = payoff(&line, seat, made[i])
        return [(payoffs[i], made[i]) for i in range(count)]


cdef Position position_of(Table* t):
    cdef Position position = Position.__new__(Position)
    position.rules, position.table = t.rules[0], t[0]
    position.table.rules = &position.rules
    return position


cdef class Sampler:
    cdef Position view
    cdef Model model
    cdef Dealer dealer
    cdef uint64_t seed

    def __init__(self, Position view, int seat, sizes, Model model, uint64_t seed):
        cdef int counts[3]
        for i, count in enumerate(sizes):
            counts[i] = count
            if count > (MOST_CARDS if len(sizes) == 2 else MOST_OF_THREE):
                raise ValueError("a hand has too many cards")
        self.view, self.model, self.seed = view, model, seed
        cdef Net* nets = &model.nets[0] if model is not None else NULL
        weigh_places(&self.dealer, nets, &view.table, seat, counts)
        if not count_ways(&self.dealer):
            raise ValueError("no deal fits this view")

    def draw(self):
        cdef Table world
        cdef bint soft = self.model is not None
        with nogil:
            draw_world(&self.dealer, &self.view.table, &world, soft, &self.seed)
        return position_of(&world)


cdef class Solver:
    cdef Search search
    cdef object should_stop

    def __init__(self, should_stop=None, int64_t node_limit=1LL << 62):
        self.search.memory = <Memo*>allocate(1 << MEMORY_BITS, sizeof(Memo))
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

    def card_values(self, Position position, Cards cards, bint all_declare):
        cdef Table t = position.table
        cdef int64_t values[32]
        with nogil:
            skip_talk(&t, all_declare)
            cards &= playable(&t, t.talk.to_act)
            solve_cards(&self.search, &t, cards, values)
        return {card: values[card] for card in range(32) if cards >> card & 1}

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
                if move >> 8 == BID:
                    t.talk.passed = 7
                go_on(&t, move)
            skip_talk(&t, True)
            made = can_make(&self.search, &t, bet)
        return made


def self_play(Model model, Model slopes, starts, uint64_t seed, double softness):
    cdef Learner learner
    cdef Position start
    memset(&learner, 0, sizeof(Learner))
    learner.nets, learner.slopes = model.nets, slopes.nets
    learner.seed, learner.softness = seed, softness
    for start in starts:
        with nogil:
            learn_deal(&learner, &start.table)
    return learner.losses


def adam_step(float[::1] weights, float[::1] slopes, float[::1] means, float[::1] squares,
              float rate, float decay):
    cdef Py_ssize_t i
    with nogil:
        for i in range(weights.shape[0]):
            # The tiny terms keep unused weights out of the slow subnormal numbers.
            means[i] += <float>0.1 * (slopes[i] + <float>1e-20 - means[i])
            squares[i] += <float>0.002 * (slopes[i] * slopes[i] + <float>1e-20 - squares[i])
            weights[i] -= rate * (means[i] / (sqrtf(squares[i]) + <float>1e-4) + decay * weights[i])
            slopes[i] = 0
