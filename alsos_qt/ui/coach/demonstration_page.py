"""Show me: the rival choice and then the advised one, played on the table."""

from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from alsos_qt.coach.demonstration import Demonstration, ShownLine, demonstrate
from alsos_qt.engine import Deal
from alsos_qt.engine.actions import PASS
from alsos_qt.engine.events import Said

from ..art import theme
from ..navigation import routes
from ..navigation.host import Host
from ..play.retelling import show_step
from ..play.scrubber import Scrubber
from ..play.table.view import TableView
from ..text.coach import demonstration as words
from ..text.coach.explanations import SHOW_ME, reason_lines
from ..widgets.controls import Button, announce, frame, label, scrolled
from ..widgets.job import Job
from ..widgets.kibic import KibicLine
from ..widgets.page import TitledPage

_BETWEEN_LINES = 3500  # milliseconds, to read how the first one ended
_SIDE = 22  # ems


@dataclass
class DemonstrationState:
    """It outlives its page, which a change of language replaces."""

    route: routes.ShowMe
    shown: Demonstration | None = None
    faces: tuple[str, ...] = ()  # by seat, if not the usual ones


class LineTile(QWidget):
    """A button that plays a line, and how the line ended, once it has."""

    def __init__(self, line: ShownLine, title: str, choice: str, outcome: str) -> None:
        super().__init__()
        self.line, self.button, self.outcome = line, Button(title), label(outcome)
        self.button.setCheckable(True)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        for widget in (self.button, label(choice, "strong"), self.outcome, frame("rule")):
            column.addWidget(widget)
        self.outcome.hide()

    @property
    def is_revealed(self) -> bool:
        return not self.outcome.isHidden()

    def reveal(self) -> None:
        self.outcome.show()
        announce(self, self.outcome.text())


class DemonstrationPage(TitledPage):
    def __init__(self, window: Host, state: DemonstrationState) -> None:
        super().__init__(SHOW_ME(), state.route.back)
        self._state, self._names = state, state.route.names
        self._steps: list[Deal] = []
        self.tiles: list[LineTile] = []
        self.place = 0
        self.job, self._onward = Job(self), QTimer(self)
        self._onward.setSingleShot(True)
        self._onward.timeout.connect(partial(self.play_line, 1))
        self.table, self.scrubber = TableView(window.prefs), Scrubber(window.prefs)
        self.table.faces = (lambda: state.faces) if state.faces else None
        self.table.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.table.pressed.connect(self.scrubber.forward.click)
        self.scrubber.moved.connect(self._show_step)
        self.scrubber.setEnabled(False)
        self.note = label(words.LOOKING(), "note")
        self._lay_out()
        advice = state.route.advice
        self.table.show_view(advice.view, self._names)
        if state.shown:
            self._take(state.shown)
        else:
            self.job.start(partial(demonstrate, advice), self._take)

    def close_page(self) -> None:
        self.job.stop()
        self._onward.stop()
        self.scrubber.pause()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space:
            self.scrubber.play.click()
        else:
            super().keyPressEvent(event)

    def play_line(self, place: int) -> None:
        self.place, self._steps = place, _worth_seeing(self.tiles[place].line)
        for tile in self.tiles:
            tile.button.setChecked(tile is self.tiles[place])
        self.scrubber.reset(len(self._steps) - 1, 0)
        self.scrubber.start()

    def _lay_out(self) -> None:
        self._column = QVBoxLayout(content := QWidget())
        self._column.addWidget(self.note)
        self._column.addStretch(1)
        side = frame("side")
        side.setFixedWidth(theme.em() * _SIDE)
        beside = QVBoxLayout(side)
        beside.addWidget(KibicLine(label(words.SEE_BOTH(), "heading")))
        beside.addWidget(scrolled(content), 1)
        for layout in (self._column, self.body):
            layout.setContentsMargins(0, 0, 0, 0)
        middle = QHBoxLayout()
        middle.addWidget(self.table, 1)
        middle.addWidget(side)
        self.head.setContentsMargins(9, 4, 9, 4)
        self.body.setSpacing(0)
        self.body.addLayout(middle, 1)
        self.body.addWidget(self.scrubber)

    def _take(self, shown: Demonstration | None) -> None:
        self._state.shown = shown
        self.note.setText(words.IMAGINED() if shown else words.NOT_FOUND())
        announce(self, self.note.text())
        if shown is None:
            return
        for place, line in enumerate((shown.rival, shown.advised)):
            title = words.ADVISED() if line is shown.advised else words.RIVAL()
            outcome = words.outcome_text(shown, line, self._names)
            tile = LineTile(line, title, words.choice_text(line), outcome)
            tile.button.clicked.connect(lambda _=False, place=place: self.play_line(place))
            self._column.insertWidget(place, tile)
            self.tiles.append(tile)
        for text in reason_lines(self._state.route.advice, self._names):
            self._column.insertWidget(self._column.indexOf(self.note), label(text))
        self.scrubber.setEnabled(True)
        self.setFocusProxy(self.scrubber.slider)
        self.setFocus()
        self.play_line(0)

    def _show_step(self, step: int) -> None:
        shown, deal = self._state.shown, self._steps[step]
        assert shown
        self._onward.stop()
        show_step(self.table, deal, self._steps[max(step - 1, 0)], shown.seat, self._names)
        choice = [action.what for action in self.tiles[self.place].line.choice]
        self.table.light(choice if step == 0 else [shown.card] if shown.card else ())
        if step == len(self._steps) - 1:
            self.tiles[self.place].reveal()
            if not self.tiles[1].is_revealed:
                self._onward.start(_BETWEEN_LINES)


def _worth_seeing(line: ShownLine) -> list[Deal]:
    """Without the passes after the choice, which change nothing on the table."""
    first, second, *later = line.positions
    pairs = zip(later, (second, *later), strict=False)
    return [first, second, *(deal for deal, before in pairs if not _only_passed(deal, before))]


def _only_passed(deal: Deal, before: Deal) -> bool:
    news = deal.table.events[len(before.table.events) :]
    passes = all(isinstance(event, Said) and event.action == PASS for event in news)
    return bool(news) and passes and deal.to_act is not None
