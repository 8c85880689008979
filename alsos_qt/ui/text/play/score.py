"""The score sheet, and the end of a match."""

from collections.abc import Sequence

from alsos_qt.engine import Match, Result

from ..cards import contract_name, unsigned
from ..language import translate
from ..message import Message
from ..people import joined, short_name

TITLE = Message("PlayScore", "Score sheet")
SLATE = Message("PlayScore", "Score sheet")
BONUS = Message("PlayScore", "Bonus")
TOTAL = Message("PlayScore", "Total")
START_SCREEN = Message("PlayScore", "Start screen")
NEW_MATCH = Message("PlayScore", "New match")


def deal_row(number: int, result: Result, names: Sequence[str]) -> str:
    title = f"{number}. {unsigned(contract_name(result.contract))}"
    return title if result.declarer is None else f"{title}, {short_name(names[result.declarer])}"


def match_goal(match: Match) -> str:
    """When the match ends."""
    standing, length = match.standing, match.length
    if length.deals:
        pattern = translate("PlayScore", "Deals played: {played} of {deals}")
        return pattern.format(played=standing.deals_played, deals=length.deals)
    pattern = translate("PlayScore", "Score: the first to {target} wins")
    return pattern.format(target=standing.target)


def match_result(winners: Sequence[int], viewer: int, names: Sequence[str]) -> str:
    if len(winners) > 1:
        pattern = translate("PlayScore", "The match ends in a tie: {name}")
    elif viewer in winners:
        pattern = translate("PlayScore", "You have won the match!")
    else:
        pattern = translate("PlayScore", "{name} has won the match")
    return pattern.format(name=joined([names[seat] for seat in winners]))
