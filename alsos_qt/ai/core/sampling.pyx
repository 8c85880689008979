# cython: language_level=3, cdivision=True, auto_pickle=False
# Deals that fit a view, each as often as it is likely. Many are dealt as the belief network
# suggests; each is weighed by how well every other hand fits the words and the cards of its seat;
# and a few are drawn by those weights.

from libc.math cimport exp
from libc.stdint cimport uint64_t
from libc.stdlib cimport free, malloc

from .cards cimport SUITS, size
from .dealing cimport MOST_CARDS, MOST_OF_THREE, Dealer, draw_world, hear_talk, prepare
from .model cimport FIT_NET, Model
from .network cimport Inputs, Layers, Net, is_untrained, logistic, output
from .policy cimport look_back, score_cards
from .position cimport Position, position_of
from .randomness cimport draw, uniform
from .table cimport GAME, MOST_TRICKS, PASS, PLAY, SEATS, Bets, Table, bet_bit, owner, take_bet
from .tricks cimport play_card, playable, take_back_cards
from .values cimport chance, talk_net

cdef enum:
    TRIES_EACH = 24  # on average; where the claimed melds need more, fewer deals are weighed

cdef double DARING = 0.4  # the least chance, by its own cards, at which a seat announces a figure
cdef double FOLLY = 0.02  # the weight of a hand with which it had plainly less

cdef struct Trust:  # in what the others do
    double words  # the power of the fit network's odds
    double cards  # and of the card network's
    double slips  # the share of a good player's cards that are played at random
    double careless  # the share of players whose cards tell nothing


cdef double fit_of_words(Net* nets, Table* world, int viewer, double power) noexcept nogil:
    cdef Inputs x
    cdef Layers layers
    cdef int suits[SUITS]
    cdef int seat
    cdef double total = 0
    for seat in range(world.rules.players):
        if seat != viewer:
            hear_talk(&nets[FIT_NET], world, seat, &x, &layers, suits)
            total += output(&nets[FIT_NET], &layers, 0)
    return exp(power * min(max(total, -30), 30))


cdef double sense_of_figures(Net* nets, Table* world, int viewer) noexcept nogil:
    """Takes a figure that may yet be doubled at its announcer's word. People do announce hopeless
    ones, but a kontra that counts on it is what a hidden meld would lure."""
    cdef Bets bets = world.talk.bets & ~bet_bit(GAME)
    if world.talk.picked_up:  # an early figure was said on other cards
        bets &= ~world.talk.early_bets
    if not bets or world.talk.phase >= PLAY or world.tricks.done:
        return 1
    cdef Table said = world[0]
    cdef Net* net = talk_net(nets, world)
    cdef Layers layers
    cdef double sense = 1, made
    cdef int bet, seat
    said.talk.spoke, said.talk.turns = True, max(said.talk.turns - 1, 0)
    while bets:
        bet = take_bet(&bets)
        seat = owner(world, bet)
        if seat != viewer and not world.talk.kontras[bet] and not is_untrained(net, bet):
            look_back(net, &said, seat, PASS, &layers)
            made = chance(net, &layers, &said, seat, bet)
            sense *= FOLLY + (1 - FOLLY) * logistic((made - DARING) / 0.05)
    return sense


cdef double chance_of_card(Net* nets, Table* t, int card, Trust* trust) noexcept nogil:
    cdef int cards[MOST_TRICKS]
    cdef float scores[MOST_TRICKS]
    cdef int count = score_cards(nets, t, cards, scores), i
    cdef double best = scores[0], odds, own = 0, total = 0
    for i in range(count):
        best = max(best, scores[i])
    for i in range(count):
        odds = exp(trust.cards * (scores[i] - best))
        total += odds
        own += odds * (cards[i] == card)
    return (1 - trust.slips) * own / total + trust.slips / count


cdef double fit_of_cards(Net* nets, Table* world, int viewer, Trust* trust) noexcept nogil:
    """The chance that the others would have played as they did, with these hands."""
    cdef Table replay = world[0]
    cdef double good[SEATS]
    cdef double careless[SEATS]
    cdef double fit = 1
    cdef int i, seat, choices
    for seat in range(SEATS):
        good[seat], careless[seat] = 1 - trust.careless, trust.careless
    for i in range(take_back_cards(&replay)):
        replay.talk.phase, seat = PLAY, replay.talk.to_act
        choices = size(playable(&replay, seat))
        if seat != viewer and choices > 1:
            good[seat] *= chance_of_card(nets, &replay, world.tricks.order[i], trust)
            careless[seat] /= choices
        play_card(&replay, world.tricks.order[i])
    for seat in range(SEATS):
        fit *= good[seat] + careless[seat]
    return fit


cdef class Sampler:
    cdef Position view
    cdef Model model
    cdef Dealer dealer
    cdef Trust trust
    cdef uint64_t seed

    def __init__(self, Position view, int seat, sizes, Model model, uint64_t seed,
                 double words=1, double cards=0.65, double slips=0.12, double careless=0.3):
        cdef int counts[SEATS]
        for i, count in enumerate(sizes):
            counts[i] = count
            if count > (MOST_CARDS if len(sizes) == 2 else MOST_OF_THREE):
                raise ValueError("a hand has too many cards")
        self.view, self.model, self.seed = view, model, seed
        self.trust = Trust(words, cards, slips, careless)
        cdef Net* nets = &model.nets[0] if model is not None else NULL
        if not prepare(&self.dealer, nets, &view.table, seat, counts):
            raise ValueError("no deal fits this view")

    def draw(self):
        cdef Table world
        cdef bint soft = self.model is not None
        with nogil:
            draw_world(&self.dealer, &self.view.table, &world, soft, &self.seed)
        return position_of(self.view.rule_set, &world)

    cdef double weight(self, Table* world) noexcept nogil:
        cdef int viewer = self.dealer.seat
        cdef double fit = fit_of_words(self.model.nets, world, viewer, self.trust.words)
        fit *= sense_of_figures(self.model.nets, world, viewer)
        return fit * fit_of_cards(self.model.nets, world, viewer, &self.trust)

    def weigh(self, Position world not None):
        return self.weight(&world.table)

    def likely(self, int batch, int count, int among):
        if self.model is None or among < 1:
            raise ValueError("there is nothing to weigh")
        cdef uint64_t seed = self.seed + batch
        cdef int dealt = 0, tries = 0, i = 0, _j
        cdef double total = 0, offset
        cdef Table* worlds = <Table*>malloc(among * sizeof(Table))
        cdef double* sums = <double*>malloc(among * sizeof(double))
        try:
            if not worlds or not sums:
                raise MemoryError
            with nogil:
                seed = draw(&seed)
                while dealt < among and (dealt < count or tries < TRIES_EACH * among):
                    tries += draw_world(&self.dealer, &self.view.table, &worlds[dealt], True, &seed)
                    total += self.weight(&worlds[dealt])
                    sums[dealt] = total
                    dealt += 1
            drawn, offset = [], uniform(&seed)
            for _j in range(count):  # at even steps, which repeats a deal least
                while i < dealt - 1 and sums[i] < total * (_j + offset) / count:
                    i += 1
                drawn.append(position_of(self.view.rule_set, &worlds[i]))
                (<Position>drawn[-1]).table.luck = draw(&seed)
            return drawn
        finally:
            free(worlds)
            free(sums)
