"""What a player can do, and its notation."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import StrEnum

from .cards import PACK, Card, Contract
from .figures import Figure
from .melds import Meld, best_first
from .reasons import Reason
from .rules import Rules


class Verb(StrEnum):
    PASS = "pass"
    TAKE = "take"
    BID = "bid"
    ANNOUNCE = "announce"
    KONTRA = "kontra"
    SWAP = "swap"
    DISCARD = "discard"
    MELD = "meld"
    PLAY = "play"
    GYERUNK = "gyerunk"
    FOLD = "fold"
    ACCEPT = "accept"
    RAISE = "raise"


@dataclass(frozen=True, slots=True)
class Action:
    """A verb and what it is said of: a card, a contract, a figure or a bet's id.

    >>> Action.parse("meld bela terc:Z9") == Action.parse("meld terc:Z9 bela")
    True
    """

    verb: Verb
    what: str = ""
    # Best first, which depends on the deal; `what` holds the same names in a fixed order.
    melds: tuple[Meld, ...] = field(default=(), compare=False)

    def __str__(self) -> str:
        what = " ".join(map(str, self.melds)) or self.what
        return f"{self.verb} {what}" if what else str(self.verb)

    def __repr__(self) -> str:
        return f"<Action {self}>"

    @classmethod
    def parse(cls, text: str) -> "Action":
        """The action that this notation names.

        Raises ValueError if the text is not in the notation.
        """
        words = text.split()
        if known := _BY_TEXT.get(" ".join(words)):
            return known
        if len(words) > 1 and words[0] == Verb.MELD and len(set(words)) == len(words):
            try:
                return meld(best_first(map(Meld.parse, words[1:]), None, Rules.preset()))
            except ValueError:
                pass
        raise ValueError(f"not an action: {text!r}")


class IllegalAction(ValueError):
    """The rules do not allow `action`; `reason` says why."""

    def __init__(self, action: Action, reason: Reason) -> None:
        super().__init__(action, reason)
        self.action = action
        self.reason = reason

    def __str__(self) -> str:
        return f"{self.action}: {self.reason.name}"


PASS = Action(Verb.PASS)
TAKE = Action(Verb.TAKE)
SWAP = Action(Verb.SWAP)
SWAP_BOTH = Action(Verb.SWAP, "both")
GYERUNK = Action(Verb.GYERUNK)
FOLD = Action(Verb.FOLD)
ACCEPT = Action(Verb.ACCEPT)
RAISE = Action(Verb.RAISE)

_PLAYS = {card: Action(Verb.PLAY, card) for card in PACK}


def play(card: Card) -> Action:
    return _PLAYS[card]


def discard(card: Card) -> Action:
    return Action(Verb.DISCARD, card)


def bid(contract: Contract) -> Action:
    return Action(Verb.BID, contract.value)


def announce(figure: Figure) -> Action:
    return Action(Verb.ANNOUNCE, figure.value)


def kontra(bet_id: str) -> Action:
    return Action(Verb.KONTRA, bet_id)


def meld(melds: Iterable[Meld]) -> Action:
    melds = tuple(melds)
    return Action(Verb.MELD, " ".join(sorted(map(str, melds))), melds)


_FIGURES = [figure for figure in Figure if figure is not Figure.GAME]
_BY_TEXT = {
    str(action): action
    for action in (
        *(PASS, TAKE, SWAP, SWAP_BOTH, GYERUNK, FOLD, ACCEPT, RAISE, kontra("game")),
        *map(play, PACK),
        *map(discard, PACK),
        *(bid(each) for each in Contract if each.counts_points or each is Contract.BETLI),
        *map(announce, _FIGURES),
        *(kontra(f"{figure}@{seat}") for figure in _FIGURES for seat in range(3)),
    )
}
