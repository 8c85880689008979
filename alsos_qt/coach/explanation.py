"""An answer to "why this, and not that?"."""

from typing import TYPE_CHECKING, NamedTuple

from alsos_qt.engine import Action, Bet, Rules, Verb, View
from alsos_qt.engine.actions import PASS

from .counts.numbers import need
from .counts.talk import question, surplus
from .figure_cards import gives_up_trick
from .ideas import Idea
from .reasons import CoachReason, chances

if TYPE_CHECKING:
    from alsos_qt.ai.analysis import Option

TELLING_GAP = 0.055  # between two chances, so that they never read alike


class Explanation(NamedTuple):
    """The `reasons` set the best choice against `rival`, which is None if nothing is worse.

    `equals` are as good as the best.
    """

    reasons: tuple[CoachReason, ...]
    rival: Action | None = None
    idea: Idea | None = None
    equals: tuple[Action, ...] = ()


class Found(NamedTuple):
    """Some reasons, and the idea behind them."""

    idea: Idea | None
    reasons: tuple[CoachReason, ...]


def found(idea: Idea | None, *reasons: CoachReason | None) -> Found:
    return Found(idea, tuple(reason for reason in reasons if reason is not None))


def course_count(view: View, word: Action, advised: bool) -> chances.CourseCount | None:
    """Only under the rules that it was fitted for, and where it agrees with the advice."""
    rules, asked = view.rules, question(view, word)
    if asked is None or rules != Rules.preset("house", rules.players):
        return None
    over, least = surplus(view, word) or 0, need(asked.decision, rules.players)
    return chances.CourseCount(least + over, least) if (over >= 0) == advised else None


def own_way(view: View, bet: Bet, option: "Option") -> float | None:
    """The chance that the bet ends as this seat's side wants."""
    made = option.chances.get(bet.id)
    return made if made is None or view.table.same_side(view.seat, bet.seat) else 1 - made


def moved_chances(view: View, best: "Option", rival: "Option") -> dict[chances.BetterChance, float]:
    """The live bets whose chances are better after the best choice, each with what that gains."""
    table = view.table
    swing = 2 * (table.players - 1 if view.seat == table.declarer else 1)
    other, gains = as_rival(best.action, rival.action), {}
    for bet in table.bets:
        ours, theirs = own_way(view, bet, best), own_way(view, bet, rival)
        if ours is not None and theirs is not None and ours > theirs:
            own_card = bet.seat == view.seat and other.verb is Verb.PLAY
            lost = own_card and gives_up_trick(table.goal_of(bet), other.what, table)
            better = chances.BetterChance(bet, other, ours, theirs, lost)
            gains[better] = (ours - theirs) * bet.stake * swing
    return dict(sorted(gains.items(), key=lambda pair: -pair[1]))


def as_rival(best: Action, other: Action) -> Action:
    """Beside a word, a card of the first trick stands for saying nothing."""
    return PASS if other.verb is Verb.PLAY and best.verb is not Verb.PLAY else other


def upshot(view: View, best: "Option", rival: "Option") -> CoachReason:
    """The bet that the choice matters most to, or else the bare difference in payoff.

    Chances are noisier than values, so they are quoted only where the two tell one story.
    """
    gap = best.value - rival.value
    for better, gain in list(moved_chances(view, best, rival).items())[:1]:
        if gap / 4 <= gain <= gap * 4 and better.advised - better.otherwise >= TELLING_GAP:
            return better
    return chances.WorthMore(as_rival(best.action, rival.action), best.value, rival.value)
