"""The question of which melds to declare."""

from collections.abc import Sequence

from alsos_qt.engine import Meld, Table
from alsos_qt.engine.melds import BELA

from ..cards import claim_text, meld_meaning
from ..language import translate
from ..message import Message

DECLARE = Message("PlayMelds", "Declare")
DECLARE_NOTHING = Message("PlayMelds", "Declare nothing")
BEAT_IT = Message("PlayMelds", "Nem mehet: mine is better")
LET_IT_STAND = Message("PlayMelds", "Mehet: I let it stand")
TOO_LOW = Message("PlayMelds", "Too low.")
WITH_MY_CARD = Message("PlayMelds", "Declare with my card: {melds}")


def question(table: Table, names: Sequence[str]) -> str:
    if table.standing:
        seat, claim = table.standing
        pattern = translate("PlayMelds", "{name} declared: {claim}.")
        return pattern.format(name=names[seat], claim=claim_text(claim, table.rules))
    return translate("PlayMelds", "They add to your points, unless someone declares a better one.")


def meaning(meld: Meld) -> str:
    if meld == BELA:
        doubles = translate("PlayMelds", "It doubles the game's stake, win or lose.")
        return f"{meld_meaning(meld.kind)} {doubles}"
    return meld_meaning(meld.kind)
