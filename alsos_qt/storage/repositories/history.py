"""Lists of matches and deals. A list is its ids in order; rows are fetched as they are shown."""

from collections.abc import Sequence

from alsos_qt.engine import Contract

from ..database.connections import Source
from .history_rows import MatchRow, match_rows, matches_seen_from
from .matches import MatchRepository
from .outcomes import Outcome
from .selection import MATCH_OUTCOME, Selection

# The columns that each order sorts by.
_SHARED_ORDERS = {"rules": ["preset", "players"], "level": ["level"], "aided": ["aided"]}
_PERSONAL_ORDERS = {"scores": ["payoff"], "outcome": [MATCH_OUTCOME]}  # these read `people`
MATCH_ORDERS = {
    **_SHARED_ORDERS,
    "when": ["updated"],
    "length": ["length", "target"],
    "played": ["played"],
    **_PERSONAL_ORDERS,
}
DEAL_ORDERS = {
    **_SHARED_ORDERS,
    "when": ["id"],
    "number": ["number"],
    "contract": ["contract"],
    "role": ["role"],
    "scores": ["score"],
    "outcome": ["payoff"],
}


class HistoryRepository:
    """Finds and sorts what was played. `history_rows` turns the ids into rows."""

    def __init__(self, source: Source, matches: MatchRepository) -> None:
        self._source, self._matches = source, matches

    def match_ids(self, chosen: Selection, by: str = "when", rising: bool = False) -> list[int]:
        """Each match once, judged for the person in the chosen seat or else for its first."""
        personal = by in _PERSONAL_ORDERS or (chosen.seat, chosen.outcome) != (None, None)
        tables = matches_seen_from(chosen.seat) if personal else "matches"  # twice as quick
        return self._ids(tables, *chosen.of_matches(), MATCH_ORDERS[by], rising)

    def deal_ids(self, chosen: Selection, by: str = "when", rising: bool = False) -> list[int]:
        """Each finished deal once for every person in it."""
        return self._ids("results", *chosen.of_deals(), DEAL_ORDERS[by], rising)

    def has_matches(self) -> bool:
        return bool(self._source.rows("SELECT 1 FROM matches LIMIT 1"))

    def deal_count(self, most: int) -> int:
        """How many deals were played out, counted no further than `most`."""
        query = "SELECT 1 FROM results WHERE contract != ? LIMIT ?"
        return len(list(self._source.rows(query, [Contract.THROWN_IN.value, most])))

    def unfinished(self, most: int = 500) -> list[MatchRow]:
        """The matches that can be continued, the latest first, those not yet saved included."""
        query = "SELECT id FROM matches WHERE state = 'unfinished' ORDER BY updated DESC"
        ids = [row[0] for row in self._source.rows(query)]
        rows: dict[str, MatchRow] = {}
        for start in range(0, len(ids), most):  # more than once only if some are garbled
            found = match_rows(self._source, ids[start : start + most])
            rows |= {row.key: row for row in found.values()}
            if sum(row.when > 0 for row in rows.values()) >= most:
                break
        rows |= {key: MatchRow.of(*waiting) for key, waiting in self._matches.unsaved.items()}
        going = [row for row in rows.values() if row.outcome is Outcome.UNFINISHED]
        return sorted(going, key=lambda row: (row.when, row.id), reverse=True)[:most]

    def _ids(
        self, tables: str, condition: str, values: list[object], order: Sequence[str], rising: bool
    ) -> list[int]:
        keys = ", ".join(f"{key} {'ASC' if rising else 'DESC'}" for key in order)
        ties = "" if "id" in order else ", id DESC"
        query = f"SELECT id FROM {tables} WHERE {condition} ORDER BY {keys}{ties}"
        return [row[0] for row in self._source.rows(query, values)]
