"""A review as lines of plain text."""

from collections.abc import Iterator, Sequence

from alsos_qt.coach.review import Decision
from alsos_qt.engine import Deal

from ..cards import card_list, trumps_text
from ..matches import contract_text
from ..message import Message
from ..people import seat_names
from .choices import choice_name, moment_name
from .decisions import verdict_text
from .explanations import verdict_lines

_SEAT = Message("CoachPrintedReview", "Seat {seat}")
_DEAL = Message("CoachPrintedReview", "Deal {number}: {about}")
_UNFINISHED = Message("CoachPrintedReview", "unfinished")
_HAND = Message("CoachPrintedReview", "Your cards: {cards}")
_TRICK = Message("CoachPrintedReview", "In the trick: {cards}")


def names_for(chosen: Sequence[str], seat: int) -> tuple[str, ...]:
    """The record's names, but that the seat under review is the reader's."""
    names = list(seat_names(chosen, 0))
    if seat:
        names[0] = chosen[0] or _SEAT(seat=0)
        names[seat] = seat_names(chosen, seat)[seat]
    return tuple(names)


def deal_heading(number: int, deal: Deal) -> str:
    result = deal.result
    about = contract_text(result.contract, result.folded) if result else _UNFINISHED()
    return _DEAL(number=number, about=about)


def decision_lines(decision: Decision, names: Sequence[str]) -> Iterator[str]:
    """The choice and its grade; then, indented, what the player saw and the explanation."""
    verdict, view = decision.verdict, decision.verdict.advice.view
    table = view.table
    yield f"{moment_name(table)}: {choice_name(verdict.chosen, table)}. {verdict_text(verdict)}"
    seen = [_HAND(cards=card_list(view.hand)), trumps_text(table)]
    seen += [_TRICK(cards=card_list(table.trick))] * bool(table.trick)
    yield "    " + ". ".join(filter(None, seen)) + "."
    yield from (f"    {line}" for line in verdict_lines(verdict, names))
