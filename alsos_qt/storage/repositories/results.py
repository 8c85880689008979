"""How each finished deal went for each person in it, and what a review found."""

import json
import sqlite3
from collections.abc import Mapping

from alsos_qt.engine import Deal

from ..database.connections import insert
from ..database.database import Database
from ..database.write_queue import WriteQueue
from ..sitting import GUEST, Sitting
from .outcomes import calls, opposition, role


class ResultRepository:
    """Adds to the results. They are first written with their match, by `write_results`."""

    def __init__(self, database: Database, writes: WriteQueue, profile: int) -> None:
        self._database, self._writes, self._profile = database, writes, profile

    def profile_at(self, deal: Deal, seat: int) -> int:
        """Who played that seat: a profile or GUEST. The one in use, if the deal is not stored."""
        found = self._find(deal, seat)
        return found[1] if found and type(found[1]) is int else self._profile

    def keep_losses(self, deal: Deal, seat: int, losses: Mapping[str, float]) -> None:
        """Keeps what a review of the seat's play found, by phase, in place of an earlier one.

        Does nothing unless the deal is in the history, with a profile in that seat.
        """
        result, profile = self._find(deal, seat) or (0, GUEST)

        def change(db: sqlite3.Connection) -> None:
            db.execute("DELETE FROM losses WHERE result = ?", [result])
            entries = [(result, str(phase), float(loss)) for phase, loss in losses.items()]
            db.executemany("INSERT OR IGNORE INTO losses VALUES (?, ?, ?)", entries)

        if profile != GUEST and self._database.change(change):
            self._writes.flush()

    def _find(self, deal: Deal, seat: int) -> tuple[int, int] | None:
        """The result's id and profile. Of several who played alike, the one in use comes first."""
        rows = self._database.rows(
            "SELECT results.id, profile FROM results CROSS JOIN deals ON deals.id = deal"
            " WHERE results.number IS ? AND seat = ? AND pack = ? AND actions = ? ORDER BY 1 DESC",
            (deal.number, seat, *deal_texts(deal)),
        )
        return min(rows, key=lambda row: row[1] != self._profile, default=None)


def deal_texts(deal: Deal) -> tuple[str, str]:
    """The pack and the actions, as the table `deals` holds them."""
    return " ".join(deal.pack), ",".join(map(str, deal.actions))


def write_results(
    db: sqlite3.Connection, sitting: Sitting, place: int, now: float, *, match_id: int, deal_id: int
) -> None:
    """Adds a finished deal's result, with its calls, for each seat that holds a person."""
    deal = sitting.match.deals[place]
    result = deal.result
    assert result is not None
    query = f"SELECT seat, max(profile, {GUEST}) FROM people WHERE match = ? ORDER BY seat"
    for seat, profile in db.execute(query, [match_id]).fetchall():
        fields = {
            "deal": deal_id,
            "seat": seat,
            "profile": profile,
            "match": match_id,
            "finished": int(now),
            "number": deal.number,
            "preset": deal.rules.name,
            "players": deal.rules.players,
            "level": opposition(sitting.levels),
            "aided": place in sitting.aided,
            "contract": result.contract,
            "role": role(result, seat),
            "score": result.scores[seat],
            "scores": json.dumps(result.scores),
            "payoff": result.payoff(seat),
        }
        result_id = insert(db, "results", fields)
        db.executemany(
            "INSERT INTO calls (result, word, figure, seat, won, stake) VALUES (?, ?, ?, ?, ?, ?)",
            [(result_id, *call) for call in calls(deal, seat)],
        )
