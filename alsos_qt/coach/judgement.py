"""Judgement drills: positions from the computer's own deals that have one clearly best answer."""

from collections.abc import Iterator, Sequence
from itertools import cycle, islice
from random import Random
from threading import Event
from typing import TYPE_CHECKING, NamedTuple

from alsos_qt.ai import Cancelled
from alsos_qt.ai.turns import goes_on
from alsos_qt.ai.words import bet_named, wins_if_made
from alsos_qt.engine import PACK, Action, Deal, Phase, Rules, Verb, View
from alsos_qt.engine.actions import PASS

from .analyser import MASTER, Analyser
from .grades import LEAST_LOSS, Grade, clearly_worse
from .hints import hint, judge
from .judgement_kinds import Judgement
from .learner import LEARNER
from .problems import Problem, Remembering
from .stages import Stage
from .turns import supposing
from .word_choices import TEMPTING

if TYPE_CHECKING:
    from alsos_qt.ai.analysis import Analysis, Option

_VERBS = {
    Judgement.TAKE: Verb.TAKE,
    Judgement.FIGURES: Verb.ANNOUNCE,
    Judgement.KONTRA: Verb.KONTRA,
}
_STAGES = {Judgement.TAKE: Stage.BIDDING, Judgement.LEAD: Stage.PLAY}
_FEWEST_CARDS, _MOST_WORDS = 4, 2
_PLAYER = "puller"  # the strongest of those who decide at once
_LOOKS, _DEALS = 160, 1200  # the search gives up after these; from half way either answer will do
_FROM_A_DEAL = 3


class Wanted(NamedTuple):
    """A question to be found. If `bold`, its answer is a word, or for a lead a trump or an ace."""

    kind: Judgement
    bold: bool


def plan_round(kinds: Sequence[Judgement], length: int, random: Random) -> list[Wanted]:
    """The kinds by turns, each as often bold as not, in a shuffled order."""
    first = [Wanted(kind, random.random() < 0.5) for kind in random.sample(kinds, len(kinds))]
    both = [*first, *(Wanted(kind, not bold) for kind, bold in first)]
    return random.sample(list(islice(cycle(both), length)), length)


def is_tempting(view: View, option: "Option") -> bool:
    """False for a bid, a figure or a kontra that is all but sure to fail."""
    bet = bet_named(view, option.action)
    if bet is None or bet not in option.chances:
        return True
    own = option.action.verb is not Verb.KONTRA or wins_if_made(view, bet)
    return (option.chances[bet] if own else 1 - option.chances[bet]) >= TEMPTING


def find_problem(
    wanted: Wanted,
    rules: Rules,
    random: Random,
    cancel: Event | None = None,
    analyser: Analyser = MASTER,
) -> Problem | None:
    """None if these rules hardly ever give such a question."""
    kind, looks = wanted.kind, 0
    for count, (position, hunch) in enumerate(_positions(kind, rules, random, cancel, analyser)):
        choosy = looks < _LOOKS / 2 and count < _DEALS / 2
        view, bold = position.view(LEARNER), wanted.bold if choosy else None
        if bold not in (None, _is_bold(kind, view, hunch)):
            continue
        glance = analyser.glance(view, cancel)
        promising = _suits(kind, bold, view, glance) and _leads_by_enough(kind, view, glance)
        if promising and (problem := _proved(kind, bold, position, cancel, analyser)):
            return problem
        if (looks := looks + 1) == _LOOKS:
            break
    return None


def _positions(
    kind: Judgement, rules: Rules, random: Random, cancel: Event | None, analyser: Analyser
) -> Iterator[tuple[Deal, Action]]:
    """Each with the choice of the quick player who got there. A deal gives a few at most."""
    for _ in range(_DEALS):
        if cancel and cancel.is_set():
            raise Cancelled
        player = analyser.player(_PLAYER, random.randrange(2**30))
        deal = Deal.start(rules, random.sample(PACK, len(PACK)), random.randrange(rules.players))
        found = []
        while deal.to_act is not None and not _is_past(kind, deal):
            view = deal.view(deal.to_act)
            action = player.choose(view, cancel)
            if deal.to_act == LEARNER and _asks(kind, view):
                found.append((deal, action))
            deal = deal.after(action)
        yield from random.sample(found, min(len(found), _FROM_A_DEAL))


def _is_bold(kind: Judgement, view: View, action: Action) -> bool:
    if kind is Judgement.LEAD:
        return action.what[0] == view.trump or action.what[1] == "A"
    return action.verb is _VERBS[kind]


def _is_past(kind: Judgement, deal: Deal) -> bool:
    if kind is Judgement.TAKE:
        return deal.phase is not Phase.TAKING
    if kind is Judgement.LEAD:
        return len(deal.hands[LEARNER]) < _FEWEST_CARDS
    return deal.phase is Phase.PLAY


def _asks(kind: Judgement, view: View) -> bool:
    table, verbs = view.table, {action.verb for action in view.legal_actions()}
    if kind is Judgement.LEAD:
        return view.phase is Phase.PLAY and not table.trick and len(view.legal_actions()) > 2
    if kind is Judgement.TAKE:
        return Verb.TAKE in verbs
    return _VERBS[kind] in verbs and Verb.MELD not in verbs and not table.round.spoke


def _suits(kind: Judgement, bold: bool | None, view: View, analysis: "Analysis") -> bool:
    """Whether the best choice is of the wanted sort, and a quiet one is no matter of course."""
    best = analysis.options[0].action
    if kind is Judgement.LEAD:
        return bold in (None, _is_bold(kind, view, best))
    if best.verb is _VERBS[kind]:
        return bold is not False
    quiet = best == PASS or best.verb is Verb.PLAY
    return quiet and not bold and _lure(kind, view, analysis) is not None


def _lure(kind: Judgement, view: View, analysis: "Analysis") -> Action | None:
    words = (each for each in analysis.options if each.action.verb is _VERBS[kind])
    return next((each.action for each in words if is_tempting(view, each)), None)


def _others(kind: Judgement, analysis: "Analysis", turn: Sequence[Action]) -> list["Option"]:
    """The answers outside the best turn. Where words are asked for, one card stands for all."""
    cards = [each for each in analysis.options if each.action.verb is Verb.PLAY]
    spared = [] if kind is Judgement.LEAD else cards[1:]
    return [each for each in analysis.options if each.action not in turn and each not in spared]


def _leads_by_enough(kind: Judgement, view: View, glance: "Analysis") -> bool:
    """A rough sieve: a glance is too noisy for more."""
    best, least = glance.options[0], LEAST_LOSS[Grade.SLIP]
    turn = [each.action for each in glance.options if each.value == best.value]
    if len(turn) > (_MOST_WORDS if goes_on(view.phase, best.action) else 1):
        return False
    return all(best.value - each.value >= least for each in _others(kind, glance, turn))


def _proved(
    kind: Judgement, bold: bool | None, position: Deal, cancel: Event | None, analyser: Analyser
) -> Problem | None:
    """The problem, if any other answer is clearly worse than the hint's."""
    view, analyser = position.view(LEARNER), Remembering(analyser)
    analysis = analyser.careful_look(view, cancel)
    if not (_suits(kind, bold, view, analysis) and _leads_by_enough(kind, view, analysis)):
        return None
    steps = hint(view, cancel, analyser)
    words = [step.action for step in steps if goes_on(view.phase, step.action)]
    turn = words or [steps[0].action]
    if any(word.verb is not _VERBS[kind] for word in words) or not _stands_out(
        kind, view, analysis, turn
    ):
        return None
    if not _agrees(kind, analyser.quick_look(view, cancel), turn):
        return None
    for word in words[:-1]:  # leaving out any one word must be a fault too
        without = view
        for other in words:
            without = supposing(without, other) if other != word else without
        if not _stands_out(kind, without, analyser.careful_look(without, cancel), [word]):
            return None
    if len(words) > 1 and not _stands_out(kind, steps[-2].view, steps[-2].analysis, words[-1:]):
        return None
    advice = steps[0]
    if kind is not Judgement.LEAD and advice.action.verb is not _VERBS[kind]:
        lure = _lure(kind, view, analysis)
        assert lure
        advice = judge(view, lure, cancel, analyser).advice  # says why that word is wrong
    return Problem(position, advice, _STAGES.get(kind, Stage.TALK))


def _stands_out(kind: Judgement, view: View, analysis: "Analysis", turn: Sequence[Action]) -> bool:
    best = analysis.options[0]
    others = _others(kind, analysis, turn)
    return best.action in turn and all(clearly_worse(view, best, each) for each in others)


def _agrees(kind: Judgement, second: "Analysis", turn: Sequence[Action]) -> bool:
    """Whether a second look, on fresh samples, also puts every other answer behind."""
    if kind is not Judgement.LEAD and turn[0].verb is Verb.PLAY:
        turn = [each.action for each in second.options if each.action.verb is Verb.PLAY]
    return all(each.value < second.value for each in _others(kind, second, turn))
