"""The statistics."""

from collections.abc import Mapping

from alsos_qt.coach.stages import Stage
from alsos_qt.storage.repositories.outcomes import Role

from .cards import units_text
from .coach import choices
from .language import translate
from .matches import amount, count_text
from .message import Message

COMMAND = Message("Statistics", "&Statistics")

TITLE = Message("Statistics", "Statistics")
NO_DEALS = Message("Statistics", "The slate is clean")
PLAY_FIRST = Message("Statistics", "Play a deal, and the tally is chalked up here.")
NO_SUCH_DEALS = Message("Statistics", "You have played no such deal yet")
CHOOSE_OTHERS = Message("Statistics", "Choose other rules, players or levels above.")
DETAILS = Message("Statistics", "Details")
DETAILS_OF = Message("Statistics", "{topic}: details")

OPPONENTS_EACH = Message("Statistics", "Opponents' average")
OPPONENTS_IN_ALL = Message("Statistics", "Opponents")
AVERAGE_NOTE = Message(
    "Statistics", "At a table of three, your two opponents' scores are averaged: hence the halves."
)
YOUR_LEAD = Message("Statistics", "Your lead")
_LEAD_OF = Message("Statistics", "Your lead: {amount}")
_BEHIND_BY = Message("Statistics", "Behind by: {amount}")
_AHEAD = Message("Statistics", "You lead by {units}.")
_BEHIND = Message("Statistics", "You trail by {units}.")
_LEVEL = Message("Statistics", "The score is level.")
_DEALS_WON = Message("Statistics", "You won {won} of %Ln deals")
_OUT_OF = Message("Statistics", "{won} of {times}")
_WITHOUT_HELP = Message("Statistics", "Without help: {result}.")
_A_DEAL = Message("Statistics", "{units} a deal")
_MATCHES_WON = Message("Statistics", "You won {won} of %Ln matches.")
_NO_DEAL_YET = Message("Statistics", "You have yet to win a deal.")
_NO_DEAL_WON = Message("Statistics", "You won none of {count} deals.")
_NO_MATCH_YET = Message("Statistics", "You have yet to win a match.")
_NO_MATCH_WON = Message("Statistics", "You won none of {count} matches.")
_SCORE_AFTER = Message("Statistics", "Deal {count} ({day}): {own} to {others}")
_GAIN = Message("Statistics", "You gain {units} a deal.")
_LOSS = Message("Statistics", "You lose {units} a deal.")
_EVEN = Message("Statistics", "You break even.")
_MADE = Message("Statistics", "You made {won} of {times}.")
_MADE_AGAINST = Message("Statistics", "Your opponents made {won} of {times}.")
_MADE_ONCE_AGAINST = Message("Statistics", "An opponent announced it once, and made it.")
_LOST_ONCE_AGAINST = Message("Statistics", "An opponent announced it once, and failed.")
_CAME_OFF = Message("Statistics", "{won} of your {times} came off.")
NEVER_ANNOUNCED = Message("Statistics", "You have yet to announce it.")
NO_FIGURES = Message("Statistics", "Nobody has announced a figure in these deals.")
NO_KONTRAS = Message("Statistics", "You have not said kontra in these deals.")
EVERY_TRICK = Message("Statistics", "every trick")
NO_TRICK = Message("Statistics", "no trick")
OF_THESE_UNAIDED = Message("Statistics", "(without help)")
BY_NAME = Message("Statistics", "By name")

SCORE_OVER_TIME = Message("Statistics", "The course of the score")
OPPONENTS = Message("Statistics", "Your opponents")
DECLARER_AND_DEFENDER = Message("Statistics", "Declarer and defender")
FIGURES = Message("Statistics", "Figures")
MISTAKES = Message("Statistics", "Where units are lost")
NOTHING_CHOSEN = Message("Statistics", "Nothing to count yet among the chosen deals.")
DEALS = Message("Statistics", "Deals")
DEALS_WON = Message("Statistics", "Deals won")
DIFFERENCE = Message("Statistics", "Difference")
PER_DEAL = Message("Statistics", "Per deal")
WON_MEANING = Message("Statistics", "A deal counts as won if that is above zero.")
DEAL_ON_DAY = Message("Statistics", "Deal {count} ({day})")
YOUR_SCORE = Message("Statistics", "Your score")
OPPONENTS_SCORE = Message("Statistics", "Your opponents' score, each")
OPPONENTS_SUM = Message("Statistics", "Your opponents' score")
SCORE_DIFFERENCE = Message("Statistics", "The difference of the two")
CURVE_NOTE = Message(
    "Statistics",
    "The units add up from deal to deal. Point at a line, or use the arrow keys, for the date.",
)
MATCHES = Message("Statistics", "Matches")
MATCHES_WON = Message("Statistics", "Matches won")
YOUR_ROLE = Message("Statistics", "Your role")
YOU_ANNOUNCED = Message("Statistics", "You announced it")
YOU_MADE = Message("Statistics", "You made it")
FIGURE = Message("Statistics", "Figure")
BALANCE = Message("Statistics", "Balance")
AGAINST_YOU = Message("Statistics", "Against you")
IT_FAILED = Message("Statistics", "It failed")
BALANCE_NOTE = Message(
    "Statistics", "The balance is the stakes that you won with it, less those you lost."
)
YOU_SAID_IT = Message("Statistics", "You said it")
IT_SUCCEEDED = Message("Statistics", "It came off")
KONTRA_NOTE = Message(
    "Statistics", "A kontra comes off if your side wins the bet that you doubled."
)
DOUBLING = Message("Statistics", "Doubling")

IN_ALL = Message("Statistics", "In all")
NONE_GRADED = Message(
    "Statistics",
    "Press Review at the end of a deal, and the coach notes here what your mistakes cost.",
)
NONE_GRADED_YET = Message(
    "Statistics", "After a deal without help, the coach notes here what your mistakes cost."
)
GO_TO_DRILLS = Message("Statistics", "Go to the drills")
_LOSSES = Message("Statistics", "Over %Ln graded deals, mistakes cost you {units} a deal.")
_THROWN_IN = Message("Statistics", "That includes %Ln thrown-in deals.")
LOSSES_NOTE = Message(
    "Statistics", "What your mistakes cost a deal, averaged over the last {count}. Lower is better."
)
GRADE_EVERY_DEAL = Message(
    "Statistics", "Grade every deal in full from now on, also those with help"
)
ONLY_HELPED = Message("Statistics", "So far only deals played with help are graded.")
KONTRA = Message("Statistics", "Kontra")
GYERUNK = Message("Statistics", "Gyerünk")


def _amount_of_units(value: float) -> str:
    return units_text(int(value) if value == int(value) else value)


def lead_text(lead: float) -> str:
    return (_AHEAD if lead > 0 else _BEHIND if lead else _LEVEL)(units=_amount_of_units(lead))


def lead_reading(lead: float) -> str:
    return (_BEHIND_BY if lead < 0 else _LEAD_OF)(amount=amount(abs(lead)))


def deals_won(won: int, deals: int, share: bool = False) -> str:
    if not won:
        return _NO_DEAL_WON(count=count_text(deals)) if deals > 1 else _NO_DEAL_YET()
    return _DEALS_WON(deals, won=count_text(won)) + (f" ({won / deals:.0%})." if share else ".")


def won_without_help(won: int, times: int) -> str:
    return _WITHOUT_HELP(result=_OUT_OF(won=count_text(won), times=count_text(times)))


def lost_without_help(loss: float) -> str:
    return _WITHOUT_HELP(result=_A_DEAL(units=units_text(float(loss))))


def matches_won(won: int, matches: int) -> str:
    if not won:
        return _NO_MATCH_WON(count=count_text(matches)) if matches > 1 else _NO_MATCH_YET()
    return _MATCHES_WON(matches, won=count_text(won))


def score_after(deal: int, day: str, own: float, others: float) -> str:
    return _SCORE_AFTER(count=count_text(deal), day=day, own=amount(own), others=amount(others))


def as_role(role: Role) -> str:
    return {
        Role.DECLARER: translate("Statistics", "As declarer"),
        Role.DEFENDER: translate("Statistics", "As defender"),
        Role.NEITHER: translate("Statistics", "With no declarer"),
    }[role]


def average_text(balance: float) -> str:
    shown = round(float(balance), 1)
    return (_GAIN if shown > 0 else _LOSS if shown else _EVEN)(units=units_text(shown))


def figure_made(won: int, times: int) -> str:
    return _MADE(won=count_text(won), times=count_text(times))


def figure_made_against(won: int, times: int) -> str:
    if times == 1:
        return _MADE_ONCE_AGAINST() if won else _LOST_ONCE_AGAINST()
    return _MADE_AGAINST(won=count_text(won), times=count_text(times))


def doubling_won(won: int, times: int) -> str:
    return _CAME_OFF(won=count_text(won), times=count_text(times))


def losses_text(deals: int, loss: float) -> str:
    return _LOSSES(deals, units=units_text(float(loss)))


def thrown_in_text(deals: int) -> str:
    return _THROWN_IN(deals)


def stage_loss(stage: Stage, loss: float) -> str:
    return f"{choices.stage_name(stage)}: {choices.amount(loss)}"


def losses_summary(deals: int, loss: float, by_stage: Mapping[Stage, float]) -> str:
    parts = "; ".join(stage_loss(stage, each) for stage, each in by_stage.items())
    return f"{losses_text(deals, loss)} {parts}."


def practise_text(stage: Stage) -> str:
    return {
        Stage.BIDDING: translate("Statistics", "Practise bidding"),
        Stage.EXCHANGE: translate("Statistics", "Practise the melds"),
        Stage.TALK: translate("Statistics", "Practise announcing"),
        Stage.PLAY: translate("Statistics", "Practise leading"),
    }[stage]
