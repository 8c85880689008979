"""The statistics at a glance: the rating, a slate, and under them a sheet for each topic."""

from collections.abc import Callable
from functools import partial
from statistics import fmean

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QVBoxLayout, QWidget

from alsos_qt.coach.judgement_kinds import Judgement, judgements
from alsos_qt.coach.stages import Stage
from alsos_qt.engine import Figure, Rules
from alsos_qt.engine.presets import PRESETS
from alsos_qt.storage.repositories import outcomes
from alsos_qt.storage.repositories.outcomes import Role
from alsos_qt.storage.repositories.selection import Selection
from alsos_qt.storage.repositories.statistics import Overall, Totals, total

from ..art import theme
from ..art.card_art import CardArt
from ..art.portraits import Mood
from ..navigation import routes
from ..navigation.host import Host
from ..play.company_seats import listed_faces
from ..play.match_setup import NAMES, chosen_rules
from ..text import statistics as words
from ..text.bets import kontra_name
from ..text.cards import capital
from ..text.people import seat_names, short_name
from ..widgets.controls import Button, label
from ..widgets.medallion import Medallion
from ..widgets.meter import ShareBar, ShareRing
from .details import Subject, rivals
from .figure_tiles import figure_tile
from .losses_tab import why_ungraded
from .rater import Rater
from .rating_sheet import RatingSheet
from .sheets import EvenColumns, TopicSheet, stacked
from .tally_slate import TallySlate
from .unaided import beside, unaided_part

_MOST_RIVALS = 4
_LONG_HISTORY, _AFTER_PAINTING_MS = 20_000, 500
_DRILLS = {Stage.BIDDING: Judgement.TAKE, Stage.TALK: Judgement.FIGURES, Stage.PLAY: Judgement.LEAD}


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
        self.slate = TallySlate(name, overall, unaided, matches, curve, details)
        self.buttons = {Subject.SCORE: self.slate.details}
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 2, 0)
        column.setSpacing(round(theme.em() * 0.6))
        if chosen == Selection():  # the rating is of all deals, and no filter bears on it
            column.addWidget(rating := RatingSheet(window, rater, partial(show, Subject.RATING)))
            self.buttons = {Subject.RATING: rating.details, **self.buttons}
        self.summary = " ".join(each.accessibleDescription() for each in self.buttons.values())
        column.addWidget(self.slate)
        column.addWidget(EvenColumns([self._rivals(), self._roles(), self._losses()], 21, True))
        for subject, fill in ((Subject.FIGURES, self._figures), (Subject.KONTRA, self._kontras)):
            column.addWidget(sheet := self._sheet(subject))
            if overall.times > _LONG_HISTORY:  # the top of the page need not wait for these sums
                QTimer.singleShot(_AFTER_PAINTING_MS, self, partial(fill, sheet))
            else:
                fill(sheet)
        column.addStretch(1)

    def _sheet(self, detail: Subject) -> TopicSheet:
        sheet = TopicSheet(detail.heading(), partial(self._show, detail))
        self.buttons[detail] = sheet.details
        return sheet

    def _rivals(self) -> TopicSheet:
        sheet, prefs = self._sheet(Subject.OPPONENTS), self._window.prefs
        met = rivals(self._window.store, self._unaided) if self._unaided else []
        unaided = {rival.name: rival.sums for rival in met}
        for rival in rivals(self._window.store, self._chosen)[:_MOST_RIVALS]:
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

    def _roles(self) -> TopicSheet:
        sheet, found = self._sheet(Subject.ROLES), self._sums.by_role(self._chosen)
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

    def _losses(self) -> TopicSheet:
        sheet = self._sheet(Subject.MISTAKES)
        times, by_stage = self._sums.losses(self._chosen)
        means = {stage: fmean(by_stage[stage]) for stage in Stage if stage in by_stage}
        if not means:
            sheet.column.addWidget(label(why_ungraded(self._window.store, self._chosen), "note"))
            self._offer(sheet, words.GO_TO_DRILLS(), routes.Drills())
            return sheet.finish()
        sheet.column.addWidget(label(words.losses_text(len(times), sum(means.values()))))
        if self._unaided and 0 < len((part := self._sums.losses(self._unaided)).times) < len(times):
            loss = sum(map(fmean, part.by_phase.values()))
            sheet.column.addWidget(label(words.lost_without_help(loss), "detail"))
        worst = max(means, key=lambda stage: means[stage])
        if means[worst] > 0:
            for stage, loss in means.items():
                colour = theme.LOST if stage is worst else theme.BRASS
                line = label(words.stage_loss(stage, loss), "small")
                sheet.column.addLayout(stacked(line, ShareBar(loss / means[worst], colour)))
            kind = _DRILLS.get(worst)
            judged = kind in judgements(self._rules)
            drill = routes.JudgementDrill(kind) if judged else routes.Drills()
            self._offer(sheet, words.practise_text(worst), drill)
        return sheet.finish()

    def _offer(self, sheet: TopicSheet, text: str, route: routes.Route) -> None:
        button = Button(text, self._window.way_to(route))
        sheet.column.addWidget(button, 0, Qt.AlignmentFlag.AlignLeft)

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
