# cython: language_level=3, cdivision=True, auto_pickle=False
# A deal at one moment, as Python holds it.

from libc.math cimport INFINITY

from .bets cimport bets_made, payoff
from .cards cimport CARDS, Cards
from .model cimport Model
from .moves cimport MOST_MOVES, make_move, say, talk_moves
from .network cimport Layers, Net
from .policy cimport Choices, look_back, score_cards, throws_in, wants_card, weigh_moves
from .proofs cimport proof
from .table cimport (
    BETS, CARD, FIRST_TRICK, GAME, MOST_TRICKS, OVER, PASS, SEATS, Bets, Hidden, Rules, Table, Talk,
    after, bet_bit, bet_of, move_of, share, take_bet,
)
from .tricks cimport first_leader, note_card, playable
from .values cimport KONTRA_PARTS, PARTS, Forecast, chance, forecast, split_payoff, talk_net


cdef class RuleSet:
    def __init__(self, Rules rules):
        self.rules = rules


cdef class Position:
    def __init__(self, RuleSet rule_set not None, Talk talk, Hidden hidden, cards,
                 bint card_due=False):
        self.rule_set = rule_set
        self.table.rules, self.table.talk, self.table.hidden = &rule_set.rules, talk, hidden
        self.table.card_due = card_due
        for seat in range(SEATS):
            self.table.run_ends[seat] = talk.lacks[seat]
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

    def proof(self, int seat, int bet):
        return proof(&self.table, seat, bet)

    def weigh_talk(self, Model model):
        cdef Choices c
        c.count = talk_moves(&self.table, c.moves)
        weigh_moves(&model.mind, &self.table, &c)
        return [
            (c.moves[i], c.values[i], c.chances[i], c.risks[i], c.hopeless[i], c.reckless[i])
            for i in range(c.count)
        ]

    def forecast(self, Model model, moves):
        cdef Table said = self.table
        cdef Net* net = talk_net(model.nets, &said)
        cdef Layers layers
        cdef Forecast f
        cdef float parts[PARTS]
        cdef Bets bets, made
        cdef int seat = said.talk.to_act, move, bet, i
        if moves[0] == PASS and throws_in(&said):
            return [], {}
        for move in moves:
            say(&said, move)
        if said.folded:
            split_payoff(&said, &said, seat, bets_made(&said), parts)
            made = bets_made(&said)
            listed = [(i, parts[i], INFINITY) for i in range(PARTS) if parts[i]]
            return listed, {bet: made >> bet & 1 for bet in range(BETS)}
        look_back(net, &said, seat, moves[-1], &layers)
        forecast(net, &layers, &said, seat, &f)
        if not model.mind.temper.sound:
            for i in range(f.count):
                f.caps[i] = INFINITY
        bets, chances = said.talk.bets | bet_bit(GAME), {}
        while bets:
            bet = take_bet(&bets)
            chances[bet] = chance(net, &layers, &said, seat, bet)
        listed = [(f.parts[i], f.values[i], f.caps[i]) for i in range(f.count)]
        for bet in range(bet_of(seat, 0), bet_of(seat + 1, 0) if model.mind.temper.sound else 0):
            if not said.talk.stakes[bet]:  # only playouts tell the kontras on a figure to come
                listed.append((KONTRA_PARTS + bet, 0, 0))
        return listed, chances

    def payoff_if_made(self, moves, int bet):
        cdef Table said = self.table
        for move in moves:
            say(&said, move)
        return said.talk.stakes[bet] * share(&said, said.talk.to_act, bet)

    def score_cards(self, Model model, Cards forgotten=0):
        cdef Table recalled = self.table
        cdef int cards[MOST_TRICKS]
        cdef float scores[MOST_TRICKS]
        for seat in range(SEATS):
            recalled.tricks.played[seat] &= ~forgotten
        cdef int count = score_cards(model.nets, &recalled, cards, scores)
        return {cards[i]: scores[i] for i in range(count)}


cdef Position position_of(RuleSet rule_set, Table* t):
    cdef Position position = Position.__new__(Position)
    position.rule_set, position.table = rule_set, t[0]
    return position
