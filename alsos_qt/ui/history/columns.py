"""The columns of the book: what each cell shows, and the same in words for a screen reader."""

from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from typing import Any

from alsos_qt.engine import Figure, Rules
from alsos_qt.storage.database.connections import Source
from alsos_qt.storage.repositories.history_rows import DealRow, MatchRow
from alsos_qt.storage.repositories.match_reader import read_announced
from alsos_qt.storage.repositories.outcomes import Outcome, Role, opposition

from ..art.portraits import Mood
from ..play.company_seats import listed_faces
from ..play.match_setup import known_names
from ..play.rule_sets import name_of
from ..preferences import Preferences
from ..text import matches as told
from ..text.cards import capital
from ..text.duplicate import ROUND_DEAL
from ..text.figures import figure_name
from ..text.history import columns as words
from ..text.people import difficulty_name, seat_names
from ..widgets.entries import Headway, Scorer, Scorers, Stamp, Written
from ..widgets.tables import Column

Listed = MatchRow | DealRow
_SIGNS = {Outcome.WON: 1, Outcome.LOST: -1}


def _names(prefs: Preferences, row: Listed) -> list[str]:
    return known_names(prefs, row.names, row.seat, row.levels)


def _scores(prefs: Preferences, row: Listed) -> str:
    return told.scores_text(_names(prefs, row), row.scores, row.seat)


def _level(row: Listed) -> str:
    """The difficulty alone, for the opponents' names stand in the same row."""
    return " + ".join(map(difficulty_name, filter(None, opposition(row.levels).split("+"))))


def _lined(title: str, order: str, ems: float, lines: Callable[[Any], Written]) -> Column[Any]:
    def text(row: Listed) -> str:
        entry = lines(row)
        return ", ".join(filter(None, (entry.main, entry.under)))

    return Column(title, text, order, ems=ems, look=lines)


def _date() -> Column[Any]:
    return _lined(words.DATE(), "when", 7.3, lambda row: Written(*told.day_and_hour(row.when)))


def _result() -> Column[Any]:
    def stamp(row: Listed) -> Stamp:
        note = words.HELPED() if row.aided else ""
        return Stamp(told.outcome_text(row.outcome), _SIGNS.get(row.outcome, 0), note)

    def text(row: Listed) -> str:
        return ", ".join(filter(None, (told.outcome_text(row.outcome), stamp(row).note)))

    tip = told.aid_meaning()
    return Column(words.RESULT(), text, "outcome", centred=True, tip=tip, ems=7.4, look=stamp)


def _company(prefs: Preferences) -> Column[Any]:
    @cache
    def faces(names: Sequence[str], levels: Sequence[str], you: int) -> tuple[str, ...]:
        return listed_faces(prefs, names, levels, you)

    def company(row: Listed) -> Scorers:
        names = seat_names(_names(prefs, row), row.seat)
        worn = faces(names, tuple(row.levels), row.seat)
        others = []
        for seat in (*range(row.seat + 1, len(names)), *range(row.seat)):
            lead = row.scores[seat] - row.scores[row.seat] if row.outcome in _SIGNS else 0
            mood = Mood.PLEASED if lead > 0 else Mood.VEXED if lead else Mood.CALM
            others.append(Scorer(names[seat], row.scores[seat], worn[seat], mood))
        return Scorers(Scorer(names[row.seat], row.scores[row.seat]), others)

    return Column(words.SCORE(), lambda row: _scores(prefs, row), "scores", ems=23, look=company)


def _table(prefs: Preferences) -> Column[Any]:
    """Rules that have a name go by it."""

    @cache
    def rules(preset: str, played: Rules | None) -> str:
        return (name_of(prefs, played) if played else "") or told.rules_text(preset, played)

    def lines(row: Listed) -> Written:
        return Written(_level(row), rules(row.preset, row.rules))

    return _lined(words.LEVEL_AND_RULES(), "level", 11, lines)


def match_columns(prefs: Preferences) -> list[Column[MatchRow]]:
    def length(row: MatchRow) -> Written:
        whole = row.played in (0, row.length.deals)
        return Written(told.length_text(row.length), "" if whole else words.PLAYED(row.played))

    match = _lined(words.MATCH(), "length", 10, length)
    return [_date(), _result(), _company(prefs), match, _table(prefs)]


def unfinished_columns(prefs: Preferences) -> list[Column[MatchRow]]:
    def headway(row: MatchRow) -> Headway:
        deals, target = row.length.deals, row.length.target
        share = row.played / deals if deals else max(row.scores) / target if target else 0
        if row.duplicate:
            return Headway(ROUND_DEAL(number=row.played + 1, deals=deals), share)
        return Headway(words.headway_text(row.played + 1, row.length), share)

    far: Column[MatchRow] = Column(
        words.HOW_FAR(), lambda row: headway(row).text, ems=14, look=headway
    )
    return [_date(), _company(prefs), far, _table(prefs)]


def deal_columns(prefs: Preferences, source: Source) -> list[Column[DealRow]]:
    def contract(row: DealRow) -> Written:
        role = "" if row.role is Role.NEITHER else told.role_text(row.role)
        return Written(told.contract_text(row.contract, row.folded), role, row.contract.trump or "")

    @lru_cache(maxsize=500)
    def announced(result: int, rules: Rules | None) -> Written:
        """Only a deal in sight is played through for these."""
        deal = rules and read_announced(source, result, rules)
        bets = deal.result.bets if deal and deal.result else ()
        made, failed = (
            ", ".join(
                figure_name(each.bet.figure)
                for each in bets
                if each.bet.figure is not Figure.GAME and each.made is verdict
            )
            for verdict in (True, False)
        )
        return Written(capital(made), capital(failed), struck=True)

    def figures(row: DealRow) -> Written:
        return announced(row.id, row.rules)

    def said(row: DealRow) -> str:
        return words.figures_text(figures(row).main, figures(row).under)

    return [
        _date(),
        _result(),
        _company(prefs)._replace(ems=20),
        _lined(words.CONTRACT(), "contract", 10.5, contract),
        Column(words.FIGURES(), said, ems=10.5, look=figures),
        _table(prefs)._replace(ems=9),
        Column(words.NUMBER(), lambda row: str(row.number or "–"), "number", ems=7),
    ]


def match_line(prefs: Preferences, row: MatchRow) -> str:
    """A match in one line, enough to tell it from the others."""
    rules = told.rules_text(row.preset, row.rules)
    return " · ".join((told.when_text(row.when), rules, _scores(prefs, row)))
