"""Proposing to double every bet, and the answers to it."""

from collections.abc import Sequence

from alsos_qt.engine import Table, Verb

from ..language import translate
from ..message import Message
from .figures import stake_change

MEANINGS = {
    Verb.PASS: Message("PlayGyerunk", "Play on at the present stakes."),
    Verb.GYERUNK: Message(
        "PlayGyerunk", "Propose to double every bet. The other side may fold instead."
    ),
    Verb.ACCEPT: Message("PlayGyerunk", "Play on at double stakes."),
    Verb.FOLD: Message("PlayGyerunk", "Give up the deal at the present stakes."),
    Verb.RAISE: Message("PlayGyerunk", "Accept, and propose to double once more."),
}
IN_CHALK = {Verb.GYERUNK: "×2", Verb.RAISE: "×4", Verb.FOLD: "–"}


def question(table: Table, names: Sequence[str], now: int) -> str:
    """`now` is the sum of the stakes."""
    if table.proposal:
        pattern = translate("PlayGyerunk", "{name} wants to double every bet ({stakes}).")
        return pattern.format(name=names[table.proposal.seat], stakes=stake_change(now, 2 * now))
    return translate("PlayGyerunk", "Will you double every bet?")


def stakes(verb: Verb, now: int) -> str:
    """What an answer does to the sum of the stakes."""
    return {
        Verb.GYERUNK: stake_change(now, 2 * now),
        Verb.FOLD: f"−{now}",
        Verb.RAISE: stake_change(2 * now, 4 * now),
    }[verb]
