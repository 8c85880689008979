"""Every decision of a reviewed deal, with the table at each step and the verdict on it."""

from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QEvent, QModelIndex, QObject, Qt
from PySide6.QtGui import QKeySequence, QResizeEvent, QShortcut
from PySide6.QtWidgets import QCheckBox, QHBoxLayout, QSizePolicy, QVBoxLayout, QWidget

from alsos_qt.coach.analyser import Analyser
from alsos_qt.coach.review import master_replays
from alsos_qt.engine import Deal, View
from alsos_qt.storage.sitting import Sitting

from ..art import theme
from ..art.portraits import Mood
from ..navigation import routes
from ..navigation.host import Host
from ..navigation.routes import Way
from ..play.company_seats import faces_at
from ..play.match_setup import known_names
from ..play.models.cards import Frame
from ..play.scrubber import Scrubber
from ..play.table.view import TableView
from ..text.coach import decisions
from ..text.coach import review as words
from ..text.coach.choices import moment_name, trick_name
from ..text.coach.other_hands import hands_text
from ..text.people import seat_names
from ..text.signs import unsigned
from ..text.talk import line_for
from ..widgets.controls import Button, announce, label
from ..widgets.fields import ChoiceField
from ..widgets.job import Job
from ..widgets.kibic import KibicLine, mood_after
from ..widgets.page import TitledPage
from ..widgets.surfaces import SlateBoard, on_paper
from .card_tags import CardTags, marks_for
from .decision_list import DecisionList
from .hands_panel import other_hands
from .result_breakdown import ResultBreakdown
from .review_graph import ReviewGraph
from .review_state import ReviewState
from .review_steps import DealStep, steps_of
from .verdict_sheet import VerdictSheet

_SIDE, _MOST_SHARE = 25, 0.36  # the width of the column: in ems, and of the page
_LOW = 34  # in ems


@dataclass
class DecisionsState:
    """Without a `step` the page opens at the decision with the view `opens_at`, or at the start."""

    whole: ReviewState
    back: Way
    deal: int = 0
    step: int | None = None
    opens_at: View | None = None


class DecisionsPage(TitledPage):
    """Lists the decisions of the sitting's person, and lets master replay their cards."""

    def __init__(self, window: Host, analyser: Analyser, state: DecisionsState) -> None:
        super().__init__(words.ALL_DECISIONS(), state.back)
        self._window, self.state, self._shown = window, state, state.whole.deals[state.deal]
        assert self._shown.review
        self.review = found = self._shown.review
        sitting = self._shown.sitting
        names = known_names(window.prefs, sitting.names, found.seat, sitting.levels)
        self._names = seat_names(names, found.seat)
        self.steps = steps_of(found)
        self.job = Job(self)
        self.table, self.scrubber = TableView(window.prefs), Scrubber(window.prefs)
        self.table.faces = partial(faces_at, window.prefs, sitting, self._names, found.seat)
        self.table.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.table.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.graph, self.breakdown, self.bets = ReviewGraph(), ResultBreakdown(), label()
        self.decisions, self.sheet = DecisionList(), VerdictSheet(window)
        self.tags, self.hands = CardTags(self.table), QCheckBox(words.SHOW_ALL_HANDS())
        self.hands.setChecked(state.whole.open_hands)
        self.again = Button(words.PLAY_ON(), self._play_on)
        self.heading = label(role="heading")
        self.kibic, self._side = KibicLine(self.heading, ems=3), QWidget()
        self._lay_out()
        self._side.installEventFilter(self)
        self.setFocusProxy(self.decisions)
        for part in (self.graph, self.breakdown, self.decisions):
            part.show_review(found)
        self._wire()
        self.scrubber.reset(len(self.steps) - 1, self._first_step())
        if self._shown.master:
            self._take_master(self._shown.master)
        else:
            levels = self._shown.sitting.levels
            work = partial(master_replays, found.deal, found.seat, levels, analyser=analyser)
            self.job.start(lambda stop: work(cancel=stop, start=found.start), self._take_master)

    @property
    def step(self) -> DealStep:
        return self.steps[self.scrubber.slider.value()]

    def close_page(self) -> None:
        self.job.stop()
        self.scrubber.pause()

    def deal_shown(self) -> tuple[Sitting, int]:
        return self._shown.sitting, 0

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.FontChange:
            self._fit()
        return False

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        """Follows the size of the text. In a low window the graph gives way to the words."""
        self._side.setFixedWidth(min(theme.em() * _SIDE, round(self.width() * _MOST_SHARE)))
        low = self.height() < theme.em() * _LOW
        self.graph.setVisible(not low)
        self.graph.setFixedHeight(round(self.height() * 0.16))
        self._slate.setFixedHeight(round(self.height() * (0.3 if low else 0.44)))

    def _lay_out(self) -> None:
        if self.state.whole.of_match:
            titles = [words.deal_title(each.number, each.review) for each in self.state.whole.deals]
            self.chooser = ChoiceField(words.DEAL(), titles)
            self.chooser.setCurrentIndex(self.state.deal)
            self.chooser.setMinimumWidth(80)
            self.chooser.activated.connect(self._show_deal)
            self.head.insertWidget(2, self.chooser)
        self.head.addWidget(self.hands)
        self.head.addWidget(self.again)
        self._slate = slate = SlateBoard(self.graph)
        slate.column.addWidget(self.decisions, 1)
        slate.column.setSpacing(0)
        self.decisions.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Ignored)
        self.sheet.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Expanding)
        right, left, whole = QVBoxLayout(self._side), QVBoxLayout(), QHBoxLayout()
        right.setContentsMargins(0, 0, 0, 0)
        right.addWidget(on_paper(self.kibic, self.sheet, self.breakdown), 1)
        right.addWidget(slate)
        left.setSpacing(2)
        left.addWidget(self.table, 1)
        left.addWidget(self.bets)
        left.addWidget(self.scrubber)
        whole.addLayout(left, 1)
        whole.addWidget(self._side)
        self.body.addLayout(whole, 1)

    def _wire(self) -> None:
        self.scrubber.play.hide()  # each verdict takes its own time to read
        self.scrubber.moved.connect(self._show_step)
        self.decisions.selectionModel().currentRowChanged.connect(self._choose)
        self.graph.chosen.connect(self.decisions.select)
        self.hands.toggled.connect(self._show_position)
        self.table.pressed.connect(self.scrubber.forward.click)
        for key, button in (("Left", self.scrubber.backward), ("Right", self.scrubber.forward)):
            keys = QShortcut(QKeySequence(key), self._side)
            keys.setContext(Qt.ShortcutContext.WidgetWithChildrenShortcut)
            keys.activated.connect(button.click)

    def _first_step(self) -> int:
        if self.state.step is not None:
            return self.state.step % len(self.steps)
        views = [each.verdict.advice.view for each in self.review.decisions]
        at = self.state.opens_at
        return self._step_of(views.index(at)) if at in views else 0

    def _step_of(self, row: int) -> int:
        return next(place for place, step in enumerate(self.steps) if step.row == row)

    def _show_deal(self, place: int) -> None:
        self.state.deal, self.state.step = place, -1
        self._window.way_back()()

    def _take_master(self, replays: tuple[Deal, ...]) -> None:
        self._shown.master, seat = replays, self.review.seat
        self.breakdown.show_master([each.result.payoff(seat) for each in replays if each.result])
        self._fill_sheet()

    def _choose(self, index: QModelIndex) -> None:
        if index.isValid():
            self.scrubber.slider.setValue(self._step_of(index.row()))

    def _show_step(self, place: int) -> None:
        self.state.step, step = place, self.steps[place]
        row = next(each.row for each in self.steps[place:] if each.row is not None)
        if step.row is None:
            self.decisions.stand_before(row)
        else:
            self.decisions.select(row)
        self.graph.select(row)
        self.again.setEnabled(step is not self.steps[-1] and step.position.result is None)
        self._fill_sheet()
        announce(self.decisions, self.sheet.text)
        self._show_position()

    def _fill_sheet(self) -> None:
        step, found, replays = self.step, self.review, self._shown.master
        ended = step.row == len(found.decisions)
        table = step.position.table
        moment = trick_name(len(table.tricks)) if step.trick_stays else moment_name(table)
        self.heading.setText(decisions.THE_END() if ended else moment)
        self.breakdown.setVisible(ended)
        self.kibic.setVisible(not (ended and self.graph.isHidden()))
        self.kibic.feel(self._mood())
        if step.row is None:
            view = step.position.view(found.seat)
            lines = [line_for(view, event, self._names) for event in step.news]
            why = "" if step.trick_stays else decisions.between_text(found, step.position)
            self.sheet.show_between(lines, why)
        elif step.row < len(found.decisions):
            self.sheet.show_decision(found, step.row, self._names, replays)
        else:
            self.sheet.show_end(found, replays)

    def _mood(self) -> Mood:
        row, all_of_them = self.step.row, self.review.decisions
        if row is None:
            return Mood.CALM
        judged = all_of_them[row : row + 1] or all_of_them
        return mood_after(not any(each.verdict.loss for each in judged))

    def _show_position(self) -> None:
        self.state.whole.open_hands = shown = self.hands.isChecked()
        step, found = self.step, self.review
        deal, seat, ended = step.position, found.seat, step is self.steps[-1]
        view = deal.open_view(seat) if shown or ended else deal.view(seat)
        self.table.show_frame(Frame(view, step.trick_stays), self._names)
        staked = (found.deal if ended else deal).table.bets
        said = "" if ended else words.last_words(deal.table, seat, self._names)
        caption = words.table_caption(staked, deal.table, seat, self._names, said)
        self.bets.setText(caption)
        self.bets.setAccessibleDescription(unsigned(hands_text(other_hands(view, self._names))))
        decided = step.row is not None and not ended
        self.tags.show(marks_for(found.decisions[step.row or 0].verdict) if decided else [])

    def _play_on(self) -> None:
        seats, back = self._shown.seats, self._window.way_back()
        self._window.go(routes.PracticeTable(self.step.position, seats, words.SECOND_TRY, back))
