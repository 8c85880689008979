"""The review of one deal: the table as it was at each decision, and the verdict on it."""

from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QEvent, QModelIndex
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
from alsos_qt.storage.sitting import HUMAN, Sitting

from ..art import theme
from ..navigation import routes
from ..navigation.host import Host
from ..navigation.routes import Way
from ..play.table.view import TableView
from ..text.bets import bet_title
from ..text.language import translate
from ..text.people import seat_names
from ..widgets.controls import Button, announce, label, scrolled
from ..widgets.job import Job
from ..widgets.page import TitledPage
from .advice_sheet import AdviceSheet
from .hands_panel import hands_text
from .judging import keep_losses
from .review_graph import ReviewGraph
from .review_parts import DecisionList, Reckoning, describe, last_words


@dataclass
class ReviewState:
    """It outlives the page, so that coming back costs no second analysis."""

    sitting: Sitting  # of the one deal
    back: Way
    review: Review | None = None
    master: tuple[Deal, ...] = ()
    place: int | None = None
    open_hands: bool = False


class ReviewPage(TitledPage):
    def __init__(self, window: Host, analyser: Analyser, state: ReviewState) -> None:
        super().__init__(translate("Review", "Review"), state.back)
        self._window, self._analyser, self.state = window, analyser, state
        self._deal = state.sitting.match.deal
        self._names = seat_names(state.sitting.names, HUMAN)
        self.job = Job(self)
        self.status, self.progress = label(role="note", wrap=False), QProgressBar()
        self.progress.setTextVisible(False)
        self.progress.setMaximumWidth(theme.em() * 14)
        self.cancel = Button(self.tr("Cancel"), self._cancel)
        for widget in (self.status, self.progress, self.cancel):
            self.head.addWidget(widget)
        self.table = TableView(window.prefs)
        self.table.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.table.setFocusPolicy(self.status.focusPolicy())
        self.graph, self.reckoning, self.bets = ReviewGraph(), Reckoning(), label(role="note")
        self.decisions, self.sheet = DecisionList(), AdviceSheet()
        self.hands = QCheckBox(self.tr("Show all hands"))
        self.hands.setChecked(state.open_hands)
        self.again = Button(self.tr("Try again from here"), self._try_again, "primary")
        self.again.setEnabled(False)
        self._side = QWidget()
        self._lay_out()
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
            self._show_work(self.tr("Looking at your decisions…"))
            deal, job = self._deal, self.job
            job.start(
                lambda stop: review(deal, HUMAN, job.reporter(stop), stop, analyser),
                self._take_review,
            )

    def close_page(self) -> None:
        self.job.stop()

    def deal_shown(self) -> tuple[Sitting, int]:
        return self.state.sitting, 0

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.FontChange and hasattr(self, "_side"):
            self._fit()

    def _fit(self) -> None:
        """With large text in a small window the table keeps its size, and the graph scrolls."""
        self._side.setFixedWidth(theme.em() * 25)
        self.table.setMinimumHeight(theme.em() * 23)

    def _lay_out(self) -> None:
        figures, buttons, whole = QHBoxLayout(), QHBoxLayout(), QHBoxLayout()
        figures.addWidget(self.graph, 1)
        figures.addWidget(self.reckoning)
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
        self.reckoning.values[-1].setText("–")
        if not self.state.review:
            self.state.back()

    def _take_review(self, found: Review) -> None:
        self.state.review = found
        keep_losses(self._window.store, found)
        self._show_review(found)

    def _show_review(self, found: Review) -> None:
        for part in (self.graph, self.reckoning, self.decisions):
            part.show_review(found)
        self.decisions.select(found.costliest if self.state.place is None else self.state.place)
        if self.state.master:
            self._take_master(self.state.master)
            return
        self._show_work(self.tr("Master is playing your cards…"))
        work = partial(
            master_replays, self._deal, HUMAN, self.state.sitting.levels, analyser=self._analyser
        )
        self.job.start(lambda stop: work(self.job.reporter(stop), stop), self._take_master)

    def _take_master(self, replays: tuple[Deal, ...]) -> None:
        self.state.master = replays
        self.reckoning.show_master([each.result.payoff(HUMAN) for each in replays if each.result])
        self._show_work("")
        self._choose(self.decisions.currentIndex())

    def _choose(self, index: QModelIndex) -> None:
        found = self.state.review
        if found and index.isValid():
            self.state.place = place = index.row()
            self.graph.select(place)
            self.again.setEnabled(place < len(found.decisions))
            describe(self.sheet, found, place, self._names, self.state.master)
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
        view = deal.open_view(HUMAN) if shown or ended else deal.view(HUMAN)
        self.table.show_view(view, self._names)
        staked = (self._deal if ended else deal).table.bets
        bets = [f"{bet_title(b, deal.table, self._names)}: {b.stake}" for b in staked]
        stakes = self.tr("Stakes: {bets}").format(bets=", ".join(bets)) if bets else ""
        said = "" if ended else last_words(deal.table, self._names)
        lines = (" · ".join(filter(None, (stakes, said))), hands_text(view, self._names))
        self.bets.setText("\n".join(filter(None, lines)))
        lit = []
        if found and place is not None and place < len(found.decisions):
            verdict = found.decisions[place].verdict
            right = verdict.advice.action if verdict.loss else verdict.chosen
            lit = [right.what] * (right.verb in (Verb.PLAY, Verb.DISCARD))
        self.table.light(lit)

    def _try_again(self) -> None:
        seats, back = self.state.sitting.seats, self._window.way_back()
        self._window.go(routes.PracticeTable(self._position(), seats, _second_try, back))


def _second_try() -> str:
    return translate("Review", "A second try. It does not change your score.")
