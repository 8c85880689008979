"""Show me: two lines of play, and how they differ."""

from collections.abc import Sequence

from alsos_qt.coach.demonstration import Demonstration, ShownLine, differing_bets
from alsos_qt.engine import Card, Table

from ..cards import capital, card_name
from ..message import Message
from ..phrases import with_article
from ..play.outcome import Teller
from .choices import choice_name, signed

LOOKING = Message("CoachDemonstration", "Looking for a typical way for the cards to lie…")
IMAGINED = Message(
    "CoachDemonstration",
    "The hidden cards are imagined. This is one way they could lie, from what you"
    " could see, in which the choice matters.",
)
NOT_FOUND = Message(
    "CoachDemonstration", "The two choices nearly always end alike, so I found nothing to show."
)
SEE_BOTH = Message("CoachDemonstration", "Let us play it both ways.")
RIVAL = Message("CoachDemonstration", "1. Not advised")
ADVISED = Message("CoachDemonstration", "2. As advised")
_CAPTURED_BY_YOU = Message("CoachDemonstration", "You take {card} in trick {number}.")
_CAPTURED_BY = Message("CoachDemonstration", "{name} takes {card} in trick {number}.")
_NOT_CAPTURED = Message("CoachDemonstration", "Nobody takes {card}.")
_TO_THE_END = Message("CoachDemonstration", "Played on to the end:")
_RESULT = Message("CoachDemonstration", "The deal brings you {payoff}.")


def choice_text(line: ShownLine) -> str:
    return ", ".join(choice_name(action, line.positions[0].table) for action in line.choice)


def outcome_text(shown: Demonstration, line: ShownLine, names: Sequence[str]) -> str:
    """Where the line has got that the other has not, and what the deal pays in the end."""
    table, result = line.end.table, line.end.result
    assert result
    lines = [_fate(shown.card, table, shown.seat, names)] if shown.card else []
    if line.positions[-1].result is None:
        lines.append(_TO_THE_END())
    teller = Teller(table, result, shown.seat, names)
    other = shown.rival if line is shown.advised else shown.advised
    lines += map(teller.sentence, differing_bets(line, other))
    lines.append(_RESULT(payoff=signed(result.payoff(shown.seat))))
    return "\n".join(map(capital, lines))


def _fate(card: Card, table: Table, seat: int, names: Sequence[str]) -> str:
    named = with_article(card_name(card))
    for number, trick in enumerate(table.tricks, 1):
        if card in trick.cards:
            text = _CAPTURED_BY_YOU if trick.winner == seat else _CAPTURED_BY
            return text(card=named, name=names[trick.winner], number=number)
    return _NOT_CAPTURED(card=named)
