"""The question of which melds to declare."""

from collections.abc import Sequence

from alsos_qt.engine import Meld, Table
from alsos_qt.engine.melds import BELA, meld_points

from ..cards import claim_text, meld_meaning
from ..language import translate
from ..message import Message

DECLARE = Message("PlayMelds", "Declare")
DECLARE_NOTHING = Message("PlayMelds", "Declare nothing")
BEAT_IT = Message("PlayMelds", "Nem mehet: mine is better")
LET_IT_STAND = Message("PlayMelds", "Mehet: I let it stand")
TOO_LOW = Message("PlayMelds", "Too low.")
WITH_MY_CARD = Message("PlayMelds", "Declare with my card: {melds}")

_ADD_POINTS = Message("PlayMelds", "They add to your points, unless someone declares a better one.")
_MAY_BE_BEATEN = Message("PlayMelds", "They stand unless someone declares a better one.")
_BELA_COUNTS = Message("PlayMelds", "The béla kassza counts whatever the others declare.")
_DOUBLES_GAME = Message("PlayMelds", "It doubles the game's stake, win or lose.")
_DOUBLES_ALL = Message("PlayMelds", "It doubles the game and every figure, win or lose.")
_WINS_IN_TRUMPS = Message("PlayMelds", "It beats any as long that is not in trumps.")
_ONLY_BEATS = Message("PlayMelds", "It brings no points, but can beat another's meld.")


def question(table: Table, offered: Sequence[Meld], names: Sequence[str]) -> str:
    rules, lines = table.rules, []
    contested = [each for each in offered if each != BELA or not rules.bela_always_counts]
    if table.standing:
        seat, claim = table.standing
        pattern = translate("PlayMelds", "{name} declared: {claim}.")
        lines.append(pattern.format(name=names[seat], claim=claim_text(claim, rules)))
    elif contested:
        lines.append(_ADD_POINTS() if meld_points(contested, rules) else _MAY_BE_BEATEN())
    if len(contested) < len(offered):
        lines.append(_BELA_COUNTS())
    return " ".join(lines)


def meaning(meld: Meld, table: Table) -> str:
    rules, lines = table.rules, [meld_meaning(meld.kind)]
    if meld == BELA:
        lines.append(_DOUBLES_ALL() if rules.bela_doubles_all else _DOUBLES_GAME())
    elif rules.trump_meld_wins and meld.claim(table.trump).in_trumps:
        lines.append(_WINS_IN_TRUMPS())
    elif not meld.points(rules):
        lines.append(_ONLY_BEATS())
    return " ".join(lines)
