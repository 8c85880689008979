"""The columns of the lists of matches and deals, on the screen and in a spreadsheet."""

import time
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from typing import Any

from alsos_qt.storage.history import DealRow, MatchRow
from alsos_qt.storage.outcomes import Outcome, Role, opposition
from alsos_qt.storage.sitting import HUMAN
from alsos_qt.storage.spreadsheet import Cell, as_text

from ..text import matches as words
from ..text.language import translate
from ..text.people import level_name, seat_names
from ..widgets.tables import Column

_SIGNS = {Outcome.WON: 1, Outcome.LOST: -1}
Listed = MatchRow | DealRow


def _shared() -> dict[str, Column[Any]]:
    yes = translate("Columns", "yes")
    columns: list[Column[Listed]] = [
        Column(translate("Columns", "Date"), lambda row: words.when_text(row.when), "when"),
        Column(
            translate("Columns", "Rules"),
            lambda row: words.rules_text(row.preset, row.changed),
            "rules",
        ),
        Column(
            translate("Columns", "Level"),
            lambda row: words.opposition_text(opposition(row.levels)),
            "level",
        ),
        Column(
            translate("Columns", "Score"),
            lambda row: words.scores_text(("", *row.names[1:]), row.scores, HUMAN),
            "scores",
        ),
        Column(
            translate("Columns", "Result"),
            lambda row: words.outcome_text(row.outcome),
            "outcome",
            sign=lambda row: _SIGNS.get(row.outcome, 0),
        ),
        Column(
            translate("Columns", "With help"),
            lambda row: yes if row.aided else "",
            "aided",
            centred=True,
            tip=words.aid_meaning(),
        ),
    ]
    return {column.order: column for column in columns}


def match_columns() -> list[Column[MatchRow]]:
    shared = _shared()
    return [
        shared["when"],
        shared["rules"],
        shared["level"],
        Column(translate("Columns", "Match"), lambda row: words.length_text(row.length), "length"),
        Column(translate("Columns", "Deals"), lambda row: str(row.played), "played", centred=True),
        shared["scores"],
        shared["outcome"],
        shared["aided"],
    ]


def match_line(row: MatchRow) -> str:
    """Enough to tell it from the others."""
    shared = _shared()
    return " · ".join(shared[name].text(row) for name in ("when", "rules", "scores"))


def deal_columns() -> list[Column[DealRow]]:
    shared = _shared()
    return [
        shared["when"],
        Column(translate("Columns", "Number"), lambda row: str(row.number or "–"), "number"),
        Column(
            translate("Columns", "Contract"),
            lambda row: words.contract_text(row.contract, row.folded),
            "contract",
        ),
        Column(translate("Columns", "Your role"), lambda row: words.role_text(row.role), "role"),
        *(shared[key] for key in ("scores", "outcome", "rules", "level", "aided")),
    ]


def match_sheet(rows: Iterable[MatchRow]) -> Iterator[list[Cell]]:
    titles = {column.order: column.title for column in match_columns()}
    sheet = _Sheet()
    yield [*sheet.titles, titles["length"], titles["played"], titles["outcome"]]
    length, outcome = cache(words.length_text), cache(words.outcome_text)
    for row in rows:
        yield [*sheet.cells(row), length(row.length), row.played, outcome(row.outcome)]


def deal_sheet(rows: Iterable[DealRow]) -> Iterator[list[Cell]]:
    titles = {column.order: column.title for column in deal_columns()}
    sheet = _Sheet()
    yield [*sheet.titles, *(titles[key] for key in ("number", "contract", "role", "outcome"))]
    contract, role = cache(words.contract_text), cache(words.role_text)
    outcome = cache(words.outcome_text)
    for row in rows:
        own = None if row.role is Role.NEITHER else role(row.role)
        played = contract(row.contract, row.folded)
        yield [*sheet.cells(row), row.number, played, own, outcome(row.outcome)]


class _Sheet:
    """What both spreadsheets begin with. Dates and numbers read alike in every region."""

    def __init__(self) -> None:
        shared = _shared()
        self.titles = [shared["when"].title, shared["rules"].title, shared["aided"].title]
        self.titles += [translate("Columns", "Your name"), translate("Columns", "Your score")]
        for seat in (1, 2):
            self.titles += [
                translate("Columns", "Opponent {seat}").format(seat=seat),
                translate("Columns", "Opponent {seat}'s level").format(seat=seat),
                translate("Columns", "Opponent {seat}'s score").format(seat=seat),
            ]
        self._answers = translate("Columns", "no"), translate("Columns", "yes")
        self._rules, self._level = cache(words.rules_text), cache(level_name)
        self._names = cache(self._text_names)

    @staticmethod
    def _text_names(names: Sequence[str]) -> list[str]:
        return [as_text(name) for name in seat_names(names, HUMAN)]

    def cells(self, row: Listed) -> list[Cell]:
        names = self._names(tuple(row.names))
        when = time.strftime("%Y-%m-%d %H:%M", time.localtime(row.when))
        cells: list[Cell] = [when if row.when else None]
        cells += [self._rules(row.preset, row.changed), self._answers[row.aided]]
        cells += [names[0], row.scores[0]]
        for seat in range(1, len(names)):
            cells += [names[seat], self._level(row.levels[seat]), row.scores[seat]]
        return cells + [None] * (len(self.titles) - len(cells))
