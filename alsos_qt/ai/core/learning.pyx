# cython: language_level=3, cdivision=True
# Self-play. Each deal is played once by players drawn from the population, and again from a few
# decisions with another move, so that moves which are not made now still get their true value.
# Only the seat that makes such a move learns from it: to the others it would tell of a hand with
# which nobody makes it.

from libc.math cimport exp, log
from libc.stdint cimport uint64_t
from libc.string cimport memset

from .bets cimport bets_made, bets_with_goal, payoff
from .cards cimport size
from .gradients cimport Trainer
from .losses cimport (
    PAYOFF, UNBID_DEALS, Learner, Note, learn_belief, learn_card, learn_fit, learn_talk, measure,
)
from .model cimport Mind, Model
from .moves cimport go_on, goes_on, is_betli, make_move, say, talk_moves
from .policy cimport Choices, best_move, play_out, wants_card, weigh_moves
from .population cimport deal_at_random, deal_for_betli, deal_strong, draw_lure, draw_mind
from .position cimport Position
from .randomness cimport below, uniform
from .table cimport (
    ALL_TRICKS, ANNOUNCE, BETLI, DISCARD, KLOPITZKY, NOBODY, OVER, PASS, PLAY, WIN_TRICK, Bets,
    Table, verb_of, what_of,
)
from .tricks cimport playable

cdef enum:
    BRANCHES = 2
    MOST_NOTES = 64

cdef double CARD_SAMPLE_RATE = 0.05  # the share of choices that are tried with every legal card
cdef double BELIEF_RATE = 0.12  # of the words, and four times that at the first card
cdef double FIT_RATE = 0.04  # likewise

cdef struct Seating:  # each of these has a bit for a seat
    int taught  # plays as the networks are taught to
    int pupils  # has the networks that learn
    bint cards  # the card network learns too

cdef struct Fork:  # a move that was not made, to play the deal again from
    Table table
    int move
    bint last  # the turn ends with it
    double key


cdef inline bint is_extra(Table* t, int move) noexcept nogil:
    """Whether it announces a figure that few deals have, since an option must switch it on."""
    return verb_of(move) == ANNOUNCE and t.rules.switched >> what_of(move) & 1


cdef void offer_forks(Learner* learner, Table* t, Choices* c, Fork* forks) noexcept nogil:
    """Keeps a weighted random few of the moves not made; close calls weigh most."""
    cdef int i, j, worst
    cdef double weight, key
    for i in range(c.count):
        if i == c.best:
            continue
        weight = 0.004
        if not c.hopeless[i]:  # to keep quiet is always worth trying, since a turn grows from it
            weight = 0.12 if i == 0 else 0.4 if is_extra(t, c.moves[i]) else 0.025
            weight += exp(min(c.values[i] - c.values[c.best], 0) / (0.4 * c.risks[i]))
        key = -log(1 - uniform(&learner.seed)) / weight * (4 if t.talk.phase == DISCARD else 1)
        worst = 0
        for j in range(BRANCHES):
            if forks[j].key > forks[worst].key:
                worst = j
        if key < forks[worst].key:
            forks[worst] = Fork(t[0], c.moves[i], uniform(&learner.seed) < 0.5, key)


cdef double card_sample_rate(Table* t) noexcept nogil:
    cdef Bets rare = bets_with_goal(t, WIN_TRICK) | bets_with_goal(t, ALL_TRICKS)
    return CARD_SAMPLE_RATE * (3 if t.talk.contract >= BETLI else 2 if rare else 1)


cdef void learn_beliefs(Learner* learner, Seating* seating, Table* t, int often) noexcept nogil:
    cdef int seat = t.talk.to_act
    if often > 1 or uniform(&learner.seed) < 0.2:
        seat = below(&learner.seed, t.rules.players)
    if seating.pupils >> seat & 1:
        if uniform(&learner.seed) < often * BELIEF_RATE:
            learn_belief(learner, t, seat)
        if uniform(&learner.seed) < often * FIT_RATE:
            learn_fit(learner, t, seat)


cdef void play_cards(Learner* learner, Seating* seating, Table* t) noexcept nogil:
    """One card of a first trick with talk, or all the rest."""
    while t.talk.phase != OVER and wants_card(t):
        if seating.cards and size(playable(t, t.talk.to_act)) > 1:
            if uniform(&learner.seed) < card_sample_rate(t):
                learn_card(learner, t)
        make_move(t, best_move(&learner.minds[t.talk.to_act], t))


cdef void learn_line(Learner* learner, Seating* seating, Table* t, Fork* branch,
                     Fork* forks) noexcept nogil:
    """The main line fills `forks`; a `branch` has none."""
    cdef Note notes[MOST_NOTES]
    cdef Choices c
    cdef int count = 0, seat, move, i
    cdef int learning = 1 << t.talk.to_act if branch else seating.pupils
    cdef int forced = branch.move if branch else NOBODY
    while t.talk.phase != OVER:
        if not branch and not t.card_due:
            learn_beliefs(learner, seating, t, 4 if t.talk.phase == PLAY else 1)
        if wants_card(t):
            play_cards(learner, seating, t)
            continue
        seat, c.count, c.best = t.talk.to_act, talk_moves(t, c.moves), 0
        if c.count > 1 and forced == NOBODY:
            weigh_moves(&learner.minds[seat], t, &c)
            if forks and seating.taught >> seat & 1:
                offer_forks(learner, t, &c, forks)
        move = c.moves[c.best] if forced == NOBODY else forced
        forced = PASS if forced != NOBODY and branch.last and goes_on(t, move) else NOBODY
        say(t, move)
        if (c.count > 1 or t.talk.spoke) and not goes_on(t, move) and not t.folded:
            if learning >> seat & 1 and count < MOST_NOTES:
                notes[count] = Note(
                    t[0], seat, verb_of(move) == ANNOUNCE, seating.taught >> seat & 1
                )
                count += 1
        go_on(t, move)
    cdef Table unfolded = t[0]
    if t.folded:
        unfolded.folded, unfolded.talk.phase, unfolded.talk.to_act = False, PLAY, t.tricks.leader
        play_out(learner.minds, &unfolded)
    cdef Bets played = bets_made(&unfolded)
    for i in range(count):
        learn_talk(learner, &notes[i], t, played)


cdef void learn_deal(Learner* learner, Seating* seating, Table* t) noexcept nogil:
    cdef Fork forks[BRANCHES]
    cdef int i
    for i in range(BRANCHES):
        forks[i].key, forks[i].move = 1e30, NOBODY
    learn_line(learner, seating, t, NULL, forks)
    for i in range(BRANCHES):
        if forks[i].move != NOBODY:
            learn_line(learner, seating, &forks[i].table, &forks[i], NULL)


cdef void learn_betli(Learner* learner, Seating* seating, Table* t) noexcept nogil:
    """Such a deal was not come by in the usual way, so it teaches only what follows a betli."""
    cdef Fork branch
    cdef Choices c
    cdef int i
    if not deal_for_betli(t, learner.minds, &learner.seed):
        return
    if is_betli(best_move(&learner.minds[t.talk.to_act], t)):
        learn_deal(learner, seating, t)
        return
    for i in range(talk_moves(t, c.moves)):
        if is_betli(c.moves[i]):
            branch.move, branch.last = c.moves[i], True
    learn_line(learner, seating, t, &branch, NULL)


cdef void learn_strong(Learner* learner, Seating* seating, Table* t, Mind* taught) noexcept nogil:
    """The others would learn to expect too much of that seat, so only it learns the talk."""
    cdef int seat = below(&learner.seed, t.rules.players)
    learner.minds[seat], seating.taught, seating.pupils = taught[0], 1 << seat, 1 << seat
    deal_strong(t, seat, False, &learner.seed)
    learn_deal(learner, seating, t)


cdef void learn_lure(Learner* learner, Seating* seating, Table* t, Mind* taught) noexcept nogil:
    """A strong hand sets a trap, which pays too seldom for a lurer to find. The others learn from
    the moment that it announces a figure with a meld hidden or another figure kept back."""
    cdef int seat = below(&learner.seed, t.rules.players), move
    cdef bint deceived = False
    learner.minds[seat] = taught[0]
    draw_lure(&learner.minds[seat].temper, &learner.seed)
    deal_strong(t, seat, True, &learner.seed)
    while t.talk.phase < PLAY:
        move = best_move(&learner.minds[t.talk.to_act], t)
        if t.talk.to_act == seat and move == PASS and t.talk.picked_up:
            deceived |= best_move(taught, t) != PASS
            if deceived and t.talk.spoke:
                make_move(t, move)
                seating.taught &= ~(1 << seat)
                seating.pupils &= ~(1 << seat)
                learn_deal(learner, seating, t)
                return
        make_move(t, move)


def self_play(Trainer trainer not None, starts, uint64_t seed, cards="any", Model lurer=None):
    cdef Learner learner
    cdef Seating seating
    cdef Table t
    cdef Position start
    cdef Mind* guest = &lurer.mind if lurer is not None else NULL
    cdef bint low = cards == "low", strong = cards == "strong", lure = cards == "lure"
    cdef int seat
    memset(&learner, 0, sizeof(Learner))
    learner.pupils, learner.seed = trainer.pupils, seed
    for start in starts:
        t, seating = start.table, Seating(0, 0, True)
        for seat in range(t.rules.players):
            seating.taught |= (
                draw_mind(&learner.minds[seat], &trainer.model.mind, guest, &learner.seed) << seat
            )
            seating.pupils |= 1 << seat
        with nogil:
            if low:
                learn_betli(&learner, &seating, &t)
            elif lure:
                learn_lure(&learner, &seating, &t, &trainer.model.mind)
            elif strong:
                learn_strong(&learner, &seating, &t, &trainer.model.mind)
            else:
                deal_at_random(&t, &learner.seed)
                learn_deal(&learner, &seating, &t)
                measure(&learner, UNBID_DEALS, t.talk.contract >= KLOPITZKY)
    return learner.losses


def play_against(Trainer trainer not None, starts, uint64_t seed, Model rival not None):
    cdef Learner learner
    cdef Seating seating
    cdef Table t
    cdef Position start
    cdef int seat, own
    memset(&learner, 0, sizeof(Learner))
    learner.pupils, learner.seed = trainer.pupils, seed
    for start in starts:
        t = start.table
        own = below(&learner.seed, t.rules.players)
        seating = Seating(1 << own, 1 << own, False)
        for seat in range(t.rules.players):
            learner.minds[seat] = trainer.model.mind if seat == own else rival.mind
        with nogil:
            deal_at_random(&t, &learner.seed)
            learn_deal(&learner, &seating, &t)
            measure(&learner, PAYOFF, payoff(&t, own, bets_made(&t)))
    return learner.losses
