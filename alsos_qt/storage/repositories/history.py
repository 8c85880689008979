"""Lists of matches and deals. A list is its ids in order; rows are fetched as they are shown."""

from collections.abc import Sequence

from alsos_qt.engine import Contract

from ..database.connections import Source
from .history_rows import MatchRow, match_rows, matches_seen_from
from .matches import MatchRepository
from .outcomes import Outcome
from .selection import MATCH_OUTCOME, Selection, matches_of, seats_of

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
    """Finds and sorts what one profile played. `history_rows` turns the ids into rows."""

    def __init__(self, source: Source, matches: MatchRepository, profile: int) -> None:
        self._source, self._matches, self._profile = source, matches, profile

    def match_ids(self, chosen: Selection, by: str = "when", rising: bool = False) -> list[int]:
        """Each match once, judged for the profile's seat."""
        personal = by in _PERSONAL_ORDERS or (chosen.seat, chosen.outcome) != (None, None)
        if personal:
            tables, own = matches_seen_from(chosen.seat, self._profile), "people.seat IS NOT NULL"
        else:  # quicker
            tables, own = "matches", matches_of(self._profile)
        condition, values = chosen.of_matches()
        return self._ids(tables, f"{condition} AND {own}", values, MATCH_ORDERS[by], rising)

    def deal_ids(self, chosen: Selection, by: str = "when", rising: bool = False) -> list[int]:
        return self._ids("results", *chosen.of_deals(self._profile), DEAL_ORDERS[by], rising)

    def has_matches(self) -> bool:
        query = f"SELECT 1 FROM people WHERE {seats_of(self._profile)} LIMIT 1"
        return bool(self._source.rows(query))

    def deal_count(self, most: int) -> int:
        """How many deals were played out, counted no further than `most`."""
        query = f"SELECT 1 FROM results WHERE profile = {self._profile:d} AND contract != ? LIMIT ?"
        return len(list(self._source.rows(query, [Contract.THROWN_IN.value, most])))

    def unfinished(self, most: int = 500) -> list[MatchRow]:
        """The matches that can be continued, the latest first, those not yet saved included."""
        query = (
            f"SELECT id FROM {matches_seen_from(None, self._profile)} WHERE state = 'unfinished'"
            " AND seat IS NOT NULL AND outcome IS NOT 'abandoned' ORDER BY updated DESC"
        )
        ids = [row[0] for row in self._source.rows(query)]
        rows: dict[str, MatchRow] = {}
        for start in range(0, len(ids), most):  # more than once only if some are garbled
            found = match_rows(self._source, ids[start : start + most], profile=self._profile)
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
