"""Which matches or deals the history and the statistics look at."""

from dataclasses import dataclass

NO_DUPLICATE = "matches.key NOT LIKE 'duplicate-%'"
# A person's outcome of a match, in a query on `matches` and `people`.
MATCH_OUTCOME = (
    f"CASE WHEN {NO_DUPLICATE} OR matches.state != 'ended' OR people.outcome = 'abandoned'"
    " THEN ifnull(people.outcome, matches.state) ELSE 'duplicate' END"
)


def seats_of(profile: int) -> str:
    """A condition on `people`: the seats by which a match is among the profile's."""
    return f"profile IN ({profile:d}, {-profile:d})"


def matches_of(profile: int) -> str:
    """A condition on `matches`: those in the profile's history."""
    return f"EXISTS (SELECT 1 FROM people WHERE people.match = matches.id AND {seats_of(profile)})"


@dataclass(frozen=True)
class Selection:
    """A filter, in which None lets everything through."""

    preset: str | None = None
    players: int | None = None
    level: str | None = None  # also takes a table where only one opponent has it
    aided: bool | None = None
    seat: int | None = None  # only the results of a person who sat there
    # For deals only.
    role: str | None = None
    contract: str | None = None
    match: int | None = None
    number: int | None = None
    # For matches only.
    outcome: str | None = None

    def of_deals(self, profile: int) -> tuple[str, list[object]]:
        """A condition on the table `results`, for the profile's own, and its values."""
        own = ("seat", "role", "contract", "match", "number")
        condition, values = self._condition("results", {each: f"results.{each}" for each in own})
        return f"results.profile = {profile:d} AND {condition}", values

    def of_matches(self) -> tuple[str, list[object]]:
        """A condition on the tables `matches` and `people`, and its values. It names no profile."""
        return self._condition("matches", {"seat": "people.seat", "outcome": MATCH_OUTCOME})

    def _condition(self, table: str, own: dict[str, str]) -> tuple[str, list[object]]:
        columns = {field: f"{table}.{field}" for field in ("preset", "players", "aided")} | own
        given = [field for field in columns if getattr(self, field) is not None]
        tests = [f"{columns[field]} = ?" for field in given]
        values = [getattr(self, field) for field in given]
        if self.level:
            tests.append(f"instr({table}.level, ?)")
            values.append(self.level)
        return " AND ".join(tests) or "1", values
