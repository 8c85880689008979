"""Asking for a deal that suits a figure."""

from functools import partial
from random import Random

from alsos_qt.coach.analyser import Analyser
from alsos_qt.coach.figure_cards import to_capture, trick_card
from alsos_qt.coach.figure_practice import practice_deal
from alsos_qt.coach.stacked_deals import figures_of
from alsos_qt.engine import Card, Deal, Figure, Length, Match
from alsos_qt.engine.goals import Goal, NoTrick, ReachPoints

from ..art.card_art import CardArt
from ..art.portraits import Mood
from ..navigation import routes
from ..navigation.host import Host
from ..navigation.routes import Way
from ..play.match_setup import chosen_rules, seated
from ..text.bets import stake_text
from ..text.cards import capital
from ..text.coach import practice as words
from ..text.figures import ANY_TRUMP, figure_condition, figure_name
from ..widgets.controls import label, scrolled
from ..widgets.entry_tile import EntryTile
from ..widgets.job import Job
from ..widgets.kibic import KibicLine
from ..widgets.page import TitledPage
from ..widgets.spread import Spread
from ..widgets.surfaces import Cloth, on_paper

_TRUMPS = "P"  # of the pictures


def _emblem(goal: Goal) -> tuple[Card, ...]:
    """The cards that the figure names, or else such as would make it."""
    named = to_capture(goal, _TRUMPS) or trick_card(goal, _TRUMPS)
    if isinstance(goal, ReachPoints):
        return ("Z9", "ZX", "ZU", "ZO") if goal.with_melds else ("PU", "MA", "TX")
    if isinstance(goal, NoTrick):
        return "Z7", "T8", "M7"
    return named[::-1] or ("PU", "P9", "TA", "ZA", "MA")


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
        art = CardArt(window.prefs)
        self.tiles = {
            figure: EntryTile(
                art,
                _emblem(rules.goal(figure)),
                capital(figure_name(figure)),
                figure_condition(figure, rules, ANY_TRUMP),
                stake_text(rules.stake(figure)),
                partial(self._look_for, figure),
            )
            for figure in figures_of(rules)
        }
        self.status = label(words.FIGURES_LEAD() if self.tiles else words.NO_FIGURES())
        self._kibic = KibicLine(self.status, ems=4)
        self.body.addWidget(on_paper(self._kibic))
        spread = scrolled(Spread({"": list(self.tiles.values())})) if self.tiles else None
        self.body.addWidget(Cloth(window.prefs, spread), 1)
        self.setFocusProxy(next(iter(self.tiles.values()), self.back))
        if wanted in self.tiles:
            self._look_for(wanted)

    def close_page(self) -> None:
        self.job.stop()

    def _look_for(self, figure: Figure) -> None:
        self._kibic.feel(Mood.THINKING)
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
