"""The columns of the lists of matches and deals, on the screen and in a spreadsheet."""

import time
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from typing import Any

from alsos_qt.engine import Rules
from alsos_qt.storage.exports.spreadsheet import Cell, as_text
from alsos_qt.storage.repositories.history_rows import DealRow, MatchRow
from alsos_qt.storage.repositories.outcomes import Outcome, Role, opposition

from ..play.rule_sets import name_of
from ..preferences import Preferences
from ..text.history import columns as words
from ..text.matches import (
    aid_meaning,
    contract_text,
    length_text,
    opposition_text,
    outcome_text,
    role_text,
    rules_text,
    scores_text,
    when_text,
)
from ..text.people import level_name, seat_names
from ..text.rule_changes import differences_text
from ..widgets.tables import Column

_SIGNS = {Outcome.WON: 1, Outcome.LOST: -1}
Listed = MatchRow | DealRow


def _scores(row: Listed) -> str:
    names = ["" if seat == row.seat else name for seat, name in enumerate(row.names)]
    return scores_text(names, row.scores, row.seat)


def _shared(prefs: Preferences | None = None) -> dict[str, Column[Any]]:
    """With the settings at hand, rules that have a name go by it."""

    @cache
    def rules(preset: str, played: Rules | None) -> str:
        return (name_of(prefs, played) if prefs and played else "") or rules_text(preset, played)

    yes = words.YES()
    columns: list[Column[Listed]] = [
        Column(words.DATE(), lambda row: when_text(row.when), "when"),
        Column(
            words.RULES(),
            lambda row: rules(row.preset, row.rules),
            "rules",
        ),
        Column(
            words.LEVEL(),
            lambda row: opposition_text(opposition(row.levels)),
            "level",
        ),
        Column(
            words.SCORE(),
            _scores,
            "scores",
        ),
        Column(
            words.RESULT(),
            lambda row: outcome_text(row.outcome),
            "outcome",
            sign=lambda row: _SIGNS.get(row.outcome, 0),
        ),
        Column(
            words.WITH_HELP(),
            lambda row: yes if row.aided else "",
            "aided",
            centred=True,
            tip=aid_meaning(),
        ),
    ]
    return {column.order: column for column in columns}


def match_columns(prefs: Preferences | None = None) -> list[Column[MatchRow]]:
    shared = _shared(prefs)
    return [
        shared["when"],
        shared["rules"],
        shared["level"],
        Column(words.MATCH(), lambda row: length_text(row.length), "length"),
        Column(words.DEALS(), lambda row: str(row.played), "played", centred=True),
        shared["scores"],
        shared["outcome"],
        shared["aided"],
    ]


def match_line(row: MatchRow) -> str:
    """A match in one line, enough to tell it from the others."""
    shared = _shared()
    return " · ".join(shared[name].text(row) for name in ("when", "rules", "scores"))


def deal_columns(prefs: Preferences | None = None) -> list[Column[DealRow]]:
    shared = _shared(prefs)
    return [
        shared["when"],
        Column(words.NUMBER(), lambda row: str(row.number or "–"), "number"),
        Column(
            words.CONTRACT(),
            lambda row: contract_text(row.contract, row.folded),
            "contract",
        ),
        Column(words.YOUR_ROLE(), lambda row: role_text(row.role), "role"),
        *(shared[key] for key in ("scores", "outcome", "rules", "level", "aided")),
    ]


def match_sheet(rows: Iterable[MatchRow]) -> Iterator[list[Cell]]:
    titles = {column.order: column.title for column in match_columns()}
    sheet = _Sheet()
    yield [
        *sheet.titles,
        titles["length"],
        titles["played"],
        titles["outcome"],
        words.RULE_CHANGES(),
    ]
    length, outcome = cache(length_text), cache(outcome_text)
    for row in rows:
        own: list[Cell] = [length(row.length), row.played, outcome(row.outcome)]
        yield [*sheet.cells(row), *own, sheet.rule_changes(row.rules)]


def deal_sheet(rows: Iterable[DealRow]) -> Iterator[list[Cell]]:
    titles = {column.order: column.title for column in deal_columns()}
    sheet = _Sheet()
    own_titles = (titles[key] for key in ("number", "contract", "role", "outcome"))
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
        shared = _shared()
        self.titles = [shared["when"].title, shared["rules"].title, shared["aided"].title]
        self.titles += [words.YOUR_NAME(), words.YOUR_SCORE()]
        for seat in (1, 2):
            self.titles += [
                words.OPPONENT_NAME(seat=seat),
                words.OPPONENT_LEVEL(seat=seat),
                words.OPPONENT_SCORE(seat=seat),
            ]
        self._answers = words.NO(), words.YES()
        self._rules, self._level = cache(rules_text), cache(level_name)
        self._names = cache(self._text_names)
        self.rule_changes = cache(self._rule_changes)

    @staticmethod
    def _rule_changes(rules: Rules | None) -> Cell:
        return as_text(differences_text(rules)) if rules else None

    @staticmethod
    def _text_names(names: Sequence[str], you: int) -> list[str]:
        return [as_text(name) for name in seat_names(names, you)]

    def cells(self, row: Listed) -> list[Cell]:
        names = self._names(tuple(row.names), row.seat)
        when = time.strftime("%Y-%m-%d %H:%M", time.localtime(row.when))
        cells: list[Cell] = [when if row.when else None]
        cells += [self._rules(row.preset, row.rules), self._answers[row.aided]]
        cells += [names[row.seat], row.scores[row.seat]]
        for seat in (*range(row.seat + 1, len(names)), *range(row.seat)):
            level = row.levels[seat]  # a person has none
            cells += [names[seat], self._level(level) if level else None, row.scores[seat]]
        return cells + [None] * (len(self.titles) - len(cells))
