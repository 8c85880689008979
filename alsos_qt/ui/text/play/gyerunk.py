"""Proposing to double every bet, and the answers to it."""

from collections.abc import Sequence

from alsos_qt.engine import Table, Verb

from ..cards import units_text
from ..language import translate
from ..message import Message
from .figures import stake_change

MEANINGS = {
    Verb.GYERUNK: Message(
        "PlayGyerunk", "Propose to double every bet. The other side may fold instead."
    ),
    Verb.FOLD: Message("PlayGyerunk", "Give up the deal at the present stakes."),
    Verb.RAISE: Message("PlayGyerunk", "Accept, and propose to double once more."),
}
_PLAY_ON = Message("PlayGyerunk", "play on for {units}.")
_PLAY_ON_DOUBLED = Message("PlayGyerunk", "play on for {units} instead of {before}.")
_LOSE = Message("PlayGyerunk", "you lose {units}")


def question(table: Table, names: Sequence[str], now: int) -> str:
    """`now` is the sum of the stakes."""
    if table.proposal:
        pattern = translate("PlayGyerunk", "{name} wants to double every bet ({stakes}).")
        return pattern.format(name=names[table.proposal.seat], stakes=stake_change(now, 2 * now))
    return translate("PlayGyerunk", "Will you double every bet?")


def quiet_meaning(verb: Verb, now: int) -> str:
    if verb is Verb.ACCEPT:
        return _PLAY_ON_DOUBLED(units=units_text(2 * now), before=now)
    return _PLAY_ON(units=units_text(now))


def in_chalk(verb: Verb, now: int) -> str:
    return {Verb.GYERUNK: "×2", Verb.RAISE: "×4", Verb.FOLD: f"−{now}"}[verb]


def stakes(verb: Verb, now: int) -> str:
    """What an answer does to the sum of the stakes."""
    return {
        Verb.GYERUNK: stake_change(now, 2 * now),
        Verb.FOLD: _LOSE(units=units_text(now)),
        Verb.RAISE: stake_change(2 * now, 4 * now),
    }[verb]
