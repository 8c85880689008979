"""The review of one deal: the table as it was at each decision, and the verdict on it."""

from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QEvent, QModelIndex, QObject
from PySide6.QtWidgets import (
    QCheckBox,
    QHBoxLayout,
    QProgressBar,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

from alsos_qt.coach.analyser import Analyser
from alsos_qt.coach.review import Review, master_replays, review
from alsos_qt.engine import Deal, Verb
from alsos_qt.storage.sitting import Sitting

from ..art import theme
from ..navigation import routes
from ..navigation.host import Host
from ..navigation.routes import Way
from ..play.table.view import TableView
from ..text.coach import review as words
from ..text.coach.other_hands import hands_text
from ..text.people import seat_names
from ..widgets.controls import Button, announce, label, scrolled
from ..widgets.job import Job
from ..widgets.page import TitledPage
from .decision_list import DecisionList
from .grading import keep_losses
from .hands_panel import other_hands
from .result_breakdown import ResultBreakdown
from .review_graph import ReviewGraph
from .verdict_sheet import VerdictSheet


@dataclass
class ReviewState:
    """A review as far as it has got. It outlives its page, so coming back costs no analysis."""

    sitting: Sitting  # of the one deal
    back: Way
    review: Review | None = None
    master: tuple[Deal, ...] = ()
    place: int | None = None
    open_hands: bool = False


class ReviewPage(TitledPage):
    """Judges the decisions of the sitting's person, and lets master replay their cards."""

    def __init__(self, window: Host, analyser: Analyser, state: ReviewState) -> None:
        super().__init__(words.TITLE(), state.back)
        self._window, self._analyser, self.state = window, analyser, state
        self._deal, self._seat = state.sitting.match.deal, state.sitting.first_person
        self._names = seat_names(state.sitting.names, self._seat)
        self.job = Job(self)
        self.status, self.progress = label(role="note", wrap=False), QProgressBar()
        self.progress.setTextVisible(False)
        self.progress.setMaximumWidth(theme.em() * 14)
        self.cancel = Button(words.CANCEL(), self._cancel)
        for widget in (self.status, self.progress, self.cancel):
            self.head.addWidget(widget)
        self.table = TableView(window.prefs)
        self.table.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.table.setFocusPolicy(self.status.focusPolicy())
        self.graph, self.breakdown, self.bets = ReviewGraph(), ResultBreakdown(), label(role="note")
        self.decisions, self.sheet = DecisionList(), VerdictSheet(window)
        self.hands = QCheckBox(words.SHOW_ALL_HANDS())
        self.hands.setChecked(state.open_hands)
        self.again = Button(words.TRY_AGAIN(), self._try_again, "primary")
        self.again.setEnabled(False)
        self._side = QWidget()
        self._lay_out()
        self._side.installEventFilter(self)
        self.setFocusProxy(self.decisions)
        self.job.progressed.connect(lambda share: self.progress.setValue(round(100 * share)))
        self.job.failed.connect(partial(self._show_work, ""))
        self.decisions.selectionModel().currentRowChanged.connect(self._choose)
        self.graph.chosen.connect(self.decisions.select)
        self.hands.toggled.connect(self._show_position)
        self._show_position()
        if state.review:
            self._show_review(state.review)
        else:
            self._show_work(words.REVIEWING())
            deal, job = self._deal, self.job
            job.start(
                lambda stop: review(deal, self._seat, job.reporter(stop), stop, analyser),
                self._take_review,
            )

    def close_page(self) -> None:
        self.job.stop()

    def deal_shown(self) -> tuple[Sitting, int]:
        return self.state.sitting, 0

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.FontChange:
            self._fit()
        return False

    def _fit(self) -> None:
        """Follows the size of the text. In a small window the graph scrolls under a whole table."""
        self._side.setFixedWidth(theme.em() * 25)
        self.table.setMinimumHeight(theme.em() * 23)

    def _lay_out(self) -> None:
        figures, buttons, whole = QHBoxLayout(), QHBoxLayout(), QHBoxLayout()
        figures.addWidget(self.graph, 1)
        figures.addWidget(self.breakdown)
        left = QVBoxLayout(content := QWidget())
        left.setContentsMargins(0, 0, 0, 0)
        left.addWidget(self.table, 1)
        left.addWidget(self.bets)
        left.addLayout(figures)
        buttons.addWidget(self.hands, 1)
        buttons.addWidget(self.again)
        right = QVBoxLayout(self._side)
        right.setContentsMargins(0, 0, 0, 0)
        right.addWidget(self.decisions, 1)
        right.addWidget(self.sheet, 1)
        right.addLayout(buttons)
        self._fit()
        whole.addWidget(scrolled(content), 1)
        whole.addSpacing(theme.em() // 2)
        whole.addWidget(self._side)
        self.body.addLayout(whole, 1)

    def _show_work(self, text: str) -> None:
        self.status.setText(text)
        self.progress.setValue(0)
        for widget in (self.status, self.progress, self.cancel):
            widget.setVisible(bool(text))

    def _cancel(self) -> None:
        self.job.cancel()
        self._show_work("")
        self.breakdown.show_no_master()
        if not self.state.review:
            self.state.back()

    def _take_review(self, found: Review) -> None:
        self.state.review = found
        keep_losses(self._window.store, found)
        self._show_review(found)

    def _show_review(self, found: Review) -> None:
        for part in (self.graph, self.breakdown, self.decisions):
            part.show_review(found)
        self.decisions.select(found.costliest if self.state.place is None else self.state.place)
        if self.state.master:
            self._take_master(self.state.master)
            return
        self._show_work(words.MASTER_PLAYING())
        work = partial(
            master_replays,
            self._deal,
            self._seat,
            self.state.sitting.levels,
            analyser=self._analyser,
        )
        self.job.start(lambda stop: work(self.job.reporter(stop), stop), self._take_master)

    def _take_master(self, replays: tuple[Deal, ...]) -> None:
        self.state.master = replays
        self.breakdown.show_master(
            [each.result.payoff(self._seat) for each in replays if each.result]
        )
        self._show_work("")
        self._choose(self.decisions.currentIndex())

    def _choose(self, index: QModelIndex) -> None:
        found = self.state.review
        if found and index.isValid():
            self.state.place = place = index.row()
            self.graph.select(place)
            self.again.setEnabled(place < len(found.decisions))
            if place < len(found.decisions):
                self.sheet.show_decision(found, place, self._names, self.state.master)
            else:
                self.sheet.show_end(found, self.state.master)
            announce(self.decisions, self.sheet.text)
            self._show_position()

    def _position(self) -> Deal:
        found, place = self.state.review, self.state.place
        if found is None or place is None:
            return self._deal.rewound()
        if place < len(found.decisions):
            return found.decisions[place].position
        # The table is bare at the end, so the row shows how the cards lay.
        return [each for each in self._deal.positions() if not each.table.played][-1]

    def _show_position(self) -> None:
        self.state.open_hands = shown = self.hands.isChecked()
        deal, found, place = self._position(), self.state.review, self.state.place
        ended = found is not None and place == len(found.decisions)
        view = deal.open_view(self._seat) if shown or ended else deal.view(self._seat)
        self.table.show_view(view, self._names)
        staked = (self._deal if ended else deal).table.bets
        said = "" if ended else words.last_words(deal.table, self._seat, self._names)
        caption = words.table_caption(staked, deal.table, self._names, said)
        lines = (caption, hands_text(other_hands(view, self._names)))
        self.bets.setText("\n".join(filter(None, lines)))
        lit = []
        if found and place is not None and place < len(found.decisions):
            verdict = found.decisions[place].verdict
            right = verdict.advice.action if verdict.loss else verdict.chosen
            lit = [right.what] * (right.verb in (Verb.PLAY, Verb.DISCARD))
        self.table.light(lit)

    def _try_again(self) -> None:
        seats, back = self.state.sitting.seats, self._window.way_back()
        self._window.go(routes.PracticeTable(self._position(), seats, words.SECOND_TRY, back))
