"""The questions of the exchange with the talon, and of the discard."""

from alsos_qt.engine import Action, Table
from alsos_qt.engine.actions import SWAP_BOTH

from ..cards import card_name
from ..message import Message

QUESTION = Message("PlayExchange", "Will you swap your {key} with the talon?")
DISCARD_TITLE = Message("PlayExchange", "Discard")

_TAKE_ONE = Message("PlayExchange", "Take the {under}.")
_TAKE_BOTH = Message("PlayExchange", "Take the {under} and the {top}, then discard a plain card.")
_TAKE_ALL = Message(
    "PlayExchange",
    "Take the {under}, the {top} and the trumps and {ranks_A} that turn up in the talon, "
    "then discard the extra cards.",
)
_DISCARD_ONE = Message("PlayExchange", "Choose any card but a trump. It goes under the talon.")
_CARDS_TO_DISCARD = Message("PlayExchange", "%n cards must go.")


def choice_meaning(action: Action, table: Table) -> str:
    both = _TAKE_ALL if table.rules.base.long_exchange else _TAKE_BOTH
    message = both if action == SWAP_BOTH else _TAKE_ONE
    return message(under=card_name(table.talon.under), top=card_name(table.talon.top or ""))


def discard_request(count: int) -> str:
    return f"{_DISCARD_ONE()} {_CARDS_TO_DISCARD(count)}" if count > 1 else _DISCARD_ONE()
