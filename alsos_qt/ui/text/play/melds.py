"""The question of which melds to declare."""

from collections.abc import Sequence

from alsos_qt.engine import Meld, Table
from alsos_qt.engine.melds import BELA

from ..cards import claim_text, meld_meaning
from ..language import translate
from ..message import Message

DECLARE = Message("MeldsDialog", "Declare")
DECLARE_NOTHING = Message("MeldsDialog", "Declare nothing")
BEAT_IT = Message("MeldsDialog", "Nem mehet: mine is better")
LET_IT_STAND = Message("MeldsDialog", "Mehet: I let it stand")
TOO_LOW = Message("MeldsDialog", "Too low.")
WITH_MY_CARD = Message("Melds", "Declare with my card: {melds}")


def question(table: Table, names: Sequence[str]) -> str:
    if table.standing:
        seat, claim = table.standing
        pattern = translate("Melds", "{name} declared: {claim}.")
        return pattern.format(name=names[seat], claim=claim_text(claim))
    return translate("Melds", "They add to your points, unless someone declares a better one.")


def meaning(meld: Meld) -> str:
    if meld == BELA:
        doubles = translate("Melds", "It doubles the game's stake, win or lose.")
        return f"{meld_meaning(meld.kind)} {doubles}"
    return meld_meaning(meld.kind)
