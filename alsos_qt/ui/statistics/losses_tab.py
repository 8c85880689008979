"""The statistics' tab: what mistakes cost a deal, over time and by stage."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import accumulate

from PySide6.QtWidgets import QCheckBox, QVBoxLayout, QWidget

from alsos_qt.coach.stages import Stage
from alsos_qt.storage.selection import Selection
from alsos_qt.storage.statistics import losses
from alsos_qt.storage.store import Store

from ..preferences import JUDGE_ALL, Preferences
from ..text.coach.choices import amount, stage_name
from ..text.matches import day_text
from ..widgets.controls import label
from ..widgets.line_chart import LineChart, Series

SPAN = 10


def running_mean(values: Sequence[float], span: int = SPAN) -> list[float]:
    sums = [0, *accumulate(values)]
    return [
        round((sums[n] - sums[max(0, n - span)]) / min(n, span), 1) for n in range(1, len(sums))
    ]


class LossesTab(QWidget):
    def __init__(self, store: Store, chosen: Selection, prefs: Preferences) -> None:
        super().__init__()
        times, by_stage = losses(store, chosen)
        helped = not times and chosen.aided is False
        if helped:  # whoever asks for hints would otherwise find the tab empty
            times, by_stage = losses(store, replace(chosen, aided=True))
        stages = [stage for stage in Stage if stage in by_stage]
        totals = [sum(deal) for deal in zip(*by_stage.values(), strict=True)]
        series = [Series(self.tr("In all"), running_mean(totals))]
        series += [Series(stage_name(stage), running_mean(by_stage[stage])) for stage in stages]
        empty = self.tr(
            "None of the deals chosen above is graded. Press Review at the end of a deal."
        )
        self.chart = LineChart(series, lambda place: day_text(times[place]), empty)
        self.summary = label(role="strong")
        if times:
            pattern = self.tr("Graded deals: {count}. Lost on average: {loss} a deal ({stages}).")
            parts = [
                f"{stage_name(stage).lower()} {amount(sum(by_stage[stage]) / len(times))}"
                for stage in stages
            ]
            mean = amount(sum(totals) / len(times))
            self.summary.setText(
                pattern.format(count=len(times), loss=mean, stages="; ".join(parts))
            )
        note = self.tr(
            "What your mistakes cost a deal, averaged over the last {count}. Lower is better."
        )
        self.every = QCheckBox(
            self.tr("Grade every deal from now on, not only those that I review")
        )
        self.every.setChecked(prefs[JUDGE_ALL])
        self.every.toggled.connect(partial(prefs.__setitem__, JUDGE_ALL))
        column = QVBoxLayout(self)
        column.addWidget(self.summary)
        if helped and times:
            column.addWidget(label(self.tr("These deals were all played with help."), "note"))
        column.addWidget(self.chart, 1)
        column.addWidget(label(note.format(count=SPAN), "note"))
        column.addWidget(self.every)
