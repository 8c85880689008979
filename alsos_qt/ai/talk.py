"""Valuing bids, figures, kontra and the rest of the talk."""

from collections.abc import Sequence
from typing import NamedTuple

from ..engine import Action, Contract, Phase, Verb, View
from ..engine.actions import PASS
from ..engine.melds import BELA
from .betli import THINKABLE, betli_payoff, danger
from .changed_rules import strangeness, unlearnt_options
from .core.solver import Solver
from .encoding import mask, move_of, new_bet_id
from .odds import hoped_gain, refined
from .thought import Thought
from .untrained import is_untrained, solved_chance, untrained_worth

BETLI_DEALS, BETLI_NODES = 32, 500_000
FIRST_PLAYOUTS = 48
NEGLIGIBLE = 0.01  # of all stakes: a move that can hope for no more gets no more thought
# The chance that the speaker's side needs with an untrained figure. Nothing tells what hand it
# takes to announce one, so the sampled deals flatter whoever doubles it.
UNTRAINED_CHANCE = {Verb.ANNOUNCE: 0.65, Verb.KONTRA: 0.97}


class Word(NamedTuple):
    """A move as the talk network sees it. In a first trick, PASS stands for playing a card."""

    action: Action
    move: int
    value: float
    risk: float  # the payoff that it puts at stake
    hopeless: bool
    untrained: bool = False  # then the solver has valued it, and playouts have no say


def words(thought: Thought) -> list[Word]:
    """The moves worth a thought, the quietest first."""
    view = thought.view
    actions = {move_of(view, action): action for action in _spoken(view)}
    weighed = [
        Word(actions[move], move, value, risk, not weighed)
        for move, value, _, risk, weighed in thought.position.weigh_talk(thought.model)
    ]
    if view.rules.bela_doubles_all and any(BELA in word.action.melds for word in weighed):
        weighed = _doubling_all(thought, weighed)
    return [
        _betli(thought, word)
        if word.action.what == Contract.BETLI
        else _untrained(thought, word, weighed[0])
        for word in weighed
    ]


def _doubling_all(thought: Thought, melds: list[Word]) -> list[Word]:
    """A béla stakes every bet again, also those that the network takes for even."""
    gain, risk = untrained_worth(thought), thought.at_stake()
    return [
        word._replace(value=word.value + gain, risk=risk) if BELA in word.action.melds else word
        for word in melds
    ]


def _untrained(thought: Thought, word: Word, quiet: Word) -> Word:
    """A word on a bet that the networks have not learnt is valued by the solver."""
    view, action = thought.view, word.action
    if action.verb not in UNTRAINED_CHANCE:
        return word
    bet_id = action.what if action.verb is Verb.KONTRA else new_bet_id(view, action)
    if not is_untrained(thought, bet_id):
        return word
    chance = solved_chance(thought, word.move, bet_id)
    if (bet := view.table.bet(bet_id)) and not view.table.same_side(view.seat, bet.seat):
        chance = 1 - chance
    hopeless = chance < UNTRAINED_CHANCE[action.verb]
    value = quiet.value + _gain(chance, hopeless) * word.risk
    return word._replace(value=value, hopeless=hopeless, untrained=True)


def _betli(thought: Thought, word: Word) -> Word:
    """A likely hand is valued by the solver, not by the network."""
    view, risk = thought.view, betli_payoff(thought.view)
    likely = danger(view, mask(view.hand)) <= THINKABLE
    new_bid = view.phase is Phase.BETLI_BIDDING and "betli_bid" in unlearnt_options(view.rules)
    if new_bid or is_untrained(thought, "game", word.move):
        chance = solved_chance(thought, word.move, "game") if likely else 0
        hopeless = chance < UNTRAINED_CHANCE[Verb.ANNOUNCE]
        return Word(word.action, word.move, risk * _gain(chance, hopeless), risk, hopeless, True)
    if not likely:
        return word
    solver = Solver(thought.should_stop, BETLI_NODES)
    made = [solver.can_make(world, word.move, 0) for world in thought.worlds(BETLI_DEALS)]
    if solver.stopped or not made or 2 * sum(made) < len(made):
        return word
    return word._replace(value=risk * (2 * sum(made) / len(made) - 1), risk=risk, hopeless=False)


def _gain(chance: float, hopeless: bool) -> float:
    """For each unit at risk. A word that falls short of the chance it needs is a small loss."""
    return min(2 * chance - 1, -0.1) if hopeless else 2 * chance - 1


def _spoken(view: View) -> list[Action]:
    return [PASS if action.verb is Verb.PLAY else action for action in view.legal_actions()]


def doubt(word: Word, other: Word, strange: float) -> float:
    """The standard error of the network's difference between two moves."""
    return 0.35 * max(word.risk, other.risk) * strange


def choose_word(thought: Thought, choices: Sequence[Word], playouts: int) -> Action:
    """The best of the words, whether the network or the solver has valued it."""
    learnt = _race(thought, [word for word in choices if not word.untrained], playouts)
    solved = (word for word in choices if word.untrained and not word.hopeless)
    return max((learnt, *solved), key=lambda word: word.value).action


def _race(thought: Thought, choices: Sequence[Word], playouts: int) -> Word:
    """The network's choice, unless playouts overturn it. They go on while it is worth it."""
    first, *others = sorted(choices, key=lambda word: -word.value)
    strange = strangeness(thought.view)
    doubted = Verb.ANNOUNCE if strange > 1 else None  # other rules may make a figure easy
    rivals = [first, *(w for w in others if not w.hopeless or w.action.verb is doubted)][:5]
    negligible = NEGLIGIBLE * thought.at_stake()
    best, count = first, 0
    done = thought.play_out([word.move for word in rivals], 0)
    while True:
        weighed = [
            refined(word.value - best.value, doubt(word, best, strange), samples, word.risk)
            for word, samples in zip(rivals, done.gaps_to(rivals.index(best)), strict=True)
        ]
        lead, best = max(zip(weighed, rivals, strict=True), key=lambda pair: pair[0][0])
        kept = [
            column
            for column, (gap, error) in enumerate(weighed)
            if rivals[column] is best or hoped_gain(gap - lead[0], max(error, lead[1])) > negligible
        ]
        if len(kept) == 1 or count >= playouts:
            return best
        rivals, count = [rivals[column] for column in kept], max(2 * count, FIRST_PLAYOUTS)
        done = thought.play_out([word.move for word in rivals], count, done.only(kept))
