"""The statistics at a glance: the rating, a slate, and under them a sheet for each topic."""

from collections.abc import Callable
from functools import cached_property, partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QVBoxLayout, QWidget

from alsos_qt.engine import Figure, Rules
from alsos_qt.engine.presets import PRESETS
from alsos_qt.storage.repositories import outcomes
from alsos_qt.storage.repositories.outcomes import Role
from alsos_qt.storage.repositories.selection import Selection
from alsos_qt.storage.repositories.statistics import Overall, Totals, total

from ..art import theme
from ..art.card_art import CardArt
from ..art.portraits import Mood
from ..navigation.host import Host
from ..play.company_seats import listed_faces
from ..play.match_setup import NAMES, chosen_rules
from ..text import statistics as words
from ..text.bets import kontra_name
from ..text.cards import capital
from ..text.people import seat_names, short_name
from ..widgets.controls import label
from ..widgets.medallion import Medallion
from ..widgets.meter import ShareBar, ShareRing
from .details import Rival, Subject, averaged, rivals
from .figure_tiles import figure_tile
from .losses_sheet import LossesSheet
from .rater import Rater
from .rating_sheet import RatingSheet
from .sheets import EvenColumns, TopicSheet, stacked
from .tally_slate import TallySlate
from .unaided import beside, unaided_part

_MOST_RIVALS = 4
_LONG_HISTORY, _AFTER_PAINTING_MS = 20_000, 500


class Overview(QWidget):
    """`buttons` are those that lead to each topic's exact numbers."""

    def __init__(
        self,
        window: Host,
        rater: Rater,
        chosen: Selection,
        overall: Overall,
        show: Callable[[Subject], object],
    ) -> None:
        super().__init__()
        self._window, self._chosen, self._show = window, chosen, show
        self._sums, self._rules = window.store.statistics, chosen_rules(window.prefs)
        name = short_name(seat_names([window.prefs[NAMES[0]]], 0)[0])
        matches = total(self._sums.matches_by_opponents(chosen).values())
        curve = self._sums.curve(chosen)
        self._unaided = unaided_part(window.store, chosen)
        unaided = self._sums.overall(self._unaided) if self._unaided else None
        details = partial(show, Subject.SCORE)
        if averaged(window.store, chosen):
            others = words.OPPONENTS_EACH()
        else:
            met = self._met
            others = short_name(met[0].name) if len(met) == 1 else words.OPPONENTS_IN_ALL()
        self.slate = TallySlate((name, others), overall, unaided, matches, curve, details)
        self.buttons = {Subject.SCORE: self.slate.details}
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 2, 0)
        column.setSpacing(round(theme.em() * 0.6))
        if chosen == Selection():  # the rating is of all deals, and no filter bears on it
            column.addWidget(rating := RatingSheet(window, rater, partial(show, Subject.RATING)))
            self.buttons = {Subject.RATING: rating.details, **self.buttons}
        self.summary = " ".join(each.accessibleDescription() for each in self.buttons.values())
        column.addWidget(self.slate)
        sheets = [self._sheet(Subject.OPPONENTS), self._sheet(Subject.ROLES)]
        fills = [partial(self._rivals, sheets[0]), partial(self._roles, sheets[1])]
        sheets.append(LossesSheet(window, rater, chosen, partial(show, Subject.MISTAKES)))
        self.buttons[Subject.MISTAKES] = sheets[-1].details
        column.addWidget(EvenColumns(sheets, 21, True))
        for subject, fill in ((Subject.FIGURES, self._figures), (Subject.KONTRA, self._kontras)):
            column.addWidget(sheet := self._sheet(subject))
            fills.append(partial(fill, sheet))
        for work in fills:
            if overall.times > _LONG_HISTORY:  # the top of the page need not wait for these sums
                QTimer.singleShot(_AFTER_PAINTING_MS, self, work)
            else:
                work()
        column.addStretch(1)

    @cached_property
    def _met(self) -> list[Rival]:
        return rivals(self._window.store, self._chosen)

    def _sheet(self, detail: Subject) -> TopicSheet:
        sheet = TopicSheet(detail.heading(), partial(self._show, detail))
        self.buttons[detail] = sheet.details
        return sheet

    def _rivals(self, sheet: TopicSheet) -> TopicSheet:
        prefs = self._window.prefs
        parts = rivals(self._window.store, self._unaided) if self._unaided else []
        unaided = {rival.name: rival.sums for rival in parts}
        for rival in self._met[:_MOST_RIVALS]:
            sums = rival.sums
            mood = Mood.VEXED if sums.balance > 0 else Mood.PLEASED if sums.balance else Mood.CALM
            faces = listed_faces(prefs, rival.company, rival.levels, rival.you)
            sheet.add_row(
                Medallion(faces[rival.seat], mood, 3.6),
                label(rival.name, "strong"),
                label(words.deals_won(sums.won, sums.times)),
                ShareBar(sums.won / sums.times),
                *beside(sums, unaided.get(rival.name)),
            )
        return sheet.finish()

    def _roles(self, sheet: TopicSheet) -> TopicSheet:
        found = self._sums.by_role(self._chosen)
        unaided = self._sums.by_role(self._unaided) if self._unaided else {}
        for role in Role:
            sums, part = (
                total(each for (played, _), each in by_role.items() if played == role)
                for by_role in (found, unaided)
            )
            if sums.times:
                sheet.add_row(
                    ShareRing(sums.won / sums.times),
                    label(words.as_role(role), "strong"),
                    label(words.deals_won(sums.won, sums.times)),
                    label(words.average_text(sums.balance / sums.times), "detail"),
                    *beside(sums, part),
                )
        return sheet.finish()

    def _figures(self, sheet: TopicSheet) -> TopicSheet:
        art = CardArt(self._window.prefs)
        own = self._sums.by_figure(self._chosen, outcomes.ANNOUNCED)
        faced = self._sums.by_figure(self._chosen, outcomes.FACED)
        unaided = self._unaided_calls(outcomes.ANNOUNCED)
        played = [each for each in Figure if each is not Figure.GAME and each in own | faced]
        tiles = [
            figure_tile(
                art,
                each,
                self._rules_with(each),
                own.get(each, Totals()),
                faced.get(each, Totals()),
                unaided.get(each),
            )
            for each in sorted(played, key=lambda each: -own.get(each, Totals()).times)
        ]
        sheet.column.addWidget(
            EvenColumns(tiles, 23) if tiles else label(words.NO_FIGURES(), "note")
        )
        return sheet.finish()

    def _unaided_calls(self, word: str) -> dict[str, Totals]:
        return self._sums.by_figure(self._unaided, word) if self._unaided else {}

    def _rules_with(self, figure: Figure) -> Rules:
        """Those in force, unless the figure belongs to another rule set."""
        every = (self._rules, *map(Rules.preset, PRESETS))
        return next((rules for rules in every if figure in rules.figures), self._rules)

    def _kontras(self, sheet: TopicSheet) -> TopicSheet:
        tiles = []
        names = {word: capital(kontra_name(n)) for n, word in enumerate(outcomes.KONTRAS, 1)}
        for word, name in (names | {outcomes.GYERUNK: words.GYERUNK()}).items():
            if (sums := total(self._sums.by_figure(self._chosen, word).values())).times:
                tiles.append(tile := QWidget())
                told = label(words.doubling_won(sums.won, sums.times))
                bar = ShareBar(sums.won / sums.times)
                unaided = beside(sums, total(self._unaided_calls(word).values()))
                lines = stacked(label(name, "strong"), told, bar, *unaided)
                lines.addStretch()
                lines.setContentsMargins(0, 0, 0, 0)
                tile.setLayout(lines)
        sheet.column.addWidget(
            EvenColumns(tiles, 23) if tiles else label(words.NO_KONTRAS(), "note")
        )
        return sheet.finish()
