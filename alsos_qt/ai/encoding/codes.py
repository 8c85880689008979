"""The core's number for each card, phase, bet and move. Each is looked up by its name."""

from collections.abc import Iterable
from enum import Enum
from typing import TypeVar, get_args

from ...engine import PACK, Action, Card, Contract, Figure, Meld, Phase, Verb, View
from ...engine.cards import RANKS
from ...engine.figures import SIDE_FIGURES
from ...engine.goals import Goal
from ...engine.melds import MeldKind
from ...engine.phases.melding import declarable
from ..core.table import CODES

_Member = TypeVar("_Member", bound=Enum)


def _code(kind: str, name: str) -> int:
    if name not in CODES[kind]:
        raise ImportError(f"the compiled core has no {name} among its {kind}")
    return CODES[kind][name]


def _codes(kind: str, members: Iterable[_Member]) -> dict[_Member, int]:
    return {member: _code(kind, member.name) for member in members}


def figure_codes(figures: Iterable[str]) -> dict[str, int]:
    """Numbers the figures. Raises ImportError if the core has no room for them all."""
    codes = {figure: code for code, figure in enumerate(figures)}
    if len(codes) > SIZES["figures"]:
        raise ImportError(
            f"there are {len(codes)} figures, but the compiled core has room for "
            f"{SIZES['figures']}: see MOST_FIGURES in table.pxd"
        )
    return codes


def _move(verb: Verb, what: int) -> int:
    return SIZES["move_step"] * VERBS[verb] + what


NOBODY = -1
SIZES = CODES["sizes"]
SEATS = SIZES["seats"]
PHASES = _codes("phases", Phase)
VERBS = _codes("verbs", Verb)
MELD_KINDS = _codes("melds", MeldKind)
CONTRACTS = {contract.value: code for contract, code in _codes("contracts", Contract).items()}
GOALS = {kind: _code("goals", kind.__name__) for kind in get_args(Goal)}
INDEX = {card: len(RANKS) * CONTRACTS[card[0]] + _code("ranks", card[1]) for card in PACK}
FIGURES = figure_codes(SIDE_FIGURES)
STAKES = FIGURES | CODES["stakes"]
BET_INDEX = {"game": 0} | {
    f"{figure}@{seat}": 1 + SIZES["figures"] * seat + code
    for seat in range(SEATS)
    for figure, code in FIGURES.items()
}
BETLI_MOVES = (
    _move(Verb.ANNOUNCE, STAKES[Figure.BETLI]),
    _move(Verb.BID, CONTRACTS[Contract.BETLI]),
)
if any(PACK[index] != card for card, index in INDEX.items()):
    raise ImportError("the compiled core has the pack in another order")


def mask(cards: Iterable[Card]) -> int:
    return sum(1 << INDEX[card] for card in set(cards))


def cards_in(bits: int) -> tuple[Card, ...]:
    return tuple(card for card, index in INDEX.items() if bits >> index & 1)


def move_of(view: View, action: Action) -> int:
    what = 0
    if action.verb in (Verb.PLAY, Verb.DISCARD):
        what = INDEX[action.what]
    elif action.verb is Verb.BID:
        what = CONTRACTS[action.what]
    elif action.verb is Verb.ANNOUNCE:
        what = STAKES[action.what]
    elif action.verb is Verb.KONTRA:
        what = BET_INDEX[action.what]
    elif action.verb is Verb.SWAP:
        what = bool(action.what)
    elif action.verb is Verb.MELD:
        held = sorted(declarable(view.table, view.holding), key=_place_in_pack)
        what = sum(1 << held.index(meld) for meld in action.melds)
    return _move(action.verb, what)


def _place_in_pack(meld: Meld) -> int:
    if meld.kind is MeldKind.VANNAK:
        return len(PACK) + RANKS.index(meld.top)
    return INDEX.get(meld.top, -1)


def new_bet_id(view: View, action: Action) -> str:
    """The id of the bet that a bid or an announcement would make."""
    is_figure = action.verb is Verb.ANNOUNCE and action.what != Figure.BETLI
    return f"{action.what}@{view.seat}" if is_figure else "game"
