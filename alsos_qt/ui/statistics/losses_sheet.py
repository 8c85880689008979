"""Where units are lost, at a glance, and the way to the drill that would save most."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QVBoxLayout

from alsos_qt.coach.judgement_kinds import Judgement, judgements
from alsos_qt.coach.stages import Stage
from alsos_qt.engine import Contract, Rules
from alsos_qt.storage.repositories.selection import Selection

from ..art import theme
from ..navigation import routes
from ..navigation.host import Host
from ..play.match_setup import chosen_rules
from ..text import statistics as words
from ..widgets.controls import Button, label
from ..widgets.meter import ShareBar
from .losses_tab import stage_means, why_ungraded
from .rater import Rater
from .sheets import TopicSheet, spoken, stacked
from .unaided import unaided_part

_DRILLS = {Stage.BIDDING: Judgement.TAKE, Stage.TALK: Judgement.FIGURES, Stage.PLAY: Judgement.LEAD}


def costliest(costs: Mapping[Stage, float]) -> Stage | None:
    return max(costs, key=costs.__getitem__) if any(costs.values()) else None


def drill_for(stage: Stage | None, rules: Rules) -> routes.Route:
    kind = _DRILLS.get(stage) if stage else None
    return routes.JudgementDrill(kind) if kind in judgements(rules) else routes.Drills()


class LossesSheet(TopicSheet):
    """It follows the grading that goes on meanwhile, in step with the rating."""

    def __init__(
        self, window: Host, rater: Rater, chosen: Selection, show_details: Callable[[], object]
    ) -> None:
        super().__init__(words.MISTAKES(), show_details)
        self._window, self._chosen = window, chosen
        self._worst: Stage | None = None
        self._drill = Button("", self._practise)
        self.column.addWidget(self._drill, 0, Qt.AlignmentFlag.AlignLeft)
        self.column.addStretch(1)
        self._fill()
        rater.progressed.connect(self._fill)

    def _practise(self) -> None:
        self._window.go(drill_for(self._worst, chosen_rules(self._window.prefs)))

    def _fill(self) -> None:
        store, chosen = self._window.store, self._chosen
        means = stage_means(losses := store.statistics.losses(chosen))
        self._worst = worst = costliest(means)
        column = self.renew_body()
        if means:
            self._add_sums(column, len(losses.times), sum(means.values()))
        else:
            column.addWidget(label(why_ungraded(store, chosen, self._window.prefs), "note"))
        if worst:
            for stage, loss in means.items():
                colour = theme.LOST if stage is worst else theme.BRASS
                line = label(words.stage_loss(stage, loss), "small")
                column.addLayout(stacked(line, ShareBar(loss / means[worst], colour)))
        self._drill.setText(words.practise_text(worst) if worst else words.GO_TO_DRILLS())
        self.details.setAccessibleDescription(spoken(self))

    def _add_sums(self, column: QVBoxLayout, deals: int, loss: float) -> None:
        losses = self._window.store.statistics.losses
        column.addWidget(label(words.losses_text(deals, loss)))
        if thrown_in := losses(replace(self._chosen, contract=Contract.THROWN_IN.value)).times:
            column.addWidget(label(words.thrown_in_text(len(thrown_in)), "detail"))
        unaided = unaided_part(self._window.store, self._chosen)
        if unaided and 0 < len((part := losses(unaided)).times) < deals:
            lost = sum(stage_means(part).values())
            column.addWidget(label(words.lost_without_help(lost), "detail"))
