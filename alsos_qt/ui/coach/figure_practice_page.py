"""Asking for a deal that suits a figure."""

from functools import partial
from random import Random

from PySide6.QtWidgets import QGridLayout, QVBoxLayout, QWidget

from alsos_qt.coach.analyser import Analyser
from alsos_qt.coach.figure_practice import practice_deal
from alsos_qt.coach.stacked_deals import figures_of
from alsos_qt.engine import Deal, Figure, Length, Match

from ..navigation import routes
from ..navigation.host import Host
from ..navigation.routes import Way
from ..play.dialogs.tile import Tile
from ..play.match_setup import chosen_rules, seated
from ..text.bets import stake_text
from ..text.cards import capital
from ..text.coach import practice as words
from ..text.figures import ANY_TRUMP, figure_condition, figure_name
from ..widgets.controls import label, scrolled
from ..widgets.job import Job
from ..widgets.page import TitledPage


class FigurePracticePage(TitledPage):
    """A tile for each figure that is on. With `wanted` it looks for such a deal at once."""

    def __init__(
        self, window: Host, analyser: Analyser, back: Way, wanted: Figure | None = None
    ) -> None:
        super().__init__(words.FIGURES_TITLE(), back)
        self._window, self._analyser, self._back = window, analyser, back
        self._rules = rules = chosen_rules(window.prefs)
        self._sitting = seated(window.prefs, Match(rules, Length(deals=1)))
        self.job = Job(self)
        self.tiles: dict[Figure, Tile] = {}
        grid = QGridLayout()
        for place, figure in enumerate(figures_of(rules)):
            condition = figure_condition(figure, rules, ANY_TRUMP)
            tile = Tile(capital(figure_name(figure)), condition, stake_text(rules.stake(figure)))
            tile.setMinimumHeight(4 * self.fontMetrics().height())
            tile.clicked.connect(partial(self._look_for, figure))
            grid.addWidget(tile, place // 2, place % 2)
            self.tiles[figure] = tile
        self.status = label(role="strong")
        column = QVBoxLayout(content := QWidget())
        column.addLayout(grid)
        column.addStretch(1)
        lead = words.FIGURES_LEAD() if self.tiles else words.NO_FIGURES()
        for widget in (label(lead), self.status):
            self.body.addWidget(widget)
        self.body.addWidget(scrolled(content), 1)
        self.setFocusProxy(next(iter(self.tiles.values()), self.back))
        if wanted in self.tiles:
            self._look_for(wanted)

    def close_page(self) -> None:
        self.job.stop()

    def _look_for(self, figure: Figure, *_: object) -> None:
        self.status.setText(words.SHUFFLING())
        seat = self._sitting.first_person
        work = partial(practice_deal, self._rules, figure, seat, Random(), analyser=self._analyser)
        self.job.start(work, partial(self._play, figure))

    def _play(self, figure: Figure, deal: Deal | None) -> None:
        if deal is None:
            self.status.setText(words.NO_HAND_FOUND())
            return
        window = self._window
        reopen = partial(FigurePracticePage, window, self._analyser, self._back)
        practice = routes.PracticeTable(
            deal,
            self._sitting.seats,
            partial(words.figure_task, figure),
            back=partial(window.open_page, reopen),
            another=partial(window.open_page, partial(reopen, figure)),
        )
        window.go(practice)
