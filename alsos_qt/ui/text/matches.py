"""How stored matches are described."""

from collections.abc import Sequence

from PySide6.QtCore import QDate, QDateTime, QLocale

from alsos_qt.engine import Contract, Figure, Length, Rules
from alsos_qt.storage.repositories.outcomes import Outcome, Role

from .cards import capital, contract_name
from .language import translate
from .message import Message
from .people import REGULAR_NAMES, preset_name, regular_text, seat_names
from .rule_changes import differences
from .signs import unsigned

_NO_BREAK = "\u00a0"
_PLAYERS = Message("Matches", "%n players")
_DEALS = Message("Matches", "%n deals")


def day_text(when: float) -> str:
    #: How a date is written, in the letters of QDate.toString.
    pattern = translate("Matches", "d MMM yyyy")
    day = QLocale().toString(QDateTime.fromSecsSinceEpoch(int(when)), pattern)
    return day.replace(" ", _NO_BREAK)


def when_text(when: float) -> str:
    return f"{day_text(when)} {day_and_hour(when)[1]}" if when else "–"


def day_and_hour(when: float) -> tuple[str, str]:
    """Today and yesterday go by those names."""
    if not when:
        return "–", ""
    moment = QDateTime.fromSecsSinceEpoch(int(when))
    recent = {0: translate("Matches", "Today"), 1: translate("Matches", "Yesterday")}
    day = recent.get(moment.date().daysTo(QDate.currentDate())) or day_text(when)
    return day, moment.toString("HH:mm")


def count_text(count: int) -> str:
    return QLocale().toString(count)


def amount(value: float) -> str:
    """With two decimals at most, and a true minus sign."""
    decimals = len(f"{value:.2f}".rstrip("0").partition(".")[2])
    sign = "−" if round(value, 2) < 0 else ""
    return sign + QLocale().toString(abs(float(value)), "f", decimals)


def signed(value: float) -> str:
    return ("+" if round(value, 2) > 0 else "") + amount(value)


def rules_text(preset: str, rules: Rules | None) -> str:
    """The preset's name, and whether the rules differ from it, as those that are unknown do."""
    changed = rules is None or bool(rules.changes and differences(rules))
    pattern = translate("Matches", "{rules}, changed") if changed else "{rules}"
    if rules and rules.figures == (Figure.GAME,) and not any(dict(rules.changes).values()):
        pattern = translate("Matches", "{rules}, no figures")
    return pattern.format(rules=preset_name(preset))


def players_text(count: int) -> str:
    return _PLAYERS(count)


def opposition_text(opposition: str) -> str:
    """Two regulars go by their names alone, or no column would hold them."""
    if "+" not in opposition:
        return regular_text(opposition)
    return " + ".join(REGULAR_NAMES.get(level, level) for level in opposition.split("+"))


def scores_text(names: Sequence[str], scores: Sequence[int], you: int) -> str:
    named = zip(seat_names(names, you), scores, strict=False)
    return ", ".join(f"{name}{_NO_BREAK}{score}" for name, score in named)


def length_text(length: Length) -> str:
    if length.deals == 1:  # in words, even in a language that has no singular form
        return translate("Matches", "One deal")
    if length.deals:
        return _DEALS(length.deals)
    if length.target:
        return translate("Matches", "To {target}").format(target=length.target)
    return translate("Matches", "No limit")


def contract_text(contract: str, folded: bool = False) -> str:
    pattern = translate("Matches", "{contract}, folded") if folded else "{contract}"
    return pattern.format(contract=capital(unsigned(contract_name(Contract(contract)))))


def outcome_text(outcome: Outcome) -> str:
    return {
        Outcome.UNFINISHED: translate("Matches", "Unfinished"),
        Outcome.WON: translate("Matches", "Won"),
        Outcome.TIED: translate("Matches", "Tied"),
        Outcome.LOST: translate("Matches", "Lost"),
        Outcome.ABANDONED: translate("Matches", "Abandoned"),
        Outcome.DUPLICATE: translate("Matches", "Round"),
    }[outcome]


def role_text(role: Role) -> str:
    if role is Role.DECLARER:
        return translate("Matches", "Declarer")
    return translate("Matches", "Defender") if role is Role.DEFENDER else "–"


def aid_meaning() -> str:
    return translate("Matches", "Help is undo, hints, open hands, or cards that you already knew.")


def difference_meaning() -> str:
    return translate(
        "Matches",
        "The difference is your score less the opponent's, or the two opponents' average.",
    )
