"""The review in words: the list of decisions, one decision in full, and luck against skill."""

from collections.abc import Sequence
from itertools import takewhile
from statistics import fmean

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QHeaderView, QTreeWidget, QTreeWidgetItem, QWidget

from alsos_qt.coach.grades import Grade
from alsos_qt.coach.review import Review, parting
from alsos_qt.engine import Deal, Table
from alsos_qt.engine.actions import PASS
from alsos_qt.engine.events import Said
from alsos_qt.storage.sitting import HUMAN

from ..art import theme
from ..text.coach.choices import amount, choice_name, grade_name, moment_name, signed, value_meaning
from ..text.language import translate
from ..text.talk import log_line, spoken
from ..widgets.controls import label, plain_tip
from .advice_sheet import AdviceSheet
from .review_graph import GRADE_COLOURS

_MOST_EVENTS = 5


class DecisionList(QTreeWidget):
    """A row for each decision, and one for the end."""

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(self.tr("Your decisions"))
        self.setHeaderLabels([self.tr("When"), self.tr("Your choice"), self.tr("Grade")])
        self.setRootIsDecorated(False)
        self.setUniformRowHeights(True)
        self.setAllColumnsShowFocus(True)
        header = self.header()
        header.setStretchLastSection(False)
        header.setSectionsMovable(False)
        header.setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        header.setSectionResizeMode(1, QHeaderView.ResizeMode.Stretch)

    def show_review(self, review: Review) -> None:
        turning = review.turning_points
        for place, (position, verdict) in enumerate(review.decisions):
            grade = grade_name(verdict.grade) + f" {signed(-verdict.loss)}" * bool(verdict.loss)
            when = moment_name(position.table) + f" {_arrow(review, place)}" * (place in turning)
            item = QTreeWidgetItem(self, [when, choice_name(verdict.chosen, position.table), grade])
            item.setForeground(2, GRADE_COLOURS[verdict.grade])
            item.setToolTip(0, self.tr("A turning point") * (place in turning))
            item.setToolTip(1, item.text(1))
        QTreeWidgetItem(self, [self.tr("The end"), "", signed(review.payoff)])

    def select(self, place: int) -> None:
        self.setCurrentIndex(self.model().index(place, 0))


def _arrow(review: Review, place: int) -> str:
    before, after = review.curve[place : place + 2]
    return "▲" if after > before and not review.decisions[place].verdict.loss else "▼"


def _master_text(review: Review, replays: Sequence[Deal]) -> str:
    if found := parting(review.deal, replays, review.seat):
        table = found[0].table
        pattern = translate("Review", "Where master first chose otherwise: {moment}, {choice}.")
        return pattern.format(moment=moment_name(table), choice=choice_name(found[1], table))
    return translate("Review", "Master chose as you did, for as long as the others did the same.")


def describe(
    sheet: AdviceSheet, review: Review, place: int, names: Sequence[str], replays: Sequence[Deal]
) -> None:
    sheet.clear()
    if place == len(review.decisions):
        faults = sum(bool(each.verdict.loss) for each in review.decisions)
        pattern = translate("Review", "Decisions: {count}. Clearly worse than the best: {faults}.")
        if review.decisions and not faults:
            pattern = translate("Review", "Well played: no decision of yours was clearly wrong.")
        text = pattern.format(count=len(review.decisions), faults=faults)
        sheet.add_text(text, "strong" if faults else "won")
        sheet.add_text(_master_text(review, replays) if replays else "")
        sheet.add_text(translate("Review", "The table shows how the cards lay before the play."))
        sheet.add_text(translate("Review", "Click a line to see it; ▲ and ▼ mark turning points."))
        sheet.add_text(value_meaning(), "note")
        return
    position, verdict = review.decisions[place]
    advice, table = verdict.advice, position.table
    best = choice_name(advice.action, table)
    if verdict.loss:
        pattern = translate("Review", "{grade}: on average it costs {loss} score points.")
        loss = amount(verdict.loss)
        sheet.add_text(pattern.format(grade=grade_name(verdict.grade), loss=loss), "lost")
        sheet.add_text(translate("Review", "Better: {choice}.").format(choice=best), "strong")
    elif verdict.grade is Grade.GOOD:
        sheet.add_text(translate("Review", "A good choice: no other is clearly better."), "won")
    else:
        sheet.add_text(translate("Review", "The best choice."), "won")
    if verdict.chosen == advice.action or verdict.loss:
        sheet.add_reasons(advice, names)
    if (found := parting(review.deal, replays, review.seat)) and found[0] == position:
        pattern = translate("Review", "In a replay master chose otherwise here: {choice}.")
        sheet.add_text(pattern.format(choice=choice_name(found[1], table)), "note")
    if place in review.turning_points:
        sheet.add_text(_turn_text(review, place, names), "note")
    sheet.add_options(advice, verdict.chosen)


def last_words(table: Table, names: Sequence[str]) -> str:
    """What the others have said since the player's last move; the table shows only cards."""
    said = [each for each in reversed(table.events) if isinstance(each, Said)]
    since = takewhile(lambda each: each.seat != HUMAN, said)
    words = [each for each in since if each.action != PASS and spoken(each, table)]
    return " ".join(log_line(each, table, names) for each in reversed(words))


def _turn_text(review: Review, place: int, names: Sequence[str]) -> str:
    position, verdict = review.decisions[place]
    before, after = review.curve[place : place + 2]
    pattern = translate("Review", "Turning point: your prospects went from {before} to {after}.")
    text = f"{_arrow(review, place)} " + pattern.format(before=signed(before), after=signed(after))
    if verdict.loss >= abs(after - verdict.value):
        return text
    later = [*(each.position for each in review.decisions), review.deal][place + 1].table
    events = later.events[len(position.table.events) + 1 :]
    news = [each for each in events if not (isinstance(each, Said) and each.action == PASS)]
    lines = [log_line(each, later, names) for each in news]
    lines = lines[:_MOST_EVENTS] + ["…"] * (len(lines) > _MOST_EVENTS)
    if not lines:
        return text
    return f"{text} " + translate("Review", "What followed: {events}").format(
        events=" · ".join(lines)
    )


class Reckoning(QWidget):
    """The result, taken apart into the cards, the player's choices and fortune."""

    def __init__(self) -> None:
        super().__init__()
        grid = QGridLayout(self)
        grid.setContentsMargins(theme.em() // 2, 0, 0, 0)
        grid.setVerticalSpacing(1)
        rows = (
            (self.tr("Your first cards"), self.tr("What they were worth with the best play.")),
            (self.tr("Your mistakes"), self.tr("The sum of what your decisions clearly lost.")),
            (self.tr("Luck"), self.tr("How the unseen cards lay, and what the others did.")),
            (self.tr("Your result"), value_meaning()),
            (self.tr("Master in your place"), ""),
        )
        self.values = [label("…", wrap=False) for _ in rows]
        for row, ((title, tip), value) in enumerate(zip(rows, self.values, strict=True)):
            value.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
            value.setMinimumWidth(theme.em() * 3)
            for column, widget in enumerate((label(title, wrap=False), value)):
                widget.setProperty("role", "strong" if row >= 3 else "")
                widget.setToolTip(plain_tip(tip))
                grid.addWidget(widget, row, column)
        self.replays = label(role="note", wrap=False)
        grid.addWidget(self.replays, len(rows), 0, 1, 2)

    def show_review(self, review: Review) -> None:
        # Luck takes up the rounding, so that the column adds up.
        cards, loss = round(review.curve[0], 1), round(review.loss, 1)
        parts = (cards, -loss, review.payoff - cards + loss, review.payoff)
        for widget, value in zip(self.values, parts, strict=False):
            widget.setText(signed(float(value)))

    def show_master(self, payoffs: Sequence[int]) -> None:
        self.values[-1].setText(signed(fmean(payoffs)))
        pattern = self.tr("in {count} replays: {results}")
        results = ", ".join(map(signed, payoffs))
        self.replays.setText(pattern.format(count=len(payoffs), results=results))
