"""What mistakes cost a deal, over time and by stage."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import accumulate
from statistics import fmean

from PySide6.QtWidgets import QCheckBox, QVBoxLayout, QWidget

from alsos_qt.coach.stages import Stage
from alsos_qt.storage.repositories.selection import Selection
from alsos_qt.storage.repositories.statistics import Losses
from alsos_qt.storage.store import Store

from ..preferences import JUDGE_ALL, RATE_DEALS, Preferences
from ..text import statistics as words
from ..text.coach.choices import stage_name
from ..text.matches import day_text
from ..widgets.controls import label
from ..widgets.line_chart import LineChart, Series

SPAN = 10


def running_mean(values: Sequence[float], span: int = SPAN) -> list[float]:
    sums = [0, *accumulate(values)]
    return [
        round((sums[n] - sums[max(0, n - span)]) / min(n, span), 1) for n in range(1, len(sums))
    ]


def stage_means(losses: Losses) -> dict[Stage, float]:
    """What each stage cost a deal. Empty if no deal is graded."""
    if not losses.times:
        return {}
    return {stage: fmean(losses.by_phase.get(stage, [0])) for stage in Stage}


def why_ungraded(store: Store, chosen: Selection, prefs: Preferences) -> str:
    """Stands in for the losses when none of the chosen deals is graded."""
    helped = chosen.aided is False and store.statistics.losses(replace(chosen, aided=True)).times
    unasked = prefs[RATE_DEALS] and not chosen.aided
    how = words.NONE_GRADED_YET() if unasked else words.NONE_GRADED()
    return f"{words.ONLY_HELPED()} {how}" if helped else how


class LossesTab(QWidget):
    def __init__(self, store: Store, chosen: Selection, prefs: Preferences) -> None:
        super().__init__()
        times, by_stage = losses = store.statistics.losses(chosen)
        stages = [stage for stage in Stage if stage in by_stage]
        totals = [sum(by_stage[stage][n] for stage in stages) for n in range(len(times))]
        series = [Series(words.IN_ALL(), running_mean(totals))]
        series += [Series(stage_name(stage), running_mean(by_stage[stage])) for stage in stages]
        empty = "" if times else why_ungraded(store, chosen, prefs)
        self.chart = LineChart(series, lambda place: day_text(times[place]), empty)
        self.summary = label(role="strong")
        if times:
            means = stage_means(losses)
            self.summary.setText(words.losses_summary(len(times), fmean(totals), means))
        self.every = QCheckBox(words.GRADE_EVERY_DEAL())
        self.every.setChecked(prefs[JUDGE_ALL])
        self.every.toggled.connect(partial(prefs.__setitem__, JUDGE_ALL))
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        self.setFocusProxy(self.chart if times else self.every)
        column.addWidget(self.summary)
        column.addWidget(self.chart, 1)
        column.addWidget(label(words.LOSSES_NOTE(count=SPAN), "note"))
        column.addWidget(self.every)
