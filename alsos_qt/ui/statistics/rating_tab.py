"""The rating's exact numbers, its course, and its switch."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QGridLayout, QVBoxLayout, QWidget

from alsos_qt.coach.rating import FEWEST, LATEST, Rating, course, rate
from alsos_qt.storage.store import Store

from ..art import theme
from ..preferences import RATE_DEALS, Preferences
from ..text import rating as words
from ..text.coach.choices import stage_name
from ..text.matches import day_text
from ..text.people import REGULAR_NAMES
from ..widgets.controls import label, scrolled
from ..widgets.line_chart import LineChart, Series
from ..widgets.surfaces import on_paper
from .sheets import spoken


def rating_tab(store: Store, prefs: Preferences) -> QWidget:
    deals = store.gradings.graded(LATEST)
    switch = QCheckBox(words.RATE_DEALS())
    switch.setChecked(prefs[RATE_DEALS])
    switch.toggled.connect(partial(prefs.__setitem__, RATE_DEALS))
    column = QVBoxLayout(view := QWidget())
    column.setContentsMargins(0, 0, 2, 0)
    if rating := rate(deals):
        column.addWidget(on_paper(*_numbers(rating)))
        by_stage = course(deals)
        strengths = [-sum(each) for each in zip(*by_stage.values(), strict=True)]
        series = [Series(words.STRENGTH(), strengths)]
        series += [
            Series(stage_name(stage), [-each for each in values])
            for stage, values in by_stage.items()
        ]
        if len(strengths) > 1:
            days = [deal.finished for deal in deals[FEWEST - 1 :]]
            column.addWidget(chart := LineChart(series, lambda place: day_text(days[place])), 1)
            chart.setMinimumHeight(16 * theme.em())
    column.addWidget(label(words.SCALE_NOTE(), "note"))
    column.addWidget(switch)
    column.addStretch()
    area = scrolled(view)
    area.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # so that the keys can scroll it
    area.setAccessibleName(spoken(view))
    return area


def _numbers(rating: Rating) -> list[QWidget]:
    number = words.number
    summary = words.SUMMARY(
        rating.deals, strength=number(rating.strength), margin=number(rating.margin)
    )
    ladder = "; ".join(
        f"{REGULAR_NAMES[level]}\N{NO-BREAK SPACE}{number(strength)}"
        for level, strength in rating.ladder.items()
    )
    rows = [[words.STAGE(), words.OVERALL()]]
    rows[0] += [words.EARLIER(), words.LATER(), words.CHANGE()] * bool(rating.trends)
    for stage, shortfall in rating.shortfalls.items():
        rows.append([stage_name(stage), number(shortfall)])
        if trend := rating.trends.get(stage):
            change = f"{number(trend.now - trend.before, signed=True)} ± {number(trend.margin)}"
            rows[-1] += [number(trend.before), number(trend.now), change]
    grid = QGridLayout(table := QWidget())
    grid.setContentsMargins(0, theme.em() // 2, 0, 0)
    grid.setHorizontalSpacing(2 * theme.em())
    for row, texts in enumerate(rows):
        for place, text in enumerate(texts):
            side = Qt.AlignmentFlag.AlignRight if place else Qt.AlignmentFlag.AlignLeft
            grid.addWidget(label(text, "" if row else "strong", wrap=False), row, place, side)
    grid.setColumnStretch(len(rows[0]), 1)
    return [label(summary, "heading"), label(words.REGULARS(strengths=ladder), "note"), table]
