"""Chooses a round's packs, so that the seat's choices matter and it has its share of good cards."""

from collections.abc import Iterator
from functools import lru_cache
from hashlib import sha256
from threading import Event

from alsos_qt.ai import REGULARS, make_player
from alsos_qt.engine import PACK, Deal

from .codes import RoundCode

DEALS = 6
SEAT = 0  # the person's, which each regular takes in turn
_WEAK, _SOUND = ("novice", "beginner"), "club"  # quick enough to try a pack while the person waits
_TRIES = 24


def candidates(code: RoundCode, place: int) -> Iterator[Deal]:
    """They have no number, by which their cards could be looked at beforehand."""
    for attempt in range(_TRIES):
        pack = sorted(PACK, key=lambda card: _hashed(code, place, attempt, card))
        yield Deal.start(code.rules, pack, (place - 1) % code.players)


@lru_cache(maxsize=4 * DEALS)
def round_deal(code: RoundCode, place: int) -> Deal:
    """The first candidate that will do, or else the last.

    In half the places somebody must have won it. The others may go either way, so that the
    earlier deals of a round do not give the last away.
    """
    winnable = place in sorted(range(DEALS), key=lambda each: _hashed(code, each))[: DEALS // 2]
    opponent = min(code.opponent, _SOUND, key=REGULARS.index)
    for deal in candidates(code, place):
        if _will_do(deal, opponent, winnable):
            break
    return deal


def margin(deal: Deal) -> int:
    """By how many units the seat won the finished deal. One that was thrown in gives 0."""
    assert deal.result
    return deal.result.margin(SEAT)


def played_out(deal: Deal, level: str, opponent: str, cancel: Event | None = None) -> Deal:
    """With `level` in the seat. As at the table: the usual seed, and no clock."""
    own, other = (make_player(each, time_limit=None) for each in (level, opponent))
    while (seat := deal.to_act) is not None:
        deal = deal.after((own if seat == SEAT else other).choose(deal.view(seat), cancel))
    return deal


def _will_do(deal: Deal, opponent: str, winnable: bool) -> bool:
    """The sound player must score otherwise than each weak one. It need not score more."""
    margins = [margin(played_out(deal, _SOUND, opponent))]
    for level in _WEAK:
        margins.append(margin(played_out(deal, level, opponent)))
        if margins[-1] == margins[0]:
            return False
    return max(margins) > 0 or not winnable


def _hashed(*parts: object) -> bytes:
    return sha256(" ".join(map(str, ("round", *parts))).encode()).digest()
