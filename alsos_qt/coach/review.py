"""The review of a finished deal: each decision judged on what could be known then."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from threading import Event
from typing import NamedTuple

from alsos_qt.engine import Action, Deal
from alsos_qt.engine.actions import PASS

from .analyser import MASTER, Analyser
from .foregone import foregone
from .hints import Verdict, judge
from .stages import Stage, stage_of

Report = Callable[[float], None]  # gets the share of the work that is done

REPLAYS = 3
_SWING = 1.0  # the least change of the expected payoff that makes a turning point
_SWING_SHARE = 0.25  # and the least share of the stakes, with which the noise grows
_MOST_TURNING_POINTS = 3


class Decision(NamedTuple):
    position: Deal  # before it
    verdict: Verdict

    @property
    def stage(self) -> Stage:
        return stage_of(self.position.phase, self.verdict.chosen, self.verdict.advice.action)


@dataclass(frozen=True)
class Review:
    """The first `start` actions were on the table before the player sat down."""

    deal: Deal
    seat: int
    decisions: tuple[Decision, ...]
    start: int = 0

    @property
    def payoff(self) -> int:
        assert self.deal.result
        return self.deal.result.payoff(self.seat)

    @property
    def curve(self) -> list[float]:
        """The expected payoff before each decision, and then the real one."""
        return [*(each.verdict.advice.analysis.value for each in self.decisions), self.payoff]

    @property
    def loss(self) -> float:
        return sum(each.verdict.loss for each in self.decisions)

    @property
    def losses(self) -> dict[Stage, float]:
        totals = dict.fromkeys(Stage, 0.0)
        for each in self.decisions:
            totals[each.stage] += each.verdict.loss
        return totals

    @property
    def turning_points(self) -> list[int]:
        """The decisions after which the prospects moved most, by mistake or by fortune."""
        curve = self.curve
        swings = {
            place: max(abs(curve[place + 1] - curve[place]), each.verdict.loss)
            for place, each in enumerate(self.decisions)
        }
        largest = sorted(swings, key=swings.__getitem__, reverse=True)[:_MOST_TURNING_POINTS]
        bets = [each.position.table.bets for each in self.decisions]
        least = [max(_SWING, _SWING_SHARE * sum(bet.stake for bet in each)) for each in bets]
        return sorted(place for place in largest if swings[place] >= least[place])

    def parting(self, replays: Sequence[Deal]) -> tuple[Deal, Action] | None:
        """Where master first chose otherwise, unless the result was fixed by then."""
        found = parting(self.deal, replays, self.seat)
        last = len(self.decisions[-1].position.actions) if self.decisions else -1
        return found if found and len(found[0].actions) <= last else None


def review(
    deal: Deal,
    seat: int,
    report: Report = lambda share: None,
    cancel: Event | None = None,
    analyser: Analyser = MASTER,
    start: int = 0,
) -> Review:
    """Judges each of the seat's decisions in a finished deal."""
    if deal.result is None:
        raise ValueError("the deal is not over")
    return Review(deal, seat, tuple(decisions(deal, seat, report, cancel, analyser, start)), start)


def decisions(
    deal: Deal,
    seat: int,
    report: Report = lambda share: None,
    cancel: Event | None = None,
    analyser: Analyser = MASTER,
    start: int = 0,
) -> Iterator[Decision]:
    """The seat's own choices after the first `start` actions, as far as the deal goes.

    They end where the result is foregone, for from there the program may have played the cards.
    """
    choices = own_choices(deal, seat, start)
    for done, (position, action) in enumerate(choices, 1):
        if foregone(position.view(seat), cancel):
            report(1)
            return
        verdict = judge(position.view(seat), action, cancel, analyser)
        # The pass that closes a turn of words is a decision only if it left a good word unsaid.
        if verdict.loss or not (action == PASS and position.table.round.spoke):
            yield Decision(position, verdict)
        report(done / len(choices))


def own_choices(deal: Deal, seat: int, start: int = 0) -> list[tuple[Deal, Action]]:
    """Each position in which the seat had a choice, with what it chose."""
    return [
        (position, action)
        for position, action in list(zip(deal.positions(), deal.actions, strict=False))[start:]
        if position.to_act == seat and len(position.legal_actions()) > 1
    ]


def master_replays(
    deal: Deal,
    seat: int,
    levels: Sequence[str],
    report: Report = lambda share: None,
    cancel: Event | None = None,
    analyser: Analyser = MASTER,
    start: int = 0,
) -> tuple[Deal, ...]:
    """A few replays of the same cards against the same `levels`, which are by seat."""
    replays = []
    for seed in range(REPLAYS):
        replays.append(analyser.replay(deal, seat, levels, seed, cancel, start))
        report(len(replays) / REPLAYS)
    return tuple(replays)


def parting(deal: Deal, replays: Sequence[Deal], seat: int) -> tuple[Deal, Action] | None:
    """The earliest position of the deal in which a replay has the seat choose otherwise."""
    for count, (position, action) in enumerate(zip(deal.positions(), deal.actions, strict=False)):
        others = [each.actions[count] for each in replays if each.actions[count] != action]
        if others and position.to_act == seat:
            return position, others[0]
        replays = [each for each in replays if each.actions[count] == action]
    return None
