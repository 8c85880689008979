"""What mistakes cost a deal, over time and by stage."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import accumulate
from statistics import fmean

from PySide6.QtWidgets import QCheckBox, QVBoxLayout, QWidget

from alsos_qt.coach.stages import Stage
from alsos_qt.storage.repositories.selection import Selection
from alsos_qt.storage.store import Store

from ..preferences import JUDGE_ALL, Preferences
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


def why_ungraded(store: Store, chosen: Selection) -> str:
    """Stands in for the losses when none of the chosen deals is graded."""
    helped = chosen.aided is False and store.statistics.losses(replace(chosen, aided=True)).times
    return f"{words.ONLY_HELPED()} {words.NONE_GRADED()}" if helped else words.NONE_GRADED()


class LossesTab(QWidget):
    def __init__(self, store: Store, chosen: Selection, prefs: Preferences) -> None:
        super().__init__()
        times, by_stage = store.statistics.losses(chosen)
        stages = [stage for stage in Stage if stage in by_stage]
        totals = [sum(deal) for deal in zip(*by_stage.values(), strict=True)]
        series = [Series(words.IN_ALL(), running_mean(totals))]
        series += [Series(stage_name(stage), running_mean(by_stage[stage])) for stage in stages]
        empty = "" if times else why_ungraded(store, chosen)
        self.chart = LineChart(series, lambda place: day_text(times[place]), empty)
        self.summary = label(role="strong")
        if times:
            means = {stage: fmean(by_stage[stage]) for stage in stages}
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
