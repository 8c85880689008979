"""How each finished deal went for each person in it, and what a review found."""

import json
import sqlite3
from collections.abc import Mapping

from alsos_qt.engine import Deal

from ..database.connections import insert
from ..database.database import Database
from ..database.write_queue import WriteQueue
from ..sitting import Sitting
from .outcomes import calls, opposition, role


class ResultRepository:
    """Adds to the results. They are first written with their match, by `write_results`."""

    def __init__(self, database: Database, writes: WriteQueue) -> None:
        self._database, self._writes = database, writes

    def keep_losses(self, deal: Deal, seat: int, losses: Mapping[str, float]) -> None:
        """Keeps what a review of the seat's play found, by phase, in place of an earlier one.

        Does nothing unless the deal is in the history, with a person in that seat.
        """
        found = self._database.rows(
            "SELECT results.id FROM results CROSS JOIN deals ON deals.id = deal"
            " WHERE results.number IS ? AND seat = ? AND pack = ? AND actions = ?"
            " ORDER BY 1 DESC LIMIT 1",
            (deal.number, seat, *deal_texts(deal)),
        )

        def change(db: sqlite3.Connection) -> None:
            db.execute("DELETE FROM losses WHERE result = ?", found[0])
            entries = [(*found[0], str(phase), float(loss)) for phase, loss in losses.items()]
            db.executemany("INSERT OR IGNORE INTO losses VALUES (?, ?, ?)", entries)

        if found and self._database.change(change):
            self._writes.flush()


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
    for seat in sitting.people:
        fields = {
            "deal": deal_id,
            "seat": seat,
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
