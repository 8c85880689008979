"""The question of which melds to declare."""

from collections.abc import Sequence

from alsos_qt.engine import Meld, MeldKind, Rules, Table
from alsos_qt.engine.events import Said
from alsos_qt.engine.melds import BELA, MeldOutline, meld_points, outline

from ..cards import claim_text, meld_kind_name, meld_meaning, points_text
from ..language import translate
from ..message import Message
from ..people import joined

DECLARE = Message("PlayMelds", "Declare")
BEAT_IT = Message("PlayMelds", "Mine is better")
TOO_LOW = Message("PlayMelds", "Too low")
WITH_FIGURES = Message("PlayMelds", "Melds and figures")

_ADD_POINTS = Message("PlayMelds", "They add to your points, unless someone declares a better one.")
_MAY_BE_BEATEN = Message("PlayMelds", "They stand unless someone declares a better one.")
_BELA_COUNTS = Message("PlayMelds", "The béla kassza counts whatever the others declare.")
_DOUBLES_GAME = Message("PlayMelds", "It doubles the game's stake, win or lose.")
_DOUBLES_ALL = Message("PlayMelds", "It doubles the game and every figure, win or lose.")
_WINS_IN_TRUMPS = Message("PlayMelds", "It beats a plain one of the same length.")
_ONLY_BEATS = Message("PlayMelds", "It brings no points, but can beat another's meld.")
_WITH_MY_CARD = Message("PlayMelds", "I declare {melds} with my card")
_ASKED_AGAIN = Message("PlayMelds", "If anyone else speaks, you will be asked again.")
_OR_LEAD = Message("PlayMelds", "You can also answer by leading a card.")
_HIGHER_FIRST = Message("PlayMelds", "At equal length the higher wins, then the one in trumps.")
_TRUMPS_FIRST = Message("PlayMelds", "At equal length the one in trumps wins, then the higher.")
_TIE_IS_VOID = Message("PlayMelds", "If they still tie, neither counts.")
_STRONGER_FOUR = Message("PlayMelds", "Of two vannaks, the stronger cards win.")


def question(table: Table, offered: Sequence[Meld], names: Sequence[str]) -> str:
    """What there is to beat, if anything."""
    lines = []
    if table.standing:
        seat, claim = table.standing
        pattern = translate("PlayMelds", "{name} has declared {claim:an}.")
        lines.append(pattern.format(name=names[seat], claim=claim_text(claim, table.rules)))
        lines.append(tie_rule(table, offered))
    if table.rules.bela_always_counts and BELA in offered:
        lines.append(_BELA_COUNTS())
    return " ".join(filter(None, lines))


def effect(table: Table, offered: Sequence[Meld]) -> str:
    contested = [each for each in offered if each != BELA or not table.rules.bela_always_counts]
    if table.standing or not contested:
        return ""
    return _ADD_POINTS() if meld_points(contested, table.rules) else _MAY_BE_BEATEN()


def ahead_note(leads: bool) -> str:
    return f"{_OR_LEAD()} {_ASKED_AGAIN()}" if leads else _ASKED_AGAIN()


def tie_rule(table: Table, offered: Sequence[Meld]) -> str:
    """How equal melds are ranked, if another has declared the like of the best of these."""
    if not offered:
        return ""
    sequences = _TRUMPS_FIRST() if table.rules.trump_meld_wins else _HIGHER_FIRST()
    if table.standing:
        if (kind := table.standing[1].kind) is not offered[0].kind:
            return ""
        return _STRONGER_FOUR() if kind is MeldKind.VANNAK else sequences
    own, claims = outline(offered), (e.claim for e in table.events if isinstance(e, Said))
    rivals = [claim for claim in claims if isinstance(claim, MeldOutline)]
    if own.longest and own.longest == max((each.longest for each in rivals), default=0):
        return f"{sequences} {_TIE_IS_VOID()}"
    return _STRONGER_FOUR() if own.vannak and any(each.vannak for each in rivals) else ""


def with_my_card(melds: Sequence[Meld], rules: Rules) -> tuple[str, str]:
    """The words, and what they are worth."""
    kinds = joined([meld_kind_name(each.kind, rules) for each in melds])
    return _WITH_MY_CARD(melds=kinds), points_text(meld_points(melds, rules))


def meaning(meld: Meld, table: Table) -> str:
    rules, lines = table.rules, [meld_meaning(meld.kind)]
    if meld == BELA:
        lines.append(_DOUBLES_ALL() if rules.bela_doubles_all else _DOUBLES_GAME())
    elif rules.trump_meld_wins and meld.claim(table.trump).in_trumps:
        lines.append(_WINS_IN_TRUMPS())
    elif not meld.points(rules):
        lines.append(_ONLY_BEATS())
    return " ".join(lines)
