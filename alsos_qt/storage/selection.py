"""Which matches or deals the history and the statistics look at."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Selection:
    """None lets everything through. `level` also takes a table where only one opponent has it."""

    preset: str | None = None
    players: int | None = None
    level: str | None = None
    aided: bool | None = None
    # For deals only.
    role: str | None = None
    contract: str | None = None
    match: int | None = None
    number: int | None = None
    # For matches only.
    outcome: str | None = None

    def of_deals(self) -> tuple[str, list[object]]:
        """A condition on the table `results`, and its values."""
        return self._condition("results", "role", "contract", "match", "number")

    def of_matches(self) -> tuple[str, list[object]]:
        return self._condition("matches", "outcome")

    def _condition(self, table: str, *own: str) -> tuple[str, list[object]]:
        columns = ("preset", "players", "aided", *own)
        given = [column for column in columns if getattr(self, column) is not None]
        tests = [f"{table}.{column} = ?" for column in given]
        values = [getattr(self, column) for column in given]
        if self.level:
            tests.append(f"instr({table}.level, ?)")
            values.append(self.level)
        return " AND ".join(tests) or "1", values
