"""A round's cards, and what each regular makes of them."""

from collections.abc import Iterable
from hashlib import sha256
from threading import Event

from alsos_qt.ai import REGULARS, make_player, solver_problem
from alsos_qt.engine import PACK, Deal

from .codes import RoundCode

DEALS = 6
SEAT = 0  # the person's, which each regular takes in turn


class NoSolver(RuntimeError):
    """Beginners would stand in for the stronger regulars, and play another round."""


def round_deal(code: RoundCode, place: int) -> Deal:
    """It has no number, by which its cards could be looked at beforehand."""
    pack = sorted(PACK, key=lambda card: sha256(f"round {code} {place} {card}".encode()).digest())
    return Deal.start(code.rules, pack, (place - 1) % code.players)


def play_field(code: RoundCode, place: int, cancel: Event | None = None) -> list[Deal]:
    """The finished deal of each of the `REGULARS`. Raises NoSolver, and Cancelled on `cancel`."""
    if problem := solver_problem():
        raise NoSolver(problem)
    # As at the table: the usual seed, and no clock.
    opponent, field = make_player(code.opponent, time_limit=None), []
    for level in REGULARS:
        regular, deal = make_player(level, time_limit=None), round_deal(code, place)
        while (seat := deal.to_act) is not None:
            player = regular if seat == SEAT else opponent
            deal = deal.after(player.choose(deal.view(seat), cancel))
        field.append(deal)
    return field


def margin(deal: Deal) -> int:
    """By how many units the seat won the finished deal. One that was thrown in gives 0."""
    assert deal.result
    return deal.result.margin(SEAT)


def digest(deals: Iterable[Deal]) -> str:
    """Of every card and every action."""
    lines = (f"{' '.join(deal.pack)}: {','.join(map(str, deal.actions))}" for deal in deals)
    return sha256("\n".join(lines).encode()).hexdigest()[:16]
