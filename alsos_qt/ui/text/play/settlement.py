"""The settlement of a deal."""

from collections.abc import Iterable, Sequence

from alsos_qt.engine import Contract, Meld, Result, Rules, Table
from alsos_qt.engine.scoring import SettledBet

from ..bets import bet_title, outcome_reason, pool_addition, stake_arithmetic, verdict_text
from ..cards import capital, meld_kind_name
from ..language import translate
from ..message import Message
from ..people import joined

THROWN_IN = Message("PlaySettlement", "The deal is thrown in without score.")
TRICKS_WON = Message("PlaySettlement", "Tricks won")
KLOPITZKY_RULE = Message(
    "PlaySettlement", "In klopitzky everyone writes who did not win the most tricks."
)
CARDS_IN_TRICKS = Message("PlaySettlement", "Cards in tricks")
LAST_TRICK = Message("PlaySettlement", "Last trick")
POINTS_IN_ALL = Message("PlaySettlement", "Points in all")
SCORED = Message("PlaySettlement", "Units scored")
NEXT_DEAL = Message("PlaySettlement", "Next deal")
MATCH_RESULT = Message("PlaySettlement", "Result of the match")


def headline(result: Result, viewer: int) -> str:
    if result.contract is Contract.THROWN_IN:
        return translate("PlaySettlement", "Nobody bid")
    if result.payoff(viewer) > 0:
        return translate("PlaySettlement", "You won this deal")
    if result.payoff(viewer) < 0:
        return translate("PlaySettlement", "You lost this deal")
    return translate("PlaySettlement", "This deal ends even")


def melds_row(melds: Iterable[Meld], rules: Rules) -> str:
    title = translate("PlaySettlement", "Melds")
    kinds = ", ".join(meld_kind_name(meld.kind, rules) for meld in melds)
    return f"{title} ({kinds})" if kinds else title


def bet_row(settled: SettledBet, table: Table, names: Sequence[str]) -> str:
    return f"{capital(bet_title(settled.bet, table, names))}: {verdict_text(settled.made)}"


def bet_note(settled: SettledBet, table: Table, writers: Sequence[str]) -> str:
    """Why the bet was made or lost, what it was worth, and who scored it."""
    goal, pool = table.goal_of(settled.bet), pool_addition(table)
    pattern = translate("PlaySettlement", "{reason}. Stake: {arithmetic}, scored by: {names}")
    return pattern.format(
        reason=capital(outcome_reason(settled.progress, goal, table.trump, pool)),
        arithmetic=stake_arithmetic(settled.bet),
        names=joined(writers),
    )


def scores(result: Result, seats: Iterable[int], names: Sequence[str]) -> str:
    return ", ".join(f"{names[seat]} {result.scores[seat]}" for seat in seats)


def summary(result: Result, seats: Iterable[int], names: Sequence[str]) -> str:
    return f"{SCORED()}: {scores(result, seats, names)}"
