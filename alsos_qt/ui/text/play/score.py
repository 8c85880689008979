"""The score sheet, and the end of a match."""

from collections.abc import Sequence

from alsos_qt.engine import Contract, Match, Result

from ..cards import capital, contract_name
from ..language import translate
from ..message import Message, Personal
from ..people import joined

TITLE = Message("PlayScore", "Score sheet")
BONUS = Message("PlayScore", "Bonus")
TOTAL = Message("PlayScore", "Total")
START_SCREEN = Message("PlayScore", "Start screen")
NEW_MATCH = Message("PlayScore", "New match")
DECLARER = Message("PlayScore", "Declarer")
BETS = Message("PlayScore", "Bets")
DEAL = Message("PlayScore", "Deal")
FOLDED = Message("PlayScore", "by a fold")
LEGEND = Message("PlayScore", "A bet that is struck out was lost.")
REPLAY_BEST = Message("PlayScore", "Watch it again")
_DEALS_LEFT = Message("PlayScore", "There are %n deals left to finish.")
_FIRST_WINS = Message("PlayScore", "The first to reach %n units wins.")
_FIRST_TO = Personal(
    Message("PlayScore", "You were the first to reach %n units."),
    Message("PlayScore", "{name} was the first to reach %n units."),
)
_BONUS_ON_TOP = Message("PlayScore", "The winner gets a bonus of %n on top.")
_TARGET_RAISED = Message(
    "PlayScore", "More than one player reached {first}, so the target rose to %n units."
)
_BONUS_RAISED = Message("PlayScore", "The bonus rose with it, from {first} to {bonus}.")
_SCORED_MOST = Personal(
    Message("PlayScore", "You scored the most in %n deals."),
    Message("PlayScore", "{name} scored the most in %n deals."),
)
_LEVEL = Personal(
    Message("PlayScore", "You and {name} finished level, on %n units each."),
    Message("PlayScore", "{name} finished level, on %n units each."),
)
_BEST_DEAL = Personal(
    Message("PlayScore", "Your best was deal {number}, which you won by %n units."),
    Message("PlayScore", "The biggest was deal {number}, which {name} won by %n units."),
)
_SO_FAR = Message("PlayScore", "{score} more, which makes {total}")


def match_goal(match: Match) -> str:
    """When the match ends."""
    standing, length = match.standing, match.length
    if length.deals:
        pattern = translate("PlayScore", "Deals played: {played} of {deals}")
        return pattern.format(played=standing.deals_played, deals=length.deals)
    pattern = translate("PlayScore", "First to {target} units")
    return pattern.format(target=standing.target)


def goal_sentence(match: Match) -> str:
    standing, deals = match.standing, match.length.deals
    return _DEALS_LEFT(deals - standing.deals_played) if deals else _FIRST_WINS(standing.target)


def match_result(winners: Sequence[int], viewer: int, names: Sequence[str]) -> str:
    if len(winners) > 1:
        return translate("PlayScore", "The match ends in a tie")
    if viewer in winners:
        return translate("PlayScore", "You have won the match!")
    return translate("PlayScore", "{name} has won the match").format(name=names[winners[0]])


def match_reason(match: Match, viewer: int, names: Sequence[str]) -> str:
    """How a finished match was won, and where its bonus came from."""
    standing = match.standing
    winners, yours = standing.winners, viewer in standing.winners
    name = joined([names[seat] for seat in winners if seat != viewer])
    if len(winners) > 1:
        return _LEVEL(yours, max(standing.totals), name=name)
    if match.length.deals:
        return _SCORED_MOST(yours, standing.deals_played, name=name)
    first = _FIRST_TO(yours, standing.target, name=name)
    return f"{first} {_BONUS_ON_TOP(standing.bonus)}" if standing.bonus else first


def target_raised(match: Match) -> str:
    """Why the target is not the one that was agreed on; empty if it is."""
    standing, length = match.standing, match.length
    if standing.target == length.target:
        return ""
    raised = _TARGET_RAISED(standing.target, first=standing.target - length.target)
    bonus = _BONUS_RAISED(first=standing.bonus - length.bonus, bonus=standing.bonus)
    return f"{raised} {bonus}" if standing.bonus else raised


def best_deal(number: int, result: Result, viewer: int, names: Sequence[str]) -> str:
    winners = result.winners
    name, margin = joined([names[seat] for seat in winners]), result.margin(winners[0])
    return capital(_BEST_DEAL(viewer in winners, margin, number=number, name=name))


def contract_word(contract: Contract) -> str:
    """As short as a score sheet has it."""
    return contract.value if contract is Contract.SZANZADU else contract_name(contract)


def running_score(score: int, total: int) -> str:
    """For a screen reader."""
    return _SO_FAR(score=score, total=total)
