"""The rating in detail: what to practise, its course among the regulars, its numbers and switch."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QGridLayout, QSizePolicy, QVBoxLayout, QWidget

from alsos_qt.coach.rating import FEWEST_FOR_TREND, LATEST, Rating, course, rate
from alsos_qt.storage.repositories.gradings import Graded
from alsos_qt.storage.repositories.selection import Selection

from ..art import theme
from ..navigation.host import Host
from ..play.match_setup import chosen_rules
from ..preferences import RATE_DEALS
from ..text import rating as words
from ..text.coach.choices import sentences, stage_name
from ..text.matches import count_text, day_text
from ..text.people import REGULAR_NAMES
from ..text.statistics import DEAL_ON_DAY, practise_text
from ..widgets.controls import Button, label, scrolled
from ..widgets.line_chart import LineChart, Series
from ..widgets.surfaces import on_paper
from .losses_sheet import costliest, drill_for
from .losses_tab import stage_means
from .rater import Rater
from .rating_sheet import outlook
from .sheets import spoken


def rating_tab(window: Host, rater: Rater) -> QWidget:
    deals, prefs = window.store.gradings.graded(LATEST), window.prefs
    column = QVBoxLayout(view := QWidget())
    column.setContentsMargins(0, 0, 2, 0)
    if rating := rate(deals):
        column.addWidget(_advice(window, rating))
        strengths = [-sum(each) for each in zip(*course(deals).values(), strict=True)]
        if len(strengths) > 1:
            column.addWidget(_chart(rating, strengths, deals), 1)
        counted = words.counted_text(len(deals), sum(deal.thrown_in for deal in deals))
        column.addWidget(on_paper(*_numbers(rating, counted)))
    else:
        ahead = sentences((outlook(window, rater, len(deals)), words.NOT_LUCK()))
        column.addWidget(on_paper(label(words.WHOM_LIKE(), "heading"), label(ahead)))
    column.addWidget(switch := QCheckBox(words.RATE_DEALS()))
    switch.setChecked(prefs[RATE_DEALS])
    switch.toggled.connect(partial(prefs.__setitem__, RATE_DEALS))
    column.addStretch()
    area = scrolled(view)
    area.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # so that the keys can scroll it
    area.setAccessibleName(spoken(view))
    return area


def _advice(window: Host, rating: Rating) -> QWidget:
    if not (worst := costliest(rating.shortfalls)):
        return on_paper(label(words.NOTHING_LOST(), "title"))
    if trend := rating.trends.get(worst):
        progress = words.progress_text(trend.direction)
    else:
        progress = words.TREND_LATER(FEWEST_FOR_TREND - rating.deals)
    lines = [label(words.costliest_text(worst), "title"), label(progress)]
    in_units = costliest(stage_means(window.store.statistics.losses(Selection())))
    if in_units and in_units is not worst:  # the overview names that one
        lines.append(label(words.OTHER_IN_UNITS(stage=stage_name(in_units).lower()), "note"))
    route = drill_for(worst, chosen_rules(window.prefs))
    drill = Button(practise_text(worst), window.way_to(route))
    drill.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
    return on_paper(*lines, drill)


def _chart(rating: Rating, strengths: Sequence[float], deals: Sequence[Graded]) -> LineChart:
    """The strength after each of the last deals, with a regular on each rung of the axis."""
    names = [REGULAR_NAMES[level] for level in rating.ladder]
    before = len(deals) - len(strengths)

    def day(place: int) -> str:
        return day_text(deals[before + place].finished)

    def moment(place: int) -> str:
        return DEAL_ON_DAY(count=count_text(before + place + 1), day=day(place))

    def nearest(rung: float) -> str:
        return words.NEAREST(name=names[max(0, round(rung))])

    line = Series(words.TITLE(), [rating.rung(each) for each in strengths], nearest)
    return LineChart([line], day, detail=moment, rungs=names)


def _numbers(rating: Rating, counted: str) -> list[QWidget]:
    number, (*others, best) = words.number, rating.ladder
    summary = words.SUMMARY(
        behind=number(-rating.strength), margin=number(rating.margin), name=REGULAR_NAMES[best]
    )
    ladder = "; ".join(
        f"{REGULAR_NAMES[level]}\N{NO-BREAK SPACE}{number(-rating.ladder[level])}"
        for level in others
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
    notes = sentences((words.SCALE_NOTE(), words.REGULARS(strengths=ladder)))
    heading = label(words.IN_NUMBERS(), "heading")
    return [heading, label(sentences((summary, counted))), label(notes, "note"), table]
