# cython: language_level=3, cdivision=True
# What each network learns from one moment of a deal.

from libc.math cimport exp, fabs, log, sqrt
from libc.stdint cimport int16_t
from libc.stdlib cimport abs
from libc.string cimport memset

from .bets cimport at_stake, bets_made, game_margin, payoff, present_stake
from .card_inputs cimport Sight, card_inputs, situation_inputs
from .cards cimport SUITS, Cards, lowest, size
from .dealing cimport Dealer, draw_world, fit_of_melds, hear_talk, prepare, read_beliefs, slot_of
from .gradients cimport Deltas, backward, backward_inputs, backward_output
from .model cimport (
    AWAY, BELIEFS, BELIEF_NET, CARD_NET, EARLY_NET, FIT_NET, LATE_NET, OUTPUTS, PLACES, BetOutputs,
)
from .moves cimport skip_talk
from .network cimport WIDE, Inputs, Layers, Net, add_inputs, forward, output
from .policy cimport play_out, score_cards
from .table cimport (
    BETLI, GAME, KLOPITZKY, KONTRA_TALK, MOST_TRICKS, STAKES, after, bet_of, owner, share, take_bet,
    unseen_by,
)
from .talk_inputs cimport seen_from, talk_inputs
from .tricks cimport play_card
from .values cimport (
    KONTRA_PARTS, OTHER_PARTS, OWN_PARTS, PARTS, guessed_chance, may_come, same_game, split_payoff,
    worth_of,
)

cdef enum:
    LINE_UP = 6  # the true deal and sampled ones, among which the fit network is to pick it

cdef double SOFTNESS = 0.02  # the share of all stakes that one unit of a card's score stands for
cdef double CARD_POINT = 0.15 / 162  # of all stakes: keeps the play sensible in a decided deal


cdef inline void regress(Pupil* pupil, Layers* layers, Deltas* deltas, int which, double target,
                         double weight) noexcept nogil:
    cdef double error = output(pupil.net, layers, which) - target
    backward_output(pupil, layers, deltas, which, weight * min(max(error, -10), 10))


cdef void learn_chances(Pupil* pupil, Layers* layers, Deltas* deltas, Note* note, Table* end,
                        Bets played) noexcept nogil:
    """Of the game, of every figure that is ever said, and of all the seat's own."""
    cdef Table* t = &note.table
    cdef Bets bets = end.talk.bets
    cdef int bet
    if not bets or not same_game(t, end):
        return
    if end.talk.contract != BETLI:
        bets |= (((<Bets>1) << t.rules.figure_count) - 1) << bet_of(note.seat, 0)
    while bets:
        bet = take_bet(&bets)
        backward_output(
            pupil, layers, deltas, OUTPUTS.bets[seen_from(t, note.seat, bet)].chance,
            guessed_chance(pupil.net, layers, t, note.seat, bet) - (played >> bet & 1),
        )


cdef void learn_parts(Pupil* pupil, Layers* layers, Deltas* deltas, Note* note, Table* end,
                      Bets played) noexcept nogil:
    """What doublings add to the live bets, and what the bets to come bring."""
    cdef Table* t = &note.table
    cdef float parts[PARTS]
    cdef Bets bets = t.talk.bets
    cdef BetOutputs* rows
    cdef int seat = note.seat, bet, name
    cdef double stake, made, weight
    split_payoff(t, end, seat, bets_made(end) if end.folded else played, parts)
    while bets:
        bet = take_bet(&bets)
        rows = &OUTPUTS.bets[seen_from(t, seat, bet)]
        stake, made = t.talk.stakes[bet] * share(t, seat, bet), played >> bet & 1
        if not same_game(t, end):  # betli took the game's place
            made = guessed_chance(pupil.net, layers, t, seat, bet)
        regress(pupil, layers, deltas, rows.doublings, parts[bet] / stake - (2 * made - 1), 0.25)
        if t.talk.phase <= KONTRA_TALK and t.talk.kontras[bet] < t.rules.kontra_limit:
            regress(pupil, layers, deltas, rows.kontras, parts[KONTRA_PARTS + bet] / stake, 0.25)
    for name in range(STAKES):
        if may_come(t, name):
            stake = present_stake(t, name)
            weight = 0.15 * sqrt(min(t.rules.stakes[name], 10)) / (t.rules.players - 1)
            regress(pupil, layers, deltas, OUTPUTS.stakes[name].own_to_come,
                    parts[OWN_PARTS + name] / stake, weight)
            regress(pupil, layers, deltas, OUTPUTS.stakes[name].to_come,
                    parts[OTHER_PARTS + name] / stake, weight)


cdef void learn_talk(Learner* learner, Note* note, Table* end, Bets played) noexcept nogil:
    """`played` tells what the cards would have made, also if `end` was folded."""
    cdef Table* t = &note.table
    cdef Pupil* pupil = &learner.pupils[LATE_NET if t.talk.picked_up else EARLY_NET]
    cdef Inputs x
    cdef Layers layers
    cdef Deltas deltas
    cdef int suits[SUITS]
    cdef double error
    talk_inputs(&x, pupil.net, t, note.seat, not note.figure_ends_it, suits)
    forward(pupil.net, &x, NULL, &layers)
    memset(&deltas, 0, sizeof(Deltas))
    learn_chances(pupil, &layers, &deltas, note, end, played)
    if note.as_taught:
        learn_parts(pupil, &layers, &deltas, note, end, played)
        error = worth_of(pupil.net, &layers, t, note.seat, False)
        error -= payoff(end, note.seat, bets_made(end))
        measure(learner, TALK_ERROR, fabs(error) / at_stake(end))
    backward(pupil, &x, &layers, &deltas)


cdef double card_result(Mind* minds, Table* t, int card) noexcept nogil:
    """The share of all stakes that a card brings if everyone then plays on without talk."""
    cdef Table line = t[0]
    cdef int seat = t.talk.to_act
    skip_talk(&line, True)
    play_card(&line, card)
    play_out(minds, &line)
    cdef double result = payoff(&line, seat, bets_made(&line)) / at_stake(t)
    if t.talk.contract == KLOPITZKY:
        return result / (t.rules.players - 1) - 0.02 * line.tricks.taken[seat]
    result /= abs(share(t, seat, GAME))
    if t.talk.contract == BETLI:
        return result
    return result + CARD_POINT * game_margin(&line) * (1 if seat == t.talk.declarer else -1)


cdef void learn_card(Learner* learner, Table* t) noexcept nogil:
    """A regularised policy gradient over all legal cards, each played out on the true deal."""
    cdef Pupil* pupil = &learner.pupils[CARD_NET]
    cdef Net* net = pupil.net
    cdef int cards[MOST_TRICKS]
    cdef float scores[MOST_TRICKS]
    cdef double odds[MOST_TRICKS]
    cdef double results[MOST_TRICKS]
    cdef int16_t base[WIDE]
    cdef Inputs situation, x
    cdef Sight sight
    cdef Layers layers
    cdef Deltas deltas, base_deltas
    cdef int count = score_cards(net - CARD_NET, t, cards, scores), i, j, best = 0
    cdef double total = 0, mean = 0, most = -9
    for i in range(count):
        if scores[i] > scores[best]:
            best = i
    for i in range(count):
        odds[i] = exp(scores[i] - scores[best])
        total += odds[i]
        results[i] = card_result(learner.minds, t, cards[i])
        most = max(most, results[i])
    measure(learner, CARD_REGRET, most - results[best])
    for i in range(count):
        results[i] -= SOFTNESS * scores[i]
        odds[i] = 0.9 * odds[i] / total + 0.1 / count  # a shunned card can still be relearned
        mean += odds[i] * results[i]
    situation_inputs(&situation, net, t, &sight)
    add_inputs(net, &situation, NULL, base)
    memset(&base_deltas, 0, sizeof(Deltas))
    for i in range(count):
        card_inputs(&x, t, &sight, cards[i])
        forward(net, &x, base, &layers)
        memset(&deltas, 0, sizeof(Deltas))
        backward_output(pupil, &layers, &deltas, 0, odds[i] * (mean - results[i]))
        backward(pupil, &x, &layers, &deltas)
        for j in range(WIDE):
            base_deltas.wide[j] += deltas.wide[j]
    backward_inputs(pupil, &situation, base_deltas.wide)


cdef void learn_belief(Learner* learner, Table* t, int seat) noexcept nogil:
    """Where each card was before the first was played."""
    cdef Pupil* pupil = &learner.pupils[BELIEF_NET]
    cdef Inputs x
    cdef Layers layers
    cdef Deltas deltas
    cdef int suits[SUITS]
    cdef double odds[PLACES]
    cdef Cards unseen = unseen_by(t, seat)
    cdef int card, slot, where, truth
    hear_talk(pupil.net, t, seat, &x, &layers, suits)
    memset(&deltas, 0, sizeof(Deltas))
    while unseen:
        card = lowest(unseen)
        unseen &= unseen - 1
        slot, truth = slot_of(card, suits), AWAY
        for where in range(t.rules.players - 1):
            if t.hidden.hands[after(t, seat, where + 1)] >> card & 1:
                truth = where
        read_beliefs(pupil.net, &layers, t, slot, odds)
        measure(learner, BELIEF_LOSS, -log(odds[truth]))
        for where in range(PLACES):
            if odds[where]:
                backward_output(pupil, &layers, &deltas, BELIEFS.places[slot][where],
                                odds[where] - (where == truth))
    backward(pupil, &x, &layers, &deltas)


cdef void learn_fit(Learner* learner, Table* t, int seat) noexcept nogil:
    """To pick the true deal from those that the belief network suggests. The odds that do this
    best are just those that the suggestions lack."""
    cdef Pupil* pupil = &learner.pupils[FIT_NET]
    cdef Dealer dealer
    cdef Table world = t[0]
    cdef Inputs x[LINE_UP][SEATS - 1]
    cdef Layers layers[LINE_UP][SEATS - 1]
    cdef Deltas deltas
    cdef double odds[LINE_UP]
    cdef int suits[SUITS]
    cdef int sizes[SEATS]
    cdef int i, step
    cdef double total = 0, fit
    for i in range(SEATS):
        sizes[i] = size(t.hidden.hands[i])
    if not prepare(&dealer, pupil.net - FIT_NET, t, seat, sizes):
        return
    fit_of_melds(&world, seat)  # so that the true declarations cannot give it away
    for i in range(LINE_UP):
        if i:
            draw_world(&dealer, t, &world, True, &learner.seed)
        fit = 0
        for step in range(t.rules.players - 1):
            hear_talk(pupil.net, &world, after(t, seat, step + 1), &x[i][step], &layers[i][step],
                      suits)
            fit += output(pupil.net, &layers[i][step], 0)
        odds[i] = exp(min(max(fit, -30), 30))
        total += odds[i]
    measure(learner, FIT_GAIN, log(LINE_UP * odds[0] / total))
    for i in range(LINE_UP):
        for step in range(t.rules.players - 1):
            memset(&deltas, 0, sizeof(Deltas))
            backward_output(pupil, &layers[i][step], &deltas, 0, odds[i] / total - (i == 0))
            backward(pupil, &x[i][step], &layers[i][step], &deltas)
