# cython: language_level=3, cdivision=True, auto_pickle=False
# A deal at one moment, as Python holds it.

from libc.stdint cimport int64_t

from .bets cimport bets_made, payoff
from .cards cimport CARDS, SUITS, Cards
from .model cimport Model
from .moves cimport MOST_MOVES, make_move, say, talk_moves
from .network cimport Inputs, Layers, Net, forward
from .policy cimport (
    Choices, chance, ends_turn, play_out, score_cards, talk_net, wants_card, weigh_moves,
)
from .table cimport (
    CARD, FIRST_TRICK, MOST_TRICKS, NOBODY, OVER, Bets, Hidden, Rules, Table, Talk, after, bet_of,
    move_of,
)
from .talk_inputs cimport talk_inputs
from .tricks cimport first_leader, note_card, playable

cdef enum:
    MOST_LINES = MOST_MOVES + (1 << 9)  # any choice among nine melds may be a move


cdef class RuleSet:
    def __init__(self, Rules rules):
        self.rules = rules


cdef class Position:
    def __init__(self, RuleSet rule_set not None, Talk talk, Hidden hidden, cards,
                 bint card_due=False):
        self.rule_set = rule_set
        self.table.rules, self.table.talk, self.table.hidden = &rule_set.rules, talk, hidden
        self.table.card_due = card_due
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
        return [move_of(CARD, card) for card in range(CARDS) if cards >> card & 1]

    def talk_moves(self):
        cdef int moves[MOST_MOVES]
        if wants_card(&self.table) or self.table.talk.phase == OVER:
            return []
        return [moves[i] for i in range(talk_moves(&self.table, moves))]

    def after(self, int move):
        cdef Position following = position_of(self.rule_set, &self.table)
        make_move(&following.table, move)
        return following

    def payoff(self, int seat):
        return payoff(&self.table, seat, bets_made(&self.table))

    def weigh_talk(self, Model model):
        cdef Choices c
        c.count = talk_moves(&self.table, c.moves)
        weigh_moves(model.nets, &self.table, &c)
        return [
            (c.moves[i], c.values[i], c.chances[i], c.risks[i], c.weighed[i])
            for i in range(c.count)
        ]

    def chances_after(self, Model model, int move):
        cdef Table said = self.table
        cdef Net* net = talk_net(model.nets, &said)
        cdef Inputs x
        cdef Layers layers
        cdef int suits[SUITS]
        cdef int seat = said.talk.to_act
        say(&said, move)
        talk_inputs(&x, net, &said, seat, ends_turn(&said, move), suits)
        forward(net, &x, NULL, &layers)
        cdef int bets = bet_of(said.rules.players, 0)
        return [chance(net, &layers, &said, seat, bet) for bet in range(bets)]

    def score_cards(self, Model model):
        cdef int cards[MOST_TRICKS]
        cdef float scores[MOST_TRICKS]
        cdef int count = score_cards(model.nets, &self.table, cards, scores)
        return {cards[i]: scores[i] for i in range(count)}

    def play_out(self, Model model, moves, int seat):
        cdef int firsts[MOST_LINES]
        cdef int64_t payoffs[MOST_LINES]
        cdef Bets made[MOST_LINES]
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


cdef Position position_of(RuleSet rule_set, Table* t):
    cdef Position position = Position.__new__(Position)
    position.rule_set, position.table = rule_set, t[0]
    return position
