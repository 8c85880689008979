"""The lists of matches and deals as spreadsheets."""

import time
from collections.abc import Iterable, Iterator, Sequence
from functools import cache

from alsos_qt.engine import Rules
from alsos_qt.storage.exports.spreadsheet import Cell, as_text
from alsos_qt.storage.repositories.history_rows import DealRow, MatchRow
from alsos_qt.storage.repositories.outcomes import Role

from ..text.history import columns as words
from ..text.matches import (
    contract_text,
    length_text,
    outcome_text,
    role_text,
    rules_text,
)
from ..text.people import regular_text, seat_names
from ..text.rule_changes import differences_text
from .columns import Listed


def match_sheet(rows: Iterable[MatchRow]) -> Iterator[list[Cell]]:
    sheet = _Sheet()
    yield [*sheet.titles, words.MATCH(), words.DEALS(), words.RESULT(), words.RULE_CHANGES()]
    length, outcome = cache(length_text), cache(outcome_text)
    for row in rows:
        own: list[Cell] = [length(row.length), row.played, outcome(row.outcome)]
        yield [*sheet.cells(row), *own, sheet.rule_changes(row.rules)]


def deal_sheet(rows: Iterable[DealRow]) -> Iterator[list[Cell]]:
    sheet = _Sheet()
    own_titles = words.NUMBER(), words.CONTRACT(), words.YOUR_ROLE(), words.RESULT()
    yield [*sheet.titles, *own_titles, words.RULE_CHANGES()]
    contract, role = cache(contract_text), cache(role_text)
    outcome = cache(outcome_text)
    for row in rows:
        own = None if row.role is Role.NEITHER else role(row.role)
        played, changes = contract(row.contract, row.folded), sheet.rule_changes(row.rules)
        yield [*sheet.cells(row), row.number, played, own, outcome(row.outcome), changes]


class _Sheet:
    """What both spreadsheets have. Dates and numbers read alike in every region."""

    def __init__(self) -> None:
        self.titles = [words.DATE(), words.RULES(), words.WITH_HELP()]
        self.titles += [words.YOUR_NAME(), words.YOUR_SCORE()]
        for seat in (1, 2):
            self.titles += [
                words.OPPONENT_NAME(seat=seat),
                words.OPPONENT_LEVEL(seat=seat),
                words.OPPONENT_SCORE(seat=seat),
            ]
        self._answers = words.NO(), words.YES()
        self._rules, self._level = cache(rules_text), cache(regular_text)
        self._names = cache(self._text_names)
        self.rule_changes = cache(self._rule_changes)

    @staticmethod
    def _rule_changes(rules: Rules | None) -> Cell:
        return as_text(differences_text(rules)) if rules else None

    @staticmethod
    def _text_names(names: Sequence[str], you: int, levels: Sequence[str]) -> list[str]:
        return [as_text(name) for name in seat_names(names, you, levels)]

    def cells(self, row: Listed) -> list[Cell]:
        names = self._names(tuple(row.names), row.seat, tuple(row.levels))
        when = time.strftime("%Y-%m-%d %H:%M", time.localtime(row.when))
        cells: list[Cell] = [when if row.when else None]
        cells += [self._rules(row.preset, row.rules), self._answers[row.aided]]
        cells += [names[row.seat], row.scores[row.seat]]
        for seat in (*range(row.seat + 1, len(names)), *range(row.seat)):
            level = row.levels[seat]  # a person has none
            cells += [names[seat], self._level(level) if level else None, row.scores[seat]]
        return cells + [None] * (len(self.titles) - len(cells))
